//! What an assault and the boarding of a ship share: one base, from which military and assault troops set out.
//!
//! As in an attack, the [`Troops`] that a player picks are only a plan, which the step that fights checks again.

use crate::config::{Ability, Flags, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::storms::Setback;
use crate::rules::core::supply;
use crate::rules::core::units::{self, Label};
use crate::rules::war::ground::attack::Unfit;
use crate::rules::war::ground::side::{Company, Fighter, Role, Side};
use crate::rules::war::ground::strength;
use crate::world::{CountryId, MissionKind, Place, Unit, UnitId, UnitRef, World};

/// What happens in an assault or a boarding, besides the battle. Unless it says otherwise, an event is for the raiders.
#[derive(Clone, Debug, PartialEq)]
pub enum RaidEvent {
    ManTookPossession {
        ship: Label,
        at: Place,
    },
    SpyLanded {
        spy: Label,
        at: Place,
    },
    /// Boarders close in on a ship, or fail to catch it. For the ship's owner.
    Approached {
        by: CountryId,
        ship: Label,
        at: Place,
        is_outrun: bool,
    },
    /// The boarders are shelled on their way. For both sides.
    ApproachShelled {
        hit: i32,
    },
    MilitaryWentAboard {
        men: i32,
        prize: Label,
    },
    UnitWentAboard {
        unit: Label,
        prize: Label,
    },
}

/// Why an assault or a boarding cannot be made, or cannot go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotRaid {
    NoSuchShip,
    ForeignSector,
    /// The ship or sector that the raiders were to set out from is lost, or has moved.
    BaseGone,
    NotOffshore,
    Weather(Setback),
    Mountain,
    Impassable,
    ChangedHands,
    NoMobility,
    OwnShip,
    /// The ship is elsewhere, submerged or does not exist: which of these is a secret.
    NotThere,
    TooSlow,
    NoForces,
}

/// The ship, or else the sector, that raiders set out from. It outlasts a question.
#[derive(Clone, Copy, Debug)]
pub struct Base {
    pub(super) country: CountryId,
    pub at: Place,
    ship: Option<UnitRef>,
}

impl Base {
    pub fn on_ship(world: &World, country: CountryId, id: UnitId) -> Result<Base, CannotRaid> {
        let ship = world.units.get(id).filter(|ship| ship.is_alive() && ship.owner == country);
        ship.map(|ship| Base { country, at: ship.at, ship: Some(ship.reference()) }).ok_or(CannotRaid::NoSuchShip)
    }

    pub fn in_sector(world: &World, country: CountryId, at: Place) -> Result<Base, CannotRaid> {
        (world.sectors[at].owner == country)
            .then_some(Base { country, at, ship: None })
            .ok_or(CannotRaid::ForeignSector)
    }

    pub fn ship(self) -> Option<UnitId> {
        self.ship.map(UnitRef::id)
    }

    pub(super) fn check(self, world: &World) -> Result<(), CannotRaid> {
        let is_held = match self.ship {
            Some(ship) => world.units.find(ship).is_some_and(|ship| ship.owner == self.country && ship.at == self.at),
            None => world.sectors[self.at].owner == self.country,
        };
        is_held.then_some(()).ok_or(CannotRaid::BaseGone)
    }

    /// The military that the base can send. One man always stays behind.
    pub(super) fn spare_military(self, world: &World) -> i32 {
        let stock = self.ship().map_or(world.sectors[self.at].stock, |id| world.units[id].cargo);
        (stock[Item::Military].get() - 1).max(0)
    }

    /// Whether a land unit is at the base and could fight. Supply units never do.
    fn has(self, world: &World, unit: &Unit) -> bool {
        (unit.owner, unit.at, unit.carrier) == (self.country, self.at, self.ship())
            && !world.can(unit.id, Ability::Supply)
    }

