//! Growing land masses a sector at a time, all at the same pace and with sea between them.

use super::overlay::{Claim, Overlay};
use super::{LandMass, pick};
use crate::world::{Dice, Direction, Grid, Place};

/// What each land neighbour multiplies a sector's chance of becoming land by at spike 0, so that bays fill in.
const ROUND_PULL: f64 = 6.0;
/// What each land neighbour multiplies a sector's chance of becoming land by at spike 100, so that arms stay thin.
const SPIKY_PULL: f64 = 0.1;
/// At spike 100, the chance that growth goes on from the newest coast, which makes arms long.
const PERSISTENCE: f64 = 0.8;
/// How many sectors count as the newest coast: those ahead of the tip of an arm.
const NEWEST: usize = 3;

/// A map of land masses of one kind. They are numbered in the order of their founding.
pub struct Sketch {
    grid: Grid,
    /// Sectors of sea, at least, between two land masses.
    gap: i32,
    spike: f64,
    /// The weight of a sector with one land neighbour, with two, and so on.
    pulls: [f64; 6],
    masses: Vec<LandMass>,
    /// Whose land each sector is.
    land: Overlay<Claim>,
    /// Whose land is within `gap` of each sector.
    waters: Overlay<Claim>,
    /// The shores of the land masses that are still growing, which are the last of `masses`.
    shores: Vec<Shore>,
}

/// Where a land mass may grow: the sectors with one neighbour in it, those with two, and so on.
/// A sector is listed again with each new neighbour, and an entry that is out of date is dropped when drawn.
#[derive(Default)]
struct Shore([Vec<Place>; 6]);

impl Sketch {
    pub fn new(grid: Grid, gap: i32, spike: f64) -> Sketch {
        let pull = ROUND_PULL * libm::pow(SPIKY_PULL / ROUND_PULL, spike);
        Sketch {
            grid,
            gap,
            spike,
            pulls: std::array::from_fn(|more| libm::pow(pull, more as f64)),
            masses: Vec::new(),
            land: Overlay::filled(grid, Claim::Nobody),
            waters: Overlay::filled(grid, Claim::Nobody),
            shores: Vec::new(),
        }
    }

    pub fn into_masses(self) -> Vec<LandMass> {
        self.masses
    }

    /// Whether a new land mass could have this sector.
    pub fn is_open(&self, at: Place) -> bool {
        self.waters[at] == Claim::Nobody
    }

    /// Starts a land mass with these adjoining sectors, unless they are too close to another.
    pub fn found(&mut self, sectors: &[Place]) -> Option<()> {
        if !sectors.iter().all(|&at| self.is_open(at)) {
            return None;
        }
        self.masses.push(LandMass::new());
        self.shores.push(Shore::default());
        for &at in sectors {
            self.raise(self.shores.len() - 1, at);
        }
        Some(())
    }

    /// Grows the newly founded land masses to `size`, or as far as all of them can, and returns the size reached.
    /// `allows` is asked about a sector for the first of them as 0, the second as 1, and so on.
    pub fn grow(&mut self, size: usize, allows: impl Fn(usize, Place) -> bool, dice: &mut Dice) -> usize {
        let mut reached = self.masses.last().map_or(0, Vec::len);
        while reached < size && (0..self.shores.len()).all(|turn| self.extend(turn, |at| allows(turn, at), dice)) {
            reached += 1;
        }
        // Those that had their turn in an unfinished round give that sector up.
        let first = self.mass_number(0);
        for mass in &mut self.masses[first..] {
            mass.truncate(reached);
        }
        self.shores.clear();
        reached
    }

    fn mass_number(&self, turn: usize) -> usize {
        self.masses.len() - self.shores.len() + turn
    }

    /// Adds one sector to a growing land mass, if there is room for one.
    fn extend(&mut self, turn: usize, allows: impl Fn(Place) -> bool, dice: &mut Dice) -> bool {
        let own = Claim::by(self.mass_number(turn));
        while let Some((at, neighbours)) = self.shores[turn].draw(&self.pulls, self.spike * PERSISTENCE, dice) {
            let is_free = self.land[at] == Claim::Nobody && self.waters[at].yields_to(own);
            if is_free && allows(at) && self.neighbours_in(own, at) == neighbours {
                self.raise(turn, at);
                return true;
            }
        }
        false
    }

    fn raise(&mut self, turn: usize, at: Place) {
        let number = self.mass_number(turn);
        let own = Claim::by(number);
        self.claim_waters(own, at);
        self.land[at] = own;
        self.masses[number].push(at);
        for next in self.grid.neighbours(at) {
            if self.land[next] == Claim::Nobody {
                let neighbours = self.neighbours_in(own, next);
                self.shores[turn].0[neighbours - 1].push(next);
            }
        }
    }

    fn neighbours_in(&self, mass: Claim, at: Place) -> usize {
        self.grid.neighbours(at).into_iter().filter(|&next| self.land[next] == mass).count()
    }

    /// Claims the hexagon around a new sector. Its neighbours have claimed all but the part of the rim that faces
    /// away from every one of them, and leaving the rest alone is what keeps a wide gap affordable.
    fn claim_waters(&mut self, own: Claim, at: Place) {
        let (grid, gap) = (self.grid, self.gap);
        let is_own = grid.neighbours(at).map(|next| self.land[next] == own);
        if !is_own.contains(&true) {
            for near in grid.within(at, gap) {
                self.waters[near].add(own);
            }
            return;
        }
        for (heading, direction) in Direction::ALL.into_iter().enumerate() {
            // Directions are counted clockwise from this corner's, and so is the side that starts there.
            let turned = |turns: usize| (heading + turns) % 6;
            if [5, 0, 1].into_iter().any(|turns| is_own[turned(turns)]) {
                continue;
            }
            let (out_x, out_y) = direction.offset();
            let (along_x, along_y) = Direction::ALL[turned(2)].offset();
            let side = if is_own[turned(2)] { 0 } else { gap };
            for steps in 0..=side {
                self.waters[grid.offset(at, out_x * gap + along_x * steps, out_y * gap + along_y * steps)].add(own);
            }
        }
    }
}

impl Shore {
    /// Takes out a sector at random, with the number of land neighbours that it was listed for.
    fn draw(&mut self, pulls: &[f64; 6], persistence: f64, dice: &mut Dice) -> Option<(Place, usize)> {
        let weights: [f64; 6] = std::array::from_fn(|list| self.0[list].len() as f64 * pulls[list]);
        let mut left = dice.fraction() * weights.iter().sum::<f64>();
        let drawn = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        // Rounding can leave a crumb over.
        let list = drawn.or_else(|| weights.iter().position(|&weight| weight > 0.0))?;
        let places = &mut self.0[list];
        let choice = if dice.chance(persistence) { places.len().min(NEWEST) } else { places.len() };
        Some((places.swap_remove(places.len() - 1 - pick(dice, choice)), list + 1))
    }
}
