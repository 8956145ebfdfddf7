//! What a country remembers of foreign sectors and units.

use super::query::{Picked, Query};
use crate::config::{Designation, UnitKind};
use crate::syntax::{Area, Parse, SyntaxError, Which};
use crate::world::{CountryId, Layer, Place, SeenSector, SeenUnit, Viewer, World};

/// The foreign sectors and units that a country has seen. The age of a row, in updates, is `turn - row.seen.turn`.
#[derive(Clone, Debug, Default)]
pub struct Intel {
    /// The present turn.
    pub turn: i32,
    /// From north to south in the country's coordinates, and each row from west to east.
    pub sectors: Vec<SeenSector>,
    /// Ships, planes and land units, in the order of their places.
    pub units: Vec<SeenUnit>,
}

impl Intel {
    pub fn of(world: &World, country: CountryId) -> Intel {
        let viewer = world.viewer(country);
        Intel {
            turn: world.state.turn,
            sectors: sectors(world, &viewer, |_| true),
            units: units(world, &viewer, |_| true),
        }
    }
}

/// The order of rows. That of their keys would show where the map's edges are.
fn position(viewer: &Viewer, at: Place) -> (i32, i32) {
    let coord = viewer.coord(at);
    (coord.y, coord.x)
}

/// Open sea is charted so often that it is not noted, so a fallen bridge has to be left out of what is remembered.
fn has_fallen(world: &World, viewer: &Viewer, row: &SeenSector) -> bool {
    let sea = world.config.tables.sector(Designation::SEA).letter as u8;
    matches!(row.designation, Some(Designation::BRIDGE_SPAN | Designation::BRIDGE_TOWER))
        && world.bmaps.get(viewer.country, Layer::Seen, row.at) == sea
}

/// What a country remembers of one foreign sector.
pub fn seen_sector(world: &World, viewer: &Viewer, at: Place) -> Option<SeenSector> {
    let row = world.seen_sectors.get(SeenSector::key(world.grid, viewer.country, at));
    row.filter(|row| !has_fallen(world, viewer, row)).copied()
}

fn sectors(world: &World, viewer: &Viewer, is_wanted: impl Fn(&SeenSector) -> bool) -> Vec<SeenSector> {
    let remembered = world.seen_sectors.of(viewer.country).map(|(_, row)| row);
    let mut rows: Vec<SeenSector> =
        remembered.filter(|row| is_wanted(row) && !has_fallen(world, viewer, row)).copied().collect();
    rows.sort_by_cached_key(|row| position(viewer, row.at));
    rows
}

fn units(world: &World, viewer: &Viewer, is_wanted: impl Fn(&SeenUnit) -> bool) -> Vec<SeenUnit> {
    let remembered = world.seen_units.of(viewer.country).map(|(_, row)| row);
    let mut rows: Vec<SeenUnit> = remembered.filter(|row| is_wanted(row)).copied().collect();
    rows.sort_by_cached_key(|row| position(viewer, row.at));
    rows
}

/// The rows of the table `seen-sect`, for an area.
pub(super) fn pick_sectors(query: Query<SeenSector>) -> Picked<SeenSector> {
    let Query { world, viewer, typed, condition, .. } = query;
    let region = Area::parse(&typed, world.config)?.locate(world, &viewer);
    Ok(sectors(world, &viewer, |row| region.contains(row.at) && condition.holds(row, world, &viewer)))
}

/// The rows of a table of seen units, for an area or a list of numbers.
pub(super) fn pick_units(query: Query<SeenUnit>, kind: UnitKind) -> Picked<SeenUnit> {
    let Query { world, viewer, typed, condition, .. } = query;
    let (region, mut numbers) = match Which::parse(&typed, world.config)? {
        Which::All => (None, None),
        Which::In(area) => (Some(area.locate(world, &viewer)), None),
        Which::Numbers(numbers) => (None, Some(numbers)),
        Which::Group(_) => {
            let why = format!("\"{typed}\" picks no foreign {}s. Write 7 or 7/3/12, an area or *.", kind.noun());
            return Err(SyntaxError(why));
        }
    };
    if let Some(numbers) = &mut numbers {
        numbers.sort_unstable();
    }
    Ok(units(world, &viewer, |row| {
        row.kind == kind
            && region.is_none_or(|region| region.contains(row.at))
            && numbers.as_ref().is_none_or(|listed| row.number.is_some_and(|own| listed.binary_search(&own).is_ok()))
            && condition.holds(row, world, &viewer)
    }))
}
