//! War on land: watching the border, attacking over it, and holding what has been taken.

use super::Reach;
use crate::advice::war::{OCCUPATION, army};
use crate::advice::{Order, Planner};
use crate::bots::forces::{self, Arm, spare};
use crate::bots::session::{Bot, Played};
use crate::config::{Item, Percent};
use crate::notices;
use crate::rules::core::{math, sectors};
use crate::world::{Place, Sector, Unit};

/// A bot attacks with this many times the defense if it can.
pub const GOOD_ODDS: f64 = 3.0;
/// Figures are seen to the nearest ten, so a sector that looks empty may have a few.
pub const UNSEEN_DEFENSE: f64 = 8.0;
/// The rounds of attacks in one move. Land units can go on from a sector that they have just taken.
const WAVES: usize = 3;
/// A sector with a greater defense than this is shelled first, even if it could be taken as it is.
const WORTH_SHELLING: f64 = 150.0;
/// A hunt for guerrillas is worth its BTUs with this much mobility.
const MOBILITY_TO_HUNT: i32 = 30;
/// Fewer soldiers than this might lose a hunt, and their sector with it.
const LEAST_POSSE: i32 = 20;

/// A bot attacks only with at least this many times the defense that it has seen. All but an easy one allow for support.
pub fn least_odds(bot: &Bot) -> f64 {
    if bot.skill.is_easy { 1.5 } else { 2.0 }
}

pub async fn fight(bot: &mut Bot, reach: Reach) -> Played {
    for _ in 0..WAVES {
        bot.look().await?;
        watch_border(bot, reach).await?;
        let held = bot.planner.sectors.len();
        let mut targets: Vec<Place> =
            bot.planner.border.iter().copied().filter(|&at| is_wanted(bot, at, reach)).collect();
        // Its own people are freed first, and then the weakest is taken.
        targets.sort_by_cached_key(|&at| {
            (bot.memory.sightings.get(&at).map(|seen| !seen.was_ours), math::ceil(bot.defense_of(at)))
        });
        for target in targets {
            attack(bot, target).await?;
        }
        if bot.planner.sectors.len() == held {
            break;
        }
    }
    Ok(())
}

/// Whether a sector is to be attacked. Near home, that is only one which touches land that is not conquered itself.
fn is_wanted(bot: &Bot, at: Place, reach: Reach) -> bool {
    bot.is_target(at) && (reach == Reach::Abroad || is_near_home(&bot.planner, at))
}

fn is_near_home(planner: &Planner, at: Place) -> bool {
    planner.grid.neighbours(at).iter().any(|next| planner.sectors.get(next).is_some_and(|own| !own.is_occupied()))
}

