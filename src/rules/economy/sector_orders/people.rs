//! Turning one kind of people into another, and shooting them.

use super::ceilings::{self, Ceilings};
use crate::config::{Item, Level};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::{bill, math, sectors};
use crate::world::{CountryId, Place};

/// Civilians who are more disloyal than this ignore a call-up.
const MOST_DISLOYALTY_TO_ENLIST: i32 = 70;
const MOST_RECRUITS_IN_A_SECTOR: i32 = 500;
/// Enlisting raises a sector's military no higher.
const LARGEST_GARRISON: i32 = 999;
/// One `enlist` visits no more sectors once it has this many recruits.
const ENOUGH_RECRUITS: i32 = 10_000;
const BTUS_PER_RECRUIT: f64 = 0.02;
pub const DOLLARS_PER_RELEASE: f64 = 5.0;
const DOLLARS_PER_CONVERT: f64 = 1.5;
const CONVERTS_PER_BTU: f64 = 100.0;
/// One point of mobility converts, or shoots, this many people.
const VICTIMS_PER_MOBILITY: i32 = 5;
/// Security units of this much efficiency in all would do the whole job.
const SECURITY_SCALE: f64 = 1000.0;
const MOST_SECURITY_FOR_SHOOTING: i32 = 500;
/// Shooting this many in one sector is sure to make the news.
const NOTORIOUS_SHOOTING: f64 = 100.0;

/// Why nothing happened in a sector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Occupied,
    NotOccupied,
    Disloyal,
    Inefficient,
    NoControl,
    NoMobility,
    /// Nobody is left to take, or there is no room for them.
    Nobody,
    /// The ruler's own ceiling on enlisting has been reached.
    Ceiling,
    /// The whole batch would cost this much.
    Money(f64),
}

