//! Which step is shown, and how that changes with time: the search spreads, then its paths are drawn.

pub const END: u32 = u32::MAX;

const AUTO_SECONDS: f64 = 4.0;
const SLOWEST_AUTO_SPEED: f64 = 6.0;
const SECONDS_PER_PATH: f64 = 0.6;
const SECONDS_BEFORE_LOOPING: f64 = 1.5;

/// What a run is played by.
pub struct Pace {
    pub step_count: u32,
    /// Steps a second. `None` plays the whole run in a few seconds.
    pub speed: Option<f64>,
    /// How many paths to draw one after another at the end.
    pub paths: usize,
    pub loops: bool,
}

#[derive(Default)]
pub struct Playback {
    /// May be past the end, which is not known until the search is over.
    step: u32,
    is_playing: bool,
    /// The part of a step that time has already paid for.
    carry: f64,
    seconds_at_end: f64,
    /// While the paths are being drawn, the share that is done.
    drawn: Option<f64>,
}

impl Playback {
    pub fn at(step: u32) -> Self {
        Self { step, ..Self::default() }
    }

    pub fn step(&self, step_count: u32) -> u32 {
        self.step.min(step_count)
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn drawn(&self) -> f64 {
        self.drawn.unwrap_or(1.0)
    }

    pub fn seek(&mut self, step: u32) {
        *self = Self { is_playing: self.is_playing, ..Self::at(step) };
    }

    /// From the end, it begins again.
    pub fn play(&mut self, step_count: u32) {
        if !self.is_playing {
            *self =
                Self { is_playing: true, ..Self::at(if self.step >= step_count { 0 } else { self.step }) };
        }
    }

    pub fn pause(&mut self) {
        *self = Self::at(self.step);
    }

    /// Lets time pass, and returns whether that ended the run.
    pub fn tick(&mut self, seconds: f64, pace: &Pace) -> bool {
        if !self.is_playing {
            return false;
        }
        if self.step < pace.step_count {
            let auto = (f64::from(pace.step_count) / AUTO_SECONDS).max(SLOWEST_AUTO_SPEED);
            let steps = self.carry + seconds * pace.speed.unwrap_or(auto);
            (self.step, self.carry) = (self.step.saturating_add(steps as u32), steps.fract());
        } else {
            self.seconds_at_end += seconds;
        }
        if self.step < pace.step_count {
            return false;
        }
        let drawing = SECONDS_PER_PATH * pace.paths.min(4) as f64;
        self.drawn = (self.seconds_at_end < drawing).then(|| self.seconds_at_end / drawing);
        if pace.loops && self.seconds_at_end >= drawing + SECONDS_BEFORE_LOOPING {
            self.seek(0);
        }
        self.is_playing = pace.loops || self.drawn.is_some();
        !self.is_playing
    }
}
