//! `deliver <COMM> <SECTS> [q|<THRESH>] [<DIR>]`: has sectors pass a commodity on to a neighbour at each update.

use super::note_if_none;
use crate::commands::prelude::*;
use crate::config::{Config, Item};
use crate::syntax::SectorSelection;
use crate::world::{Delivery, Direction};

pub async fn deliver(ctx: &mut Context<'_>) -> Outcome {
    let item = ctx.arg("Deliver which commodity? ").await?;
    let sectors = ctx.sectors("Which sectors? ").await?;
    let mut given = ctx.optional::<Change>()?;
    let direction = ctx.given();
    if let (Some(change), Some(word)) = (&mut given, &direction) {
        change.complete(word)?;
    }
    let Some(change) = given.filter(|change| !change.awaits_direction) else {
        return ask_about_each(ctx, item, sectors, given, direction).await;
    };
    ctx.finish(move |game, reply| {
        let places = sectors.owned(game, &reply.viewer);
        for &at in &places {
            change.apply(game, reply, item, at);
        }
        note_if_none(reply, &sectors, places.len());
        Ok(())
    })
    .await
}

/// Asks about each sector in turn. One may take two questions, which is one more than `Each` has.
async fn ask_about_each(
    ctx: &mut Context<'_>,
    item: Item,
    sectors: SectorSelection,
    given: Option<Change>,
    direction: Option<String>,
) -> Outcome {
    let all = sectors.clone();
    let places = ctx.step(move |game, reply| Ok(all.owned(game, &reply.viewer))).await?;
    for &at in &places {
        let before = sectors.clone();
        let after = sectors.clone();
        let subject = ctx.step(move |game, reply| {
            let place = reply.viewer.coord(at);
            let items = reply.reader(game).item(item);
            Ok(before
                .recall(game, &reply.viewer, at)
                .map(|_| format!("{place} {}  {items}", game.sector_type(at).name)))
        });
        let Some(subject) = subject.await? else { continue };
        let mut change = match given {
            Some(change) => change,
            None => Change::parse(&ctx.ask(&format!("{subject}: cutoff, direction or q? ")).await?, ctx.config())?,
        };
        match &direction {
            Some(word) => change.complete(word)?,
            None if change.awaits_direction => change.complete(&ctx.ask(&format!("{subject}: direction? ")).await?)?,
            None => {}
        }
        ctx.step(move |game, reply| {
            match after.recall(game, &reply.viewer, at) {
                Some(at) => change.apply(game, reply, item, at),
                None => say!(reply, "That sector changed while you were answering, so it is left alone."),
            }
            Ok(())
        })
        .await?;
    }
    ctx.finish(move |_, reply| {
        note_if_none(reply, &sectors, places.len());
        Ok(())
    })
    .await
}

/// What the player said about a delivery. The parts that are `None` stay as they are.
#[derive(Clone, Copy, Default)]
struct Change {
    cutoff: Option<i32>,
    direction: Option<Option<Direction>>,
    awaits_direction: bool,
}

impl Parse for Change {
    fn parse(word: &str, config: &Config) -> Result<Change, SyntaxError> {
        let word = word.trim();
        match word.chars().next() {
            Some('q') => Ok(Change::default()),
            Some(first @ ('+' | '0'..='9')) => {
                Ok(Change { cutoff: Some(i32::parse(word, config)?), direction: None, awaits_direction: first != '+' })
            }
            Some('-') => Err(SyntaxError("A cutoff cannot be negative.".to_owned())),
            Some(_) => Ok(Change { direction: Some(parse_direction(word)?), ..Change::default() }),
            None => Err(SyntaxError("Give a cutoff, a direction, or q to leave the sector as it is.".to_owned())),
        }
    }
}

/// Parses the direction of a delivery. `h` gives `None`, which is no delivery.
fn parse_direction(word: &str) -> Result<Option<Direction>, SyntaxError> {
    const NAMES: [&str; 6] = ["up-right", "right", "down-right", "down-left", "left", "up-left"];
    let is_meant = |&(direction, name): &(Direction, &str)| word == name || word.chars().eq([direction.letter()]);
    match Direction::ALL.into_iter().zip(NAMES).find(is_meant) {
        Some((direction, _)) => Ok(Some(direction)),
        None if matches!(word, "h" | "here") => Ok(None),
        None => Err(SyntaxError(format!(
            "\"{word}\" is no direction. Use one of these, with h for none:\n   y u\n  g h j\n   b n"
        ))),
    }
}

impl Change {
    /// Takes the direction that follows a plain cutoff. An empty word keeps the old one.
    fn complete(&mut self, word: &str) -> Outcome {
        if std::mem::take(&mut self.awaits_direction) && !word.trim().is_empty() {
            self.direction = Some(parse_direction(word.trim())?);
        }
        Ok(())
    }

    fn apply(self, game: &mut Game, reply: &mut Reply, item: Item, at: Place) {
        let old = game.sectors[at].delivery(item);
        let new =
            Delivery { cutoff: self.cutoff.unwrap_or(old.cutoff), direction: self.direction.unwrap_or(old.direction) };
        if new != old {
            game.sectors.edit(at, |sector| sector.set_delivery(item, new));
        }
        let Delivery { cutoff, direction } = game.sectors[at].delivery(item);
        let viewer = reply.viewer;
        let items = reply.reader(game).item(item);
        let place = viewer.coord(at);
        let to = direction.map(|direction| viewer.coord(game.grid.step(at, direction)));
        match (to, cutoff) {
            (None, 0) => reply.confirm(format_args!("{place} delivers no {items}.")),
            (None, _) => say!(reply, "{place} delivers no {items}, having a cutoff of {cutoff} but no direction."),
            (Some(to), 0) => say!(reply, "{place} delivers {items} to {to}."),
            (Some(to), _) => say!(reply, "{place} delivers {items} to {to}, and keeps {cutoff}."),
        }
    }
}
