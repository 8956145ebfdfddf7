//! The query `table`: any table that `xdump` has, picked, sorted and cut into pages.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::commands::dumps::xdump::find_table;
use crate::commands::framework::BoxFuture;
use crate::commands::prelude::*;
use crate::commands::queries::{Answer, Asker};
use crate::config::{Config, Symbol, UnitKind};
use crate::syntax::Condition;
use crate::view::{self, Redact, Rows, Table, TableVisitor};
use crate::world::columns::{Column, ColumnFlag, TableId, Value, ValueType};

const USUAL_ROWS: usize = 100;
const MOST_ROWS: usize = 1000;
const MOST_COLUMNS: usize = 200;

#[derive(Debug, Deserialize)]
pub struct Wanted {
    name: String,
    /// What `xdump` takes as `<RECORDS>`.
    records: Option<String>,
    #[serde(default)]
    condition: String,
    columns: Option<Vec<String>>,
    /// The columns to sort by, the weightiest first.
    #[serde(default)]
    sort: Vec<String>,
    #[serde(default)]
    descending: bool,
    #[serde(default)]
    offset: usize,
    limit: Option<usize>,
    /// Whether types, countries and symbols come by name, and not by number.
    #[serde(default)]
    in_words: bool,
}

#[derive(Serialize)]
pub struct Page {
    columns: Vec<Heading>,
    rows: Vec<Vec<Cell>>,
    /// How many rows were picked, on all pages.
    total: usize,
}

#[derive(Serialize)]
struct Heading {
    name: &'static str,
    is_number: bool,
}

#[derive(Serialize, PartialEq, PartialOrd)]
#[serde(untagged)]
enum Cell {
    Unknown,
    Whole(i64),
    Real(f64),
    Text(String),
    List(Vec<Cell>),
}

pub async fn table(asker: &Asker, wanted: Wanted) -> Answer<Page> {
    if wanted.limit.is_some_and(|limit| limit > MOST_ROWS) {
        return Err(format!("A page has at most {MOST_ROWS} rows. Ask for the rest with an offset."));
    } else if wanted.columns.iter().flatten().chain(&wanted.sort).count() > MOST_COLUMNS {
        return Err(format!("Name at most {MOST_COLUMNS} columns."));
    }
    let typed = [wanted.records.as_deref().unwrap_or_default(), &wanted.condition, &wanted.name].concat();
    if let Some(letter) = typed.chars().find(|letter| !letter.is_ascii()) {
        return Err(format!("That has {letter} (U+{:04X}). Write it in plain ASCII.", u32::from(letter)));
    }
    match find_table(&wanted.name).map_err(|why| why.0)? {
        TableId::Weather => Err("The weather is no stored table. The query `sky` has it.".to_owned()),
        id => view::visit_table(id, Fetch(asker, wanted)).await,
    }
}

struct Fetch<'a>(&'a Asker, Wanted);

impl<'a> TableVisitor for Fetch<'a> {
    type Output = BoxFuture<'a, Answer<Page>>;

    fn visit<R: Redact>(self, table: Table<R>) -> Self::Output {
        let Fetch(asker, wanted) = self;
        let copy = move |game: &mut Game, viewer: Viewer| {
            let condition = match wanted.condition.trim().trim_start_matches('?') {
                "" => Condition::default(),
                text => Condition::compile(text, table.columns, game, &viewer)?,
            };
            let records = wanted.records.as_deref().unwrap_or("*").trim().to_owned();
            let rows = table.select(game, viewer, records, Arc::new(condition))?;
            let countries = game.countries.iter().map(|country| country.name.clone());
            let words = Words { config: game.config, countries: wanted.in_words.then(|| countries.collect()) };
            Ok(Box::new(move || page(table, rows, &wanted, &words)) as Work)
        };
        Box::pin(fetch(asker, Box::new(copy)))
    }
}

type Work = Box<dyn FnOnce() -> Result<Page, SyntaxError> + Send>;
type Copier = Box<dyn FnOnce(&mut Game, Viewer) -> Outcome<Work> + Send>;

async fn fetch(asker: &Asker, copy: Copier) -> Answer<Page> {
    let work = asker.read_as("xdump", copy).await?;
    asker.compute(work).await?.map_err(|why| why.0)
}

