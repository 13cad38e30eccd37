use mazewalk_search::stale;

use super::queue::MonotoneQueue;
use crate::Result;

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const PLACES: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
const END: u32 = u32::MAX;

/// A radix heap in base 64.
///
/// A key is filed under the highest digit in which it differs from the last one served. Serving empties the
/// lowest bucket and files what is left of it under lower digits, which happens to a key once or twice.
pub(crate) struct RadixHeap {
    served: u64,
    /// A bit for each place that has a bucket in use.
    places: u32,
    /// For each place, a bit for each bucket in use.
    digits: [u64; PLACES],
    buckets: Box<[[Bucket; DIGITS]; PLACES]>,
    entries: Vec<Entry>,
    /// The list of entries that can be used again.
    free: u32,
}

#[derive(Clone, Copy)]
struct Bucket {
    least: u64,
    first: u32,
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    item: u32,
    next: u32,
}

const EMPTY: Bucket = Bucket { least: u64::MAX, first: END };

impl Default for RadixHeap {
    fn default() -> Self {
        Self {
            served: 0,
            places: 0,
            digits: [0; PLACES],
            buckets: Box::new([[EMPTY; DIGITS]; PLACES]),
            entries: Vec::new(),
            free: END,
        }
    }
}

impl MonotoneQueue for RadixHeap {
    fn restart(&mut self, key: u64) {
        while self.take_lowest_bucket().is_some() {}
        self.entries.clear();
        (self.served, self.free) = (key, END);
    }

    #[inline(always)]
    fn push(&mut self, key: u64, item: u32, is_waiting: &dyn Fn(u32) -> bool) -> Result<()> {
        debug_assert!(key > self.served);
        if self.free == END && self.entries.len() == self.entries.capacity() {
            self.make_room(is_waiting)?;
        }
        let (entry, mut at) = (Entry { key, item, next: END }, self.free);
        match self.entries.get_mut(at as usize) {
            Some(unused) => self.free = std::mem::replace(unused, entry).next,
            None => {
                at = self.entries.len() as u32;
                self.entries.push(entry);
            }
        }
        self.file(at, key);
        Ok(())
    }

    #[inline(always)]
    fn serve_least(&mut self, mut serve: impl FnMut(u32) -> Result<()>) -> Result<Option<u64>> {
        let Some(Bucket { least, first: mut at }) = self.take_lowest_bucket() else { return Ok(None) };
        self.served = least;
        while let Some(entry) = self.entries.get_mut(at as usize) {
            let Entry { key, item, next } = *entry;
            if key == least {
                entry.next = std::mem::replace(&mut self.free, at);
                serve(item)?;
            } else {
                self.file(at, key);
            }
            at = next;
        }
        Ok(Some(least))
    }
}

impl RadixHeap {
    /// With no entry free, every one is in a bucket.
    #[cold]
    fn make_room(&mut self, is_waiting: &dyn Fn(u32) -> bool) -> Result<()> {
        while self.take_lowest_bucket().is_some() {}
        stale::sweep(&mut self.entries, |entry| is_waiting(entry.item))?;
        (0..self.entries.len()).for_each(|at| self.file(at as u32, self.entries[at].key));
        Ok(())
    }

    #[inline(always)]
    fn file(&mut self, at: u32, key: u64) {
        let place = ((key ^ self.served) | 1).ilog2() / DIGIT_BITS;
        let digit = (key >> (place * DIGIT_BITS)) as usize % DIGITS;
        let bucket = &mut self.buckets[place as usize][digit];
        self.entries[at as usize].next = bucket.first;
        *bucket = Bucket { least: bucket.least.min(key), first: at };
        self.digits[place as usize] |= 1 << digit;
        self.places |= 1 << place;
    }

    #[inline(always)]
    fn take_lowest_bucket(&mut self) -> Option<Bucket> {
        let place = self.places.trailing_zeros() as usize;
        let digits = self.digits.get_mut(place)?;
        let digit = digits.trailing_zeros() as usize;
        *digits &= *digits - 1;
        self.places ^= u32::from(*digits == 0) << place;
        Some(std::mem::replace(&mut self.buckets[place][digit % DIGITS], EMPTY))
    }
}
