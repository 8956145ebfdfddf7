//! `commodity <SECTS>`: each sector's goods, and where they are to go.

use super::listing::{self, Listing, delivery_letter, threshold_digit};
use crate::commands::prelude::*;
use crate::world::Sector;

pub async fn commodity(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.report::<Commodities, _>(sectors).await
}

struct Commodities;

impl Listing for Commodities {
    fn heading(out: &mut Output, viewer: &Viewer) {
        let indent = if viewer.is_deity { "   " } else { "" };
        row!(out, "{indent}COMMODITIES deliver--  distribute");
        row!(out, "{indent}  sect      sgpidbolhr sgpidbolhr  sh gun  pet iron dust bar  oil  lcm  hcm rad");
    }

    fn row(out: &mut Output, viewer: &Viewer, sector: &Sector) {
        let [_, _, _, _, goods @ ..] = listing::ITEMS;
        if viewer.is_deity {
            out.number(sector.owner.0, 3);
        }
        listing::locate(out, viewer, sector, 4);
        for mark in [delivery_letter, threshold_digit] {
            out.letter(' ');
            for item in goods {
                out.letter(mark(sector, item));
            }
        }
        for (item, width) in goods.into_iter().zip([4, 4, 5, 5, 5, 4, 5, 5, 5, 4]) {
            out.number(sector.stock[item], width);
        }
    }
}
