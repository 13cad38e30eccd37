use mazewalk_search::stale;

use super::queue::MonotoneQueue;
use crate::Result;

const FIFOS: usize = 5;
const FRACTION_BITS: u32 = 56;

/// A priority queue for a grid without costs, under no estimate or one that is exact on open ground.
///
/// There a move raises the priority by one of five amounts at most: with 1 and √2, by 0.59, 0.83, 1.41, 2 or 2.83.
/// Keys that rose by the same amount arrive in order, so each amount has a fifo that is first in, first out, and
/// the least key is at the front of one of them.
#[derive(Default)]
pub(super) struct MultiFifoQueue {
    served: u64,
    /// A rise times this is its fifo. Eight fifths of a move's price parts the amounts under every move cost.
    scale: u64,
    /// The first key on each fifo, or `u64::MAX`.
    fronts: [u64; FIFOS],
    fifos: [Fifo; FIFOS],
}

/// Unlike a `VecDeque`, it spends nothing on wrapping round.
#[derive(Default)]
struct Fifo {
    entries: Vec<Entry>,
    /// How many of them have been served.
    gone: usize,
}

#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Entry {
    key: u64,
    item: u32,
}

impl Fifo {
    /// Returns the key that is then in front.
    #[cold]
    fn make_room(&mut self, is_waiting: &dyn Fn(u32) -> bool) -> Result<u64> {
        self.entries.drain(..std::mem::take(&mut self.gone));
        stale::sweep(&mut self.entries, |entry| is_waiting(entry.item))?;
        Ok(self.entries.first().map_or(u64::MAX, |entry| entry.key))
    }
}

impl MultiFifoQueue {
    /// Sets the price of a straight move.
    pub fn tuned(&mut self, straight: u64) -> &mut Self {
        self.scale = (8 << FRACTION_BITS) / (5 * straight);
        self
    }
}

impl MonotoneQueue for MultiFifoQueue {
    fn restart(&mut self, key: u64) {
        for fifo in &mut self.fifos {
            fifo.entries.clear();
            fifo.gone = 0;
        }
        (self.served, self.fronts) = (key, [u64::MAX; FIFOS]);
    }

    #[inline(always)]
    fn push(&mut self, key: u64, item: u32, is_waiting: &dyn Fn(u32) -> bool) -> Result<()> {
        let number = (((key - self.served) * self.scale) >> FRACTION_BITS) as usize;
        let fifo = &mut self.fifos[number];
        debug_assert!(fifo.entries.last().is_none_or(|last| key >= { last.key }));
        if fifo.entries.len() == fifo.entries.capacity() {
            self.fronts[number] = fifo.make_room(is_waiting)?;
        }
        fifo.entries.push(Entry { key, item });
        self.fronts[number] = self.fronts[number].min(key);
        Ok(())
    }

    #[inline(always)]
    fn serve_least(&mut self, mut serve: impl FnMut(u32) -> Result<()>) -> Result<Option<u64>> {
        let [a, b, c, d, e] = self.fronts;
        let least = a.min(b).min(c).min(d.min(e));
        if least == u64::MAX {
            return Ok(None);
        }
        // Which fifos hold it cannot be predicted, so they are found with no branch.
        let holds = |front, number: u32| u32::from(front == least) << number;
        let mut holders = holds(a, 0) | holds(b, 1) | holds(c, 2) | holds(d, 3) | holds(e, 4);
        while holders != 0 {
            let number = holders.trailing_zeros() as usize;
            let fifo = &mut self.fifos[number];
            let item = fifo.entries[fifo.gone].item;
            fifo.gone += 1;
            let front = fifo.entries.get(fifo.gone).map_or(u64::MAX, |entry| entry.key);
            self.fronts[number] = front;
            holders &= holders - u32::from(front != least);
            serve(item)?;
        }
        self.served = least;
        Ok(Some(least))
    }
}
