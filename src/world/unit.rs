//! Ships, planes, land units and nukes: one record serves all four.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::mission_index::MissionIndex;
use super::record::record;
use super::table::{Indexes, Row};
use super::{CountryId, Grid, Place, Plague, Rectangle, Stamp, Stock, Table, effort};
use crate::config::{Bounded, Config, Flags, Mobility, Percent, Symbol, TypeId, UnitKind, UnitType, symbols};

/// Names a unit within one step. Numbers are reused, so across a question carry a [`UnitRef`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitId {
    pub kind: UnitKind,
    pub number: u32,
}

/// Names one unit for as long as it lives, and never the next one to get its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitRef {
    id: UnitId,
    generation: u32,
}

impl UnitRef {
    /// The id of a reference that [`Units::find`] has confirmed in this step.
    pub fn id(self) -> UnitId {
        self.id
    }
}

/// The letter of a fleet, wing, army or stockpile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group(Option<char>);

impl Group {
    /// A letter, or `~` for no group.
    pub fn from_letter(letter: char) -> Option<Group> {
        match letter {
            '~' => Some(Group(None)),
            _ => letter.is_ascii_alphabetic().then_some(Group(Some(letter))),
        }
    }

    pub fn letter(self) -> Option<char> {
        self.0
    }
}

symbols! {
    pub enum MissionKind {
        None = 0 "none",
        Interdiction = 1 "interdiction",
        Support = 2 "support",
        Reserve = 3 "reserve",
        Escort = 4 "escort",
        AirDefense = 6 "air defense",
        DefensiveSupport = 7 "defensive support",
        OffensiveSupport = 8 "offensive support",
    }
}

record! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Mission {
        0 => pub kind: MissionKind,
        1 => pub centre: Place,
        2 => pub radius: Bounded<0, 32767>,
    }
}

symbols! {
    pub enum RetreatFlag {
        Group = 1 "group",
        Injured = 2 "injured",
        Torpedoed = 4 "torpedoed",
        Sonared = 8 "sonared",
        Helpless = 16 "helpless",
        Bombed = 32 "bombed",
        DepthCharged = 64 "depth-charged",
        Boarded = 128 "boarded",
    }
}

symbols! {
    pub enum PlaneFlag {
        Launched = 1 "launched",
        Synchronous = 2 "synchronous",
        Airburst = 4 "airburst",
    }
}

record! {
    /// A ship, plane, land unit or nuke. A field that a kind has no use for keeps its default.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Unit {
        0 => pub stamp: Stamp,
        1 => pub id: UnitId,
        /// How many units have had this number.
        2 => pub generation: u32,
        /// A unit of country 0 is dead, and its number is free.
        3 => pub owner: CountryId,
        4 => pub at: Place,
        5 => pub type_id: TypeId,
        6 => pub tech: Bounded<0, 32767>,
        7 => pub efficiency: Percent,
        8 => pub mobility: Mobility,
        /// With option MOB_ACCESS, how many of the turn's ETUs it has had its mobility for.
        25 => pub access: u16,
        9 => pub stopped: bool,
        10 => pub group: Group,
        11 => pub mission: Mission,
        12 => pub carrier: Option<UnitId>,

        // Ships and land units.
        13 => pub cargo: Stock,
        14 => pub plague: Plague,
        15 => pub retreat_flags: Flags<RetreatFlag>,
        16 => pub retreat_path: String,

        /// How far a land unit or a missile is dug in.
        17 => pub fortification: Bounded<0, 127>,
        /// The efficiency below which a land unit may break in battle.
        18 => pub retreat_percent: Percent,

        // Ships.
        19 => pub name: String,
        20 => pub builder: CountryId,
        21 => pub built_at: Place,

        // Planes.
        /// A plane's range, as limited by its owner.
        22 => pub range: Bounded<0, 32767>,
        23 => pub plane_flags: Flags<PlaneFlag>,
        /// The share of its orbit that a satellite has done.
        24 => pub orbit_phase: f64,
    }
}

impl Unit {
    pub const MAX_TECH: i32 = Bounded::<0, 32767>::MAX;

    pub fn is_alive(&self) -> bool {
        self.owner != CountryId::NOBODY
    }

    pub fn has_mission(&self) -> bool {
        self.mission.kind != MissionKind::None
    }

    /// Whether this is a launched satellite. A deity can mark any plane as launched, which puts no other in orbit.
    pub fn is_in_orbit(&self, config: &Config) -> bool {
        self.plane_flags.has(PlaneFlag::Launched) && config.tables.unit_type(self.id.kind, self.type_id).is_satellite()
    }

