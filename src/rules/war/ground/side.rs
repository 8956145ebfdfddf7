//! One side in a battle: who is in it, what they are worth, and on whom a casualty falls.

use std::collections::BinaryHeap;

use super::battle::BattleEvent;
use super::strength;
use crate::config::{Ability, Designation, Item};
use crate::rules::Game;
use crate::rules::core::{math, sectors, units};
use crate::rules::movement::march;
use crate::world::{CountryId, MissionKind, Place, Unit, UnitId, World};

/// A unit that breaks and has nowhere to go loses this many points of efficiency, and as many percent of a full crew.
const ROUT_LOSS: i32 = 10;

/// Military that fight outside any unit.
#[derive(Clone, Copy, Debug)]
pub struct Company {
    pub from: Place,
    pub men: i32,
    pub dead: i32,
    /// What one man is worth.
    pub weight: f64,
}

impl Company {
    pub fn new(from: Place, men: i32, weight: f64) -> Company {
        Company { from, men, dead: 0, weight }
    }

    pub fn survivors(&self) -> i32 {
        self.men - self.dead
    }
}

/// A land unit's part in a battle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The unit attacks from a neighbouring sector, at this price in mobility.
    Attacking { entry_price: f64 },
    /// The unit assaults a sector from a ship.
    Landing,
    /// The unit boards a ship, from another or from the sector that it lies in.
    Boarding { from_ship: bool },
    /// The unit defends this sector, to which a reserve has come from elsewhere.
    Defending(Place),
    /// The unit is on the carrier that is being boarded.
    Aboard,
}

/// A land unit that is in the battle. Its losses go straight to its record.
#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    pub id: UnitId,
    pub role: Role,
    /// What the unit's ground and supplies multiply its value by.
    weight: f64,
    value: f64,
}

impl Fighter {
    pub fn new(world: &World, id: UnitId, role: Role, weight: f64) -> Fighter {
        let value = match role {
            Role::Attacking { .. } => strength::attack_value(world, id),
            Role::Landing => strength::landing_value(world, id),
            Role::Boarding { .. } => strength::boarding_value(world, id),
            Role::Aboard if !world.can(id, Ability::Marine) => world.units[id].cargo[Item::Military].real(),
            Role::Aboard | Role::Defending(_) => strength::defense_value(world, id),
        };
        Fighter { id, role, weight, value }
    }

    pub fn worth(&self) -> f64 {
        self.value * self.weight
    }

    fn men(&self, world: &World) -> i32 {
        world.units[self.id].cargo[Item::Military].get()
    }

    /// Takes men and efficiency from the unit. False if that is the end of it.
    fn lose(&self, game: &mut Game, men: i32, efficiency: i32) -> bool {
        let at = game.units[self.id].at;
        units::change(game, self.id, |unit| {
            unit.cargo[Item::Military] -= men;
            unit.efficiency -= efficiency;
        });
        let lives = game.units[self.id].is_alive();
        if !lives {
            self.review_home(game, at);
        }
        lives
    }

    /// Checks whether anybody still holds the sector that the unit has left or died in. The sector that is being fought
    /// over keeps its owner until the battle is decided.
    fn review_home(&self, game: &mut Game, home: Place) {
        let is_carried = matches!(self.role, Role::Aboard | Role::Landing | Role::Boarding { from_ship: true });
        if !is_carried && self.role != Role::Defending(home) {
            sectors::review(game, home);
        }
    }

    /// Tests the unit's morale. False if it is out of the battle.
    fn stands(&self, game: &mut Game) -> bool {
        let Unit { owner, at, efficiency, retreat_percent, .. } = game.units[self.id];
        if self.role == Role::Aboard || !game.dice.chance(retreat_percent.fraction() - efficiency.fraction()) {
            return true;
        }
        let way_out = match self.role {
            Role::Attacking { entry_price } => Some((at, entry_price)),
            Role::Defending(field) => refuge(game, self.id, field),
            Role::Boarding { from_ship: false } => Some((at, 0.0)),
            Role::Aboard | Role::Landing | Role::Boarding { from_ship: true } => None,
        };
        game.tell(owner, BattleEvent::Broke { unit: units::label(game, self.id), to: way_out.map(|(to, _)| to) });
        game.units.edit(self.id, |unit| {
            unit.mission.kind = MissionKind::None;
            unit.fortification.set(0);
        });
        let Some((to, price)) = way_out else {
            return self.lose(game, full_crew(game, self.id) * ROUT_LOSS / 100, ROUT_LOSS);
        };
        game.units.edit(self.id, |unit| unit.mobility -= math::floor(price));
        units::relocate(game, self.id, to);
        self.review_home(game, at);
        false
    }
}

