//! `xdump ["meta"] <TYPE> [<RECORDS>]`: any table of the game, or the description of its columns.

use super::query::{Picked, Query};
use super::{fields, tables};
use crate::commands::framework::BoxFuture;
use crate::commands::prelude::*;
use crate::config::{Symbol, names};
use crate::world::columns::{Column, META, Meta, TableId};
use crate::world::{Stamp, Status};

pub async fn xdump(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Table name, or meta? ").await?;
    if word.trim() != "meta" {
        let table = find_table(&word)?;
        return tables::find(table).print(ctx, table).await;
    }
    let table = find_table(&ctx.word("Table name? ").await?)?;
    let (viewer, now) = ctx.step(|game, reply| Ok((reply.viewer, game.now().stamp()))).await?;
    let rows = tables::find(table).describe(&viewer);
    print_table(ctx, &format!("meta {}", table.name()), &META, Copied { rows, viewer, now }).await;
    Ok(())
}

fn find_table(word: &str) -> Result<TableId, SyntaxError> {
    let word = word.trim();
    let found = match word.parse() {
        Ok(number) => TableId::from_number(number).ok_or(names::Miss::Unknown(None)),
        Err(_) => names::find(word, TableId::ALL.iter().map(|&table| (table.name(), table))),
    };
    found.map_err(|miss| SyntaxError(format!("{} `xdump table *` lists them.", miss.explain(word, "table"))))
}

/// Who may see a table's records. Anybody may see its meta table.
#[derive(Clone, Copy)]
pub enum Audience {
    Anybody,
    /// Anybody but a visitor.
    Player,
    /// Active countries and deities.
    Active,
}

impl Audience {
    fn admit(self, status: Status, table: TableId) -> Outcome {
        let advice = if status == Status::Sanctuary { "\nType `break` to leave sanctuary." } else { "" };
        match self {
            Audience::Active if status < Status::Active => {
                fail!("Only an active country may see the records of {}.{advice}", table.name())
            }
            Audience::Player if status == Status::Visitor => {
                fail!("A visitor cannot see the records of {}.", table.name())
            }
            Audience::Active | Audience::Player | Audience::Anybody => Ok(()),
        }
    }
}

/// A table, whatever the type of its records.
pub trait Dump: Send + Sync {
    fn describe(&self, viewer: &Viewer) -> Vec<Meta>;

    /// Reads the `<RECORDS>` argument, and prints those that it picks.
    fn print<'a>(&'a self, ctx: &'a mut Context<'_>, table: TableId) -> BoxFuture<'a, Outcome>;
}

struct Records<R: 'static, Pick> {
    audience: Audience,
    columns: &'static [Column<R>],
    pick: Pick,
}

pub fn dump<R: Send + Sync>(
    audience: Audience,
    columns: &'static [Column<R>],
    pick: impl Fn(Query<R>) -> Picked<R> + Copy + Send + Sync + 'static,
) -> Box<dyn Dump> {
    Box::new(Records { audience, columns, pick })
}

impl<R: Send + Sync, Pick> Dump for Records<R, Pick>
where
    Pick: Fn(Query<R>) -> Picked<R> + Copy + Send + Sync + 'static,
{
    fn describe(&self, viewer: &Viewer) -> Vec<Meta> {
        Meta::of(self.columns, viewer)
    }

    fn print<'a>(&'a self, ctx: &'a mut Context<'_>, table: TableId) -> BoxFuture<'a, Outcome> {
        let Records { audience, columns, pick } = *self;
        let admit =
            move |game: &mut Game, reply: &mut Reply| audience.admit(game.countries[reply.country()].status, table);
        Box::pin(async move {
            if ctx.peek().is_none() {
                ctx.step(admit).await?;
            }
            let typed = ctx.word("Which records? ").await?.trim().to_owned();
            let condition = ctx.condition(columns).await?;
            let copied = ctx.step(move |game, reply| {
                admit(game, reply)?;
                let viewer = reply.viewer;
                let rows = pick(Query { world: game, viewer, table, typed, condition })?;
                Ok(Copied { rows, viewer, now: game.now().stamp() })
            });
            let copied = copied.await?;
            print_table(ctx, table.name(), columns, copied).await;
            Ok(())
        })
    }
}

/// Records as one step saw them.
struct Copied<R> {
    rows: Vec<R>,
    viewer: Viewer,
    now: Stamp,
}

async fn print_table<R: Send + Sync>(
    ctx: &mut Context<'_>,
    title: &str,
    columns: &'static [Column<R>],
    copied: Copied<R>,
) {
    let Copied { rows, viewer, now } = copied;
    let columns: Vec<&Column<R>> = columns.iter().filter(|column| column.is_dumped_for(&viewer)).collect();
    let mut out = ctx.output();
    say!(out, "XDUMP {title} {}", now.0);
    ctx.print_rows(&mut out, &rows, |out, row| fields::record(out, &columns, row, &viewer)).await;
    say!(out, "/{}", rows.len());
    ctx.print(&mut out).await;
}
