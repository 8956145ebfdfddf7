//! `stop` and `start <TYPE> <SECTS|PLANES|SHIPS|UNITS|NUKES>`: what is to sit out the next update.

use super::listing;
use crate::commands::prelude::*;
use crate::config::{Symbol, UnitKind};
use crate::notices::date;
use crate::syntax::{SectorSelection, UnitSelection, choose};
use crate::world::UnitId;

pub async fn stop(ctx: &mut Context<'_>) -> Outcome {
    stop_or_start(ctx, true).await
}

pub async fn start(ctx: &mut Context<'_>) -> Outcome {
    stop_or_start(ctx, false).await
}

async fn stop_or_start(ctx: &mut Context<'_>, stopped: bool) -> Outcome {
    let word = ctx.word("Sector, ship, plane, land or nuke? ").await?;
    if !word.trim().starts_with(|first: char| first.is_ascii_alphabetic()) {
        let sectors = ctx.sectors_named(word).await?;
        return set_all(ctx, sectors, stopped).await;
    }
    let units = UnitKind::ALL.iter().map(|&kind| (kind.name(), Some(kind)));
    let kinds: Vec<(&str, Option<UnitKind>)> = [("sector", None)].into_iter().chain(units).collect();
    match choose(word.trim(), &kinds)? {
        Some(kind) => {
            let units = ctx.which_units(kind).await?;
            set_all(ctx, units, stopped).await
        }
        None => {
            let sectors = ctx.sectors("Which sectors? ").await?;
            set_all(ctx, sectors, stopped).await
        }
    }
}

async fn set_all<S: Stoppable>(ctx: &mut Context<'_>, selection: S, stopped: bool) -> Outcome {
    let (title, state) = if stopped {
        ("PRODUCTION STOPPAGE", "sits out the update")
    } else {
        ("PRODUCTION STARTING", "is back at work")
    };
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        let noun = selection.noun();
        let mut changed = selection.owned(game, &viewer);
        changed.retain(|&id| S::is_stopped(game, id) != stopped);
        say!(reply, "{}", date(game.config, game.now().stamp()));
        if changed.is_empty() {
            fail!("{}: No {noun}(s) to {}", selection.typed(), if stopped { "stop" } else { "start" });
        }
        listing::headings(reply, &viewer, title, S::HEADING);
        for &id in &changed {
            S::set_stopped(game, id, stopped);
            S::identify(reply, game, &viewer, id);
            row!(reply, "  {state}");
        }
        say!(reply, "{}", count(changed.len(), noun));
        Ok(())
    })
    .await
}

trait Stoppable: Selection {
    const HEADING: &'static str;

    fn noun(&self) -> &'static str;
    fn is_stopped(world: &World, id: Self::Id) -> bool;
    fn set_stopped(world: &mut World, id: Self::Id, stopped: bool);
    fn identify(out: &mut Output, world: &World, viewer: &Viewer, id: Self::Id);
}

impl Stoppable for SectorSelection {
    const HEADING: &'static str = "  sect        eff";

    fn noun(&self) -> &'static str {
        "sector"
    }

    fn is_stopped(world: &World, at: Place) -> bool {
        world.sectors[at].stopped
    }

    fn set_stopped(world: &mut World, at: Place, stopped: bool) {
        world.sectors.edit(at, |sector| sector.stopped = stopped);
    }

    fn identify(out: &mut Output, world: &World, viewer: &Viewer, at: Place) {
        listing::identify(out, viewer, &world.sectors[at]);
    }
}

impl Stoppable for UnitSelection {
    const HEADING: &'static str = "   #         x,y     eff";

    fn noun(&self) -> &'static str {
        self.kind.name()
    }

    fn is_stopped(world: &World, id: UnitId) -> bool {
        world.units[id].stopped
    }

    fn set_stopped(world: &mut World, id: UnitId, stopped: bool) {
        world.units.edit(id, |unit| unit.stopped = stopped);
    }

    fn identify(out: &mut Output, world: &World, viewer: &Viewer, id: UnitId) {
        let unit = &world.units[id];
        if viewer.is_deity {
            out.number(unit.owner.0, 3).letter(' ');
        }
        out.number(id.number, 4).format(format_args!(" {:4.4} ", world.unit_type(id).abbreviation()));
        out.place(viewer.coord(unit.at), 4).number(unit.efficiency, 4).letter('%');
    }
}
