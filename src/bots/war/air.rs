//! Sorties: mapping the enemy, grounding its planes, silencing its forts, sinking its ships and clearing beaches.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Reach, marks};
use crate::advice::Planner;
use crate::bots::forces::Arm;
use crate::bots::session::{Bot, Played, grouped, numbers};
use crate::config::{Designation, Item};
use crate::notices;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::core::storms::Hazard;
use crate::world::{Direction, Place, Unit};

/// A plane below this efficiency would likely turn back, so it stays at home.
const AIRWORTHY: i32 = 65;
const RECON_FLIGHTS: usize = 3;
/// The most raids on works in a move, and the most on ships.
const MOST_RAIDS: usize = 12;
/// What each bomb of a plane's load does on average when it is used as its plane is meant to, after losses on the way.
const HIT_PER_BOMB: f64 = 7.0;
/// The share of that which is counted on against ships, since flak is thick over them.
const SHIPS_HIT: f64 = 0.5;
/// A raid that would do less than this is not worth its risk.
const LEAST_RAID: f64 = 60.0;
/// Without an escort, bombers face fighters only over their airfield, and only so many together.
const LEAST_UNESCORTED: usize = 5;
/// Land that was seen this many updates ago is worth a flight.
const OLD_NEWS: i32 = 3;

/// What a raid aims at.
enum Aim {
    /// The whole sector and all in it.
    Strategic,
    /// The sector's efficiency, whatever its strength.
    Works,
    Ships(Vec<u32>),
}

/// The planes of an arm that could fly to a place and back now.
fn able(planner: &Planner, arm: Arm, to: Place) -> impl Iterator<Item = &Unit> {
    let is_calm = !planner.outlook.has(Hazard::Storm, to);
    arm.units(planner).filter(move |plane| {
        is_calm && can_take_off(planner, plane) && plane.range.get() >= 2 * planner.grid.distance(plane.at, to)
    })
}

fn can_take_off(planner: &Planner, plane: &Unit) -> bool {
    let has_runway = planner.sectors.get(&plane.at).is_some_and(|base| {
        let has_fuel = base.stock[Item::Petrol] >= i32::from(planner.type_of(plane).stats.fuel);
        base.designation == Designation::AIRFIELD && base.efficiency >= WORKING_EFFICIENCY && has_fuel
    });
    has_runway && plane.mobility > 0 && plane.efficiency >= AIRWORTHY && !planner.outlook.has(Hazard::Storm, plane.at)
}

fn is_opposed(bot: &Bot) -> bool {
    !bot.enemy_works(Designation::AIRFIELD).is_empty()
}

fn load_of(planner: &Planner, plane: &Unit) -> i32 {
    planner.type_of(plane).stats_at(plane.tech.get()).load.into()
}

/// Sends enough planes of an arm for about so many hits, with an escort. Returns the hits that they should make.
async fn raid(bot: &mut Bot, arm: Arm, target: Place, aim: Aim, wanted: f64) -> Played<f64> {
    bot.look().await?;
    let planner = &bot.planner;
    let mut able: Vec<&Unit> = able(planner, arm, target).filter(|_| bot.has_btus()).collect();
    able.sort_by_key(|plane| -plane.mobility.get());
    let Some(base) = able.first().map(|plane| plane.at) else { return Ok(0.0) };
    let (mut planes, mut shells, mut hits) = (Vec::new(), planner.stock(base, Item::Shells), 0.0);
    for plane in able.into_iter().filter(|plane| plane.at == base) {
        shells -= load_of(planner, plane);
        if hits >= wanted || shells < 0 {
            break;
        }
        hits += HIT_PER_BOMB * f64::from(load_of(planner, plane));
        planes.push(plane);
    }
    if hits < wanted.min(LEAST_RAID) {
        return Ok(0.0);
    }
    let escorts: Vec<&Unit> = self::able(planner, Arm::Fighter, target)
        .filter(|plane| is_opposed(bot) && plane.at == base)
        .take(planes.len() + 1)
        .collect();
    let is_at_airfield = bot.likeness(target).designation == Designation::AIRFIELD;
    if is_opposed(bot)
        && escorts.len() < planes.len() / 2
        && !(is_at_airfield && planes.len() >= LEAST_UNESCORTED)
        && !bot.has_land_near(target, 1)
    {
        return Ok(0.0);
    }
    let escorts = if escorts.is_empty() { ".".to_owned() } else { numbers(escorts) };
    let kind = if matches!(aim, Aim::Strategic) { "strategic" } else { "pinpoint" };
    let line =
        format!("bomb {} {escorts} {kind} {} {}", numbers(planes.iter().copied()), bot.coord(base), bot.coord(target));
    // A ship that is no longer on the list is asked for again, so the answers go round, and in the end give up.
    let (asked, patience) = (AtomicUsize::new(0), 3 * planes.len());
    let answer = |question: &str| {
        let count = asked.fetch_add(1, Ordering::Relaxed);
        match &aim {
            _ if question.starts_with("Bomb what") && count > 0 => Some("q".to_owned()),
            Aim::Ships(_) if question.starts_with("Bomb what") => Some("ship".to_owned()),
            Aim::Ships(ships) if count <= patience => {
                ships.iter().cycle().nth(count.saturating_sub(1)).map(u32::to_string)
            }
            Aim::Ships(_) => Some("~".to_owned()),
            _ => Some("efficiency".to_owned()),
        }
    };
    bot.converse(line, &answer).await?;
    Ok(hits)
}

