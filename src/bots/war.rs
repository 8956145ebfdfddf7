//! War on land: watching the border, attacking over it, and holding what has been taken.

use super::session::{Bot, Played};
use crate::advice::war::{OCCUPATION, army};
use crate::advice::{Order, Planner};
use crate::config::{Item, Percent};
use crate::rules::core::{math, sectors};
use crate::world::{Place, Sector};

/// A bot attacks only with at least this many times the defense that it has seen.
pub const LEAST_ODDS: f64 = 1.5;
/// A bot attacks with this many times the defense if it can.
const GOOD_ODDS: f64 = 3.0;
/// Figures are seen to the nearest ten, so a sector that looks empty may have a few.
const UNSEEN_DEFENSE: f64 = 8.0;
/// The rounds of attacks in one move. Land units can go on from a sector that they have just taken.
const WAVES: usize = 2;
/// A hunt for guerrillas is worth its BTUs with this much mobility.
const MOBILITY_TO_HUNT: i32 = 40;

pub async fn fight(bot: &mut Bot) -> Played {
    for _ in 0..WAVES {
        bot.look().await?;
        if !bot.planner.has_capital || bot.planner.country.money < 0 {
            return Ok(());
        }
        watch_border(bot).await?;
        let held = bot.planner.sectors.len();
        let mut targets: Vec<Place> = bot.planner.border.iter().copied().filter(|&at| bot.is_target(at)).collect();
        // Its own people are freed first, and then the weakest is taken.
        targets.sort_by_key(|at| bot.memory.sightings.get(at).map(|seen| (!seen.was_ours, math::ceil(seen.defense))));
        for target in targets {
            attack(bot, target).await?;
        }
        if bot.planner.sectors.len() == held {
            break;
        }
    }
    hunt_guerrillas(bot).await
}

/// Spies on the border: on an enemy or a rebel at every move, and on anybody else now and then.
async fn watch_border(bot: &mut Bot) -> Played {
    let is_due = |bot: &Bot, at: Place| match bot.memory.sightings.get(&at) {
        Some(seen) if bot.is_target(at) => seen.turn < bot.planner.turn,
        _ => !bot.memory.knows(at, bot.planner.turn),
    };
    for at in bot.planner.border.clone() {
        let has_spies = |next: &Place| bot.planner.sectors.get(next).is_some_and(|base| base.stock[Item::Military] > 1);
        if let Some(base) = bot.planner.grid.neighbours(at).into_iter().find(has_spies).filter(|_| is_due(bot, at)) {
            bot.scout(format!("spy {}", bot.coord(base)), move |view| view.spy(base)).await?;
        }
        // No spy gets past a large garrison, but an attack that is called off has still seen it.
        // Its target takes that for a threat, so a neighbour that is known to be at peace is spared it.
        let may_be_enemy = !bot.enemies.is_empty() && !bot.memory.sightings.contains_key(&at);
        if is_due(bot, at) && (may_be_enemy || bot.is_target(at)) {
            bot.scout(format!("attack {}", bot.coord(at)), move |view| view.size_up(at)).await?;
        }
    }
    bot.look().await
}

async fn attack(bot: &mut Bot, target: Place) -> Played {
    let seen = bot.memory.sightings.get(&target).filter(|seen| seen.turn == bot.planner.turn);
    let Some(&seen) = seen.filter(|_| bot.is_target(target)) else { return Ok(()) };
    let likeness = Sector { designation: seen.designation, efficiency: seen.efficiency, ..Sector::default() };
    let Some(entry_cost) = sectors::goods_cost(bot.planner.config, &likeness) else { return Ok(()) };
    let posts = bot.posts();
    let planned =
        bot.planner.attempt(|planner| plan(planner, target, entry_cost, seen.defense + UNSEEN_DEFENSE, posts.spare()));
    let Some(Plan { reinforcements, parties }) = planned else { return Ok(()) };
    bot.give(reinforcements).await?;
    let parties: Vec<(String, i32)> =
        parties.into_iter().map(|(at, men)| (format!(" {} (", bot.coord(at)), men)).collect();
    // The questions about who attacks and who then moves in both name the sector that they come from.
    let answer = |question: &str| match question {
        _ if question.starts_with("attack with") || question.starts_with("Move in with") => Some("y".to_owned()),
        _ => parties.iter().find(|(origin, _)| question.contains(origin)).map(|(_, men)| men.to_string()),
    };
    bot.conquer(target, format!("attack {}", bot.coord(target)), &answer).await.map(drop)
}

struct Plan {
    reinforcements: Vec<Order>,
    /// The soldiers to come from each neighbouring sector. Every land unit there joins in.
    parties: Vec<(Place, i32)>,
}

/// Gathers the forces for an attack. `None` if the odds would be too poor.
fn plan(
    planner: &mut Planner,
    target: Place,
    entry_cost: f64,
    defense: f64,
    spare: impl Fn(&Planner, &Sector) -> i32,
) -> Option<Plan> {
    let origins: Vec<Place> = planner.grid.neighbours(target).into_iter().filter(|&at| planner.owns(at)).collect();
    let ready = planner
        .land_units
        .iter()
        .filter(|unit| unit.carrier.is_none() && unit.mobility > 0 && origins.contains(&unit.at));
    let mut strength: f64 = ready.map(|unit| army::attack_value(planner, unit)).sum();
    let mut wanted = math::ceil(GOOD_ODDS * defense - strength).max(0) + OCCUPATION;
    let mut plan = Plan { reinforcements: Vec::new(), parties: Vec::new() };
    for &at in &origins {
        let limit = wanted.min(math::floor(planner[at].mobility.real() / entry_cost));
        let from_behind =
            |planner: &Planner, other: &Sector| if origins.contains(&other.at) { 0 } else { spare(planner, other) };
        plan.reinforcements.extend(planner.fetch(
            Item::Military,
            at,
            limit - spare(planner, &planner[at]),
            from_behind,
        ));
        let men = limit.min(spare(planner, &planner[at])).max(0);
        plan.parties.push((at, men));
        strength += f64::from(men);
        wanted -= men;
    }
    (strength >= LEAST_ODDS * defense).then_some(plan)
}

/// Sends `anti` where people are kept from work. Nobody can see guerrillas, but their sabotage does that.
async fn hunt_guerrillas(bot: &mut Bot) -> Played {
    let troubled = bot.planner.sectors.values().filter(|sector| {
        sector.work < Percent::FULL.get()
            && sector.stock[Item::Military] >= OCCUPATION * 7 / 8
            && sector.mobility >= MOBILITY_TO_HUNT
    });
    for at in troubled.map(|sector| sector.at).collect::<Vec<_>>() {
        bot.send(format!("anti {}", bot.coord(at))).await?;
    }
    Ok(())
}
