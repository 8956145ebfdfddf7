//! Looking ahead: the update's own functions, run on copies or undone afterwards, with throwaway dice.

use std::collections::{BTreeMap, BTreeSet};

use super::accounts::{self, Account, Accounts};
use super::people::{self, Births};
use super::production::{self, DOLLARS_PER_RECRUIT, Run};
use super::{MOBILE, crews, edit_sector, food, industry, repair, takes_part, upkeep};
use crate::config::{Amount, Config, Item, Yield};
use crate::rules::core::{construction, math};
use crate::rules::economy::sector_orders::ceilings::soldiers;
use crate::rules::game::throwaway_dice;
use crate::rules::{Cause, Game};
use crate::world::{CountryId, Place, Sector, Stock, Stretch, UnitId, World};

/// Forecasts for single sectors, which take no account of money or of each other.
pub struct Forecaster<'a> {
    world: &'a World,
    accounts: Accounts,
    /// The soldiers of the countries whose ceilings have been looked at.
    soldiers: BTreeMap<CountryId, i64>,
}

/// What a sector would make.
#[derive(Clone, Copy, Debug)]
pub enum Production {
    /// An industry's product. `most` is with plenty of every material and room for the product.
    Product {
        expected: Run,
        most: Run,
    },
    Recruits {
        expected: i32,
        most: i32,
        dollars: f64,
    },
}

impl Forecaster<'_> {
    pub fn new(world: &World) -> Forecaster<'_> {
        Forecaster { world, accounts: Accounts::open(world), soldiers: BTreeMap::new() }
    }

    /// The sector once its people have eaten and bred, and it has done its building.
    pub fn built(&mut self, at: Place) -> Sector {
        let (config, dice, mut sector) = (self.world.config, &mut throwaway_dice(), self.world.sectors[at]);
        if takes_part(&sector) && !sector.stopped {
            let account = &mut self.accounts[sector.owner];
            people::feed(config, dice, &mut sector, account, Births::RoundedDown);
            construction::build_with_avail(config, dice, &mut sector);
        }
        sector
    }

    /// The sector as [`Forecaster::built`] gives it, and what it then makes. `None` if it would not be at work.
    pub fn production(&mut self, at: Place) -> Option<(Sector, Production)> {
        let built = self.built(at);
        Some((built, self.production_of(&built)?))
    }

    /// What a sector that [`Forecaster::built`] has given would make. `None` if it would not be at work.
    pub fn production_of(&mut self, sector: &Sector) -> Option<Production> {
        let config = self.world.config;
        if !takes_part(sector) || sector.stopped {
            return None;
        }
        if production::can_enlist(sector) {
            let count = || *self.soldiers.entry(sector.owner).or_insert_with(|| soldiers(self.world, sector.owner));
            let room = self.accounts[sector.owner].ceilings.room(sector, count);
            let (expected, most) = (production::recruits(config, sector).min(room), production::most_recruits(sector));
            return Some(Production::Recruits { expected, most, dollars: f64::from(expected) * DOLLARS_PER_RECRUIT });
        }
        let account = &mut self.accounts[sector.owner];
        if config.options.tech_pop && account.population == 0 {
            account.population = population(self.world, sector.owner);
        }
        let expected = production::plan(config, sector, account)?;
        let mut supplied = *sector;
        for (item, _) in expected.product.materials.listed() {
            supplied.stock[item].set(Amount::MAX);
        }
        if let Yield::Item(item) = expected.product.makes {
            supplied.stock[item].set(0);
        }
        Some(Production::Product { expected, most: production::plan(config, &supplied, account)? })
    }
}

fn population(world: &World, country: CountryId) -> i64 {
    let ashore = world.sectors.owned_by(country).map(|at| accounts::citizens(&world.sectors[at]));
    let aboard = units_of(world, country).map(|id| accounts::passengers(world, id));
    ashore.chain(aboard).sum()
}

fn units_of(world: &World, country: CountryId) -> impl Iterator<Item = UnitId> {
    let units = MOBILE.into_iter().flat_map(move |kind| world.units.owned_by(kind, country));
    units.filter(|unit| unit.is_alive()).map(|unit| unit.id)
}

/// The people who would starve in one sector or unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Famine {
    pub victims: i32,
    /// The food that would save them all.
    pub shortfall: i32,
}

