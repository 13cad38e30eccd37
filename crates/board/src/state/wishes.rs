//! What the user chose, kept apart from what runs.
//!
//! Not every algorithm answers every question, from one end or from both, or by a course's conventions. The newest
//! choice always runs. An older one that does not go with it is put on hold, and comes back as soon as it does. The
//! scene holds only what runs.

use mazewalk_formats::scene::{Key, Scene};
use mazewalk_grid::{Algorithm, Conventions, Course, Mode, Result};
use serde::Serialize;

#[derive(Clone, Default)]
pub struct Wishes {
    wished: Choices,
    /// What the scene was left saying. If it says otherwise, something else has set it, and the wishes lapse.
    granted: Choices,
    newest_first: Vec<Aspect>,
}

#[derive(Clone, Copy, PartialEq)]
enum Aspect {
    Mode,
    Algorithms,
    BothEnds,
    Conventions,
}

/// The keys that constrain one another, as a scene spells them out.
#[derive(Clone, Default, PartialEq)]
struct Choices {
    mode: Option<Mode>,
    algorithm: Option<Algorithm>,
    compare: Vec<Algorithm>,
    bidirectional: Option<bool>,
    conventions: Conventions,
}

/// A setting that is on hold, and the one that it does not go with.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hold {
    pub held: Setting,
    pub by: Setting,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Setting {
    Mode(Mode),
    Algorithms(Vec<Algorithm>),
    BothEnds,
    Conventions(Option<Course>),
}

impl Wishes {
    /// Sets a key as the user's choice. Whatever does not go with it gives way for now.
    pub fn choose(&mut self, scene: &mut Scene, key: Key, value: &str) -> Result<()> {
        let aspect = match key {
            Key::Mode => Aspect::Mode,
            Key::Algorithm | Key::Compare => Aspect::Algorithms,
            Key::Bidirectional => Aspect::BothEnds,
            Key::Course | Key::Repeats | Key::GoalTest | Key::DfsOrder | Key::DepthLimit => {
                Aspect::Conventions
            }
            _ => return scene.set(key, value),
        };
        if !self.are_about(scene) {
            self.wished = Choices::of(scene);
            self.newest_first = vec![Aspect::Algorithms, Aspect::Mode, Aspect::BothEnds, Aspect::Conventions];
        }
        if aspect == Aspect::Conventions {
            // Those of them that are idle stay wished for.
            self.wished.write(scene)?;
        }
        scene.set(key, value)?;
        self.wished.copy(aspect, &Choices::of(scene));
        self.newest_first.sort_by_key(|&other| other != aspect);
        self.granted = Choices::default();
        for &aspect in &self.newest_first {
            self.granted.grant(aspect, &self.wished);
        }
        self.granted.conventions = self.granted.applicable(self.granted.conventions);
        self.granted.write(scene)
    }

    fn are_about(&self, scene: &Scene) -> bool {
        !self.newest_first.is_empty() && self.granted == Choices::of(scene)
    }

    /// What is wished and not running.
    pub fn holds(&self, scene: &Scene) -> Vec<Hold> {
        if !self.are_about(scene) {
            return Vec::new();
        }
        let (wished, granted, mode) = (&self.wished, &self.granted, scene.queries()[0].mode);
        let running_unless = |accepts: &dyn Fn(Algorithm) -> bool| {
            let misfits: Vec<_> = granted.algorithms().filter(|&algorithm| !accepts(algorithm)).collect();
            (!misfits.is_empty()).then_some(Setting::Algorithms(misfits))
        };
        let constraint = || match granted.is_bidirectional() {
            true => Some(Setting::BothEnds),
            false => {
                (!granted.conventions.is_empty()).then_some(Setting::Conventions(granted.conventions.course))
            }
        };
        let mut holds = Vec::new();

        // Left to itself, a maze with no goals marked asks for every exit.
        let implied = scene.exits_on_border().then_some(Mode::AllExits);
        if let Some(held) = wished.mode.or(implied).filter(|&held| held != mode) {
            let by = running_unless(&|algorithm| held.accepts(algorithm)).or_else(constraint);
            holds.extend(by.map(|by| Hold { held: Setting::Mode(held), by }));
        }
        let is_idle = |algorithm: &Algorithm| !granted.algorithms().any(|running| running == *algorithm);
        let idle: Vec<_> = wished.algorithms().filter(is_idle).collect();
        if !idle.is_empty() {
            let by = constraint().unwrap_or(Setting::Mode(mode));
            holds.push(Hold { held: Setting::Algorithms(idle), by });
        }
        if wished.is_bidirectional() && !granted.is_bidirectional() {
            let by = running_unless(&|algorithm| Mode::Shortest.accepts_bidirectional(algorithm));
            holds.push(Hold {
                held: Setting::BothEnds,
                by: by.or_else(constraint).unwrap_or(Setting::Mode(mode)),
            });
        }
        if wished.has_general_conventions() && !granted.has_general_conventions() {
            let misfits = || running_unless(&|algorithm| algorithm.facts().takes_conventions);
            let by = if mode == Mode::Shortest {
                constraint().or_else(misfits)
            } else {
                Some(Setting::Mode(mode))
            };
            holds.extend(by.map(|by| Hold { held: Setting::Conventions(wished.conventions.course), by }));
        }
        holds
    }
}

