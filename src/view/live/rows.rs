//! The rows of the map, as far as one audience may know them.

use serde::{Serialize, Serializer};

use super::lens::Lens;
use crate::config::{Config, Designation, Symbol, UnitKind};
use crate::rules::sensing::sight::{self, BLANK, UNKNOWN};
use crate::view::seen_sector;
use crate::world::{Bmaps, Coord, CountryId, Figure, Layer, Place, UnitId, World};

/// The `seen` of a sector that is on the bmap, which keeps no dates. Turns count from 1.
const UNDATED: i32 = 0;

fn number_of(owner: Option<CountryId>) -> Option<u16> {
    owner.filter(|&owner| owner != CountryId::NOBODY).map(|owner| owner.0)
}

/// All of a sector's row but its key. `None` stands for what is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SectorRow {
    letter: char,
    terrain: Option<Terrain>,
    owner: Option<u16>,
    efficiency: Option<i16>,
    new_letter: Option<char>,
    river: Option<i16>,
    seen: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
enum Terrain {
    Sea,
    Mountain,
    Plains,
    Wasteland,
    Wilderness,
}

/// The land that lies under a type of sector.
fn terrain(config: &Config, letter: u8) -> Option<Terrain> {
    let tables = &config.tables;
    let ground = tables.sector_by_letter(tables.sector_by_letter(letter.into())?.terrain)?;
    Some(match ground.designation {
        Designation::SEA => Terrain::Sea,
        Designation::MOUNTAIN => Terrain::Mountain,
        Designation::PLAINS => Terrain::Plains,
        Designation::WASTELAND => Terrain::Wasteland,
        _ => Terrain::Wilderness,
    })
}

impl SectorRow {
    pub const COLUMNS: &[&str] = &["x", "y", "letter", "terrain", "owner", "effic", "new_letter", "river", "seen"];

    /// `None` if nothing is known of the sector.
    pub fn of(world: &World, lens: &Lens, at: Place) -> Option<SectorRow> {
        if lens.controls(world.sectors.ground(at).owner) {
            Some(SectorRow::as_it_is(world, at))
        } else if lens.remembers() {
            SectorRow::from_afar(world, lens, at)
        } else {
            None
        }
    }

    fn as_it_is(world: &World, at: Place) -> SectorRow {
        let sector = &world.sectors[at];
        let [letter, planned] = [sector.designation, sector.new_designation].map(|kind| sight::letter(world, kind));
        SectorRow {
            letter: letter.into(),
            terrain: terrain(world.config, letter),
            owner: number_of(Some(sector.owner)),
            efficiency: Some(sector.efficiency.get() as i16),
            new_letter: (planned != letter).then_some(planned.into()),
            river: Some(sector.river.get() as i16).filter(|&discharge| discharge > 0),
            seen: None,
        }
    }

    /// What `bmap` and `intel` would show of a sector that is not the country's, just after `map *`.
    fn from_afar(world: &World, lens: &Lens, at: Place) -> Option<SectorRow> {
        let (country, ground) = (lens.viewer.country, world.sectors.ground(at));
        let sighted = (lens.can_look && sight::lookouts(world, at).any(|owner| owner == country))
            .then(|| sight::letter_from_afar(world, ground));
        let [noted, charted] = [Layer::Noted, Layer::Seen].map(|layer| {
            let old = world.bmaps.get(country, layer, at);
            sighted.map_or(old, |letter| Bmaps::merged(old, letter))
        });
        let is_free = sighted.is_some_and(|letter| letter != UNKNOWN) && ground.designation != Designation::MOUNTAIN;
        let report = seen_sector(world, &lens.viewer, at).filter(|_| !is_free);
        let letter_of = |kind: Option<Designation>| kind.map(|kind| sight::letter(world, kind));
        let reported = report.and_then(|report| letter_of(report.designation));
        let or_reported = |letter| if [BLANK, UNKNOWN].contains(&letter) { reported.unwrap_or(letter) } else { letter };
        let letter = match or_reported(noted) {
            BLANK => report.map(|_| UNKNOWN)?,
            letter => letter,
        };
        let in_plain_sight = sighted.filter(|&letter| letter != UNKNOWN);
        let dated = report.filter(|report| sighted.is_none() || !report.is_outline());
        Some(SectorRow {
            letter: letter.into(),
            terrain: terrain(world.config, in_plain_sight.unwrap_or(or_reported(charted))),
            owner: number_of(report.and_then(|report| report.owner)),
            efficiency: report.and_then(|report| report.figure(Figure::Efficiency)?.try_into().ok()),
            new_letter: (report.and_then(|report| letter_of(report.new_designation)))
                .filter(|&planned| planned != letter)
                .map(char::from),
            river: None,
            seen: dated.map(|report| report.seen.turn).or(sighted.is_none().then_some(UNDATED)),
        })
    }

