//! Marking a length, and the claim that there is no route.

use mazewalk_grid::Diagonal;
use mazewalk_search::{Guarantee, Mode, NodeId, Side};

use super::distances::{Distances, Yardstick};
use super::task::Task;
use super::verdict::{Finding, Reading, Replay, Verdict};
use crate::reading::{Figure, ListKind, Measure};

use Yardstick::{Cost, Steps};

impl Task<'_> {
    pub(super) fn mark_denial(&self) -> Verdict {
        let is_right = self.best(Steps).is_none() || self.may_find_nothing();
        self.beside_best_route(
            if is_right { Finding::RightlyNoRoute } else { Finding::MissedRoute },
            Reading::NoRoute,
        )
    }

    /// A length beside a path that is right.
    pub(super) fn mark_length_of(&self, path: &[NodeId], figure: Figure) -> Verdict {
        let (given, steps) = (figure.value, path.len() as f64 - 1.0);
        let cost = self.shown(Cost, self.total(path, Cost));
        // Along parallel edges, the nodes alone do not say what it cost.
        let dearest = path.windows(2).filter_map(|pair| self.edges(pair[0], pair[1]).max()).sum();
        let is_cost = self.is_close(figure, cost)
            || !self.yardsticks().contains(&Cost) && (cost..=self.shown(Cost, dearest)).contains(&given);
        let may_be_steps = figure.measure != Measure::Cost || self.strategy.algorithm.facts().counts_moves;
        let right = if figure.measure == Measure::Steps { steps } else { cost };
        let finding = match figure.measure {
            _ if is_cost || given == steps && may_be_steps => Finding::RightLength,
            Measure::Nodes if given == steps + 1.0 => Finding::RightLength,
            Measure::Nodes => Finding::NotItsLength { given, right: steps + 1.0 },
            _ if given == steps + 1.0 && may_be_steps => Finding::CountsStart { given, right: steps },
            _ if self.counts_start(figure, cost) => Finding::CountsStart { given, right: cost },
            _ if given == steps => Finding::IgnoresCosts { given, right: cost },
            _ => Finding::NotItsLength { given, right },
        };
        Verdict { read: vec![Reading::Length { value: given }], ..Verdict::new(finding) }
    }

    pub(super) fn mark_length(&self, figure: Figure) -> Verdict {
        self.beside_best_route(self.judge_length(figure), Reading::Length { value: figure.value })
    }

    /// In mode all-exits, whether it is the distance to one of the exits.
    pub(super) fn is_length_to_exit(&self, figure: Figure) -> bool {
        let is_to_exit = |&yardstick| {
            let distances = Distances::new(self.space(), yardstick, Side::Forward, [self.start].into_iter());
            self.goals
                .iter()
                .filter_map(|&goal| distances.at(goal))
                .any(|it| self.fits(figure, yardstick, it))
        };
        self.query.mode == Mode::AllExits && self.yardsticks().iter().any(is_to_exit)
    }

    fn judge_length(&self, figure: Figure) -> Finding {
        let given = figure.value;
        let Some((cost, steps)) = self.best(Cost).zip(self.best(Steps)) else {
            return Finding::PhantomRoute { given };
        };
        let fewer = Figure { value: given - 1.0, measure: Measure::Steps, ..figure };
        if self.is_right_length(figure) || figure.measure == Measure::Nodes && self.is_right_length(fewer) {
            return Finding::RightLength;
        }
        let (cost, steps) = (self.shown(Cost, cost), steps as f64);
        let Some(&yardstick) = self.yardsticks().first() else {
            return Finding::NoSuchLength {
                given,
                least: if figure.measure == Measure::Cost { cost } else { steps },
            };
        };
        let route = self.distances(yardstick).route_from(self.start);
        let counts_steps =
            figure.measure == Measure::Steps || yardstick == Steps && figure.measure != Measure::Cost;
        let right =
            if counts_steps { route.len() as f64 - 1.0 } else { self.shown(Cost, self.total(&route, Cost)) };
        let is_of_fewest_steps = given == steps || self.is_total_of_best(figure, Steps, Cost) == Some(true);
        match () {
            _ if yardstick == Cost && is_of_fewest_steps => Finding::IgnoresCosts { given, right },
            _ if given == right + 1.0 && (counts_steps || cost == steps)
                || self.counts_start(figure, right) =>
            {
                Finding::CountsStart { given, right }
            }
            _ => Finding::WrongLength { given, right },
        }
    }

    fn is_right_length(&self, figure: Figure) -> bool {
        let measures: &[Yardstick] = match figure.measure {
            Measure::Cost if !self.strategy.algorithm.facts().counts_moves => &[Cost],
            _ => &[Cost, Steps],
        };
        if let Guarantee::Never(_) = self.strategy.algorithm.facts().guarantee {
            return measures.iter().any(|&measure| self.is_total_of_any(figure, measure));
        }
        let is_fewest_steps = self.best(Steps).is_some_and(|steps| self.fits(figure, Steps, steps));
        let is_total = |&best: &Yardstick, &measure: &Yardstick| match (best, measure) {
            // It is what a search that ignores the costs would print, so it must say that it counts steps.
            (Cost, Steps)
                if is_fewest_steps && !matches!(figure.measure, Measure::Steps | Measure::Nodes) =>
            {
                false
            }
            _ => {
                self.is_total_of_best(figure, best, measure).unwrap_or(true)
                    || self.may_end_with(measure, &|total| self.fits(figure, measure, total))
            }
        };
        self.yardsticks().iter().any(|best| measures.iter().any(|measure| is_total(best, measure)))
    }

    /// Whether it is the `measure` of a route that is best by `best`, if that can be told.
    fn is_total_of_best(&self, figure: Figure, best: Yardstick, measure: Yardstick) -> Option<bool> {
        if self.is_below(figure, measure, self.best(measure)?) {
            return Some(false);
        }
        let totals = self.distances(best).totals(self.space(), self.start, measure)?;
        Some(totals.into_iter().any(|total| self.fits(figure, measure, total)))
    }

    /// Where there are too many routes to try, a length that nothing rules out has the benefit of the doubt.
    fn is_total_of_any(&self, figure: Figure, measure: Yardstick) -> bool {
        let (fits, is_too_much) =
            (|it| self.fits(figure, measure, it), |it| self.is_below(figure, measure, it));
        let found = self.distances(measure).has_route(self.space(), self.start, &fits, &is_too_much);
        found.unwrap_or_else(|| match self.grid() {
            Some(grid) if measure == Steps || !grid.has_costs() && self.query.diagonal == Diagonal::Never => {
                // Each straight move changes the colour of a chessboard's square.
                let colour = |node| f64::from((grid.cell(node).row + grid.cell(node).col) % 2);
                let has_parity =
                    |&goal: &NodeId| (colour(self.start) + colour(goal) + figure.value) % 2.0 == 0.0;
                figure.value < grid.open_count() as f64
                    && (self.query.diagonal != Diagonal::Never || self.goals.iter().any(has_parity))
            }
            _ => measure == Cost || figure.value < self.space().count() as f64,
        })
    }

    /// Whether it is `cost` with the start's own cell charged as well.
    fn counts_start(&self, figure: Figure, cost: f64) -> bool {
        self.grid()
            .is_some_and(|grid| self.is_close(figure, cost + f64::from(grid.cost(grid.cell(self.start)))))
    }

    fn fits(&self, figure: Figure, measure: Yardstick, total: u128) -> bool {
        if measure == Steps {
            figure.value == total as f64
        } else {
            self.is_close(figure, self.shown(Cost, total))
        }
    }

    fn is_below(&self, figure: Figure, measure: Yardstick, total: u128) -> bool {
        figure.value < self.shown(measure, total) && !self.fits(figure, measure, total)
    }

    /// It may be rounded as it was printed, and √2 may have been taken as 1.414.
    fn is_close(&self, Figure { value, decimals, .. }: Figure, right: f64) -> bool {
        let rounding = 0.5 / 10f64.powi(decimals as i32);
        let allowed = match decimals {
            1.. if self.has_irrational_costs() => rounding.max(0.01) + right * 2e-4,
            2.. => rounding,
            _ => 0.0,
        };
        (value - right).abs() <= allowed + right * 1e-9
    }

    fn beside_best_route(&self, finding: Finding, reading: Reading) -> Verdict {
        let right = self.distances(*self.yardsticks().first().unwrap_or(&Cost)).route_from(self.start);
        let replay =
            Replay { kind: ListKind::Path, theirs: Vec::new(), sound: 0, right, frontier: Vec::new() };
        Verdict { read: vec![reading], replay: Some(replay), ..Verdict::new(finding) }
    }
}
