//! Eating and starving, which are the same in a sector, a ship and a land unit.

use super::events::{self, Subject, UpdateEvent};
use crate::config::{Config, Item};
use crate::rules::Game;
use crate::rules::core::math;
use crate::rules::core::news::Action;
use crate::world::{CountryId, Dice, Stock};

/// The kinds of people, in the order in which they starve.
pub(super) const PEOPLE: [Item; 3] = [Item::Workers, Item::Civilians, Item::Military];
/// More deaths than this from hunger in a sector make news.
const QUIET_SECTOR_DEATHS: i32 = 25;
/// More deaths than this from hunger in a unit make news.
const QUIET_UNIT_DEATHS: i32 = 10;
/// What a hungry sector with no food at all is lent, so that a few explorers can live off the land.
pub(super) const FREE_RATION: i32 = 1;

/// What one person eats in an update.
fn ration(config: &Config) -> f64 {
    if config.options.nofood { 0.0 } else { config.time.etus() * config.people.eatrate }
}

/// The food that is left once everybody has eaten. Negative if there is too little.
pub(super) fn surplus(config: &Config, stock: &Stock) -> f64 {
    stock[Item::Food].real() - eaten(config, stock)
}

/// What everybody eats in an update.
pub(super) fn eaten(config: &Config, stock: &Stock) -> f64 {
    f64::from(stock.head_count()) * ration(config)
}

/// How much more food it takes to feed everybody.
pub(super) fn shortfall(config: &Config, stock: &Stock) -> i32 {
    let surplus = surplus(config, stock);
    if surplus >= 0.0 { 0 } else { math::ceil(-surplus) }
}

/// How many people starve: those for whom there is no food, but never more than half.
pub(super) fn victims(config: &Config, stock: &Stock) -> i32 {
    let surplus = surplus(config, stock);
    if surplus >= 0.0 { 0 } else { math::floor(-surplus / ration(config)).min(stock.head_count() / 2) }
}

/// Feeds the people in a stock for one update, and returns how many starved.
pub(super) fn eat(config: &Config, dice: &mut Dice, stock: &mut Stock) -> i32 {
    if config.options.nofood {
        return 0;
    }
    let dead = victims(config, stock);
    let mut left = dead;
    for item in PEOPLE {
        let lost = left.min(stock[item].get());
        stock[item] -= lost;
        left -= lost;
    }
    let eaten = dice.round(eaten(config, stock));
    stock[Item::Food] -= eaten;
    dead
}

pub(super) fn report_starvation(game: &mut Game, owner: CountryId, subject: Subject, dead: i32) {
    if dead > 0 {
        game.tell(owner, UpdateEvent::Starved { subject, dead });
    }
    if dead > if matches!(subject, Subject::Sector(_)) { QUIET_SECTOR_DEATHS } else { QUIET_UNIT_DEATHS } {
        events::make_news(game, owner, Action::Starved);
    }
}
