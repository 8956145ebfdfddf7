//! Bulk orders, each of which stands for many plain ones, and `preview`, which shows their plans.
//!
//! They cost nothing themselves: the plain orders are given as if typed, and so pay and obey as those do.

mod ceiling;
mod claim;
pub mod ferry;
mod goods;
mod job;
mod sail;
mod wording;

use super::prelude::*;
use super::table::Command;
use crate::advice::bulk::Quota;
use crate::config::{Amount, Config};
use crate::syntax::choose;

crate::commands::table::commands! {
    "ceiling", 0, Active [Order, SecondRelease], "[<NUM|off> [total|each]]", ceiling::ceiling;
    "claim", 0, Active [Capital, Money, Order, SecondRelease], "[c|m] [<SECTS>]", claim::claim;
    "feed", 0, Active [Capital, Order, SecondRelease], "<SECTS> [survive|grow]", goods::feed;
    "ferry", 0, Active [Order, SecondRelease], "[<SHIP> <COMM> <SECT> <NUM> <DESTINATION> | cancel <SHIPS>]", ferry::ferry;
    "gather", 0, Active [Capital, Order, SecondRelease], "<COMM> <SECTS> <NUM|all> <DESTINATION>", goods::gather;
    "preview", 0, Active [SecondRelease], "<ORDER> [<ARGUMENTS>]...", preview;
    "sail", 0, Active [Capital, Order, SecondRelease], "<SHIP> <coast|left|right|unknown> [<NUM>]", sail::sail;
    "spread", 0, Active [Capital, Order, SecondRelease], "<COMM> <SECTS> [<NUM>]", goods::spread;
}

pub const PREVIEW: &str = "preview";

/// The commands whose plans `preview` shows.
pub fn orders() -> impl Iterator<Item = &'static Command> {
    COMMANDS.iter().filter(|command| command.name != PREVIEW)
}

/// The bulk order that a word after `preview` names.
pub fn find_order(word: &str) -> Result<&'static Command, SyntaxError> {
    choose(word, &orders().map(|command| (command.name, command)).collect::<Vec<_>>())
}

/// `preview <ORDER> [<ARGUMENTS>]...`: runs the order's own handler, which asks [`is_preview`] before it acts.
async fn preview(ctx: &mut Context<'_>) -> Outcome {
    let order = find_order(ctx.word("Preview which bulk order? ").await?.trim())?;
    ctx.step(|game, reply| {
        let status = game.countries[reply.country()].status;
        if order.is_open_to(status, game.config) {
            Ok(())
        } else {
            Err(Stop::Refused(order.explain_closed(status, game.config)))
        }
    })
    .await?;
    (order.handler)(ctx).await.map_err(|stop| match stop {
        Stop::Usage(why) => Stop::Usage(format!("{why}\nThe order is: {}", order.synopsis()).trim().to_owned()),
        stop => stop,
    })
}

fn is_preview(ctx: &Context<'_>) -> bool {
    ctx.name() == PREVIEW
}

/// Ends the reading of arguments. A word too many might have changed what is meant, so it is refused.
async fn check_line(ctx: &mut Context<'_>) -> Outcome {
    ctx.refuse_words_after(0, "`info Bulk-orders` has examples.")?;
    ctx.step(|_, reply| {
        if reply.viewer.is_deity {
            fail!("Bulk orders are for a country's own land and ships. A deity has `give` and `edit`.");
        }
        Ok(())
    })
    .await
}

/// `all`, the most to take, or if negative how much to leave.
impl Parse for Quota {
    fn parse(word: &str, config: &Config) -> Result<Quota, SyntaxError> {
        if matches!(word.trim(), "all" | "*") {
            return Ok(Quota(0));
        }
        match i32::parse(word, config) {
            Ok(number) if number != 0 => Ok(Quota(number.clamp(-Amount::MAX, Amount::MAX))),
            _ => Err(SyntaxError(format!(
                "\"{word}\" is no amount. Write all, 100 to take that many, or -100 to leave them."
            ))),
        }
    }
}
