//! `steward`: handing over duties, and the limits within which they are done.

pub mod aside;
pub mod log;
mod round;

pub use round::ROUND;

use super::prelude::*;
use crate::config::{Flags, Symbol};
use crate::english;
use crate::rules::nation::steward;
use crate::syntax::{choose, whole_number};
use crate::world::{Duty, Status};

const FORBIDDEN: &str = "The deity allows no stewards in this game. `advise do` carries out advice when you ask.";
pub const NOT_FOR_DEITIES: &str =
    "A deity has no steward. The setting steward.allowed says whether players may have one.";
/// No treasury comes near this.
const MOST_MONEY: i64 = 1_000_000_000_000;

/// What a word after `steward` can be.
#[derive(Clone, Copy)]
enum Word {
    Switch(bool),
    Duty(Duty),
    All,
    Reserve,
    Aside(bool),
    Log,
}

fn parse(word: &str) -> Result<Word, SyntaxError> {
    let word = word.to_lowercase();
    let word = match word.as_str() {
        "defense" => "defence",
        "explore" | "exploring" => "settling",
        word => word,
    };
    let mut choices = vec![("on", Word::Switch(true)), ("off", Word::Switch(false)), ("all", Word::All)];
    choices.extend(Duty::ALL.iter().map(|&duty| (duty.name(), Word::Duty(duty))));
    choices.extend([("reserve", Word::Reserve), ("aside", Word::Aside(true)), ("release", Word::Aside(false))]);
    choices.push(("log", Word::Log));
    choose(word, &choices)
}

pub async fn steward(ctx: &mut Context<'_>) -> Outcome {
    if ctx.viewer().is_deity {
        fail!("{NOT_FOR_DEITIES}");
    }
    let Some(first) = ctx.given() else {
        let shown = ctx.finish(|game, reply| {
            show(game, reply);
            Ok(())
        });
        return shown.await;
    };
    match parse(&first)? {
        Word::Reserve => reserve(ctx).await,
        Word::Aside(is_aside) => aside::aside(ctx, is_aside).await,
        Word::Log => log::log(ctx).await,
        word => hand_over(ctx, word).await,
    }
}

/// Takes `on` or `off` and any duties, in any order. With none it means all.
async fn hand_over(ctx: &mut Context<'_>, first: Word) -> Outcome {
    let others: Vec<Word> = ctx.remaining().iter().map(|word| parse(word)).collect::<Result<_, _>>()?;
    let (mut named, mut switch) = (Vec::new(), None);
    for word in std::iter::once(first).chain(others) {
        match word {
            Word::Duty(duty) => named.push(duty),
            Word::All => named.extend(Duty::ALL),
            Word::Switch(is_on) if switch.is_none() => switch = Some(is_on),
            _ => usage!("Name the duties, and say on or off once, as in `steward on food people`."),
        }
    }
    let is_on = match switch {
        Some(is_on) => is_on,
        None => choose(&ctx.word("On or off? ").await?, &[("on", true), ("off", false)])?,
    };
    ctx.finish(move |game, reply| {
        if is_on && !steward::is_allowed(game.config) {
            fail!("{FORBIDDEN}");
        }
        let id = reply.country();
        let mut duties = game.countries[id].steward.duties;
        for &duty in if named.is_empty() { Duty::ALL } else { &named } {
            duties.set(duty, is_on);
        }
        steward::set_duties(game, id, duties);
        reply.sessions.recall_steward(id);
        say!(reply, "{}", summary(game, id));
        Ok(())
    })
    .await
}

async fn reserve(ctx: &mut Context<'_>) -> Outcome {
    let is_btus = choose(&ctx.word("Of BTUs or money? ").await?.to_lowercase(), &[("btus", true), ("money", false)])?;
    let amount = whole_number(ctx.word("How much is to be kept? ").await?.trim_start_matches('$'))?;
    let most = if is_btus { ctx.config().btu.max.into() } else { MOST_MONEY };
    if !(0..=most).contains(&amount) {
        usage!("The reserve can be from 0 to {most}.");
    }
    ctx.refuse_words_after(0, "Set one reserve at a time.")?;
    ctx.finish(move |game, reply| {
        let id = reply.country();
        game.countries.edit(id, |country| match is_btus {
            true => country.steward.btu_reserve = Some(amount as i32),
            false => country.steward.money_reserve = Some(amount),
        });
        reply.sessions.recall_steward(id);
        show_reserves(game, reply);
        Ok(())
    })
    .await
}

fn show(world: &World, reply: &mut Reply) {
    let id = reply.country();
    heading!(reply, "duty              covers");
    for &duty in Duty::ALL {
        let state = if world.countries[id].steward.duties.has(duty) { "on" } else { "off" };
        row!(reply, "{:12} {state:4} {}", duty.name(), covers(duty));
    }
    say!(reply, "\n{}", summary(world, id));
    show_reserves(world, reply);
    say!(reply, "{}", aside::summary(world, id));
}

pub fn covers(duty: Duty) -> &'static str {
    match duty {
        Duty::Food => "feeding sectors and units",
        Duty::People => "moving people to where there is room and work",
        Duty::Industry => "designating, distribution, and balancing the books",
        Duty::Settling => "exploring, and settling islands",
        Duty::Electricity => "building facilities",
        Duty::Defence => "the capital, the army, and answering attacks",
    }
}

fn show_reserves(world: &World, reply: &mut Reply) {
    let reserves = steward::reserves(world, reply.country());
    say!(
        reply,
        "The steward and `advise do` keep a reserve of {} and ${}.",
        count(reserves.btus, "BTU"),
        reserves.money
    );
}

/// What the steward does, and when.
pub fn summary(world: &World, id: CountryId) -> String {
    let country = &world.countries[id];
    let duties = country.steward.duties;
    if !steward::is_allowed(world.config) {
        return FORBIDDEN.to_owned();
    } else if duties == Flags::default() {
        return "Your steward has no duties. `steward on` hands over all, and `steward on food` one.".to_owned();
    }
    let names = english::list(Duty::ALL.iter().filter(|&&duty| duties.has(duty)).map(|duty| duty.name()));
    let attacks = if duties.has(Duty::Defence) { ", and answers attacks while you are away" } else { "" };
    let waiting = if country.status == Status::Active { "" } else { " It waits until you have left sanctuary." };
    format!("Your steward sees to {names} after each update{attacks}.{waiting}")
}

crate::commands::table::commands! {
    "steward", 0, Player [SecondRelease],
        "[<on|off> [<DUTY>...] | reserve <btus|money> <NUMBER> | <aside|release> <TYPE> <THINGS> | log [<NUMBER>]]", steward;
}
