//! How many units of each arm to have, building them, and keeping them up to date.

use std::collections::BTreeSet;

use super::Arm;
use crate::advice::sea::fleet;
use crate::advice::{Planner, units};
use crate::bots::session::{Bot, Played, numbers};
use crate::config::{Item, Percent, UnitKind, UnitType};
use crate::rules::core::math;
use crate::rules::update::soldiers_pay;
use crate::world::{Place, Unit};

/// A bot has this many times more of the arms that it favours.
const FAVOUR: f64 = 1.5;
/// In peacetime no planes are built below this tech, since they would soon be outdone.
const TECH_FOR_PLANES: f64 = 120.0;
/// A unit is laid down for a fifth of its work or less, so a yard can take on this much more than it has for the update.
const OVERBOOKING: f64 = 1.2;
const BUILDS_PER_MOVE: usize = 14;
/// A plane of less than this share of the best type's worth is scrapped.
const OBSOLETE: f64 = 0.4;
/// A ship is refitted when the country's tech is this far beyond its own.
const TECH_TO_UPGRADE: f64 = 70.0;
const UPGRADES_PER_MOVE: usize = 3;

/// An arm's share of the budget for forces, and the most units that are of any use.
fn allotment(arm: Arm) -> (f64, f64) {
    match arm {
        Arm::Warship => (0.24, 20.0),
        Arm::Escort => (0.04, 8.0),
        Arm::Submarine => (0.1, 14.0),
        Arm::Sweeper => (0.02, 1.0),
        Arm::Transport => (0.04, 4.0),
        Arm::Infantry => (0.13, 16.0),
        Arm::Artillery => (0.03, 4.0),
        Arm::Fighter => (0.07, 10.0),
        Arm::Striker => (0.13, 14.0),
        Arm::Bomber => (0.08, 8.0),
        Arm::SpyPlane => (0.015, 2.0),
        Arm::ShipMissile => (0.02, 12.0),
        Arm::Missile => (0.015, 3.0),
        Arm::Nuke => (0.1, 2.0),
    }
}

pub fn can_build(bot: &Bot, arm: Arm) -> bool {
    let is_allowed = match arm {
        // It makes no research, which some games ask for.
        Arm::Nuke => bot.skill.is_ruthless && bot.planner.config.building.drnuke_const == 0.0,
        Arm::ShipMissile | Arm::Missile => bot.skill.is_ruthless,
        _ => arm.kind() != UnitKind::Plane || bot.planner.country.tech() >= TECH_FOR_PLANES || !bot.enemies.is_empty(),
    };
    is_allowed && arm.best_type(&bot.planner).is_some()
}

/// How many units of an arm the bot means to have now.
pub fn wanted(bot: &Bot, arm: Arm) -> usize {
    let Some(row) = arm.best_type(&bot.planner).filter(|_| can_build(bot, arm) && !bot.budget.is_young) else {
        return 0;
    };
    let (config, (share, most)) = (bot.planner.config, allotment(arm));
    let crew = arm.loadout(row, false)[Item::Military] + 5 * row.materials[Item::Military];
    let upkeep = -config.money.money_ship * config.time.etus() * f64::from(row.cost) - soldiers_pay(config, crew);
    let favour = if bot.character.favours.contains(&arm) { FAVOUR } else { 1.0 };
    let readiness = match arm {
        _ if bot.is_mobilising() => bot.skill.readiness[1],
        Arm::Submarine if bot.skill.is_ruthless => 1.0,
        // A surprise attack would catch them in port.
        Arm::Submarine => bot.skill.readiness[0] / 3.0,
        _ => bot.skill.readiness[0],
    };
    let affordable = (favour * most.min(bot.budget.forces * share / upkeep.max(1.0))).floor();
    math::ceil(readiness * affordable).max(0) as usize
}

/// The homeland's sector that builds an arm.
pub fn yard(planner: &Planner, arm: Arm) -> Option<Place> {
    if arm.kind() == UnitKind::Ship {
        return fleet::home_port(planner);
    }
    planner
        .home()?
        .places
        .into_iter()
        .filter(|&at| planner[at].designation == arm.yard())
        .max_by_key(|&at| planner[at].avail.get())
}

/// The sectors that build an arm, the first choice last. Warships are built overseas too, and sail home for their guns.
fn yards(planner: &Planner, arm: Arm) -> Vec<Place> {
    let at_home = yard(planner, arm);
    let is_slipway =
        |&at: &Place| Some(at) != at_home && fleet::is_open_harbor(planner, at) && !planner[at].is_occupied();
    planner.sectors.keys().copied().filter(|_| arm == Arm::Warship).filter(is_slipway).chain(at_home).collect()
}

