//! The tables by which a client finds its way: the table of tables, meta tables and symbol tables.

use std::sync::LazyLock;

use super::{Column, ColumnFlag, Columns, TableId, ValueType};
use crate::config::{Flags, Symbol};
use crate::world::Viewer;

/// The description of one column.
#[derive(Debug)]
pub struct Meta {
    name: &'static str,
    value_type: ValueType,
    flags: Flags<ColumnFlag>,
    length: usize,
    refers_to: Option<TableId>,
}

impl Meta {
    /// Describes the columns that the viewer's dumps have.
    pub fn of<R>(columns: &'static [Column<R>], viewer: &Viewer) -> Vec<Meta> {
        let describe = |column: &'static Column<R>| Meta {
            name: &column.name,
            value_type: column.value_type,
            flags: column.flags,
            length: column.length(viewer.config),
            refers_to: column.refers_to,
        };
        columns.iter().filter(|column| column.is_dumped_for(viewer)).map(describe).collect()
    }
}

pub static META: Columns<Meta> = LazyLock::new(|| {
    vec![
        Column::<Meta>::text("name", |m| m.name.into()),
        Column::<Meta>::whole("type", |m, _| m.value_type.number()).of(TableId::MetaType),
        Column::<Meta>::whole("flags", |m, _| m.flags.bits()).bits(TableId::MetaFlags),
        Column::<Meta>::whole("len", |m, _| m.length as i64),
        Column::<Meta>::whole("table", |m, _| m.refers_to.map_or(-1, TableId::number)).of(TableId::Table),
    ]
});

pub static TABLE: Columns<TableId> = LazyLock::new(|| {
    vec![
        Column::<TableId>::whole("uid", |table, _| table.number()).of(TableId::Table),
        Column::<TableId>::text("name", |table| table.name().into()),
    ]
});

/// The columns of every symbol table. [`TableId::symbols`] has the rows.
pub static SYMBOL: Columns<(i32, &str)> = LazyLock::new(|| {
    vec![Column::whole("value", |&(value, _), _| value), Column::<(i32, &str)>::text("name", |&(_, name)| name.into())]
});
