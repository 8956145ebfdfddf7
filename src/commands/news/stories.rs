//! One news item as a sentence. The table's stories are about two countries, so a deed that a country does to itself,
//! or to nobody, is worded here.

use crate::commands::prelude::*;
use crate::config::NewsType;
use crate::rules::core::news::Action::{self, *};
use crate::world::NewsItem;

/// What follows the actor's name when it is its own victim.
const AGAINST_ITSELF: &[(Action, &str)] = &[
    (ShelledSector, "shells its own land"),
    (ShelledShip, "opens fire on one of its own ships"),
    (BombedSector, "bombs its own land"),
    (BombedShip, "bombs one of its own ships"),
    (BombedSubmarine, "bombs one of its own submarines"),
    (BombedUnit, "bombs its own troops"),
    (DownedPlane, "hits one of its own planes"),
    (NukedSector, "sets off a nuclear weapon on its own soil"),
    (GuerrillasFought, "fights rebels among its own people"),
    (ShotPeople, "shoots its own unarmed people"),
    (HitSatellite, "knocks one of its own satellites from the sky"),
    (MissileAtSector, "sends a missile into its own land"),
    (MissileAtShip, "sends a missile at one of its own ships"),
    (TorpedoedByShip, "torpedoes one of its own ships"),
];

/// What follows the actor's name when the victim is country 0 and that means nobody. In any other story it is the deity.
/// A shot or missile at a sanctuary has no victim either, and reads the same as one into the sea.
const AGAINST_NOBODY: &[(Action, &str)] = &[
    (LostAttack, "is thrown back by people who belong to no country"),
    (LostAssault, "is driven off a beach that belongs to no country"),
    (LostParadrop, "loses its paratroops over land that belongs to no country"),
    (FortSupported, "backs an attack on unowned land with fortress guns"),
    (ArtillerySupported, "backs an attack on unowned land with artillery"),
    (ShipSupported, "backs an attack on unowned land with naval guns"),
    (ShelledSector, "fires its guns, and harms no country"),
    (MissileAtSector, "sends a missile that harms no country"),
    (BombedSector, "drops bombs where no country rules"),
    (NukedSector, "sets off a nuclear weapon where no country rules"),
    (ShotPeople, "shoots unarmed people who belong to no country"),
    (TradedPrizeAbroad, "sells a captured trade ship's cargo abroad"),
    (TradedPrizeAtHome, "brings home a captured trade ship"),
];

/// The deeds that are counted once for each sector that they reach.
const BY_THE_SECTOR: [Action; 2] = [NukedSector, Overflew];

/// Words an item, with its count if that is above 1.
pub fn word<'a>(item: &NewsItem, kind: &NewsType, name: impl Fn(CountryId) -> &'a str) -> String {
    let is = |action: Action| action as u8 == item.action;
    let find = |table: &[(Action, &'static str)]| table.iter().find(|&&(action, _)| is(action)).map(|&(_, text)| text);
    // Guerrillas who fight for no other country are their victim's own rebels.
    let actor = if is(GuerrillasFought) && item.actor == CountryId::NOBODY { item.victim } else { item.actor };
    // The item's own time picks the wording, so that it reads the same in every edition and no dice are spent.
    let usual = &kind.stories[item.first.0 as usize % kind.stories.len()];
    let special = (item.victim == CountryId::NOBODY).then(|| find(AGAINST_NOBODY)).flatten();
    let deed = match special {
        Some(deed) => deed.to_owned(),
        None if item.victim == actor => {
            find(AGAINST_ITSELF).map_or_else(|| usual.replace("%s", "itself"), str::to_owned)
        }
        None => usual.replace("%s", name(item.victim)),
    };
    let tally = match item.times {
        ..=1 => String::new(),
        times => format!(" ({})", count(times, if BY_THE_SECTOR.into_iter().any(is) { "sector" } else { "time" })),
    };
    format!("{} {deed}{tally}", name(actor))
}
