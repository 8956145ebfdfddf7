//! `history events [<NUMBER>]`

use crate::commands::prelude::*;
use crate::history::Event;
use crate::notices;

const USUAL_EVENTS: i32 = 20;
const MOST_EVENTS: i32 = 1000;

pub async fn list(ctx: &mut Context<'_>) -> Outcome {
    let wanted: i32 = ctx.optional()?.unwrap_or(USUAL_EVENTS);
    if !(1..=MOST_EVENTS).contains(&wanted) {
        usage!("Ask for 1 to {MOST_EVENTS} events.");
    }
    let (history, _) = ctx.history().await?;
    let (config, mut out) = (ctx.config(), ctx.output());
    let word = move || {
        let mut earlier = history.events().rev();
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
