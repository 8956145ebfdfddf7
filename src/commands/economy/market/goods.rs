//! `market`, `sell`, `buy` and `reset`: auctions of goods.

use super::listing::{self, Shown};
use super::require_market;
use crate::commands::prelude::*;
use crate::config::{Config, Item};
use crate::english;
use crate::rules::economy::market::auction::{self, Lot};
use crate::rules::economy::market::goods;
use crate::syntax::YesNo;
use crate::world::{GoodsLot, Numbered};

/// Dollars for each piece, with or without cents.
struct Price(f64);

impl Parse for Price {
    fn parse(word: &str, _: &Config) -> Result<Price, SyntaxError> {
        /// A higher price counts as this one, so that no sum overflows.
        const LARGEST: f64 = 1e9;
        let dollars = word.trim().trim_start_matches('$').parse().ok().filter(|dollars: &f64| dollars.is_finite());
        let dollars = dollars
            .ok_or_else(|| SyntaxError(format!("\"{word}\" is not a price. Write dollars, as in 3 or 2.50.")))?;
        Ok(Price(dollars.min(LARGEST)))
    }
}

/// What a lot holds: `120 iron ore`.
fn contents(world: &World, lot: &GoodsLot) -> String {
    english::amount(lot.amount, &world.config.tables.item(lot.item).name)
}

/// `market [<COMM>|all]`
pub async fn market(ctx: &mut Context<'_>) -> Outcome {
    require_market(ctx.config())?;
    let shown = match ctx.given() {
        None => Shown::CheapestOfEach,
        Some(word) if word == "*" || "all".starts_with(&word) => Shown::All,
        Some(word) => Shown::Of(Item::parse(&word, ctx.config())?),
    };
    ctx.finish(move |game, reply| {
        listing::goods(game, reply, shown);
        Ok(())
    })
    .await
}

/// `sell <COMM> <SECT> <NUM> <PRICE>`
pub async fn sell(ctx: &mut Context<'_>) -> Outcome {
    require_market(ctx.config())?;
    let item: Item = ctx.arg("Sell which commodity? ").await?;
    goods::check_sellable(ctx.config(), item)?;
    let place: Coord = ctx.arg("From which harbor or warehouse? ").await?;
    let source = ctx.viewer().place(place);
    ctx.step(move |game, reply| Ok(goods::check_source(game, reply.country(), source)?)).await?;
    let amount: i32 = ctx.arg("How many? ").await?;
    let Price(price) = ctx.arg("At what price for each? ").await?;
    ctx.finish(move |game, reply| {
        let lot = goods::sell(game, reply.country(), item, source, amount, price)?;
        let wares = contents(game, &lot);
        let left = game.sectors[source].stock[item];
        say!(reply, "Lot {}: {wares} at ${:.2} each. That leaves {left} in {place}.", lot.number, lot.auction.price);
        Ok(())
    })
    .await
}

/// `buy <COMM> <LOT#> <BID/UNIT> <DEST>`
pub async fn buy(ctx: &mut Context<'_>) -> Outcome {
    require_market(ctx.config())?;
    let item: Item = ctx.arg("Buy which commodity? ").await?;
    let shown = ctx.step(move |game, reply| Ok(listing::goods(game, reply, Shown::Of(item)))).await?;
    let number: i32 = ctx.arg("Which lot? ").await?;
    let found = ctx.step(move |game, reply| {
        let lot = auction::as_shown(game, &shown, number)?;
        goods::check_lot(reply.country(), &lot, item)?;
        Ok(lot)
    });
    let lot = found.await?;
    let Price(price) = ctx.arg("How much do you bid for each? ").await?;
    ctx.step(move |game, reply| Ok(goods::check_bid(game, reply.country(), &lot, price)?)).await?;
    let place: Coord = ctx.arg("Deliver to which harbor or warehouse? ").await?;
    ctx.finish(move |game, reply| {
        let lot = goods::bid(game, reply.country(), &lot, price, reply.viewer.place(place))?;
        let wares = contents(game, &lot);
        let cost = lot.cost(game.config, price);
        say!(reply, "You lead on lot {}: {wares} for ${cost:.2} in all.", lot.number);
        say!(reply, "It closes in {:.2} hours.", listing::hours_left(game, &*lot));
        Ok(())
    })
    .await
}

/// `reset <LOT#> <0|PRICE>`
pub async fn reset(ctx: &mut Context<'_>) -> Outcome {
    require_market(ctx.config())?;
    let number: i32 = ctx.arg("Which lot? ").await?;
    let found =
        ctx.step(move |game, reply| Ok(goods::check_reset(game, reply.country(), &auction::numbered(game, number)?)?));
    let lot = found.await?;
    let Price(price) = ctx.arg(&format!("New price, below ${:.2} (0 withdraws the lot)? ", lot.auction.price)).await?;
    if price <= 0.0 && ctx.viewer().is_deity {
        return destroy(ctx, lot).await;
    }
    ctx.finish(move |game, reply| {
        if price > 0.0 {
            goods::lower(game, reply.country(), &lot, price)?;
            say!(reply, "Lot {number} is now ${price:.2} each, and its time starts again.");
            return Ok(());
        }
        let lost = goods::withdraw(game, reply.country(), &lot)?;
        let place = reply.viewer.coord(lot.source);
        say!(reply, "Lot {number} is withdrawn: {} went back to {place}.", contents(game, &lot));
        if lost > 0 {
            say!(reply, "There was no room for {lost} of them, which {} lost.", agree(lost, "is", "are"));
        }
        Ok(())
    })
    .await
}

async fn destroy(ctx: &mut Context<'_>, lot: Numbered<GoodsLot>) -> Outcome {
    let YesNo(is_sure) = YesNo::of(&ctx.ask(&format!("Really destroy lot {} [n]? ", lot.number)).await?);
    ctx.finish(move |game, reply| {
        if is_sure {
            goods::destroy(game, reply.country(), &lot)?;
            say!(reply, "Lot {} is gone, with its {}.", lot.number, contents(game, &lot));
        } else {
            say!(reply, "Lot {} stays on offer.", lot.number);
        }
        Ok(())
    })
    .await
}
