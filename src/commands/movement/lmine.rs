//! `lmine <UNITS> <NUM>`: engineers turn shells into land mines.

use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::rules::movement::land_mines::{self, CannotLay};
use crate::syntax::UnitSelection;
use crate::world::UnitId;

pub async fn lmine(ctx: &mut Context<'_>) -> Outcome {
    let units = ctx.units(UnitKind::Land, "Which engineers? ").await?;
    ctx.each(units, LayMines).await
}

#[derive(Clone)]
struct LayMines;

impl Each<UnitSelection> for LayMines {
    fn qualifies(&self, game: &Game, reply: &mut Reply, id: UnitId) -> bool {
        let fitness = land_mines::can_lay(game, id);
        match fitness {
            Ok(()) | Err(CannotLay::NoEngineer) => {}
            Err(why) => explain(game, reply, id, why),
        }
        fitness.is_ok()
    }

    fn question(&self, game: &Game, reply: &mut Reply, id: UnitId) -> String {
        format!("How many mines is {} to lay{}? ", reply.reader(game).unit(id), mines_there(game, id))
    }

    fn apply(&self, game: &mut Game, reply: &mut Reply, id: UnitId, answer: &str) -> Outcome {
        match if answer.is_empty() { 0 } else { i32::parse(answer, game.config)? } {
            ..0 => usage!("The number of mines cannot be negative."),
            0 => {}
            wanted => lay(game, reply, id, wanted),
        }
        Ok(())
    }

    fn conclude(&self, _: &mut Game, _: &mut Reply, units: &UnitSelection, applied: usize) -> Outcome {
        if applied == 0 {
            fail!("{}: no engineer of yours there can lay mines.", units.typed);
        }
        Ok(())
    }
}

pub fn lay(game: &mut Game, reply: &mut Reply, id: UnitId, wanted: i32) {
    match land_mines::lay(game, id, wanted) {
        Ok(laid) => {
            let unit = reply.reader(game).unit(id);
            let place = reply.viewer.coord(game.units[id].at);
            let short = if laid < wanted { " Each takes a shell and a point of mobility." } else { "" };
            say!(reply, "{unit} laid {} in {place}{}.{short}", count(laid, "mine"), mines_there(game, id));
        }
        Err(why) => explain(game, reply, id, why),
    }
}

/// A remark on how many mines are in a unit's sector. It is empty in an occupied one, since only the old owner knows.
fn mines_there(world: &World, id: UnitId) -> String {
    let sector = &world.sectors[world.units[id].at];
    if sector.is_occupied() { String::new() } else { format!(" ({} there now)", sector.mines) }
}

fn explain(world: &World, reply: &mut Reply, id: UnitId, why: CannotLay) {
    let why = match why {
        CannotLay::NoEngineer => "it is no engineer",
        CannotLay::Loaded => "it is aboard a carrier",
        CannotLay::NoMobility => "it is out of mobility",
        CannotLay::ForeignSector => "the sector is not yours",
        CannotLay::OnSpan => "it stands over water",
        CannotLay::NoShells => "it has no shells, and none are within reach",
    };
    let unit = reply.reader(world).unit(id);
    say!(reply, "{unit} cannot lay mines: {why}.");
}
