//! `lost [*]`: the sectors and units that are no longer the country's.

use super::fields;
use crate::commands::prelude::*;
use crate::notices;
use crate::view::{self, Rows};
use crate::world::columns::Column;

const COLUMNS: [&str; 6] = ["owner", "type", "id", "x", "y", "timestamp"];

pub async fn lost(ctx: &mut Context<'_>) -> Outcome {
    let typed = ctx.given().unwrap_or_default();
    if !matches!(typed.as_str(), "" | "*") {
        usage!("Losses are not picked by place. Type `lost *`, perhaps with a condition such as ?type=ship.");
    }
    let table = view::lost_table();
    let condition = ctx.condition(table.columns).await?;
    let selected = ctx.step(move |game, reply| {
        Ok((table.select(game, reply.viewer, "*".to_owned(), condition)?, game.now().stamp()))
    });
    let (Rows { viewer, taken, rows, .. }, now) = selected.await?;
    let names = &COLUMNS[usize::from(!viewer.is_deity)..];
    let columns: Vec<_> = names.iter().map(|name| Column::find(table.columns, name)).collect::<Result<_, _>>()?;

    let date = notices::date(viewer.config, now);
    let mut out = ctx.output();
    row!(out, "{}\nDUMP LOST ITEMS {}\n{}", date, taken.0, names.join(" "));
    let rows = ctx.print_rows(&mut out, rows, move |out, row| fields::record(out, &columns, row, &viewer)).await?;
    match rows.len() {
        0 => say!(out, "{typed}: Nothing lost."),
        number => say!(out, "{}.", count(number, "lost item")),
    }
    ctx.print(&mut out).await;
    Ok(())
}
