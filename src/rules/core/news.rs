//! The public record of what countries do, and the offence that it can give.

use crate::config::{Config, NewsType};
use crate::rules::Game;
use crate::rules::nation::relations;
use crate::world::{CountryId, NewsItem};

/// An event joins a news item that began at most this long ago.
const MERGE_SECONDS: i64 = 300;
/// An event joins a news item only if that is among this many of its actor's latest.
const MERGE_LATEST: usize = 8;
/// Ill will of this size is sure to turn the victim hostile.
const CERTAIN_OFFENCE: f64 = 20.0;

/// The rows of `news.toml` that rules report.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    WonSector = 1,
    LostAttack = 2,
    LostSpy = 3,
    SentTelegram = 4,
    GrantedLoan = 6,
    RepaidLoan = 7,
    MadeSale = 8,
    Overflew = 9,
    ShelledSector = 10,
    ShelledShip = 11,
    TookEmptySector = 12,
    TorpedoedBySubmarine = 13,
    ReturnedFire = 14,
    BrokeSanctuary = 15,
    BombedSector = 16,
    BombedShip = 17,
    BoardedShip = 18,
    FailedToBoardShip = 19,
    CollectedSector = 21,
    HitSeaMine = 25,
    Allied = 26,
    DeclaredWar = 28,
    EndedAlliance = 29,
    EndedWar = 30,
    PlagueBrokeOut = 31,
    PlagueKilled = 32,
    Renamed = 33,
    Starved = 34,
    DownedPlane = 36,
    NukedSector = 37,
    GuerrillasFought = 38,
    ShotPeople = 39,
    LaunchedSatellite = 40,
    HitSatellite = 41,
    DeityGave = 42,
    DeityHelped = 43,
    DeityHarmed = 44,
    DeityTook = 45,
    InterceptedMissile = 46,
    MissileAtSector = 47,
    MissileAtShip = 48,
    TradedAbroad = 49,
    TradedPrizeAbroad = 50,
    TradedPrizeAtHome = 51,
    TorpedoedByShip = 52,
    BombedSubmarine = 53,
    BombedUnit = 55,
    HitLandMine = 56,
    FortSupported = 57,
    ArtillerySupported = 58,
    ShipSupported = 59,
    SackedCapital = 60,
    RoseToFriendly = 61,
    FellToFriendly = 62,
    RoseToNeutral = 63,
    FellToNeutral = 64,
    RoseToHostile = 65,
    FellToHostile = 66,
    SubmarineMissileHitSector = 67,
    SubmarineMissileHitShip = 68,
    AssaultedEmptySector = 69,
    InterceptedSubmarineMissile = 70,
    MissileAtUnit = 71,
    SubmarineMissileHitUnit = 72,
    WonAssault = 73,
    WonParadrop = 74,
    ParadroppedOnEmptySector = 75,
    LostAssault = 76,
    LostParadrop = 77,
    CouldNotPay = 80,
    FailedToBoardUnit = 81,
    BoardedUnit = 82,
    Defeated = 83,
    Resigned = 84,
    WonGame = 85,
}

/// An action's row in the table of news. `None` if the deity's table leaves the action out.
pub fn kind_of(config: &Config, action: u8) -> Option<&NewsType> {
    config.tables.news.iter().find(|row| row.number == action)
}

pub fn good_will(config: &Config, action: u8) -> i8 {
    kind_of(config, action).map_or(0, |row| row.good_will)
}

/// Adds an item. Each country has an allowance for each action, so that it can push out neither another's news nor, by
/// chatter, that of its own attacks.
fn file(game: &mut Game, item: NewsItem) {
    let is_full = game.news.keys_like(&item).len() >= game.config.allowances.news_items as usize;
    let oldest = game.news.keys_like(&item).next().filter(|_| is_full);
    game.news.append(item);
    if let Some(key) = oldest {
        game.news.remove(key);
    }
}

/// Puts a deed in the news, and rolls whether its victim takes offence. `victim` is country 0 if there is none.
pub fn report(game: &mut Game, actor: CountryId, action: Action, victim: CountryId, times: i32) {
    let now = game.now().stamp();
    let action = action as u8;
    let recent = game.news.iter().rev().take_while(|(_, item)| now.seconds_since(item.first) <= MERGE_SECONDS);
    let same = recent
        .filter(|(_, item)| item.actor == actor)
        .take(MERGE_LATEST)
        .find(|(_, item)| item.action == action && item.victim == victim)
        .map(|(key, item)| (key, *item));
    match same {
        Some((key, item)) => {
            game.news.put(key, NewsItem { times: item.times.saturating_add(times), last: now, ..item })
        }
        None => file(game, NewsItem { actor, action, victim, times, first: now, last: now }),
    }
    let offence = -f64::from(good_will(game.config, action)) * f64::from(times) / CERTAIN_OFFENCE;
    if victim != CountryId::NOBODY && victim != actor && game.dice.chance(offence) {
        relations::take_offence(game, victim, actor);
    }
}
