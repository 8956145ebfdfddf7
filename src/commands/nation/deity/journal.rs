//! `journal [<NAT> [<since> [<text>]]]`: searches the record of who did what and when.

use crate::commands::prelude::*;
use crate::journal::{self, Filter, Found};
use crate::world::Time;

const MOST_ENTRIES: usize = 100;
/// The characters of an entry's text that are shown.
const LONGEST_TEXT: usize = 500;

pub async fn journal(ctx: &mut Context<'_>) -> Outcome {
    ctx.admit().await?;
    let filter = read_filter(ctx)?;
    let (config, journal, is_from_start) = (ctx.config(), ctx.engine().journal.clone(), filter.since.is_some());
    ctx.engine().catch_up().await.map_err(|_| Stop::Aborted)?;
    let searched = ctx.services().compute(move || {
        journal.catch_up();
        (journal::search(config, &filter, MOST_ENTRIES), journal.trouble())
    });
    let (found, trouble) = searched.await?;
    if let Some(trouble) = trouble {
        say!(ctx, "{trouble}");
    }
    let Found { entries, has_more, warning } = found.map_err(Stop::Failed)?;
    let mut output = ctx.output();
    for (heading, text) in &entries {
        let end = text.char_indices().nth(LONGEST_TEXT).map_or(text.len(), |(end, _)| end);
        row!(output, "{heading}{}{}", &text[..end], if end < text.len() { "..." } else { "" });
    }
    match (has_more, is_from_start) {
        (true, true) => say!(output, "These are the first {MOST_ENTRIES}. Give a later time to see more."),
        (true, false) => say!(output, "These are the latest {MOST_ENTRIES}. Give a time to see earlier ones."),
        _ if entries.is_empty() => {
            say!(output, "No entry matches. `journal * * TEXT` searches those of all countries.")
        }
        _ => {}
    }
    if let Some(warning) = warning {
        say!(output, "{warning}");
    }
    if !config.journal.enabled {
        say!(output, "Nothing is being recorded, since journal.enabled is off.");
    }
    ctx.print(&mut output).await;
    Ok(())
}

fn read_filter(ctx: &mut Context<'_>) -> Outcome<Filter> {
    let (zone, now) = (ctx.config().time.zone, ctx.clock().wall_time().0 / 1000);
    // A time may come first. A country that is named like one is picked by its number.
    let has_country = ctx.peek().is_none_or(|word| zone.past_time(word, now).is_err());
    let country = has_country.then(|| ctx.given()).flatten().filter(|word| word != "*");
    let mut since = None;
    // A word that can be no time begins the text.
    if ctx.peek().is_some_and(|word| word == "*" || word.starts_with(|first: char| first.is_ascii_digit())) {
        let mut time = ctx.given().unwrap_or_default();
        if let Some(both) = ctx.peek().filter(|word| word.contains(':')).map(|clock| format!("{time} {clock}"))
            && zone.past_time(&both, now).is_ok()
        {
            ctx.given();
            time = both;
        }
        if time != "*" {
            let seconds = zone.past_time(&time, now).map_err(|why| Stop::Usage(format!("{why}. * is any time.")))?;
            since = Some(Time(seconds * 1000));
        }
    }
    let text = ctx.rest().map(|text| text.trim().trim_matches('"').to_owned());
    Ok(Filter { country, since, text })
}
