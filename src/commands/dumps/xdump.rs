//! `xdump ["meta"] <TYPE> [<RECORDS>]`: any table of the game, or the description of its columns.

use std::sync::Arc;

use super::fields;
use crate::commands::framework::{BoxFuture, Copied};
use crate::commands::prelude::*;
use crate::commands::weather::survey::{SECTORS_PER_CHUNK, take_survey};
use crate::config::{Symbol, names};
use crate::syntax::{Area, Condition, SectorSelection};
use crate::view::{self, Redact, Refusal, Rows, Table, TableVisitor};
use crate::world::columns::{Meta, TableId};
use crate::world::{Stamp, Status};

pub async fn xdump(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Table name, or meta? ").await?;
    if word.trim() != "meta" {
        return match find_table(&word)? {
            TableId::Weather => dump_weather(ctx).await,
            TableId::Sect => dump_sectors(ctx).await,
            table => view::visit_table(table, Dump(ctx)).await,
        };
    }
    let table = find_table(&ctx.word("Table name? ").await?)?;
    let rows = ctx.step(move |game, reply| Ok(view::visit_table(table, Describe(game, reply.viewer)))).await?;
    print_table(ctx, &format!("meta {}", table.name()), rows).await
}

pub fn find_table(word: &str) -> Result<TableId, SyntaxError> {
    let word = word.trim();
    let found = match word.parse() {
        Ok(number) => TableId::from_number(number).ok_or(names::Miss::Unknown(None)),
        Err(_) => names::find(word, TableId::ALL.iter().map(|&table| (table.name(), table))),
    };
    found.map_err(|miss| SyntaxError(format!("{} `xdump table *` lists them.", miss.explain(word, "table"))))
}

/// Copies a table's meta table.
struct Describe<'a>(&'a World, Viewer);

impl TableVisitor for Describe<'_> {
    type Output = Rows<Meta>;

    fn visit<R: Redact>(self, table: Table<R>) -> Rows<Meta> {
        table.describe(self.0, self.1)
    }
}

/// Reads the `<RECORDS>` argument, and prints the rows that it picks.
struct Dump<'a, 'ctx>(&'a mut Context<'ctx>);

impl<'a> TableVisitor for Dump<'a, '_> {
    type Output = BoxFuture<'a, Outcome>;

    fn visit<R: Redact>(self, table: Table<R>) -> BoxFuture<'a, Outcome> {
        let Dump(ctx) = self;
        Box::pin(async move {
            let (typed, condition) = read_records(ctx, table).await?;
            dump(ctx, table, typed, condition).await
        })
    }
}

/// The `<RECORDS>` argument, and the line's condition.
async fn read_records<R: Redact>(ctx: &mut Context<'_>, table: Table<R>) -> Outcome<(String, Arc<Condition<R>>)> {
    if ctx.peek().is_none() {
        admit(ctx, table).await?;
    }
    let typed = ctx.word("Which records? ").await?.trim().to_owned();
    Ok((typed, ctx.condition(table.columns).await?))
}

async fn admit<R: Redact>(ctx: &mut Context<'_>, table: Table<R>) -> Outcome {
    ctx.step(move |game, reply| Ok(table.admit(game, &reply.viewer)?)).await
}

/// Copies the picked rows in one step, and prints them.
async fn dump<R: Redact>(
    ctx: &mut Context<'_>,
    table: Table<R>,
    typed: String,
    condition: Arc<Condition<R>>,
) -> Outcome {
    let rows = ctx.step(move |game, reply| Ok(table.select(game, reply.viewer, typed, condition)?)).await?;
    print_table(ctx, table.name(), rows).await
}

/// Dumps sectors, which can be too many to copy in one step.
async fn dump_sectors(ctx: &mut Context<'_>) -> Outcome {
    let table = view::sector_table();
    let (typed, condition) = read_records(ctx, table).await?;
    let Ok(area) = Area::parse(&typed, ctx.config()) else { return dump(ctx, table, typed, condition).await };
    admit(ctx, table).await?;
    let copied =
        ctx.copy_rows(SectorSelection { typed, area, condition }, |game, viewer, at| game.sectors[at].redacted(viewer));
    let Copied { rows, viewer, timestamp: taken, .. } = copied.await?;
    print_table(ctx, table.name(), Rows { viewer, taken, columns: table.columns_for(&viewer), rows }).await
}

/// Dumps the weather, whose rows are not stored: each chunk of them is worked out when the last has been read.
async fn dump_weather(ctx: &mut Context<'_>) -> Outcome {
    let table = view::weather_table();
    let (typed, condition) = read_records(ctx, table).await?;
    admit(ctx, table).await?;
    let sectors = SectorSelection::plain(&typed, ctx.config())?;
    let survey = take_survey(ctx, sectors).await?;
    let (area, columns) = (survey.region.rectangle, table.columns_for(&survey.viewer));
    let mut out = ctx.output();
    print_title(&mut out, table.name(), survey.taken);
    let print_records = move |out: &mut Output, row| {
        let print = |record: &_| {
            fields::record(out, &columns, record, &survey.viewer);
            out.end_line();
        };
        survey.records(row, &condition).inspect(print).count()
    };
    let records = ctx.print_area(&mut out, area, SECTORS_PER_CHUNK, print_records).await?;
    print_count(ctx, out, records).await
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Stop {
        match refusal {
            Refusal::NotActive(table, status) => {
                let advice = if status == Status::Sanctuary { "\nType `break` to leave sanctuary." } else { "" };
                Stop::Failed(format!("Only an active country may see the records of {}.{advice}", table.name()))
            }
            Refusal::Visitor(table) => Stop::Failed(format!("A visitor cannot see the records of {}.", table.name())),
            Refusal::Syntax(why) => why.into(),
        }
    }
}

async fn print_table<R: Redact>(ctx: &mut Context<'_>, title: &str, rows: Rows<R>) -> Outcome {
    let Rows { viewer, taken, columns, rows } = rows;
    let mut out = ctx.output();
    print_title(&mut out, title, taken);
    let rows = ctx.print_rows(&mut out, rows, move |out, row| fields::record(out, &columns, row, &viewer)).await?;
    print_count(ctx, out, rows.len()).await
}

fn print_title(out: &mut Output, title: &str, taken: Stamp) {
    row!(out, "XDUMP {title} {}", taken.0);
}

async fn print_count(ctx: &mut Context<'_>, mut out: Output, records: usize) -> Outcome {
    row!(out, "/{records}");
    ctx.print(&mut out).await;
    Ok(())
}
