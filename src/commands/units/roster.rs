//! What the lists of units have in common. Clients parse them, so every width is fixed.

use crate::commands::framework::Report;
use crate::commands::prelude::*;
use crate::config::{Item, Stats, UnitKind, UnitType};
use crate::rules::war::nukes::arming;
use crate::syntax::UnitSelection;
use crate::world::{Aboard, PlaneFlag, Unit, UnitId};

/// All that any list shows of one unit.
pub struct Entry {
    pub unit: Unit,
    pub stats: Stats,
    pub aboard: Aboard,
    /// The type of nuke that a plane is armed with.
    pub nuke: Option<&'static UnitType>,
    /// Whether an armed plane, or the plane that carries this nuke, is set for an airburst.
    pub is_airburst: bool,
}

impl Entry {
    pub fn of(world: &World, id: UnitId) -> Entry {
        let unit = &world.units[id];
        let bomber = unit.carrier.filter(|_| id.kind == UnitKind::Nuke).map_or(unit, |plane| &world.units[plane]);
        Entry {
            unit: unit.clone(),
            stats: world.stats(id),
            aboard: world.aboard(id),
            nuke: arming::nuke_on(world, id).map(|nuke| world.unit_type(nuke)),
            is_airburst: bomber.plane_flags.has(PlaneFlag::Airburst),
        }
    }
}

/// A list of units of one kind, with a row for each.
pub trait Roster: 'static {
    const KIND: UnitKind;
    const HEADING: &'static str;
    /// Whether the list shows a deity each unit's owner.
    const HAS_OWNERS: bool = false;
    /// Whether the rows use [`efficiency_and_stop`], whose mark the last line then explains.
    const MARKS_STOPPED: bool = false;

    fn row(out: &mut Output, viewer: &Viewer, entry: &Entry);
}

/// Runs the command that prints the list `R`.
pub async fn list<R: Roster>(ctx: &mut Context<'_>) -> Outcome {
    let units = ctx.units(R::KIND, &format!("Which {}s? ", <R as Report<UnitSelection>>::NOUN)).await?;
    ctx.report::<R, _>(units).await
}

impl<R: Roster> Report<UnitSelection> for R {
    type Row = Entry;
    const NOUN: &'static str = match R::KIND {
        UnitKind::Ship => "ship",
        UnitKind::Plane => "plane",
        UnitKind::Land => "unit",
        UnitKind::Nuke => "nuke",
    };
    const HAS_DATE_LINE: bool = false;

    fn copy(world: &World, _: &Viewer, id: UnitId) -> Entry {
        Entry::of(world, id)
    }

    fn heading(out: &mut Output, viewer: &Viewer) {
        row!(out, "{}{}", if R::HAS_OWNERS && viewer.is_deity { "own " } else { "" }, R::HEADING);
    }

    fn row(out: &mut Output, viewer: &Viewer, entry: &Entry) {
        if R::HAS_OWNERS && viewer.is_deity {
            out.number(entry.unit.owner.0, 3).letter(' ');
        }
        <R as Roster>::row(out, viewer, entry);
    }

    fn footer(out: &mut Output, rows: &[Entry]) {
        match rows.iter().filter(|entry| R::MARKS_STOPPED && entry.unit.stopped).count() {
            0 => say!(out, "{}", count(rows.len(), Self::NOUN)),
            stopped => say!(out, "{}, {stopped} stopped (marked !)", count(rows.len(), Self::NOUN)),
        }
    }
}

/// Writes the start of a unit's row: its number, its type's name cut to `name_width`, and its place.
pub fn identify<'a>(out: &'a mut Output, viewer: &Viewer, unit: &Unit, name_width: usize) -> &'a mut Output {
    let name = &viewer.config.tables.unit_type(unit.id.kind, unit.type_id).name;
    out.number(unit.id.number, 4).format(format_args!(" {name:name_width$.name_width$} "));
    out.place(viewer.coord(unit.at), 4)
}

/// Writes the start of a unit's row as [`identify`] does, and then the unit's group.
pub fn identify_in_group<'a>(out: &'a mut Output, viewer: &Viewer, unit: &Unit, name_width: usize) -> &'a mut Output {
    identify(out, viewer, unit, name_width).letter(' ').letter(unit.group.letter().unwrap_or(' '))
}

/// Writes a unit's efficiency, after a `!` if it is stopped.
pub fn efficiency_and_stop<'a>(out: &'a mut Output, unit: &Unit) -> &'a mut Output {
    out.letter(' ').letter(if unit.stopped { '!' } else { ' ' }).number(unit.efficiency, 3).letter('%')
}

/// Writes the number and kind of a unit's carrier, if it has one.
pub fn carrier(out: &mut Output, unit: &Unit) {
    if let Some(carrier) = unit.carrier {
        out.number(carrier.number, 5).letter(b"SPLN"[carrier.kind.index()]);
    }
}

/// Writes a unit's cargo: every commodity but food, which the main list has.
pub fn cargo(out: &mut Output, unit: &Unit) {
    use Item::*;
    for item in [Civilians, Military, Workers, Shells, Guns, Petrol, Iron, Dust, Bars, Oil, Lcm, Hcm, Rads] {
        out.letter(' ').number(unit.cargo[item], 3);
    }
}
