//! `level` and `cutoff`: each sector's standing orders, in full.

use super::listing::{self, ITEMS, Listing, delivery_letter};
use crate::commands::prelude::*;
use crate::config::Item;
use crate::world::Sector;

/// `level <SECTS>`: distribution centres and thresholds.
pub async fn level(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.report::<Levels, _>(sectors).await
}

/// `cutoff <SECTS>`: the directions and cutoffs of deliveries.
pub async fn cutoff(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.report::<Cutoffs, _>(sectors).await
}

fn headings(out: &mut Output, viewer: &Viewer, title: &str, columns: &str) {
    row!(out, "{title}\n{}{columns}", if viewer.is_deity { "own" } else { "" });
}

struct Levels;

impl Listing for Levels {
    fn heading(out: &mut Output, viewer: &Viewer) {
        let columns = "  sect      dst    civ mil  uw food  sh gun pet iron dust bar oil lcm hcm rad";
        headings(out, viewer, "DISTRIBUTION LEVELS", columns);
    }

    fn row(out: &mut Output, viewer: &Viewer, sector: &Sector) {
        if viewer.is_deity {
            out.number(sector.owner.0, 2).letter(' ');
        }
        listing::locate(out, viewer, sector, 3).letter(' ');
        out.place(viewer.coord(sector.distribution_centre), 3).letter(' ');
        for item in ITEMS {
            out.number(
                sector.thresholds[item],
                if matches!(item, Item::Food | Item::Iron | Item::Dust) { 5 } else { 4 },
            );
        }
    }
}

struct Cutoffs;

impl Listing for Cutoffs {
    fn heading(out: &mut Output, viewer: &Viewer) {
        let columns = "   sect   cmufsgpidbolhr civ mil  uw food sh gun pet irn dst bar oil lcm hcm rad";
        headings(out, viewer, "DELIVERY CUTOFF LEVELS", columns);
    }

    fn row(out: &mut Output, viewer: &Viewer, sector: &Sector) {
        if viewer.is_deity {
            out.number(sector.owner.0, 3);
        }
        listing::locate(out, viewer, sector, 3).letter(' ');
        for item in ITEMS {
            out.letter(delivery_letter(sector, item));
        }
        for item in ITEMS {
            out.number(sector.delivery(item).cutoff, 4);
        }
    }
}
