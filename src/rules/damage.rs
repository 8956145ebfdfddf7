//! The damage model: a *hit*, less the target's protection, is a percentage by which things are cut.

use super::units::{self, UnitEvent};
use super::{Game, math};
use crate::config::{Ability, Bounded, Config, Item, UnitKind};
use crate::world::{Dice, Stock, UnitId};

/// Turns a hit of any size into a percentage below 100.
pub fn soften(hit: i32) -> i32 {
    (100 * i64::from(hit) / (i64::from(hit) + 100)) as i32
}

/// Cuts a figure by a percentage, rounding at random. A negative one, such as mobility owed, stays as it is.
pub fn cut<const MIN: i16, const MAX: i16>(dice: &mut Dice, figure: &mut Bounded<MIN, MAX>, percent: i32) {
    *figure -= dice.round(figure.real().max(0.0) * f64::from(percent) / 100.0);
}

/// How much of `amount` is lost.
pub fn item_loss(config: &Config, dice: &mut Dice, item: Item, amount: i32, percent: i32) -> i32 {
    if item == Item::Bars && config.options.super_bars {
        return 0;
    }
    let lost = dice.round(f64::from(amount) * f64::from(percent) / 100.0);
    if item.is_people() { math::nearest(f64::from(lost) * config.combat.people_damage).min(amount) } else { lost }
}

pub fn cut_stock(config: &Config, dice: &mut Dice, stock: &mut Stock, percent: i32) {
    for item in Item::all() {
        let lost = item_loss(config, dice, item, stock[item].get(), percent);
        stock[item] -= lost;
    }
}

/// Deals a hit to a unit, and tells its owner.
pub fn hit_unit(game: &mut Game, id: UnitId, hit: i32) {
    let (config, stats, hit) = (game.config, game.stats(id), f64::from(hit));
    let mut unit = game.units[id].clone();
    let percent = match id.kind {
        UnitKind::Land => {
            let limit = f64::from(config.mobility.land_mob_max);
            math::nearest(hit * f64::from(stats.vulnerability) / 100.0 * limit / (limit + unit.fortification.real()))
        }
        UnitKind::Ship => math::floor(hit / (1.0 + f64::from(stats.armor) / 100.0)),
        UnitKind::Plane => math::floor(hit),
        UnitKind::Nuke => 0,
    }
    .min(100);
    if percent <= 0 {
        return;
    }
    game.tell(unit.owner, UnitEvent::Damaged { unit: units::label(game, id), percent });
    if game.can(id, Ability::Spy) {
        return units::destroy(game, id);
    }
    cut(&mut game.dice, &mut unit.efficiency, percent);
    cut(&mut game.dice, &mut unit.mobility, percent);
    cut_stock(config, &mut game.dice, &mut unit.cargo, percent);
    units::change(game, id, |stored| *stored = unit);
}
