//! Selling what the homeland has too much of, and bidding for what it lacks, in a game that has a market.

use crate::bots::session::{Bot, Played};
use crate::config::Item;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::nation::politics::ranking;

/// The goods that a bot deals in. It buys below the first stock, and sells above the second.
const WARES: [(Item, i32, i32); 7] = [
    (Item::Oil, 300, 1400),
    (Item::Iron, 200, 4000),
    (Item::Lcm, 300, 3000),
    (Item::Hcm, 200, 2000),
    (Item::Shells, 500, 5000),
    (Item::Guns, 20, 300),
    (Item::Petrol, 0, 1500),
];
/// A lot is one part in this many of the stock above which the bot sells.
const LOT_PARTS: i32 = 4;
/// A bot pays at most this many times what the power report counts goods at.
const HIGHEST_MARKUP: f64 = 2.5;
/// It spends at most this share of its money on one lot.
const LARGEST_PURCHASE: f64 = 0.15;
/// What a bid must add to a lot's price, with a cent to spare.
const RAISE: f64 = 0.06;

pub async fn trade(bot: &mut Bot) -> Played {
    if bot.skill.is_easy || !bot.planner.config.options.market {
        return Ok(());
    }
    bot.look().await?;
    let Some((hub, home)) = bot.planner.home().and_then(|home| Some((home.hub?, home))) else { return Ok(()) };
    if bot.planner[hub].efficiency < WORKING_EFFICIENCY {
        return Ok(());
    }
    let (lots, id, depot) = (bot.read(|view| view.lots()).await?, bot.planner.country.id, bot.coord(hub));
    for (item, scarce, ample) in WARES {
        let (planner, letter) = (&bot.planner, item.letter());
        let (worth, stock) =
            (ranking::dollars_for(planner.config, item), planner.total(home.places.iter().copied(), item));
        let on_offer = || lots.iter().filter(|lot| lot.item == item);
        if on_offer().any(|lot| lot.auction.owner == id || lot.auction.leader() == id) {
            continue;
        }
        let bargains = on_offer().filter(|lot| {
            let (bid, seller) = (lot.auction.price + RAISE, lot.auction.owner);
            let is_affordable = bid * f64::from(lot.amount) <= LARGEST_PURCHASE * planner.country.money as f64;
            bid <= HIGHEST_MARKUP * worth && is_affordable && !bot.enemies.contains(&seller)
        });
        let cheapest = bargains.min_by(|one, other| one.auction.price.total_cmp(&other.auction.price));
        if let Some(lot) = cheapest.filter(|_| stock < scarce) {
            bot.send(format!("buy {letter} {} {:.2} {depot}", lot.number, lot.auction.price + RAISE)).await?;
        } else if stock > ample && planner.stock(hub, item) >= ample / LOT_PARTS {
            bot.send(format!("sell {letter} {depot} {} {:.2}", ample / LOT_PARTS, worth * bot.character.markup))
                .await?;
        }
    }
    Ok(())
}
