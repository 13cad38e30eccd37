use crate::{Cell, Result, Stats, memory};

/// The work done so far.
pub(super) struct Effort {
    pub stats: Stats,
    /// How many cells are on the frontier, not counting stale entries.
    pub waiting: u32,
    /// How many lines were scanned, or edges looked at, by a kernel whose nodes differ much in their work.
    pub scans: u64,
    /// The search met costs too high for it, so its finding no route proves nothing.
    pub has_given_up: bool,
    pub order: Option<Vec<Cell>>,
}

impl Effort {
    pub fn new(record_order: bool) -> Self {
        Self {
            stats: Stats::default(),
            waiting: 0,
            scans: 0,
            has_given_up: false,
            order: record_order.then(Vec::new),
        }
    }

    /// Notes that `cell` leaves the frontier, which is at its fullest just before.
    #[inline(always)]
    pub fn pop(&mut self, cell: Cell) -> Result<()> {
        self.stats.expanded += 1;
        self.stats.max_frontier = self.stats.max_frontier.max(self.waiting);
        self.waiting -= 1;
        match &mut self.order {
            Some(order) => memory::push(order, cell),
            None => Ok(()),
        }
    }
}
