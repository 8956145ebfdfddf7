//! What a bulk order may take out of a sector, and put into one.

use crate::advice::moving::movable;
use crate::config::{Config, Item};
use crate::rules::core::sectors;
use crate::rules::update::forecast;
use crate::world::Sector;

/// How much to take: a positive number at most, or else all but so many.
#[derive(Clone, Copy, Debug)]
pub struct Quota(pub i32);

impl Quota {
    pub fn most(self) -> i32 {
        if self.0 > 0 { self.0 } else { i32::MAX }
    }

    pub fn left_behind(self) -> i32 {
        -self.0.min(0)
    }
}

/// How much a sector can send and still have `kept`. It always keeps somebody to hold it, and its next meal.
pub(super) fn spare(config: &Config, sector: &Sector, item: Item, kept: i32) -> i32 {
    let stock = sector.stock[item].get();
    let kept = if item == Item::Food { kept.max(forecast::food_eaten(config, &sector.stock)) } else { kept };
    let is_free_to_go = !matches!(item, Item::Civilians | Item::Military) && sectors::is_policed(sector);
    (stock - kept).min(if is_free_to_go { stock } else { movable(sector, item) }).max(0)
}

/// How much more a sector can take. People beyond its limit would not outlive the update.
pub fn room(config: &Config, research: f64, sector: &Sector, item: Item) -> i32 {
    let stock = sector.stock[item];
    match item {
        Item::Civilians if sector.is_occupied() => 0,
        Item::Civilians | Item::Workers => {
            let sector_type = config.tables.sector(sector.designation);
            (sectors::population_limit(config, sector_type, sector.efficiency.get(), research) - stock.get()).max(0)
        }
        _ => stock.room(),
    }
}
