//! The SAMs and fighters that rise against a flight.

use std::collections::BTreeSet;

use super::bases::Trip;
use super::dogfight::{self, AirBattle, Dogfight, Fate};
use super::flight::Flight;
use super::task::{self, Aircraft, Task};
use super::weather::Storms;
use crate::config::{Ability, UnitKind};
use crate::rules::Game;
use crate::rules::core::storms::Effect;
use crate::rules::core::units;
use crate::world::{CountryId, MissionKind, Place, Unit, UnitId, World};

/// No SAM is spent on a plane that costs less than this.
const WORTH_A_SAM: u32 = 1000;

/// The interceptors of every country that is hostile to a flyer, as they were at its take-off.
pub(super) struct Defenders(Vec<Squadron>);

/// One country's interceptors that have not risen yet, by number.
struct Squadron {
    country: CountryId,
    sams: Vec<UnitId>,
    fighters: Vec<UnitId>,
    storms: Storms,
}

/// A sector that a flight has been seen over.
#[derive(Clone, Copy)]
struct Alarm {
    at: Place,
    /// Whether the squadron's country owns the sector or has forces in it.
    is_at_home: bool,
}

impl Defenders {
    pub fn against(world: &World, flyer: CountryId) -> Defenders {
        let is_on_call = |plane: &&Unit| {
            world.can(plane.id, Ability::Intercept)
                && matches!(plane.mission.kind, MissionKind::None | MissionKind::AirDefense)
                && task::check_ready(world, plane.id, Trip::Round).is_ok()
        };
        let squadron = |country: CountryId| {
            let on_call = world.units.owned_by(UnitKind::Plane, country).filter(is_on_call).map(|plane| plane.id);
            let (sams, fighters) = on_call.partition(|&id| world.can(id, Ability::Missile));
            Squadron { country, sams, fighters, storms: Storms::new(world, Effect::NoInterception) }
        };
        let countries = world.countries_in_use().map(|country| country.id);
        let hostile = countries.filter(|&id| world.is_hostile(id, flyer));
        Defenders(hostile.map(squadron).collect())
    }

    /// Sends each country's SAMs and fighters against a flight over a sector. `below` are the countries that own the
    /// sector or have forces in it.
    pub fn rise(&mut self, game: &mut Game, flight: &mut Flight, at: Place, below: &BTreeSet<CountryId>) {
        for squadron in &mut self.0 {
            if flight.planes.is_empty() {
                return;
            }
            let alarm = Alarm { at, is_at_home: below.contains(&squadron.country) };
            squadron.launch_sams(game, flight, alarm);
            squadron.scramble(game, flight, alarm);
        }
    }
}

impl Alarm {
    /// The distance that an interceptor would fly, if this is its business and within its range.
    fn distance_for(self, world: &World, id: UnitId) -> Option<i32> {
        let Unit { at, mission, range, .. } = world.units[id];
        let is_called = match mission.kind {
            MissionKind::AirDefense => mission.radius >= world.grid.distance(mission.centre, self.at),
            _ => self.is_at_home,
        };
        let legs = if world.can(id, Ability::Missile) { 1 } else { 2 };
        Some(legs * world.grid.distance(at, self.at)).filter(|&distance| is_called && range >= distance)
    }

    /// Sends up as many interceptors as are `wanted` and can come, the highest number first. Those that come leave
    /// `waiting`, and so do those that find no petrol.
    fn call(self, game: &mut Game, waiting: &mut Vec<UnitId>, wanted: usize, storms: &mut Storms) -> Vec<Aircraft> {
        let mut risen = Vec::new();
        for index in (0..waiting.len()).rev() {
            if risen.len() == wanted {
                break;
            }
            if let Some(distance) = self.distance_for(game, waiting[index])
                && !storms.keep_down(game, waiting[index], self.at)
            {
                risen.extend(Task::Fight.equip(game, waiting.remove(index), distance));
            }
        }
        risen
    }
}

impl Squadron {
    /// Launches one SAM at each mission plane, and then one at each escort, for as long as they last.
    fn launch_sams(&mut self, game: &mut Game, flight: &mut Flight, alarm: Alarm) {
        let is_worth_it = |world: &World, plane: &Aircraft| world.unit_type(plane.id).cost >= WORTH_A_SAM;
        let wanted = flight.all().filter(|plane| is_worth_it(game, plane)).count();
        let mut sams = alarm.call(game, &mut self.sams, wanted, &mut self.storms).into_iter();
        let mut dogfights = Vec::new();
        for line in [&mut flight.planes, &mut flight.escorts] {
            line.retain(|plane| {
                let Some(sam) = is_worth_it(game, plane).then(|| sams.next()).flatten() else { return true };
                let mut dogfight = dogfight::fight(game, *plane, sam);
                units::change(game, sam.id, |sam| sam.owner = CountryId::NOBODY);
                dogfight.interceptor.fate = Fate::ShotDown;
                dogfights.push(dogfight);
                dogfight.intruder.fate.flies_on()
            });
        }
        let intruder = flight.country;
        let defender = self.country;
        let risen = dogfights.len();
        report(game, AirBattle { intruder, defender, at: alarm.at, are_sams: true, risen, dogfights });
    }

    /// Sends up one fighter more than there are intruders. They must get past the escorts to reach the mission planes.
    fn scramble(&mut self, game: &mut Game, flight: &mut Flight, alarm: Alarm) {
        let mut fighters = alarm.call(game, &mut self.fighters, flight.all().count() + 1, &mut self.storms);
        fighters.reverse();
        let intruder = flight.country;
        let defender = self.country;
        let risen = fighters.len();
        let mut dogfights = fight_round(game, &mut flight.escorts, &mut fighters);
        dogfights.extend(fight_round(game, &mut flight.planes, &mut fighters));
        report(game, AirBattle { intruder, defender, at: alarm.at, are_sams: false, risen, dogfights });
    }
}

fn report(game: &mut Game, battle: AirBattle) {
    if battle.risen > 0 {
        game.tell_both(battle.intruder, battle.defender, battle);
    }
}

/// A line of planes that take turns, starting over at its end.
struct Line<'a> {
    planes: &'a mut Vec<Aircraft>,
    turn: usize,
    has_all_fought: bool,
}

impl Line<'_> {
    fn current(&self) -> Option<Aircraft> {
        self.planes.get(self.turn).copied()
    }

    fn advance(&mut self, fate: Fate) {
        if fate.flies_on() {
            self.turn += 1;
        } else {
            self.planes.remove(self.turn);
        }
        if self.turn == self.planes.len() {
            self.turn = 0;
            self.has_all_fought = true;
        }
    }
}

/// Pairs the two lines off until every plane has fought, or one line is empty. Those that drop out leave their line.
fn fight_round(game: &mut Game, intruders: &mut Vec<Aircraft>, fighters: &mut Vec<Aircraft>) -> Vec<Dogfight> {
    let [mut intruders, mut fighters] =
        [intruders, fighters].map(|planes| Line { planes, turn: 0, has_all_fought: false });
    let mut dogfights = Vec::new();
    while !(intruders.has_all_fought && fighters.has_all_fought)
        && let Some((intruder, fighter)) = intruders.current().zip(fighters.current())
    {
        let dogfight = dogfight::fight(game, intruder, fighter);
        intruders.advance(dogfight.intruder.fate);
        fighters.advance(dogfight.interceptor.fate);
        dogfights.push(dogfight);
    }
    dogfights
}
