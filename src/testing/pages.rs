//! A page without a socket, which gets its view and its answers exactly when a test asks for them.

#[path = "../../tests/support/replica.rs"]
mod replica;

use std::collections::BTreeMap;

use serde_json::Value;

use super::harness::Running;
use super::twins::queries;
use crate::commands::Asker;
use crate::engine::{Audience, Follower};
use crate::rules::Game;
use crate::rules::sensing::sight;
use crate::world::{CountryId, Layer, Phase, Place, Status};
use replica::Replica;

const TRIES: usize = 4;
/// A world that changes during so many looks in a row will never rest.
const MOST_LOOKS: usize = 10_000;

pub struct Page {
    pub country: CountryId,
    follower: Follower,
    replica: Replica,
}

impl Page {
    pub async fn open(game: &Running, country: CountryId) -> Page {
        let follower = game.engine.follow(Audience::Country(country)).await.unwrap();
        Page { country, follower, replica: Replica::default() }
    }

    /// The messages since the last call. Like a real page, it gets none unless it has been woken.
    pub async fn hear(&mut self, game: &Running) -> Vec<String> {
        if self.is_woken(game).await || self.replica.me.is_null() { self.catch_up().await } else { Vec::new() }
    }

    /// Whether a step since the last call may have changed the view.
    async fn is_woken(&mut self, game: &Running) -> bool {
        // The actor wakes followers just after it answers, so it has done so for the first trip by the second.
        game.with_game(|_| ()).await;
        game.with_game(|_| ()).await;
        tokio::select! {
            biased;
            () = tokio::task::unconstrained(self.follower.changed()) => true,
            () = std::future::ready(()) => false,
        }
    }

    async fn catch_up(&mut self) -> Vec<String> {
        let messages = self.follower.catch_up().await.unwrap();
        for message in messages.iter().map(|message| serde_json::from_str::<Value>(message).unwrap()) {
            if message["type"] == "view" {
                self.replica.apply(&message);
            }
        }
        messages
    }

    /// A new page and the bmap, of the same moment as this page.
    async fn look_afresh(&mut self, game: &Running) -> Result<(Page, BTreeMap<String, String>), String> {
        let country = self.country;
        // A steward or a session that is leaving may change the world meanwhile. That no message has come proves
        // nothing, since none tells of a row that has changed and changed back.
        for _ in 0..MOST_LOOKS {
            let mut fresh = Page::open(game, country).await;
            fresh.hear(game).await;
            let bmap = game.with_game(move |game| bmap_after_looking(game, country)).await;
            if !self.is_woken(game).await {
                return Ok((fresh, bmap));
            }
            self.catch_up().await;
        }
        Err(format!("the view of {country} never stops changing"))
    }

    /// Checks that the changes have added up to a fresh view, and that this is the bmap as `map *` would leave it.
    pub async fn check(&mut self, game: &Running) -> Result<(), String> {
        let country = self.country;
        self.hear(game).await;
        let (mut fresh, bmap) = self.look_afresh(game).await?;
        // A page counts that down by itself.
        fresh.replica.me["next_update"] = self.replica.me["next_update"].clone();
        let [kept, fresh] = [&self.replica, &fresh.replica].map(|replica| format!("{replica:#?}"));
        if let Some(line) = kept.lines().zip(fresh.lines()).position(|(kept, fresh)| kept != fresh) {
            let near = |text: &str| text.lines().skip(line.saturating_sub(8)).take(20).collect::<Vec<_>>().join("\n");
            return Err(format!("the page of {country} has\n{}\nand not\n{}", near(&kept), near(&fresh)));
        }
        let shown = |at| self.replica.sectors.get(at).map(|row: &Value| row["letter"].clone());
        match bmap.iter().find(|&(at, letter)| shown(at).is_none_or(|shown| *letter != "?" && shown != *letter)) {
            Some((at, letter)) => Err(format!("the page of {country} has {:?} at {at}, and not {letter}", shown(at))),
            None => Ok(()),
        }
    }
}

/// The letters of the foreign sectors on an active country's bmap, by their coordinates.
fn bmap_after_looking(game: &mut Game, id: CountryId) -> BTreeMap<String, String> {
    if game.countries[id].status != Status::Active || game.phase() == Phase::Ended {
        return BTreeMap::new();
    }
    game.dry_run(|game| {
        let (viewer, land) = (game.viewer(id), game.sectors.owned_by(id).collect::<Vec<Place>>());
        let picture = sight::survey(game, &viewer, viewer.frame.everywhere(), &land, |_| true, false);
        sight::remember(game, &viewer, &picture);
        let foreign = game.bmaps.known(id).filter(|&(at, _)| game.sectors[at].owner != id);
        let letters = foreign.map(|(at, letters)| (viewer.coord(at), char::from(letters[Layer::Noted as usize])));
        letters.filter(|&(_, letter)| letter != ' ').map(|(at, letter)| (at.to_string(), letter.to_string())).collect()
    })
}

/// Asks each of the sample queries, and returns it with its answer.
pub async fn ask_everything(game: &Running, country: CountryId) -> Vec<String> {
    let asker = Asker::new(game.engine.clone(), game.services.clone(), country);
    let mut answers = Vec::new();
    for sample in queries::samples() {
        let answer = asker.answer(serde_json::from_value(sample.clone()).unwrap()).await;
        answers.push(format!("{sample}: {}", answer.map_or_else(|why| why, |value| value.to_string())));
    }
    answers
}

/// Checks that no sample query runs into a bug or changes the world.
pub async fn check_queries(game: &Running, country: CountryId) -> Result<(), String> {
    let contents = |game: &mut Game| {
        let tables =
            game.tables().into_iter().map(|(name, table)| (name, table.contents().unwrap())).collect::<Vec<_>>();
        (tables, game.dice.clone())
    };
    let mut change = Ok(());
    // A session that is leaving or is a line behind may change the world meanwhile, but not time after time.
    for _ in 0..TRIES {
        game.until_stewards_are_done().await;
        let before = game.with_game(contents).await;
        let answers = ask_everything(game, country).await;
        let after = game.with_game(contents).await;
        if let Some(answer) = answers.iter().find(|answer| answer.contains("a bug in the server")) {
            return Err(format!("{country} asked {answer}"));
        }
        change = match before.0.iter().zip(&after.0).find(|(before, after)| before != after) {
            Some(((name, _), _)) => Err(format!("a query of {country} changed {name}")),
            None if before.1 != after.1 => Err(format!("a query of {country} rolled the dice")),
            None => return Ok(()),
        };
    }
    change
}
