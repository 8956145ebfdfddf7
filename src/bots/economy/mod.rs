//! Running the country: its capital, money, industries, people, goods and power.

mod advised;
mod budget;
mod industries;
mod market;
mod people;
mod sites;
mod supply;

pub use budget::Budget;
pub use industries::derricks_wanted;
pub use market::trade;

use super::session::{Bot, Played, grouped};
use crate::advice::electricity::Expansion;
use crate::advice::{Order, Planner, Province, deposits, urgent, zoning};
use crate::config::{Designation, Item, Percent};
use crate::world::{Place, Status};

/// With this much money, an easy bot has no need to ask whether the update can be paid for.
const AMPLE_MONEY: i64 = 50_000;
/// Nobody can fight while broke, so this share of the income is kept in hand against what the forecast cannot see.
const MARGIN: f64 = 0.06;
/// The most facilities that an easy bot builds in a move, and that any other does.
const FACILITIES_PER_MOVE: [usize; 2] = [3, 8];
/// A sector that is to be the capital needs this many civilians first, to earn a move's BTUs.
const OFFICIALS: i32 = 400;

/// A province, and what each of its sectors is for, the most important first.
struct Estate {
    province: Province,
    roles: Vec<(Place, Designation)>,
    /// The warehouse or harbor that its goods go through.
    hub: Option<Place>,
}

/// Leaves sanctuary, or replaces a lost capital. Both are free, and most other commands wait for them.
pub async fn secure_capital(bot: &mut Bot) -> Played {
    if bot.planner.country.status == Status::Sanctuary {
        bot.insist(vec![Order::Break]).await?;
    }
    bot.look().await?;
    let remedy = urgent::no_capital(&mut bot.planner).map(|advice| advice.remedy);
    bot.insist(remedy.unwrap_or_default()).await
}

/// Works out what may be spent in this move.
pub async fn take_stock(bot: &mut Bot) -> Played {
    if !bot.skill.is_easy {
        bot.look().await?;
        let forecast = bot.read(|view| view.forecast()).await?;
        bot.budget = Budget::of(bot, &forecast);
    }
    Ok(())
}

pub async fn develop(bot: &mut Bot) -> Played {
    bot.look().await?;
    if !bot.planner.has_capital {
        return Ok(());
    }
    if bot.skill.is_easy {
        advised::develop(bot).await?
    } else {
        develop_every_sector(bot).await?
    }
    bot.look().await?;
    let (planner, mut orders) = (&mut bot.planner, Vec::new());
    for province in planner.provinces() {
        orders.extend(deposits::grind_bars(planner, &province).unwrap_or_default());
    }
    bot.give(orders).await
}

async fn develop_every_sector(bot: &mut Bot) -> Played {
    // While most of a province is occupied, it changes too fast to plan for.
    let is_settled = |province: &Province| {
        let occupied = province.places.iter().filter(|&&at| bot.planner[at].is_occupied()).count();
        province.is_home || 2 * occupied <= province.places.len()
    };
    let provinces = bot.planner.provinces().into_iter().filter(is_settled);
    let estates: Vec<Estate> =
        provinces.map(|land| sites::lay_out(&bot.planner, industries::wanted(bot, &land), land)).collect();

    let roles = estates.iter().flat_map(|estate| &estate.roles);
    let changes =
        grouped(roles.filter(|&&(at, role)| bot.planner[at].new_designation != role).map(|&(at, role)| (role, at)));
    for (designation, places) in changes {
        let letter = bot.planner.config.tables.sector(designation).letter;
        bot.send_for(&places, |sectors| format!("designate {sectors} {letter}")).await?;
        for at in places {
            zoning::designate(&mut bot.planner, at, designation);
        }
    }
    let mut orders = Vec::from_iter(safer_capital(&bot.planner));
    for estate in &estates {
        orders.extend(people::settle(&mut bot.planner, estate));
    }
    bot.give(orders).await?;
    supply::provide(bot, &estates).await
}

/// Moves the capital away from the coast, or from an enemy's land, once another is ready.
fn safer_capital(planner: &Planner) -> Option<Order> {
    let exposure = |at: Place| {
        let is_on_border = planner.grid.neighbours(at).iter().any(|next| planner.border.contains(next));
        (is_on_border, planner[at].coastal)
    };
    let ready = planner.sectors.values().filter(|sector| {
        let is_built = sector.efficiency == Percent::FULL && sector.new_designation == sector.designation;
        let is_staffed = sector.stock[Item::Civilians] >= OFFICIALS && !sector.is_occupied();
        sector.designation == Designation::CAPITAL && is_built && is_staffed
    });
    let safest = ready.map(|sector| sector.at).min_by_key(|&at| exposure(at))?;
    (exposure(safest) < exposure(planner.country.capital)).then_some(Order::Capital(safest))
}

pub async fn electrify(bot: &mut Bot) -> Played {
    bot.look().await?;
    if bot.memory.builds_no_facilities || !bot.has_btus() {
        return Ok(());
    }
    let (planner, is_easy, kept) = (&mut bot.planner, bot.skill.is_easy, bot.budget.kept / 2);
    let settled = planner.sectors.values().filter(|sector| !sector.is_occupied()).map(|sector| sector.at);
    let mut expansion = if is_easy { Expansion::at_home(planner) } else { Expansion::new(planner, settled.collect()) };
    let builds = (0..FACILITIES_PER_MOVE[usize::from(!is_easy)]).map_while(|_| {
        (planner.has_spare_money() && planner.funds() > kept).then(|| expansion.build(planner)).flatten()
    });
    let orders = builds.flatten().collect();
    bot.give(orders).await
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
    if bot.planner.country.money < AMPLE_MONEY.max(bot.budget.income as i64) {
        let (snapshot, mut forecast) = bot.read(|view| (view.snapshot(), view.forecast())).await?;
        forecast.balance -= bot.budget.income * MARGIN;
        if let Some(advice) = urgent::insolvency(&Planner::new(snapshot), &forecast) {
            orders.splice(..0, advice.remedy);
        }
    }
    bot.insist(orders).await
}
