//! Missiles, and the nukes that they carry.

use super::{Reach, marks};
use crate::bots::forces::{self, Arm};
use crate::bots::session::{Bot, Played, numbers};
use crate::config::{Designation, Percent};
use crate::rules::core::storms::Hazard;
use crate::world::{CountryId, Place, Unit};

/// What each bomb of a missile's load does on average.
const HIT_PER_BOMB: f64 = 7.0;
/// What a nuke is counted as doing to all that is at its ground zero.
const NUKE_HIT: f64 = 2000.0;
/// A fort, an airfield or a harbor counts as this many other sectors in the choice of a ground zero.
const WORTH_OF_WORKS: usize = 5;
/// A warship in the middle of the blast counts as this many.
const WORTH_OF_A_SHIP: usize = 3;
const MISSILES_PER_SHIP: usize = 3;
/// A nuke is kept until it would catch this much.
const WORTH_A_NUKE: usize = 18;

/// Launches each nuke at the thickest of the enemy's defenses, and the other missiles at its airfields and forts.
pub async fn strike(bot: &mut Bot) -> Played {
    arm_warheads(bot).await?;
    for missile in Arm::Missile.units(&bot.planner).filter(|it| is_ready(bot, it)).cloned().collect::<Vec<_>>() {
        let planner = &bot.planner;
        let is_in_range = |&at: &Place| planner.grid.distance(missile.at, at) <= missile.range.get();
        let (target, hit) = match planner.nukes.iter().find(|nuke| nuke.carrier == Some(missile.id)) {
            Some(nuke) => (ground_zero(bot, nuke, is_in_range), NUKE_HIT),
            None => {
                let works =
                    [Designation::AIRFIELD, Designation::FORTRESS].into_iter().flat_map(|it| bot.enemy_works(it));
                (works.into_iter().find(is_in_range), HIT_PER_BOMB * f64::from(planner.type_of(&missile).stats.load))
            }
        };
        if let Some(target) = target {
            bot.send(format!("launch {} {}", missile.id.number, bot.coord(target))).await?;
            bot.note_hit(target, hit / bot.strength_of(target));
            if hit == NUKE_HIT {
                for (number, _) in bot.enemy_ships().into_iter().filter(|(_, ship)| ship.at == target) {
                    bot.battle.hits.insert(number, NUKE_HIT);
                }
            }
        }
    }
    Ok(())
}

/// Launches anti-ship missiles at the warships that are in their range, enough at each to silence it.
pub async fn strike_ships(bot: &mut Bot, reach: Reach) -> Played {
    bot.look().await?;
    let mut missiles: Vec<Unit> =
        Arm::ShipMissile.units(&bot.planner).filter(|it| is_ready(bot, it)).cloned().collect();
    for mut mark in marks::ships(bot, reach) {
        let (planner, is_worth_it) = (&bot.planner, matches!(mark.arm, Some(Arm::Warship | Arm::Transport)));
        let in_range =
            missiles.extract_if(.., |it| is_worth_it && planner.grid.distance(it.at, mark.at) <= it.range.get());
        let salvo: Vec<Unit> = in_range.take(MISSILES_PER_SHIP).collect();
        if !salvo.is_empty() {
            let hits = salvo.iter().map(|it| HIT_PER_BOMB * f64::from(planner.type_of(it).stats.load)).sum();
            let target = mark.take(bot, hits);
            bot.send(format!("launch {} {target}", numbers(&salvo))).await?;
        }
    }
    Ok(())
}

fn is_ready(bot: &Bot, missile: &Unit) -> bool {
    missile.efficiency == Percent::FULL && !bot.planner.outlook.has(Hazard::Storm, missile.at)
}

/// Brings each loose nuke to the airfield, and puts it on a missile that can lift it.
async fn arm_warheads(bot: &mut Bot) -> Played {
    bot.look().await?;
    let Some(airfield) = forces::yard(&bot.planner, Arm::Missile) else { return Ok(()) };
    for nuke in bot.planner.nukes.clone().into_iter().filter(|nuke| nuke.carrier.is_none()) {
        let planner = &bot.planner;
        let can_lift = |missile: &&Unit| {
            let is_free = planner.nukes.iter().all(|other| other.carrier != Some(missile.id));
            let is_strong = planner.type_of(missile).stats.load >= planner.type_of(&nuke).stats.weight;
            is_free && is_strong && missile.at == airfield && missile.efficiency == Percent::FULL
        };
        let Some(missile) =
            Arm::Missile.units(planner).filter(can_lift).max_by_key(|it| it.range.get()).map(|it| it.id)
        else {
            break;
        };
        if nuke.at != airfield {
            bot.converse(format!("transport nuke {} {}", nuke.id.number, bot.coord(airfield)), &|_| {
                Some("h".to_owned())
            })
            .await?;
        }
        bot.send(format!("arm {} {} n", missile.number, nuke.id.number)).await?;
        bot.look().await?;
    }
    Ok(())
}

/// Where a groundburst would catch most of the enemy, and nothing of the bot's or of anybody else's that it knows of.
fn ground_zero(bot: &Bot, nuke: &Unit, is_in_range: impl Fn(&Place) -> bool) -> Option<Place> {
    let (planner, sightings) = (&bot.planner, &bot.memory.sightings);
    let reach = 2 * i32::from(planner.type_of(nuke).stats.blast) / 3;
    let is_spared = |at: Place| {
        let is_bystanders =
            sightings.get(&at).is_some_and(|seen| seen.owner != CountryId::NOBODY && !bot.is_target(at));
        planner.owns(at) || is_bystanders || planner.ships.iter().any(|ship| ship.at == at)
    };
    let worth = |at: Place| match sightings.get(&at).filter(|_| bot.is_enemy(at) && bot.efficiency_of(at) > 50.0) {
        Some(seen)
            if [Designation::FORTRESS, Designation::AIRFIELD, Designation::HARBOR].contains(&seen.designation) =>
        {
            WORTH_OF_WORKS
        }
        other => usize::from(other.is_some()),
    };
    let sites = sightings.keys().copied().filter(|&at| bot.is_target(at) && is_in_range(&at) && worth(at) > 0);
    // Fallout drifts one sector beyond the blast.
    let clear = sites.filter(|&at| !planner.grid.within(at, reach + 1).any(is_spared));
    let ships = marks::ships(bot, Reach::Abroad);
    let afloat = |at: Place| WORTH_OF_A_SHIP * ships.iter().filter(|ship| ship.at == at).count();
    let (caught, at) = clear
        .map(|at| (planner.grid.within(at, reach).map(worth).sum::<usize>() + worth(at) + afloat(at), at))
        .max()?;
    (caught >= WORTH_A_NUKE).then_some(at)
}