impl Choices {
    fn of(scene: &Scene) -> Self {
        let compared = scene.get(Key::Compare).unwrap_or_default().split(' ');
        Self {
            mode: scene.get(Key::Mode).and_then(|word| word.parse().ok()),
            algorithm: scene.get(Key::Algorithm).and_then(|word| word.parse().ok()),
            compare: compared.filter_map(|word| word.parse().ok()).collect(),
            bidirectional: scene.get(Key::Bidirectional).and_then(|word| word.parse().ok()),
            conventions: scene.conventions(),
        }
    }

    fn write(&self, scene: &mut Scene) -> Result<()> {
        let compared: Vec<_> = self.compare.iter().map(|algorithm| algorithm.name()).collect();
        scene.set(Key::Mode, self.mode.map_or("", Mode::name))?;
        scene.set(Key::Algorithm, self.algorithm.map_or("", Algorithm::name))?;
        scene.set(Key::Compare, &compared.join(" "))?;
        let Conventions { course, repeats, goal_test, dfs_order, depth_limit } = self.conventions;
        scene.set(Key::Course, &spelled(course))?;
        scene.set(Key::Repeats, &spelled(repeats))?;
        scene.set(Key::GoalTest, &spelled(goal_test))?;
        scene.set(Key::DfsOrder, &spelled(dfs_order))?;
        scene.set(Key::DepthLimit, &spelled(depth_limit))?;
        scene.set(Key::Bidirectional, &spelled(self.bidirectional))
    }

    fn algorithms(&self) -> impl Iterator<Item = Algorithm> {
        self.compare.iter().copied().chain(self.algorithm.filter(|_| self.compare.is_empty()))
    }

    fn is_bidirectional(&self) -> bool {
        self.bidirectional == Some(true)
    }

    /// A mode that is not spelled out adapts to the rest, and at worst is the one that takes every algorithm.
    fn fits(&self, algorithm: Algorithm) -> bool {
        let mode = self.mode.unwrap_or(Mode::Shortest);
        mode.accepts(algorithm) && (!self.is_bidirectional() || mode.accepts_bidirectional(algorithm))
    }

    /// Those about a stack constrain nothing: with no stack they are simply idle.
    fn has_general_conventions(&self) -> bool {
        !Conventions { dfs_order: None, depth_limit: None, ..self.conventions }.is_empty()
    }

    /// Those of `conventions` that mean something to one of the searches.
    fn applicable(&self, conventions: Conventions) -> Conventions {
        let mut algorithms: Vec<_> = self.algorithms().collect();
        if algorithms.is_empty() {
            algorithms.push(Algorithm::Bfs);
        }
        conventions.applicable_to_any(
            &algorithms,
            self.mode.unwrap_or(Mode::Shortest),
            self.is_bidirectional(),
        )
    }

    fn suits_conventions(&self) -> bool {
        !self.has_general_conventions() || !self.applicable(self.conventions).is_empty()
    }

    fn copy(&mut self, aspect: Aspect, from: &Self) {
        match aspect {
            Aspect::Mode => self.mode = from.mode,
            Aspect::Algorithms => (self.algorithm, self.compare) = (from.algorithm, from.compare.clone()),
            Aspect::BothEnds => self.bidirectional = from.bidirectional,
            Aspect::Conventions => self.conventions = from.conventions,
        }
    }

    /// Takes as much of one wish as goes with those granted before it.
    fn grant(&mut self, aspect: Aspect, wished: &Self) {
        self.copy(aspect, wished);
        if self.algorithms().chain([Algorithm::Auto]).all(|algorithm| self.fits(algorithm))
            && self.suits_conventions()
        {
            return;
        }
        match aspect {
            Aspect::Mode => self.mode = Some(Mode::Shortest),
            Aspect::BothEnds => self.bidirectional = None,
            Aspect::Conventions => self.conventions = Conventions::default(),
            Aspect::Algorithms if !self.suits_conventions() => {
                (self.algorithm, self.compare) = (None, Vec::new())
            }
            Aspect::Algorithms => {
                self.compare = self.algorithms().filter(|&algorithm| self.fits(algorithm)).collect();
                if self.compare.len() < 2 {
                    self.algorithm = self.compare.pop();
                }
            }
        }
    }
}

fn spelled(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
