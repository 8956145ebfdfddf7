//! What a save assumes about the settings and rule tables, so that a change to either cannot corrupt it.

use std::collections::BTreeMap;

use crate::config::{Config, ConfigError, Designation, Symbol, TypeId, UnitKind};
use crate::world::record::record;
use crate::world::{Facility, SeenSector, SeenUnit, World};

record! {
    #[derive(Clone, Default, PartialEq)]
    pub struct Header {
        0 => width: i32,
        1 => height: i32,
        2 => max_countries: i32,
        /// The letter of each sector type, by designation.
        3 => sector_letters: Vec<char>,
        4 => unit_types: Vec<(UnitKind, TypeId, String)>,
        /// The name of each facility type, by number.
        5 => facility_types: Vec<String>,
        /// The name of the game's preset, if it has one.
        6 => preset: String,
    }
}

impl Header {
    pub fn of(config: &Config) -> Header {
        let types = UnitKind::ALL.iter().flat_map(|&kind| config.tables.unit_types(kind));
        Header {
            width: config.world.width,
            height: config.world.height,
            max_countries: config.world.max_countries,
            sector_letters: config.tables.sectors.iter().map(|row| row.letter).collect(),
            unit_types: types.map(|row| (row.kind, row.number, row.abbreviation().to_owned())).collect(),
            facility_types: config.tables.facilities.iter().map(|row| row.name.clone()).collect(),
            preset: config.preset_name().to_owned(),
        }
    }

    /// Gives the settings the save's preset, size and number of countries, where the deity has set none.
    pub fn lend_size(&self, config: &mut Config) -> Result<(), ConfigError> {
        config.inherit_preset(&self.preset)?;
        let numbers = self.max_countries.max(config.world.max_countries);
        for (key, saved) in
            [("world.width", self.width), ("world.height", self.height), ("world.max_countries", numbers)]
        {
            if !config.is_set(key) {
                config.override_key(key, &saved.to_string()).map_err(|why| config.blame(key, why))?;
            }
        }
        Ok(())
    }

    pub fn impose_size(&self, config: &mut Config) {
        let world = &mut config.settings_mut().world;
        world.width = self.width;
        world.height = self.height;
        world.max_countries = self.max_countries;
    }

    /// Refuses settings that give the world another size, or fewer countries.
    pub fn check_fits(&self, config: &Config) -> Result<(), ConfigError> {
        for (key, saved, set) in
            [("world.width", self.width, config.world.width), ("world.height", self.height, config.world.height)]
        {
            if saved != set {
                let fix = format!("set it to {saved}, or start a new game in another server.data_dir");
                return Err(config.blame(
                    key,
                    format!("it is {set}, but the saved game is {} by {}: {fix}", self.width, self.height),
                ));
            }
        }
        if config.world.max_countries < self.max_countries {
            let problem =
                format!("the saved game has room for {}: it can be raised, but not lowered", self.max_countries);
            return Err(config.blame("world.max_countries", problem));
        }
        Ok(())
    }

    /// Follows each type in use to its number in today's tables, by its letter, abbreviation or name.
    pub fn renumber_types(&self, world: &mut World) -> Result<(), ConfigError> {
        let config = world.config;
        let missing = |what: String| {
            config.blame(
                "server.rules_dir",
                format!("the saved game has {what}, and the rule tables do not: put it back"),
            )
        };

        let today: Vec<Option<Designation>> = self
            .sector_letters
            .iter()
            .map(|&letter| Some(config.tables.sector_by_letter(letter)?.designation))
            .collect();
        let follow = |old: Designation| {
            let letter = self.sector_letters.get(usize::from(old.0)).unwrap_or(&'?');
            today.get(usize::from(old.0)).copied().flatten().ok_or_else(|| missing(format!("the sector type {letter}")))
        };
        for at in world.grid.places() {
            let old = (world.sectors[at].designation, world.sectors[at].new_designation);
            let new = (follow(old.0)?, follow(old.1)?);
            if new != old {
                world.sectors.edit(at, |sector| {
                    sector.designation = new.0;
                    sector.new_designation = new.1;
                });
            }
        }

        let mut renumbered = Vec::new();
        for (kind, old, abbreviation) in &self.unit_types {
            let new = config
                .tables
                .unit_types(*kind)
                .iter()
                .find(|row| row.abbreviation() == abbreviation)
                .map(|row| row.number);
            if new != Some(*old) {
                for unit in world.units.living(*kind).filter(|unit| unit.type_id == *old) {
                    renumbered.push((
                        unit.id,
                        new.ok_or_else(|| missing(format!("the {} type {abbreviation}", kind.noun())))?,
                    ));
                }
            }
        }
        for (id, new) in renumbered {
            world.units.edit(id, |unit| unit.type_id = new);
        }

        self.renumber_sightings(world, &today);

        let standing: Vec<Facility> = world.facilities.iter().copied().collect();
        for facility in standing {
            let name = self.facility_types.get(usize::from(facility.type_id.0)).map_or("?", String::as_str);
            let today = config.tables.facilities.iter().find(|row| row.name == name);
            let new = today.ok_or_else(|| missing(format!("the facility type {name}")))?.number;
            world.facilities.edit(facility.number, |facility| facility.type_id = new);
        }
        Ok(())
    }

    /// Follows the types that countries remember, given today's number of each designation. What was seen of a type
    /// that is gone is forgotten, since it stops no game.
    fn renumber_sightings(&self, world: &mut World, designations: &[Option<Designation>]) {
        let tables = &world.config.tables;
        let follow = |old: Designation| designations.get(usize::from(old.0)).copied().flatten();
        world.seen_sectors.revise(|&row| {
            let [designation, new_designation] = [row.designation, row.new_designation].map(|old| old.and_then(follow));
            Some(SeenSector { designation, new_designation, ..row })
        });
        let today = |(kind, old, name): &(UnitKind, TypeId, String)| {
            let new = tables.unit_types(*kind).iter().find(|row| row.abbreviation() == name)?;
            Some(((*kind, *old), new.number))
        };
        let types: BTreeMap<(UnitKind, TypeId), TypeId> = self.unit_types.iter().filter_map(today).collect();
        world.seen_units.revise(|&row| match row.type_id {
            Some(old) => Some(SeenUnit { type_id: Some(*types.get(&(row.kind, old))?), ..row }),
            None => Some(row),
        });
    }
}
