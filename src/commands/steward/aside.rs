//! `steward aside` and `steward release`: the sectors and units that the steward is to leave alone.

use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::english;
use crate::rules::nation::steward;
use crate::syntax::choose;
use crate::world::{Loss, SetAside, UnitId, effort};

const PER_ROW: usize = 7;

pub async fn aside(ctx: &mut Context<'_>, is_aside: bool) -> Outcome {
    let kind = match ctx.peek() {
        None if is_aside => return list(ctx).await,
        // An area begins with no letter.
        Some(word) if !word.starts_with(|first: char| first.is_ascii_alphabetic()) => None,
        _ => {
            let mut kinds = vec![("sectors", None)];
            kinds.extend(
                [("ships", UnitKind::Ship), ("planes", UnitKind::Plane)].map(|(name, kind)| (name, Some(kind))),
            );
            kinds.extend([("land", UnitKind::Land), ("nukes", UnitKind::Nuke)].map(|(name, kind)| (name, Some(kind))));
            choose(&ctx.word("Sector, ship, plane, land or nuke? ").await?, &kinds)?
        }
    };
    match kind {
        None => {
            let sectors = ctx.sectors("Which sectors? ").await?;
            mark(ctx, sectors, "sector", is_aside, |at| SetAside { what: Loss::Sector, at }).await
        }
        Some(kind) => {
            let units = ctx.which_units(kind).await?;
            let row = |id: UnitId| SetAside { what: Loss::Unit(id), at: Place::default() };
            mark(ctx, units, kind.noun(), is_aside, row).await
        }
    }
}

async fn mark<S: Selection>(
    ctx: &mut Context<'_>,
    selection: S,
    noun: &'static str,
    is_aside: bool,
    row_of: fn(S::Id) -> SetAside,
) -> Outcome {
    ctx.refuse_words_after(0, "Several units are joined by /, and an area is written as in 0:4,0:2.")?;
    ctx.finish_with(move |game, reply| {
        let ids = selection.owned(game, &reply.viewer);
        if ids.is_empty() {
            fail!("{} is no {noun} of yours.", selection.typed());
        }
        let mark_one = move |game: &mut Game, reply: &mut Reply, id| {
            game.spend_effort(effort::PUT);
            reply.sessions.recall_steward(reply.country());
            Ok(steward::set_aside(game, reply.country(), row_of(id), is_aside))
        };
        Ok(Task::counting(game, ids, mark_one, move |game, reply, changed| {
            let (deed, all) = (if is_aside { "set aside" } else { "released" }, summary(game, reply.country()));
            say!(reply, "{} {deed}. {all}", count(changed, noun));
            Ok(())
        }))
    })
    .await
}

fn kind_of(row: &SetAside) -> Option<UnitKind> {
    match row.what {
        Loss::Sector => None,
        Loss::Unit(id) => Some(id.kind),
    }
}

/// The rows of each kind, with the kind's noun. The table has those of a kind together.
fn by_kind(rows: &[SetAside]) -> impl Iterator<Item = (&'static str, &[SetAside])> {
    let kinds = rows.chunk_by(|one, next| kind_of(one) == kind_of(next));
    kinds.map(|rows| (rows.first().and_then(kind_of).map_or("sector", UnitKind::noun), rows))
}

fn rows_of(world: &World, id: CountryId) -> Vec<SetAside> {
    world.set_aside.of(id).map(|(_, &row)| row).collect()
}

/// How much is set aside.
pub fn summary(world: &World, id: CountryId) -> String {
    let counts: Vec<String> = by_kind(&rows_of(world, id)).map(|(noun, rows)| count(rows.len(), noun)).collect();
    if counts.is_empty() {
        "Nothing is set aside from the steward.".to_owned()
    } else {
        format!("The steward leaves alone {}.", english::list(counts.iter().map(String::as_str)))
    }
}

async fn list(ctx: &mut Context<'_>) -> Outcome {
    let copied = ctx.step(|game, reply| {
        let summary = summary(game, reply.country());
        say!(reply, "{summary}");
        Ok((rows_of(game, reply.country()), reply.viewer))
    });
    let ((rows, viewer), mut out) = (copied.await?, ctx.output());
    let worded = ctx.services().compute(move || {
        for (noun, rows) in by_kind(&rows) {
            for rows in rows.chunks(PER_ROW) {
                let name = |row: &SetAside| match row.what {
                    Loss::Sector => format!(" {:>8}", viewer.coord(row.at).to_string()),
                    Loss::Unit(id) => format!(" {:>8}", id.number),
                };
                row!(out, "{noun:10}{}", rows.iter().map(name).collect::<String>());
            }
        }
        out
    });
    let mut out = worded.await?;
    ctx.print(&mut out).await;
    Ok(())
}
