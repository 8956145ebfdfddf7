//! The damage model: a *hit*, less the target's protection, is a percentage by which things are cut.

use super::units::{self, UnitEvent};
use super::{math, sectors};
use crate::config::{Ability, Bounded, Config, Item, UnitKind, Width};
use crate::rules::Game;
use crate::rules::economy::electricity;
use crate::world::{Dice, Place, Sector, Stock, Unit, UnitId};

/// A plane on the ground takes this many times less of a hit on its sector than a land unit does.
const PLANE_SHELTER: i32 = 7;

/// Turns a hit of any size into a percentage below 100.
pub fn soften(hit: i32) -> i32 {
    (100 * i64::from(hit) / (i64::from(hit) + 100)) as i32
}

/// Cuts a figure by a percentage, rounding at random. A negative figure, such as mobility owed, stays as it is.
pub fn cut<const MIN: i16, const MAX: i16, W: Width>(dice: &mut Dice, figure: &mut Bounded<MIN, MAX, W>, percent: i32) {
    *figure -= dice.round(figure.real().max(0.0) * f64::from(percent) / 100.0);
}

/// Rolls how much of `amount` of an item is lost to `percent` damage.
pub fn item_loss(config: &Config, dice: &mut Dice, item: Item, amount: i32, percent: i32) -> i32 {
    if item == Item::Bars && config.options.super_bars {
        return 0;
    }
    let lost = dice.round(f64::from(amount) * f64::from(percent) / 100.0);
    if item.is_people() { math::nearest(f64::from(lost) * config.combat.people_damage).min(amount) } else { lost }
}

fn cut_stock(config: &Config, dice: &mut Dice, stock: &mut Stock, percent: i32) {
    for item in Item::all() {
        let lost = item_loss(config, dice, item, stock[item].get(), percent);
        stock[item] -= lost;
    }
}

/// Deals a hit to a unit, and tells its owner.
pub fn hit_unit(game: &mut Game, id: UnitId, hit: i32) {
    let config = game.config;
    let stats = game.stats(id);
    let unit = &game.units[id];
    let hit = f64::from(hit);
    let percent = match id.kind {
        UnitKind::Land => {
            let limit = f64::from(config.mobility.land_mob_max);
            math::nearest(hit * f64::from(stats.vulnerability) / 100.0 * limit / (limit + unit.fortification.real()))
        }
        UnitKind::Ship => math::floor(hit / (1.0 + f64::from(stats.armor) / 100.0)),
        UnitKind::Plane => math::floor(hit),
        UnitKind::Nuke => 0,
    };
    cut_unit(game, id, percent);
}

/// Cuts all that a unit is and holds by a percentage, and tells its owner. Any damage kills a spy.
pub fn cut_unit(game: &mut Game, id: UnitId, percent: i32) {
    if percent <= 0 {
        return;
    }
    let config = game.config;
    let mut unit = game.units[id].clone();
    let percent = percent.min(100);
    game.tell(unit.owner, UnitEvent::Damaged { unit: units::label(game, id), percent });
    if game.can(id, Ability::Spy) {
        return units::destroy(game, id);
    }
    cut(&mut game.dice, &mut unit.efficiency, percent);
    cut(&mut game.dice, &mut unit.mobility, percent);
    cut_stock(config, &mut game.dice, &mut unit.cargo, percent);
    units::change(game, id, |stored| *stored = unit);
}

/// Cuts what has been built in a sector, and its available work, by a percentage.
pub fn cut_works(dice: &mut Dice, sector: &mut Sector, percent: i32) {
    for figure in [&mut sector.efficiency, &mut sector.road, &mut sector.rail, &mut sector.defense] {
        cut(dice, figure, percent);
    }
    cut(dice, &mut sector.avail, percent);
}

/// Cuts all that a sector is and holds by a percentage. The units in it are not harmed.
pub fn cut_sector(game: &mut Game, at: Place, percent: i32) {
    if percent <= 0 {
        return;
    }
    let config = game.config;
    let mut sector = game.sectors[at];
    let percent = percent.min(100);
    cut_works(&mut game.dice, &mut sector, percent);
    cut(&mut game.dice, &mut sector.mobility, percent);
    cut_stock(config, &mut game.dice, &mut sector.stock, percent);
    sectors::change(game, at, |stored| *stored = sector);
}

/// Deals a hit to a sector, and to everybody's land units and planes that stand in it.
pub fn hit_sector(game: &mut Game, at: Place, hit: i32) {
    hit_sector_sparing(game, at, hit, None);
}

/// Deals a hit to a sector, and to the land units and planes that stand in it other than `spared`.
pub fn hit_sector_sparing(game: &mut Game, at: Place, hit: i32, spared: Option<UnitId>) {
    let felt = math::nearest(f64::from(hit) / sectors::sector_strength(game.config, &game.sectors[at]));
    let passed_on = f64::from(felt) * game.config.combat.unit_damage;
    let unit_hit = math::nearest(100.0 * passed_on / (passed_on + 100.0));
    // Units go first, so that the sector's change finds out whether anybody is left to hold it.
    for (kind, hit) in [(UnitKind::Land, unit_hit), (UnitKind::Plane, unit_hit / PLANE_SHELTER)] {
        let is_exposed = |unit: &&Unit| game.is_on_the_ground(unit) && Some(unit.id) != spared;
        let exposed: Vec<UnitId> = game.units.at(kind, at).filter(is_exposed).map(|unit| unit.id).collect();
        for id in exposed {
            hit_unit(game, id, hit);
        }
    }
    shell_sector(game, at, soften(felt));
}

/// Cuts a sector by a percentage, as shells and bombs do. They may destroy its facilities too.
pub fn shell_sector(game: &mut Game, at: Place, percent: i32) {
    electricity::endanger(game, at, percent);
    cut_sector(game, at, percent);
}
