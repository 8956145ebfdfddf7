//! Arguments that pick sectors, units or countries.
//!
//! A selection holds what was typed, not what it found, so it can be asked again after a question.

use std::sync::Arc;

use super::{Area, Condition, Parse, Region, SyntaxError};
use crate::config::{Config, UnitKind};
use crate::world::{Country, CountryId, Group, Place, Sector, Status, Unit, UnitId, UnitRef, Viewer, World};

pub const MAX_LISTED: usize = 128;

/// A sector or unit that has been picked, for one step.
pub trait Picked: Copy + 'static {
    /// Identifies it from one step to the next, by when a unit's number may have been reused.
    type Lasting: Copy + Send + Sync + 'static;

    /// A simple order to up to this many is carried out in one step, so that nothing can cut it in two.
    const AT_ONCE: usize;

    fn remember(self, world: &World) -> Self::Lasting;

    /// Undoes [`remember`](Picked::remember), within the same step.
    fn unchecked(lasting: Self::Lasting) -> Self;

    /// Finds a sector or unit again in a later step, if it is still the viewer's.
    fn if_still_owned(lasting: Self::Lasting, world: &World, viewer: &Viewer) -> Option<Self>;
}

impl Picked for Place {
    type Lasting = Place;

    /// All of a world of the usual size.
    const AT_ONCE: usize = 1024;

    fn remember(self, _: &World) -> Place {
        self
    }

    fn unchecked(at: Place) -> Place {
        at
    }

    fn if_still_owned(at: Place, world: &World, viewer: &Viewer) -> Option<Place> {
        viewer.controls(world.sectors.ground(at).owner).then_some(at)
    }
}

impl Picked for UnitId {
    type Lasting = UnitRef;

    const AT_ONCE: usize = 100;

    fn remember(self, world: &World) -> UnitRef {
        world.units[self].reference()
    }

    fn unchecked(reference: UnitRef) -> UnitId {
        reference.id()
    }

    fn if_still_owned(reference: UnitRef, world: &World, viewer: &Viewer) -> Option<UnitId> {
        world.units.find(reference).filter(|unit| viewer.controls(unit.owner)).map(|unit| unit.id)
    }
}

type Lasting<S> = <<S as Selection>::Id as Picked>::Lasting;

/// Sectors or units, for commands that treat both alike.
pub trait Selection: Clone + Send + Sync + 'static {
    /// Identifies a sector or unit within one step.
    type Id: Picked;

    /// The argument that the selection was parsed from.
    fn typed(&self) -> &str;

    /// The viewer's sectors or units that the selection picks now, in the order of visiting.
    fn owned(&self, world: &World, viewer: &Viewer) -> Vec<Self::Id>;

    /// What [`Selection::owned`] gives, in a form to carry across a question.
    fn remembered(&self, world: &World, viewer: &Viewer) -> Vec<Lasting<Self>> {
        self.owned(world, viewer).into_iter().map(|id| id.remember(world)).collect()
    }

    /// Finds a sector or unit that was picked earlier, if it is still the viewer's and still meets the condition.
    fn recall(&self, world: &World, viewer: &Viewer, lasting: Lasting<Self>) -> Option<Self::Id>;
}

/// An area, and a condition on its sectors.
#[derive(Clone)]
pub struct SectorSelection {
    pub typed: String,
    pub area: Area,
    pub condition: Arc<Condition<Sector>>,
}

impl SectorSelection {
    /// Parses a selection that has no condition.
    pub fn plain(word: &str, config: &Config) -> Result<SectorSelection, SyntaxError> {
        Ok(SectorSelection { typed: word.to_owned(), area: Area::parse(word, config)?, condition: Arc::default() })
    }

    pub fn region(&self, world: &World, viewer: &Viewer) -> Region {
        self.area.locate(world, viewer)
    }

    /// The sectors of the bmap that are picked in one `row` of the selection's region: all, whoever owns them. With a
    /// condition only the viewer's own are, since a condition could reveal other countries' sectors.
    pub fn on_bmap(&self, world: &World, viewer: &Viewer, row: Region) -> Vec<Place> {
        let is_picked = |&at: &Place| self.condition.is_empty() || self.recall(world, viewer, at).is_some();
        row.places().filter(is_picked).collect()
    }

    pub fn meets_condition(&self, world: &World, viewer: &Viewer, at: Place) -> bool {
        self.condition.holds(&world.sectors[at], world, viewer)
    }
}

impl Selection for SectorSelection {
    type Id = Place;

    fn typed(&self) -> &str {
        &self.typed
    }

    fn owned(&self, world: &World, viewer: &Viewer) -> Vec<Place> {
        let mut places = self.region(world, viewer).owned(world, viewer);
        places.retain(|&at| self.meets_condition(world, viewer, at));
        places
    }

    fn recall(&self, world: &World, viewer: &Viewer, at: Place) -> Option<Place> {
        Place::if_still_owned(at, world, viewer).filter(|&at| self.meets_condition(world, viewer, at))
    }
}

/// The ways of picking numbered records.
#[derive(Clone, Debug, PartialEq)]
pub enum Which {
    All,
    In(Area),
    /// Numbers in the order typed, without repeats.
    Numbers(Vec<u32>),
    Group(Group),
}

