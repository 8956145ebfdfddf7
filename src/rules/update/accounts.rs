//! Each country's running balance during an update, and the books that say where the money went.

use std::ops::{Index, IndexMut};

use super::troubles::Troubles;
use crate::config::{Config, Designation, Item, UnitKind};
use crate::rules::core::levels;
use crate::rules::economy::electricity;
use crate::rules::economy::sector_orders::ceilings::Ceilings;
use crate::world::{Country, CountryId, Levels, Sector, Status, UnitId, World};

/// Conquered civilians pay this share of the usual tax.
const OCCUPIED_TAX_SHARE: f64 = 0.25;

/// What money is spent on or comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Civilians,
    Workers,
    Bars,
    Military,
    Reserves,
    Facilities,
    Building,
    Maintenance,
    Upkeep(UnitKind),
    Repair(UnitKind),
    Production(Designation),
}

impl Heading {
    fn slot(self) -> usize {
        match self {
            Heading::Civilians => 0,
            Heading::Workers => 1,
            Heading::Bars => 2,
            Heading::Military => 3,
            Heading::Reserves => 4,
            Heading::Facilities => 5,
            Heading::Building => 6,
            Heading::Maintenance => 7,
            Heading::Upkeep(kind) => 8 + kind.index(),
            Heading::Repair(kind) => 12 + kind.index(),
            Heading::Production(designation) => 16 + usize::from(designation.0),
        }
    }
}

/// The sums under one heading.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entry {
    /// How many heads, bars, sectors, units or things made the sum is for.
    pub count: i64,
    /// The sum of money, which is negative for a cost.
    pub dollars: f64,
}

/// One country's money and production during an update. Its levels and electrification are those from before the update
/// began.
pub struct Account {
    pub treasury: i64,
    /// What the update has earned so far. It is kept apart from the treasury, so that a large one swallows no cents.
    pub(super) change: f64,
    books: Vec<Entry>,
    pub(super) levels: Levels,
    pub(super) happiness_needed: f64,
    /// What electricity multiplies the work of sectors by, if they have a product.
    pub(super) work_factor: f64,
    /// Until a country breaks sanctuary, its units cost it nothing.
    pub(super) is_in_sanctuary: bool,
    /// The civilians who count as the country's own: see [`citizens`] and [`passengers`].
    pub(super) population: i64,
    /// What the country's sectors have made towards each level.
    pub(super) made: Levels,
    pub(super) troubles: Troubles,
    pub(super) ceilings: Ceilings,
}

/// A sector's part of its owner's population.
pub(super) fn citizens(sector: &Sector) -> i64 {
    if sector.is_occupied() { 0 } else { sector.stock[Item::Civilians].into() }
}

/// A ship's or land unit's part of its owner's population.
pub(super) fn passengers(world: &World, id: UnitId) -> i64 {
    world.units[id].cargo[Item::Civilians].into()
}

impl Account {
    fn open(world: &World, country: &Country) -> Account {
        let slots = Heading::Production(Designation::SEA).slot() + world.config.tables.sectors.len();
        Account {
            treasury: country.money,
            change: 0.0,
            books: vec![Entry::default(); slots],
            levels: country.levels,
            happiness_needed: levels::happiness_needed(country),
            work_factor: electricity::work_factor(world, country.id),
            is_in_sanctuary: country.status == Status::Sanctuary,
            population: 0,
            made: Levels::default(),
            troubles: Troubles::default(),
            ceilings: Ceilings::of(country),
        }
    }

    pub fn entry(&self, heading: Heading) -> Entry {
        self.books[heading.slot()]
    }

    pub(super) fn balance(&self) -> f64 {
        self.treasury as f64 + self.change
    }

    /// Whether the balance is negative. All income arrives before any work starts, so a country that is broke stays so
    /// for the rest of the update.
    pub(super) fn is_broke(&self) -> bool {
        self.balance() < 0.0
    }

    pub(super) fn earn(&mut self, heading: Heading, count: i32, dollars: f64) {
        let entry = &mut self.books[heading.slot()];
        entry.count += i64::from(count);
        entry.dollars += dollars;
        self.change += dollars;
    }

    pub(super) fn spend(&mut self, heading: Heading, count: i32, dollars: f64) {
        self.earn(heading, count, -dollars);
    }

    /// Collects a sector's taxes and interest, pays its soldiers and counts its citizens.
    pub(super) fn tax(&mut self, config: &Config, sector: &Sector) {
        let rates = &config.money;
        let taxed_etus = config.time.etus() * sector.efficiency.fraction();
        let mut collect = |heading: Heading, item: Item, rate: f64| {
            self.earn(heading, sector.stock[item].get(), sector.stock[item].real() * rate * taxed_etus);
        };
        let share = if sector.is_occupied() { OCCUPIED_TAX_SHARE } else { 1.0 };
        collect(Heading::Civilians, Item::Civilians, rates.money_civ * share);
        collect(Heading::Workers, Item::Workers, rates.money_uw);
        if sector.designation == Designation::BANK {
            collect(Heading::Bars, Item::Bars, rates.bankint);
        }
        let soldiers = sector.stock[Item::Military].get();
        self.earn(Heading::Military, soldiers, soldiers_pay(config, soldiers));
        self.population += citizens(sector);
    }
}

/// What so many soldiers are paid for an update. The sum is negative, as every cost is.
pub fn soldiers_pay(config: &Config, soldiers: i32) -> f64 {
    f64::from(soldiers) * config.time.etus() * config.money.money_mil
}

/// An account for each country number. Unowned land goes on that of country 0.
pub(super) struct Accounts(Vec<Account>);

impl Accounts {
    pub fn open(world: &World) -> Accounts {
        Accounts(world.countries.iter().map(|country| Account::open(world, country)).collect())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (CountryId, &mut Account)> {
        (0..).map(CountryId).zip(&mut self.0)
    }

    pub fn into_account(mut self, country: CountryId) -> Account {
        self.0.swap_remove(country.into())
    }

    pub fn pay_reserves(&mut self, world: &World) {
        let pay = world.config.time.etus() * world.config.money.money_res;
        for (country, account) in self.iter_mut() {
            let reserves = world.countries[country].reserves;
            account.earn(Heading::Reserves, reserves, f64::from(reserves) * pay);
        }
    }

    pub fn pay_for_facilities(&mut self, world: &World) {
        for (country, account) in self.iter_mut() {
            let upkeep = electricity::upkeep(world, country);
            account.spend(Heading::Facilities, upkeep.facilities.try_into().unwrap_or(i32::MAX), upkeep.dollars);
        }
    }
}

impl Index<CountryId> for Accounts {
    type Output = Account;

    fn index(&self, country: CountryId) -> &Account {
        &self.0[usize::from(country)]
    }
}

impl IndexMut<CountryId> for Accounts {
    fn index_mut(&mut self, country: CountryId) -> &mut Account {
        &mut self.0[usize::from(country)]
    }
}
