//! `set` and `trade`: auctions of ships, planes, land units and nukes.

use super::{listing, refusals, require_market};
use crate::commands::prelude::*;
use crate::config::{Symbol, UnitKind};
use crate::rules::economy::market::{Refusal, auction, units};
use crate::syntax::{UnitSelection, choose};
use crate::world::{Bid, Numbered, UnitId, UnitLot, UnitRef};

/// `set <TYPE> <UNITS> <PRICE>`
pub async fn set(ctx: &mut Context<'_>) -> Outcome {
    require_market(ctx.config())?;
    let kinds: Vec<(&str, UnitKind)> = UnitKind::ALL.iter().map(|&kind| (kind.name(), kind)).collect();
    let kind = choose(ctx.word("Ship, plane, land unit or nuke? ").await?.trim(), &kinds)?;
    let selection = ctx.which_units(kind).await?;
    let all = selection.clone();
    let picked = ctx.step(move |game, reply| Ok(all.remembered(game, &reply.viewer))).await?;
    if picked.is_empty() {
        say!(ctx, "{}: No {}(s)", selection.typed, kind.noun());
    }
    let given: Option<i32> = ctx.optional()?;
    for unit in picked {
        let selected = selection.clone();
        let name = ctx.step(move |game, reply| {
            Ok(still_saleable(game, reply, &selected, unit)?.map(|id| reply.reader(game).unit(id)))
        });
        let Some(name) = name.await? else { continue };
        let price = match given {
            Some(price) => price,
            None => ask_price(ctx, &name).await?,
        };
        let selected = selection.clone();
        ctx.step(move |game, reply| match still_saleable(game, reply, &selected, unit)? {
            Some(id) => set_price(game, reply, id, price),
            None => Ok(()),
        })
        .await?;
    }
    Ok(())
}

async fn ask_price(ctx: &mut Context<'_>, name: &str) -> Outcome<i32> {
    let answer = ctx.ask(&format!("Price for {name} (0 for not for sale)? ")).await?;
    Ok(if answer.trim().is_empty() { 0 } else { i32::parse(&answer, ctx.config())? })
}

/// A unit that was picked earlier, or `None` if it has been lost or has changed since. Fails if it cannot be sold.
fn still_saleable(game: &Game, reply: &mut Reply, selection: &UnitSelection, unit: UnitRef) -> Outcome<Option<UnitId>> {
    let Some(id) = selection.recall(game, &reply.viewer, unit) else {
        say!(reply, "One of them has changed in the meantime, so it is left alone.");
        return Ok(None);
    };
    units::check_control(game, id).map_err(|refusal| refuse(game, reply, id, &refusal))?;
    Ok(Some(id))
}

fn refuse(world: &World, reply: &Reply, id: UnitId, refusal: &Refusal) -> Stop {
    Stop::Failed(format!("{} cannot be sold.\n{}", reply.reader(world).unit(id), refusals::explain(refusal)))
}

fn set_price(game: &mut Game, reply: &mut Reply, id: UnitId, price: i32) -> Outcome {
    let name = reply.reader(game).unit(id);
    if price > 0 {
        let lot = units::list(game, id, price).map_err(|refusal| refuse(game, reply, id, &refusal))?;
        say!(reply, "Lot {}: {name} at ${price}.", lot.number);
    } else if price == 0 {
        match units::withdraw(game, id) {
            Some(number) => say!(reply, "Lot {number} is withdrawn: {name} is no longer for sale."),
            None => say!(reply, "{name} is not for sale."),
        }
    } else {
        say!(reply, "{name} stays as it is: a price cannot be negative.");
    }
    Ok(())
}

/// `trade`
pub async fn trade(ctx: &mut Context<'_>) -> Outcome {
    require_market(ctx.config())?;
    let shown = ctx.step(|game, reply| Ok(listing::units(game, reply))).await?;
    if shown.is_empty() {
        return Ok(());
    }
    let answer = ctx.ask("Bid on which lot? ").await?;
    if !answer.trim().starts_with(|first: char| first.is_ascii_digit()) {
        return Ok(());
    }
    let number = i32::parse(&answer, ctx.config())?;
    let found = ctx.step(move |game, reply| {
        let lot = auction::as_shown(game, &shown, number)?;
        units::check_lot(game, reply.country(), &lot)?;
        Ok((lot, units::needs_destination(game, lot.unit)))
    });
    let (lot, needs_destination) = found.await?;
    let destination = if needs_destination { Some(ask_destination(ctx, lot).await?) } else { None };
    let answer = ctx.ask("How much do you bid? ").await?;
    if answer.trim().is_empty() {
        return Ok(());
    }
    let price = i32::parse(&answer, ctx.config())?;
    ctx.finish(move |game, reply| {
        let lot = units::bid(game, &lot, Bid { bidder: reply.country(), destination }, price)?;
        let name = reply.reader(game).unit(lot.unit);
        say!(reply, "You lead on lot {number}: {name} for ${price}.");
        say!(reply, "It closes in {:.2} hours.", listing::hours_left(game, &*lot));
        Ok(())
    })
    .await
}

async fn ask_destination(ctx: &mut Context<'_>, lot: Numbered<UnitLot>) -> Outcome<Place> {
    loop {
        let place = Coord::parse(&ctx.ask("Deliver to which sector? ").await?, ctx.config()).map_err(|why| why.0);
        let checked = ctx.step(move |game, reply| {
            let unit = auction::current(game, &lot)?.unit;
            let at = place.map(|place| reply.viewer.place(place));
            let check = |at| units::check_destination(game, reply.country(), unit, at).map(|()| at);
            Ok(at.and_then(|at| check(at).map_err(|refusal| refusals::explain(&refusal))))
        });
        match checked.await? {
            Ok(at) => return Ok(at),
            Err(why) => say!(ctx, "{why}\nName another sector, or give up with Ctrl-C."),
        }
    }
}
