//! Where planes take off and land: sectors, ships and land units.

use crate::config::{Ability, Amount, Designation, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::{sectors, supply};
use crate::world::{CountryId, Place, Plague, Relation, Stock, UnitId, World};

/// A plane can leave an airfield of this efficiency.
const RUNWAY_FOR_TAKE_OFF: i32 = 40;
/// A plane can come down on an airfield of this efficiency.
const RUNWAY_FOR_LANDING: i32 = 60;
const CARRIER_EFFICIENCY: i32 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trip {
    OneWay,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Base {
    Sector(Place),
    /// A ship or a land unit.
    Carrier(UnitId),
}

/// Why a base is of no use to a plane. A number is the efficiency that it needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unusable {
    NotAllied,
    Mountain,
    NoAirfield(i32),
    CarrierDamaged(i32),
    CarrierLoaded,
    WrongCarrier,
}

/// Whether `host` lets a country's planes use what it owns.
pub fn welcomes(world: &World, host: CountryId, country: CountryId) -> bool {
    host != CountryId::NOBODY && world.relation(host, country) == Relation::Allied
}

impl Base {
    pub fn of(world: &World, plane: UnitId) -> Base {
        let plane = &world.units[plane];
        plane.carrier.map_or(Base::Sector(plane.at), Base::Carrier)
    }

    pub fn carrier(self) -> Option<UnitId> {
        match self {
            Base::Sector(_) => None,
            Base::Carrier(id) => Some(id),
        }
    }

    pub fn place(self, world: &World) -> Place {
        match self {
            Base::Sector(at) => at,
            Base::Carrier(id) => world.units[id].at,
        }
    }

    pub fn owner(self, world: &World) -> CountryId {
        match self {
            Base::Sector(at) => world.sectors[at].owner,
            Base::Carrier(id) => world.units[id].owner,
        }
    }

    /// Whether the civilians at this base are loyal to a country, so that it may fly them out or in.
    pub(super) fn is_home_to(self, world: &World, country: CountryId) -> bool {
        self.owner(world) == country && !matches!(self, Base::Sector(at) if world.sectors[at].is_occupied())
    }

    pub(super) fn stores(self, world: &World) -> (Stock, Plague) {
        match self {
            Base::Sector(at) => (world.sectors[at].stock, world.sectors[at].plague),
            Base::Carrier(id) => (world.units[id].cargo, world.units[id].plague),
        }
    }

    /// Brings the base's stock up to `wanted` by supply, as far as the sources allow.
    pub(super) fn draw(self, game: &mut Game, item: Item, wanted: i32) {
        match self {
            Base::Sector(at) => supply::draw_for_sector(game, at, item, wanted),
            Base::Carrier(id) => _ = supply::draw(game, id, item, wanted),
        }
    }

    pub(super) fn capacity(self, world: &World, item: Item) -> i32 {
        self.carrier().map_or(Amount::MAX, |id| world.unit_type(id).capacity[item])
    }

    pub(super) fn change_stores(self, game: &mut Game, change: impl FnOnce(&mut Stock, &mut Plague)) {
        match self {
            Base::Sector(at) => sectors::change(game, at, |sector| change(&mut sector.stock, &mut sector.plague)),
            Base::Carrier(id) => game.units.edit(id, |unit| change(&mut unit.cargo, &mut unit.plague)),
        }
    }

    /// Whether a plane can start a trip from here. One that comes back needs the better runway.
    pub fn check_take_off(self, world: &World, plane: UnitId, trip: Trip) -> Result<(), Unusable> {
        self.check(world, plane, if trip == Trip::Round { RUNWAY_FOR_LANDING } else { RUNWAY_FOR_TAKE_OFF })
    }

    pub(super) fn check_landing(self, world: &World, plane: UnitId) -> Result<(), Unusable> {
        self.check(world, plane, RUNWAY_FOR_LANDING)
    }

    fn check(self, world: &World, plane: UnitId, runway: i32) -> Result<(), Unusable> {
        if !welcomes(world, self.owner(world), world.units[plane].owner) {
            return Err(Unusable::NotAllied);
        }
        let can = |ability: Ability| world.can(plane, ability);
        match self {
            Base::Sector(at) => {
                let sector = &world.sectors[at];
                let has_runway = sector.designation == Designation::AIRFIELD && sector.efficiency >= runway;
                if sector.designation == Designation::MOUNTAIN && !can(Ability::Helicopter) && !can(Ability::Missile) {
                    return Err(Unusable::Mountain);
                }
                if has_runway || can(Ability::Vtol) { Ok(()) } else { Err(Unusable::NoAirfield(runway)) }
            }
            Base::Carrier(id) => {
                if world.units[id].efficiency < CARRIER_EFFICIENCY {
                    return Err(Unusable::CarrierDamaged(CARRIER_EFFICIENCY));
                }
                if world.units[id].carrier.is_some() {
                    return Err(Unusable::CarrierLoaded);
                }
                if !operates(world, id, plane) {
                    return Err(Unusable::WrongCarrier);
                }
                Ok(())
            }
        }
    }
}

fn operates(world: &World, carrier: UnitId, plane: UnitId) -> bool {
    let stats = &world.unit_type(carrier).stats;
    let can = |ability: Ability| world.can(plane, ability);
    if carrier.kind == UnitKind::Land {
        return can(Ability::ExtraLight);
    }
    let has_tubes = can(Ability::Missile) && world.can(carrier, Ability::MissileTubes);
    (can(Ability::Light) && (world.can(carrier, Ability::FlightDeck) || has_tubes))
        || (can(Ability::Helicopter) && stats.helicopters > 0)
        || (can(Ability::ExtraLight) && stats.xlight_planes > 0)
}

/// The ships in a sector that a country's planes could land on, by number.
pub fn flight_decks(world: &World, country: CountryId, at: Place) -> Vec<UnitId> {
    let ships = world.units.at(UnitKind::Ship, at).filter(|ship| {
        let has_deck = world.can(ship.id, Ability::FlightDeck) || world.unit_type(ship.id).stats.helicopters > 0;
        has_deck && ship.efficiency >= CARRIER_EFFICIENCY && welcomes(world, ship.owner, country)
    });
    ships.map(|ship| ship.id).collect()
}
