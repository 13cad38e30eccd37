//! For a program that runs elsewhere: every maze in one input, as a judge gives them, and its output marked.

use mazewalk_base::keyword::excerpt;
use mazewalk_base::{Error, ErrorCode, Result};

use super::{Question, Reply, Trial};

const MAX_OUTPUT_BYTES: usize = 4 << 20;
const NO_ROUTE: &[&str] = &[
    "no",
    "none",
    "null",
    "inf",
    "infinity",
    "impossible",
    "unreachable",
    "no path",
    "no route",
    "no solution",
    "[]",
    "无解",
    "没有路径",
    "不可达",
];

/// Why a program's output cannot be marked.
#[derive(Clone, Debug, PartialEq, thiserror::Error, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum BatchProblem {
    #[error("The output is past the limit of 4 MiB.")]
    OutputTooLong,
    #[error("No answer was found in that. Print a line for each maze, such as \"Case #1: 8\".")]
    OutputUnreadable,
    #[error(
        "There are {answers} lines of numbers for {mazes} mazes, so the answers cannot be told apart. Begin each \
         with its number, as in \"Case #1: 8\"."
    )]
    OutputMiscounted { answers: usize, mazes: usize },
    #[error(
        "Case #{found} comes where Case #{expected} should. Paste the whole output of one run on this page's input."
    )]
    OutputOutOfOrder { found: usize, expected: usize },
    #[error(
        "That has {answers} answers, but the input has {mazes} mazes. Run the program on the input again."
    )]
    OutputForOtherInput { answers: usize, mazes: usize },
}

impl From<BatchProblem> for Error {
    fn from(problem: BatchProblem) -> Self {
        let is_too_large = problem == BatchProblem::OutputTooLong;
        Self::of(if is_too_large { ErrorCode::TooLarge } else { ErrorCode::InvalidCell }, problem)
    }
}

/// The number of mazes, and for each its size, its start and goal, and its rows.
pub fn batch_input(trial: &Trial) -> String {
    let mut lines = vec![trial.suite().len().to_string()];
    for puzzle in trial.suite() {
        let Question { grid, start, goal } = puzzle.question(trial.task());
        lines.push(format!("{} {}", puzzle.rows(), puzzle.cols()));
        lines.push(format!("{} {} {} {}", start.0, start.1, goal.0, goal.1));
        lines.extend(grid.iter().map(|row| row.iter().map(u16::to_string).collect::<Vec<_>>().join(" ")));
    }
    lines.join("\n") + "\n"
}

/// Gives a new trial what a program printed for [`batch_input`]. It cannot be asked again, so the failure
/// reported is the smallest among those mazes.
pub fn record_batch(trial: &mut Trial, output: &str) -> Result<()> {
    let mazes = trial.suite().len();
    let mut replies = read_output(output, mazes)?;
    if replies.len() < mazes {
        replies.push(Reply::Missing);
    }
    replies.into_iter().try_for_each(|reply| trial.record(reply))
}

fn read_output(output: &str, mazes: usize) -> std::result::Result<Vec<Reply>, BatchProblem> {
    if output.len() > MAX_OUTPUT_BYTES {
        return Err(BatchProblem::OutputTooLong);
    }
    let cases: Vec<_> = output.lines().filter_map(numbered).collect();
    if let Some((expected, &(found, _))) = (1..).zip(&cases).find(|(expected, case)| case.0 != *expected) {
        return Err(BatchProblem::OutputOutOfOrder { found, expected });
    }
    if cases.len() > mazes {
        return Err(BatchProblem::OutputForOtherInput { answers: cases.len(), mazes });
    }
    if !cases.is_empty() {
        return Ok(cases.iter().map(|(_, answer)| read_answer(answer)).collect());
    }
    // With no numbers to go by, one line too many or too few would shift every later answer.
    let lines = output.lines().filter(|line| !line.trim().is_empty());
    let replies: Vec<_> =
        lines.map(read_answer).filter(|reply| !matches!(reply, Reply::Unreadable { .. })).collect();
    match replies.len() {
        0 => Err(BatchProblem::OutputUnreadable),
        answers if answers == mazes => Ok(replies),
        answers => Err(BatchProblem::OutputMiscounted { answers, mazes }),
    }
}

/// The 3 and the 8 of "Case #3: 8", which may follow a prompt or a stray print.
fn numbered(line: &str) -> Option<(usize, &str)> {
    let (label, answer) = line.rsplit_once("Case")?.1.split_once([':', '：'])?;
    Some((label.trim_matches([' ', '#']).parse().ok()?, answer))
}

/// One number is a length, and more are the rows and columns of a path.
fn read_answer(text: &str) -> Reply {
    let plain = text.trim().trim_end_matches(['.', '!', '。']).to_lowercase().replace("->", " ");
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;()[]{}→，（）".contains(symbol);
    let words: Vec<_> = plain.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.is_empty() || words == ["-1"] || NO_ROUTE.contains(&plain.as_str()) {
        return Reply::NoRoute;
    }
    let unreadable = || Reply::Unreadable { value: excerpt(text.trim()) };
    if let [word] = words[..] {
        return match word.parse::<f64>() {
            Ok(-1.0) => Reply::NoRoute,
            Ok(length) if length.is_finite() => Reply::Length { length },
            _ => unreadable(),
        };
    }
    let pair = |words: &[&str]| Some((words[0].parse().ok()?, words.get(1)?.parse().ok()?));
    words.chunks(2).map(pair).collect::<Option<_>>().map_or_else(unreadable, |cells| Reply::Path { cells })
}
