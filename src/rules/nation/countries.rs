//! A country's life: being added, getting its sanctuaries, breaking out, and its capital.

use crate::config::{Config, Designation, Item, Percent, Symbol, UnitKind};
use crate::rules::core::contact;
use crate::rules::core::news::{self, Action};
use crate::rules::core::{btu, math, sectors, units};
use crate::rules::economy::market;
use crate::rules::{Game, Milestone};
use crate::world::{
    Account, Briefing, Country, CountryFlag, CountryId, Direction, Levels, Place, REALM_COUNT, Realm, Relation, Stance,
    Status, Time, World, key,
};

const DEITY_MONEY: i64 = 123_456_789;
const SANCTUARY_MILITARY: i32 = 55;
const SANCTUARY_WORKERS: i32 = 75;
const SANCTUARY_FOOD: i32 = 550;
/// A new country's realms reach this far from its capital: west and north, then east and south.
const HOME_REALM: [(i32, i32); 2] = [(-8, -5), (10, 5)];
const LEAST_SACKING_LOSS: i64 = 3000;

#[derive(Clone, Debug, PartialEq)]
pub enum CountryEvent {
    Sacked { victim: CountryId, by: CountryId, lost: i64, gained: i64 },
    RelationChanged { of: CountryId, towards: CountryId, relation: Relation },
    Freed { start: CountryId, name: String },
    StoodIn(CountryId),
    GivenToNewPlayer,
}

/// Starts a country afresh. Sectors and units with its number stay its own.
pub fn add(game: &mut Game, id: CountryId, name: String, password_hash: String, status: Status) {
    let fresh = Country { name, ..fresh_country(game.config, id, status, game.game_time()) };
    game.countries.edit(id, |country| *country = fresh);
    game.accounts.edit(id, |account| *account = Account { password_hash, ..Account::default() });
    game.mail.remove_all_of(id);
    game.ferries.remove_all_of(id);
    game.bmaps.forget(id);
    game.seen_sectors.remove_all_of(id);
    game.briefings.edit(id, |briefing| *briefing = Briefing::default());
    game.seen_units.remove_all_of(id);
    market::forget(game, id);
    super::steward::forget(game, id);
    super::bots::forget(game, id);
    super::bots::forget_dealings_with(game, id);
    // What is reset gets a timestamp, by which clients learn of it.
    let stamp = game.timestamp();
    let others = game.countries.iter().flat_map(|other| [key(id, other.id.0.into()), key(other.id, id.0.into())]);
    let stances: Vec<u64> = others.filter(|&key| game.stances.get(key).is_some()).collect();
    for key in stances.into_iter().chain([key(id, id.0.into())]) {
        game.stances.put(key, Stance { stamp, ..Stance::default() });
    }
    contact::estrange(game, id);
    for number in 0..REALM_COUNT {
        game.realms.put(key(id, number.into()), Realm { stamp, ..Realm::default() });
    }
}

fn fresh_country(config: &Config, id: CountryId, status: Status, now: Time) -> Country {
    let start = &config.start;
    let is_on = |flag: &CountryFlag| !matches!(flag, CountryFlag::Inform | CountryFlag::Sacked);
    Country {
        status,
        flags: CountryFlag::ALL.iter().copied().filter(is_on).collect(),
        money: if status == Status::Deity { DEITY_MONEY } else { 0 },
        levels: Levels([start.start_tech, start.start_research, start.start_edu, start.start_happy]),
        btus: config.btu.max,
        btus_credited: now,
        ..Country::unused(id)
    }
}

/// Gives a country that starts afresh the toggles that its player had.
pub fn keep_preferences(country: &mut Country, old: &Country) {
    country.flags = old.flags;
    country.flags.set(CountryFlag::Sacked, false);
    country.colour = old.colour;
    country.editor = old.editor;
    country.pager = old.pager;
    country.digest = old.digest;
}

/// A capital's sector and the one east of it, which both become sanctuaries.
pub fn sanctuary_sites(world: &World, capital: Place) -> [Place; 2] {
    [capital, world.grid.step(capital, Direction::Right)]
}

/// Gives a new country its two sanctuaries, its money and its coordinates.
pub fn found_capital(game: &mut Game, id: CountryId, capital: Place) {
    let config = game.config;
    let sanctuary = config.tables.sector(Designation::SANCTUARY);
    let civilians = sectors::population_limit(config, sanctuary, 100, config.start.start_research);
    for at in sanctuary_sites(game, capital) {
        sectors::change(game, at, |sector| {
            sector.designation = Designation::SANCTUARY;
            sector.new_designation = Designation::SANCTUARY;
            sector.owner = id;
            sector.old_owner = id;
            sector.efficiency = Percent::FULL;
            sector.work = Percent::FULL;
            sector.road.set(0);
            sector.rail.set(0);
            sector.defense.set(0);
            sector.mobility.set(config.start.startmob);
            sector.stock[Item::Civilians].set(civilians);
            sector.stock[Item::Military].set(SANCTUARY_MILITARY);
            sector.stock[Item::Workers].set(SANCTUARY_WORKERS);
            sector.stock[Item::Food].set(if config.options.nofood { 0 } else { SANCTUARY_FOOD });
            if config.start.at_least_one_100 {
                sector.resources.0.fill(Percent::FULL);
            }
        });
    }
    enter_sanctuary(game, id, capital);
}

