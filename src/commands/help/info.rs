//! `info [<topic>]` and `help`: a page of the manual, its table of contents, or the names of all its pages.

use super::contents;
use super::layout::{self, Line, Role};
use crate::commands::framework::Style;
use crate::commands::prelude::*;
use crate::config::names::Miss;

pub async fn info(ctx: &mut Context<'_>) -> Outcome {
    ctx.admit().await?;
    let (topic, mut out) = (ctx.given(), ctx.output());
    let (manual, width) = (&ctx.services().manual, out.window().text_width());
    let lines = match topic {
        Some(topic) if topic.eq_ignore_ascii_case("all") => manual.index(width),
        Some(topic) => {
            let page = manual.find(&topic).map_err(|miss| Stop::Failed(explain(&miss, &topic, width)))?;
            page.lay_out(width)
        }
        None => contents::of(&manual.pages, ctx.config(), width),
    };
    for line in &lines {
        print(&mut out, line);
    }
    ctx.page(out).await
}

fn explain(miss: &Miss, topic: &str, width: usize) -> String {
    let advice = match miss {
        Miss::Unknown(_) => "\n`info` lists the topics, and `apropos WORD` searches their text.",
        Miss::Ambiguous(_) => "",
    };
    layout::wrap(&(miss.explain(topic, "topic") + advice), width).join("\n")
}

/// Prints a line of a page. A heading is bold, or underlined where there is no colour.
fn print(out: &mut Output, Line { role, text }: &Line) {
    let underline = match role {
        Role::Title => "=",
        Role::Heading => "-",
        Role::Text | Role::Code => return out.text(text).end_line(),
    };
    out.styled(Style::BOLD, text).end_line();
    if !out.has_colour() {
        out.text(&underline.repeat(layout::width_of(text))).end_line();
    }
}
