//! Courses along a coast and into the unknown, with `navigate`. A course ends where the chart does.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Action, End, MOST_ORDERS, Plan, Planned};
use crate::advice::Search;
use crate::advice::sea::sailing::sectors_along;
use crate::config::Item;
use crate::rules::core::storms::Effect;
use crate::rules::movement::party;
use crate::view::Voyage;
use crate::world::{Direction, Place};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Course {
    /// Along the coast, with the land on the right.
    Right,
    /// Along the coast, with the land on the left.
    Left,
    Unknown,
}

/// One `sail`, from leg to leg.
#[derive(Clone, Debug)]
pub struct Cruise {
    course: Course,
    steps_left: usize,
    /// Where the land that is being followed lies from the ship. In a strait that tells one shore from the other.
    shore: Option<Direction>,
    /// The steps that have been taken along the coast, each by its start and its letter.
    taken: BTreeSet<(Place, char)>,
}

impl Cruise {
    pub fn new(course: Course, most_steps: usize) -> Cruise {
        Cruise { course, steps_left: most_steps.min(MOST_ORDERS), shore: None, taken: BTreeSet::new() }
    }

    /// The next leg.
    pub fn plan(&mut self, voyage: &mut Voyage) -> Plan {
        if let Some(end) = hindrance(voyage) {
            return Plan { orders: Vec::new(), end };
        }
        if voyage.blanks_around(voyage.ship.at) > 0 {
            return Plan { orders: vec![navigate(voyage, Vec::new(), true)], end: End::OutOfSight };
        }
        let (mut path, mut end) = match self.course {
            Course::Right => self.along_coast(voyage, -1),
            Course::Left => self.along_coast(voyage, 1),
            Course::Unknown => {
                to_unknown(voyage).map_or((Vec::new(), End::NothingUnknown), |path| (path, End::OutOfSight))
            }
        };
        let reach = reach(voyage, &path).min(self.steps_left);
        if path.len() >= reach {
            path.truncate(reach);
            end = if reach == self.steps_left { End::Done } else { End::NoMobility };
        }
        self.steps_left -= path.len();
        Plan { orders: Vec::from_iter((!path.is_empty()).then(|| navigate(voyage, path, true))), end }
    }

    /// Heads for the nearest coast, and follows it by turning away from the land no further than it must. `away` is that
    /// turn, in sixths of a circle clockwise.
    fn along_coast(&mut self, voyage: &Voyage, away: i32) -> (Vec<Direction>, End) {
        let (grid, mut at, mut path) = (voyage.grid, voyage.ship.at, Vec::new());
        let land_from = |at| Direction::ALL.into_iter().find(|&step| voyage.is_land(grid.step(at, step)));
        let mut shore = match self.shore {
            Some(shore) => shore,
            None => {
                let mut search = waters(voyage);
                let coast = search.find_map(|(at, _)| Some((at, land_from(at).filter(|_| voyage.is_sea(at))?)));
                let Some((coast, shore)) = coast else { return (path, End::NoCoast) };
                at = coast;
                path = search.path_to(coast);
                shore
            }
        };
        let end = loop {
            let mut headings = (1..6).map(|turns| shore.turned(turns * away));
            let is_open =
                |&step: &Direction| voyage.is_sea(grid.step(at, step)) || voyage.is_blank(grid.step(at, step));
            let Some(step) = headings.find(is_open) else { break End::Circled };
            if path.len() >= reach(voyage, &path).min(self.steps_left) || voyage.is_blank(grid.step(at, step)) {
                break End::OutOfSight;
            }
            if !self.taken.insert((at, step.letter())) {
                break End::Circled;
            }
            path.push(step);
            at = grid.step(at, step);
            shore = step.turned(-2 * away);
        };
        self.shore = Some(shore);
        (path, end)
    }
}

/// The way to the nearest water that touches the unknown. Of several, it takes the one that touches most, and then the
/// one that is furthest from home.
fn to_unknown(voyage: &Voyage) -> Option<Vec<Direction>> {
    let mut search = waters(voyage);
    let (first, distance) = search.find(|&(at, _)| voyage.blanks_around(at) > 0)?;
    let as_near = search.by_ref().take_while(|&(_, cost)| cost <= distance).map(|(at, _)| at).chain([first]);
    let goal =
        as_near.min_by_key(|&at| Reverse((voyage.blanks_around(at), voyage.grid.distance(at, voyage.capital))))?;
    Some(search.path_to(goal))
}

fn waters(voyage: &Voyage) -> Search<impl Fn(Place) -> Option<f64>> {
    Search::new(voyage.grid, voyage.ship.at, |at| voyage.is_navigable(at).then(|| voyage.outlook.sailing_factor(at)))
}

/// What keeps a ship from setting out, if anything does.
pub(super) fn hindrance(voyage: &Voyage) -> Option<End> {
    let ship = &voyage.ship;
    if ship.cargo[Item::Military] == 0 && ship.cargo[Item::Civilians] == 0 {
        Some(End::NoCrew)
    } else {
        (ship.mobility <= 0).then_some(End::NoMobility)
    }
}

/// The ship's mobility before the first step of a path, and after each.
fn mobilities(voyage: &Voyage, path: &[Direction]) -> impl Iterator<Item = f64> {
    let start = voyage.ship.mobility.real();
    let after = entered(voyage, path).scan(start, |left, at| {
        *left = party::after_paying(*left, voyage.step_cost * voyage.outlook.sailing_factor(at));
        Some(*left)
    });
    std::iter::once(start).chain(after)
}

fn entered(voyage: &Voyage, path: &[Direction]) -> impl Iterator<Item = Place> {
    sectors_along(voyage.grid, voyage.ship.at, path)
}

/// How many steps of a path the ship can take in one order, and one more if it could then go on. The last may take its
/// mobility below zero.
pub(super) fn reach(voyage: &Voyage, path: &[Direction]) -> usize {
    mobilities(voyage, path).take(MOST_ORDERS).take_while(|&left| left > 0.0).count()
}

/// Moves the ship along a path that is within its [`reach`].
pub(super) fn navigate(voyage: &mut Voyage, path: Vec<Direction>, looks: bool) -> Planned {
    let before = voyage.ship.mobility.real();
    let left = mobilities(voyage, &path).last().unwrap_or_default().trunc();
    let first_gale = || entered(voyage, &path).find_map(|at| voyage.outlook.setback(Effect::SlowShips, at));
    voyage.gale = voyage.gale.or_else(first_gale);
    voyage.ship.mobility.set(left as i32);
    voyage.ship.at = path.iter().fold(voyage.ship.at, |at, &step| voyage.grid.step(at, step));
    Planned { action: Action::Navigate { ship: voyage.ship.id, path, looks }, mobility: before - left }
}
