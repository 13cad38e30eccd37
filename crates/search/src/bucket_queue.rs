use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazewalk_base::{Result, memory};

const RING: usize = u64::BITS as usize;

/// Dial's buckets: a ring of lists, one for each of the next 64 keys. A heap holds later ones until they are near.
pub struct BucketQueue {
    served: u64,
    /// A bit for each list in use.
    filled: u64,
    len: usize,
    ring: Box<[Vec<u32>; RING]>,
    later: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Default for BucketQueue {
    fn default() -> Self {
        Self {
            served: 0,
            filled: 0,
            len: 0,
            ring: Box::new([const { Vec::new() }; RING]),
            later: BinaryHeap::new(),
        }
    }
}

impl BucketQueue {
    /// Empties it, as if key 0 had just been served.
    pub fn restart(&mut self) {
        while self.filled != 0 {
            self.ring[self.filled.trailing_zeros() as usize].clear();
            self.filled &= self.filled - 1;
        }
        self.later.clear();
        (self.served, self.len) = (0, 0);
    }

    /// How many items it holds.
    pub fn size(&self) -> usize {
        self.len
    }

    /// The key is no less than the last one served.
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: u32) -> Result<()> {
        self.len += 1;
        if key - self.served >= RING as u64 {
            return self.put_off(key, item);
        }
        self.filled |= 1 << (key as usize % RING);
        memory::push(&mut self.ring[key as usize % RING], item)
    }

    #[inline(never)]
    fn put_off(&mut self, key: u64, item: u32) -> Result<()> {
        memory::check(self.later.try_reserve(1)).map(|()| self.later.push(Reverse((key, item))))
    }

    /// Puts the items of the least key in the place of `items`, and returns that key.
    pub fn serve_least(&mut self, items: &mut Vec<u32>) -> Result<Option<u64>> {
        match self.later.peek() {
            _ if self.filled != 0 => {
                self.served += u64::from(self.filled.rotate_right(self.served as u32).trailing_zeros())
            }
            Some(&Reverse((key, _))) => self.served = key,
            None => return Ok(None),
        }
        while let Some(&Reverse((key, item))) = self.later.peek()
            && key - self.served < RING as u64
        {
            self.later.pop();
            self.len -= 1;
            self.push(key, item)?;
        }
        items.clear();
        std::mem::swap(items, &mut self.ring[self.served as usize % RING]);
        self.filled &= !(1 << (self.served as usize % RING));
        self.len -= items.len();
        Ok(Some(self.served))
    }
}
