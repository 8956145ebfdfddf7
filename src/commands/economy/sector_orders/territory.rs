//! `territory <SECTS> <NUMBER> [<FIELD>]`: labels sectors, for conditions to pick them by.

use super::note_if_none;
use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::syntax::SectorSelection;

const HIGHEST_NUMBER: i32 = 99;

pub async fn territory(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    // The field stands after the number, which `each` has yet to read.
    let field = ctx.peek_past(1).map(|word| i32::parse(word, ctx.config()));
    let field = match field.transpose()? {
        None | Some(-1) if ctx.viewer().is_deity => Field::Deity,
        Some(number @ 1..=3) => Field::Owner(number as usize),
        None | Some(-1 | 0) => Field::Owner(0),
        Some(other) => usage!("There is no field {other}. They are numbered 0 to 3."),
    };
    ctx.each(sectors, field).await
}

/// Which of a sector's labels is set.
#[derive(Clone, Copy)]
enum Field {
    Owner(usize),
    Deity,
}

impl Each<SectorSelection> for Field {
    fn question(&self, game: &Game, reply: &mut Reply, at: Place) -> String {
        let efficiency = game.sectors[at].efficiency;
        let name = &game.sector_type(at).name;
        format!("{} {efficiency}% {name}  territory? ", reply.viewer.coord(at))
    }

    fn apply(&self, game: &mut Game, reply: &mut Reply, at: Place, answer: &str) -> Outcome {
        if answer.is_empty() {
            return Ok(());
        }
        let number = i32::parse(answer, game.config)?;
        if !(0..=HIGHEST_NUMBER).contains(&number) {
            fail!("Territories are numbered 0 to {HIGHEST_NUMBER}.");
        }
        game.sectors.edit(at, |sector| match *self {
            Field::Owner(index) => sector.territories[index].set(number),
            Field::Deity => sector.deity_territory.set(number),
        });
        let place = reply.viewer.coord(at);
        reply.confirm(format_args!("{place} is now in territory {number}."));
        Ok(())
    }

    fn conclude(&self, _: &mut Game, reply: &mut Reply, sectors: &SectorSelection, applied: usize) -> Outcome {
        note_if_none(reply, sectors, applied);
        Ok(())
    }
}
