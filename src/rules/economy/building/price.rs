//! What it takes to make something in a sector: the sector's work and materials, and the country's money.

use crate::config::{Item, ItemCounts};
use crate::rules::Game;
use crate::rules::core::sectors::{self, WORKING_EFFICIENCY};
use crate::rules::core::{bill, math};
use crate::world::{CountryId, Place, World};

/// What the whole of a unit, bridge or upgrade takes, and how much of it is to be made now.
#[derive(Clone, Copy, Debug)]
pub struct Price {
    pub work: f64,
    pub materials: ItemCounts,
    pub dollars: f64,
    /// How much of the whole is to be made now, from 0 to 1.
    pub share: f64,
}

/// The first part of a price that cannot be met, and how much more of it there must be.
#[derive(Clone, Debug, PartialEq)]
pub enum Lack {
    Efficiency,
    Work(i32),
    Materials(Vec<(Item, i32)>),
    Money(i32),
}

impl Price {
    pub fn avail(&self) -> i32 {
        math::ceil(self.work * self.share)
    }

    pub fn amounts(&self) -> impl Iterator<Item = (Item, f64)> {
        self.materials.listed().map(|(item, amount)| (item, f64::from(amount) * self.share))
    }

    /// Whether a sector and its country can pay. Fractions count as whole, so that nothing can be made from a lucky
    /// rounding. A deity lacks nothing.
    pub fn check(&self, world: &World, by: CountryId, at: Place) -> Result<(), Lack> {
        let sector = &world.sectors[at];
        let wanting = self.amounts().map(|(item, amount)| (item, math::ceil(amount) - sector.stock[item].get()));
        let materials: Vec<(Item, i32)> = wanting.filter(|&(_, more)| more > 0).collect();
        let dollars = math::ceil(self.dollars * self.share - bill::money_left(world, by));
        if world.viewer(by).is_deity {
            return Ok(());
        }
        if sector.efficiency < WORKING_EFFICIENCY {
            return Err(Lack::Efficiency);
        }
        if sector.avail < self.avail() {
            return Err(Lack::Work(self.avail() - sector.avail.get()));
        }
        if !materials.is_empty() {
            return Err(Lack::Materials(materials));
        }
        if dollars > 0 {
            return Err(Lack::Money(dollars));
        }
        Ok(())
    }

    /// Pays a price that has passed [`Price::check`]. A deity pays nothing.
    pub fn pay(&self, game: &mut Game, by: CountryId, at: Place) {
        if game.viewer(by).is_deity {
            return;
        }
        let used: Vec<(Item, i32)> = self.amounts().map(|(item, amount)| (item, game.dice.round(amount))).collect();
        // A plane's crew may be the sector's last people.
        sectors::change(game, at, |sector| {
            sector.avail -= self.avail();
            for (item, amount) in used {
                sector.stock[item] -= amount;
            }
        });
        bill::spend(game, by, self.dollars * self.share);
    }
}
