//! Bringing ships in harbor and land units up to their loads, and putting infantry aboard.

use super::{Arm, call_up};
use crate::advice::sea::fleet;
use crate::advice::{Planner, supply};
use crate::bots::session::{Bot, Played, grouped, numbers};
use crate::bots::war;
use crate::config::{Ability, Designation, Item, Percent, UnitKind};
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::world::{Sector, Unit};

/// A sector holds only so many soldiers at once, so a fleet is manned in this many rounds.
const ROUNDS_OF_MANNING: usize = 4;
/// A unit that lacks less than one part in this many of its load is left as it is.
const TOLERANCE: i32 = 5;
/// A unit carries food for this many updates.
const UPDATES_OF_FOOD: f64 = 8.0;

pub async fn equip(bot: &mut Bot) -> Played {
    for _ in 0..ROUNDS_OF_MANNING {
        if !load(bot, Item::Military).await? {
            break;
        }
    }
    for item in [Item::Guns, Item::Shells, Item::Food] {
        load(bot, item).await?;
    }
    embark(bot).await
}

/// How much of an item a unit should carry, if it is where it can be loaded.
fn level(bot: &Bot, unit: &Unit, item: Item, is_invading: bool) -> Option<i32> {
    let (planner, row) = (&bot.planner, bot.planner.type_of(unit));
    let arm = Arm::of(row).filter(|&arm| arm == Arm::Transport || !bot.skill.is_easy)?;
    let sector = planner.sectors.get(&unit.at).filter(|sector| !sector.is_occupied() || item != Item::Military)?;
    let is_at_quay = unit.id.kind == UnitKind::Land || fleet::is_open_harbor(planner, sector.at);
    let load = arm.loadout(row, is_invading);
    let food = || supply::rations(planner, load[Item::Military], UPDATES_OF_FOOD).min(row.capacity[Item::Food]);
    let level = if item == Item::Food && !planner.config.options.nofood { food() } else { load[item] };
    (level > 0 && is_at_quay && unit.carrier.is_none() && unit.efficiency >= WORKING_EFFICIENCY).then_some(level)
}

/// Loads or unloads one item. Returns whether some units are still short of it, and more could be had.
async fn load(bot: &mut Bot, item: Item) -> Played<bool> {
    bot.look().await?;
    let (units, is_invading) = (bot.planner.ships.iter().chain(&bot.planner.land_units), war::means_to_invade(bot));
    let levels = units.filter_map(|unit| Some((unit.clone(), level(bot, unit, item, is_invading)?)));
    let is_off = |(unit, level): &(Unit, i32)| (level - unit.cargo[item].get()).abs() > level / TOLERANCE;
    let by_place = grouped(levels.filter(is_off).map(|(unit, level)| (unit.at, (unit, level))));
    let (mut loads, mut is_unfinished) = (Vec::new(), false);
    let spare = |planner: &Planner, sector: &Sector| match item {
        Item::Military => super::spare(planner, sector),
        _ if sector.new_designation == Designation::FORTRESS => 0,
        _ => supply::spare(item)(planner, sector),
    };
    for (at, units) in by_place {
        let wanted: i32 = units.iter().map(|(unit, level)| level - unit.cargo[item].get()).sum();
        let lack = |planner: &Planner| wanted - spare(planner, &planner[at]);
        if item == Item::Military {
            call_up(bot, at, lack(&bot.planner)).await?;
        }
        // Soldiers are heavy, so they are moved only where none can be called up.
        let can_call_up = item == Item::Military && bot.planner.country.reserves > 0;
        let still_lacking = if can_call_up { 0 } else { lack(&bot.planner) };
        let moves = bot.planner.fetch(item, at, still_lacking, spare);
        bot.give(moves).await?;
        let (mut left, served) = (spare(&bot.planner, &bot.planner[at]).max(0), loads.len());
        for (unit, level) in units {
            let level = level.min(unit.cargo[item].get() + left);
            left -= level - unit.cargo[item].get();
            loads.extend((level != unit.cargo[item].get()).then_some(((unit.id.kind, level), unit)));
        }
        is_unfinished |= can_call_up && loads.len() > served && lack(&bot.planner) > 0;
    }
    for ((kind, level), units) in grouped(loads) {
        let command = if kind == UnitKind::Land { "lload" } else { "load" };
        bot.send(format!("{command} {} {} -{level}", item.letter(), numbers(&units))).await?;
    }
    Ok(is_unfinished)
}

/// Shares the infantry in a harbor out among its transports for a war, and puts it ashore in peace.
async fn embark(bot: &mut Bot) -> Played {
    bot.look().await?;
    let (planner, mut lines) = (&bot.planner, Vec::new());
    let is_in_port = |ship: &&Unit| fleet::is_open_harbor(planner, ship.at) && ship.efficiency == Percent::FULL;
    for (port, ships) in grouped(Arm::Transport.units(planner).filter(is_in_port).map(|ship| (ship.at, ship))) {
        let aboard = |ship: &Unit| planner.land_units.iter().filter(|unit| unit.carrier == Some(ship.id)).count();
        if !war::means_to_invade(bot) {
            let laden: Vec<&Unit> = ships.into_iter().filter(|ship| aboard(ship) > 0).collect();
            lines.extend((!laden.is_empty()).then(|| format!("unload land {} *", numbers(laden))));
            continue;
        }
        let mut waiting: Vec<&Unit> =
            Arm::Infantry.units(planner).filter(|unit| unit.at == port && can_embark(planner, unit)).collect();
        for (index, ship) in ships.iter().enumerate() {
            let room = fleet::berths(planner, ship).saturating_sub(aboard(ship));
            let party = waiting.split_off(waiting.len() - room.min(waiting.len().div_ceil(ships.len() - index)));
            lines.extend((!party.is_empty()).then(|| format!("load land {} {}", ship.id.number, numbers(party))));
        }
    }
    for line in lines {
        bot.send(line).await?;
    }
    Ok(())
}

fn can_embark(planner: &Planner, unit: &Unit) -> bool {
    let row = planner.type_of(unit);
    unit.carrier.is_none() && row.can(Ability::Assault) && unit.cargo[Item::Military] > row.capacity[Item::Military] / 2
}
