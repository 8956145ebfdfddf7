//! What every sortie asks first and last: who flies, and where they land. Nothing is spent until all is answered.

use super::{list_units, names_unit};
use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::notices::storms;
use crate::rules::war::air::bases::{self, Trip};
use crate::rules::war::air::course::Course;
use crate::rules::war::air::raid::Raid;
use crate::rules::war::air::sortie::{CannotFly, Plan};
use crate::rules::war::air::task::Task;
use crate::syntax::{UnitSelection, Which};
use crate::world::UnitRef;

/// The planes and the escorts that the player has named for a sortie.
pub struct SortiePlanes {
    planes: UnitSelection,
    escorts: Option<UnitSelection>,
}

impl SortiePlanes {
    pub async fn ask(ctx: &mut Context<'_>) -> Outcome<SortiePlanes> {
        let planes = ctx.units(UnitKind::Plane, "Which planes? ").await?;
        let typed = ctx.typed_or_asked("Which escorts (Enter for none)? ").await?;
        let escorts = match Which::parse(&typed, ctx.config()) {
            Ok(which) => Some(UnitSelection { typed, which, ..planes.clone() }),
            Err(_) if matches!(typed.trim(), "" | ".") => None,
            Err(why) => {
                ctx.admit().await?;
                say!(ctx, "{why} There will be no escorts.");
                None
            }
        };
        Ok(SortiePlanes { planes, escorts })
    }

    /// Flies the sortie. Returns true if a pinpoint raid is left waiting for orders. Otherwise the command has ended.
    pub async fn launch(self, ctx: &mut Context<'_>, task: Task, course: Course) -> Outcome<bool> {
        let carrier = if task.trip() == Trip::OneWay { ask_for_carrier(ctx, course.end()).await? } else { None };
        ctx.step(move |game, reply| {
            let country = reply.country();
            let viewer = reply.viewer;
            let planes = self.planes.owned(game, &viewer);
            let escorts = self.escorts.map(|escorts| escorts.owned(game, &viewer)).unwrap_or_default();
            let start = viewer.coord(course.start());
            let end = viewer.coord(course.end());
            Plan { country, task, course, carrier }.launch(game, &planes, &escorts).map_err(|why| match why {
                CannotFly::NoPlanes if planes.is_empty() => {
                    Stop::Failed(format!("{}: there is no such plane of yours.", self.planes.typed))
                }
                CannotFly::BadAssemblyPoint => refusal(why, &viewer, start),
                _ => refusal(why, &viewer, end),
            })?;
            let is_circling = Raid::of(game, country).is_some();
            if !is_circling {
                reply.make_last();
            }
            Ok(is_circling)
        })
        .await
    }
}

/// Words why a sortie cannot fly. `place` is the sector at fault: the words are the same whoever owns it, and whatever
/// it is.
pub fn refusal(why: CannotFly, viewer: &Viewer, place: Coord) -> Stop {
    match why {
        CannotFly::Weather(setback) => Stop::Failed(storms::setback(viewer.config, viewer.frame, setback)),
        CannotFly::BadAssemblyPoint => Stop::Usage(format!(
            "Planes cannot assemble over {place}. Name a sector that you or an ally own, or have a ship in."
        )),
        CannotFly::NowhereToLand => Stop::Usage(format!(
            "There is nowhere to land in {place}. End the path at a sector or a carrier of your own, or an ally's."
        )),
        CannotFly::CarrierGone => Stop::Failed(format!("That ship can no longer take planes in {place}.")),
        CannotFly::CarrierFull => Stop::Failed("That ship has no room for so many planes. Send fewer.".to_owned()),
        CannotFly::CiviliansWillNotGo => Stop::Failed(
            "Civilians fly only to your own carriers, and to your own sectors that are not occupied.".to_owned(),
        ),
        CannotFly::ForeignDropZone => Stop::Failed(format!(
            "{place} is neither yours nor an ally's. Only shells can be dropped there, as mines for the sea."
        )),
        CannotFly::OwnDropZone => Stop::Failed(format!("{place} is yours already. `drop` brings military there.")),
        CannotFly::NoPlanes => Stop::Failed("No plane can fly this sortie.".to_owned()),
    }
}

/// Asks which ship at `at` the planes are to land on, if any can take them. `None` means the sector itself.
async fn ask_for_carrier(ctx: &mut Context<'_>, at: Place) -> Outcome<Option<UnitRef>> {
    let offered = ctx.step(move |game, reply| {
        let ships = bases::flight_decks(game, reply.country(), at);
        list_units(game, reply, &ships);
        Ok(ships.into_iter().map(|id| (id, game.units[id].reference())).collect::<Vec<_>>())
    });
    let offered = offered.await?;
    while !offered.is_empty() {
        let answer = ctx.ask("Land on which ship (Enter for the sector)? ").await?;
        match offered.iter().find(|&&(id, _)| names_unit(&answer, id)) {
            Some(&(_, ship)) => return Ok(Some(ship)),
            None if answer.trim().is_empty() => break,
            None => say!(ctx, "Give the number of a ship on the list."),
        }
    }
    Ok(None)
}