/// An arm that is short of units.
struct Lack {
    row: &'static UnitType,
    /// Those that may still have the means.
    yards: Vec<Place>,
    present: usize,
    wanted: usize,
    /// What having all of them counts for. The fleet is built up further before the rest get their turn.
    weight: usize,
}

/// The work that a yard can take on: what it will have at the update beyond its unfinished units, as far as it has the
/// work now to lay more down.
fn work_to_spare(planner: &Planner, yard: Place) -> i32 {
    let there = planner.ships.iter().chain(&planner.planes).chain(&planner.land_units).filter(|unit| unit.at == yard);
    let backlog: f64 =
        there.map(|unit| f64::from(planner.type_of(unit).work) * (1.0 - unit.efficiency.fraction())).sum();
    let coming = f64::from(planner.stock(yard, Item::Civilians)) * planner.config.time.etus() / 100.0;
    math::floor(OVERBOOKING * coming - backlog).min(5 * planner[yard].avail.get())
}

/// Builds a unit at a time, always of the arm that is furthest from its number.
pub async fn build(bot: &mut Bot) -> Played {
    bot.look().await?;
    let lack = |arm: Arm| {
        let (present, wanted) = (arm.units(&bot.planner).count(), wanted(bot, arm));
        (present < wanted).then_some(())?;
        Some(Lack {
            row: arm.best_type(&bot.planner)?,
            yards: yards(&bot.planner, arm),
            present,
            wanted,
            weight: if matches!(arm, Arm::Warship | Arm::Submarine | Arm::Transport) { 50 } else { 100 },
        })
    };
    let (mut lacks, mut orders, mut built): (Vec<Lack>, _, _) =
        (Arm::ALL.into_iter().filter_map(lack).collect(), Vec::new(), 0);
    for yard in lacks.iter().flat_map(|lack| &lack.yards).copied().collect::<BTreeSet<Place>>() {
        let work = work_to_spare(&bot.planner, yard);
        bot.planner.edit(yard, |sector| sector.avail.set(work));
    }
    bot.think_again();
    while built < BUILDS_PER_MOVE {
        lacks.sort_by_key(|lack| std::cmp::Reverse(lack.weight * lack.present / lack.wanted));
        let Some(mut lack) = lacks.pop() else { break };
        let is_too_dear = bot.planner.funds() - i64::from(lack.row.cost) < bot.budget.kept;
        let Some(&yard) = lack.yards.last().filter(|_| !is_too_dear) else { continue };
        if let Some(more) = units::build(&mut bot.planner, yard, lack.row) {
            orders.extend(more);
            built += 1;
            lack.present += 1;
        } else {
            lack.yards.pop();
        }
        lacks.extend((lack.present < lack.wanted).then_some(lack));
    }
    bot.give(orders).await
}

/// Scraps planes that better types have outdone, and in peacetime refits a few ships, whose guns gain range by it.
pub async fn renew(bot: &mut Bot) -> Played {
    bot.look().await?;
    let planner = &bot.planner;
    let is_obsolete = |plane: &&Unit| {
        let row = planner.type_of(plane);
        let best = Arm::of(row).and_then(|arm| Some((arm, arm.best_type(planner)?)));
        let is_armed = planner.nukes.iter().any(|nuke| nuke.carrier == Some(plane.id));
        !is_armed && best.is_some_and(|(arm, best)| arm.worth(row) < OBSOLETE * arm.worth(best))
    };
    let is_dated = |ship: &&Unit| {
        let is_laid_up = fleet::is_open_harbor(planner, ship.at) && ship.efficiency == Percent::FULL;
        is_laid_up && ship.tech.real() + TECH_TO_UPGRADE < planner.country.tech()
    };
    let obsolete = numbers(planner.planes.iter().filter(is_obsolete));
    let dated =
        numbers(Arm::Warship.units(planner).chain(Arm::Escort.units(planner)).filter(is_dated).take(UPGRADES_PER_MOVE));
    if !bot.enemies.is_empty() || planner.funds() < bot.budget.kept {
        return Ok(());
    }
    if !obsolete.is_empty() {
        bot.converse(format!("scrap plane {obsolete}"), &|_| Some("y".to_owned())).await?;
    }
    if !dated.is_empty() && !bot.is_mobilising() {
        bot.send(format!("upgrade ship {dated}")).await?;
    }
    Ok(())
}
