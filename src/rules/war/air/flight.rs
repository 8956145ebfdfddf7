//! A flight of planes, from take-off to landing.

use std::collections::{BTreeMap, BTreeSet};

use super::bases::{self, Base};
use super::course::Course;
use super::interception::Defenders;
use super::recon::Reconnaissance;
use super::task::{Aircraft, Task, Unfit};
use super::{aim, flak, in_the_open};
use crate::config::{Ability, Designation, UnitKind};
use crate::rules::Game;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::news::{self, Action};
use crate::rules::core::sightings;
use crate::rules::core::units::{self, Label};
use crate::rules::sensing::sight;
use crate::world::{CountryId, Place, Sortie, Source, UnitId, World};

/// What happens between take-off and landing. Unless it says otherwise, an event is for the flyer.
#[derive(Clone, Debug, PartialEq)]
pub enum FlightEvent {
    StaysHome {
        plane: Label,
        why: Unfit,
    },
    TookOff {
        planes: usize,
        escorts: usize,
    },
    /// A plane has left a foreign base. For the base's owner.
    LeftOurBase {
        owner: CountryId,
        plane: Label,
        at: Place,
    },
    Over {
        at: Place,
        designation: Designation,
    },
    /// A flight has been seen overhead. For a country below.
    Spotted {
        owner: CountryId,
        at: Place,
    },
    NobodyGotThrough,
    /// A one-way trip has ended. For the flyer, and the owner of a foreign base.
    Landed {
        owner: CountryId,
        planes: Vec<Label>,
        at: Place,
        carrier: Option<Label>,
    },
    FoundNoBase {
        plane: Label,
        at: Place,
    },
}

/// Planes that are in the air together, within one step. They fight and bomb in the order of these lists.
pub struct Flight {
    pub country: CountryId,
    pub planes: Vec<Aircraft>,
    pub escorts: Vec<Aircraft>,
    /// Every plane that took off, with those that have since turned back or been shot down.
    took_off: Vec<UnitId>,
}

