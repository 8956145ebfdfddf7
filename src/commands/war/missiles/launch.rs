//! `launch <PLANES> <SECT|SHIP|SATELLITE>`: fires missiles, and sends satellites up.

use crate::commands::prelude::*;
use crate::commands::units::picking::require_remembered;
use crate::config::UnitKind;
use crate::rules::war::air::task::Unfit;
use crate::rules::war::missiles::launch::{self, Aim, CannotLaunch, LaunchAborted, Role};
use crate::syntax::{UnitSelection, YesNo, unit_number};
use crate::world::{UnitId, UnitRef};

pub async fn launch(ctx: &mut Context<'_>) -> Outcome {
    let planes = ctx.units(UnitKind::Plane, "Launch which missiles or satellites? ").await?;
    let target = ctx.given();
    let all = planes.clone();
    let references = ctx.step(move |game, reply| require_remembered(game, reply, &all)).await?;
    let mut launched = 0;
    for plane in references {
        let picked = PickedPlane { planes: planes.clone(), plane };
        let has_left = picked.launch(ctx, target.clone()).await?;
        launched += usize::from(has_left);
    }
    if launched == 0 {
        fail!("Nothing was launched.");
    }
    Ok(())
}

/// One plane of the selection. Each step looks it up afresh.
#[derive(Clone)]
struct PickedPlane {
    planes: UnitSelection,
    plane: UnitRef,
}

impl PickedPlane {
    /// Asks what is missing, and launches the plane. Returns false if the plane is passed over.
    async fn launch(self, ctx: &mut Context<'_>, target: Option<String>) -> Outcome<bool> {
        let Some((name, role)) =
            self.step(ctx, |game, reply, id, role| Ok((reply.reader(game).unit(id), role))).await?
        else {
            return Ok(false);
        };
        let noun = match role {
            Role::AgainstSectors | Role::Satellite => "sector",
            Role::AgainstShips => "ship",
            Role::AgainstSatellites => "satellite",
        };
        let word = match target {
            Some(word) => word,
            None => ctx.ask(&format!("Target {noun} for {name}? ")).await?,
        };
        let viewer = ctx.viewer();
        let sector = || Coord::parse(&word, viewer.config).map(|coord| viewer.place(coord));
        let aim = match role {
            _ if word.trim().is_empty() => usage!(""),
            Role::AgainstSectors => Aim::Sector(sector()?),
            Role::AgainstShips | Role::AgainstSatellites => Aim::Unit(unit_number(&word, noun)?),
            Role::Satellite => {
                let over = sector()?;
                let in_range = self.step(ctx, move |game, reply, id, role| {
                    launch::check_range(game, id, over).map_err(|why| refusal(&reply.reader(game), id, role, why))
                });
                if in_range.await?.is_none() {
                    return Ok(false);
                }
                Aim::Orbit { over, is_geostationary: YesNo::of(ctx.ask("Geostationary orbit? ").await?.trim()).0 }
            }
        };
        let launched = self.step(ctx, move |game, reply, id, role_now| {
            if role_now != role {
                fail!("{name} is no longer what it was, so the launch is called off.");
            }
            launch::launch(game, id, aim).map_err(|why| refusal(&reply.reader(game), id, role, why))
        });
        Ok(launched.await?.is_some())
    }

    /// Runs a step with the plane, if it can be launched. If not, tells the player why and returns `None`.
    async fn step<T: Send + 'static>(
        &self,
        ctx: &mut Context<'_>,
        step: impl FnOnce(&mut Game, &mut Reply, UnitId, Role) -> Outcome<T> + Send + 'static,
    ) -> Outcome<Option<T>> {
        let PickedPlane { planes, plane } = self.clone();
        ctx.step(move |game, reply| {
            let Some(id) = planes.recall(game, &reply.viewer, plane) else {
                say!(reply, "Plane #{} is lost or has changed, so it is passed over.", plane.id().number);
                return Ok(None);
            };
            let reader = reply.reader(game);
            let why = match launch::check_ready(game, id) {
                _ if game.units[id].owner != reply.country() => "it is another country's".to_owned(),
                Ok(role) => return step(game, reply, id, role).map(Some),
                Err(CannotLaunch::NoRocket) => "it is neither a missile nor a satellite".to_owned(),
                Err(CannotLaunch::Automatic) => "it rises by itself, when it has a target".to_owned(),
                Err(CannotLaunch::InOrbit) => "it is in orbit already".to_owned(),
                Err(CannotLaunch::Unfit(why)) => reader.unfit(why),
            };
            say!(reply, "{} is not launched: {why}.", reader.unit(id));
            Ok(None)
        })
        .await
    }
}

fn refusal(reader: &Reader, id: UnitId, role: Role, why: LaunchAborted) -> Stop {
    let why = match why {
        LaunchAborted::OutOfRange { distance, range } => {
            format!("the target is {} away, and its range is {range}", count(distance, "sector"))
        }
        LaunchAborted::NoTarget { range } => {
            let sort = if role == Role::AgainstShips { "surface ship" } else { "satellite in orbit" };
            let may_be_hidden = role == Role::AgainstShips && reader.world.config.options.storms;
            let proviso = if may_be_hidden { " and clear of storms, which `weather map gales` shows" } else { "" };
            format!("no {sort} with that number is within its range of {range}{proviso}")
        }
        LaunchAborted::Weather(storm) => reader.unfit(Unfit::Weather(storm)),
        LaunchAborted::Stores(why) => reader.unfit(why),
    };
    Stop::Failed(format!("{} is not launched: {why}.", reader.unit(id)))
}
