//! `apropos <word> [<limit>]`: searches the manual.

use crate::commands::framework::Style;
use crate::commands::prelude::*;

const DEFAULT_LIMIT: i32 = 100;

pub async fn apropos(ctx: &mut Context<'_>) -> Outcome {
    ctx.admit().await?;
    let Some(word) = ctx.given().filter(|word| !word.trim().is_empty()) else {
        fail!("Say what to look for, as in `apropos mobility`.");
    };
    let Ok(limit @ 1..) = usize::try_from(ctx.optional()?.unwrap_or(DEFAULT_LIMIT)) else {
        usage!("The limit is a number of lines, 1 or more.");
    };
    let (wanted, mut out) = (word.to_lowercase(), ctx.output());
    let (mut lines_found, mut pages_found) = (0, 0);
    for page in &ctx.services().manual.pages {
        let hits = page.lines_with(&wanted);
        if hits.is_empty() {
            continue;
        }
        if lines_found < limit {
            out.styled(Style::BOLD, format_args!("info {}", page.name)).end_line();
            for line in hits.iter().take(limit - lines_found) {
                out.hanging(" ", line);
            }
            out.end_line();
        }
        lines_found += hits.len();
        pages_found += 1;
    }
    if lines_found == 0 {
        say!(out, "Found 0 lines with \"{word}\". Try a part of the word, or `info` for the topics.");
    } else {
        say!(out, "Found {} on {}.", count(lines_found, "line"), count(pages_found, "page"));
    }
    if lines_found > limit {
        say!(out, "Only {limit} shown: a limit of {lines_found} after the word shows them all.");
    }
    ctx.page(out).await
}
