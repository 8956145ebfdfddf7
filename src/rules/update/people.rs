//! The people of a sector: they pay tax, eat, have children and make the work that the sector then spends.

use std::collections::BTreeSet;

use super::accounts::{Account, Accounts};
use super::lands::{self, Estate, each_estate};
use super::loyalty::{self, Mood};
use super::{Subject, Symptom, Trouble, UpdateEvent, edit_sector, food, guerrillas, plague, takes_part};
use crate::config::{Config, Item, Level, Percent, Resource};
use crate::rules::Game;
use crate::rules::core::{math, sectors};
use crate::world::{CountryId, Dice, Place, Sector, Stock, Stretch};

/// This many soldiers do the work of one civilian.
const SOLDIERS_PER_WORKER: f64 = 2.5;
/// One worker makes a point of avail in this many ETUs.
const ETUS_PER_AVAIL: f64 = 100.0;
/// The range by which a fed sector's work percentage rises.
const WORK_RECOVERY: (i32, i32) = (8, 22);
/// The range by which a starving sector's loyalty worsens.
const HUNGER_DISLOYALTY: (i32, i32) = (2, 9);
/// Civilians and workers may each spend this share of the food on babies.
const BABIES_FOOD_SHARE: f64 = 0.5;

/// How a fraction of a baby is counted.
#[derive(Clone, Copy)]
pub(super) enum Births {
    AtRandom,
    /// Fractions are dropped, for forecasts that should not promise too much.
    RoundedDown,
}

/// What an update has brought a sector's people, as far as their country hears of it.
#[derive(Default, PartialEq)]
struct Fate {
    mood: Mood,
    starved: i32,
    symptom: Option<Symptom>,
    /// Whether the sector has no civilians, and so may have to be given up.
    is_emptied: bool,
}

/// Lets the people of all sectors live. Guerrillas act on neighbours and hand sectors over, so the `restless` countries
/// that they concern go one sector at a time.
pub(super) fn live(game: &mut Game, accounts: &mut Accounts, restless: &BTreeSet<CountryId>) {
    let (config, luck) = (game.config, game.dice.for_each_sector());
    let is_troubled = |stretch: &Stretch| restless.contains(&stretch.owner);
    let (troubled, calm): (Vec<Stretch>, Vec<Stretch>) = lands::all(game).into_iter().partition(is_troubled);
    let fates = each_estate(game, accounts, &calm, |Estate { land, account, .. }, (): &mut ()| {
        let mut fates = Vec::new();
        land.edit_each(|sector| {
            let fate = live_in(config, &mut luck.at(sector.at), sector, account);
            if fate != Fate::default() {
                fates.push((sector.at, fate));
            }
        });
        fates
    });
    for (owner, fates) in fates {
        for (at, fate) in fates {
            conclude(game, owner, at, fate);
        }
    }
    for number in troubled.into_iter().flat_map(|stretch| stretch.numbers) {
        let at = game.grid.place_at(number);
        if game.sectors[at].guerrillas > 0 {
            guerrillas::act(game, at);
        }
        let owner = game.sectors[at].owner;
        let fate = edit_sector(game, at, |sector, _| live_in(config, &mut luck.at(at), sector, &mut accounts[owner]));
        conclude(game, owner, at, fate);
    }
}

fn live_in(config: &Config, dice: &mut Dice, sector: &mut Sector, account: &mut Account) -> Fate {
    if !takes_part(sector) {
        return Fate::default();
    }
    let has_people = sector.stock.head_count() > 0;
    let mood = if has_people { loyalty::shift(config, dice, sector, account) } else { Mood::default() };
    account.tax(config, sector);
    let starved = feed(config, dice, sector, account, Births::AtRandom);
    guerrillas::dwindle(config, dice, sector);
    let symptom = plague::visit_sector(config, dice, sector, &account.levels);
    let is_emptied = sector.stock[Item::Civilians] == 0 && (has_people || sector.owner != CountryId::NOBODY);
    Fate { mood, starved, symptom, is_emptied }
}

fn conclude(game: &mut Game, owner: CountryId, at: Place, fate: Fate) {
    if fate.mood.is_restless {
        game.tell(owner, UpdateEvent::Unrest(at));
    }
    if fate.mood.is_won_over {
        game.tell(owner, UpdateEvent::WonOver(at));
    }
    food::report_starvation(game, owner, Subject::Sector(at), fate.starved);
    plague::report(game, owner, Subject::Sector(at), fate.symptom);
    if fate.is_emptied {
        sectors::review(game, at);
    }
}

