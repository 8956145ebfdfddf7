//! A sector's military hunting its guerrillas.

use super::conquest;
use crate::config::Item;
use crate::rules::Game;
use crate::rules::core::mobility;
use crate::rules::core::sectors::{self, SectorEvent};
use crate::world::{CountryId, Place, Sector};

const MOBILITY_PER_ROUND: i32 = 2;
/// On their own ground, guerrillas kill this many times as often as their share of the fighters.
const GUERRILLA_ADVANTAGE: f64 = 2.0;
/// How many guerrillas stay underground after a victory: none, or one in so many. All are equally likely.
const UNDERGROUND_SHARES: [Option<i32>; 4] = [None, Some(4), Some(5), Some(6)];

/// All that a sector's owner learns of a hunt. How many guerrillas remain stays a secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hunt {
    NoMilitary,
    NoMobility,
    Fought { soldiers_killed: i32, guerrillas_killed: i32, some_remain: bool },
    SectorLost,
}

fn most_rounds(sector: &Sector) -> i32 {
    sector.mobility.get().max(0) / MOBILITY_PER_ROUND
}

/// How many of a sector's military have the mobility to fight.
pub fn fighters(sector: &Sector) -> i32 {
    sector.stock[Item::Military].get().min(most_rounds(sector))
}

pub fn hunt(game: &mut Game, at: Place) -> Hunt {
    let sector = game.sectors[at];
    let garrison = sector.stock[Item::Military].get();
    if fighters(&sector) == 0 {
        return if garrison == 0 { Hunt::NoMilitary } else { Hunt::NoMobility };
    }
    if sector.guerrilla_target != sector.owner {
        return Hunt::Fought { soldiers_killed: 0, guerrillas_killed: 0, some_remain: false };
    }
    let happiness = conquest::happiness_factor(game, sector.owner, sector.old_owner);
    let mut soldiers = garrison;
    let mut guerrillas = sector.guerrillas.get();
    let mut rounds = 0;
    while soldiers > 0 && guerrillas > 0 && rounds < most_rounds(&sector) {
        let share = f64::from(guerrillas) / f64::from(soldiers + guerrillas);
        if game.dice.chance(GUERRILLA_ADVANTAGE * share / happiness) {
            soldiers -= 1;
        } else {
            guerrillas -= 1;
        }
        rounds += 1;
    }
    if soldiers == 0 {
        lose_sector(game, at, guerrillas);
        return Hunt::SectorLost;
    }
    game.sectors.edit(at, |sector| {
        sector.stock[Item::Military].set(soldiers);
        sector.guerrillas.set(guerrillas);
        sector.mobility -= rounds;
        if guerrillas == 0 {
            sector.guerrilla_target = CountryId::NOBODY;
        }
    });
    let guerrillas_killed = sector.guerrillas.get() - guerrillas;
    Hunt::Fought { soldiers_killed: garrison - soldiers, guerrillas_killed, some_remain: guerrillas > 0 }
}

/// Has victorious guerrillas hand the sector to its old owner, or to nobody. Most of them become its military.
fn lose_sector(game: &mut Game, at: Place, guerrillas: i32) {
    let before = game.sectors[at];
    let heir = if before.is_occupied() { before.old_owner } else { CountryId::NOBODY };
    let share = UNDERGROUND_SHARES[game.dice.between(0, UNDERGROUND_SHARES.len() as i32 - 1) as usize];
    let underground = share.map_or(0, |one_in| guerrillas / one_in);
    let at_first = mobility::at_first(game.config);
    sectors::change(game, at, |sector| {
        sector.owner = heir;
        sector.old_owner = heir;
        sector.stopped = true;
        sector.mobility.set(at_first);
        sector.disloyalty.set(sector.disloyalty.get() / 2);
        sector.guerrillas.set(underground);
        sector.stock[Item::Military].set(guerrillas - underground);
        if share.is_none() {
            sector.guerrilla_target = CountryId::NOBODY;
        }
    });
    if heir != CountryId::NOBODY {
        game.tell(heir, SectorEvent::Liberated { at, from: before.owner });
    }
}
