//! `work <UNITS> <MOB>`: engineers turn mobility into a sector's efficiency.

use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::rules::economy::logistics::work::{self, CannotWork};
use crate::world::UnitId;

pub async fn work(ctx: &mut Context<'_>) -> Outcome {
    let units = ctx.units(UnitKind::Land, "Which engineers? ").await?;
    let mobility = ctx.arg("Spend how much mobility? ").await?;
    let most = ctx.config().mobility.land_mob_max;
    if !(0..=most).contains(&mobility) {
        usage!("The mobility must be from 0 to {most}.");
    }
    ctx.finish(move |game, reply| {
        let mut engineers = 0;
        // One engineer's work can bring a bridge down under the next.
        for reference in units.remembered(game, &reply.viewer) {
            if game.units.find(reference).is_some() {
                engineers += usize::from(set_to_work(game, reply, reference.id(), mobility)?);
            }
        }
        if engineers == 0 {
            fail!("{}: there is no such engineer of yours.", units.typed);
        }
        Ok(())
    })
    .await
}

/// Sets one unit to work, and reports it. Returns whether the unit is an engineer at all.
fn set_to_work(game: &mut Game, reply: &mut Reply, id: UnitId, mobility: i32) -> Outcome<bool> {
    let unit = reply.reader(game).unit(id);
    let at = game.units[id].at;
    let why = match work::work(game, reply.country(), id, mobility) {
        Ok(spent) => {
            let place = reply.viewer.coord(at);
            let efficiency = game.sectors[at].efficiency;
            let name = &game.sector_type(at).name;
            say!(reply, "{unit} spent {spent} mobility on {place}: {name}, now {efficiency}%.");
            return Ok(true);
        }
        Err(CannotWork::NoEngineer) => return Ok(false),
        Err(CannotWork::Money(dollars)) => {
            fail!("You cannot pay the ${dollars:.2} that the work of {unit} would cost.")
        }
        Err(CannotWork::Loaded) => "it is aboard a carrier".to_owned(),
        Err(CannotWork::TooLittleMobility(least)) => format!("a point of work takes {least} mobility"),
        Err(CannotWork::NothingToDo) => "its sector is finished, or lacks the materials".to_owned(),
    };
    say!(reply, "{unit} does no work: {why}.");
    Ok(true)
}
