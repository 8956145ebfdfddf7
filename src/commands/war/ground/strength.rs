//! `strength <SECTS>`: how well each sector is defended. Clients parse the table.

use crate::commands::economy::sector_orders::listing;
use crate::commands::framework::Copied;
use crate::commands::prelude::*;
use crate::config::Item;
use crate::notices;
use crate::rules::core::math;
use crate::rules::core::storms::{self, Effect};
use crate::rules::war::ground::defense::{self, Assessment};
use crate::world::Sector;

pub async fn strength(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    let typed = sectors.typed.clone();
    // Not a `Report`, whose rows are only read: these take a trial muster of the defenders.
    let assessed = ctx.copy_rows(sectors, |game, viewer, at| (game.sectors[at], defense::assess(game, viewer, at)));
    let Copied { rows, viewer, taken, .. } = assessed.await?;
    say!(ctx, "{}", notices::date(viewer.config, taken));
    if rows.is_empty() {
        fail!("{typed}: No sector(s)");
    }
    let flooded: Vec<Place> = rows.iter().filter(|(_, found)| found.is_flooded).map(|(sector, _)| sector.at).collect();
    let mut out = ctx.output();
    let title = "DEFENSE STRENGTH               land  sect   sector  reacting    total";
    listing::headings(
        &mut out,
        &viewer,
        title,
        "  sect       eff  mil  units  mines  mult  defense     units  defense",
    );
    let rows =
        ctx.print_rows(&mut out, rows, move |out, (sector, assessment)| row(out, &viewer, sector, assessment)).await?;
    say!(out, "{}", count(rows.len(), "sector"));
    ctx.print(&mut out).await;
    if let Some((&at, others)) = flooded.split_first() {
        let flood = ctx.step(move |game, _| Ok(storms::check(game, Effect::StrongDefenders, at).err())).await?;
        let others = if others.is_empty() {
            String::new()
        } else {
            format!(" The same holds in {}.", count(others.len(), "other sector"))
        };
        if let Some(flood) = flood {
            say!(ctx, "{}{others}", notices::storms::setback(viewer.config, viewer.frame, flood));
        }
    }
    Ok(())
}

fn row(out: &mut Output, viewer: &Viewer, sector: &Sector, assessment: &Assessment) {
    let Assessment { units, mines, multiplier, garrison, reserves, .. } = *assessment;
    if viewer.is_deity {
        out.number(sector.owner.0, 3).letter(' ');
    }
    listing::locate(out, viewer, sector, 4).number(sector.efficiency, 4).letter('%');
    out.number_if_any(sector.stock[Item::Military], 5).number_if_any(math::floor(units), 7);
    match mines {
        Some(mines) => out.number_if_any(mines, 7),
        None => out.spaces(6).letter('?'),
    };
    out.format(format_args!("{multiplier:6.2}")).number(math::floor(garrison), 9);
    out.number_if_any(math::floor(reserves), 10).number(math::floor(garrison + reserves), 9);
}
