//! `xdump ["meta"] <TYPE> [<RECORDS>]`: any table of the game, or the description of its columns.

use super::fields;
use crate::commands::framework::BoxFuture;
use crate::commands::prelude::*;
use crate::config::{Symbol, names};
use crate::view::{self, Redact, Refusal, Rows, Table, TableVisitor};
use crate::world::Status;
use crate::world::columns::{Meta, TableId};

pub async fn xdump(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Table name, or meta? ").await?;
    if word.trim() != "meta" {
        return view::visit_table(find_table(&word)?, Dump(ctx)).await;
    }
    let table = find_table(&ctx.word("Table name? ").await?)?;
    let rows = ctx.step(move |game, reply| Ok(view::visit_table(table, Describe(game, reply.viewer)))).await?;
    print_table(ctx, &format!("meta {}", table.name()), rows).await
}

fn find_table(word: &str) -> Result<TableId, SyntaxError> {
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
            if ctx.peek().is_none() {
                ctx.step(move |game, reply| Ok(table.admit(game, &reply.viewer)?)).await?;
            }
            let typed = ctx.word("Which records? ").await?.trim().to_owned();
            let condition = ctx.condition(table.columns).await?;
            let rows = ctx.step(move |game, reply| Ok(table.select(game, reply.viewer, typed, condition)?)).await?;
            print_table(ctx, table.name(), rows).await
        })
    }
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
    row!(out, "XDUMP {title} {}", taken.0);
    let rows = ctx.print_rows(&mut out, rows, move |out, row| fields::record(out, &columns, row, &viewer)).await?;
    row!(out, "/{}", rows.len());
    ctx.print(&mut out).await;
    Ok(())
}
