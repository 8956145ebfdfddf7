//! `arm` and `disarm`: putting nukes on planes, and taking them off.

use crate::commands::prelude::*;
use crate::commands::units::picking::{no_such_units, owned_and_foreign, require_owned};
use crate::config::UnitKind;
use crate::rules::war::air::bases;
use crate::rules::war::nukes::arming::{self, CannotArm};
use crate::syntax::{YesNo, unit_number};
use crate::world::{Unit, UnitId, UnitRef};

/// `arm <PLANES> <NUKE> <airburst?>`
pub async fn arm(ctx: &mut Context<'_>) -> Outcome {
    let planes = ctx.units(UnitKind::Plane, "Arm which planes? ").await?;
    let nuke = ctx.given();
    let burst = ctx.given();
    let picked = ctx.step(move |game, reply| {
        let ids = owned_and_foreign(game, &reply.viewer, &planes, |plane| may_arm(game, &reply.viewer, plane));
        let picked: Vec<UnitRef> = ids.into_iter().map(|id| game.units[id].reference()).collect();
        if picked.is_empty() { Err(no_such_units(&planes)) } else { Ok(picked) }
    });
    for plane in picked.await? {
        arm_one(ctx, plane, nuke.clone(), burst.clone()).await?;
    }
    Ok(())
}

fn may_arm(world: &World, viewer: &Viewer, plane: &Unit) -> bool {
    viewer.controls(plane.owner) || bases::welcomes(world, plane.owner, viewer.country)
}

async fn arm_one(ctx: &mut Context<'_>, plane: UnitRef, nuke: Option<String>, burst: Option<String>) -> Outcome {
    let question = ctx.step(move |game, reply| {
        let id = find_plane(game, reply, plane)?;
        Ok(arming::nuke_on(game, id).is_none().then(|| format!("Which nuke for {}? ", reply.reader(game).unit(id))))
    });
    let number = match (question.await?, nuke) {
        (None, _) => None,
        (Some(_), Some(word)) => Some(unit_number(&word, "nuke")?),
        (Some(question), None) => Some(unit_number(&ctx.ask(&question).await?, "nuke")?),
    };
    let find_both = move |world: &World, reply: &Reply| {
        let id = find_plane(world, reply, plane)?;
        let nuke = arming::pick_nuke(world, reply.country(), id, number);
        nuke.map(|nuke| (id, nuke)).map_err(|why| refusal(&reply.reader(world), id, why))
    };
    let chosen =
        ctx.step(move |game, reply| find_both(game, reply).map(|(_, nuke)| game.units[nuke].reference())).await?;
    let burst = match burst {
        Some(word) => word,
        None => ctx.ask("Airburst [n]? ").await?,
    };
    let is_airburst = YesNo::of(burst.trim()).0;
    ctx.step(move |game, reply| {
        let (id, nuke) = find_both(game, reply)?;
        if game.units[nuke].reference() != chosen {
            fail!("The nuke has changed while you were answering, so the plane is left alone.");
        }
        arming::arm(game, reply.country(), id, nuke, is_airburst)
            .map_err(|why| refusal(&reply.reader(game), id, why))?;
        let reader = reply.reader(game);
        let burst = if is_airburst { "an airburst" } else { "a groundburst" };
        say!(reply, "{} is armed with {}, set for {burst}.", reader.unit(id), reader.unit(nuke));
        Ok(())
    })
    .await
}

/// The plane, if the player can still arm it.
fn find_plane(world: &World, reply: &Reply, plane: UnitRef) -> Outcome<UnitId> {
    let Some(plane) = world.units.find(plane).filter(|plane| may_arm(world, &reply.viewer, plane)) else {
        fail!("Plane #{} is lost, or is no longer yours to arm.", plane.id().number);
    };
    arming::check_plane(world, plane.id).map(|()| plane.id).map_err(|why| refusal(&reply.reader(world), plane.id, why))
}

/// `disarm <PLANES>`
pub async fn disarm(ctx: &mut Context<'_>) -> Outcome {
    let planes = ctx.units(UnitKind::Plane, "Disarm which planes? ").await?;
    ctx.finish(move |game, reply| {
        let mut disarmed = 0;
        for id in require_owned(game, reply, &planes)? {
            let Some(nuke) = arming::nuke_on(game, id) else { continue };
            let outcome = arming::disarm(game, reply.country(), id, nuke);
            let reader = reply.reader(game);
            disarmed += i32::from(outcome.is_ok());
            let name = reader.unit(id);
            let place = reader.place(game.units[id].at);
            match outcome {
                Ok(()) => say!(reply, "{name} leaves {} in {place}.", reader.unit(nuke)),
                Err(why) => say!(reply, "{name} cannot be disarmed: {}.", reason(why)),
            }
        }
        if disarmed == 0 {
            fail!("No plane was disarmed. `nuke *` shows which carry one.");
        }
        Ok(())
    })
    .await
}

fn refusal(reader: &Reader, plane: UnitId, why: CannotArm) -> Stop {
    Stop::Failed(format!("{} cannot be armed: {}.", reader.unit(plane), reason(why)))
}

fn reason(why: CannotArm) -> String {
    match why {
        CannotArm::NoBombBay => "its type cannot carry nukes",
        CannotArm::PlaneForSale => "it is for sale",
        CannotArm::Aloft => "it is in the air",
        CannotArm::NoSuchNuke => "you have no such nuke. `nuke *` lists those you have",
        CannotArm::TooHeavy { weight, load } => return format!("the nuke weighs {weight}, and its load is {load}"),
        CannotArm::Elsewhere => "the nuke is in another sector. `transport` moves it",
        CannotArm::OnAnotherPlane => "the nuke is on another plane. `disarm` takes it off",
        CannotArm::NowhereToPutIt => "its sector is neither yours nor an ally's",
    }
    .to_owned()
}
