//! A maze as a table or as source code.

use std::fmt::Write;

use crate::{Cell, MazeRef, MazeText};
use mazewalk_base::keywords;

keywords! {
    /// A form that a maze can be written in.
    pub enum Format as "format" {
        /// Maze text, which says everything about a maze.
        Text = "text",
        /// Comma-separated numbers, with `S` and `G` on cells that cost 1.
        Csv = "csv",
        /// A C or C++ array, then the start and goals.
        C = "c",
        /// A Java array, then the start and goals.
        Java = "java",
        /// A Python list, then the start and goals.
        Python = "python",
        /// A JSON array, with no start or goals.
        Json = "json",
    }
}

/// The maze in a form that [`Reading::of_text`](crate::Reading::of_text) reads back. 1 is a wall and 0 is floor. In a maze with costs the
/// numbers are the costs, and a wall is 0 in code, under a comment that says so, and `#` in CSV and JSON.
pub fn write(maze: MazeRef, format: Format) -> String {
    match format {
        Format::Text => MazeText(maze).to_string(),
        Format::Csv => Writer(maze).csv(),
        Format::Json => Writer(maze).array(["[", "]"], "\"#\"") + "\n",
        _ => Writer(maze).code(format),
    }
}

struct Writer<'a>(MazeRef<'a>);

impl Writer<'_> {
    fn write_cell(&self, out: &mut String, cell: Cell, wall_among_costs: &str) {
        match (self.0.grid.has_costs(), self.0.grid.is_open(cell)) {
            (true, true) => _ = write!(out, "{}", self.0.grid.cost(cell)),
            (true, false) => out.push_str(wall_among_costs),
            (false, is_open) => out.push(if is_open { '0' } else { '1' }),
        }
    }

    fn csv(&self) -> String {
        let grid = self.0.grid;
        let mut goals = self.0.goals.to_vec();
        goals.sort_unstable();
        let mut out = String::new();
        // Costs that count up along the first row or column would pass for a spreadsheet's labels.
        let counts_up = |length: u32, cell: fn(u32) -> Cell| {
            length > 1 && (1..length).all(|at| grid.cost(cell(at)) - 1 == grid.cost(cell(at - 1)))
        };
        if grid.has_costs()
            && (counts_up(grid.cols(), |col| Cell::new(0, col))
                || counts_up(grid.rows(), |row| Cell::new(row, 0)))
        {
            out.push_str("numbers: costs\n");
        }
        // With no comma before it, a lone 23 would read as a 2 and a 3.
        let needs_comma = grid.cols() == 1 && grid.cells().any(|cell| grid.cost(cell) > 9);
        for cell in grid.cells() {
            if needs_comma {
                out.push(',');
            }
            let is_plain = grid.is_open(cell) && grid.cost(cell) == 1;
            if is_plain && Some(cell) == self.0.start {
                out.push('S');
            } else if is_plain && goals.binary_search(&cell).is_ok() {
                out.push('G');
            } else {
                self.write_cell(&mut out, cell, "#");
            }
            out.push(if cell.col + 1 == grid.cols() { '\n' } else { ',' });
        }
        out
    }

    fn array(&self, [open, close]: [&str; 2], wall_among_costs: &str) -> String {
        let mut out = String::from(open);
        for row in 0..self.0.grid.rows() {
            out.extend([if row == 0 { "" } else { "," }, "\n    ", open]);
            for col in 0..self.0.grid.cols() {
                out.push_str(if col == 0 { "" } else { ", " });
                self.write_cell(&mut out, Cell::new(row, col), wall_among_costs);
            }
            out.push_str(close);
        }
        out + "\n" + close
    }

    fn code(&self, format: Format) -> String {
        let is_python = format == Format::Python;
        let (comment, brackets, end) =
            if is_python { ("#", ["[", "]"], "") } else { ("//", ["{", "}"], ";") };
        let pair = |&Cell { row, col }: &Cell| {
            if is_python { format!("({row}, {col})") } else { format!("{{{row}, {col}}}") }
        };
        let mut out = String::new();
        if self.0.grid.has_costs() {
            _ = writeln!(out, "{comment} numbers: costs (0 is a wall)");
        }
        let mut declare = |name: &str, sizes: &[u32], value: &str| {
            let sizes_in_c: String = sizes.iter().map(|size| format!("[{size}]")).collect();
            _ = match format {
                Format::C => write!(out, "int {name}{sizes_in_c}"),
                Format::Java => write!(out, "int{} {name}", "[]".repeat(sizes.len())),
                _ => write!(out, "{name}"),
            };
            out.extend([" = ", value, end, "\n"]);
        };
        declare("maze", &[self.0.grid.rows(), self.0.grid.cols()], &self.array(brackets, "0"));
        if let Some(start) = &self.0.start {
            declare("start", &[2], &pair(start));
        }
        if !self.0.goals.is_empty() {
            let pairs: Vec<String> = self.0.goals.iter().map(pair).collect();
            declare(
                "goals",
                &[pairs.len() as u32, 2],
                &[brackets[0], &pairs.join(", "), brackets[1]].concat(),
            );
        }
        out
    }
}
