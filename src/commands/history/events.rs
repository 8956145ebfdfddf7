//! `history events [<NUMBER>]`

use std::collections::BTreeSet;

use crate::commands::prelude::*;
use crate::history::{Event, EventKind};
use crate::notices;

const USUAL_EVENTS: i32 = 20;
const MOST_EVENTS: i32 = 1000;

/// The countries that a reader does not know.
struct Strangers {
    ids: BTreeSet<CountryId>,
    /// An event names only the first of the allies that are near victory, so the others could be anybody.
    may_share_victory: bool,
}

impl Strangers {
    fn to(world: &World, reader: CountryId) -> Strangers {
        let all = world.countries.iter().map(|country| country.id);
        let ids: BTreeSet<_> = all.filter(|&id| id != CountryId::NOBODY && !world.knows(reader, id)).collect();
        Strangers { may_share_victory: !ids.is_empty() && world.config.victory.max_winners > 1, ids }
    }

    fn appear_in(&self, event: &Event) -> bool {
        [event.country, event.other].iter().any(|id| self.ids.contains(id))
            || (self.may_share_victory && event.kind == EventKind::NearVictory)
    }
}

pub async fn list(ctx: &mut Context<'_>) -> Outcome {
    let wanted: i32 = ctx.optional()?.unwrap_or(USUAL_EVENTS);
    if !(1..=MOST_EVENTS).contains(&wanted) {
        usage!("Ask for 1 to {MOST_EVENTS} events.");
    }
    let strangers = ctx.step(|game, reply| Ok(Strangers::to(game, reply.country()))).await?;
    let (history, _) = ctx.history().await?;
    let (config, mut out) = (ctx.config(), ctx.output());
    let word = move || {
        let mut earlier = history.events().rev().filter(|event| !strangers.appear_in(event));
        let latest: Vec<Event> = earlier.by_ref().take(wanted as usize).collect();
        match (latest.len(), earlier.count()) {
            (0, _) => say!(out, "No public events yet."),
            (shown, 0) => say!(out, "Public events, {shown} in all:"),
            (shown, more) => say!(out, "Public events, the last {shown} of {}:", shown + more),
        }
        for Event { turn, date, text, .. } in latest.into_iter().rev() {
            out.hanging(&format!("turn {turn:<4} {}  ", notices::date_to_the_minute(config, date)), &text);
        }
        out
    };
    let mut out = ctx.services().compute(word).await?;
    ctx.print(&mut out).await;
    Ok(())
}