/// Takes a sector through eating, births, avail and the population limit. Returns how many starved.
pub(super) fn feed(
    config: &Config,
    dice: &mut Dice,
    sector: &mut Sector,
    account: &mut Account,
    births: Births,
) -> i32 {
    let limit = population_limit(config, sector, account.levels[Level::Research]);
    let mut avail_if_starving = 0;
    let mut is_lent = false;
    if food::shortfall(config, &sector.stock) > 0 {
        let avail = avail(config, dice, sector, account);
        avail_if_starving = avail - gather_food(config, sector, avail);
        is_lent = sector.stock[Item::Food] == 0;
    }
    if is_lent {
        sector.stock[Item::Food].set(food::FREE_RATION);
    }

    let starved = food::eat(config, dice, &mut sector.stock);
    if starved > 0 {
        sector.avail.set(avail_if_starving);
        sector.work.set(0);
        sector.disloyalty += dice.between(HUNGER_DISLOYALTY.0, HUNGER_DISLOYALTY.1);
    } else {
        breed(config, dice, sector, account, limit, births);
        sector.avail.set(avail(config, dice, sector, account));
        if sector.work < Percent::FULL {
            sector.work += dice.between(WORK_RECOVERY.0, WORK_RECOVERY.1);
        }
    }

    if is_lent {
        sector.stock[Item::Food].set(0);
    }
    let mut crowded_out = 0;
    for item in [Item::Civilians, Item::Workers] {
        let excess = (sector.stock[item].get() - limit).max(0);
        sector.stock[item] -= excess;
        crowded_out += excess;
    }
    account.troubles.note_loss(Trouble::Overcrowded, sector.at, crowded_out);
    starved
}

pub(super) fn population_limit(config: &Config, sector: &Sector, research: f64) -> i32 {
    sectors::population_limit(config, config.tables.sector(sector.designation), sector.efficiency.get(), research)
}

/// Has a hungry sector spend up to half its work on emergency rations. Returns the avail that this takes.
fn gather_food(config: &Config, sector: &mut Sector, avail: i32) -> i32 {
    let rates = &config.people;
    let growing = config.time.etus() * sector.resources[Resource::Fertility].real() * rates.fgrate;
    let gathered = math::floor(growing.min(f64::from(avail / 2) * rates.fcrate));
    sector.stock[Item::Food] += gathered;
    if gathered > 0 { 2 * math::floor(f64::from(gathered) / rates.fcrate) } else { 0 }
}

fn breed(config: &Config, dice: &mut Dice, sector: &mut Sector, account: &mut Account, limit: i32, births: Births) {
    let rates = &config.people;
    let baby_food = if config.options.nofood { 0.0 } else { rates.babyeat };
    let food = sector.stock[Item::Food].real() * BABIES_FOOD_SHARE;
    let feedable = if baby_food > 0.0 { math::floor(food / baby_food) } else { i32::MAX };
    let (mut born, mut unhoused, mut unfed) = (0, 0, 0);
    for (item, rate) in [(Item::Civilians, rates.obrate), (Item::Workers, rates.uwbrate)] {
        let adults = sector.stock[item];
        if adults == 0 {
            continue;
        }
        let expected = adults.real() * config.time.etus() * rate;
        let wanted = match births {
            Births::AtRandom => dice.round(expected),
            Births::RoundedDown => math::floor(expected),
        };
        let housed = wanted.min(limit - adults.get()).max(0);
        let babies = housed.min(feedable);
        sector.stock[item] += babies;
        born += babies;
        unhoused += wanted - housed;
        unfed += housed - babies;
    }
    sector.stock[Item::Food] -= dice.round(f64::from(born) * baby_food);
    account.troubles.note_loss(Trouble::NoRoomForBabies, sector.at, unhoused);
    account.troubles.note_loss(Trouble::NoFoodForBabies, sector.at, unfed);
}

/// The food that must be left after the meal for no birth to be lost. It is 0 where not even one baby is expected.
pub(super) fn food_for_births(config: &Config, sector: &Sector, research: f64) -> i32 {
    let (rates, limit) = (&config.people, population_limit(config, sector, research));
    let babies = |item: Item, rate: f64| {
        (sector.stock[item].real() * config.time.etus() * rate).min(f64::from(limit) - sector.stock[item].real())
    };
    let most = babies(Item::Civilians, rates.obrate).max(babies(Item::Workers, rates.uwbrate));
    if most < 1.0 || config.options.nofood { 0 } else { math::ceil(most.ceil() * rates.babyeat / BABIES_FOOD_SHARE) }
}

/// The work of an update, when `share` of the civilians work and at most `limit` of each kind of people count.
pub(super) fn labour(config: &Config, people: &Stock, share: Percent, limit: i32) -> f64 {
    let heads = |item: Item| f64::from(people[item].get().min(limit));
    let (workers, civilians, military) = (heads(Item::Workers), heads(Item::Civilians), heads(Item::Military));
    (civilians * share.fraction() + military / SOLDIERS_PER_WORKER + workers) * config.time.etus() / ETUS_PER_AVAIL
}

/// A sector's new avail: what its present people make, and what rolls over from the last update.
fn avail(config: &Config, dice: &mut Dice, sector: &Sector, account: &Account) -> i32 {
    let sector_type = config.tables.sector(sector.designation);
    // A city holds more people as it is built up, but has no more work for them.
    let jobs = sectors::population_limit(config, sector_type, 0, account.levels[Level::Research]);
    let factor = if sector_type.product.is_some() { account.work_factor } else { 1.0 };
    let work = dice.round(labour(config, &sector.stock, sector.work, jobs) * factor);
    let kept = if sector.new_designation == sector.designation { sector.avail.get() } else { 0 };
    work + kept.min(config.people.rollover_avail_max).min(work / 2 + 1)
}
