//! Sabotage by spy units.

use std::ops::RangeInclusive;

use crate::config::{Ability, Item};
use crate::rules::Game;
use crate::rules::core::{damage, math, sectors, units};
use crate::rules::sensing::spies::{SpyEvent, is_discovered};
use crate::rules::war::gunnery::volley;
use crate::world::{Unit, UnitId};

/// A saboteur's charge, which counts [`CHARGE_FACTOR`] times.
const CHARGE: RangeInclusive<i32> = 20..=49;
const CHARGE_FACTOR: i32 = 3;
/// Stores that may go up too: what it is, how much is safe, and of how many at most one goes off.
const EXPLOSIVES: [(Item, i32, i32); 2] = [(Item::Shells, 20, 10), (Item::Petrol, 100, 50)];
const EXPLOSIVE_HIT: RangeInclusive<i32> = 10..=15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotSabotage {
    NoSpy,
    Loaded,
    NoShell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sabotage {
    Shot,
    Explosion { hit: i32, killed_spy: bool },
}

/// Has a spy unit set off one of its shells in the sector where it stands.
pub fn sabotage(game: &mut Game, id: UnitId) -> Result<Sabotage, CannotSabotage> {
    let Unit { owner, at, carrier, cargo, .. } = game.units[id];
    if !game.can(id, Ability::Spy) {
        return Err(CannotSabotage::NoSpy);
    }
    if carrier.is_some() {
        return Err(CannotSabotage::Loaded);
    }
    if cargo[Item::Shells] == 0 {
        return Err(CannotSabotage::NoShell);
    }
    let tell_host = |game: &mut Game, event: SpyEvent| {
        if game.sectors[at].owner != owner {
            game.tell(game.sectors[at].owner, event);
        }
    };
    let outcome = if is_discovered(game, id) {
        tell_host(game, SpyEvent::SaboteurShot { of: owner, at });
        Sabotage::Shot
    } else {
        let hit = detonate(game, id);
        tell_host(game, SpyEvent::Explosion { at, hit });
        damage::hit_sector_sparing(game, at, hit, Some(id));
        // It may have blown up the bridge that it stood on.
        Sabotage::Explosion { hit, killed_spy: !game.units[id].is_alive() || is_discovered(game, id) }
    };
    if let Sabotage::Shot | Sabotage::Explosion { killed_spy: true, .. } = outcome {
        units::destroy(game, id);
        sectors::review(game, at);
    }
    Ok(outcome)
}

/// Uses up the spy's shell and whatever goes off with it, and returns the hit.
fn detonate(game: &mut Game, id: UnitId) -> i32 {
    let (at, skill) = (game.units[id].at, game.units[id].efficiency.fraction());
    game.units.edit(id, |spy| spy.cargo[Item::Shells] -= 1);
    let mut hit = math::floor(f64::from(volley(&mut game.dice, 1, CHARGE) * CHARGE_FACTOR) * skill);
    for (item, safe, one_in) in EXPLOSIVES {
        let stock = game.sectors[at].stock[item].get();
        if stock > safe {
            let gone = game.dice.roll(stock / one_in) - 1;
            game.sectors.edit(at, |sector| sector.stock[item] -= gone);
            hit += math::floor(f64::from(volley(&mut game.dice, gone, EXPLOSIVE_HIT)) * skill);
        }
    }
    hit
}
