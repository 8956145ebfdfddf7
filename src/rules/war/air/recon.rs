//! What a flight finds out on its way: by eye, by camera and by sonar. And the mines that it sweeps.

use std::collections::{BTreeMap, BTreeSet};

use super::flight::Flight;
use super::{aim, in_the_open, recognisable};
use crate::config::{Ability, Designation, Item, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::storms::{self, Effect, Hazard, Outlook};
use crate::rules::core::units::{self, Label};
use crate::rules::core::{levels, math, sightings};
use crate::rules::movement::sea_mines;
use crate::rules::sensing::lookout::Sighting;
use crate::rules::sensing::{SensingEvent, sonar, watch};
use crate::world::{
    Class, CountryFlag, CountryId, Figure, Ground, Place, Relation, SeenSector, SeenUnit, Source, UnitId, World,
};

/// The naked eye sees foreign figures to the nearest multiple of this.
const EYE_BLUR: i32 = 25;
const CAMERA: Blur = Blur { efficiency: 25, items: 50 };
const IMAGING_CAMERA: Blur = Blur { efficiency: 5, items: 10 };
/// From this efficiency up a land unit is sure to show on a photograph.
const SURE_SIGHTING: f64 = 20.0;
/// A plane's sonar reaches a sector for this many points of accuracy, at a tech factor of 1.
const ACCURACY_PER_SECTOR: f64 = 10.0;

/// Over one sector, this many planes roll for every submarine in earshot. The rest roll only where something can come
/// of it, which gives the same odds without a roll for every pair of plane and submarine.
const FULL_PINGS: usize = 4;
/// The items that a photograph shows, in the order of its columns.
pub const PHOTOGRAPHED_ITEMS: [Item; 7] =
    [Item::Civilians, Item::Military, Item::Shells, Item::Guns, Item::Iron, Item::Petrol, Item::Food];

/// What a flight finds out on its way. Every event is for the flyer.
#[derive(Clone, Debug, PartialEq)]
pub enum ReconEvent {
    Begun {
        has_camera: bool,
    },
    Seen(Sighting),
    /// A country has ships, or land units, in a sector.
    Presence {
        owner: CountryId,
        kind: UnitKind,
        at: Place,
    },
    Photographed(Photograph),
    Glimpsed(Glimpse),
    /// The photographs of a sector's units of one kind. The list is never empty.
    UnitsPhotographed(Vec<UnitPhotograph>),
    Swept {
        mines: i32,
        at: Place,
    },
    Heard {
        ship: Label,
        at: Place,
        is_type_known: bool,
        owner: Option<CountryId>,
    },
}

/// The multiples that a camera rounds to.
#[derive(Clone, Copy, Debug)]
pub struct Blur {
    pub efficiency: i32,
    pub items: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Photograph {
    pub at: Place,
    pub designation: Designation,
    pub owner: CountryId,
    /// The efficiencies of the sector, its road, its rail and its defense infrastructure.
    pub efficiencies: [i32; 4],
    pub items: [i32; PHOTOGRAPHED_ITEMS.len()],
}

impl Photograph {
    /// What there is to remember of the photograph.
    pub fn sighting(&self, source: Source) -> SeenSector {
        let stocks = PHOTOGRAPHED_ITEMS.map(Figure::Stock).into_iter().zip(self.items);
        let figures = Figure::WORKS.into_iter().zip(self.efficiencies).chain(stocks);
        SeenSector {
            owner: Some(self.owner),
            ..SeenSector::new(self.at, self.designation, source).with_figures(figures)
        }
    }

    pub fn of(world: &World, at: Place, blur: Blur) -> Photograph {
        let sector = &world.sectors[at];

        let [efficiency, road, rail, defense] = [sector.efficiency, sector.road, sector.rail, sector.defense]
            .map(|figure| math::approximate(figure.get(), blur.efficiency));
        let rail = if world.config.options.railways { (world.track(at) > 0).into() } else { rail };
        Photograph {
            at,
            designation: sector.designation,
            owner: sector.owner,
            efficiencies: [efficiency, road, rail, defense],
            items: PHOTOGRAPHED_ITEMS.map(|item| math::approximate(sector.stock[item].get(), blur.items)),
        }
    }
}

/// All that shows of a sector under an overcast sky.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glimpse {
    pub at: Place,
    pub designation: Designation,
    pub owner: CountryId,
}

impl Glimpse {
    pub fn of(world: &World, at: Place) -> Glimpse {
        let Ground { designation, owner, .. } = world.sectors.ground(at);
        Glimpse { at, designation, owner }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnitPhotograph {
    pub unit: Label,
    pub owner: CountryId,
    pub at: Place,
    pub efficiency: i32,
}

impl UnitPhotograph {
    /// What there is to remember of the photograph.
    pub fn sighting(&self, world: &World, source: Source) -> SeenUnit {
        SeenUnit {
            efficiency: Some(self.efficiency),
            ..sightings::unit(world, self.unit, self.at, source).owned_by(self.owner)
        }
    }

    /// Photographs a unit. `None` for a land unit that is too small to show this time.
    pub fn of(game: &mut Game, id: UnitId) -> Option<UnitPhotograph> {
        let unit = &game.units[id];
        let owner = unit.owner;
        let at = unit.at;
        let efficiency = unit.efficiency.get();
        let shows = id.kind != UnitKind::Land || game.dice.chance(f64::from(efficiency) / SURE_SIGHTING);
        shows.then(|| UnitPhotograph { unit: units::label(game, id), owner, at, efficiency })
    }
}

/// The pings of a flight's planes over one sector.
#[derive(Default)]
struct Pings {
    /// The submarines that have heard one.
    warned: BTreeSet<UnitId>,
    /// How many planes have pinged.
    planes: usize,
    /// For each power of sonar, the submarines that a further ping might still find or warn.
    by_power: BTreeMap<i32, Vec<Submarine>>,
}

/// A submarine within earshot of a sonar of some power.
struct Submarine {
    id: UnitId,
    distance: i32,
    echo: i32,
    /// How far a ping carries to it. Each ping rounds this at random.
    reach: f64,
    /// Whether its owner is told of a ping.
    is_listening: bool,
}

/// One sortie's reconnaissance.
pub struct Reconnaissance {
    sweeps: bool,
    /// The submarines that the sortie has reported.
    heard: BTreeSet<UnitId>,
    outlook: Outlook,
    /// Whether the last sector was overcast, of which the flyer has then been told.
    is_in_cloud: bool,
}

impl Reconnaissance {
    pub(super) fn begin(game: &mut Game, flight: &Flight, sweeps: bool) -> Reconnaissance {
        game.tell(flight.country, ReconEvent::Begun { has_camera: flight.can(game, Ability::SpyPlane) });
        Reconnaissance { sweeps, heard: BTreeSet::new(), outlook: Outlook::of(game), is_in_cloud: false }
    }

    pub(super) fn look(&mut self, game: &mut Game, flight: &Flight, at: Place) {
        let owner = game.sectors[at].owner;
        contact::make(game, flight.country, owner, Meeting::Passing);
        self.is_in_cloud = match self.is_in_cloud {
            true => self.outlook.has(Hazard::Overcast, at),
            false => storms::suffers(game, flight.country, Effect::HiddenGround, at),
        };
        if self.is_in_cloud {
            glimpse(game, flight.country, at);
        } else if flight.can(game, Ability::SpyPlane) {
            let blur = if flight.can(game, Ability::Imaging) { IMAGING_CAMERA } else { CAMERA };
            photograph(game, flight.country, at, blur);
        } else {
            glance(game, flight.country, at);
        }
    }

    pub(super) fn search_sea(&mut self, game: &mut Game, flight: &Flight, at: Place) {
        if self.sweeps {
            sweep(game, flight, at);
        }
        let mut pings = Pings::default();
        for plane in &flight.planes {
            if game.can(plane.id, Ability::AntiSubmarine) {
                self.listen(game, plane.id, at, &mut pings);
            }
        }
    }

    /// Has one plane ping for submarines.
    fn listen(&mut self, game: &mut Game, plane: UnitId, from: Place, pings: &mut Pings) {
        let (country, efficiency) = (game.units[plane].owner, game.units[plane].efficiency.get());
        let keenness = f64::from(100 - i32::from(game.stats(plane).accuracy)) / ACCURACY_PER_SECTOR;
        let power = math::floor(levels::tech_factor(game.units[plane].tech.real()) * keenness);
        pings.planes += 1;
        let skips_futile_rolls = pings.planes > FULL_PINGS;
        let Pings { warned, by_power, .. } = pings;
        let submarines = by_power.entry(power).or_insert_with(|| Submarine::in_earshot(game, country, from, power));
        submarines.retain(|&Submarine { id, distance, echo, reach, is_listening }| {
            let can_warn = || is_listening && !warned.contains(&id);
            let can_report = |efficiency: i32| distance <= echo * efficiency / 200;
            if skips_futile_rolls && f64::from(distance) >= reach + 1.0 {
                return false;
            }
            if skips_futile_rolls && !can_report(efficiency) && !can_warn() {
                return can_report(100);
            }
            if self.heard.contains(&id) {
                return false;
            }
            if aim::detects(game, plane, id) && distance <= game.dice.round(reach) {
                if is_listening && warned.insert(id) {
                    game.tell(game.units[id].owner, SensingEvent::Pinged { ship: units::label(game, id), from });
                }
                if can_report(efficiency) {
                    self.heard.insert(id);
                    let contact = identify(game, plane, id);
                    game.tell(country, contact);
                }
            }
            true
        });
    }
}

impl Submarine {
    fn in_earshot(world: &World, country: CountryId, from: Place, power: i32) -> Vec<Submarine> {
        let types = world.config.tables.unit_types(UnitKind::Ship).iter();
        let loudest = types.filter(|row| row.can(Ability::Submarine)).map(|row| row.stats.visibility).max();
        let earshot = sonar::echo(loudest.unwrap_or(0), power).max(sonar::LEAST_REACH);
        let describe = |(id, distance): (UnitId, i32)| {
            let (ship, echo) = (&world.units[id], sonar::echo(world.stats(id).visibility, power));
            let reach = f64::from(echo.max(sonar::LEAST_REACH)) * ship.efficiency.fraction();
            let is_listening =
                world.can(id, Ability::Sonar) && world.countries[ship.owner].flags.has(CountryFlag::Sonar);
            Submarine { id, distance, echo, reach, is_listening }
        };
        watch::able_foreign_ships(world, Ability::Submarine, country, from, earshot).into_iter().map(describe).collect()
    }
}

fn identify(game: &mut Game, plane: UnitId, submarine: UnitId) -> ReconEvent {
    let (owner, at) = (game.units[submarine].owner, game.units[submarine].at);
    let is_known =
        game.relation(owner, game.units[plane].owner) >= Relation::Friendly || aim::detects(game, plane, submarine);
    let is_type_known = is_known || aim::detects(game, plane, submarine);
    ReconEvent::Heard { ship: units::label(game, submarine), at, is_type_known, owner: is_known.then_some(owner) }
}

fn glimpse(game: &mut Game, country: CountryId, at: Place) {
    if game.sectors[at].designation != Designation::SEA {
        game.tell(country, ReconEvent::Glimpsed(Glimpse::of(game, at)));
        let seen = sightings::sector(game, at, Source::Flight);
        sightings::note_sector(game, country, seen);
    }
}

fn glance(game: &mut Game, country: CountryId, at: Place) {
    if game.sectors[at].designation != Designation::SEA {
        let sighting = Sighting::of_sector(&game.sectors[at], game.sectors[at].owner == country, EYE_BLUR);
        game.tell(country, ReconEvent::Seen(sighting));
        sighting.note(game, country, Source::Flight);
    }
    for kind in [UnitKind::Ship, UnitKind::Land] {
        let present: BTreeSet<CountryId> = in_the_open(game, kind, at).map(|unit| unit.owner).collect();
        let is_gone = |row: &SeenUnit| row.owner.map_or(present.is_empty(), |owner| !present.contains(&owner));
        sightings::forget_at(game, country, at, |row| {
            row.kind == kind && row.class != Class::Submarine && is_gone(row)
        });
        for owner in present.into_iter().filter(|&owner| owner != country) {
            game.tell(country, ReconEvent::Presence { owner, kind, at });
            sightings::note_unit(game, country, SeenUnit::contact(kind, at, Source::Flight).owned_by(owner));
        }
    }
}

fn photograph(game: &mut Game, country: CountryId, at: Place, blur: Blur) {
    if game.sectors[at].designation != Designation::SEA {
        let photograph = Photograph::of(game, at, blur);
        game.tell(country, ReconEvent::Photographed(photograph));
        sightings::note_sector(game, country, photograph.sighting(Source::Flight));
    }
    for kind in [UnitKind::Ship, UnitKind::Land] {
        let present: Vec<UnitId> = recognisable(game, kind, at).map(|unit| unit.id).collect();
        let shown: Vec<UnitPhotograph> = present.into_iter().filter_map(|id| UnitPhotograph::of(game, id)).collect();
        let found = shown.iter().map(|shown| shown.sighting(game, Source::Flight)).collect();
        let would_show =
            |_: &World, unit_type: &UnitType, _| unit_type.kind == kind && Class::of(unit_type) == Class::Plain;
        let area = game.grid.rectangle_around(at, 0);
        sightings::survey(game, country, area, would_show, found);
        if !shown.is_empty() {
            game.tell(country, ReconEvent::UnitsPhotographed(shown));
        }
    }
}

/// Has a flight sweep a sea sector. Each plane may remove one mine.
fn sweep(game: &mut Game, flight: &Flight, at: Place) {
    let present = game.sectors[at].mines.get();
    let mut swept = 0;
    for plane in &flight.planes {
        let chance = 100 - i32::from(game.stats(plane.id).accuracy);
        swept += i32::from(swept < present && aim::roll(game, chance));
    }
    if swept > 0 {
        game.sectors.edit(at, |sector| sector.mines -= swept);
        game.bmaps.observe(flight.country, [(at, sea_mines::MARK)]);
        game.tell(flight.country, ReconEvent::Swept { mines: swept, at });
    }
}
