//! What each symbol means, decided from the whole alphabet of a maze.

use super::numbers::{self, Numbers};
use super::symbol::{Class, EMPTY, LARGE, MISSING};
use crate::error::{Error, error};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Role {
    Floor,
    Wall,
    Start,
    Goal,
    Cost,
}

/// How often each class occurs, and its first two places.
pub(super) struct Census {
    counts: [u32; 128],
    places: [[u32; 2]; 128],
}

impl Default for Census {
    fn default() -> Self {
        Self { counts: [0; 128], places: [[0; 2]; 128] }
    }
}

impl Census {
    #[inline]
    pub fn add(&mut self, class: Class, place: usize) {
        let class = usize::from(class & 127);
        if let Some(slot) = self.places[class].get_mut(self.counts[class] as usize) {
            *slot = place as u32;
        }
        self.counts[class] += 1;
    }

    #[inline(never)]
    fn count(&self, classes: &[Class]) -> u32 {
        classes.iter().map(|&class| self.counts[usize::from(class & 127)]).sum()
    }

    fn has(&self, classes: &[Class]) -> bool {
        self.count(classes) > 0
    }

    /// The first and second place of any of `classes`.
    fn places(&self, classes: &[Class]) -> [usize; 2] {
        let mut earliest = [usize::MAX; 2];
        for &class in classes {
            for &place in self.places[usize::from(class)].iter().take(self.count(&[class]) as usize) {
                let place = place as usize;
                earliest = [earliest[0].min(place), earliest[1].min(earliest[0].max(place))];
            }
        }
        earliest
    }
}

/// An error and the place it is about.
type Fault = (usize, Error);

const SURE_WALLS: &[Class] = b"#%+|=XWH";
const SURE_FLOORS: &[Class] = b". ";
const GOALS: &[Class] = b"GBEFD$";
const DIGITS: &[Class] = b"01234";

/// The role of every class.
pub(super) fn decide(
    census: &Census,
    numbers: Option<Numbers>,
    notes: &mut Vec<String>,
) -> Result<[Role; 128], Fault> {
    let mut roles = [Role::Floor; 128];
    let is_pacman = census.has(b"%")
        && census.count(b"P") == 1
        && census.has(b".")
        && !census.has(b"SA#")
        && (census.has(b" -O") || !census.has(GOALS) || census.count(b"G") > 1);
    if is_pacman {
        (roles[b'%' as usize], roles[b'P' as usize], roles[b'.' as usize]) =
            (Role::Wall, Role::Start, Role::Goal);
        notes.push("Read as a Pacman layout: each dot is a goal, and ghosts and capsules are floor.".into());
        check_gaps(census, false, notes)?;
        return Ok(roles);
    }
    let mut assumed = Vec::new();
    for &class in b"#%+|=XWH*@O_-SAPGBEFTD$" {
        let (role, is_usual) = symbol_role(census, class);
        roles[usize::from(class)] = role;
        if !is_usual && census.has(&[class]) {
            let meaning = ["floor", "a wall", "the start", "a goal"][role as usize];
            assumed.push(format!("{} as {meaning}", char::from(class)));
        }
    }
    if !assumed.is_empty() {
        notes.push(format!("Read {}.", assumed.join(", ")));
    }
    if census.has(b".") && census.has(b" ") {
        notes.push("Read both dots and spaces as floor.".into());
    }
    let playing = |roles: &[Role; 128], role| -> Vec<Class> {
        (0..128).filter(|&class| roles[usize::from(class)] == role && census.has(&[class])).collect()
    };
    let has_wall = !playing(&roles, Role::Wall).is_empty();
    let is_numeric = census.has(DIGITS) && !has_wall && !census.has(b". O_-");
    check_gaps(census, is_numeric, notes)?;
    if census.has(DIGITS) {
        let digits = digit_roles(census, numbers, has_wall, is_numeric, notes)?;
        roles[usize::from(b'0')..=usize::from(LARGE)].copy_from_slice(&digits);
        if is_numeric {
            roles[usize::from(EMPTY)] = digits[0];
            roles[usize::from(MISSING)] = digits[0];
        }
    }
    let starts = playing(&roles, Role::Start);
    if census.count(&starts) > 1 {
        return Err((census.places(&starts)[1], error!(InvalidGrid, "This is a second start. Keep one.")));
    }
    Ok(roles)
}

