//! `lstat <UNITS>` and `lcargo <UNITS>`: what land units can do, and what they carry.

use crate::commands::frame::Report;
use crate::commands::prelude::*;
use crate::config::{Item, Stats, UnitKind};
use crate::syntax::UnitSelection;
use crate::world::{Unit, UnitId};

/// In the order of the columns. Food is in the `land` report.
const CARGO: [Item; 13] = {
    use Item::*;
    [Civilians, Military, Workers, Shells, Guns, Petrol, Iron, Dust, Bars, Oil, Lcm, Hcm, Rads]
};

pub async fn lstat(turn: &mut Turn<'_>) -> Outcome {
    let units = turn.units(UnitKind::Land, "Which units? ").await?;
    turn.report::<Statistics, _>(units).await
}

pub async fn lcargo(turn: &mut Turn<'_>) -> Outcome {
    let units = turn.units(UnitKind::Land, "Which units? ").await?;
    turn.report::<Cargo, _>(units).await
}

/// The start of a unit's row: its number, its type's name cut to `name_width`, and its place.
pub fn identify<'a>(out: &'a mut Output, viewer: &Viewer, unit: &Unit, name_width: usize) -> &'a mut Output {
    let name = &viewer.config.tables.unit_type(unit.id.kind, unit.type_id).name;
    out.number(unit.id.number, 4).format(format_args!(" {name:name_width$.name_width$} "));
    out.place(viewer.coord(unit.at), 4)
}

/// The same, and then its group.
pub fn identify_in_group<'a>(out: &'a mut Output, viewer: &Viewer, unit: &Unit, name_width: usize) -> &'a mut Output {
    identify(out, viewer, unit, name_width).letter(' ').letter(unit.group.letter().unwrap_or(' '))
}

struct Statistics;

impl Report<UnitSelection> for Statistics {
    type Row = (Unit, Stats);
    const NOUN: &'static str = "unit";
    const HAS_DATE_LINE: bool = false;

    fn copy(world: &World, _: &Viewer, id: UnitId) -> Self::Row {
        (world.units[id].clone(), world.stats(id))
    }

    fn heading(out: &mut Output, _: &Viewer) {
        say!(out, "                                                      s  v  s  r  r  a  f  a  a");
        say!(out, "                                                      p  i  p  a  n  c  i  m  a");
        say!(out, "lnd#        unit-type    x,y    eff tech att def vul  d  s  y  d  g  c  r  m  f");
    }

    fn row(out: &mut Output, viewer: &Viewer, (unit, stats): &Self::Row) {
        identify(out, viewer, unit, 16).number(unit.efficiency, 4).text("% ").number(unit.tech, 3);
        out.format(format_args!(" {:.1} {:.1}", stats.attack, stats.defense)).number(stats.vulnerability, 4);
        let Stats { speed, visibility, sight, reaction, firing_range, accuracy, guns, ammunition, flak, .. } = *stats;
        for figure in [speed, visibility, sight, reaction, firing_range, accuracy, guns, ammunition, flak] {
            out.letter(' ').number(figure, 2);
        }
    }
}

struct Cargo;

impl Report<UnitSelection> for Cargo {
    type Row = Unit;
    const NOUN: &'static str = "unit";
    const HAS_DATE_LINE: bool = false;

    fn copy(world: &World, _: &Viewer, id: UnitId) -> Unit {
        world.units[id].clone()
    }

    fn heading(out: &mut Output, _: &Viewer) {
        say!(out, "lnd# unit    x,y    a  eff  civ mil  uw  sh gun pet irn dst bar oil lcm hcm rad");
    }

    fn row(out: &mut Output, viewer: &Viewer, unit: &Unit) {
        identify_in_group(out, viewer, unit, 4).number(unit.efficiency, 5).letter('%');
        for item in CARGO {
            out.letter(' ').number(unit.cargo[item], 3);
        }
    }
}
