//! `history`: a country's figures over the updates, the public events, and the map as it was.

pub mod course;
mod events;

use crate::commands::maps::past::{self, Shows};
use crate::commands::prelude::*;
use crate::config::Symbol;
use crate::history::Figure;
use crate::syntax::choose;

crate::commands::table::commands! {
    "history", 0, Anybody [SecondRelease],
        "[<FIGURE> [<CNUM/CNAME>]] | events [<NUMBER>] | <map|owners> <UPDATE> [<SECTS>]", history;
}

#[derive(Clone, Copy)]
enum Topic {
    Figure(Figure),
    Events,
    Map(Shows),
}

async fn history(ctx: &mut Context<'_>) -> Outcome {
    let figures = Figure::ALL.iter().map(|&figure| (figure.name(), Topic::Figure(figure)));
    let others = [("events", Topic::Events), ("map", Topic::Map(Shows::Types)), ("owners", Topic::Map(Shows::Owners))];
    let topics: Vec<_> = figures.chain(others).collect();
    match ctx.given().map_or(Ok(Topic::Figure(Figure::Score)), |word| choose(&word, &topics))? {
        Topic::Figure(figure) => course::chart(ctx, figure).await,
        Topic::Events => events::list(ctx).await,
        Topic::Map(shows) => past::map(ctx, shows).await,
    }
}
