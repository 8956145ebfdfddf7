//! `history map <UPDATE> [<AREA>]` and `history owners`: the world as an update left it.

use std::collections::BTreeSet;

use super::drawing::{self, Drawing, Layout};
use super::owners::Owners;
use crate::commands::prelude::*;
use crate::config::Designation;
use crate::history::{Cell, History, Roster};
use crate::notices;
use crate::rules::sensing::sight::{BLANK, Picture};
use crate::syntax::{Area, Region};

/// A country's sign on a map of owners, by its number from 1. Later countries share the last.
const SIGNS: &[u8] = b"123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ#";

/// What the letter of an owned sector stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Shows {
    Types,
    Owners,
}

pub async fn map(ctx: &mut Context<'_>, shows: Shows) -> Outcome {
    let (history, sees_all) = ctx.history().await?;
    if !sees_all {
        fail!("The map's history is secret until the game has ended.");
    }
    let update: i32 = ctx.arg("After which update? ").await?;
    let area: Option<Area> = ctx.optional()?;
    let locate = move |game: &mut Game, reply: &mut Reply| {
        let viewer = reply.viewer;
        Ok((viewer, area.map_or(viewer.frame.everywhere().into(), |area| area.locate(game, &viewer))))
    };
    let (viewer, region) = ctx.step(locate).await?;
    let has_legend = ctx.terminal().is_person && shows == Shows::Types;
    let mut drawing = ctx.services().compute(move || draw(&history, update, viewer, region, shows)).await??;
    drawing.has_legend = has_legend;
    drawing::show(ctx, move |_, _| Ok(drawing)).await
}

fn draw(history: &History, update: i32, viewer: Viewer, region: Region, shows: Shows) -> Outcome<Drawing> {
    let (config, grid) = (viewer.config, viewer.frame.grid);
    let Some((moment, map, roster)) = history.after_update(grid, update) else {
        let ends = [history.frames().next(), history.frames().next_back()];
        let [first, last] = ends.map(|frame| frame.unwrap_or_default().moment.update);
        usage!("The history has no update {update}: it runs from {first} to {last}.");
    };
    let cell = |at: Place| map.cells()[grid.index(at)];
    let [sea, wilderness] =
        [Designation::SEA, Designation::WILDERNESS].map(|kind| config.tables.sector(kind).letter as u8);
    let picture = Picture::paint(region.rectangle, |at| match cell(at) {
        _ if !region.is_in_circle(at) => BLANK,
        Cell { letter, .. } if shows == Shows::Types || letter == sea => letter,
        Cell { owner: CountryId::NOBODY, .. } => wilderness,
        Cell { owner, .. } => sign(owner),
    });
    let owners = region.places().map(|at| (at, cell(at).owner));
    let owned: Vec<_> = owners.filter(|&(_, owner)| owner != CountryId::NOBODY).collect();

    let mut ending = format!("The world after update {update}, on {}.", notices::date(config, moment.date));
    if shows == Shows::Owners {
        for owner in owned.iter().map(|&(_, owner)| owner).collect::<BTreeSet<_>>() {
            ending += &format!("\n{} is {}", char::from(sign(owner)), name(&roster, owner));
        }
    }
    let owners = Owners::named(&picture, owned, |owner| name(&roster, owner));
    let mut drawing = Drawing::new(Layout::Map, viewer, picture);
    drawing.owners = owners;
    drawing.ending = Ok(ending);
    Ok(drawing)
}

fn sign(owner: CountryId) -> u8 {
    SIGNS[usize::from(owner).clamp(1, SIGNS.len()) - 1]
}

fn name(roster: &Roster, country: CountryId) -> String {
    roster.0.get(&country).map_or_else(|| format!("#{country}"), |totals| totals.identity.name.clone())
}
