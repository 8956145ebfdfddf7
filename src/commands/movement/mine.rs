//! `mine <SHIPS> <NUM>`: ships turn shells into sea mines.

use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::UnitKind;
use crate::rules::movement::sea_mines::{self, CannotLay};
use crate::world::UnitId;

pub async fn mine(ctx: &mut Context<'_>) -> Outcome {
    let ships = ctx.units(UnitKind::Ship, "Which ships? ").await?;
    let wanted: i32 = ctx.arg("How many mines from each? ").await?;
    if wanted <= 0 {
        usage!("The number of mines must be 1 or more.");
    }
    ctx.finish(move |game, reply| {
        for id in require_owned(game, reply, &ships)? {
            lay(game, reply, id, wanted);
        }
        Ok(())
    })
    .await
}

pub fn lay(game: &mut Game, reply: &mut Reply, id: UnitId, wanted: i32) {
    let ship = reply.reader(game).unit(id);
    match sea_mines::lay(game, id, wanted) {
        // Clients parse this line.
        Ok(laid) => {
            let mines = reply.audience().count(laid, "mine");
            say!(reply, "Laying {mines} from {ship}");
        }
        Err(CannotLay::NoMinelayer) => say!(reply, "{ship} is not built to lay mines."),
        Err(CannotLay::NotAtSea) => say!(reply, "{ship} must be on open sea to lay mines."),
        Err(CannotLay::NoShells) => say!(reply, "{ship} has no shells to make mines of."),
    }
}