fn page<R: Redact>(table: Table<R>, rows: Rows<R>, wanted: &Wanted, words: &Words) -> Result<Page, SyntaxError> {
    let Rows { viewer, columns: dumped, rows, .. } = rows;
    let find = |names: &[String]| names.iter().map(|name| find(table, name, &viewer)).collect::<Result<Vec<_>, _>>();
    let (columns, keys) = (wanted.columns.as_deref().map_or(Ok(dumped), find)?, find(&wanted.sort)?);
    let cells = |columns: &[&Column<R>], row: &R| -> Vec<Cell> {
        let cell = |column: &&Column<R>| Some(words.cell(column.get_own(row, &viewer)?, words.source_of(column)));
        columns.iter().map(|column| cell(column).unwrap_or(Cell::Unknown)).collect()
    };
    let mut sorted: Vec<(Vec<Cell>, &R)> = rows.iter().map(|row| (cells(&keys, row), row)).collect();
    sorted.sort_by(|(one, _), (other, _)| {
        let order = one.partial_cmp(other).unwrap_or(Ordering::Equal);
        if wanted.descending { order.reverse() } else { order }
    });
    let shown = sorted.iter().skip(wanted.offset).take(wanted.limit.unwrap_or(USUAL_ROWS));
    let heading = |column: &&'static Column<R>| Heading {
        name: &column.name,
        is_number: column.value_type != ValueType::Text && words.source_of(column).is_none(),
    };
    Ok(Page {
        columns: columns.iter().map(heading).collect(),
        rows: shown.map(|(_, row)| cells(&columns, row)).collect(),
        total: rows.len(),
    })
}

/// A column that the viewer could dump or select by.
fn find<R>(table: Table<R>, name: &str, viewer: &Viewer) -> Result<&'static Column<R>, SyntaxError> {
    let column = Column::find(table.columns, name)?;
    if column.is_derived() {
        return Err(SyntaxError(format!("The selector {} serves only in a condition.", column.name)));
    } else if !column.is_dumped_for(viewer) {
        column.check_selectable(viewer)?;
    }
    Ok(column)
}

/// Puts names in place of the numbers that stand for them.
struct Words {
    config: &'static Config,
    /// The countries' names by number. `None` if numbers are to stay as they are.
    countries: Option<Vec<String>>,
}

impl Words {
    /// The table in which a column's values are to be looked up.
    fn source_of<R>(&self, column: &Column<R>) -> Option<TableId> {
        let has_names = |&id: &TableId| {
            matches!(id, TableId::Nat | TableId::SectChr) || kind_of_types(id).is_some() || id.symbols().is_some()
        };
        column.refers_to.filter(|_| self.countries.is_some() && !column.flags.has(ColumnFlag::Bits)).filter(has_names)
    }

    fn cell(&self, value: Value, source: Option<TableId>) -> Cell {
        match (value, source) {
            (Value::Whole(number), Some(source)) => self.name(source, number).map_or(Cell::Unknown, Cell::Text),
            (Value::Whole(number), None) => Cell::Whole(number),
            (Value::Real(number), _) => Cell::Real(number),
            (Value::Text(text), _) => Cell::Text(text.into_owned()),
            (Value::List(values), _) => Cell::List(values.into_iter().map(|it| self.cell(it, source)).collect()),
        }
    }

    fn name(&self, source: TableId, number: i64) -> Option<String> {
        let (tables, index) = (&self.config.tables, usize::try_from(number).ok());
        match (source, kind_of_types(source)) {
            (TableId::Nat, _) => self.countries.as_ref()?.get(index?).cloned(),
            (TableId::SectChr, _) => Some(tables.sectors.get(index?)?.letter.to_string()),
            (_, Some(kind)) => {
                let row = tables.unit_types(kind).iter().find(|row| i64::from(row.number.0) == number)?;
                Some(row.name.split_whitespace().collect::<Vec<_>>().join(" "))
            }
            _ => source.symbols()?.into_iter().find(|&(key, _)| i64::from(key) == number).map(|(_, name)| name.into()),
        }
    }
}

fn kind_of_types(id: TableId) -> Option<UnitKind> {
    UnitKind::ALL.iter().copied().find(|&kind| TableId::of_unit_types(kind) == id)
}
