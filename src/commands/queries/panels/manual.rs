//! The query `manual`: its chapters, one of its pages, or the pages that have a text.

use serde::{Deserialize, Serialize};

use crate::commands::help::page::{Page, particulars};
use crate::commands::help::search::{Hit, MOST_BYTES, search};
use crate::commands::help::tree::Node;
use crate::commands::help::{Manual, contents};
use crate::commands::queries::{Answer, Asker};
use crate::config::Config;

#[derive(Debug, Deserialize)]
pub struct Topic {
    page: Option<String>,
    search: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Found {
    Contents { chapters: Vec<Chapter> },
    Page { name: String, particulars: Vec<(&'static str, String)>, body: Vec<Node> },
    Search { hits: Vec<Hit> },
}

#[derive(Serialize)]
pub struct Chapter {
    title: &'static str,
    pages: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    name: String,
    summary: String,
    is_command: bool,
}

pub async fn manual(asker: &Asker, topic: Topic) -> Answer<Found> {
    if topic.page.iter().chain(&topic.search).any(|text| text.len() > MOST_BYTES) {
        return Err(format!("That is longer than {MOST_BYTES} bytes. Try a word or two."));
    }
    let command = if topic.search.is_some() { "apropos" } else { "info" };
    let (config, services) = (asker.read_as(command, |game, _| Ok(game.config)).await?, asker.services.clone());
    asker.compute(move || look_up(&services.manual, topic, config)).await?
}

fn look_up(manual: &Manual, topic: Topic, config: &Config) -> Answer<Found> {
    match (topic.page, topic.search) {
        (Some(_), Some(_)) => Err("Ask for a page or for a search, not for both.".to_owned()),
        (None, Some(text)) => Ok(Found::Search { hits: search(manual, &text.trim().to_lowercase()) }),
        (Some(name), None) => {
            let page = manual.find(&name).map_err(|miss| miss.explain(&name, "topic"))?;
            let particulars = page.command.into_iter().flat_map(|command| particulars(command, config)).collect();
            Ok(Found::Page { name: page.name.clone(), particulars, body: page.tree() })
        }
        (None, None) => {
            let entry = |page: &Page| Entry {
                name: page.name.clone(),
                summary: page.summary().to_owned(),
                is_command: page.command.is_some(),
            };
            let chapter =
                |(title, pages): (_, Vec<&Page>)| Chapter { title, pages: pages.into_iter().map(entry).collect() };
            Ok(Found::Contents {
                chapters: contents::chapters(&manual.pages, config).into_iter().map(chapter).collect(),
            })
        }
    }
}