impl Flight {
    /// Equips planes that are [ready](super::task::check_ready) to fly `distance` in all, the last named first.
    /// `None` if no mission plane can go, and then the escorts spend nothing.
    pub fn take_off(
        game: &mut Game,
        country: CountryId,
        task: Task,
        (planes, escorts): (&[UnitId], &[UnitId]),
        distance: i32,
    ) -> Option<Flight> {
        // A mission is called at every step that an enemy takes, and its excuses would flood the mail.
        let is_ordered = task != Task::Strike;
        let planes = equip_all(game, task, planes, distance, is_ordered);
        if planes.is_empty() {
            return None;
        }
        let going: BTreeSet<UnitId> = planes.iter().map(|plane| plane.id).collect();
        let escorts: Vec<UnitId> = escorts.iter().copied().filter(|id| !going.contains(id)).collect();
        let escorts = equip_all(game, Task::Fight, &escorts, distance, is_ordered);
        game.tell(country, FlightEvent::TookOff { planes: planes.len(), escorts: escorts.len() });
        let took_off: Vec<UnitId> = planes.iter().chain(&escorts).map(|plane| plane.id).collect();
        let references: Vec<_> = took_off.iter().map(|&id| game.units[id].reference()).collect();
        game.underway.edit(country, |underway| underway.sortie.aloft.extend(references));
        Some(Flight { country, planes, escorts, took_off })
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Aircraft> {
        self.planes.iter().chain(&self.escorts)
    }

    /// Whether any mission plane has an ability.
    pub(super) fn can(&self, world: &World, ability: Ability) -> bool {
        self.planes.iter().any(|plane| world.can(plane.id, ability))
    }

    /// Passes over each sector of a course, through whatever defends it. `None` if no mission plane gets through,
    /// and then all are back at their bases.
    pub fn fly(mut self, game: &mut Game, course: &Course, mut recon: Option<Reconnaissance>) -> Option<Flight> {
        let country = self.country;
        let mut defenders = Defenders::against(game, country);
        let mut trespasses = BTreeMap::new();
        for at in course.places() {
            let designation = game.sectors[at].designation;
            let letter = sight::letter(game, designation);
            sightings::chart(game, country, &[(at, letter)], Source::Flight);
            if recon.is_none() || designation == Designation::SEA {
                game.tell(country, FlightEvent::Over { at, designation });
            }
            if let Some(recon) = &mut recon {
                recon.look(game, &self, at);
            }
            if !self.slips_past(game) {
                let below = countries_below(game, at);
                for &witness in &below {
                    if !bases::welcomes(game, witness, country) {
                        game.tell(witness, FlightEvent::Spotted { owner: country, at });
                        contact::make(game, witness, country, Meeting::Passing);
                        if witness == game.sectors[at].owner {
                            *trespasses.entry(witness).or_insert(0) += 1;
                        }
                    }
                }
                flak::cross(game, &mut self, at);
                defenders.rise(game, &mut self, at, &below);
            }
            if self.planes.is_empty() {
                game.tell(country, FlightEvent::NobodyGotThrough);
                self.escorts.clear();
                break;
            }
            if let Some(recon) = recon.as_mut().filter(|_| designation == Designation::SEA) {
                recon.search_sea(game, &self, at);
            }
        }
        for (victim, times) in trespasses {
            news::report(game, country, Action::Overflew, victim, times);
        }
        let through: BTreeSet<UnitId> = self.all().map(|plane| plane.id).collect();
        let turned_back: Vec<UnitId> = self.took_off.extract_if(.., |id| !through.contains(id)).collect();
        come_down(game, country, &turned_back);
        (!self.planes.is_empty()).then_some(self)
    }

    /// Rolls whether the flight goes unseen over one sector. It is as stealthy as its least stealthy plane.
    fn slips_past(&self, game: &mut Game) -> bool {
        let stealth = self.all().map(|plane| game.unit_type(plane.id).stats.stealth).min().unwrap_or(0);
        aim::roll(game, stealth.into())
    }

    pub fn return_home(self, game: &mut Game) {
        come_down(game, self.country, &self.took_off);
    }

    /// Ends a one-way trip.
    pub(super) fn land(self, game: &mut Game, base: Base) {
        let owner = self.country;
        let host = base.owner(game);
        let at = base.place(game);
        for plane in self.all() {
            units::change(game, plane.id, |unit| {
                unit.at = at;
                unit.carrier = base.carrier();
            });
        }
        self.expose(game, base);
        let planes = self.all().map(|plane| units::label(game, plane.id)).collect();
        let carrier = base.carrier().map(|id| units::label(game, id));
        game.tell_both(owner, host, FlightEvent::Landed { owner, planes, at, carrier });
        self.return_home(game);
    }

    /// Passes on any plague that the planes have brought along.
    pub(super) fn expose(&self, game: &mut Game, base: Base) {
        base.change_stores(game, |_, plague| {
            for plane in self.all() {
                plague.catch_from(plane.plague);
            }
        });
    }
}

fn equip_all(game: &mut Game, task: Task, ids: &[UnitId], distance: i32, says_why_not: bool) -> Vec<Aircraft> {
    let mut equipped = Vec::new();
    for &id in ids.iter().rev() {
        let plane = units::label(game, id);
        let owner = game.units[id].owner;
        let base = Base::of(game, id);
        match task.equip(game, id, distance) {
            Ok(aircraft) => equipped.push(aircraft),
            Err(why) => {
                if says_why_not {
                    game.tell(owner, FlightEvent::StaysHome { plane, why });
                }
                continue;
            }
        }
        if base.owner(game) != owner {
            game.tell(base.owner(game), FlightEvent::LeftOurBase { owner, plane, at: base.place(game) });
        }
    }
    equipped
}

/// The countries that own a sector, or have a surface ship or an unloaded land unit in it.
fn countries_below(world: &World, at: Place) -> BTreeSet<CountryId> {
    let units = [UnitKind::Ship, UnitKind::Land].into_iter().flat_map(|kind| in_the_open(world, kind, at));
    let owners = units.map(|unit| unit.owner).chain([world.sectors[at].owner]);
    owners.filter(|&owner| owner != CountryId::NOBODY).collect()
}

/// Puts planes down where their records are. One whose sector has become sea or wasteland is lost.
pub(super) fn come_down(game: &mut Game, country: CountryId, ids: &[UnitId]) {
    let references: Vec<_> = ids.iter().map(|&id| game.units[id].reference()).collect();
    game.underway.edit(country, |underway| {
        for plane in &references {
            underway.sortie.aloft.remove(plane);
        }
    });
    for &id in ids {
        let plane = &game.units[id];
        let (owner, at) = (plane.owner, plane.at);
        let is_waste = matches!(game.sectors[at].designation, Designation::SEA | Designation::WASTELAND);
        if plane.is_alive() && plane.carrier.is_none() && is_waste {
            game.tell(owner, FlightEvent::FoundNoBase { plane: units::label(game, id), at });
            units::change(game, id, |plane| plane.owner = CountryId::NOBODY);
        }
    }
}

/// Brings home every plane that a country has aloft. Bombs that have not been dropped are spent.
pub fn recall(game: &mut Game, country: CountryId) {
    if game.underway[country].sortie == Sortie::default() {
        return;
    }
    let aloft = game.underway.edit(country, |underway| std::mem::take(&mut underway.sortie)).aloft;
    let ids: Vec<UnitId> = aloft.into_iter().filter_map(|plane| Some(game.units.find(plane)?.id)).collect();
    come_down(game, country, &ids);
}
