//! Searching from the start until the first goal, or the last, leaves the frontier.

use std::marker::PhantomData;

use super::moves::GridSearch;
use super::run::{Context, Stored};
use super::{DONE, MORE, Method, Observer, Progress, Side, Workspace};
use crate::{Mode, Result};

pub(super) struct OneWay<L> {
    goals_wanted: usize,
    length: PhantomData<L>,
}

impl<L: Stored> OneWay<L> {
    pub fn new<O: Observer>(context: &mut Context<O>, search: &mut GridSearch<L>) -> Result<Self> {
        context.begin(Side::Forward, search)?;
        let goals_wanted =
            if context.plan.mode == Mode::Shortest { 1 } else { context.plan.goals.cells().len() };
        Ok(Self { goals_wanted, length: PhantomData })
    }
}

impl<L: Stored, O: Observer> Method<O> for OneWay<L> {
    fn step(&mut self, context: &mut Context<O>, workspace: &mut Workspace) -> Progress {
        let search = L::search(workspace);
        let Some(cell) = context.take(Side::Forward, search)? else { return DONE };
        if context.plan.goals.contains(cell) {
            let route = context.moves(Side::Forward).route_to(search, cell)?;
            self.goals_wanted -= 1;
            if context.list(route)?.is_break() || self.goals_wanted == 0 {
                return DONE;
            }
        }
        context.expand(Side::Forward, search, cell, &mut None)?;
        MORE
    }
}
