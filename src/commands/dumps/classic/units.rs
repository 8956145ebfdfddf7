//! The fields of `sdump`, `ldump`, `pdump` and `ndump`.

use std::sync::LazyLock;

use super::{Layout, LazyLayout, Printer, column, fields, letter, number};
use crate::commands::prelude::*;
use crate::commands::units::Entry;
use crate::config::{Stats, UnitKind};
use crate::world::PlaneFlag;
use crate::world::columns::unit_columns;

/// Where a ship was built, for one who may not know. No sector is there.
const UNKNOWN_PLACE: Coord = Coord { x: 1, y: 0 };

pub static SHIPS: LazyLayout<Entry> = LazyLock::new(|| {
    let names = "type x y flt eff civ mil uw food pln he xl land mob fuel tech shell gun petrol iron dust bar oil lcm
                 hcm rad def spd vis rng fir origx origy name";
    layout("SHIPS", "ship", names, ship)
});

pub static LAND_UNITS: LazyLayout<Entry> = LazyLock::new(|| {
    let names = "type x y army eff mil fort mob food fuel tech retr react xl nland land ship shell gun petrol iron dust
                 bar oil lcm hcm rad att def vul spd vis spy radius frg acc dam amm aaf uw civ";
    layout("LAND UNITS", "unit", names, land_unit)
});

pub static PLANES: LazyLayout<Entry> = LazyLock::new(|| {
    let names = "type x y wing eff mob tech att def acc react range load fuel hard ship land laun orb nuke grd";
    layout("PLANES", "plane", names, plane)
});

pub static NUKES: LazyLayout<Entry> = LazyLock::new(|| layout("NUKES", "nuke", "x y num type", nuke));

type Found = Option<Printer<Entry>>;

fn layout(title: &'static str, noun: &'static str, names: &'static str, printer: fn(&str) -> Found) -> Layout<Entry> {
    Layout { title, noun, key: fields("own id", printer), fields: fields(names, printer) }
}

/// The printer of a field that every kind of unit prints alike.
fn common(kind: UnitKind, name: &str) -> Found {
    Some(match name {
        // Clients expect the padding that follows a short abbreviation.
        "type" => Box::new(move |out, Entry { unit, .. }, viewer| {
            let width = if kind == UnitKind::Nuke { 5 } else { 4 };
            out.format(format_args!("{:.width$}", viewer.config.tables.unit_type(kind, unit.type_id).name));
        }),
        "flt" | "army" | "wing" => letter(|entry: &Entry, _| entry.unit.group.letter().unwrap_or('~')),
        "xl" => number(|entry: &Entry, _| entry.aboard.xlight_planes),
        "fuel" => number(|_, _| 0),
        _ => column(unit_columns(kind), name, |entry: &Entry| &entry.unit)?,
    })
}

fn statistic(get: fn(&Stats) -> u16) -> Printer<Entry> {
    number(move |entry: &Entry, _| get(&entry.stats))
}

fn ship(name: &str) -> Found {
    let built_at = |Entry { unit, .. }: &Entry, viewer: &Viewer| {
        if viewer.controls(unit.builder) { viewer.coord(unit.built_at) } else { UNKNOWN_PLACE }
    };
    Some(match name {
        "pln" => number(|entry: &Entry, _| entry.aboard.planes),
        "he" => number(|entry: &Entry, _| entry.aboard.helicopters),
        "land" => number(|entry: &Entry, _| entry.aboard.land_units),
        "def" => statistic(|stats| stats.armor),
        "spd" => statistic(|stats| stats.speed),
        "vis" => statistic(|stats| stats.visibility),
        "rng" => statistic(|stats| stats.firing_range),
        "fir" => statistic(|stats| stats.guns),
        "origx" => number(move |entry, viewer| built_at(entry, viewer).x),
        "origy" => number(move |entry, viewer| built_at(entry, viewer).y),
        "name" => Box::new(|out, entry, _| _ = out.letter('"').text(&entry.unit.name).letter('"')),
        _ => common(UnitKind::Ship, name)?,
    })
}

fn land_unit(name: &str) -> Found {
    let common = |name| common(UnitKind::Land, name);
    Some(match name {
        "nland" => number(|entry: &Entry, _| entry.aboard.land_units),
        "react" => number(|_, _| 0),
        "att" => Box::new(|out, entry, _| _ = out.format(format_args!("{:.2}", entry.stats.attack))),
        "def" => Box::new(|out, entry, _| _ = out.format(format_args!("{:.2}", entry.stats.defense))),
        "fort" => common("harden")?,
        "retr" => common("retreat")?,
        "radius" => common("rmax")?,
        "amm" => common("ammo")?,
        _ => common(name)?,
    })
}

fn plane(name: &str) -> Found {
    let common = |name| common(UnitKind::Plane, name);
    let yes_or_no = |is_so: bool| if is_so { 'Y' } else { 'N' };
    Some(match name {
        "att" => number(|entry: &Entry, _| entry.stats.attack as i32),
        "def" => number(|entry: &Entry, _| entry.stats.defense as i32),
        "acc" => statistic(|stats| stats.accuracy),
        "range" => statistic(|stats| stats.range),
        "load" => statistic(|stats| stats.load),
        "fuel" => statistic(|stats| stats.fuel),
        "laun" => letter(move |entry: &Entry, viewer| yes_or_no(entry.unit.is_in_orbit(viewer.config))),
        "orb" => letter(move |Entry { unit, .. }: &Entry, viewer| {
            yes_or_no(unit.is_in_orbit(viewer.config) && unit.plane_flags.has(PlaneFlag::Synchronous))
        }),
        "nuke" => Box::new(|out, entry, _| {
            out.format(format_args!("{:.5}", entry.nuke.map_or("N/A", |nuke| &nuke.name)));
        }),
        "grd" => letter(|entry: &Entry, _| if entry.is_airburst { 'A' } else { 'G' }),
        "react" => common("range")?,
        "hard" => common("harden")?,
        _ => common(name)?,
    })
}

fn nuke(name: &str) -> Found {
    if name == "num" { Some(number(|_, _| 1)) } else { common(UnitKind::Nuke, name) }
}
