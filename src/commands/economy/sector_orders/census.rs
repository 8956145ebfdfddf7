//! `census <SECTS>`: each sector's people, work and mobility.

use super::listing::{self, Listing, delivery_letter, threshold_digit};
use crate::commands::prelude::*;
use crate::config::Item::{Civilians, Food, Military, Workers};
use crate::world::Sector;

pub async fn census(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.report::<Census, _>(sectors).await
}

struct Census;

impl Listing for Census {
    fn heading(out: &mut Output, viewer: &Viewer) {
        let territory = if viewer.is_deity { "" } else { " ter" };
        let columns = format!("  sect        eff prd mob uf uf old  civ  mil   uw food work avail{territory} fall coa");
        listing::headings(out, viewer, "CENSUS                   del dst", &columns);
    }

    fn row(out: &mut Output, viewer: &Viewer, sector: &Sector) {
        listing::identify(out, viewer, sector)
            .text(if sector.stopped { " no " } else { "    " })
            .number(sector.mobility, 4);
        out.letter(' ').letter(delivery_letter(sector, Workers)).letter(delivery_letter(sector, Food));
        out.letter(' ').letter(threshold_digit(sector, Workers)).letter(threshold_digit(sector, Food)).letter(' ');
        if sector.is_occupied() {
            out.number(sector.old_owner.0, 3)
        } else {
            out.spaces(3)
        };
        for item in [Civilians, Military, Workers, Food] {
            out.number(sector.stock[item], 5);
        }
        out.number(sector.work, 4).letter('%').number(sector.avail, 5);
        if !viewer.is_deity {
            out.number_if_any(sector.territories[0], 4);
        }
        out.number(if viewer.config.options.fallout { sector.fallout.get() } else { 0 }, 5);
        if sector.coastal {
            out.text("   1");
        }
    }
}
