//! `sinfrastructure <SECTS>`: each sector's roads, rails and defenses, and what they are worth.

use super::listing;
use crate::commands::framework::Report;
use crate::commands::prelude::*;
use crate::rules::core::sectors;
use crate::syntax::SectorSelection;
use crate::world::Sector;

pub async fn sinfrastructure(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.report::<Infrastructures, _>(sectors).await
}

struct Infrastructures;

/// What one row shows. Track depends on the neighbours, so the sector alone is not enough.
struct Row {
    sector: Sector,
    has_track: bool,
    train_cost: Option<f64>,
}

impl Report<SectorSelection> for Infrastructures {
    type Row = Row;
    const NOUN: &'static str = "sector";

    fn copy(world: &World, _: &Viewer, at: Place) -> Row {
        let sector = world.sectors[at];
        let train_cost = sectors::rail_cost(world, at).map(|cost| sectors::marching_cost(world.config, &sector, cost));
        Row { sector, has_track: world.track(at) > 0, train_cost }
    }

    fn heading(out: &mut Output, viewer: &Viewer) {
        let first = "                      road        rail       defense";
        listing::headings(out, viewer, first, "  sect        eff   eff mcost   eff mcost   eff  fact");
    }

    fn row(out: &mut Output, viewer: &Viewer, Row { sector, has_track, train_cost }: &Row) {
        let config = viewer.config;
        listing::identify(out, viewer, sector).letter(' ').number(sector.road, 4).text("% ");
        print_cost(out, sectors::goods_cost(config, sector));
        if config.options.railways {
            out.text(if *has_track { "  yes " } else { "   no " });
        } else {
            out.number(sector.rail, 4).text("% ");
        }
        print_cost(out, *train_cost);
        out.number(sectors::defense_level(config, sector), 4);
        out.format(format_args!("% {:5.2}", sectors::sector_strength(config, sector)));
    }
}

fn print_cost(out: &mut Output, cost: Option<f64>) {
    match cost {
        Some(cost) => out.format(format_args!("{cost:.3} ")),
        None => out.text(" N/A  "),
    };
}
