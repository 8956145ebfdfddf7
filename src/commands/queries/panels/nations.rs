//! The queries `diplomacy`, `standings` and `news`.

use serde::Serialize;

use crate::commands::nation::declare::RELATIONS;
use crate::commands::nation::relations::{others, title};
use crate::commands::nation::standings::Standings;
use crate::commands::news::period::Days;
use crate::commands::news::{headlines, newspaper, stories};
use crate::commands::prelude::*;
use crate::commands::queries::{Answer, Asker, check_open};
use crate::commands::table;
use crate::config::Symbol;
use crate::notices;
use crate::rules::core::news::kind_of;
use crate::rules::nation::politics::newspaper::since;
use crate::world::{Country, NewsItem, Stamp};

/// How many stories an answer has, the newest first.
const MOST_STORIES: usize = 200;

#[derive(Serialize)]
pub struct Diplomacy {
    countries: Vec<Other>,
    /// The word that `declare` takes for each relation, and the relation's name.
    declarations: [(&'static str, &'static str); RELATIONS.len()],
    btus: i32,
    why_not_declare: Option<String>,
}

#[derive(Serialize)]
struct Other {
    id: u32,
    name: String,
    ours: &'static str,
    theirs: &'static str,
}

pub async fn diplomacy(asker: &Asker) -> Answer<Diplomacy> {
    let copy = |game: &mut Game, viewer: Viewer| {
        let us = viewer.country;
        let other = |other: &Country| Other {
            id: other.id.0.into(),
            name: other.name.clone(),
            ours: title(game.relation(us, other.id)),
            theirs: title(game.relation(other.id, us)),
        };
        Ok(Diplomacy {
            countries: others(game, us, us).map(other).collect(),
            declarations: RELATIONS.map(|(word, relation)| (word, title(relation))),
            btus: table::price("declare"),
            why_not_declare: check_open(game, us, "declare").err(),
        })
    };
    asker.read_as("relations", copy).await
}

pub async fn standings(asker: &Asker) -> Answer<Standings> {
    asker.read_as("standings", |game, viewer| Ok(Standings::of(game, Some(viewer)))).await
}

#[derive(Serialize)]
pub struct News {
    headlines: Vec<String>,
    stories: Vec<Story>,
    /// How many older stories are left out.
    more: usize,
}

#[derive(Serialize)]
struct Story {
    date: String,
    section: &'static str,
    text: String,
}

pub async fn news(asker: &Asker) -> Answer<News> {
    let copy = |game: &mut Game, viewer: Viewer| {
        let headlines = headlines::word(game, viewer.country, Some(Days(headlines::MOST_DAYS)));
        let names: Vec<String> = game.countries.iter().map(|country| country.name.clone()).collect();
        let us = viewer.country;
        let start = if game.hides_strangers_from(us) { game.countries[us].news_read } else { Stamp::default() };
        let items: Vec<NewsItem> = since(game, start).filter(|item| game.shows_news(us, item)).copied().collect();
        Ok((headlines, items, names, game.config))
    };
    let (headlines, items, names, config) = asker.read_as("newspaper", copy).await?;
    let word = move || {
        let story = |item: &NewsItem| {
            let kind = kind_of(config, item.action)?;
            let text = stories::word(item, kind, |id| newspaper::name_of(&names, id));
            Some(Story { date: notices::date_to_the_minute(config, item.first), section: kind.page.name(), text })
        };
        let stories = items.iter().rev().take(MOST_STORIES).filter_map(story).collect();
        News { headlines, stories, more: items.len().saturating_sub(MOST_STORIES) }
    };
    asker.compute(word).await
}