    pub fn reference(&self) -> UnitRef {
        UnitRef { id: self.id, generation: self.generation }
    }
}

impl Row for Unit {
    const PER_CHUNK: usize = 8;
    type Indexes = UnitIndexes;

    fn set_stamp(&mut self, now: Stamp) {
        self.stamp = now;
    }

    fn set_access(&mut self, etus: u16) {
        self.access = etus;
    }
}

/// Each set pairs something with the numbers of the units that have it. Only `by_owner` has the dead.
#[derive(Default)]
pub struct UnitIndexes {
    by_owner: BTreeSet<(CountryId, u32)>,
    /// How many numbers each owner has in `by_owner`.
    counts: BTreeMap<CountryId, usize>,
    by_place: BTreeSet<(Place, u32)>,
    by_type: BTreeSet<((TypeId, Place), u32)>,
    by_carrier: BTreeSet<(UnitId, u32)>,
    by_mission: MissionIndex,
}

impl Indexes<Unit> for UnitIndexes {
    type Key = (CountryId, (TypeId, Place), Option<UnitId>, Option<Mission>);

    fn key(unit: &Unit) -> Self::Key {
        let mission = (unit.has_mission() && unit.is_alive()).then_some(unit.mission);
        (unit.owner, (unit.type_id, unit.at), unit.carrier, mission)
    }

    fn insert(&mut self, (owner, stack @ (_, at), carrier, mission): Self::Key, number: u32) {
        *self.counts.entry(owner).or_default() += usize::from(self.by_owner.insert((owner, number)));
        if owner != CountryId::NOBODY {
            self.by_place.insert((at, number));
            self.by_type.insert((stack, number));
            self.by_carrier.extend(carrier.map(|carrier| (carrier, number)));
        }
        if let Some(mission) = mission {
            self.by_mission.insert(mission, number);
        }
    }

    fn remove(&mut self, (owner, stack @ (_, at), carrier, mission): Self::Key, number: u32) {
        *self.counts.entry(owner).or_default() -= usize::from(self.by_owner.remove(&(owner, number)));
        self.by_place.remove(&(at, number));
        self.by_type.remove(&(stack, number));
        if let Some(carrier) = carrier {
            self.by_carrier.remove(&(carrier, number));
        }
        if let Some(mission) = mission {
            self.by_mission.remove(mission, number);
        }
    }

    fn change(&mut self, before: Self::Key, after: Self::Key, number: u32) {
        let (owner, from, carrier, mission) = before;
        let to = after.1;
        if after != (owner, to, carrier, mission) || owner == CountryId::NOBODY {
            self.remove(before, number);
            return self.insert(after, number);
        }
        // A step of a journey changes only the place.
        self.by_place.remove(&(from.1, number));
        self.by_place.insert((to.1, number));
        self.by_type.remove(&(from, number));
        self.by_type.insert((to, number));
    }
}

/// The four tables of units. Units come by rising number unless a method says otherwise.
#[derive(Default)]
pub struct Units([Table<Unit>; 4]);

impl Units {
    /// How many numbers each kind has.
    pub const LIMIT: u32 = 100_000;

    pub(super) fn tables(&mut self) -> [&mut Table<Unit>; 4] {
        self.0.each_mut()
    }

    pub(super) fn changes(&self, kind: UnitKind) -> impl Iterator<Item = (u32, &Unit, &Unit)> {
        self.0[kind.index()].changes()
    }

    #[inline]
    pub(super) fn effort(&self) -> usize {
        self.0.iter().fold(0, |sum, table| sum.wrapping_add(table.effort.spent()))
    }

    /// The unit with a number, living or dead, unless that number has never been used.
    pub fn get(&self, id: UnitId) -> Option<&Unit> {
        self.0[id.kind.index()].get(id.number as usize)
    }

    /// The unit, if it is still alive.
    pub fn find(&self, reference: UnitRef) -> Option<&Unit> {
        self.get(reference.id).filter(|unit| unit.is_alive() && unit.generation == reference.generation)
    }

    /// A plain write. A change of owner, place, carrier or efficiency belongs in `rules::units::change`.
    pub fn edit<T>(&mut self, id: UnitId, change: impl FnOnce(&mut Unit) -> T) -> T {
        self.0[id.kind.index()].effort.spend(effort::EDIT);
        self.0[id.kind.index()].edit(id.number as usize, change)
    }

