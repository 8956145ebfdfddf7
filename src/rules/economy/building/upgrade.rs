//! Raising a ship, plane or land unit to its country's present tech.

use super::price::{Lack, Price};
use super::{usable_tech, yard};
use crate::config::ItemCounts;
use crate::rules::Game;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::core::{math, units};
use crate::rules::economy::logistics::LogisticsEvent;
use crate::world::{CountryId, MissionKind, Relation, UnitId, World};

/// An upgrade takes this share of the type's work and cost.
const SHARE: f64 = 0.15;
const EFFICIENCY_LOST: i32 = 35;
pub const LEAST_EFFICIENCY: i32 = 60;
/// A country upgrades the units of those who are at least this well disposed towards it.
pub const LEAST_RELATION: Relation = Relation::Friendly;

#[derive(Clone, Debug, PartialEq)]
pub enum CannotUpgrade {
    /// The unit is not in a working yard of the upgrader's.
    NoYard,
    Worn,
    UpToDate,
    Lacks(Lack),
}

fn is_in_yard(world: &World, by: CountryId, id: UnitId) -> bool {
    let unit = &world.units[id];
    let sector = &world.sectors[unit.at];
    world.viewer(by).controls(sector.owner)
        && sector.designation == yard(id.kind)
        && sector.efficiency >= WORKING_EFFICIENCY
        && !unit.is_in_orbit(world.config)
}

/// Upgrades a unit. The sector and the country `by` pay, whoever owns the unit.
pub fn upgrade(game: &mut Game, by: CountryId, id: UnitId) -> Result<(), CannotUpgrade> {
    let unit = &game.units[id];
    let unit_type = game.unit_type(id);
    let tech = usable_tech(game, by, id.kind);
    let (owner, at) = (unit.owner, unit.at);
    let price = Price {
        work: f64::from(unit_type.work) * SHARE,
        materials: ItemCounts::default(),
        dollars: math::floor(f64::from(unit_type.cost) * SHARE).into(),
        share: 1.0,
    };
    if !is_in_yard(game, by, id) {
        return Err(CannotUpgrade::NoYard);
    }
    if unit.tech >= tech {
        return Err(CannotUpgrade::UpToDate);
    }
    if unit.efficiency < LEAST_EFFICIENCY {
        return Err(CannotUpgrade::Worn);
    }
    price.check(game, by, at).map_err(CannotUpgrade::Lacks)?;
    price.pay(game, by, at);
    units::refit(game, id, unit_type, tech);
    units::change(game, id, |unit| {
        unit.efficiency -= EFFICIENCY_LOST;
        unit.mission.kind = MissionKind::None;
        unit.fortification.set(0);
    });
    if owner != by {
        game.tell(owner, LogisticsEvent::Upgraded { by, unit: units::label(game, id), tech });
    }
    Ok(())
}
