//! `resource <SECTS>`: what each sector's ground can yield.

use super::listing::{self, Listing};
use crate::commands::prelude::*;
use crate::world::Sector;

pub async fn resource(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.report::<Resources, _>(sectors).await
}

struct Resources;

impl Listing for Resources {
    fn heading(out: &mut Output, viewer: &Viewer) {
        let territory = if viewer.is_deity { "" } else { " ter" };
        listing::headings(out, viewer, "RESOURCE", &format!("  sect        eff  min gold fert oil uran{territory}"));
    }

    fn row(out: &mut Output, viewer: &Viewer, sector: &Sector) {
        listing::identify(out, viewer, sector);
        for (amount, width) in sector.resources.0.into_iter().zip([5, 5, 5, 4, 5]) {
            out.number(amount, width);
        }
        if !viewer.is_deity && sector.territories[0] != 0 {
            out.number(sector.territories[0], 4);
        }
    }
}
