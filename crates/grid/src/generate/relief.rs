//! Smooth random heights.

use mazewalk_base::Dice;

use super::Pace;
use crate::{Cell, Result, memory};

/// Heights are below this.
const LEVELS: usize = 1 << 12;

/// Two layers of value noise, folded at zero. The folds are valleys that run on and meet one another.
pub(super) struct Relief {
    cols: u32,
    heights: Vec<u16>,
    /// By height.
    ranks: Vec<u32>,
}

impl Relief {
    /// Hills about `spacing` cells apart.
    pub async fn new(rows: u32, cols: u32, spacing: u32, dice: &mut Dice) -> Result<Self> {
        let mut pace = Pace::default();
        let broad = Noise::new(rows, cols, spacing, dice)?;
        let fine = Noise::new(rows, cols, spacing * 2 / 3 + 1, dice)?;
        let mut heights = memory::with_capacity((rows * cols) as usize)?;
        let mut ranks = vec![0; LEVELS];
        for row in 0..rows {
            for col in 0..cols {
                pace.step().await;
                let height = (2 * broad.at(row, col) + fine.at(row, col)).unsigned_abs() as u16;
                heights.push(height);
                ranks[usize::from(height)] += 1;
            }
        }
        let mut lower = 0;
        for rank in &mut ranks {
            lower += u64::from(std::mem::replace(rank, (lower * 1000 / u64::from(rows * cols)) as u32));
        }
        Ok(Self { cols, heights, ranks })
    }

    /// How many cells in a thousand are lower than this one.
    pub fn rank(&self, cell: Cell) -> u32 {
        self.ranks[usize::from(self.heights[(cell.row * self.cols + cell.col) as usize])]
    }
}

/// Random values on a coarse lattice, eased into one another.
struct Noise {
    spacing: u32,
    stride: u32,
    values: Vec<i32>,
}

impl Noise {
    const AMPLITUDE: u32 = LEVELS as u32 / 3;

    fn new(rows: u32, cols: u32, spacing: u32, dice: &mut Dice) -> Result<Self> {
        let stride = cols / spacing + 2;
        let mut values = memory::filled(((rows / spacing + 2) * stride) as usize, 0)?;
        values.fill_with(|| dice.below(2 * Self::AMPLITUDE) as i32 - Self::AMPLITUDE as i32);
        Ok(Self { spacing, stride, values })
    }

    fn at(&self, row: u32, col: u32) -> i32 {
        let ease = |from: i32, to: i32, line: u32| {
            let along = (line % self.spacing * 256 / self.spacing) as i32;
            let smoothstep = along * along * (3 * 256 - 2 * along) / (256 * 256);
            from + (to - from) * smoothstep / 256
        };
        let across = |coarse_row: u32| {
            let left = (coarse_row * self.stride + col / self.spacing) as usize;
            ease(self.values[left], self.values[left + 1], col)
        };
        ease(across(row / self.spacing), across(row / self.spacing + 1), row)
    }
}
