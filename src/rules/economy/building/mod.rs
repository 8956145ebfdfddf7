//! Building ships, planes, land units, nukes and bridges, and upgrading, scrapping and scuttling units.

pub mod bridges;
pub mod disposal;
pub mod price;
pub mod trade_ships;
pub mod upgrade;

use std::ops::RangeInclusive;

use crate::config::{Designation, Level, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::mobility;
use crate::rules::core::{levels, math, units};
use crate::world::{CountryId, Place, Unit, UnitId, World};
use price::{Lack, Price};

/// Why a sector cannot build a unit.
#[derive(Clone, Debug, PartialEq)]
pub enum CannotBuild {
    NoYard,
    Lacks(Lack),
    /// The country has its allowance of that kind of unit.
    TooMany,
    NoNumberLeft,
}

/// Where a kind of unit is built and upgraded.
pub fn yard(kind: UnitKind) -> Designation {
    match kind {
        UnitKind::Ship => Designation::HARBOR,
        UnitKind::Plane => Designation::AIRFIELD,
        UnitKind::Land => Designation::HEADQUARTERS,
        UnitKind::Nuke => Designation::NUCLEAR_PLANT,
    }
}

/// The highest tech that a country can put into a kind of unit. Nukes may be held back by research.
pub fn usable_tech(world: &World, country: CountryId, kind: UnitKind) -> i32 {
    let own = &world.countries[country].levels;
    let mut tech = own[Level::Technology];
    if let Some(rate) = levels::research_per_tech(world.config, kind) {
        tech = tech.min(own[Level::Research] / rate);
    }
    math::floor(tech).min(Unit::MAX_TECH)
}

/// The techs at which a country may build a type. There are none if the type is beyond it.
pub fn tech_choices(world: &World, country: CountryId, unit_type: &UnitType) -> RangeInclusive<i32> {
    let is_deity = world.viewer(country).is_deity;
    unit_type.tech.into()..=if is_deity { Unit::MAX_TECH } else { usable_tech(world, country, unit_type.kind) }
}

/// The tech of a unit for which none is named.
pub fn default_tech(world: &World, country: CountryId, unit_type: &UnitType) -> i32 {
    usable_tech(world, country, unit_type.kind).max(unit_type.tech.into())
}

/// What it takes to lay a unit down, at the least efficiency of its kind.
pub fn price(unit_type: &UnitType) -> Price {
    Price {
        work: unit_type.work.into(),
        materials: unit_type.materials,
        dollars: unit_type.cost.into(),
        share: f64::from(unit_type.kind.minimum_efficiency()) / 100.0,
    }
}

/// Whether a sector can build a type that its country has the tech for.
pub fn check(world: &World, by: CountryId, at: Place, unit_type: &UnitType) -> Result<(), CannotBuild> {
    let (sector, kind, is_deity) = (&world.sectors[at], unit_type.kind, world.viewer(by).is_deity);
    if sector.designation != yard(kind) && !is_deity {
        return Err(CannotBuild::NoYard);
    }
    if world.units.count_owned(kind, sector.owner) >= world.config.allowances.units as usize && !is_deity {
        return Err(CannotBuild::TooMany);
    }
    price(unit_type).check(world, by, at).map_err(CannotBuild::Lacks)
}

/// Builds a unit for the sector's owner, at a tech from [`tech_choices`]. Updates then bring it up to strength.
/// One that a deity builds in an unowned sector is dead until it is given an owner.
pub fn build(
    game: &mut Game,
    by: CountryId,
    at: Place,
    unit_type: &UnitType,
    tech: i32,
) -> Result<UnitId, CannotBuild> {
    let (sector, kind) = (game.sectors[at], unit_type.kind);
    check(game, by, at, unit_type)?;
    let id = units::create(game, unit_type, sector.owner, at, tech).ok_or(CannotBuild::NoNumberLeft)?;
    if matches!(kind, UnitKind::Ship | UnitKind::Land) {
        game.units.edit(id, |unit| unit.plague.catch_from(sector.plague.stage));
    }
    if kind != UnitKind::Nuke {
        let at_first = mobility::at_first(game.config);
        game.units.edit(id, |unit| unit.mobility.set(at_first));
    }
    price(unit_type).pay(game, by, at);
    Ok(id)
}