/// Who would starve in a unit with this cargo, if anybody.
pub fn famine_aboard(config: &Config, cargo: &Stock) -> Option<Famine> {
    let victims = food::victims(config, cargo);
    (victims > 0).then(|| Famine { victims, shortfall: food::shortfall(config, cargo) })
}

/// Who would starve in a sector, if anybody. Unlike a unit, it has the free ration to fall back on.
pub fn famine_in(config: &Config, sector: &Sector) -> Option<Famine> {
    let mut helped = sector.stock;
    helped[Item::Food].set(sector.stock[Item::Food].get().max(food::FREE_RATION));
    let famine = famine_aboard(config, &helped).filter(|_| takes_part(sector))?;
    Some(Famine { shortfall: food::shortfall(config, &sector.stock), ..famine })
}

/// The food that the people of a sector or unit eat in an update, at most.
pub fn food_eaten(config: &Config, stock: &Stock) -> i32 {
    math::ceil(food::eaten(config, stock))
}

/// The food that a sector needs for its meal and all its births. `None` if it expects no birth.
pub fn food_to_grow(config: &Config, sector: &Sector, research: f64) -> Option<i32> {
    let for_births = people::food_for_births(config, sector, research);
    (for_births > 0).then(|| food_eaten(config, &sector.stock).saturating_add(for_births))
}

/// A country's books as the coming update would leave them, if every unit's upkeep were paid. It changes nothing.
pub fn budget(game: &mut Game, country: CountryId) -> Account {
    game.dry_run(|game| rehearse(game, country))
}

/// The treasury after the coming update and the books that lead to it, if no work had to stop for lack of money.
pub fn balance_if_all_is_paid(game: &mut Game, country: CountryId) -> (f64, Account) {
    let account = game.dry_run(|game| {
        game.countries.edit(country, |country| country.money = i64::MAX);
        rehearse(game, country)
    });
    (game.countries[country].money as f64 + account.change, account)
}

/// Runs the parts of the update that touch a country's money. Only for a dry run.
fn rehearse(game: &mut Game, country: CountryId) -> Account {
    game.cause = Cause::Update;
    let (config, (land, units)) = (game.config, involved(game, country));
    let mut accounts = Accounts::open(game);
    // Whether another country can pay for its own work is its secret.
    for (_, account) in accounts.iter_mut().filter(|&(id, _)| id != country) {
        account.treasury = i64::MAX;
    }

    for &id in &units {
        crews::pay(game, &mut accounts[game.units[id].owner], id);
    }
    for &at in &land {
        let account = &mut accounts[game.sectors[at].owner];
        edit_sector(game, at, |sector, dice| {
            account.tax(config, sector);
            people::feed(config, dice, sector, account, Births::AtRandom)
        });
    }
    accounts.pay_reserves(game);
    for &id in &units {
        let account = &mut accounts[game.units[id].owner];
        upkeep::charge(game, account, id);
        account.population += accounts::passengers(game, id);
    }
    accounts.pay_for_facilities(game);
    let land: Vec<Stretch> = land.into_iter().map(|at| game.sectors.stretch_at(at)).collect();
    industry::work(game, &mut accounts, &land);
    for id in units {
        // It may have gone down with a bridge.
        if game.units[id].is_alive() {
            let account = &mut accounts[game.units[id].owner];
            repair::repair(game, account, id);
        }
    }
    accounts.into_account(country)
}

/// A country's land and units, the land that its units are in, and the other units there, which compete for
/// the same work and materials. All are in the update's order.
fn involved(world: &World, country: CountryId) -> (Vec<Place>, BTreeSet<UnitId>) {
    let mut units: BTreeSet<UnitId> = units_of(world, country).collect();
    let mut land: Vec<Place> = match country {
        CountryId::NOBODY => {
            world.sectors.iter().filter(|sector| sector.owner == country).map(|sector| sector.at).collect()
        }
        _ => world.sectors.owned_by(country).chain(units.iter().map(|&id| world.units[id].at)).collect(),
    };
    land.retain(|&at| takes_part(&world.sectors[at]));
    land.sort();
    land.dedup();
    for &at in &land {
        units.extend(MOBILE.into_iter().flat_map(|kind| world.units.at(kind, at)).map(|unit| unit.id));
    }
    (land, units)
}
