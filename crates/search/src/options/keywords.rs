use mazewalk_base::keywords;

keywords! {
    /// The question asked. A path may pass over one goal on its way to another.
    #[derive(Default)]
    pub enum Mode as "mode" {
        /// One cheapest path to the nearest goal.
        #[default]
        Shortest = "shortest",
        /// One path to each reachable goal, in the order the goals leave the frontier.
        AllExits = "all-exits",
        /// Every path that ties with the shortest, depth-first in neighbour order.
        AllShortest = "all-shortest",
        /// Every path to a goal that repeats no node, depth-first in neighbour order.
        AllPaths = "all-paths",
    }
}

keywords! {
    /// Which of several nodes of equal priority leaves the frontier first.
    #[derive(Default)]
    pub enum TieBreak as "tie-break" {
        /// The lowest estimate, then the earliest arrival.
        #[default]
        LowH = "low-h",
        /// The earliest arrival.
        FirstIn = "first-in",
        /// The latest arrival.
        LastIn = "last-in",
        /// The first by name, then the earliest arrival.
        Name = "name",
    }
}

keywords! {
    /// What becomes of a successor that has been met before.
    pub enum Repeats as "rule for repeats" {
        /// It is never added twice: "mark when pushed".
        Drop = "drop",
        /// As `Drop`, but a waiting entry takes a strictly cheaper way.
        Replace = "replace",
        /// As `Replace`, and an expanded node that is reached strictly more cheaply is added again.
        Reopen = "reopen",
        /// It is added unless already expanded: "mark when popped". An entry whose node has been expanded
        /// meanwhile is thrown away, which is not a step.
        Skip = "skip",
        /// It is added unless it lies on its own path: backtracking that unmarks.
        Path = "path",
        /// It is always added.
        Tree = "tree",
    }
}

keywords! {
    /// When a goal is recognised.
    #[derive(Default)]
    pub enum GoalTest as "goal test" {
        /// When it leaves the frontier.
        #[default]
        Expansion = "expansion",
        /// When it is about to be added. A start that is a goal is still one step.
        Generation = "generation",
    }
}

keywords! {
    /// Which of the successors just added to a stack is taken next.
    #[derive(Default)]
    pub enum DfsOrder as "depth-first order" {
        /// As recursion goes.
        #[default]
        First = "first",
        /// As a loop that pushes them in order goes.
        Last = "last",
    }
}

keywords! {
    /// A course whose answer keys are to be reproduced.
    pub enum Course as "course" {
        /// Berkeley's CS188.
        Cs188 = "cs188",
        /// Harvard's CS50 AI.
        Cs50 = "cs50",
        /// Russell and Norvig's "Artificial Intelligence: A Modern Approach".
        Aima = "aima",
    }
}

keywords! {
    /// Why a search may return a path that is not the cheapest.
    pub enum Risk as "risk" {
        /// Depth-first search takes the first way it finds.
        DepthFirst = "depth-first",
        /// Greedy search ignores the cost so far.
        Greedy = "greedy",
        /// The search counts moves, and they differ in cost.
        UnequalMoves = "unequal-moves",
        /// An estimate can exceed the true cost.
        Overestimate = "overestimate",
        /// The weight lifts an estimate above the true cost.
        Weighted = "weighted",
        /// An estimate falls by more than a move costs, and an expanded node is never reopened.
        Inconsistent = "inconsistent",
        /// A waiting node never takes a cheaper way.
        NeverImproved = "never-improved",
        /// A goal is accepted before cheaper ways to it have had their turn.
        EarlyGoalTest = "early-goal-test",
        /// A round of iterative deepening marks a node that it reached the long way round.
        NeverReopened = "never-reopened",
    }
}
