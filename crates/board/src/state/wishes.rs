//! What the user chose, kept apart from what runs.
//!
//! Not every algorithm answers every question, from one end or from both. The newest choice always runs. An older
//! one that does not go with it is put on hold, and comes back as soon as it does. The scene holds only what runs.

use mazewalk_formats::scene::{Key, Scene};
use mazewalk_grid::{Algorithm, Mode, Result};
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
}

/// The keys that constrain one another, as a scene spells them out.
#[derive(Clone, Default, PartialEq)]
struct Choices {
    mode: Option<Mode>,
    algorithm: Option<Algorithm>,
    compare: Vec<Algorithm>,
    bidirectional: Option<bool>,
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
}

impl Wishes {
    /// Sets a key as the user's choice. Whatever does not go with it gives way for now.
    pub fn choose(&mut self, scene: &mut Scene, key: Key, value: &str) -> Result<()> {
        let aspect = match key {
            Key::Mode => Aspect::Mode,
            Key::Algorithm | Key::Compare => Aspect::Algorithms,
            Key::Bidirectional => Aspect::BothEnds,
            _ => return scene.set(key, value),
        };
        if !self.are_about(scene) {
            self.wished = Choices::of(scene);
            self.newest_first = vec![Aspect::Algorithms, Aspect::Mode, Aspect::BothEnds];
        }
        scene.set(key, value)?;
        self.wished.copy(aspect, &Choices::of(scene));
        self.newest_first.sort_by_key(|&other| other != aspect);
        self.granted = Choices::default();
        for &aspect in &self.newest_first {
            self.granted.grant(aspect, &self.wished);
        }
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
        let mut holds = Vec::new();

        // Left to itself, a maze with no goals marked asks for every exit.
        let implied = scene.maze.goals.is_empty().then_some(Mode::AllExits);
        if let Some(held) = wished.mode.or(implied).filter(|&held| held != mode) {
            let by = running_unless(&|algorithm| held.accepts(algorithm)).unwrap_or(Setting::BothEnds);
            holds.push(Hold { held: Setting::Mode(held), by });
        }
        let idle: Vec<_> = wished.algorithms().filter(|&algorithm| !granted.fits(algorithm)).collect();
        if !idle.is_empty() {
            let by = if granted.is_bidirectional() { Setting::BothEnds } else { Setting::Mode(mode) };
            holds.push(Hold { held: Setting::Algorithms(idle), by });
        }
        if wished.is_bidirectional() && !granted.is_bidirectional() {
            let by = running_unless(&|algorithm| Mode::Shortest.accepts_bidirectional(algorithm));
            holds.push(Hold { held: Setting::BothEnds, by: by.unwrap_or(Setting::Mode(mode)) });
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
        }
    }

    fn write(&self, scene: &mut Scene) -> Result<()> {
        let compared: Vec<_> = self.compare.iter().map(|algorithm| algorithm.name()).collect();
        scene.set(Key::Mode, self.mode.map_or("", Mode::name))?;
        scene.set(Key::Algorithm, self.algorithm.map_or("", Algorithm::name))?;
        scene.set(Key::Compare, &compared.join(" "))?;
        scene.set(Key::Bidirectional, &self.bidirectional.map(|flag| flag.to_string()).unwrap_or_default())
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

    fn copy(&mut self, aspect: Aspect, from: &Self) {
        match aspect {
            Aspect::Mode => self.mode = from.mode,
            Aspect::Algorithms => (self.algorithm, self.compare) = (from.algorithm, from.compare.clone()),
            Aspect::BothEnds => self.bidirectional = from.bidirectional,
        }
    }

    /// Takes as much of one wish as goes with those granted before it.
    fn grant(&mut self, aspect: Aspect, wished: &Self) {
        self.copy(aspect, wished);
        if self.algorithms().chain([Algorithm::Auto]).all(|algorithm| self.fits(algorithm)) {
            return;
        }
        match aspect {
            Aspect::Mode => self.mode = Some(Mode::Shortest),
            Aspect::BothEnds => self.bidirectional = None,
            Aspect::Algorithms => {
                self.compare = self.algorithms().filter(|&algorithm| self.fits(algorithm)).collect();
                if self.compare.len() < 2 {
                    self.algorithm = self.compare.pop();
                }
            }
        }
    }
}