    /// Puts in a unit of an import, as it is.
    pub fn restore(&mut self, unit: Unit) {
        let (id, access) = (unit.id, unit.access);
        if self.provide(id) {
            self.0[id.kind.index()].restore(id.number as usize, unit, access);
        }
    }

    /// Makes sure that a number has a record, blank if it is new. False if it is beyond the limit.
    pub fn provide(&mut self, id: UnitId) -> bool {
        let table = &mut self.0[id.kind.index()];
        if id.number < Units::LIMIT {
            for number in table.len() as u32..=id.number {
                table.push(Unit { id: UnitId { number, ..id }, ..Unit::default() });
            }
        }
        id.number < Units::LIMIT
    }

    /// The lowest number that no living unit has, unless all are taken.
    pub fn lowest_free(&mut self, kind: UnitKind) -> Option<UnitId> {
        let dead = self.owned_by(kind, CountryId::NOBODY).next().map(|unit| unit.id);
        let id = dead.unwrap_or(UnitId { kind, number: self.0[kind.index()].len() as u32 });
        self.provide(id).then_some(id)
    }

    pub fn living(&self, kind: UnitKind) -> impl Iterator<Item = &Unit> {
        let table = &self.0[kind.index()];
        table.effort.spend(effort::GLANCE * table.len());
        table.iter().filter(|unit| unit.is_alive())
    }

    pub fn owned_by(&self, kind: UnitKind, owner: CountryId) -> impl Iterator<Item = &Unit> {
        self.paired(kind, |indexes| &indexes.by_owner, owner, owner)
    }

    /// How many units [`Units::owned_by`] gives, without walking them.
    pub fn count_owned(&self, kind: UnitKind, owner: CountryId) -> usize {
        self.0[kind.index()].indexes().counts.get(&owner).copied().unwrap_or_default()
    }

    /// The units in a sector, carried ones included.
    pub fn at(&self, kind: UnitKind, at: Place) -> impl Iterator<Item = &Unit> {
        self.paired(kind, |indexes| &indexes.by_place, at, at)
    }

    /// The units of one type that are from one place to another in map order, by place.
    pub fn of_type(&self, unit_type: &UnitType, from: Place, to: Place) -> impl Iterator<Item = &Unit> + use<'_> {
        self.paired(unit_type.kind, |indexes| &indexes.by_type, (unit_type.number, from), (unit_type.number, to))
    }

    /// What a unit carries directly: planes, then land units, then nukes.
    pub fn aboard(&self, carrier: UnitId) -> impl Iterator<Item = &Unit> {
        UnitKind::ALL.iter().flat_map(move |&kind| self.paired(kind, |indexes| &indexes.by_carrier, carrier, carrier))
    }

    /// The units in a rectangle. The cost grows with its rows and the units in it, not with the world.
    pub fn inside(&self, kind: UnitKind, area: Rectangle) -> Vec<&Unit> {
        let spans = area.spans().flat_map(|(from, to)| self.paired(kind, |indexes| &indexes.by_place, from, to));
        let mut units: Vec<&Unit> = spans.collect();
        units.sort_unstable_by_key(|unit| unit.id);
        units
    }

    /// The units with this mission whose radius takes in a sector. The cost grows with the missions near that sector.
    pub fn posted_over(
        &self,
        grid: Grid,
        kind: UnitKind,
        mission: MissionKind,
        at: Place,
    ) -> impl Iterator<Item = &Unit> {
        let table = &self.0[kind.index()];
        let near = table.indexes().by_mission.near(grid, mission, at).into_iter().map(|number| &table[number as usize]);
        table.effort.spend(effort::VISIT * near.len());
        near.filter(move |unit| unit.mission.radius >= grid.distance(unit.mission.centre, at))
    }

    fn paired<K: Ord + 'static>(
        &self,
        kind: UnitKind,
        index: fn(&UnitIndexes) -> &BTreeSet<(K, u32)>,
        from: K,
        to: K,
    ) -> impl Iterator<Item = &Unit> {
        let table = &self.0[kind.index()];
        table.effort.spend(effort::VISIT);
        index(table.indexes()).range((from, 0)..=(to, u32::MAX)).map(|&(_, number)| {
            table.effort.spend(effort::VISIT);
            &table[number as usize]
        })
    }
}

impl Index<UnitId> for Units {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self.0[id.kind.index()][id.number as usize]
    }
}
