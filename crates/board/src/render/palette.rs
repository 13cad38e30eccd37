use std::fmt;

use mazewalk_search::trace::SHADES;

/// Opaque, as 0xRRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub fn rgba(self) -> [u8; 4] {
        (self.0 << 8 | 0xff).to_be_bytes()
    }

    /// What has been gathered in this colour so far.
    pub fn among<T: Default>(self, groups: &mut Vec<(Self, T)>) -> &mut T {
        let at = groups.iter().position(|(color, _)| *color == self).unwrap_or(groups.len());
        if at == groups.len() {
            groups.push((self, T::default()));
        }
        &mut groups[at].1
    }

    /// This colour, moved `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel =
            |at: usize| (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share + 0.5) as u8;
        Self(u32::from_be_bytes([0, 1, 2, 3].map(channel)))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

/// The stylesheet's colours, in the order of `COLORS` in `www/element/canvas/colors.ts`.
#[derive(Clone)]
pub struct Palette {
    pub paper: Color,
    pub ink: Color,
    pub muted: Color,
    pub floor: Color,
    pub wall: Color,
    /// The far ends of the ramps from the start and from the goal, and of the one for costs.
    pub explored: Color,
    pub backward: Color,
    pub costly: Color,
    pub frontier: Color,
    pub accent: Color,
    pub wrong: Color,
    pub paths: [Color; 6],
    /// A figure may be printed in grey, so there patterns say what hues do.
    pub has_patterns: bool,
}

impl Palette {
    pub fn new(colors: [u32; 17]) -> Self {
        let [paper, ink, muted, floor, wall, explored, backward, costly, frontier, accent, wrong, paths @ ..] =
            colors.map(Color);
        Self {
            paper,
            ink,
            muted,
            floor,
            wall,
            explored,
            backward,
            costly,
            frontier,
            accent,
            wrong,
            paths,
            has_patterns: false,
        }
    }

    /// The colour of one of a trace's shades: unseen, waiting, or explored from either end.
    pub fn shade(&self, shade: u8) -> Color {
        let Some(grade) = shade.checked_sub(2) else {
            return self.floor.toward(self.frontier, 0.45 * f32::from(shade));
        };
        let far = if grade < SHADES { self.explored } else { self.backward };
        self.floor.toward(far, 0.25 + 0.75 * (f32::from(grade % SHADES) / f32::from(SHADES - 1)))
    }

    pub fn path(&self, number: usize) -> Color {
        self.paths[number % self.paths.len()]
    }
}
