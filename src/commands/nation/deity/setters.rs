//! `setresource` and `setsector <type> <SECTS> <NUM>`: one of `edit`'s sector columns, set or added to.

use super::edit::{Key, sector};
use crate::commands::economy::sector_orders::note_if_none;
use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::syntax::SectorSelection;

/// What the deity calls a column, how many of those letters count, and the column.
type Choice = (&'static str, usize, &'static str);

const RESOURCES: [Choice; 6] = [
    ("iron", 1, "min"),
    ("gold", 1, "gold"),
    ("oil", 1, "ocontent"),
    ("fertility", 1, "fert"),
    ("uranium", 1, "uran"),
    ("river", 1, "river"),
];

const SECTOR_FIGURES: [Choice; 12] = [
    ("iron", 1, "min"),
    ("gold", 1, "gold"),
    ("oil", 2, "ocontent"),
    ("fertility", 1, "fert"),
    ("uranium", 1, "uran"),
    ("efficiency", 1, "effic"),
    ("mobility", 2, "mobil"),
    ("work", 1, "work"),
    ("avail", 1, "avail"),
    ("mines", 2, "mines"),
    ("owner", 2, "owner"),
    ("oldowner", 2, "oldown"),
];

#[derive(Clone, Copy)]
struct Setter {
    name: &'static str,
    column: &'static str,
    adds: bool,
}

pub async fn setresource(ctx: &mut Context<'_>) -> Outcome {
    set(ctx, &RESOURCES, false).await
}

pub async fn setsector(ctx: &mut Context<'_>) -> Outcome {
    set(ctx, &SECTOR_FIGURES, true).await
}

async fn set(ctx: &mut Context<'_>, choices: &[Choice], adds: bool) -> Outcome {
    let names = choices.iter().map(|&(name, ..)| name).collect::<Vec<_>>().join(", ");
    let word = ctx.word(&format!("Change what ({names})? ")).await?;
    let Some(&(name, _, column)) = choices.iter().find(|&&(name, letters, _)| word.starts_with(&name[..letters]))
    else {
        usage!("\"{word}\" is not one of: {names}.");
    };
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.each(sectors, Setter { name, column, adds: adds && !sector::is_country(column) }).await
}

impl Each<SectorSelection> for Setter {
    fn question(&self, game: &Game, reply: &mut Reply, at: Place) -> String {
        let present = sector::get(game, &reply.viewer, at, self.column);
        let order = if self.adds { "Add" } else { "Set it to" };
        format!("{} {} is {present}. {order}? ", reply.viewer.coord(at), self.name)
    }

    fn apply(&self, game: &mut Game, reply: &mut Reply, at: Place, answer: &str) -> Outcome {
        if answer.is_empty() {
            return Err(Stop::Aborted);
        }
        let value = if sector::is_country(self.column) {
            answer.to_owned()
        } else {
            let base = if self.adds { sector::get(game, &reply.viewer, at, self.column) } else { 0 };
            (base + i32::parse(answer, game.config)?).to_string()
        };
        sector::apply(game, reply, at, Key::Column(self.column), &value).map(drop)
    }

    fn conclude(&self, _: &mut Game, reply: &mut Reply, sectors: &SectorSelection, applied: usize) -> Outcome {
        note_if_none(reply, sectors, applied);
        Ok(())
    }
}
