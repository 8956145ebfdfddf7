//! The columns of `ship-chr`, `plane-chr`, `land-chr` and `nuke-chr`.

use std::sync::LazyLock;

use super::rule_tables::{materials, per_item};
use super::{Column, TableId};
use crate::config::{Symbol, UnitKind, UnitType};

type Row = &'static UnitType;
type C = Column<Row>;

pub fn unit_type_columns(kind: UnitKind) -> &'static [C] {
    static COLUMNS: LazyLock<[Vec<C>; 4]> = LazyLock::new(|| [ship(), plane(), land(), nuke()]);
    &COLUMNS[kind.index()]
}

/// The columns that every kind's table of types begins with.
fn common(kind: UnitKind) -> Vec<C> {
    let mut columns = vec![
        C::whole("type", |t, _| t.number.0).of(TableId::of_unit_types(kind)),
        C::text("name", |t| t.name.as_str().into()),
    ];
    if matches!(kind, UnitKind::Ship | UnitKind::Land) {
        columns.extend(per_item::<Row>(|item| item.name().to_owned(), |t| &t.capacity));
    }
    columns.extend(materials::<Row>(|t| &t.materials));
    columns
}

fn price() -> [C; 3] {
    [C::whole("bwork", |t, _| t.work), C::whole("tech", |t, _| t.tech), C::whole("cost", |t, _| t.cost)]
}

fn abilities(symbols: TableId) -> C {
    C::whole("flags", |t, _| t.ability_symbols().map(|(bit, _)| bit).sum::<i32>()).bits(symbols)
}

fn ship() -> Vec<C> {
    let mut columns = common(UnitKind::Ship);
    columns.extend([
        C::whole("armor", |t, _| t.stats.armor),
        C::whole("speed", |t, _| t.stats.speed),
        C::whole("visib", |t, _| t.stats.visibility),
        C::whole("vrnge", |t, _| t.stats.sight),
        C::whole("frnge", |t, _| t.stats.firing_range),
        C::whole("glim", |t, _| t.stats.guns),
        C::whole("nxlight", |t, _| t.stats.xlight_planes),
        C::whole("nchoppers", |t, _| t.stats.helicopters),
    ]);
    columns.extend(price());
    columns.extend([
        abilities(TableId::ShipChrFlags),
        C::whole("nplanes", |t, _| t.stats.planes),
        C::whole("nland", |t, _| t.stats.land_units),
    ]);
    columns
}

fn plane() -> Vec<C> {
    let mut columns = common(UnitKind::Plane);
    columns.extend(price());
    columns.extend([
        C::whole("acc", |t, _| t.stats.accuracy),
        C::whole("load", |t, _| t.stats.load),
        C::whole("att", |t, _| t.stats.attack as i32),
        C::whole("def", |t, _| t.stats.defense as i32),
        C::whole("range", |t, _| t.stats.range),
        C::whole("fuel", |t, _| t.stats.fuel),
        C::whole("stealth", |t, _| t.stats.stealth),
        abilities(TableId::PlaneChrFlags),
    ]);
    columns
}

fn land() -> Vec<C> {
    let mut columns = common(UnitKind::Land);
    columns.extend(price());
    columns.extend([
        C::real("att", |t, _| t.stats.attack),
        C::real("def", |t, _| t.stats.defense),
        C::whole("vul", |t, _| t.stats.vulnerability),
        C::whole("spd", |t, _| t.stats.speed),
        C::whole("vis", |t, _| t.stats.visibility),
        C::whole("spy", |t, _| t.stats.sight),
        C::whole("rmax", |t, _| t.stats.reaction),
        C::whole("frg", |t, _| t.stats.firing_range),
        C::whole("acc", |t, _| t.stats.accuracy),
        C::whole("dam", |t, _| t.stats.guns),
        C::whole("ammo", |t, _| t.stats.ammunition),
        C::whole("aaf", |t, _| t.stats.flak),
        abilities(TableId::LandChrFlags),
        C::whole("nxlight", |t, _| t.stats.xlight_planes),
        C::whole("nland", |t, _| t.stats.land_units),
    ]);
    columns
}

fn nuke() -> Vec<C> {
    let mut columns = common(UnitKind::Nuke);
    columns.extend([C::whole("blast", |t, _| t.stats.blast), C::whole("dam", |t, _| t.stats.damage)]);
    columns.extend(price());
    columns.extend([C::whole("weight", |t, _| t.stats.weight), abilities(TableId::NukeChrFlags)]);
    columns
}
