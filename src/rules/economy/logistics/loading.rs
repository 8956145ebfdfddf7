//! Where a carrier can be loaded and unloaded, and moving goods between it and its sector.

use super::LogisticsEvent;
use crate::config::{Item, Navigation, UnitKind};
use crate::rules::Game;
use crate::rules::core::{sectors, units};
use crate::world::{CountryId, Relation, UnitId, World};

/// How well disposed a country must be for another to load its carriers of this kind, or unload them in its sectors.
pub fn least_relation(carrier: UnitKind) -> Relation {
    if carrier == UnitKind::Ship { Relation::Friendly } else { Relation::Allied }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    On,
    Off,
}

/// Why nothing can be loaded or unloaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotMove {
    /// Nothing is taken out of another country's sector.
    ForeignSector,
    /// The carrier is another country's: nothing is taken off it, and nothing put on unless its owner is well disposed.
    ForeignCarrier,
    /// The sector's owner is not at least this well disposed.
    Unwelcome(Relation),
    NoHarbor,
    /// The sector's civilians are loyal to another country than the carrier's.
    ForeignCivilians,
    ForSale,
    NoCapacity,
    NoneThere,
    NoRoom,
}

/// Whether a country may use a carrier, where it stands, for loading or for unloading.
pub fn check_carrier(world: &World, by: CountryId, carrier: UnitId, way: Way) -> Result<(), CannotMove> {
    let (viewer, owner) = (world.viewer(by), world.units[carrier].owner);
    let (at, least) = (world.units[carrier].at, least_relation(carrier.kind));
    let host = world.sectors[at].owner;
    let is_quay = matches!(world.sector_type(at).navigation, Navigation::Harbor | Navigation::Canal)
        && sectors::is_open_to_ships(&world.sectors[at]);
    let accepts = |receiver: CountryId| viewer.is_deity || world.relation(receiver, by) >= least;
    Err(match way {
        // A ship at sea is told that it needs a harbor, and not that the sea is somebody else's.
        _ if carrier.kind == UnitKind::Ship && !is_quay => CannotMove::NoHarbor,
        Way::On if !viewer.controls(host) => CannotMove::ForeignSector,
        Way::On if !accepts(owner) => CannotMove::ForeignCarrier,
        Way::Off if !viewer.controls(owner) => CannotMove::ForeignCarrier,
        Way::Off if !accepts(host) => CannotMove::Unwelcome(least),
        Way::On | Way::Off if world.is_for_sale(carrier) => CannotMove::ForSale,
        Way::On | Way::Off => return Ok(()),
    })
}

/// Has a carrier and the sector that it is being loaded in infect each other.
pub fn share_plague(game: &mut Game, carrier: UnitId) {
    let at = game.units[carrier].at;
    let (ashore, aboard) = (game.sectors[at].plague.stage, game.units[carrier].plague.stage);
    game.units.edit(carrier, |unit| unit.plague.catch_from(ashore));
    game.sectors.edit(at, |sector| sector.plague.catch_from(aboard));
}

/// A move of goods between a carrier and its sector that has been checked. It holds only within the step that made it.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    carrier: UnitId,
    item: Item,
    pub way: Way,
    pub amount: i32,
}

impl Transfer {
    /// Checks a move of goods. A positive `wanted` moves that many the given way, and a negative one whatever leaves
    /// that many aboard. Either is cut to what there is and what fits.
    pub fn plan(
        world: &World,
        by: CountryId,
        carrier: UnitId,
        way: Way,
        item: Item,
        wanted: i32,
    ) -> Result<Transfer, CannotMove> {
        let unit = &world.units[carrier];
        let sector = &world.sectors[unit.at];
        let capacity = world.unit_type(carrier).capacity[item];
        let (ashore, aboard) = (sector.stock[item], unit.cargo[item].get());
        let (way, wanted) = match wanted.saturating_add(aboard) {
            _ if wanted >= 0 => (way, wanted),
            0 => (way, 0),
            surplus @ 1.. => (Way::Off, surplus),
            shortfall => (Way::On, shortfall.saturating_neg()),
        };
        check_carrier(world, by, carrier, way)?;
        let (there, room) = match way {
            Way::On => (ashore.get(), capacity - aboard),
            Way::Off => (aboard, ashore.room()),
        };
        if capacity == 0 {
            return Err(CannotMove::NoCapacity);
        }
        if item == Item::Civilians && sector.old_owner != unit.owner {
            return Err(CannotMove::ForeignCivilians);
        }
        if wanted > 0 && there == 0 {
            return Err(CannotMove::NoneThere);
        }
        if wanted > 0 && room <= 0 {
            return Err(CannotMove::NoRoom);
        }
        Ok(Transfer { carrier, item, way, amount: wanted.min(there).min(room).max(0) })
    }

    /// Whether the transfer takes the last people out of a sector that no land unit holds.
    pub fn would_abandon(&self, world: &World) -> bool {
        self.way == Way::On && sectors::would_be_abandoned(world, world.units[self.carrier].at, self.item, self.amount)
    }

    pub fn carry_out(&self, game: &mut Game, by: CountryId) {
        let Transfer { carrier, item, way, amount } = *self;
        let at = game.units[carrier].at;
        let gain = if way == Way::On { amount } else { -amount };
        if amount == 0 {
            return;
        }
        let (receiver, gift) = match way {
            Way::On => {
                let event = LogisticsEvent::GoodsLoaded { by, item, amount, carrier: units::label(game, carrier), at };
                (game.units[carrier].owner, event)
            }
            Way::Off => (game.sectors[at].owner, LogisticsEvent::GoodsUnloaded { by, item, amount, at }),
        };
        if receiver != by {
            game.tell(receiver, gift);
        }
        game.units.edit(carrier, |unit| {
            unit.cargo[item] += gain;
            // Fresh troops have yet to dig in.
            if item == Item::Military && way == Way::On {
                unit.fortification.set(0);
            }
        });
        sectors::change(game, at, |sector| sector.stock[item] -= gain);
    }
}
