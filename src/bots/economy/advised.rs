//! An easy bot's economy: the adviser's industries, people and distribution, a whole move at a time.

use crate::advice::war::Garrisons;
use crate::advice::{Order, Planner, Province, migration, supply, zoning};
use crate::bots::session::{Bot, Played};
use crate::config::{Designation, Item};
use crate::world::Place;

pub async fn develop(bot: &mut Bot) -> Played {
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
    bot.give(paving).await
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
