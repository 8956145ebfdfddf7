//! Wolfpack's rule tables in memory: their columns, their rows, and the standard ones.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::config::{Config, Item, Packing, Product, Symbol, UnitKind};
use crate::world::columns::{
    Column, ColumnFlag, INFRASTRUCTURE, ITEM, PRODUCT, SECT_CHR, TableId, Value, ValueType, unit_type_columns,
};
use crate::world::{CountryId, Frame, Grid, Place, Viewer};

/// A field of a row, with any symbol looked up.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Number(f64),
    Text(String),
}

#[derive(Clone, Default)]
pub struct Row {
    pub number: usize,
    /// The line of its first part.
    pub line: usize,
    /// Each field and its line, by its column. Those of an array are named as in `pkg(0)`.
    pub fields: BTreeMap<String, (Datum, usize)>,
}

impl Row {
    pub fn number(&self, column: &str) -> f64 {
        if let Some((Datum::Number(number), _)) = self.fields.get(column) { *number } else { 0.0 }
    }

    pub fn text(&self, column: &str) -> &str {
        if let Some((Datum::Text(text), _)) = self.fields.get(column) { text } else { "" }
    }
}

pub struct Heading {
    pub name: String,
    pub value_type: ValueType,
    pub refers_to: Option<TableId>,
    pub is_set: bool,
    /// 0 for a column that is no array.
    pub length: usize,
    /// False for a material that the table cannot have. Its name still makes an abbreviation ambiguous.
    pub is_allowed: bool,
}

impl Heading {
    /// The names of its fields in a [`Row`].
    pub fn fields(&self) -> Vec<String> {
        match self.length {
            0 => vec![self.name.clone()],
            length => (0..length).map(|index| format!("{}({index})", self.name)).collect(),
        }
    }
}

pub struct RuleTable {
    pub id: TableId,
    pub headings: Vec<Heading>,
    pub rows: Vec<Row>,
    /// The file that the rows are from. Empty for the standard ones.
    pub file: PathBuf,
}

impl RuleTable {
    /// The column that numbers the rows.
    pub fn number_column(&self) -> Option<&str> {
        self.headings.first().filter(|first| first.refers_to == Some(self.id)).map(|first| first.name.as_str())
    }

    pub fn highest_number(&self) -> usize {
        match self.id {
            TableId::Item => Item::COUNT - 1,
            TableId::Product => 30,
            TableId::Infrastructure => 2,
            TableId::SectChr | TableId::NukeChr => 62,
            _ => 126,
        }
    }

    /// The names by which other tables refer to its rows.
    pub fn symbols(&self) -> Vec<(i32, &str)> {
        let column = match self.id {
            TableId::Product => "sname",
            TableId::SectChr => "mnem",
            _ => "name",
        };
        self.rows.iter().map(|row| (row.number as i32, row.text(column))).collect()
    }
}

/// The tables that `config` has, which a deity's files then replace one by one.
pub fn tables_of(config: &'static Config) -> Vec<RuleTable> {
    let frame = Frame { grid: Grid::new(config.world.width, config.world.height), origin: Place::default() };
    let viewer = Viewer { config, country: CountryId::DEITY, frame, is_deity: true, clock_offset: 0 };
    let tables = &config.tables;
    let mut all = vec![
        table(TableId::Item, &ITEM, &tables.items, &viewer),
        table(TableId::Product, &PRODUCT, (0..).zip(&tables.products), &viewer),
        table(TableId::SectChr, &SECT_CHR, &tables.sectors, &viewer),
        table(TableId::Infrastructure, &INFRASTRUCTURE, &tables.infrastructure, &viewer),
    ];
    for &kind in UnitKind::ALL {
        all.push(table(TableId::of_unit_types(kind), unit_type_columns(kind), tables.unit_types(kind), &viewer));
    }
    all
}

fn table<R: 'static>(
    id: TableId,
    columns: &[Column<R>],
    rows: impl IntoIterator<Item = R>,
    viewer: &Viewer,
) -> RuleTable {
    let headings: Vec<Heading> = columns.iter().map(|column| heading(id, column)).collect();
    let mut table = RuleTable { id, headings, rows: Vec::new(), file: PathBuf::new() };
    for (position, record) in rows.into_iter().enumerate() {
        let mut row = Row::default();
        for (column, heading) in columns.iter().zip(&table.headings) {
            let values = match column.get_own(&record, viewer) {
                Some(Value::List(values)) => values,
                value => value.into_iter().collect(),
            };
            row.fields.extend(heading.fields().into_iter().zip(values.iter().map(|value| (datum(value), 0))));
        }
        row.number = table.number_column().map_or(position, |column| row.number(column) as usize);
        table.rows.push(row);
    }
    table
}

fn datum(value: &Value) -> Datum {
    match value {
        Value::Text(text) => Datum::Text(text.to_string()),
        other => Datum::Number(other.number().unwrap_or_default()),
    }
}

fn heading<R>(table: TableId, column: &Column<R>) -> Heading {
    let materials = match table {
        TableId::PlaneChr => "lhm",
        TableId::NukeChr => "lhor",
        _ => "lh",
    };
    Heading {
        name: column.name.to_string(),
        value_type: column.value_type,
        refers_to: column.refers_to,
        is_set: column.flags.has(ColumnFlag::Bits),
        length: match (table, &*column.name) {
            (TableId::Item, "pkg") => Packing::ALL.len(),
            (TableId::Product, "ctype" | "camt") => Product::MAX_MATERIALS,
            _ => 0,
        },
        is_allowed: column.name.strip_suffix("_build").is_none_or(|letter| materials.contains(letter)),
    }
}
