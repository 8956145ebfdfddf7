//! `dump`, `sdump`, `ldump`, `pdump` and `ndump`: a line for each sector or unit, with fields picked by name.

mod sectors;
mod units;

use std::sync::LazyLock;

use crate::commands::framework::Copied;
use crate::commands::prelude::*;
use crate::commands::units::Entry;
use crate::config::{UnitKind, names};
use crate::notices;
use crate::view::Redact;
use crate::world::Stamp;
use crate::world::columns::{Column, Value};

const MOST_FIELDS: usize = 100;

/// Writes one field of a record.
type Printer<R> = Box<dyn Fn(&mut Output, &R, &Viewer) + Send + Sync>;
type Field<R> = (&'static str, Printer<R>);

/// What one dump prints.
struct Layout<R> {
    title: &'static str,
    /// What the last line counts.
    noun: &'static str,
    /// The owner, which only a deity gets, and what names the record.
    key: Vec<Field<R>>,
    fields: Vec<Field<R>>,
}

type LazyLayout<R> = LazyLock<Layout<R>>;

/// A field for each of these words.
fn fields<R>(names: &'static str, printer: impl Fn(&'static str) -> Option<Printer<R>>) -> Vec<Field<R>> {
    names.split_whitespace().filter_map(|name| Some((name, printer(name)?))).collect()
}

fn number<R, N: Into<i64>>(get: impl Fn(&R, &Viewer) -> N + Send + Sync + 'static) -> Printer<R> {
    Box::new(move |out, row, viewer| _ = out.number(get(row, viewer), 0))
}

fn letter<R>(get: impl Fn(&R, &Viewer) -> char + Send + Sync + 'static) -> Printer<R> {
    Box::new(move |out, row, viewer| _ = out.letter(get(row, viewer)))
}

/// The printer of a field that is a column of the record, as most are, a few of them under a shorter name.
fn column<R: 'static, Record>(
    columns: &'static [Column<Record>],
    name: &str,
    record: fn(&R) -> &Record,
) -> Option<Printer<R>> {
    let name = match name {
        "own" => "owner",
        "id" => "uid",
        "x" => "xloc",
        "y" => "yloc",
        "eff" => "effic",
        "mob" => "mobil",
        "civ" => "civil",
        "mil" => "milit",
        name => name,
    };
    let column = columns.iter().find(|column| column.name == name)?;
    Some(Box::new(move |out, row, viewer| {
        if let Some(Value::Whole(number)) = column.get_own(record(row), viewer) {
            out.number(number, 0);
        }
    }))
}

pub async fn dump(ctx: &mut Context<'_>) -> Outcome {
    let typed = ctx.peek().unwrap_or_default().to_owned();
    let selection = ctx.sectors("Which sectors? ").await?;
    let wanted = ctx.remaining();
    sectors::SECTORS.print(ctx, &typed, &wanted, selection, |game, viewer, at| game.sectors[at].redacted(viewer)).await
}

pub async fn unit_dump(ctx: &mut Context<'_>) -> Outcome {
    let (kind, layout) = match ctx.name() {
        "sdump" => (UnitKind::Ship, &units::SHIPS),
        "pdump" => (UnitKind::Plane, &units::PLANES),
        "ldump" => (UnitKind::Land, &units::LAND_UNITS),
        _ => (UnitKind::Nuke, &units::NUKES),
    };
    let typed = ctx.peek().unwrap_or_default().to_owned();
    let selection = ctx.units(kind, &format!("Which {}s? ", layout.noun)).await?;
    let wanted = if kind == UnitKind::Nuke { Vec::new() } else { ctx.remaining() };
    let copy = |game: &mut Game, viewer: &Viewer, id| {
        let entry = Entry::of(game, id);
        Entry { unit: entry.unit.redacted(viewer), ..entry }
    };
    layout.print(ctx, &typed, &wanted, selection, copy).await
}

impl<R: Send + Sync + 'static> Layout<R> {
    /// Prints a `copy` of each that is selected. `typed` is the first argument, which is empty if it was asked for.
    async fn print<S: Selection>(
        &'static self,
        ctx: &mut Context<'_>,
        typed: &str,
        wanted: &[String],
        selection: S,
        copy: fn(&mut Game, &Viewer, S::Id) -> R,
    ) -> Outcome {
        if wanted.len() > MOST_FIELDS {
            fail!("A dump takes at most {MOST_FIELDS} field names. Without any it prints all.");
        }
        let Copied { rows, viewer, taken, timestamp } = ctx.copy_rows(selection, copy).await?;
        let mut out = ctx.output();
        let fields = self.heading(&mut out, &viewer, [taken, timestamp], wanted);
        let word = move |out: &mut Output, row: &R| {
            for (index, (_, print)) in fields.iter().enumerate() {
                print(out.spaces(index.min(1)), row, &viewer);
            }
        };
        let rows = ctx.print_rows(&mut out, rows, word).await?;
        if !rows.is_empty() {
            say!(out, "{}", count(rows.len(), self.noun));
        }
        ctx.print(&mut out).await;
        if rows.is_empty() {
            fail!("{typed}: No {}(s)", self.noun);
        }
        Ok(())
    }

    /// Prints the lines above the records, and returns the fields that they announce.
    fn heading(
        &self,
        out: &mut Output,
        viewer: &Viewer,
        [now, timestamp]: [Stamp; 2],
        wanted: &[String],
    ) -> Vec<&Field<R>> {
        say!(out, "{}", notices::date(viewer.config, now));
        let mut chosen: Vec<&Field<R>> = self.key.iter().skip(usize::from(!viewer.is_deity)).collect();
        if wanted.is_empty() {
            chosen.extend(&self.fields);
        }
        for word in wanted {
            match self.fields.iter().find(|(name, _)| name == word) {
                Some(field) => chosen.push(field),
                None => {
                    let near = names::nearest(word, self.fields.iter().map(|&(name, _)| name));
                    say!(out, "{}", names::Miss::Unknown(near.map(str::to_owned)).explain(word, "field"));
                }
            }
        }
        row!(out, "{}DUMP {} {}", if viewer.is_deity { "   " } else { "" }, self.title, timestamp.0);
        row!(out, "{}", chosen.iter().map(|&&(name, _)| name).collect::<Vec<_>>().join(" "));
        chosen
    }
}
