//! The update, in which the whole world lives through an update's worth of ETUs at once.
//!
//! Most steps come in two layers. A plain function does the arithmetic on one sector or unit and returns what
//! happened, and a pass applies it to the world and tells the owners. [`forecast`] shares the first layer.

mod accounts;
mod crews;
mod delivery;
mod distribution;
mod events;
mod fallout;
mod figures;
mod food;
pub mod forecast;
mod guerrillas;
mod harvest;
mod industry;
mod lands;
mod loyalty;
mod mobility;
pub mod nations;
mod orbits;
mod people;
mod plague;
mod production;
mod repair;
mod routes;
mod shipment;
mod troubles;
mod upkeep;

pub use accounts::{Account, Entry, Heading, soldiers_pay};
pub use events::{Barrier, Discovery, GuerrillaEvent, Subject, Summary, UpdateEvent};
pub use plague::Symptom;
pub use production::{Lack, Limit, Run};
pub use troubles::{Tally, Trouble};

use std::collections::{BTreeMap, BTreeSet};

use super::core::mobility::MOBILE;
use super::core::{btu, contact, sightings};
use super::economy::electricity;
use super::nation::{absence, politics, victory};
use super::{Cause, Game, Milestone, settle};
use crate::config::Designation;
use crate::world::{CountryId, Dice, Life, Place, Sector, UnitId, World};
use accounts::Accounts;
use shipment::Directory;

const SECONDS_PER_HOUR: i64 = 3600;

/// Runs one update. Each step is finished for the whole world before the next begins. Sectors go in map order and units
/// by number, which decides who gets scarce work, materials, mobility and money. Where countries cannot affect each
/// other, several go at once: see [`lands`].
///
/// `logged_in` are the countries that are playing, and so earn their BTUs now.
pub fn run(game: &mut Game, logged_in: &[CountryId]) {
    game.cause = Cause::Update;
    settle::settle_everybody(game);
    mobility::end_turn(game);
    politics::ranking::before_update(game);
    let accounts = &mut Accounts::open(game);
    let Disturbances { contaminated, restless } = Disturbances::of(game);

    crews::pay_and_feed(game, accounts);
    fallout::run(game, contaminated);
    people::live(game, accounts, &restless);
    accounts.pay_reserves(game);
    upkeep::maintain_units(game, accounts);
    orbits::move_satellites(game);
    accounts.pay_for_facilities(game);
    let land = lands::all(game);
    industry::work(game, accounts, &land);
    repair::repair_units(game, accounts);
    let consumers = ship_goods(game, accounts);
    troubles::report(game, accounts);
    nations::advance(game, accounts);
    contact::fade(game);
    nations::age(game);
    figures::keep(game, accounts);
    mobility::refresh_units(game);
    finish(game, &consumers, logged_in);
    victory::judge(game);
}

/// Delivers and distributes. No later step reads a sector's mobility or moves its people, so the same visit gives it its
/// mobility and counts each country's [consumers](electricity::consumers), which are returned.
fn ship_goods(game: &mut Game, accounts: &mut Accounts) -> BTreeMap<CountryId, f64> {
    let land = lands::all(game);
    let directory = &Directory::of(game, &land);
    let consumers = lands::each_estate(game, accounts, &land, |estate, searcher| {
        if estate.land.owner != CountryId::NOBODY {
            delivery::deliver(estate, directory);
            distribution::distribute(estate, directory, searcher);
        }
        mobility::refresh_sectors(estate);
        electricity::consumers(estate.config, estate.land.iter())
    });
    consumers.into_iter().collect()
}

/// Where fallout and guerrillas are.
#[derive(Default)]
struct Disturbances {
    contaminated: Vec<Place>,
    /// The countries that have guerrillas in their land, or against them.
    restless: BTreeSet<CountryId>,
}

impl Disturbances {
    fn of(world: &World) -> Disturbances {
        let mut found = Disturbances::default();
        let sectors = world.sectors.iter().zip(world.sectors.all_ground());
        for (sector, _) in sectors.filter(|(_, ground)| ground.life == Life::Troubled) {
            found.contaminated.extend((sector.fallout > 0).then_some(sector.at));
            if sector.guerrillas > 0 {
                found.restless.extend([sector.owner, sector.guerrilla_target]);
            }
        }
        found
    }
}

/// Whether a sector takes part in the update. Each step asks anew, since a bridge can fall into the sea in the middle of
/// one.
fn takes_part(sector: &Sector) -> bool {
    !is_exempt(sector.designation)
}

fn is_exempt(designation: Designation) -> bool {
    matches!(designation, Designation::SEA | Designation::SANCTUARY)
}

/// The units that take part in an update: ships, then planes, then land units.
fn living_units(world: &World) -> Vec<UnitId> {
    MOBILE.into_iter().flat_map(|kind| world.units.living(kind)).map(|unit| unit.id).collect()
}

/// Edits a sector without the rules of `sectors::change`. Unowned land hardly ever changes, so it is written, and
/// stored, only if it does.
fn edit_sector<T>(world: &mut World, at: Place, change: impl FnOnce(&mut Sector, &mut Dice) -> T) -> T {
    let World { sectors, dice, .. } = world;
    if sectors[at].owner != CountryId::NOBODY {
        return sectors.edit(at, |sector| change(sector, dice));
    }
    let mut copy = sectors[at];
    let result = change(&mut copy, dice);
    if copy != sectors[at] {
        sectors.edit(at, |sector| *sector = copy);
    }
    result
}

fn finish(game: &mut Game, consumers: &BTreeMap<CountryId, f64>, logged_in: &[CountryId]) {
    game.proclaim(Milestone::Updated(game.state.turn));
    game.state.edit(|state| state.turn = state.turn.saturating_add(1));
    electricity::close_accounts(game, consumers);
    politics::after_update(game);
    absence::appoint_stand_ins(game, logged_in);
    for &country in logged_in {
        btu::credit(game, country);
    }
    let (now, timestamp) = (game.now().stamp(), game.timestamp());
    let players = &game.config.players;
    let news_life = i64::from(players.news_keep_days) * 24 * SECONDS_PER_HOUR;
    sightings::expire(game);
    game.news.remove_where(|item| now.seconds_since(item.first) > news_life);
    game.lost.remove_where(|lost| {
        timestamp.seconds_since(lost.stamp) > i64::from(players.lost_keep_hours) * SECONDS_PER_HOUR
    });
}

#[cfg(test)]
mod tests;