    /// The base's land units that could fight, by number.
    pub fn candidates(self, world: &World) -> Vec<UnitRef> {
        world.units.at(UnitKind::Land, self.at).filter(|unit| self.has(world, unit)).map(Unit::reference).collect()
    }

    /// One of the [candidates](Base::candidates), if it is still there to be had.
    pub fn find(self, world: &World, unit: UnitRef) -> Option<UnitId> {
        world.units.find(unit).filter(|unit| self.has(world, unit)).map(|unit| unit.id)
    }

    /// Takes military from the base: the dead, or those who move out.
    pub(super) fn remove_military(self, game: &mut Game, men: i32) {
        match self.ship() {
            Some(id) => game.units.edit(id, |ship| ship.cargo[Item::Military] -= men),
            None => game.sectors.edit(self.at, |sector| sector.stock[Item::Military] -= men),
        }
    }

    /// Cancels the mission and retreat orders of a ship that raiders set out from.
    pub(super) fn commit(self, game: &mut Game) {
        if let Some(id) = self.ship() {
            game.units.edit(id, |ship| {
                ship.mission.kind = MissionKind::None;
                ship.retreat_flags = Flags::default();
                ship.retreat_path.clear();
            });
        }
    }

    /// Takes from a ship what the battle of its `raiders` cost: its dead, its orders and, after a defeat, their land
    /// units.
    pub(super) fn charge_ship(self, game: &mut Game, raiders: &Side, is_won: bool) {
        self.commit(game);
        self.remove_military(game, raiders.companies.iter().map(|company| company.dead).sum());
        if !is_won {
            for fighter in &raiders.fighters {
                units::destroy(game, fighter.id);
            }
        }
    }
}

/// The forces picked for a raid.
#[derive(Clone, Debug, Default)]
pub struct Troops {
    pub military: i32,
    pub units: Vec<UnitRef>,
}

/// An assault or a boarding, while its troops are picked. The other methods hold in a step where `check` does.
pub trait Raid: Copy + Send + Sync + 'static {
    fn base(self) -> Base;

    fn check(self, world: &World) -> Result<(), CannotRaid>;

    fn military_limit(self, world: &World) -> i32;

    fn unit_limit(self, world: &World) -> usize;

    /// What a land unit is worth to the raid, if the raid has a use for it.
    fn value(self, world: &World, id: UnitId) -> Result<f64, Unfit>;

    /// A land unit's [value](Raid::value), if the unit can also go. It draws its supplies if nothing else is in the
    /// way.
    fn ready(self, game: &mut Game, id: UnitId) -> Result<f64, Unfit> {
        if !game.can(id, Ability::Assault) {
            return Err(Unfit::Untrained);
        }
        if game.units[id].mobility <= 0 {
            return Err(Unfit::NoMobility);
        }
        if game.is_for_sale(id) {
            return Err(Unfit::ForSale);
        }
        let value = self.value(game, id)?;
        supply::resupply(game, id).then_some(value).ok_or(Unfit::OutOfSupply)
    }
}

/// Forms a side from as many of the troops as can still go, of whom there must be some.
pub(super) fn muster(raid: impl Raid, game: &mut Game, troops: &Troops, role: Role) -> Result<Side, CannotRaid> {
    raid.check(game)?;
    let base = raid.base();
    let weight = if base.ship.is_some() { 1.0 } else { strength::attack_bonus(game.config, &game.sectors[base.at]) };
    let mut side = Side { ship: base.ship(), ..Side::new(base.country) };
    for &unit in troops.units.iter().take(raid.unit_limit(game)) {
        if let Some(id) = base.find(game, unit).filter(|&id| raid.ready(game, id).is_ok()) {
            side.fighters.push(Fighter::new(game, id, role, weight));
        }
    }
    let men = troops.military.min(raid.military_limit(game));
    side.companies.extend((men > 0).then(|| Company::new(base.at, men, weight)));
    if side.companies.is_empty() && side.fighters.is_empty() { Err(CannotRaid::NoForces) } else { Ok(side) }
}