fn require(condition: bool, otherwise: Obstacle) -> Result<(), Obstacle> {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn pay(game: &mut Game, country: CountryId, dollars: f64) -> Result<(), Obstacle> {
    require(dollars <= bill::money_left(game, country), Obstacle::Money(dollars))?;
    bill::spend(game, country, dollars);
    Ok(())
}

/// One `enlist`, from sector to sector.
pub struct CallUp {
    country: CountryId,
    /// The recruits wanted in each sector. If negative, it is the garrison to reach.
    wanted: i32,
    total: i32,
    /// The country's military before the first recruit, once a ceiling has needed them counted.
    soldiers_before: Option<i64>,
    /// Whether a ceiling has kept anybody from joining.
    pub has_met_ceiling: bool,
}

impl CallUp {
    pub fn new(country: CountryId, wanted: i32) -> CallUp {
        CallUp { country, wanted, total: 0, soldiers_before: None, has_met_ceiling: false }
    }

    pub fn is_over(&self, game: &Game) -> bool {
        game.countries[self.country].reserves <= 0 || self.total >= ENOUGH_RECRUITS
    }

    /// Enlists in one sector, and returns how many joined. They take their share of the sector's mobility with them.
    pub fn visit(&mut self, game: &mut Game, at: Place) -> Result<i32, Obstacle> {
        let sector = &game.sectors[at];
        require(!sector.is_occupied(), Obstacle::Occupied)?;
        require(sector.disloyalty <= MOST_DISLOYALTY_TO_ENLIST, Obstacle::Disloyal)?;
        let (civilians, military) = (sector.stock[Item::Civilians].get(), sector.stock[Item::Military].get());
        let wanted = if self.wanted < 0 { -self.wanted - military } else { self.wanted };
        let available = (civilians / 2).min(game.countries[self.country].reserves);
        let recruits = wanted.min(MOST_RECRUITS_IN_A_SECTOR).min(LARGEST_GARRISON - military).min(available);
        require(recruits > 0, Obstacle::Nobody)?;
        let soldiers = || {
            *self.soldiers_before.get_or_insert_with(|| ceilings::soldiers(game, self.country)) + i64::from(self.total)
        };
        let room = Ceilings::of(&game.countries[self.country]).room(sector, soldiers);
        self.has_met_ceiling |= room < recruits;
        let recruits = recruits.min(room);
        require(recruits > 0, Obstacle::Ceiling)?;
        game.sectors.edit(at, |sector| {
            sector.stock[Item::Civilians] -= recruits;
            sector.stock[Item::Military] += recruits;
            if sector.mobility > 0 {
                sector.mobility.set(sector.mobility.get() * (civilians - recruits) / civilians);
            }
        });
        game.countries.edit(self.country, |country| country.reserves -= recruits);
        self.total += recruits;
        Ok(recruits)
    }

    /// Bills the paperwork, and returns how many joined in all.
    pub fn finish(self, game: &mut Game) -> i32 {
        let btus = game.dice.round(BTUS_PER_RECRUIT * f64::from(self.total));
        bill::spend_btus(game, self.country, btus);
        self.total
    }
}

/// Makes civilians of `wanted` military, or if that is negative of all but that many. Returns how many.
///
/// A country in debt could never build a sector up or save the price, and its soldiers would keep it in debt for good.
/// So it may release them anywhere, and owes the price.
pub fn demobilize(game: &mut Game, by: CountryId, at: Place, wanted: i32, to_reserve: bool) -> Result<i32, Obstacle> {
    let sector = &game.sectors[at];
    let is_in_debt = game.countries[by].money < 0;
    require(is_in_debt || sector.efficiency >= sectors::WORKING_EFFICIENCY, Obstacle::Inefficient)?;
    require(is_in_debt || !sector.is_occupied(), Obstacle::Occupied)?;
    let military = sector.stock[Item::Military].get();
    let wanted = if wanted < 0 { military + wanted } else { wanted };
    let released = wanted.min(military).min(sector.stock[Item::Civilians].room());
    require(released > 0, Obstacle::Nobody)?;
    let dollars = DOLLARS_PER_RELEASE * f64::from(released);
    if is_in_debt {
        bill::spend(game, by, dollars);
    } else {
        pay(game, by, dollars)?;
    }
    game.sectors.edit(at, |sector| {
        sector.stock[Item::Military] -= released;
        sector.stock[Item::Civilians] += released;
    });
    if to_reserve {
        game.countries.edit(by, |country| country.reserves = country.reserves.saturating_add(released));
    }
    Ok(released)
}

/// The summed efficiency of the security units, if the sector has the force and the mobility to round people up.
fn check_security(game: &Game, at: Place) -> Result<i32, Obstacle> {
    let security = sectors::security(game, at);
    require(security.is_enough, Obstacle::NoControl)?;
    require(game.sectors[at].mobility > 0, Obstacle::NoMobility)?;
    Ok(security.efficiency)
}

/// Makes uncompensated workers of conquered civilians, and returns how many.
pub fn convert(game: &mut Game, by: CountryId, at: Place, wanted: i32) -> Result<i32, Obstacle> {
    let sector = game.sectors[at];
    require(sector.is_occupied(), Obstacle::NotOccupied)?;
    let security = f64::from(check_security(game, at)?);
    let research = game.countries[sector.owner].levels[Level::Research];
    let limit = sectors::population_limit(game.config, game.sector_type(at), sector.efficiency.get(), research);
    let unaided = VICTIMS_PER_MOBILITY * sector.mobility.get();
    let converts = wanted
        .min(sector.stock[Item::Civilians].get())
        .min(limit - sector.stock[Item::Workers].get())
        .min(math::nearest(f64::from(unaided) * (1.0 + security / SECURITY_SCALE)));
    require(converts > 0, Obstacle::Nobody)?;
    pay(game, by, DOLLARS_PER_CONVERT * f64::from(converts))?;
    bill::spend_btus(game, by, math::ceil(f64::from(converts) / CONVERTS_PER_BTU));
    let mobility = game.dice.round(f64::from(converts.min(unaided)) / f64::from(VICTIMS_PER_MOBILITY));
    sectors::change(game, at, |sector| {
        sector.stock[Item::Civilians] -= converts;
        sector.stock[Item::Workers] += converts;
        sector.mobility -= mobility;
    });
    Ok(converts)
}

/// Kills civilians or uncompensated workers, and returns how many.
pub fn shoot(game: &mut Game, by: CountryId, at: Place, item: Item, wanted: i32) -> Result<i32, Obstacle> {
    let sector = game.sectors[at];
    require(sector.stock[item] > 0, Obstacle::Nobody)?;
    let saving = f64::from(check_security(game, at)?.min(MOST_SECURITY_FOR_SHOOTING)) / SECURITY_SCALE;
    let victims = wanted.min(sector.stock[item].get()).min(VICTIMS_PER_MOBILITY * sector.mobility.get());
    let mobility = game.dice.round(f64::from(victims) / f64::from(VICTIMS_PER_MOBILITY) * (1.0 - saving));
    sectors::change(game, at, |sector| {
        sector.stock[item] -= victims;
        sector.mobility -= mobility;
    });
    if game.dice.chance(f64::from(victims) / NOTORIOUS_SHOOTING) {
        news::report(game, by, Action::ShotPeople, sector.old_owner, 1);
    }
    Ok(victims)
}
