//! Listing every simple path by backtracking, with linear work between one path and the next.
//!
//! As in Johnson's algorithm for circuits, a node that led to no goal stays blocked until something that stood in its
//! way is freed.

use mazewalk_base::{Result, memory};

use super::context::{Context, DONE, MORE, Method, Progress};
use super::path_stack::PathStack;
use crate::cost::Cost;
use crate::observer::{Event, Observer};
use crate::space::{Side, Space};

pub(crate) struct AllPaths<S: Space> {
    /// Each node with whether a path has been found through it since it was entered.
    path: PathStack<S, bool>,
    states: Vec<State>,
    /// Whether a predecessor was blocked since the node was last freed.
    is_awaited: Vec<bool>,
    /// Freed nodes whose blocked predecessors are to be freed before the path moves again.
    freeing: Vec<S::Node>,
    /// Usable goals that are not on the path.
    goals_ahead: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Free,
    /// On the path, or of no use to any.
    Taken,
    Blocked,
}

impl<S: Space> AllPaths<S> {
    pub fn new(space: &S) -> Result<Self> {
        let states = memory::filled(space.node_count(), State::Free)?;
        let is_awaited = memory::filled(space.node_count(), false)?;
        Ok(Self { path: PathStack::new(), states, is_awaited, freeing: Vec::new(), goals_ahead: 0 })
    }

    pub fn restrict_to(&mut self, is_usable: &[bool]) {
        for (state, &is_usable) in self.states.iter_mut().zip(is_usable) {
            *state = if is_usable { State::Free } else { State::Taken };
        }
    }

    fn enter<O: Observer>(
        &mut self,
        context: &mut Context<S, O>,
        node: S::Node,
        edge: Option<S::Edge>,
    ) -> Progress {
        let space = context.space;
        let (depth, is_goal) = (self.path.len(), space.is_goal(node));
        self.states[space.id(node) as usize] = State::Taken;
        self.goals_ahead -= usize::from(is_goal);
        let onward =
            if self.goals_ahead == 0 { S::Slots::default() } else { space.slots(Side::Forward, node, edge) };
        self.path.push(node, edge, onward, is_goal)?;
        context.advance(node, edge, space.unit().times(depth as u32), depth + 1)?;
        if is_goal { self.path.list(context) } else { MORE }
    }

    fn block(&mut self, space: &S, node: S::Node) {
        self.states[space.id(node) as usize] = State::Blocked;
        for next in space.neighbors(Side::Forward, node) {
            self.is_awaited[space.id(next.node) as usize] = true;
        }
    }

    fn free(&mut self, space: &S, node: S::Node) -> Result<()> {
        let id = space.id(node) as usize;
        self.states[id] = State::Free;
        if std::mem::take(&mut self.is_awaited[id]) { memory::push(&mut self.freeing, node) } else { Ok(()) }
    }
}

impl<S: Space> Method<S> for AllPaths<S> {
    fn begin<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let space = context.space;
        let is_usable = |goal: &&S::Node| self.states[space.id(**goal) as usize] == State::Free;
        self.goals_ahead = space.goals().iter().filter(is_usable).count();
        if self.goals_ahead == 0 { DONE } else { self.enter(context, space.start(), None) }
    }

    fn step<O: Observer>(&mut self, context: &mut Context<S, O>) -> Progress {
        let Context { space, strategy, .. } = *context;
        if let Some(freed) = self.freeing.pop() {
            for before in space.neighbors(Side::Backward, freed) {
                if self.states[space.id(before.node) as usize] == State::Blocked {
                    self.free(space, before.node)?;
                }
            }
            return MORE;
        }
        let Some(top) = self.path.top() else { return DONE };
        while let Some(next) = top.next_successor(space, strategy) {
            if self.states[space.id(next.node) as usize] == State::Free {
                return self.enter(context, next.node, Some(next.edge));
            }
        }

        let (node, led_to_goal) = (top.node, top.note);
        self.path.pop();
        context.observer.observe(Event::Retreat)?;
        let Some(parent) = self.path.top() else { return DONE };
        parent.note |= led_to_goal;
        self.goals_ahead += usize::from(space.is_goal(node));
        if led_to_goal {
            self.free(space, node)?
        } else {
            self.block(space, node)
        }
        MORE
    }
}