impl Parse for Which {
    fn parse(word: &str, config: &Config) -> Result<Which, SyntaxError> {
        let word = word.trim();
        if word == "*" {
            return Ok(Which::All);
        }
        if Area::is_meant(word) {
            return Area::parse(word, config).map(Which::In);
        }
        // A group goes by its first character, but neither `all` nor `a/b` is meant as group a.
        if word != "all"
            && !word.contains('/')
            && let Ok(group) = Group::parse(word, config)
        {
            return Ok(Which::Group(group));
        }
        let mut numbers = Vec::new();
        for digits in word.split('/') {
            let malformed = |_| {
                SyntaxError(format!("\"{word}\" picks nothing. Write 7 or 7/3/12, a group's letter, an area or *."))
            };
            let number = digits.parse().map_err(malformed)?;
            if !numbers.contains(&number) {
                numbers.push(number);
            }
            if numbers.len() > MAX_LISTED {
                return Err(SyntaxError(format!("A list has at most {MAX_LISTED} numbers.")));
            }
        }
        Ok(Which::Numbers(numbers))
    }
}

/// Units of one kind, picked by number, group or area, and a condition on them.
#[derive(Clone)]
pub struct UnitSelection {
    pub typed: String,
    pub kind: UnitKind,
    pub which: Which,
    pub condition: Arc<Condition<Unit>>,
}

impl UnitSelection {
    /// Parses a selection that has no condition.
    pub fn plain(kind: UnitKind, word: &str, config: &Config) -> Result<UnitSelection, SyntaxError> {
        Ok(UnitSelection {
            typed: word.to_owned(),
            kind,
            which: Which::parse(word, config)?,
            condition: Arc::default(),
        })
    }

    /// What [`Selection::owned`] gives, at the cost of the units that are `near`: the caller has no use for others.
    /// Units that were named by number are given wherever they are, since the caller may owe them an excuse.
    pub fn owned_among<'a>(&self, world: &World, viewer: &Viewer, near: impl Iterator<Item = &'a Unit>) -> Vec<UnitId> {
        let (group, region) = match &self.which {
            Which::Numbers(_) => return self.owned(world, viewer),
            Which::All => (None, None),
            Which::Group(group) => (Some(*group), None),
            Which::In(area) => (None, Some(area.locate(world, viewer))),
        };
        let is_meant = |unit: &Unit| {
            unit.id.kind == self.kind
                && group.is_none_or(|group| unit.group == group)
                && region.is_none_or(|region| region.contains(unit.at))
        };
        near.filter(|unit| is_meant(unit) && self.picks(world, viewer, unit)).map(|unit| unit.id).collect()
    }

    fn picks(&self, world: &World, viewer: &Viewer, unit: &Unit) -> bool {
        unit.is_alive() && viewer.controls(unit.owner) && self.condition.holds(unit, world, viewer)
    }
}

impl Selection for UnitSelection {
    type Id = UnitId;

    fn typed(&self) -> &str {
        &self.typed
    }

    fn owned(&self, world: &World, viewer: &Viewer) -> Vec<UnitId> {
        let kind = self.kind;
        let candidates = || -> Vec<&Unit> {
            if viewer.is_deity {
                world.units.living(kind).collect()
            } else {
                world.units.owned_by(kind, viewer.country).collect()
            }
        };
        let units: Vec<&Unit> = match &self.which {
            Which::All => candidates(),
            Which::Group(group) => candidates().into_iter().filter(|unit| unit.group == *group).collect(),
            Which::Numbers(numbers) => {
                numbers.iter().filter_map(|&number| world.units.get(UnitId { kind, number })).collect()
            }
            Which::In(area) => {
                let region = area.locate(world, viewer);
                world
                    .units
                    .inside(kind, region.rectangle)
                    .into_iter()
                    .filter(|unit| region.is_in_circle(unit.at))
                    .collect()
            }
        };
        units.into_iter().filter(|unit| self.picks(world, viewer, unit)).map(|unit| unit.id).collect()
    }

    fn recall(&self, world: &World, viewer: &Viewer, reference: UnitRef) -> Option<UnitId> {
        world.units.find(reference).filter(|unit| self.picks(world, viewer, unit)).map(|unit| unit.id)
    }
}

/// Countries picked by `*`, a list of numbers, or one name.
#[derive(Clone)]
pub struct CountrySelection {
    /// The countries that were named, or `None` for all.
    listed: Option<Vec<CountryId>>,
    condition: Arc<Condition<Country>>,
}

impl CountrySelection {
    /// A name must be that of a country that the reader knows. A number need not be.
    pub fn resolve(
        word: &str,
        condition: Arc<Condition<Country>>,
        world: &World,
        reader: CountryId,
    ) -> Result<CountrySelection, SyntaxError> {
        let listed = match Which::parse(word, world.config) {
            Ok(Which::All) => None,
            Ok(Which::Numbers(numbers)) if numbers.len() > 1 => {
                Some(numbers.into_iter().filter_map(|number| Some(world.countries.get(number as usize)?.id)).collect())
            }
            Ok(Which::Numbers(numbers)) if word.contains('/') => {
                Some(vec![world.find_country(&numbers[0].to_string())?])
            }
            _ if word.trim().bytes().all(|byte| byte.is_ascii_digit()) => Some(vec![world.find_country(word)?]),
            _ => Some(vec![world.find_acquaintance(reader, word)?]),
        };
        Ok(CountrySelection { listed, condition })
    }

    pub fn is_all(&self) -> bool {
        self.listed.is_none()
    }

    /// The selected countries that are in use and meet the condition.
    pub fn pick(&self, world: &World, viewer: &Viewer) -> Vec<CountryId> {
        let mut ids = self.listed.clone().unwrap_or_else(|| world.countries.iter().map(|country| country.id).collect());
        ids.retain(|&id| {
            world.countries[id].status != Status::Unused && self.condition.holds(&world.countries[id], world, viewer)
        });
        ids
    }
}
