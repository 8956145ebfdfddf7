//! The end of an attack that is won: who follows the first occupier into the sector.

use super::forces::{self, ArmyAnswers, UnitQuestion};
use crate::commands::prelude::*;
use crate::rules::war::ground::occupation::{ConqueredSector, Survivors};
use crate::world::UnitRef;

pub async fn move_in(ctx: &mut Context<'_>, survivors: Survivors) -> Outcome {
    let prize = survivors.prize;
    let mut chosen = Vec::new();
    match pick(ctx, survivors, &mut chosen).await {
        // The battle is won whatever happens now. An abort only keeps back those who are not yet decided on.
        Ok(()) | Err(Stop::Aborted) => {}
        Err(stop) => return Err(stop),
    }
    ctx.finish(move |game, reply| {
        if !prize.is_held(game) {
            let place = reply.viewer.coord(prize.at);
            say!(reply, "{place} is no longer yours, so nobody else moves in.");
        }
        prize.move_in_units(game, &chosen);
        Ok(())
    })
    .await
}

/// Asks who moves in. Military move as each answer comes. Units are only added to `chosen`, since they move together.
async fn pick(ctx: &mut Context<'_>, survivors: Survivors, chosen: &mut Vec<(Place, UnitRef)>) -> Outcome {
    let prize = survivors.prize;
    let mut army_answers = ArmyAnswers::default();
    for (origin, men) in survivors.military {
        send_military(ctx, prize, origin, men).await?;
    }
    for unit in survivors.units {
        let unit_question = ctx.step(move |game, reply| {
            let unit_question =
                |(id, _)| UnitQuestion::new(game, id, &format!("Move in with {}", reply.reader(game).unit(id)));
            Ok(prize.find(game, unit).map(unit_question))
        });
        if let Some(unit_question) = unit_question.await?
            && army_answers.decide(ctx, unit_question).await?
        {
            chosen.push(unit);
        }
    }
    Ok(())
}

async fn send_military(ctx: &mut Context<'_>, prize: ConqueredSector, origin: Place, survivors: i32) -> Outcome {
    let (limit, place) = ctx
        .step(move |game, reply| Ok((prize.military_limit(game, origin, survivors), reply.viewer.coord(origin))))
        .await?;
    if limit <= 0 {
        return Ok(());
    }
    let wanted = forces::ask_number(ctx, &format!("How many mil to move in from {place} ({limit} max)? ")).await?;
    ctx.step(move |game, _| {
        prize.move_in_military(game, origin, wanted.min(limit));
        Ok(())
    })
    .await
}
