//! A flight on a player's order: who may go, where it ends, and what it does there.

use super::aim::Bombing;
use super::bases::{self, Base, Trip};
use super::bombing::{self, BombingEvent};
use super::course::Course;
use super::flight::{Flight, FlightEvent};
use super::recon::Reconnaissance;
use super::task::{self, Task, Unfit};
use super::weather::Storms;
use super::{delivery, raid};
use crate::config::{Designation, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::storms::{self, Effect, Setback};
use crate::rules::core::units;
use crate::rules::economy::logistics::passengers;
use crate::world::{CountryId, MissionKind, Place, UnitId, UnitRef, World};

/// Planes join a sortie from this far around its assembly point.
pub const ASSEMBLY_RADIUS: i32 = 4;

/// Why nobody takes off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotFly {
    BadAssemblyPoint,
    NowhereToLand,
    CarrierGone,
    CarrierFull,
    CiviliansWillNotGo,
    /// Only mines may be dropped outside allied land.
    ForeignDropZone,
    OwnDropZone,
    NoPlanes,
    Weather(Setback),
}

/// A sortie that has been asked for. It outlasts a question, and is checked as a whole when it is launched.
#[derive(Clone, Debug)]
pub struct Plan {
    pub country: CountryId,
    pub task: Task,
    pub course: Course,
    /// Where a one-way trip ends, unless that is the last sector itself.
    pub carrier: Option<UnitRef>,
}

pub fn check_assembly_point(world: &World, country: CountryId, at: Place) -> Result<(), CannotFly> {
    let mut hosts = world.units.at(UnitKind::Ship, at).map(|ship| ship.owner).chain([world.sectors[at].owner]);
    if hosts.any(|host| bases::welcomes(world, host, country)) { Ok(()) } else { Err(CannotFly::BadAssemblyPoint) }
}

impl Plan {
    /// Flies the sortie with those of these planes and escorts that can go. All are down again afterwards,
    /// unless a pinpoint [raid](raid::Raid) has reached its target.
    pub fn launch(mut self, game: &mut Game, planes: &[UnitId], escorts: &[UnitId]) -> Result<(), CannotFly> {
        check_assembly_point(game, self.country, self.course.start())?;
        let destination = self.destination(game)?;
        self.check_weather(game).map_err(CannotFly::Weather)?;
        let landing = (self.task.trip() == Trip::OneWay).then_some(destination);
        let planes = self.muster(game, self.task, planes, landing);
        if planes.is_empty() {
            return Err(CannotFly::NoPlanes);
        }
        let escorts = self.muster(game, Task::Fight, escorts, landing);
        if destination
            .carrier()
            .is_some_and(|ship| !passengers::can_stow(game, ship, planes.iter().chain(&escorts).copied()))
        {
            return Err(CannotFly::CarrierFull);
        }
        let distance = self.there_and_back(self.course.steps());
        let flight = Flight::take_off(game, self.country, self.task, (&planes, &escorts), distance);
        let flight = flight.ok_or(CannotFly::NoPlanes)?;
        let surveys = matches!(self.task, Task::Recon | Task::Sweep);
        let recon = surveys.then(|| Reconnaissance::begin(game, &flight, self.task == Task::Sweep));
        if let Some(flight) = flight.fly(game, &self.course, recon) {
            self.arrive(game, flight, destination);
        }
        Ok(())
    }

    /// Checks the far end of the course. Shells that are dropped outside allied land become mines.
    fn destination(&mut self, world: &World) -> Result<Base, CannotFly> {
        let at = self.course.end();
        let base = match self.carrier {
            None => Base::Sector(at),
            Some(ship) => {
                let decks = bases::flight_decks(world, self.country, at);
                let ship = world.units.find(ship).filter(|ship| decks.contains(&ship.id));
                Base::Carrier(ship.ok_or(CannotFly::CarrierGone)?.id)
            }
        };
        let is_allied = bases::welcomes(world, base.owner(world), self.country);
        match self.task {
            task if task.trip() == Trip::OneWay && !is_allied => return Err(CannotFly::NowhereToLand),
            Task::Paradrop if base.owner(world) == self.country => return Err(CannotFly::OwnDropZone),
            Task::Drop(Item::Shells) if !is_allied => self.task = Task::LayMines,
            Task::Drop(_) if !is_allied => return Err(CannotFly::ForeignDropZone),
            Task::Drop(Item::Civilians) | Task::Ferry(Some(Item::Civilians))
                if !base.is_home_to(world, self.country) =>
            {
                return Err(CannotFly::CiviliansWillNotGo);
            }
            _ => {}
        }
        Ok(base)
    }