    /// The row with its key.
    pub fn at(self, Coord { x, y }: Coord) -> impl Serialize {
        (x, y, self.letter, self.terrain, self.owner, self.efficiency, self.new_letter, self.river, self.seen)
    }
}

impl Serialize for SectorRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SectorRow { letter, terrain, owner, efficiency, new_letter, river, seen } = self;
        (letter, terrain, owner, efficiency, new_letter, river, seen).serialize(serializer)
    }
}

/// Where a unit's row comes from. A sighting's key holds an absolute place, so it is never sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum UnitSource {
    Unit(UnitId),
    Sighting(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct UnitRow {
    kind: UnitKind,
    number: Option<u32>,
    owner: Option<u16>,
    abbreviation: Option<&'static str>,
    at: Coord,
    efficiency: Option<i32>,
    mobility: Option<i32>,
    carrier: Option<UnitId>,
    seen: Option<i32>,
}

fn key_of(id: UnitId) -> String {
    format!("{} {}", id.kind.name(), id.number)
}

impl UnitRow {
    pub const COLUMNS: &[&str] =
        &["key", "kind", "number", "owner", "type", "x", "y", "effic", "mobil", "aboard", "seen"];

    pub fn of(world: &World, lens: &Lens, source: UnitSource) -> Option<UnitRow> {
        Some(match source {
            UnitSource::Unit(id) => {
                let is_shown = |owner| lens.controls(owner) && (lens.is_active || lens.is_whole);
                let unit = world.units.get(id).filter(|unit| unit.is_alive() && is_shown(unit.owner))?;
                UnitRow {
                    kind: id.kind,
                    number: Some(id.number),
                    owner: Some(unit.owner.0),
                    abbreviation: Some(world.unit_type(id).abbreviation()),
                    at: lens.viewer.coord(unit.at),
                    efficiency: Some(unit.efficiency.get()),
                    mobility: (id.kind != UnitKind::Nuke).then_some(unit.mobility.get()),
                    carrier: unit.carrier,
                    seen: None,
                }
            }
            UnitSource::Sighting(key) => {
                let sighting = world.seen_units.get(key).filter(|_| lens.remembers())?;
                UnitRow {
                    kind: sighting.kind,
                    number: sighting.number,
                    owner: number_of(sighting.owner),
                    abbreviation: sighting.unit_type(world.config).map(|unit_type| unit_type.abbreviation()),
                    at: lens.viewer.coord(sighting.at),
                    efficiency: sighting.efficiency,
                    mobility: None,
                    carrier: None,
                    seen: Some(sighting.seen.turn),
                }
            }
        })
    }

    /// `ship 3` for a unit, `seen ship 3` for a sighting, and `contact ship 2 4,-2` for one without a number.
    pub fn key(&self) -> String {
        let (kind, Coord { x, y }) = (self.kind, self.at);
        match (self.number, self.seen) {
            (Some(number), None) => key_of(UnitId { kind, number }),
            (Some(number), Some(_)) => format!("seen {}", key_of(UnitId { kind, number })),
            (None, _) => format!("contact {} {} {x},{y}", kind.name(), self.owner.unwrap_or_default()),
        }
    }
}

impl Serialize for UnitRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let UnitRow { kind, number, owner, abbreviation, at, efficiency, mobility, carrier, seen } = *self;
        let (key, kind, carrier) = (self.key(), kind.name(), carrier.map(key_of));
        (key, kind, number, owner, abbreviation, at.x, at.y, efficiency, mobility, carrier, seen).serialize(serializer)
    }
}

/// A facility's number, type, x and y, and how far east and south of its sector's centre it stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct FacilityRow(u32, &'static str, i32, i32, f64, f64);

impl FacilityRow {
    pub const COLUMNS: &[&str] = &["number", "type", "x", "y", "east", "south"];

    pub fn of(world: &World, lens: &Lens, number: u32) -> Option<FacilityRow> {
        let facility = world.facilities.get(number).filter(|facility| lens.controls(facility.owner))?;
        let (Coord { x, y }, [east, south]) = (lens.viewer.coord(facility.at), facility.position());
        Some(FacilityRow(number, &world.config.tables.facility_type(facility.type_id).name, x, y, east, south))
    }
}
