//! A table from patterns to exact counts.
//!
//! The counts share one array and one length, since a heap allocation for each would cost more than the sweep.

use super::{Budget, too_large};
use crate::{Result, memory};

pub(super) type Pattern = [u8; 24];

/// The most that the patterns and counts of one table may take. A sweep has two tables.
const MAX_BYTES: usize = 16 << 20;
/// Adding this many digits takes about as long as finding a pattern.
const DIGITS_PER_UNIT: usize = 24;
const VACANT: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct StateTable {
    patterns: Vec<Pattern>,
    /// For each pattern, `digits` digits in base 2³², lowest first.
    counts: Vec<u32>,
    digits: usize,
    /// Places in `patterns`, by hash with linear probing. A power of two long, and at most half full.
    buckets: Vec<u32>,
}

impl StateTable {
    /// Empties the table, for about `expected` counts that will each fit in `bits`.
    pub fn reset(&mut self, expected: usize, bits: usize) -> Result<()> {
        self.patterns.clear();
        self.counts.clear();
        self.digits = bits.div_ceil(32);
        self.rehash((3 * expected + 8).next_power_of_two())
    }

    pub fn len(&self) -> usize {
        self.patterns.len()
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Pattern, &[u32])> {
        self.patterns.iter().zip(self.counts.chunks_exact(self.digits))
    }

    pub fn longest_count_bits(&self) -> usize {
        let bits_up_to = |place: usize| {
            let union = self.entries().fold(0, |union, (_, count)| union | count[place]);
            Some(32 * place + union.checked_ilog2()? as usize + 1)
        };
        (0..self.digits).rev().find_map(bits_up_to).unwrap_or(0)
    }

    /// Adds `count` times `factor` to the count of `pattern`.
    pub fn add(&mut self, pattern: &Pattern, count: &[u32], factor: u64, budget: &mut Budget) -> Result<()> {
        budget.spend(1 + (self.digits / DIGITS_PER_UNIT) as u64)?;
        let place = self.place_of(pattern)?;
        let sum = &mut self.counts[place * self.digits..][..self.digits];
        add_multiple(sum, count, factor as u32);
        if factor >> 32 != 0 {
            add_multiple(&mut sum[1..], count, (factor >> 32) as u32);
        }
        Ok(())
    }

    fn place_of(&mut self, pattern: &Pattern) -> Result<usize> {
        let bucket = self.bucket_of(pattern);
        if self.buckets[bucket] != VACANT {
            return Ok(self.buckets[bucket] as usize);
        }
        let place = self.len();
        if place * size_of::<Pattern>() + self.counts.len() * size_of::<u32>() > MAX_BYTES {
            return Err(too_large());
        }
        self.buckets[bucket] = place as u32;
        memory::push(&mut self.patterns, *pattern)?;
        memory::reserve(&mut self.counts, self.digits)?;
        self.counts.resize(self.counts.len() + self.digits, 0);
        if 2 * self.len() > self.buckets.len() {
            self.rehash(2 * self.buckets.len())?;
        }
        Ok(place)
    }

    /// The bucket that holds `pattern`, or else the vacant one where it belongs.
    #[inline]
    fn bucket_of(&self, pattern: &Pattern) -> usize {
        let hash = pattern.as_chunks().0.iter().fold(0u64, |hash, word| {
            (hash.rotate_left(29) ^ u64::from_le_bytes(*word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        let mut bucket = (hash >> (64 - self.buckets.len().ilog2())) as usize;
        while self.patterns.get(self.buckets[bucket] as usize).is_some_and(|other| other != pattern) {
            bucket = (bucket + 1) & (self.buckets.len() - 1);
        }
        bucket
    }

    fn rehash(&mut self, buckets: usize) -> Result<()> {
        self.buckets.clear();
        memory::reserve(&mut self.buckets, buckets)?;
        self.buckets.resize(buckets, VACANT);
        for place in 0..self.len() {
            let bucket = self.bucket_of(&self.patterns[place]);
            self.buckets[bucket] = place as u32;
        }
        Ok(())
    }
}

/// `sum += count * factor`. The result must fit, so any digits of `count` past the end of `sum` are zero.
#[inline]
fn add_multiple(sum: &mut [u32], count: &[u32], factor: u32) {
    let mut carry = 0;
    let mut add = |digit: &mut u32, more: u64| {
        carry += u64::from(*digit) + more;
        *digit = carry as u32;
        carry >>= 32;
    };
    let (low, high) = sum.split_at_mut(count.len().min(sum.len()));
    low.iter_mut().zip(count).for_each(|(digit, &more)| add(digit, u64::from(more) * u64::from(factor)));
    high.iter_mut().for_each(|digit| add(digit, 0));
    debug_assert_eq!(carry, 0);
}