/// Spies on the border: on an enemy or a rebel at every move, and on anybody else now and then.
async fn watch_border(bot: &mut Bot, reach: Reach) -> Played {
    let is_due = |bot: &Bot, at: Place| match bot.is_target(at) {
        true => !bot.has_just_seen(at),
        false => !bot.memory.knows(at, bot.planner.turn),
    };
    let border =
        bot.planner.border.iter().copied().filter(|&at| reach == Reach::Abroad || is_near_home(&bot.planner, at));
    for at in border.collect::<Vec<_>>() {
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
    if !bot.is_target(target) || !bot.has_just_seen(target) || !bot.has_btus() {
        return Ok(());
    }
    let Some(entry_cost) = sectors::goods_cost(bot.planner.config, &bot.likeness(target)) else { return Ok(()) };
    call_up(bot, target, entry_cost).await?;
    let odds = least_odds(bot);
    let at_most = plan(&mut bot.planner.clone(), target, entry_cost, bot.defense_of(target)).strength;
    let enough = (at_most / GOOD_ODDS - UNSEEN_DEFENSE).min(WORTH_SHELLING);
    if enough > 0.0 {
        super::soften(bot, target, enough).await?;
        bot.look().await?;
    }
    let defense = bot.defense_of(target);
    let planned = bot.planner.attempt(|planner| {
        Some(plan(planner, target, entry_cost, defense))
            .filter(|plan| plan.strength >= odds * (defense + UNSEEN_DEFENSE))
    });
    let Some(Plan { reinforcements, parties, .. }) = planned else { return Ok(()) };
    let stayers: Vec<String> = parties
        .iter()
        .filter_map(|&(at, _)| holder(&bot.planner, at))
        .map(|unit| format!("Move in with {} ", notices::unit_name(bot.planner.config, unit)))
        .collect();
    bot.give(reinforcements).await?;
    let parties: Vec<(String, i32)> =
        parties.into_iter().map(|(at, men)| (format!(" {} (", bot.coord(at)), men)).collect();
    // The questions about who attacks and who then moves in both name the sector that they come from.
    let answer = |question: &str| match question {
        _ if stayers.iter().any(|stayer| question.starts_with(stayer)) => Some("n".to_owned()),
        _ if question.starts_with("attack with") || question.starts_with("Move in with") => Some("y".to_owned()),
        _ => Some(parties.iter().find(|(origin, _)| question.contains(origin)).map_or(0, |&(_, men)| men).to_string()),
    };
    bot.conquer(target, format!("attack {}", bot.coord(target)), &answer).await.map(drop)
}

/// The unit that stays behind in a sector that could not be left without one.
fn holder(planner: &Planner, at: Place) -> Option<&Unit> {
    let is_needed = forces::needs_holding(planner, at) || at == planner.country.capital;
    planner.land_units.iter().find(|unit| is_needed && unit.at == at && unit.carrier.is_none())
}

/// Calls up reserves around a target, as many as it would take and as have the mobility to attack.
async fn call_up(bot: &mut Bot, target: Place, entry_cost: f64) -> Played {
    let mut wanted = math::ceil(GOOD_ODDS * (bot.defense_of(target) + UNSEEN_DEFENSE)).saturating_add(OCCUPATION / 2);
    for at in bot.planner.grid.neighbours(target) {
        let Some(origin) = bot.planner.sectors.get(&at) else { continue };
        // Enlisting takes mobility too.
        let men = wanted.min(math::floor(origin.mobility.real() * 0.7 / entry_cost));
        forces::call_up(bot, at, men - spare(&bot.planner, origin)).await?;
        wanted -= men.min(spare(&bot.planner, &bot.planner[at])).max(0);
        if wanted <= 0 {
            break;
        }
    }
    Ok(())
}

struct Plan {
    reinforcements: Vec<Order>,
    /// The soldiers to come from each neighbouring sector. Every land unit there joins in.
    parties: Vec<(Place, i32)>,
    strength: f64,
}

/// Gathers the forces for an attack at good odds, as far as they go.
fn plan(planner: &mut Planner, target: Place, entry_cost: f64, defense: f64) -> Plan {
    let origins: Vec<Place> = planner.grid.neighbours(target).into_iter().filter(|&at| planner.owns(at)).collect();
    let is_ready = |unit: &&Unit| unit.carrier.is_none() && unit.mobility > 0 && origins.contains(&unit.at);
    let strength: f64 =
        Arm::Infantry.units(planner).filter(is_ready).map(|unit| army::attack_value(planner, unit)).sum();
    let mut wanted =
        math::ceil(GOOD_ODDS * (defense + UNSEEN_DEFENSE) - strength).max(0).saturating_add(OCCUPATION / 2);
    let mut plan = Plan { reinforcements: Vec::new(), parties: Vec::new(), strength };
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
        plan.strength += f64::from(men);
        wanted -= men;
    }
    plan
}

/// Brings soldiers to conquered sectors that have too few, and sends `anti` where people are kept from work. Nobody can see
/// guerrillas, but their sabotage does that.
pub async fn hold_conquests(bot: &mut Bot) -> Played {
    bot.look().await?;
    let planner = &mut bot.planner;
    let weak: Vec<Place> = planner
        .sectors
        .keys()
        .copied()
        .filter(|&at| planner[at].is_occupied() && forces::needs_holding(planner, at))
        .collect();
    let moves = weak
        .into_iter()
        .flat_map(|at| planner.top_up(Item::Military, at, forces::holding(&planner[at]), spare))
        .collect();
    bot.give(moves).await?;
    let troubled = bot.planner.sectors.values().filter(|sector| {
        sector.work < Percent::FULL.get()
            && sector.stock[Item::Military] >= (forces::holding(sector) * 3 / 4).max(LEAST_POSSE)
            && sector.mobility >= MOBILITY_TO_HUNT
    });
    bot.send_for(&troubled.map(|sector| sector.at).collect::<Vec<_>>(), |sectors| format!("anti {sectors}")).await
}