fn full_crew(world: &World, id: UnitId) -> i32 {
    world.unit_type(id).capacity[Item::Military].max(1)
}

/// Where a defender falls back to, and the price of that step: the most populous neighbour that will have it.
fn refuge(world: &World, id: UnitId, field: Place) -> Option<(Place, f64)> {
    let is_open = |&at: &Place| {
        world.sectors[at].owner == world.units[id].owner && world.sectors[at].designation != Designation::MOUNTAIN
    };
    let open = world.grid.neighbours(field).into_iter().filter(is_open);
    let priced = open.filter_map(|at| Some((at, march::step_cost(world, id, at).ok()?)));
    priced.min_by_key(|&(at, _)| -world.sectors[at].stock[Item::Civilians].get())
}

/// The attackers or the defenders in a battle.
#[derive(Clone, Debug)]
pub struct Side {
    pub country: CountryId,
    /// The ship that the side has set out from, if any.
    pub ship: Option<UnitId>,
    pub companies: Vec<Company>,
    /// The land units, in the order in which they joined.
    pub fighters: Vec<Fighter>,
    /// What the side's strength is multiplied by: 1, and what support and mines add.
    pub multiplier: f64,
    pub casualties: i32,
}

impl Side {
    pub fn new(country: CountryId) -> Side {
        Side { country, ship: None, companies: Vec::new(), fighters: Vec::new(), multiplier: 1.0, casualties: 0 }
    }

    pub fn strength(&self) -> i32 {
        self.strength_with(self.fighters.iter().map(Fighter::worth).sum())
    }

    /// The side's strength, given what its units are worth together.
    fn strength_with(&self, units: f64) -> i32 {
        let military: f64 = self.companies.iter().map(|company| f64::from(company.survivors()) * company.weight).sum();
        math::nearest(self.multiplier * (military + units))
    }

    /// How many of the side's military outside units are alive.
    pub fn survivors(&self) -> i32 {
        self.companies.iter().map(Company::survivors).sum()
    }

    /// How many of the side's military are alive, in units or not.
    pub fn men(&self, world: &World) -> i32 {
        self.survivors() + self.fighters.iter().map(|fighter| fighter.men(world)).sum::<i32>()
    }
}

/// A side during the rounds of a fight. It keeps track of its strength and of its largest unit, so that a round costs
/// no more among a thousand units than among ten.
pub(super) struct Ranks<'a> {
    side: &'a mut Side,
    /// Each unit that still fights: its men, and its place among the side's fighters.
    by_size: BinaryHeap<(i32, usize)>,
    /// What those units are worth together.
    worth: f64,
}

impl Ranks<'_> {
    pub fn close<'a>(world: &World, side: &'a mut Side) -> Ranks<'a> {
        let by_size = side.fighters.iter().map(|fighter| fighter.men(world)).zip(0..).collect();
        Ranks { by_size, worth: side.fighters.iter().map(Fighter::worth).sum(), side }
    }

    pub fn strength(&self) -> i32 {
        self.side.strength_with(self.worth)
    }

    /// Kills one man: in the largest company, and when none is left in the largest unit.
    pub fn take_casualty(&mut self, game: &mut Game) {
        let side = &mut *self.side;
        side.casualties += 1;
        let standing = side.companies.iter_mut().filter(|company| company.survivors() > 0);
        if let Some(company) = standing.min_by_key(|company| -company.survivors()) {
            company.dead += 1;
            return;
        }
        let Some((men, index)) = self.by_size.pop() else { return };
        let fighter = &mut side.fighters[index];
        self.worth -= fighter.worth();
        let lives = fighter.lose(game, 1, math::nearest(100.0 / f64::from(full_crew(game, fighter.id))));
        if !lives {
            side.casualties += men - 1;
        }
        if lives && fighter.stands(game) {
            *fighter = Fighter::new(game, fighter.id, fighter.role, fighter.weight);
            self.worth += fighter.worth();
            self.by_size.push((fighter.men(game), index));
        }
    }

    /// Leaves the side with the units that are still in the battle.
    pub fn disperse(self) {
        let mut left: Vec<usize> = self.by_size.into_iter().map(|(_, index)| index).collect();
        left.sort_unstable();
        self.side.fighters = left.into_iter().map(|index| self.side.fighters[index]).collect();
    }
}
