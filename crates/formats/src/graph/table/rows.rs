//! Lines split into cells, by commas, semicolons, tabs, bars or spaces.

use std::borrow::Cow;

use mazewalk_base::{Result, memory};
use mazewalk_graph::Cost;

use crate::graph::Problem;
use crate::graph::draft::Draft;
use crate::graph::words::{self, excerpt, is_comment, statements};

pub struct Row<'a> {
    pub line: &'a str,
    /// Trimmed and without their quotes. Empty ones at the end are left off.
    pub cells: &'a [&'a str],
    /// The comment just above it, or "" after a blank line: either may begin another table.
    pub heading: Option<&'a str>,
}

impl<'a> Row<'a> {
    pub fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).copied().unwrap_or(&self.line[self.line.len()..])
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Its cells, if all are whole numbers.
    pub fn counts(&self) -> Option<Vec<usize>> {
        self.cells.iter().take(5).map(|cell| cell.parse().ok()).collect()
    }
}

pub struct Cells<'a> {
    /// `None` is any run of spaces.
    pub separator: Option<char>,
    cells: Vec<&'a str>,
    /// Each line, the end of its cells, and its heading.
    lines: Vec<(&'a str, usize, Option<&'a str>)>,
}

impl<'a> Cells<'a> {
    pub fn split(text: &'a str) -> Result<Self> {
        let mut table = Self { separator: separator(text), cells: Vec::new(), lines: Vec::new() };
        let mut heading = None;
        for line in text.lines() {
            let is_rule = line.chars().all(|symbol| symbol.is_whitespace() || "-=|:+,;\"".contains(symbol));
            if is_comment(line.trim_start()) {
                heading = Some(line);
            } else if is_rule {
                heading = heading.or(Some(""));
            } else {
                table.push_cells(line.split(" #").next().filter(|_| !line.contains('"')).unwrap_or(line))?;
                memory::push(&mut table.lines, (line.trim(), table.cells.len(), heading.take()))?;
            }
        }
        Ok(table)
    }

    fn push_cells(&mut self, line: &'a str) -> Result<()> {
        let first = self.cells.len();
        let separator = self.separator;
        let is_separator = |symbol: char| separator.map_or(symbol.is_whitespace(), |known| symbol == known);
        let mut rest = Some(line.trim_end().trim_end_matches([';', ',']));
        while let Some(text) = rest {
            let text =
                text.trim_start_matches(|symbol: char| symbol.is_whitespace() && Some(symbol) != separator);
            // networkx ends an edge with its attributes.
            if let Some(attributes) = text.strip_prefix('{').and_then(|text| text.strip_suffix('}')) {
                let weight = attributes.strip_prefix("'weight':").unwrap_or(attributes);
                memory::push(&mut self.cells, weight.trim())?;
                break;
            }
            let mut is_quoted = false;
            let ends = |symbol: char| {
                is_quoted ^= symbol == '"' && text.starts_with('"');
                !is_quoted && is_separator(symbol)
            };
            let cell;
            (cell, rest) = text.split_once(ends).map_or((text, None), |(cell, rest)| (cell, Some(rest)));
            let cell = cell.trim();
            let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
            memory::push(&mut self.cells, inside('"').or(inside('\'')).unwrap_or(cell).trim())?;
        }
        while self.cells.len() > first + 1 && self.cells.last() == Some(&"") {
            self.cells.pop();
        }
        Ok(())
    }

    /// Without the empty columns at the left.
    pub fn rows(&self) -> Result<Vec<Row<'_>>> {
        let mut rows = memory::with_capacity(self.lines.len())?;
        let mut from = 0;
        for &(line, to, heading) in &self.lines {
            rows.push(Row { line, cells: &self.cells[from..to], heading });
            from = to;
        }
        let margin = |row: &Row| row.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let margin = rows.iter().filter(|row| row.width() > 1).map(margin).min().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.cells = &row.cells[margin.min(row.width() - 1)..]);
        Ok(rows)
    }
}

/// The first that half of the lines have. Tabs among spaced numbers are only more space.
fn separator(text: &str) -> Option<char> {
    let sample = || statements(text).take(200).map(|line| line.trim_end_matches([';', ',']));
    let is_common =
        |&separator: &char| 2 * sample().filter(|line| line.contains(separator)).count() >= sample().count();
    let is_spaced =
        |line: &str| line.contains(' ') && !line.contains(char::is_alphabetic) && !line.contains([',', ';']);
    let is_padding = |separator: char| match separator {
        '\t' => sample().any(is_spaced) || sample().all(|line| line.contains(",\t") || !line.contains('\t')),
        _ => false,
    };
    ['\t', ';', '|', ','].into_iter().filter(is_common).find(|&separator| !is_padding(separator))
}

pub fn name(cell: &str) -> Cow<'_, str> {
    if cell.contains("\"\"") { cell.replace("\"\"", "\"").into() } else { words::whole_if_can(cell).into() }
}

/// A number with a decimal comma counts too.
pub fn is_number(cell: &str) -> bool {
    words::is_number(cell) || cell.contains(',') && words::is_number(&cell.replace(',', ""))
}

/// The cell with a decimal point for a decimal comma.
pub fn with_point<'a>(draft: &Draft, cell: &'a str) -> Result<Cow<'a, str>> {
    match cell.split_once(',') {
        Some((whole, rest)) if is_number(cell) => {
            let could_be_thousands = rest.len() == 3 && whole.len() <= 3 && whole != "0";
            if could_be_thousands || rest.contains([',', '.']) || whole.contains('.') {
                return Err(draft.error(cell, Problem::CommaInCost { found: excerpt(cell) }));
            }
            Ok(cell.replace(',', ".").into())
        }
        _ => Ok(cell.into()),
    }
}

pub fn cost(draft: &Draft, cell: &str) -> Result<Cost> {
    draft.cost(&with_point(draft, cell)?, cell)
}
