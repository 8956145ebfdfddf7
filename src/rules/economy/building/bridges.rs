//! Building bridge spans and towers.

use super::price::{Lack, Price};
use crate::config::{Config, Designation, Item, ItemCounts};
use crate::rules::Game;
use crate::rules::core::bridges::{LEAST_EFFICIENCY, has_support, is_head_or_tower};
use crate::rules::core::mobility;
use crate::rules::core::sectors;
use crate::rules::sensing::sight::{self, Glimpse};
use crate::world::{CountryId, Direction, Place, World};

/// The work that each hcm in a bridge takes.
pub const WORK_PER_HCM: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bridge {
    Span,
    Tower,
}

/// Why a country cannot build a kind of bridge anywhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutOfReach {
    TowersOff,
    /// The bridge takes this much tech.
    Tech(f64),
}

/// Why one sector cannot build a bridge.
#[derive(Clone, Debug, PartialEq)]
pub enum CannotBridge {
    /// The sector is not of a type that builds this kind of bridge.
    NoFooting,
    Lacks(Lack),
    SiteNotSea,
    NoSupport,
    NearLand,
}

impl Bridge {
    pub fn designation(self) -> Designation {
        match self {
            Bridge::Span => Designation::BRIDGE_SPAN,
            Bridge::Tower => Designation::BRIDGE_TOWER,
        }
    }

    pub fn price(self, config: &Config) -> Price {
        let (hcm, dollars) = match self {
            Bridge::Span => (config.building.buil_bh, config.building.buil_bc),
            Bridge::Tower => (config.building.buil_tower_bh, config.building.buil_tower_bc),
        };
        let mut materials = ItemCounts::default();
        materials[Item::Hcm] = hcm;
        Price { work: WORK_PER_HCM * f64::from(hcm), materials, dollars, share: 1.0 }
    }

    /// Whether a country can build this kind of bridge at all.
    pub fn check_country(self, world: &World, by: CountryId) -> Result<(), OutOfReach> {
        let tech = match self {
            Bridge::Span => world.config.building.buil_bt,
            Bridge::Tower if world.config.options.bridgetowers => world.config.building.buil_tower_bt,
            Bridge::Tower => return Err(OutOfReach::TowersOff),
        };
        if world.countries[by].tech() >= tech || world.viewer(by).is_deity {
            Ok(())
        } else {
            Err(OutOfReach::Tech(tech))
        }
    }

    /// Whether a sector can build this kind of bridge, given a site and a country that has the tech.
    pub fn check_builder(self, world: &World, by: CountryId, from: Place) -> Result<(), CannotBridge> {
        let has_footing = match self {
            Bridge::Span => world.config.options.easy_bridges || is_head_or_tower(&world.sectors[from]),
            Bridge::Tower => world.sectors[from].designation == Designation::BRIDGE_SPAN,
        };
        if !has_footing && !world.viewer(by).is_deity {
            return Err(CannotBridge::NoFooting);
        }
        self.price(world.config).check(world, by, from).map_err(CannotBridge::Lacks)
    }

    pub fn check_site(self, world: &World, site: Place) -> Result<(), CannotBridge> {
        let is_offshore = || world.grid.neighbours(site).into_iter().all(|at| world.sectors[at].designation.is_water());
        match self {
            _ if world.sectors[site].designation != Designation::SEA => Err(CannotBridge::SiteNotSea),
            Bridge::Span if !has_support(world, site) => Err(CannotBridge::NoSupport),
            Bridge::Tower if !is_offshore() => Err(CannotBridge::NearLand),
            Bridge::Span | Bridge::Tower => Ok(()),
        }
    }

    /// Builds a bridge next to `from`, which pays for it, and returns the site. The bridge is nobody's until it is
    /// explored.
    pub fn build(self, game: &mut Game, by: CountryId, from: Place, towards: Direction) -> Result<Place, CannotBridge> {
        let site = game.grid.step(from, towards);
        self.check_builder(game, by, from)?;
        self.check_site(game, site)?;
        self.price(game.config).pay(game, by, from);
        let at_first = mobility::at_first(game.config);
        sectors::change(game, site, |sector| {
            sector.designation = self.designation();
            sector.new_designation = self.designation();
            sector.owner = CountryId::NOBODY;
            sector.old_owner = CountryId::NOBODY;
            sector.mobility.set(at_first);
            sector.road.set(0);
            sector.rail.set(0);
            sector.defense.set(0);
            sector.mines.set(0);
            sector.efficiency.set(LEAST_EFFICIENCY);
        });
        let mark = [(site, sight::letter(game, self.designation()))];
        game.bmaps.observe(by, mark);
        game.bmaps.note(by, mark);
        Ok(site)
    }
}

/// What bridge builders see: the true types of a sector and its neighbours, whoever owns them. It goes onto the bmap.
pub fn survey(game: &mut Game, by: CountryId, from: Place) -> Glimpse {
    let glimpse = Glimpse::of(game, from, |at| sight::letter(game, game.sectors[at].designation));
    let places = game.grid.surroundings(from);
    game.bmaps.observe(by, places.zip(glimpse.0));
    glimpse
}
