use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Result, memory};

/// Dial's ring of buckets. A heap of those in use passes over the empty ones, of which dear cells leave many.
pub(super) struct BucketQueue {
    /// Its length is a power of two.
    ring: Vec<Vec<u32>>,
    in_use: BinaryHeap<Reverse<i64>>,
}

impl BucketQueue {
    /// No item may go more than `span` buckets past the last one taken.
    pub fn new(span: usize) -> Result<Self> {
        Ok(Self {
            ring: memory::filled((span + 1).next_power_of_two(), Vec::new())?,
            in_use: BinaryHeap::new(),
        })
    }

    #[inline(always)]
    pub fn push(&mut self, number: i64, item: u32) -> Result<()> {
        let place = number as usize & (self.ring.len() - 1);
        let bucket = &mut self.ring[place];
        if bucket.is_empty() {
            self.in_use.push(Reverse(number));
        }
        memory::push(bucket, item)
    }

    /// Replaces `items` with those of the lowest bucket, and returns its number.
    pub fn take_lowest(&mut self, items: &mut Vec<u32>) -> Option<i64> {
        let Reverse(number) = self.in_use.pop()?;
        let place = number as usize & (self.ring.len() - 1);
        items.clear();
        std::mem::swap(items, &mut self.ring[place]);
        Some(number)
    }
}
