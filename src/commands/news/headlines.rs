//! `headlines [days]`: the gravest deeds, and the pairs of countries between which the most has happened.

use super::period::{self, Days};
use crate::commands::framework::Style;
use crate::commands::prelude::*;
use crate::rules::nation::politics::headlines::{self, Story};

/// How many days headlines look back at most.
pub const MOST_DAYS: f64 = 3.0;

pub async fn headlines(ctx: &mut Context<'_>) -> Outcome {
    let days = ctx.optional()?;
    ctx.finish(move |game, reply| {
        if print(game, reply, days) == 0 {
            say!(reply, "Nothing has made the headlines. `newspaper` has the smaller stories.");
        }
        Ok(())
    })
    .await
}

/// Prints the headlines, and returns how many there were.
pub fn print(world: &World, reply: &mut Reply, days: Option<Days>) -> usize {
    let headlines = word(world, reply.country(), days);
    for text in &headlines {
        reply.text("  * ").styled(Style::BOLD, text).end_line();
    }
    headlines.len()
}

/// The headlines of so many days, or else since the reader last read the newspaper.
pub fn word(world: &World, reader: CountryId, days: Option<Days>) -> Vec<String> {
    let days = days.map(|Days(days)| Days(days.min(MOST_DAYS)));
    let headlines = headlines::since(world, period::start(world, days, world.countries[reader].news_read));
    let word = |headline: &headlines::Headline| {
        let [actor, victim] = [headline.actor, headline.victim].map(|id| &world.countries[id].name);
        match headline.story {
            Story::Nuking => format!("{actor} STRIKES {victim} WITH NUCLEAR ARMS"),
            Story::Sacking => format!("{actor} SACKS THE CAPITAL OF {victim}"),
            Story::Lull => format!("A LULL, BUT NO PEACE, AS {actor} STAYS ITS HAND AGAINST {victim}"),
            Story::Quarrel => format!("{actor} TURNS ON {victim}"),
            Story::FeudDeepens => format!("{actor} PRESSES ITS FEUD WITH {victim} HARDER"),
            Story::FeudDragsOn => format!("NO PEACE YET AS {actor} HARRIES {victim}"),
            Story::Reconciliation => format!("{actor} BURIES THE HATCHET WITH {victim}"),
            Story::FriendshipGrows => format!("{actor} DRAWS CLOSER TO {victim}"),
            Story::FriendshipSettles => format!("COURTSHIP OF {victim} BY {actor} SETTLES DOWN"),
        }
    };
    headlines.iter().map(word).collect()
}
