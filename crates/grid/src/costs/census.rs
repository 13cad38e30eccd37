use crate::{Result, memory};

/// How many open cells there are of each cost. Every edit keeps it current.
#[derive(Clone, Debug)]
pub(crate) struct CostCensus {
    /// By cost, up to the highest that any cell has had.
    counts: Vec<u32>,
    pub cells: u32,
    pub total: u64,
    /// It means nothing while no cell is open.
    pub least: u16,
}

impl CostCensus {
    /// Of `cells` that cost 1.
    pub fn new(cells: u32) -> Self {
        Self { counts: vec![0, cells], cells, total: cells.into(), least: 1 }
    }

    /// Of values that are 0 for a wall.
    pub fn of(values: &[u16]) -> Result<Self> {
        let highest = values.iter().fold(1, |highest, &cost| cost.max(highest));
        let mut counts = memory::filled(usize::from(highest) + 1, 0)?;
        values.iter().for_each(|&cost| counts[usize::from(cost)] += 1);
        let cells = values.len() as u32 - std::mem::take(&mut counts[0]);
        let total = (0..).zip(&counts).map(|(cost, &count)| cost * u64::from(count)).sum();
        let mut census = Self { counts, cells, total, least: 1 };
        census.raise_least();
        Ok(census)
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { counts: memory::copied(&self.counts)?, ..*self })
    }

    /// How many cells cost more than the least.
    pub fn dear_cells(&self) -> u32 {
        self.cells - self.counts[usize::from(self.least)]
    }

    /// Makes room to count cells of `cost`.
    pub fn admit(&mut self, cost: u16) -> Result<()> {
        let missing = (usize::from(cost) + 1).saturating_sub(self.counts.len());
        memory::reserve(&mut self.counts, missing)?;
        self.counts.resize(self.counts.len() + missing, 0);
        Ok(())
    }

    #[inline]
    pub fn add(&mut self, cost: u16) {
        self.least = if self.cells == 0 { cost } else { self.least.min(cost) };
        self.counts[usize::from(cost)] += 1;
        self.cells += 1;
        self.total += u64::from(cost);
    }

    #[inline]
    pub fn remove(&mut self, cost: u16) {
        self.counts[usize::from(cost)] -= 1;
        self.cells -= 1;
        self.total -= u64::from(cost);
        self.raise_least();
    }

    #[inline]
    fn raise_least(&mut self) {
        while self.cells > 0 && self.counts[usize::from(self.least)] == 0 {
            self.least += 1;
        }
    }
}
