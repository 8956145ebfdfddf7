//! What a page or a program may ask beside its commands, answered as JSON. `docs/web-protocol.md` lists the queries.
//!
//! A query costs nothing, changes nothing, and tells only what the country's own free commands would, but for the totals
//! of `budget`. It may be asked at any time, even while a command waits for an answer.

mod complete;
mod orders;
mod overlays;
mod panels;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Services, table};
use crate::engine::Engine;
use crate::rules::Game;
use crate::world::{CountryId, Viewer, World};

const FAULT: &str = "That ran into a bug in the server. Please tell the deity.";

/// A query and its arguments.
#[derive(Debug, Deserialize)]
#[serde(tag = "what", rename_all = "snake_case")]
pub enum Query {
    Complete(complete::Typed),
    Overlay(overlays::Shading),
    Selectors,
    Distribution,
    Ranges,
    Sky(overlays::Patch),
    Sector(orders::Sought),
    Choices(orders::Request),
    Preview(orders::Request),
    Table(panels::Wanted),
    Dashboard,
    Balance,
    History(panels::Whose),
    Standings,
    Advice,
    Steward,
    Digest,
    Mail(panels::Mailbox),
    Diplomacy,
    News,
    Manual(panels::Topic),
}

impl Query {
    /// Whether a stranger who watches may ask this. It is answered as the deity's would be.
    pub fn is_for_watchers(&self) -> bool {
        matches!(self, Query::Sky(_))
    }
}

/// What was asked for, or why there is none, in words for the player.
pub type Answer<T> = Result<T, String>;

/// Answers queries for one country.
#[derive(Clone)]
pub struct Asker {
    engine: Engine,
    services: Arc<Services>,
    country: CountryId,
}

impl Asker {
    pub fn new(engine: Engine, services: Arc<Services>, country: CountryId) -> Asker {
        Asker { engine, services, country }
    }

    pub async fn answer(&self, query: Query) -> Answer<Value> {
        match query {
            Query::Complete(typed) => to_json(complete::complete(self, typed).await?),
            Query::Overlay(shading) => to_json(overlays::overlay(self, shading).await?),
            Query::Selectors => to_json(overlays::selectors(self).await?),
            Query::Distribution => to_json(overlays::distribution(self).await?),
            Query::Ranges => to_json(overlays::ranges(self).await?),
            Query::Sky(patch) => to_json(overlays::sky(self, patch).await?),
            Query::Sector(sought) => to_json(orders::sector(self, sought).await?),
            Query::Choices(request) => to_json(orders::choices(self, request).await?),
            Query::Preview(request) => to_json(orders::preview(self, request).await?),
            Query::Table(wanted) => to_json(panels::table(self, wanted).await?),
            Query::Dashboard => to_json(panels::dashboard(self).await?),
            Query::Balance => to_json(panels::balance(self).await?),
            Query::History(whose) => to_json(panels::history(self, whose).await?),
            Query::Standings => to_json(panels::standings(self).await?),
            Query::Advice => to_json(panels::advice(self).await?),
            Query::Steward => to_json(panels::steward(self).await?),
            Query::Digest => to_json(panels::digest(self).await?),
            Query::Mail(mailbox) => to_json(panels::mail(self, mailbox).await?),
            Query::Diplomacy => to_json(panels::diplomacy(self).await?),
            Query::News => to_json(panels::news(self).await?),
            Query::Manual(topic) => to_json(panels::manual(self, topic).await?),
        }
    }

    /// Copies what an answer needs in one step, which must leave the game as it was.
    async fn read<T: Send + 'static>(
        &self,
        copy: impl FnOnce(&mut Game, Viewer) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let country = self.country;
        let step = move |game: &mut Game, _: &mut _| {
            let viewer = game.viewer(country);
            copy(game, viewer)
        };
        self.engine.run(Box::new(step)).await.map_err(|_| FAULT.to_owned())?
    }

    /// Does long work on those copies, off the actor.
    async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
        self.services.compute(work).await.map_err(|_| FAULT.to_owned())
    }
}

/// Fails if a country's status, or the deity, keeps it from a command altogether.
fn check_open(world: &World, country: CountryId, name: &str) -> Answer<()> {
    let (status, config) = (world.countries[country].status, world.config);
    let closed = table::named(name).filter(|command| !command.is_open_to(status, config));
    closed.map_or(Ok(()), |command| Err(command.explain_closed(status, config)))
}

fn to_json(answer: impl Serialize) -> Answer<Value> {
    serde_json::to_value(answer).map_err(|_| FAULT.to_owned())
}
