//! `peek <SECTS>`: what a sector's owner cannot see.

use crate::commands::economy::sector_orders::listing::{self, Listing};
use crate::commands::prelude::*;
use crate::config::Symbol;
use crate::world::Sector;

pub async fn peek(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.report::<Secrets, _>(sectors).await
}

struct Secrets;

impl Listing for Secrets {
    fn heading(out: &mut Output, viewer: &Viewer) {
        let columns = "  sect        eff loyal cnum value  stage time mines";
        listing::headings(out, viewer, "HIDDEN VALUES           che-------  plague----", columns);
    }

    fn row(out: &mut Output, viewer: &Viewer, sector: &Sector) {
        listing::identify(out, viewer, sector).number(sector.disloyalty, 6);
        out.number(sector.guerrilla_target.0, 5).number(sector.guerrillas, 5);
        out.number(sector.plague.stage.number(), 7).number(sector.plague.timer, 6);
        out.letter(' ').number(sector.mines, 4);
    }
}
