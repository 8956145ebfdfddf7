//! Running the country: its capital, industries, people, distribution and power.

use super::army;
use super::session::{Bot, Dismissed, Played};
use crate::advice::supply::{self, DUST_RESERVE};
use crate::advice::{Domain, Order, Province, electricity, migration, urgent, zoning};
use crate::config::{Designation, Item};
use crate::world::{Place, Sector, Status};

/// Ships, land units and facilities wait until the treasury has this much.
const CUSHION: i64 = 5000;
/// With this much there is no need to ask whether the update can be paid for.
const RICHES: i64 = 50_000;
const FACILITIES_PER_MOVE: usize = 3;
/// With this much lcm unused, more work would only make more of it.
const GLUT_OF_LCM: i32 = 1500;
/// A technical center that is down to this much dust has bars ground for it.
const LAST_OF_THE_DUST: i32 = DUST_RESERVE / 5;
const BARS_GROUND: i32 = 10;

pub fn is_flush(domain: &Domain) -> bool {
    domain.country.money >= CUSHION
}

/// Leaves sanctuary, or replaces a lost capital. Both are free, and most other commands wait for them.
pub async fn take_seat(bot: &mut Bot) -> Played {
    if bot.domain.country.status == Status::Sanctuary {
        bot.insist(vec![Order::Break]).await?;
    }
    bot.look().await?;
    let remedy = urgent::no_capital(&mut bot.domain).map(|advice| advice.remedy);
    bot.insist(remedy.unwrap_or_default()).await
}

pub async fn develop(bot: &mut Bot) -> Played {
    bot.look().await?;
    if !bot.domain.has_capital {
        return Ok(());
    }
    let mut orders = Vec::new();
    let (front, domain) = (bot.front(), &mut bot.domain);
    for province in domain.provinces() {
        orders.extend(found_industries(domain, &province));
    }
    // Some may have their first hub now.
    let provinces = domain.provinces();
    let paving: Vec<Order> = provinces.iter().flat_map(|province| pave(domain, province)).collect();
    for province in &provinces {
        orders.extend(migration::spread(domain, province, usize::MAX));
        orders.extend(distribute(domain, province, &army::Garrisons::of(domain, province, &front)));
    }
    bot.give(orders).await?;
    bot.give(paving).await?;
    keep_dust_coming(bot).await
}

/// What the province lacks, and the sectors that it can spare.
fn review(domain: &Domain, province: &Province) -> zoning::Review {
    let mut review = zoning::review(domain, province);
    review.others.retain(|&at| !is_worth_keeping(domain, at));
    review
}

fn found_industries(domain: &mut Domain, province: &Province) -> Vec<Order> {
    let zoning::Review { missing, mut others } = review(domain, province);
    let found = |designation| {
        let (site, order) = zoning::place(domain, designation, &others)?;
        others.retain(|&at| at != site);
        Some(order)
    };
    missing.into_iter().filter_map(found).collect()
}

/// A highway pays the same tax as any other sector, and makes all transport cheap.
fn pave(domain: &mut Domain, province: &Province) -> Vec<Order> {
    let mut spare = review(domain, province).others;
    spare.retain(|&at| domain[at].new_designation != Designation::HIGHWAY);
    spare.into_iter().map(|at| zoning::designate(domain, at, Designation::HIGHWAY)).collect()
}

/// It has been conquered or inherited, and something would be lost with it.
fn is_worth_keeping(domain: &Domain, at: Place) -> bool {
    match domain[at].new_designation {
        Designation::BANK => domain.stock(at, Item::Bars) > 0,
        Designation::HARBOR
        | Designation::FORTRESS
        | Designation::AIRFIELD
        | Designation::RADAR
        | Designation::NUCLEAR_PLANT
        | Designation::BRIDGE_HEAD => true,
        _ => false,
    }
}

fn distribute(domain: &mut Domain, province: &Province, garrisons: &army::Garrisons) -> Vec<Order> {
    let Some(hub) = province.hub.filter(|&hub| domain.stock(hub, Item::Civilians) > 0) else { return Vec::new() };
    let mut orders = Vec::new();
    if domain[hub].distribution_centre != hub {
        orders.push(supply::distribute(domain, hub, hub));
    }
    for &at in province.places.iter().filter(|&&at| at != hub) {
        let mut levels = supply::thresholds(domain, &domain[at]);
        levels[Item::Military] = garrisons.threshold(domain, at);
        orders.extend(supply::connect(domain, at, hub, &levels));
    }
    orders
}

/// When the gold has all been dug, technology lives on the bank's bars.
async fn keep_dust_coming(bot: &mut Bot) -> Played {
    let (domain, Some(home)) = (&bot.domain, bot.domain.home()) else { return Ok(()) };
    let find = |designation| home.places.iter().copied().find(|&at| domain[at].designation == designation);
    let (Some(laboratory), Some(bank), None) =
        (find(Designation::TECHNICAL_CENTER), find(Designation::BANK), find(Designation::GOLD_MINE))
    else {
        return Ok(());
    };
    if domain.stock(laboratory, Item::Dust) >= LAST_OF_THE_DUST || domain.stock(bank, Item::Bars) == 0 {
        return Ok(());
    }
    bot.send(format!("grind {} {BARS_GROUND}", bot.coord(bank))).await?;
    bot.look().await?;
    // The bank would make bars of it again before distribution could take it away.
    let from_bank = |_: &Domain, sector: &Sector| if sector.at == bank { sector.stock[Item::Dust].get() } else { 0 };
    let orders =
        bot.domain.owns(laboratory).then(|| bot.domain.top_up(Item::Dust, laboratory, DUST_RESERVE, from_bank));
    bot.give(orders.unwrap_or_default()).await
}

pub async fn electrify(bot: &mut Bot) -> Played {
    bot.look().await?;
    if bot.memory.builds_no_facilities || bot.domain.sectors.values().any(|at| at.stock[Item::Lcm] >= GLUT_OF_LCM) {
        return Ok(());
    }
    for _ in 0..FACILITIES_PER_MOVE {
        let domain = &mut bot.domain;
        let is_wanted = is_flush(domain) && electricity::is_short(domain);
        let Some(orders) = is_wanted.then(|| electricity::build(domain)).flatten() else { break };
        bot.give(orders).await?;
    }
    Ok(())
}

/// Does what `advise` says about starving and going broke, once everything else has been moved and bought.
pub async fn avert_disaster(bot: &mut Bot) -> Played {
    bot.look().await?;
    let (domain, mut orders) = (&mut bot.domain, Vec::new());
    for case in urgent::hungry_sectors(domain) {
        orders.extend(urgent::feed_sector(domain, case).remedy);
    }
    for case in urgent::hungry_units(domain) {
        orders.extend(urgent::feed_unit(domain, case).remedy);
    }
    if bot.domain.country.money < RICHES {
        orders.splice(..0, bot.view.savings().await.ok_or(Dismissed)?);
    }
    bot.insist(orders).await
}
