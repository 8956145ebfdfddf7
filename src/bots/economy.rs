//! Running the country: its capital, industries, people, distribution and power.

use super::session::{Bot, Played};
use crate::advice::war::Garrisons;
use crate::advice::{Order, Planner, Province, deposits, electricity, migration, supply, urgent, zoning};
use crate::config::{Designation, Item};
use crate::world::{Place, Status};

/// With this much money there is no need to ask whether the update can be paid for.
const AMPLE_MONEY: i64 = 50_000;
const FACILITIES_PER_MOVE: usize = 3;

/// Leaves sanctuary, or replaces a lost capital. Both are free, and most other commands wait for them.
pub async fn secure_capital(bot: &mut Bot) -> Played {
    if bot.planner.country.status == Status::Sanctuary {
        bot.insist(vec![Order::Break]).await?;
    }
    bot.look().await?;
    let remedy = urgent::no_capital(&mut bot.planner).map(|advice| advice.remedy);
    bot.insist(remedy.unwrap_or_default()).await
}

pub async fn develop(bot: &mut Bot) -> Played {
    bot.look().await?;
    if !bot.planner.has_capital {
        return Ok(());
    }
    let mut orders = Vec::new();
    let (posts, planner) = (bot.posts(), &mut bot.planner);
    for province in planner.provinces() {
        orders.extend(found_industries(planner, &province));
    }
    // Some may have their first hub now.
    let provinces = planner.provinces();
    let paving: Vec<Order> =
        provinces.iter().flat_map(|province| zoning::pave(planner, review(planner, province).others)).collect();
    for province in &provinces {
        orders.extend(migration::spread(planner, province, usize::MAX));
        orders.extend(distribute(planner, province, &Garrisons::of(planner, province, &posts)));
    }
    bot.give(orders).await?;
    bot.give(paving).await?;
    bot.look().await?;
    let grinding = deposits::grind_bars(&mut bot.planner);
    bot.give(grinding.unwrap_or_default()).await
}

/// What the province lacks, and the sectors that it can spare.
fn review(planner: &Planner, province: &Province) -> zoning::Review {
    let mut review = zoning::review(planner, province);
    review.others.retain(|&at| !is_worth_keeping(planner, at));
    review
}

fn found_industries(planner: &mut Planner, province: &Province) -> Vec<Order> {
    let zoning::Review { missing, mut others } = review(planner, province);
    let found = |designation| {
        let (site, order) = zoning::place(planner, designation, &others)?;
        others.retain(|&at| at != site);
        Some(order)
    };
    missing.into_iter().filter_map(found).collect()
}

/// Whether something would be lost by redesignating a sector that the bot has conquered or inherited.
fn is_worth_keeping(planner: &Planner, at: Place) -> bool {
    match planner[at].new_designation {
        Designation::BANK => planner.stock(at, Item::Bars) > 0,
        Designation::HARBOR
        | Designation::FORTRESS
        | Designation::AIRFIELD
        | Designation::RADAR
        | Designation::NUCLEAR_PLANT
        | Designation::BRIDGE_HEAD => true,
        _ => false,
    }
}

fn distribute(planner: &mut Planner, province: &Province, garrisons: &Garrisons) -> Vec<Order> {
    let Some(hub) = province.hub.filter(|&hub| planner.stock(hub, Item::Civilians) > 0) else { return Vec::new() };
    let mut orders = Vec::new();
    if planner[hub].distribution_centre != hub {
        orders.push(supply::distribute(planner, hub, hub));
    }
    for &at in province.places.iter().filter(|&&at| at != hub) {
        let mut levels = supply::thresholds(planner, &planner[at]);
        levels[Item::Military] = garrisons.threshold(planner, at);
        orders.extend(supply::connect(planner, at, hub, &levels));
    }
    orders
}

pub async fn electrify(bot: &mut Bot) -> Played {
    bot.look().await?;
    if bot.memory.builds_no_facilities {
        return Ok(());
    }
    for _ in 0..FACILITIES_PER_MOVE {
        let planner = &mut bot.planner;
        let is_wanted = planner.has_spare_money() && electricity::is_short(planner);
        let Some(orders) = is_wanted.then(|| electricity::build(planner)).flatten() else { break };
        bot.give(orders).await?;
    }
    Ok(())
}

/// Does what `advise` says about starving and going broke, once everything else has been moved and bought.
pub async fn avert_disaster(bot: &mut Bot) -> Played {
    bot.look().await?;
    let (planner, mut orders) = (&mut bot.planner, Vec::new());
    for case in urgent::hungry_sectors(planner) {
        orders.extend(urgent::feed_sector(planner, case).remedy);
    }
    for case in urgent::hungry_units(planner) {
        orders.extend(urgent::feed_unit(planner, case).remedy);
    }
    if bot.planner.country.money < AMPLE_MONEY {
        let (snapshot, forecast) = bot.read(|view| (view.snapshot(), view.forecast())).await?;
        if let Some(advice) = urgent::insolvency(&Planner::new(snapshot), &forecast) {
            orders.splice(..0, advice.remedy);
        }
    }
    bot.insist(orders).await
}