/// What a symbol means beside the others, and whether that goes without saying.
fn symbol_role(census: &Census, class: Class) -> (Role, bool) {
    let count = census.count(&[class]);
    let others = |classes: &[Class]| census.count(classes) > if classes.contains(&class) { count } else { 0 };
    let has_wall = others(SURE_WALLS) || census.has(b"1") || class != b'*' && census.count(b"*") > 1;
    let has_floor = others(b". O_-,01234");
    let is_only_goal = count == 1 && !others(GOALS) && !others(b"T");
    match class {
        b'#' | b'%' => (Role::Wall, true),
        // X marks the spot, where the walls are something else.
        b'X' | b'*' if is_only_goal && others(b"#%") => (Role::Goal, false),
        b'X' | b'+' => (Role::Wall, !others(b"#%1")),
        b'*' if has_wall => (Role::Floor, false),
        b'@' if count == 1 && !others(b"SAP") => (Role::Start, false),
        b'T' if is_only_goal || has_wall && !others(GOALS) => (Role::Goal, false),
        b'-' | b'_' if others(b"|") => (Role::Wall, false),
        b'-' if others(b"+") && others(SURE_FLOORS) => (Role::Wall, false),
        b'O' | b'-' | b'_' if !has_wall && others(SURE_FLOORS) => (Role::Wall, false),
        b'O' | b'-' | b'_' => (Role::Floor, !others(b". 0")),
        // Path, empty or frozen, in a maze drawn with letters alone.
        b'P' if count > 1 && (!has_floor || others(b"SA")) => (Role::Floor, false),
        b'E' | b'F' if count > 1 && !has_floor && (others(GOALS) || count > 2) => (Role::Floor, false),
        b'B' if count > 1 && !has_wall && others(GOALS) => (Role::Wall, false),
        b'S' | b'A' | b'P' => (Role::Start, true),
        b'G' | b'B' | b'E' | b'F' => (Role::Goal, !others(GOALS)),
        b'D' | b'$' => (Role::Goal, false),
        _ => (Role::Wall, false),
    }
}

/// A sheet may leave its floor empty, and a drawing may end its lines early. Elsewhere a gap is a lost cell.
fn check_gaps(census: &Census, is_numeric: bool, notes: &mut Vec<String>) -> Result<(), Fault> {
    let fault = |class, message| Err((census.places(&[class])[0], error!(InvalidGrid, "{message}")));
    if census.has(&[EMPTY]) {
        if census.has(b".O04") {
            return fault(EMPTY, "This cell is empty. Fill it in, or remove the extra separator.");
        }
        notes.push(if is_numeric { "Read empty cells as 0." } else { "Read empty cells as floor." }.into());
    } else if census.has(&[MISSING]) {
        if is_numeric {
            return fault(MISSING, "This row has fewer cells than another. Make all rows the same length.");
        }
        if !census.has(b" ") {
            notes.push("Padded the short rows with floor.".into());
        }
    }
    Ok(())
}

/// The roles of 0, 1, 2, 3 and any larger number.
fn digit_roles(
    census: &Census,
    given: Option<Numbers>,
    has_wall: bool,
    is_numeric: bool,
    notes: &mut Vec<String>,
) -> Result<[Role; 5], Fault> {
    let has_zero = census.has(b"0") || is_numeric && census.has(&[EMPTY]);
    let numbers = match given {
        Some(numbers) => numbers,
        None if census.has(b"234") && has_zero => {
            return Err((census.places(b"234")[0], numbers::ambiguous()));
        }
        None if census.has(b"234") || has_wall && !has_zero => Numbers::Costs,
        // Beside dots, and with no other wall, 0 may well be the wall.
        None if !has_wall && !is_numeric && !census.has(b"1") => {
            return Err((census.places(b"0")[0], numbers::ambiguous()));
        }
        None => Numbers::OneIsWall,
    };
    match (given, numbers) {
        (None, Numbers::OneIsWall) => notes.push("Read 1 as a wall and 0 as floor.".into()),
        (None, _) if is_numeric => notes.push("Read each number as the cost of entering its cell.".into()),
        _ => {}
    }
    Ok(match numbers {
        Numbers::Costs => [Role::Wall, Role::Floor, Role::Cost, Role::Cost, Role::Cost],
        _ if census.has(&[LARGE]) => {
            return Err((census.places(&[LARGE])[0], numbers.meaningless("This number")));
        }
        Numbers::OneIsWall => [Role::Floor, Role::Wall, Role::Start, Role::Goal, Role::Floor],
        Numbers::ZeroIsWall => [Role::Wall, Role::Floor, Role::Start, Role::Goal, Role::Floor],
    })
}
