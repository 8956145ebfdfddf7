//! The enemy's guns that would fire on ships that sail past, and ways round them.

use super::marks::Mark;
use crate::advice::Search;
use crate::bots::forces::Arm;
use crate::bots::session::Bot;
use crate::config::{Bounded, Designation, Percent};
use crate::rules::core::math;
use crate::rules::war::gunnery;
use crate::world::{Direction, Place, Unit};

/// Each warship that covers a sector makes a step into it count as this many more.
const UNDER_FIRE: f64 = 1.5;
/// A fort's fire is worth this much of a warship's.
const FORT_IN_SHIPS: f64 = 0.3;
/// A ship is taken to lie where it was seen for this many updates.
const SHIPS_STAY: i32 = 2;

pub struct Threat {
    at: Place,
    range: i32,
    /// In warships.
    fire: f64,
}

/// The forts and warships that the bot knows of. The enemy is taken to have the bot's own tech.
pub fn known(bot: &Bot) -> Vec<Threat> {
    let (planner, tech) = (&bot.planner, bot.planner.country.tech());
    let range = math::ceil(gunnery::fort_range(planner.config, tech, Percent::FULL));
    let fort = |at: Place| Threat { at, range, fire: FORT_IN_SHIPS * bot.efficiency_of(at) / 100.0 };
    let ships = planner.abroad.units.iter().filter_map(|ship| {
        let row = ship.unit_type(planner.config).filter(|&row| Arm::of(row) == Some(Arm::Warship))?;
        let is_enemy = ship.owner.is_some_and(|owner| bot.enemies.contains(&owner));
        let is_there = is_enemy && planner.turn - ship.seen.turn <= SHIPS_STAY;
        (is_there && Mark::ship(bot, ship.number?, ship).can_fire_back()).then_some(())?;
        let likeness =
            Unit { id: ship.id()?, type_id: row.number, tech: Bounded::new(math::floor(tech)), ..Unit::default() };
        Some(Threat { at: ship.at, range: math::ceil(gunnery::unit_range(planner.config, &likeness)), fire: 1.0 })
    });
    bot.enemy_works(Designation::FORTRESS).into_iter().map(fort).chain(ships).collect()
}

/// The way to the nearest goal, round gales and the enemy's guns, and never through more fire than it can `bear`.
pub fn way(bot: &Bot, from: Place, bear: f64, is_goal: impl Fn(Place) -> bool) -> Option<Vec<Direction>> {
    let (planner, threats) = (&bot.planner, known(bot));
    let cost = |at: Place| {
        let step = planner.sailing_cost(from, at)? * planner.outlook.sailing_factor(at);
        let covering = threats.iter().filter(|threat| planner.grid.distance(threat.at, at) <= threat.range);
        let fire: f64 = covering.map(|threat| threat.fire).sum();
        (fire <= bear).then_some(step + UNDER_FIRE * fire)
    };
    Search::new(planner.grid, from, cost).path_to_any(is_goal)
}
