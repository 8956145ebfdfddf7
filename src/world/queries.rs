//! Questions about the world that join one table to another.

use super::{
    Country, CountryId, Frame, Place, Realm, Rectangle, Relation, Stance, Status, Unit, UnitId, Viewer, World, key,
};
use crate::config::{Ability, SectorType, Stats, SyntaxError, UnitKind, UnitType, names};

/// How many of each sort of unit a carrier holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aboard {
    pub helicopters: u32,
    /// Extra-light planes other than helicopters.
    pub xlight_planes: u32,
    /// The remaining planes.
    pub planes: u32,
    pub land_units: u32,
}

impl World {
    pub fn viewer(&self, country: CountryId) -> Viewer {
        let record = &self.countries[country];
        let frame = Frame { grid: self.grid, origin: record.origin };
        let clock_offset = self.state.timeline.clock_offset;
        Viewer { config: self.config, country, frame, is_deity: record.status == Status::Deity, clock_offset }
    }

    pub fn sector_type(&self, at: Place) -> &'static SectorType {
        self.config.tables.sector(self.sectors[at].designation)
    }

    pub fn unit_type(&self, id: UnitId) -> &'static UnitType {
        self.config.tables.unit_type(id.kind, self.units[id].type_id)
    }

    /// A unit's statistics at its own tech.
    pub fn stats(&self, id: UnitId) -> Stats {
        self.unit_type(id).stats_at(self.units[id].tech.get())
    }

    pub fn countries_in_use(&self) -> impl Iterator<Item = &Country> + Clone {
        self.countries.iter().filter(|country| country.status != Status::Unused)
    }

    /// The country that a word names: by its number if the word is one, else by its name or the start of that.
    pub fn find_country(&self, word: &str) -> Result<CountryId, SyntaxError> {
        let digits = word.trim();
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let country = digits.parse().ok().and_then(|number: usize| self.countries.get(number));
            let in_use = country.filter(|country| country.status != Status::Unused);
            return in_use
                .map(|country| country.id)
                .ok_or_else(|| SyntaxError(format!("There is no country number {digits}.")));
        }
        names::find(word, self.countries_in_use().map(|country| (country.name.as_str(), country.id)))
            .map_err(|miss| SyntaxError(miss.explain(word, "country")))
    }

    pub fn stance(&self, of: CountryId, towards: CountryId) -> Stance {
        self.stances.get(key(of, towards.0.into())).copied().unwrap_or_default()
    }

    /// How one country regards another. In every rule a country is its own ally.
    pub fn relation(&self, of: CountryId, towards: CountryId) -> Relation {
        if of == towards { Relation::Allied } else { self.stance(of, towards).relation }
    }

    /// Hostile or at war. Country 0 is hostile to nobody.
    pub fn is_hostile(&self, of: CountryId, towards: CountryId) -> bool {
        of != CountryId::NOBODY && self.relation(of, towards) <= Relation::Hostile
    }

    pub fn realm(&self, country: CountryId, number: u8) -> Realm {
        self.realms.get(key(country, number.into())).copied().unwrap_or_default()
    }

    pub fn can(&self, id: UnitId, ability: Ability) -> bool {
        self.unit_type(id).can(ability)
    }

    /// The units in a rectangle that have an ability, by number. The others there cost nothing, however many they are.
    pub fn able_inside(&self, kind: UnitKind, ability: Ability, area: Rectangle) -> Vec<&Unit> {
        let of_type = |row| area.spans().flat_map(move |(west, east)| self.units.of_type(row, west, east));
        let in_use = |row: &&UnitType| self.all_of_type(row).next().is_some();
        let mut units: Vec<&Unit> = self.able_types(kind, ability).filter(in_use).flat_map(of_type).collect();
        units.sort_unstable_by_key(|unit| unit.id);
        units
    }

    /// The units of one type, by place.
    pub fn all_of_type(&self, unit_type: &UnitType) -> impl Iterator<Item = &Unit> + use<'_> {
        self.units.of_type(unit_type, Place::default(), self.grid.place(-1, -1))
    }

    /// The units in a sector that have an ability, by type.
    pub fn able_at(&self, kind: UnitKind, ability: Ability, at: Place) -> impl Iterator<Item = &Unit> {
        self.able_types(kind, ability).flat_map(move |row| self.units.of_type(row, at, at))
    }

    fn able_types(&self, kind: UnitKind, ability: Ability) -> impl Iterator<Item = &'static UnitType> + use<> {
        self.config.tables.unit_types(kind).iter().filter(move |row| row.can(ability))
    }

    pub fn aboard(&self, carrier: UnitId) -> Aboard {
        let mut counts = Aboard::default();
        for unit in self.units.aboard(carrier) {
            match unit.id.kind {
                UnitKind::Land => counts.land_units += 1,
                UnitKind::Plane if self.can(unit.id, Ability::Helicopter) => counts.helicopters += 1,
                UnitKind::Plane if self.can(unit.id, Ability::ExtraLight) => counts.xlight_planes += 1,
                UnitKind::Plane => counts.planes += 1,
                UnitKind::Ship | UnitKind::Nuke => {}
            }
        }
        counts
    }

    /// How many railways give a sector track under RAILWAYS: itself, and its owner's next to it.
    pub fn track(&self, at: Place) -> i32 {
        const RAILWAY_EFFICIENCY: i32 = 5;
        const SIDING_EFFICIENCY: i32 = 60;
        let sector = &self.sectors[at];
        let counts = |other: Place| {
            let reaches =
                other == at || (sector.efficiency >= SIDING_EFFICIENCY && self.sectors[other].owner == sector.owner);
            reaches && self.sector_type(other).is_railway() && self.sectors[other].efficiency >= RAILWAY_EFFICIENCY
        };
        self.grid.surroundings(at).filter(|&other| counts(other)).count() as i32
    }
}
