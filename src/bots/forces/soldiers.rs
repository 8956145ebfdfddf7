//! Soldiers. They are trained into the reserve, which costs a tenth of their pay, and are called up where they are needed.

use crate::advice::Planner;
use crate::advice::migration;
use crate::advice::war::OCCUPATION;
use crate::bots::session::{Bot, Played, grouped};
use crate::config::{Designation, Item};
use crate::rules::core::math;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::economy::sector_orders::people::DOLLARS_PER_RELEASE;
use crate::rules::update::soldiers_pay;
use crate::world::{Place, Sector};

/// With this many soldiers, an enlistment center raises about as many more as it can.
const RECRUITERS: i32 = 110;
/// A young country's reserve.
const FIRST_RESERVE: i32 = 200;
/// A bot wants a reservist for each this many dollars of its budget for forces, up to the second figure.
const RESERVE: (f64, i32) = (5.0, 8000);
/// `enlist` calls up no more in one sector at a time, and none in a sector that has the second figure.
const ENLIST_LIMITS: (i32, i32) = (500, 999);
/// A sector with fewer civilians is left to the soldiers that it has.
const LEAST_CIVILIANS: i32 = 100;
const LARGEST_GARRISON: i32 = 450;

/// The soldiers that keep a sector from being lost to its guerrillas, whose number goes by its people's.
pub fn holding(sector: &Sector) -> i32 {
    if sector.is_occupied() { (sector.stock[Item::Civilians].get() / 15 + 10).min(OCCUPATION) } else { 0 }
}

/// How many soldiers a sector can send to a fight or a ship.
pub fn spare(planner: &Planner, sector: &Sector) -> i32 {
    let kept = match sector.designation {
        _ if sector.at == planner.country.capital => 100,
        Designation::FORTRESS | Designation::ENLISTMENT_CENTER => 25,
        _ => 5,
    };
    sector.stock[Item::Military].get() - holding(sector).max(kept)
}

pub fn reserves_wanted(bot: &Bot) -> i32 {
    math::floor(bot.budget.forces / RESERVE.0).clamp(FIRST_RESERVE, RESERVE.1)
}

/// Sends the recruits of the enlistment centers into the reserve, and stops the centers if that is large enough.
pub async fn train(bot: &mut Bot) -> Played {
    let centres = bot.planner.sectors.values().filter(|sector| sector.designation == Designation::ENLISTMENT_CENTER);
    let (mut all, mut full, mut reserves) = (Vec::new(), Vec::new(), bot.planner.country.reserves);
    for centre in centres.filter(|sector| !sector.is_occupied()) {
        let recruits = centre.stock[Item::Military].get() - RECRUITERS;
        all.extend((!centre.stopped).then_some(centre.at));
        full.extend((recruits > 0).then_some(centre.at));
        reserves = reserves.saturating_add(recruits.max(0));
    }
    bot.send_for(&full, |sectors| format!("demobilize {sectors} -{RECRUITERS} y")).await?;
    if reserves >= reserves_wanted(bot) || bot.planner.funds() < bot.budget.kept / 2 {
        bot.send_for(&all, |sectors| format!("stop {sectors}")).await?;
    }
    Ok(())
}

/// Adds up to so many soldiers to a sector from the reserve, and brings it the civilians that they are made of.
pub async fn call_up(bot: &mut Bot, at: Place, mut wanted: i32) -> Played {
    loop {
        let planner = &mut bot.planner;
        let men = wanted.min(ENLIST_LIMITS.0).min(ENLIST_LIMITS.1 - planner.stock(at, Item::Military));
        let men = men.min(planner.country.reserves);
        if men <= 0 || planner[at].is_occupied() || planner.country.money < 0 {
            return Ok(());
        }
        let civilians =
            planner.top_up(Item::Civilians, at, (2 * men).max(men + migration::CREW), migration::beyond_two_crews);
        let (before, men) = (planner.stock(at, Item::Civilians), men.min(planner.stock(at, Item::Civilians) / 2));
        if men == 0 {
            return bot.give(civilians).await;
        }
        planner.country.reserves -= men;
        planner.edit(at, |sector| {
            sector.stock[Item::Civilians] -= men;
            sector.stock[Item::Military] += men;
            sector.mobility.set(sector.mobility.get().min(sector.mobility.get() * (before - men) / before));
        });
        bot.give(civilians).await?;
        bot.send(format!("enlist {} {men}", bot.coord(at))).await?;
        wanted = if men < ENLIST_LIMITS.0 { 0 } else { wanted - men };
    }
}