    /// Fails if the weather at the far end of the course rules the task out. Planes fly over any weather, and drop
    /// cargo and mines through it.
    pub fn check_weather(&self, world: &World) -> Result<(), Setback> {
        let effect = match self.task {
            Task::Paradrop => Effect::NoParadrop,
            Task::Bomb(_) => Effect::NoAirAttack,
            task if task.trip() == Trip::OneWay => Effect::NoLanding,
            _ => return Ok(()),
        };
        storms::check(world, effect, self.course.end())
    }

    pub fn there_and_back(&self, distance: i32) -> i32 {
        if self.task.trip() == Trip::Round { 2 * distance } else { distance }
    }

    /// The country's own planes among these that can take part. They lose their missions; the rest are told why not.
    fn muster(&self, game: &mut Game, role: Task, ids: &[UnitId], landing: Option<Base>) -> Vec<UnitId> {
        let (mut fit, mut storms) = (Vec::new(), Storms::new(game, Effect::NoTakeOff));
        for &id in ids {
            match self.check_fit(game, id, role, landing, &mut storms) {
                _ if game.units[id].owner != self.country => {}
                Ok(()) => {
                    game.units.edit(id, |plane| plane.mission.kind = MissionKind::None);
                    fit.push(id);
                }
                Err(why) => game.tell(self.country, FlightEvent::StaysHome { plane: units::label(game, id), why }),
            }
        }
        fit
    }

    /// Whether a plane can take this part, if its base has the stores.
    pub fn check_fit(
        &self,
        world: &World,
        id: UnitId,
        role: Task,
        landing: Option<Base>,
        storms: &mut Storms,
    ) -> Result<(), Unfit> {
        let plane = &world.units[id];
        let approach = world.grid.distance(plane.at, self.course.start());
        let needed = self.there_and_back(approach + self.course.steps());
        let range = plane.range.get();
        if !role.suits(world, id) {
            return Err(Unfit::WrongType(role));
        }
        if approach > ASSEMBLY_RADIUS {
            return Err(Unfit::TooFarToJoin(ASSEMBLY_RADIUS));
        }
        if needed > range {
            return Err(Unfit::OutOfRange { needed, range });
        }
        task::check_ready(world, id, self.task.trip())?;
        landing.map_or(Ok(()), |base| base.check_landing(world, id).map_err(Unfit::Landing))?;
        storms.check(&[plane.at]).map_err(Unfit::Weather)
    }

    fn arrive(&self, game: &mut Game, flight: Flight, destination: Base) {
        let at = self.course.end();
        match self.task {
            Task::Bomb(_) if game.sectors[at].designation == Designation::SANCTUARY => {
                game.tell(self.country, BombingEvent::Sanctuary(at));
            }
            Task::Bomb(Bombing::Pinpoint) => return raid::begin(game, flight, at),
            Task::Bomb(Bombing::Strategic) => bombing::bomb_sector(game, &flight, at),
            Task::Ferry(Some(item)) | Task::Drop(item) => delivery::unload(game, &flight, item, destination),
            Task::LayMines => delivery::lay_mines(game, &flight, at),
            Task::Paradrop => delivery::drop_troops(game, &flight, at),
            Task::Ferry(None) | Task::Recon | Task::Sweep | Task::Fight | Task::Strike | Task::Launch => {}
        }
        match self.task.trip() {
            Trip::OneWay => flight.land(game, destination),
            Trip::Round => flight.return_home(game),
        }
    }
}
