//! The queries `advice`, `steward` and `digest`.

use serde::Serialize;

use crate::advice::Limits;
use crate::commands::advice::{self, Item};
use crate::commands::intel::digest::{self, Section};
use crate::commands::prelude::*;
use crate::commands::queries::{Answer, Asker};
use crate::commands::steward::{self, aside, log};
use crate::config::Symbol;
use crate::notices;
use crate::rules::nation::steward::{is_allowed, reserves};
use crate::world::{Duty, StewardRound};

#[derive(Serialize)]
pub struct Advice {
    items: Vec<Item>,
    /// Why none of it can be carried out at present.
    why_not: Option<String>,
}

pub async fn advice(asker: &Asker) -> Answer<Advice> {
    let copy = |game: &mut Game, viewer: Viewer| {
        Ok((advice::brief(game, viewer.country, Limits::default(), false)?, notices::phase(game)))
    };
    let (work, why_not) = asker.read_as("advise", copy).await?;
    asker.compute(move || Advice { items: work().items(), why_not }).await
}

#[derive(Serialize)]
pub struct Steward {
    is_allowed: bool,
    summary: String,
    duties: Vec<Switch>,
    btu_reserve: i32,
    money_reserve: i64,
    aside: String,
    /// The rounds of the last turn in which it gave commands.
    log: Vec<Round>,
}

#[derive(Serialize)]
struct Switch {
    name: &'static str,
    covers: &'static str,
    is_on: bool,
}

#[derive(Serialize)]
struct Round {
    turn: i32,
    date: String,
    text: String,
}

pub async fn steward(asker: &Asker) -> Answer<Steward> {
    let copy = |game: &mut Game, viewer: Viewer| {
        if viewer.is_deity {
            fail!("{}", steward::NOT_FOR_DEITIES);
        }
        let id = viewer.country;
        let (duties, reserves) = (game.countries[id].steward.duties, reserves(game, id));
        let switch =
            |&duty: &Duty| Switch { name: duty.name(), covers: steward::covers(duty), is_on: duties.has(duty) };
        let round =
            |it: StewardRound| Round { turn: it.turn, date: notices::date(game.config, it.date), text: it.text };
        Ok(Steward {
            is_allowed: is_allowed(game.config),
            summary: steward::summary(game, id),
            duties: Duty::ALL.iter().map(switch).collect(),
            btu_reserve: reserves.btus,
            money_reserve: reserves.money,
            aside: aside::summary(game, id),
            log: log::last_turns(game, id, 1).0.into_iter().map(round).collect(),
        })
    };
    asker.read_as("steward", copy).await
}

pub async fn digest(asker: &Asker) -> Answer<Vec<Section>> {
    let copy = |game: &mut Game, viewer: Viewer| match viewer.is_deity {
        true => fail!("{}", digest::NOT_FOR_DEITIES),
        false => Ok(digest::sections(&Reader::new(game, viewer), true)),
    };
    asker.read_as("digest", copy).await
}