/// Bombs a sector and its defenders. False if no plane can.
pub async fn bombard(bot: &mut Bot, target: Place, wanted: f64) -> Played<bool> {
    let mut hits = raid(bot, Arm::Bomber, target, Aim::Strategic, wanted).await?;
    if hits == 0.0 {
        // These do half as much when they are not aiming at something.
        hits = raid(bot, Arm::Striker, target, Aim::Strategic, 2.0 * wanted).await? / 2.0;
    }
    bot.note_hit(target, hits / bot.strength_of(target));
    Ok(hits > 0.0)
}

/// Puts the enemy's airfields or forts out of use, the nearest first.
pub async fn strike_works(bot: &mut Bot, designation: Designation) -> Played {
    let mut out_of_reach = BTreeSet::new();
    for _ in 0..MOST_RAIDS {
        let (planner, works) = (&bot.planner, bot.enemy_works(designation).into_iter());
        let nearness = |&at: &Place| Arm::Transport.units(planner).map(|ship| planner.grid.distance(at, ship.at)).min();
        let Some(target) = works.filter(|at| !out_of_reach.contains(at)).min_by_key(nearness) else { break };
        let wanted = 4.5 * bot.efficiency_of(target);
        let hits = raid(bot, Arm::Striker, target, Aim::Works, wanted).await?;
        bot.note_hit(target, hits);
        if hits == 0.0 && !bombard(bot, target, wanted).await? {
            out_of_reach.insert(target);
        }
    }
    Ok(())
}

pub async fn strike_ships(bot: &mut Bot, reach: Reach) -> Played {
    bot.look().await?;
    let surfaced = marks::ships(bot, reach).into_iter().filter(|mark| !mark.is_submarine());
    let mut stacks = Vec::from_iter(grouped(surfaced.map(|mark| (mark.at, mark))));
    stacks.sort_by_key(|(_, ships)| std::cmp::Reverse(ships.len()));
    for (at, mut ships) in stacks.into_iter().take(MOST_RAIDS) {
        ships.sort_by_key(|mark| (!mark.can_fire_back(), mark.arm != Some(Arm::Transport)));
        let aim = Aim::Ships(ships.iter().filter_map(|mark| mark.ship).collect());
        let share =
            raid(bot, Arm::Striker, at, aim, ships.iter().map(|mark| mark.hits).sum()).await? / ships.len() as f64;
        for mark in &mut ships {
            mark.take(bot, share * SHIPS_HIT);
        }
    }
    Ok(())
}

/// Flies over the enemy's land that has not been seen lately.
pub async fn reconnoitre(bot: &mut Bot) -> Played {
    let mut covered = BTreeSet::new();
    for _ in 0..RECON_FLIGHTS {
        bot.look().await?;
        let planner = &bot.planner;
        // A bomber is too dear to risk on this while the enemy has fighters.
        let arms = if is_opposed(bot) { &[Arm::SpyPlane][..] } else { &[Arm::SpyPlane, Arm::Bomber, Arm::Striker] };
        let able = arms.iter().flat_map(|arm| arm.units(planner));
        let scout = able
            .filter(|plane| can_take_off(planner, plane))
            .max_by_key(|plane| (Arm::SpyPlane.has(planner, plane), plane.range.get()));
        let Some(plane) = scout else { break };
        let path = circuit(planner, plane, &mut unseen(bot).difference(&covered).copied().collect(), &mut covered);
        if path.is_empty() {
            break;
        }
        let line = format!("recon {} . {} {}", plane.id.number, bot.coord(plane.at), notices::route_letters(&path));
        bot.converse(line, &|_| Some(String::new())).await?;
    }
    bot.look().await
}

/// The enemy's land that is old news, and what lies next to it and has never been seen.
fn unseen(bot: &Bot) -> BTreeSet<Place> {
    let (planner, sightings) = (&bot.planner, &bot.memory.sightings);
    let is_unseen = |at: &Place| match sightings.get(at) {
        Some(seen) => {
            bot.is_enemy(*at)
                && planner.turn - seen.turn >= if seen.designation == Designation::HARBOR { 1 } else { OLD_NEWS }
        }
        None => !planner.owns(*at) && !planner.is_charted_as(*at, Designation::SEA),
    };
    let theirs = sightings.keys().filter(|&&at| bot.is_enemy(at));
    theirs.flat_map(|&at| planner.grid.surroundings(at)).filter(is_unseen).collect()
}

/// A round trip over as many of the places as the plane has the range for, always on to the nearest. Empty if there is none.
fn circuit(
    planner: &Planner,
    plane: &Unit,
    places: &mut BTreeSet<Place>,
    covered: &mut BTreeSet<Place>,
) -> Vec<Direction> {
    let (grid, base, mut at, mut path) = (planner.grid, plane.at, plane.at, Vec::new());
    loop {
        let left = plane.range.get() - path.len() as i32;
        let in_range = places.iter().copied().filter(|&to| grid.distance(at, to) + grid.distance(to, base) <= left);
        let goal = in_range.min_by_key(|&to| (grid.distance(at, to), -grid.distance(to, base))).unwrap_or(base);
        let steps = Direction::ALL.into_iter().map(|step| (step, grid.step(at, step)));
        let Some((step, next)) = steps.min_by_key(|&(_, next)| grid.distance(next, goal)).filter(|_| goal != at) else {
            return path;
        };
        path.push(step);
        at = next;
        covered.extend(places.take(&at));
    }
}
