//! `land <UNITS>`: a row for each land unit.

use crate::commands::frame::Report;
use crate::commands::prelude::*;
use crate::config::{Item, UnitKind};
use crate::syntax::UnitSelection;
use crate::world::{Aboard, Unit, UnitId};

pub async fn land(turn: &mut Turn<'_>) -> Outcome {
    let units = turn.units(UnitKind::Land, "Which units? ").await?;
    turn.report::<LandUnits, _>(units).await
}

struct LandUnits;

impl Report<UnitSelection> for LandUnits {
    type Row = (Unit, Aboard);
    const NOUN: &'static str = "unit";
    const HAS_DATE_LINE: bool = false;

    fn copy(world: &World, _: &Viewer, id: UnitId) -> Self::Row {
        (world.units[id].clone(), world.aboard(id))
    }

    fn heading(out: &mut Output, viewer: &Viewer) {
        let own = if viewer.is_deity { "own " } else { "" };
        say!(out, "{own}   # unit type          x,y    a   eff mil frt  mu  fd tch retr xl ln carry");
    }

    fn row(out: &mut Output, viewer: &Viewer, (unit, aboard): &Self::Row) {
        if viewer.is_deity {
            out.number(unit.owner.0, 3).letter(' ');
        }
        identify(out, viewer, unit, 15).letter(' ').letter(if unit.stopped { '!' } else { ' ' });
        out.number(unit.efficiency, 3).letter('%').number(unit.cargo[Item::Military], 4).number(unit.fortification, 4);
        out.number(unit.mobility, 4).number(unit.cargo[Item::Food], 4).number(unit.tech, 4);
        out.number(unit.retreat_percent, 4).letter('%').number(aboard.xlight_planes, 3).number(aboard.land_units, 3);
        if let Some(carrier) = unit.carrier {
            out.number(carrier.number, 5).letter(if carrier.kind == UnitKind::Ship { 'S' } else { 'L' });
        }
    }

    fn footer(out: &mut Output, rows: &[Self::Row]) {
        match rows.iter().filter(|(unit, _)| unit.stopped).count() {
            0 => say!(out, "{}", count(rows.len(), Self::NOUN)),
            stopped => say!(out, "{}, {stopped} stopped (marked !)", count(rows.len(), Self::NOUN)),
        }
    }
}

/// The usual start of a unit's row: its number, its type's name cut to `name_width`, its place and its group.
pub fn identify<'a>(out: &'a mut Output, viewer: &Viewer, unit: &Unit, name_width: usize) -> &'a mut Output {
    let name = &viewer.config.tables.unit_type(unit.id.kind, unit.type_id).name;
    out.number(unit.id.number, 4).format(format_args!(" {name:name_width$.name_width$} "));
    out.place(viewer.coord(unit.at), 4).letter(' ').letter(unit.group.letter().unwrap_or(' '))
}
