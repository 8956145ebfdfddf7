//! `newspaper [days]`: the public record, by section.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{headlines, period, stories};
use crate::commands::prelude::*;
use crate::config::{Config, NewsPage, NewsType, Symbol};
use crate::notices;
use crate::rules::core::news;
use crate::rules::nation::politics::newspaper;
use crate::world::NewsItem;

pub async fn newspaper(ctx: &mut Context<'_>) -> Outcome {
    let days = ctx.optional()?;
    let copied = ctx.step(move |game, reply| {
        let id = reply.country();
        let is_hidden = game.hides_strangers_from(id);
        if is_hidden && days.is_some() {
            fail!("With option HIDDEN there are no back numbers. `newspaper` alone has what is new.");
        }
        let now = game.now().stamp();
        let start = period::start(game, days, game.countries[id].news_read);
        row!(reply, "\tThe World Courier\t{}", notices::date(game.config, now));
        row!(reply, "\tNews since {}", period::describe_start(game.config, start));
        headlines::print(game, reply, days);
        game.countries.edit(id, |country| country.news_read = now);
        let names: Arc<[String]> = game.countries.iter().map(|country| country.name.clone()).collect();
        let items: Vec<NewsItem> =
            newspaper::since(game, start).filter(|item| game.shows_news(id, item)).copied().collect();
        Ok((items, names, is_hidden))
    });
    let (items, names, is_hidden) = copied.await?;
    let name = |id| name_of(&names, id);

    let mut pages: BTreeMap<NewsPage, Vec<(NewsItem, &NewsType)>> = BTreeMap::new();
    for (item, kind) in items.iter().filter_map(|item| Some((item, news::kind_of(ctx.config(), item.action)?))) {
        pages.entry(kind.page).or_default().push((*item, kind));
    }
    let mut out = ctx.output();
    for (page, stories) in pages {
        section(&mut out, page.name());
        let (names, config) = (names.clone(), ctx.config());
        ctx.print_rows(&mut out, stories, move |out, (item, kind)| story(out, config, item, kind, &names)).await?;
    }
    let gains = newspaper::net_gains(&items);
    if !gains.is_empty() {
        section(&mut out, "Ground Gained");
    }
    for gain in gains {
        say!(out, "{} has gained {} from {}", name(gain.winner), count(gain.sectors, "sector"), name(gain.loser));
    }
    if items.is_empty() {
        say!(out, "\nAll is quiet.{}", if is_hidden { "" } else { " `newspaper 2` looks back two days." });
    }
    ctx.print(&mut out).await;
    Ok(())
}

fn section(out: &mut Output, name: &str) {
    row!(out, "\n\t ===  {name}  ===");
}

pub fn name_of(names: &[String], id: CountryId) -> &str {
    names.get(usize::from(id)).map_or("", String::as_str)
}

fn story(out: &mut Output, config: &Config, item: &NewsItem, kind: &NewsType, names: &[String]) {
    let time = notices::date_to_the_minute(config, item.first);
    out.format(format_args!("{time}  {}", stories::word(item, kind, |id| name_of(names, id))));
}
