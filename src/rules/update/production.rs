//! What a sector makes of its work, its materials and its natural resource, and whom it enlists.

use super::accounts::Account;
use crate::config::{Amount, Config, Designation, Item, Level, Product, Resource, SectorType, Yield};
use crate::rules::core::math;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::world::{Dice, Sector};

/// The most of a commodity that one sector makes in one update.
const MOST_MADE: i32 = 999;
/// A product's `depletion` is for this many batches.
pub(super) const DEPLETION_BATCHES: f64 = 100.0;
/// With TECH_POP, technology costs more in proportion above this population.
const TECH_POP_POPULATION: f64 = 50_000.0;
/// A recruiter enlists one civilian in this many ETUs. A centre has [`CLERKS`] of them, and its military.
const ETUS_PER_RECRUIT: i32 = 20;
const CLERKS: i32 = 10;
pub(super) const DOLLARS_PER_RECRUIT: f64 = 3.0;

/// Why an industry makes no more than it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lack {
    Material(Item),
    Resource(Resource),
    Work,
    /// The sector is below [`WORKING_EFFICIENCY`].
    Efficiency,
}

/// One update's production in one sector.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub product: &'static Product,
    /// What a point of work is worth there, from the sector's efficiency and its resource.
    pub sector_factor: f64,
    /// What one batch yields, from the owner's levels and the sector's type.
    pub product_efficiency: f64,
    /// The batches that are made and paid for, which are only those that yield something.
    pub batches: f64,
    /// How much is made: a whole number, unless the product is a level.
    pub amount: f64,
    pub dollars: f64,
    pub limit: Limit,
}

/// What keeps a run from being larger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Lack(Lack),
    /// All else is there, but the owner's level is too low to make anything.
    Level,
    /// The sector can hold no more of the product.
    Room,
}

pub(super) fn product_of(config: &'static Config, sector_type: &SectorType) -> Option<&'static Product> {
    config.tables.products.get(sector_type.product?)
}

/// What one batch yields in a type of sector. `level_of` is asked for the level that the product needs, if any.
pub(super) fn product_efficiency(sector_type: &SectorType, product: &Product, level_of: impl Fn(Level) -> f64) -> f64 {
    let level_factor = product.needs.map_or(1.0, |need| {
        let lead = level_of(need.level) - f64::from(need.minimum);
        if lead > 0.0 { lead / (lead + need.lag.real()) } else { 0.0 }
    });
    level_factor * sector_type.product_efficiency.real() / 100.0
}

/// What a sector would make as it stands. `None` if it has no product, or is not efficient enough to make it.
pub(super) fn plan(config: &'static Config, sector: &Sector, account: &Account) -> Option<Run> {
    let sector_type = config.tables.sector(sector.designation);
    let product = product_of(config, sector_type).filter(|_| sector.efficiency >= WORKING_EFFICIENCY)?;
    let richness = product.resource.map_or(1.0, |resource| sector.resources[resource.kind].fraction());
    let sector_factor = sector.efficiency.fraction() * richness;
    let product_efficiency = product_efficiency(sector_type, product, |level| account.levels[level]);

    let (possible, lack) = possible_batches(sector, product, sector_factor);
    let mut amount = possible * product_efficiency;
    let mut limit = Limit::Lack(lack);
    if let Yield::Item(item) = product.makes {
        let whole = math::floor(amount).min(MOST_MADE);
        let room = sector.stock[item].room();
        amount = whole.min(room).into();
        if whole > room {
            limit = Limit::Room;
        }
    }
    if possible > 0.0 && product_efficiency == 0.0 {
        limit = Limit::Level;
    }
    let batches = if amount > 0.0 { amount / product_efficiency } else { 0.0 };
    let dollars = batches * batch_price(config, product, account);
    Some(Run { product, sector_factor, product_efficiency, batches, amount, dollars, limit })
}

fn possible_batches(sector: &Sector, product: &Product, sector_factor: f64) -> (f64, Lack) {
    let by_work = sector.avail.real() * sector_factor / product.work.real();
    let mut least = (by_work.min(Amount::MAX.into()), Lack::Work);
    for (item, each) in product.materials.listed() {
        let batches = sector.stock[item].real() / f64::from(each);
        if batches <= least.0 {
            least = (batches, Lack::Material(item));
        }
    }
    if let Some(resource) = product.resource {
        let left = sector.resources[resource.kind].real();
        let batches = if left > 0.0 { left * DEPLETION_BATCHES / resource.depletion.real() } else { 0.0 };
        if batches <= least.0 {
            least = (batches, Lack::Resource(resource.kind));
        }
    }
    least
}

fn batch_price(config: &Config, product: &Product, account: &Account) -> f64 {
    let is_dearer = config.options.tech_pop && product.makes == Yield::Level(Level::Technology);
    f64::from(product.cost) * if is_dearer { (account.population as f64 / TECH_POP_POPULATION).max(1.0) } else { 1.0 }
}

impl Run {
    /// How much of each material the run takes.
    pub fn materials(&self) -> impl Iterator<Item = (Item, f64)> {
        self.product.materials.listed().map(|(item, each)| (item, f64::from(each) * self.batches))
    }

    pub(super) fn carry_out(&self, dice: &mut Dice, sector: &mut Sector, account: &mut Account) {
        for (item, used) in self.materials() {
            let left = dice.round(sector.stock[item].real() - used);
            sector.stock[item].set(left);
        }
        if let Some(resource) = self.product.resource {
            sector.resources[resource.kind] -= dice.round(resource.depletion.real() * self.batches / DEPLETION_BATCHES);
        }
        sector.avail -= dice.round(self.product.work.real() * self.batches / self.sector_factor);
        match self.product.makes {
            Yield::Item(item) => sector.stock[item] += math::nearest(self.amount),
            Yield::Level(level) => account.made[level] += self.amount,
        }
    }
}

pub(super) fn can_enlist(sector: &Sector) -> bool {
    sector.designation == Designation::ENLISTMENT_CENTER
        && sector.efficiency >= WORKING_EFFICIENCY
        && !sector.is_occupied()
}

/// The most that an enlistment centre can enlist: it stops when it has a soldier for every two civilians.
pub(super) fn most_recruits(sector: &Sector) -> i32 {
    (sector.stock[Item::Civilians].get() / 2 - sector.stock[Item::Military].get()).max(0)
}

pub(super) fn recruits(config: &Config, sector: &Sector) -> i32 {
    let recruiters = CLERKS + sector.stock[Item::Military].get();
    (config.time.etus_per_update * recruiters / ETUS_PER_RECRUIT).min(most_recruits(sector))
}
