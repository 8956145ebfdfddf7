//! The columns of `seen-sect`, `seen-ship`, `seen-plane` and `seen-land`. What is not known is -1.

use std::sync::LazyLock;

use super::{Column, Columns, TableId};
use crate::config::{Symbol, UnitKind};
use crate::world::{CountryId, Figure, Seen, SeenSector, SeenUnit, World};

fn known(value: Option<impl Into<i64>>) -> i64 {
    value.map_or(-1, Into::into)
}

fn country(id: Option<CountryId>) -> i64 {
    known(id.map(|id| id.0))
}

fn age(seen: Seen, world: &World) -> i64 {
    i64::from(world.state.turn) - i64::from(seen.turn)
}

fn when_and_how<R: 'static>(seen: fn(&R) -> Seen) -> [Column<R>; 3] {
    [
        Column::whole("turn", move |row, _| seen(row).turn),
        Column::whole("timestamp", move |row, _| seen(row).stamp.0),
        Column::text("source", move |row| seen(row).source.name().into()),
    ]
}

pub static SEEN_SECT: Columns<SeenSector> = LazyLock::new(|| {
    type C = Column<SeenSector>;
    let mut columns = vec![C::whole("owner", |row, _| country(row.owner)).of(TableId::Nat)];
    columns.extend(C::place(["xloc", "yloc"], |row| row.at));
    columns.extend([
        C::whole("des", |row, _| known(row.designation.map(|present| present.0))).of(TableId::SectChr),
        C::whole("newdes", |row, _| known(row.new_designation.map(|planned| planned.0))).of(TableId::SectChr),
        C::whole("oldown", |row, _| country(row.old_owner)).of(TableId::Nat),
    ]);
    columns.extend(Figure::ALL.map(|(name, figure)| C::whole(name, move |row, _| known(row.figure(figure)))));
    columns.extend(when_and_how(|row: &SeenSector| row.seen));
    columns.push(C::derived("age", |row, world| age(row.seen, world)));
    columns
});

static SEEN_UNITS: LazyLock<Vec<Vec<Column<SeenUnit>>>> =
    LazyLock::new(|| UnitKind::ALL.iter().map(|&kind| describe_units(kind)).collect());

pub fn seen_unit_columns(kind: UnitKind) -> &'static [Column<SeenUnit>] {
    &SEEN_UNITS[kind.index()]
}

fn describe_units(kind: UnitKind) -> Vec<Column<SeenUnit>> {
    type C = Column<SeenUnit>;
    let mut columns = vec![
        C::whole("number", |row, _| known(row.number)),
        C::whole("owner", |row, _| country(row.owner)).of(TableId::Nat),
    ];
    columns.extend(C::place(["xloc", "yloc"], |row| row.at));
    columns.extend([
        C::whole("type", |row, _| known(row.type_id.map(|type_id| type_id.0))).of(TableId::of_unit_types(kind)),
        C::text("class", |row| row.class.name().into()),
        C::text("letter", |row| row.letter.map(|letter| char::from(letter).to_string()).unwrap_or_default().into()),
        C::whole("effic", |row, _| known(row.efficiency)),
        C::whole("milit", |row, _| known(row.military)),
        C::whole("tech", |row, _| known(row.tech)),
    ]);
    columns.extend(when_and_how(|row: &SeenUnit| row.seen));
    columns.push(C::derived("age", |row, world| age(row.seen, world)));
    columns
}
