//! What a student is told about an answer.

use mazewalk_formats::scene::Subject;
use mazewalk_search::NodeId;
use mazewalk_search::trace::Reason;
use mazewalk_teach::Choice;
use mazewalk_teach::marking::Verdict;
use serde::Serialize;

use crate::state::known::{Known, Place};

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Feedback {
    pub is_correct: bool,
    /// On a route or on what a program printed. The other fields are about a guess at the next step.
    verdict: Option<Verdict>,
    cell: Option<Place>,
    mistake: Option<Miss>,
    /// The step that took it, if one has.
    taken_at: u32,
    /// If it is waiting: it, the one served first, and why.
    contest: Option<(Known, Known, Reason)>,
}

/// How a guess at the next step is wrong.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Miss {
    Wall,
    AlreadyTaken,
    NotReached,
    Later,
    OtherSide,
    WrongMove,
}

impl Feedback {
    pub fn of_choice(node: NodeId, choice: Choice, subject: &Subject) -> Self {
        let guess = Self { cell: Some(Place::of(subject, node)), ..Self::default() };
        let missed = |miss| Self { mistake: Some(miss), ..guess.clone() };
        match choice {
            Choice::Right => Self { is_correct: true, ..guess },
            Choice::Wall => missed(Miss::Wall),
            Choice::AlreadyTaken(taken_at) => Self { taken_at, ..missed(Miss::AlreadyTaken) },
            Choice::NotReached => missed(Miss::NotReached),
            Choice::Later { guess, first, reason } => {
                let contest = Some((Known::new(guess, subject), Known::new(first, subject), reason));
                Self { contest, ..missed(Miss::Later) }
            }
            Choice::OtherSide => missed(Miss::OtherSide),
            Choice::WrongMove => missed(Miss::WrongMove),
        }
    }

    pub fn of_verdict(verdict: Verdict) -> Self {
        Self { is_correct: verdict.is_correct(), verdict: Some(verdict), ..Self::default() }
    }
}
