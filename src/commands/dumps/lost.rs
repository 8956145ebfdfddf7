//! `lost [*]`: the sectors and units that are no longer the country's.

use super::fields;
use super::query::{self, Query};
use crate::commands::prelude::*;
use crate::notices;
use crate::world::columns::{Column, LOST, TableId};

const COLUMNS: [&str; 6] = ["owner", "type", "id", "x", "y", "timestamp"];

pub async fn lost(ctx: &mut Context<'_>) -> Outcome {
    let typed = ctx.given().unwrap_or_default();
    if !matches!(typed.as_str(), "" | "*") {
        usage!("Losses are not picked by place. Type `lost *`, perhaps with a condition such as ?type=ship.");
    }
    let condition = ctx.condition(&LOST).await?;
    let copied = ctx.step(move |game, reply| {
        let (viewer, typed) = (reply.viewer, "*".to_owned());
        let rows = query::losses(Query { world: game, viewer, table: TableId::Lost, typed, condition })?;
        Ok((rows, viewer, game.now().stamp()))
    });
    let (rows, viewer, now) = copied.await?;
    let names = &COLUMNS[usize::from(!viewer.is_deity)..];
    let columns: Vec<_> = names.iter().map(|name| Column::find(&LOST, name)).collect::<Result<_, _>>()?;

    let mut out = ctx.output();
    say!(out, "{}\nDUMP LOST ITEMS {}\n{}", notices::date(now), now.0, names.join(" "));
    ctx.print_rows(&mut out, &rows, |out, row| fields::record(out, &columns, row, &viewer)).await;
    match rows.len() {
        0 => say!(out, "{typed}: Nothing lost."),
        number => say!(out, "{}.", count(number, "lost item")),
    }
    ctx.print(&mut out).await;
    Ok(())
}
