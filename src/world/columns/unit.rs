//! The columns of `ship`, `plane`, `land` and `nuke`.

use std::sync::LazyLock;

use super::{Column, TableId, field};
use crate::config::{Item, Stats, Symbol, UnitKind};
use crate::world::{Unit, Viewer, World};

type Row = Unit;
type Columns = Vec<Column<Unit>>;

pub fn unit_columns(kind: UnitKind) -> &'static [Column<Unit>] {
    static COLUMNS: LazyLock<[Columns; 4]> = LazyLock::new(|| [ship(), plane(), land(), nuke()]);
    &COLUMNS[kind.index()]
}

/// The columns that every kind of unit begins with.
fn common(kind: UnitKind, group_name: &'static str) -> Columns {
    let group = |name| Column::<Row>::text(name, |u| u.group.letter().map(String::from).unwrap_or_default().into());
    let mut columns =
        vec![Column::<Row>::whole("uid", |u, _| u.id.number).of(TableId::of_units(kind)), field!("owner", u.owner)];
    columns.extend(Column::<Row>::place(["xloc", "yloc"], |u| u.at));
    columns.extend([
        Column::<Row>::whole("type", |u, _| u.type_id.0).of(TableId::of_unit_types(kind)),
        field!("effic", u.efficiency),
        field!("mobil", u.mobility),
        field!("off", u.stopped),
        field!("tech", u.tech),
    ]);
    // A unit without a mission shows its own place: the stored default, absolute 0,0, would give the origin away.
    columns.extend(Column::<Row>::place(["opx", "opy"], |u| if u.has_mission() { u.mission.centre } else { u.at }));
    columns.extend([
        Column::<Row>::whole("mission", |u, _| u.mission.kind.number()).of(TableId::Missions),
        field!("radius", u.mission.radius),
        group(group_name),
        group("group").selector_only(),
        Column::<Row>::timestamp(|u| u.stamp),
    ]);
    columns
}

fn cargo_and_plague() -> Columns {
    let plague = [field!("pstage", u.plague.stage).deity(), field!("ptime", u.plague.timer).deity()];
    Item::all().map(|item| field!(item.name(), u.cargo[item])).chain(plague).collect()
}

fn retreat_orders() -> [Column<Unit>; 2] {
    [
        field!("rflags", u.retreat_flags).bits(TableId::RetreatFlags),
        Column::<Row>::text("rpath", |u| u.retreat_path.as_str().into()),
    ]
}

/// The carrier's number if it is of this kind, else -1.
fn carrier(kind: UnitKind) -> Column<Unit> {
    let number =
        move |u: &Unit, _: &Viewer| u.carrier.filter(|id| id.kind == kind).map_or(-1, |id| i64::from(id.number));
    Column::whole(kind.name(), number).of(TableId::of_units(kind))
}

fn stats(unit: &Unit, viewer: &Viewer) -> Stats {
    viewer.config.tables.unit_type(unit.id.kind, unit.type_id).stats_at(unit.tech.get())
}

fn statistic(name: &'static str, get: fn(&Stats) -> u16) -> Column<Unit> {
    Column::whole(name, move |u, viewer| get(&stats(u, viewer))).selector_only()
}

fn strengths() -> [Column<Unit>; 2] {
    [
        Column::real("att", |u, viewer| stats(u, viewer).attack).selector_only(),
        Column::real("def", |u, viewer| stats(u, viewer).defense).selector_only(),
    ]
}

fn counts_aboard() -> [Column<Unit>; 2] {
    [
        Column::<Row>::derived("nxlight", |u, world| world.aboard(u.id).xlight_planes.into()),
        Column::<Row>::derived("nland", |u, world| world.aboard(u.id).land_units.into()),
    ]
}

fn ship() -> Columns {
    let mut columns = common(UnitKind::Ship, "fleet");
    columns.extend(cargo_and_plague());
    columns.extend([access(), Column::<Row>::text("name", |u| u.name.as_str().into())]);
    columns.extend(Column::<Row>::place(["xbuilt", "ybuilt"], |u| u.built_at).map(Column::deity));
    columns.push(field!("builder", u.builder).deity());
    columns.extend(retreat_orders());
    columns.extend(counts_aboard());
    columns.extend([
        Column::<Row>::derived("nchoppers", |u, world| world.aboard(u.id).helicopters.into()),
        Column::<Row>::derived("nplane", |u, world| world.aboard(u.id).planes.into()),
    ]);
    columns
}

fn access() -> Column<Row> {
    Column::<Row>::whole("access", |u, _| u.access)
}

fn plane() -> Columns {
    let nuke_type = |u: &Unit, world: &World| world.units.aboard(u.id).next().map_or(-1, |nuke| nuke.type_id.0.into());
    let mut columns = common(UnitKind::Plane, "wing");
    columns.extend([
        field!("range", u.range),
        field!("harden", u.fortification),
        carrier(UnitKind::Ship),
        carrier(UnitKind::Land),
        field!("flags", u.plane_flags).bits(TableId::PlaneFlags),
        access(),
        field!("theta", u.orbit_phase),
        Column::derived("nuketype", nuke_type).of(TableId::NukeChr),
    ]);
    columns.extend(strengths());
    columns
}

fn land() -> Columns {
    let mut columns = common(UnitKind::Land, "army");
    columns.extend([carrier(UnitKind::Ship), field!("harden", u.fortification), field!("retreat", u.retreat_percent)]);
    columns.extend(retreat_orders());
    columns.extend(cargo_and_plague());
    columns.extend([carrier(UnitKind::Land), access()]);
    columns.extend(strengths());
    columns.extend(counts_aboard());
    columns.extend([
        statistic("vul", |stats| stats.vulnerability),
        statistic("spd", |stats| stats.speed),
        statistic("vis", |stats| stats.visibility),
        statistic("frg", |stats| stats.firing_range),
        statistic("acc", |stats| stats.accuracy),
        statistic("dam", |stats| stats.guns),
        statistic("aaf", |stats| stats.flak),
        statistic("spy", |stats| stats.sight),
        statistic("rmax", |stats| stats.reaction),
        statistic("ammo", |stats| stats.ammunition),
        statistic("maxlight", |stats| stats.xlight_planes),
    ]);
    columns
}

fn nuke() -> Columns {
    let mut columns = common(UnitKind::Nuke, "stockpile");
    columns.push(carrier(UnitKind::Plane));
    columns
}