/// Gives a new country the status, money and coordinates of a start whose capital is here.
pub fn enter_sanctuary(game: &mut Game, id: CountryId, capital: Place) {
    let (config, grid, now) = (game.config, game.grid, game.game_time());
    game.countries.edit(id, |country| {
        country.status = Status::Sanctuary;
        country.capital = capital;
        country.origin = if config.start.players_at_00 { Place::default() } else { capital };
        country.money = config.start.start_cash.into();
        country.btus = config.btu.max;
        country.btus_credited = now;
    });
    let stamp = game.timestamp();
    let [north_west, south_east] = HOME_REALM.map(|(dx, dy)| grid.offset(capital, dx, dy));
    for number in 0..REALM_COUNT {
        game.realms.put(key(id, number.into()), Realm { stamp, north_west, south_east });
    }
}

/// Puts the configured starting units, manned, rested and at 100%, in the capital.
pub fn give_starting_units(game: &mut Game, id: CountryId) {
    let config = game.config;
    for unit_type in
        config.world.starting_units.iter().flat_map(|name| config.tables.find_unit_type(UnitKind::Land, name))
    {
        let Some(unit) = units::create(game, unit_type, id, game.countries[id].capital, unit_type.tech.into()) else {
            return;
        };
        units::change(game, unit, |unit| {
            unit.efficiency = Percent::FULL;
            unit.mobility.set(config.mobility.land_mob_max);
            unit.cargo[Item::Military].set(unit_type.capacity[Item::Military]);
            unit.cargo[Item::Food].set(if config.options.nofood { 0 } else { unit_type.capacity[Item::Food] });
        });
    }
}

/// Makes a country active, and returns the sanctuaries that became ordinary sectors.
pub fn break_sanctuary(game: &mut Game, id: CountryId) -> Vec<Place> {
    let is_sanctuary = |at: &Place| game.sectors[*at].designation == Designation::SANCTUARY;
    let sanctuaries: Vec<Place> = game.sectors.owned_by(id).filter(is_sanctuary).collect();
    for &at in &sanctuaries {
        sectors::change(game, at, |sector| {
            if sector.new_designation == Designation::SANCTUARY {
                sector.new_designation = Designation::CAPITAL;
            }
            sector.designation = sector.new_designation;
        });
    }
    let turn = game.state.turn;
    game.countries.edit(id, |country| {
        country.status = Status::Active;
        country.first_turn = turn;
    });
    if !sanctuaries.is_empty() {
        news::report(game, id, Action::BrokeSanctuary, CountryId::NOBODY, 1);
    }
    sanctuaries
}

pub fn can_be_capital(designation: Designation) -> bool {
    designation == Designation::CAPITAL || designation == Designation::MOUNTAIN
}

pub fn has_capital(world: &World, id: CountryId) -> bool {
    let country = &world.countries[id];
    let sector = &world.sectors[country.capital];
    let is_fit = can_be_capital(sector.designation) || sector.designation == Designation::SANCTUARY;
    sector.owner == id && is_fit && !country.flags.has(CountryFlag::Sacked)
}

pub fn move_capital(game: &mut Game, id: CountryId, to: Place) {
    // The time so far earns at the old capital's rate, which is nothing if there was none.
    btu::credit(game, id);
    game.countries.edit(id, |country| {
        country.capital = to;
        country.flags.set(CountryFlag::Sacked, false);
    });
}

/// Whether losing this sector to another country's command would be a sacking.
pub fn is_sackable(world: &World, id: CountryId, at: Place) -> bool {
    let country = &world.countries[id];
    let is_seat = country.capital == at && can_be_capital(world.sectors[at].designation);
    is_seat && country.status == Status::Active && !country.flags.has(CountryFlag::Sacked)
}

/// Sacks a capital. The victim loses half its money, and `share` is how much of that the other country gains. A captor,
/// who always has a share, takes over the victim's lots and loans too.
pub fn sack(game: &mut Game, victim: CountryId, by: CountryId, share: f64) {
    let half = game.countries[victim].money / 2;
    let lost = half.max(LEAST_SACKING_LOSS);
    let gained = math::floor(half as f64 * share).max(0).into();
    game.countries.edit(victim, |country| {
        country.money = country.money.saturating_sub(lost);
        country.flags.set(CountryFlag::Sacked, true);
    });
    game.countries.edit(by, |country| country.money = country.money.saturating_add(gained));
    if share > 0.0 {
        market::plunder(game, victim, by);
    }
    let event = CountryEvent::Sacked { victim, by, lost, gained };
    game.tell(victim, event.clone());
    game.tell_deity(event);
    news::report(game, by, Action::SackedCapital, victim, 1);
    if game.countries[by].status != Status::Deity {
        game.proclaim(Milestone::CapitalSacked { by, victim });
    }
}