/// A sector's claim on the soldiers that savings pay for, and the least that it has in any case.
fn claim(bot: &Bot, sector: &Sector, is_front: bool) -> (f64, i32) {
    let is_young = bot.budget.is_young;
    match sector.new_designation {
        _ if sector.at == bot.planner.country.capital => (8.0, if is_young { 30 } else { 150 }),
        Designation::ENLISTMENT_CENTER => (0.0, if is_young { 30 } else { RECRUITERS }),
        _ if is_front => (4.0, OCCUPATION / 2),
        // A scout's landing party is taken from here.
        Designation::HARBOR if bot.planner.ships.iter().any(|ship| ship.at == sector.at) => (3.0, 70),
        _ if is_young => (0.0, 0),
        Designation::FORTRESS | Designation::AIRFIELD | Designation::HARBOR => (2.5, 30),
        Designation::BANK | Designation::CAPITAL | Designation::WAREHOUSE => (2.0, 10),
        _ if sector.coastal => (1.0, 10),
        _ => (0.3, 0),
    }
}

/// Shares out what the budget leaves for garrisons. Those that are far off their share are filled up or thinned out.
pub async fn garrison(bot: &mut Bot) -> Played {
    bot.look().await?;
    let (planner, front) = (&bot.planner, bot.front());
    let is_settled = |sector: &&Sector| !sector.is_occupied() && sector.stock[Item::Civilians] >= LEAST_CIVILIANS;
    let settled = || planner.sectors.values().filter(is_settled);
    let claims: Vec<_> = settled().map(|sector| (sector, claim(bot, sector, front.contains(&sector.at)))).collect();
    let pay = (-soldiers_pay(planner.config, 1)).max(1.0);
    let each = bot.budget.garrisons / pay / claims.iter().map(|(_, (weight, _))| weight).sum::<f64>().max(1.0);

    let mut affordable = math::floor(planner.country.money as f64 / DOLLARS_PER_RELEASE).max(0);
    let (mut short, mut crowded) = (Vec::new(), Vec::new());
    for (sector, (weight, least)) in claims {
        let quota = least + math::floor(weight * each).min(LARGEST_GARRISON) / 10 * 10;
        let soldiers = sector.stock[Item::Military].get();
        if 4 * soldiers < 3 * quota {
            short.push((std::cmp::Reverse(quota), sector.at));
        } else if 2 * soldiers > 3 * quota + 20
            && sector.efficiency >= WORKING_EFFICIENCY
            && !front.contains(&sector.at)
        {
            // `demobilize` gives up at the first sector that cannot be paid off in full.
            let kept = quota.max(soldiers - affordable);
            if sector.designation != Designation::ENLISTMENT_CENTER && kept < soldiers {
                affordable -= soldiers - kept;
                crowded.push((kept, sector.at));
            }
        }
    }
    let has_reserves = planner.country.reserves > 0 || !crowded.is_empty();
    for (quota, places) in grouped(crowded) {
        // A count that is not negative would be how many to send home.
        let number = if quota > 0 { -quota } else { ENLIST_LIMITS.1 };
        bot.send_for(&places, |sectors| format!("demobilize {sectors} {number} y")).await?;
    }
    for (quota, places) in grouped(short).into_iter().filter(|_| has_reserves) {
        bot.send_for(&places, |sectors| format!("enlist {sectors} -{}", quota.0)).await?;
    }
    Ok(())
}
