//! `scrap` and `scuttle` `<land|ship|plane> <THINGS>`

use super::scrap::confirm;
use crate::commands::prelude::*;
use crate::commands::units::picking::require_remembered;
use crate::config::{Ability, Item, Symbol, UnitKind};
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::economy::building::disposal::{self, CannotDispose};
use crate::rules::economy::building::trade_ships;
use crate::syntax::{UnitSelection, YesNo};
use crate::world::{Relation, Stock, UnitId, UnitRef};

pub async fn scuttle(ctx: &mut Context<'_>) -> Outcome {
    let kind = super::read_kind(ctx, "Scuttle", super::MOBILE_KINDS).await?;
    let (units, doomed) = pick(ctx, kind).await?;
    let doomed = confirm_trade_ships(ctx, &units, doomed, "scuttled here", |world, _, id| {
        trade_ships::would_be_wasted(world, id)
    })
    .await?;
    ctx.finish(move |game, reply| {
        dispose(game, reply, &units, &doomed, "scuttled", |game, by, id| {
            disposal::scuttle(game, by, id)
                .map(|dollars| if dollars > 0 { format!(", earning ${dollars}") } else { String::new() })
        })
    })
    .await
}

pub async fn scrap(ctx: &mut Context<'_>, kind: UnitKind) -> Outcome {
    let (units, doomed) = pick(ctx, kind).await?;
    let is_wasted = |world: &World, by, id| world.can(id, Ability::Trade) && disposal::can_scrap(world, by, id).is_ok();
    let doomed = confirm_trade_ships(ctx, &units, doomed, "scrapped", is_wasted).await?;
    ctx.finish(move |game, reply| {
        dispose(game, reply, &units, &doomed, "scrapped", |game, by, id| {
            disposal::scrap(game, by, id).map(describe_salvage)
        })
    })
    .await
}

/// Selects units and has the player confirm. Only those that the question counted are returned, whatever the selection
/// picks by the time of the answer.
async fn pick(ctx: &mut Context<'_>, kind: UnitKind) -> Outcome<(UnitSelection, Vec<UnitRef>)> {
    let units = ctx.which_units(kind).await?;
    let all = units.clone();
    let picked = ctx.step(move |game, reply| require_remembered(game, reply, &all)).await?;
    confirm(ctx, &count(picked.len(), kind.noun())).await?;
    Ok((units, picked))
}

/// Asks again about each trade ship whose voyage would go for nothing.
async fn confirm_trade_ships(
    ctx: &mut Context<'_>,
    units: &UnitSelection,
    mut doomed: Vec<UnitRef>,
    done: &str,
    is_wasted: fn(&World, CountryId, UnitId) -> bool,
) -> Outcome<Vec<UnitRef>> {
    let units = units.clone();
    let all = doomed.clone();
    let traders = ctx.step(move |game, reply| {
        let ships = all.iter().filter_map(|&ship| units.recall(game, &reply.viewer, ship));
        let traders = ships.filter(|&id| is_wasted(game, reply.country(), id));
        Ok(traders.map(|id| (game.units[id].reference(), reply.reader(game).unit(id))).collect::<Vec<_>>())
    });
    for (trader, name) in traders.await? {
        let question = format!("{name} is a trade ship, and earns nothing if {done}. Go ahead [n]? ");
        if YesNo::of(&ctx.ask(&question).await.map_err(Stop::abort_fails)?) != YesNo(true) {
            doomed.retain(|&ship| ship != trader);
        }
    }
    Ok(doomed)
}

/// Scraps or scuttles each doomed unit by calling `act`, which returns the end of the line that reports it.
fn dispose(
    game: &mut Game,
    reply: &mut Reply,
    units: &UnitSelection,
    doomed: &[UnitRef],
    done: &str,
    act: impl Fn(&mut Game, CountryId, UnitId) -> Result<String, CannotDispose>,
) -> Outcome {
    let mut gone = 0;
    for &reference in doomed {
        let Some(id) = units.recall(game, &reply.viewer, reference) else {
            say!(reply, "Number {} is gone or has changed since you were asked.", reference.id().number);
            continue;
        };
        let unit = reply.reader(game).unit(id);
        let place = reply.viewer.coord(game.units[id].at);
        match act(game, reply.country(), id) {
            Ok(remark) => {
                say!(reply, "{unit} {done} in {place}{remark}");
                gone += 1;
            }
            Err(why) => say!(reply, "{unit} cannot be {done} in {place}: {}.", explain(game, id.kind, why)),
        }
        reply.relate(game);
    }
    if gone == 0 {
        fail!("Nothing was {done}.");
    }
    Ok(())
}

fn describe_salvage(goods: Stock) -> String {
    let left = Item::all().filter(|&item| goods[item] > 0).map(|item| format!("{} {}", goods[item], item.name()));
    let list = left.collect::<Vec<_>>().join(", ");
    if list.is_empty() { list } else { format!(", leaving {list}") }
}

fn explain(world: &World, kind: UnitKind, why: CannotDispose) -> String {
    match why {
        CannotDispose::Unwelcome(Relation::Allied) => "the sector is neither yours nor an ally's".to_owned(),
        CannotDispose::Unwelcome(_) => "the sector is neither yours nor a friend's".to_owned(),
        CannotDispose::NoYard => format!("it is no {} of {WORKING_EFFICIENCY}% or more", super::yard_name(world, kind)),
        CannotDispose::ForSale => "it is up for sale".to_owned(),
        CannotDispose::InOrbit => "it is in orbit".to_owned(),
        CannotDispose::AboardShip => "it is aboard a ship".to_owned(),
    }
}
