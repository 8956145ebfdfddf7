//! `lboard <UNIT> <SECT>`: a sector's military try to capture a foreign land unit that stands in it.

use super::forces;
use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::rules::war::ground::boarding::{Boarding, CannotBoard};
use crate::world::UnitId;

pub async fn lboard(ctx: &mut Context<'_>) -> Outcome {
    let Ok(number) = u32::try_from(ctx.arg::<i32>("Board which land unit? ").await?) else {
        usage!("A land unit's number is never negative.")
    };
    let place: Coord = ctx.arg("From which sector? ").await?;
    let refusal = move |why: CannotBoard| {
        Stop::Failed(match why {
            CannotBoard::ForeignSector => format!("{place} is not your sector."),
            CannotBoard::NoMobility => format!("{place} is out of mobility."),
            CannotBoard::OwnUnit => format!("Land unit #{number} is your own."),
            CannotBoard::NotThere => format!("No foreign land unit #{number} stands in {place}."),
            CannotBoard::NoForces => format!("There is nobody to board with. One mil always stays in {place}."),
        })
    };
    let sized_up = ctx.step(move |game, reply| {
        let from = reply.viewer.place(place);
        let id = UnitId { kind: UnitKind::Land, number };
        let (boarding, estimate) = Boarding::size_up(game, reply.country(), from, id).map_err(refusal)?;
        forces::show_unit(game, reply, id, estimate);
        let reader = reply.reader(game);
        let limit = boarding.military_limit(game);
        Ok((boarding, limit, forces::military_question(&reader, from, limit)))
    });
    let (boarding, limit, question) = sized_up.await?;
    let men = if limit > 0 { forces::ask_military(ctx, &question).await.map_err(forces::called_off)? } else { 0 };
    ctx.finish(move |game, _| boarding.launch(game, men.min(limit)).map_err(refusal)).await
}
