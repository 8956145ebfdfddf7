//! The end of an attack that is won: who follows the first occupier into the sector.

use super::forces::{self, Offer, RollCall};
use crate::commands::prelude::*;
use crate::rules::war::ground::occupation::{Prize, Survivors};
use crate::world::UnitRef;

pub async fn move_in(turn: &mut Turn<'_>, survivors: Survivors) -> Outcome {
    let (prize, mut chosen) = (survivors.prize, Vec::new());
    match pick(turn, survivors, &mut chosen).await {
        // The battle is won whatever happens now. An abort only keeps back those who are not yet decided on.
        Ok(()) | Err(Stop::Aborted) => {}
        Err(stop) => return Err(stop),
    }
    turn.finish(move |game, reply| {
        if !prize.is_held(game) {
            let place = reply.viewer.coord(prize.at);
            say!(reply, "{place} is no longer yours, so nobody else moves in.");
        }
        prize.move_in_units(game, &chosen);
        Ok(())
    })
    .await
}

/// Military move as each answer comes. Units are only chosen, since they move together.
async fn pick(turn: &mut Turn<'_>, survivors: Survivors, chosen: &mut Vec<(Place, UnitRef)>) -> Outcome {
    let (prize, mut roll_call) = (survivors.prize, RollCall::default());
    for (origin, men) in survivors.military {
        send_military(turn, prize, origin, men).await?;
    }
    for unit in survivors.units {
        let offer = turn.step(move |game, reply| {
            let offer = |(id, _)| Offer::new(game, id, &format!("Move in with {}", reply.reader(game).unit(id)));
            Ok(prize.find(game, unit).map(offer))
        });
        if let Some(offer) = offer.await?
            && roll_call.decide(turn, offer).await?
        {
            chosen.push(unit);
        }
    }
    Ok(())
}

async fn send_military(turn: &mut Turn<'_>, prize: Prize, origin: Place, survivors: i32) -> Outcome {
    let (limit, place) = turn
        .step(move |game, reply| Ok((prize.military_limit(game, origin, survivors), reply.viewer.coord(origin))))
        .await?;
    if limit <= 0 {
        return Ok(());
    }
    let wanted = forces::ask_number(turn, &format!("How many mil to move in from {place} ({limit} max)? ")).await?;
    turn.step(move |game, _| {
        prize.move_in_military(game, origin, wanted.min(limit));
        Ok(())
    })
    .await
}
