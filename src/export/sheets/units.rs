//! Ships, planes, land units and nukes.

use super::is_zero;
use crate::config::{Symbol, TypeId, UnitKind};
use crate::export::cells::{unknown_type, whole, whole_within};
use crate::export::import::Import;
use crate::export::layout::{Layout, Problem, Sheet, require};
use crate::export::syntax::{Field, unescape};
use crate::world::columns::unit_columns;
use crate::world::{Unit, UnitId, Units};

pub fn sheet(kind: UnitKind) -> Box<dyn Sheet> {
    let common = Layout::new(kind.name(), Unit { id: UnitId { kind, number: 0 }, ..Unit::default() })
        .skipping("owner", is_zero)
        .within("uid", 0..=Units::LIMIT - 1, |u| &mut u.id.number)
        .place(["xloc", "yloc"], |u| &mut u.at)
        .custom(
            "type",
            |u, out| out.quoted(out.config().tables.unit_type(u.id.kind, u.type_id).abbreviation()),
            read_type,
        )
        .place(["opx", "opy"], |u| &mut u.mission.centre)
        .cell("mission", |u| &mut u.mission.kind);
    let layout = match kind {
        UnitKind::Ship => common
            .cell("fleet", |u| &mut u.group)
            .line("name", |u| &mut u.name)
            .place(["xbuilt", "ybuilt"], |u| &mut u.built_at)
            .line("rpath", |u| &mut u.retreat_path),
        UnitKind::Plane => aboard(common, &[UnitKind::Ship, UnitKind::Land]).cell("wing", |u| &mut u.group),
        UnitKind::Land => aboard(common, &[UnitKind::Ship, UnitKind::Land])
            .cell("army", |u| &mut u.group)
            .line("rpath", |u| &mut u.retreat_path),
        UnitKind::Nuke => aboard(common, &[UnitKind::Plane]).cell("stockpile", |u| &mut u.group),
    };
    let layout = if kind == UnitKind::Nuke { layout } else { layout.reading("access", |u| &mut u.access) };
    layout.rest_from(unit_columns(kind), |u| u).sheet(move |world, _| Box::new(world.units.living(kind).cloned()), file)
}

fn read_type(unit: &mut Unit, field: Field, import: &Import) -> Problem {
    unit.type_id = type_of(unit.id.kind, field, import)?;
    Ok(())
}

/// Our files give a type's abbreviation, which a change to the rule tables leaves alone. Wolfpack's give its number.
pub fn type_of(kind: UnitKind, field: Field, import: &Import) -> Result<TypeId, String> {
    let mut types = import.game.config.tables.unit_types(kind).iter();
    let found = match field {
        Field::Text(text) => unescape(text).map(|name| types.find(|row| row.abbreviation() == name))?,
        _ => whole(field).map(|number| types.find(|row| i128::from(row.number.0) == number))?,
    };
    Ok(found.ok_or_else(|| unknown_type(kind.noun(), field))?.number)
}

/// A column for each kind of carrier, with its number or -1.
fn aboard(layout: Layout<Unit>, carriers: &[UnitKind]) -> Layout<Unit> {
    carriers.iter().fold(layout, |layout, &kind| {
        layout.custom(
            kind.name(),
            move |u, out| out.whole(u.carrier.filter(|id| id.kind == kind).map_or(-1, |id| i64::from(id.number))),
            move |u, field, _| {
                let Ok(number) = u32::try_from(whole_within(field, -1..=i32::MAX)?) else { return Ok(()) };
                let other = u.carrier.replace(UnitId { kind, number });
                require(other.is_none(), "it cannot be on both a ship and a land unit")
            },
        )
    })
}

fn file(import: &mut Import, unit: Unit) -> Problem {
    let id = unit.id;
    import.carried.extend(unit.carrier.map(|_| (import.line, id)));
    import.game.units.restore(unit);
    import.once(id.number, 0_u8)
}
