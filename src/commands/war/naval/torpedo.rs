//! `torpedo <SHIPS> <SHIP>`: ships launch a torpedo each.

use crate::commands::framework::Each;
use crate::commands::prelude::*;
use crate::commands::war::fire::{self, parse_ship};
use crate::config::UnitKind;
use crate::rules::war::fire::BadTarget;
use crate::rules::war::naval::torpedo;
use crate::syntax::UnitSelection;
use crate::world::UnitId;

pub async fn torpedo(ctx: &mut Context<'_>) -> Outcome {
    let ships = ctx.units(UnitKind::Ship, "Which ships? ").await?;
    ctx.peek().map(parse_ship).transpose()?;
    let all = ships.clone();
    let ready = ctx.step(move |game, reply| {
        let ids = all.owned(game, &reply.viewer);
        let ready = ids.into_iter().filter(|&id| torpedo::check_ready(game, id).is_ok()).count() as i32;
        say!(reply, "{} ready to launch.", count(ready, "ship"));
        Ok(ready)
    });
    let salvo = Salvo { attackers: ready.await? };
    ctx.each(ships, salvo).await
}

#[derive(Clone)]
struct Salvo {
    attackers: i32,
}

impl Each<UnitSelection> for Salvo {
    fn qualifies(&self, game: &Game, reply: &mut Reply, id: UnitId) -> bool {
        let Err(why) = torpedo::check_ready(game, id) else { return true };
        let name = reply.reader(game).unit(id);
        say!(reply, "{name} cannot launch: {}.", fire::explain_unready(why, "its type has no torpedo tubes"));
        false
    }

    fn question(&self, game: &Game, reply: &mut Reply, id: UnitId) -> String {
        format!("Target for {}? ", reply.reader(game).unit(id))
    }

    /// Launches one ship's torpedo. A bad answer is no usage error, which would make the earlier torpedoes free.
    fn apply(&self, game: &mut Game, reply: &mut Reply, id: UnitId, answer: &str) -> Outcome {
        if answer.is_empty() {
            return Ok(());
        }
        let why = match parse_ship(answer)
            .map(|target| torpedo::torpedo(game, reply.country(), id, target, self.attackers))
        {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(BadTarget::NoSuchShip)) => {
                return Err(Stop::Failed(fire::explain_bad_target(BadTarget::NoSuchShip, answer)));
            }
            Ok(Err(why)) => fire::explain_bad_target(why, answer),
            Err(why) => why.0,
        };
        let name = reply.reader(game).unit(id);
        say!(reply, "{name} holds its fire. {why}");
        Ok(())
    }

    fn on_abort(&self) -> Stop {
        Stop::Failed(String::new())
    }

    fn conclude(&self, _: &mut Game, _: &mut Reply, ships: &UnitSelection, applied: usize) -> Outcome {
        if applied == 0 {
            fail!("{}: no ship of yours there can launch a torpedo.", ships.typed);
        }
        Ok(())
    }
}
