//! What an event tells its reader of foreign sectors and units. Each arm notes what the event's wording gives away, and
//! no more.
//!
//! A report that also shows where nothing is, such as a lookout's, notes its own findings (`sightings::survey`).

use super::Event;
use super::core::briefing;
use super::core::sightings::{self, foe, unit};
use super::movement::party::TravelEvent;
use super::sensing::SensingEvent;
use super::sensing::sonar::Contact;
use super::update::{GuerrillaEvent, UpdateEvent};
use super::war::WarEvent;
use super::war::air::AirEvent;
use super::war::air::bombing::{BombingEvent, Target};
use super::war::air::dogfight::{AirBattle, Fate};
use super::war::air::flak::Volley;
use super::war::air::flight::FlightEvent;
use super::war::air::recon::ReconEvent;
use super::war::fire::FireEvent;
use super::war::ground::battle::{BattleEvent, Verdict};
use super::war::ground::conquest::{self, ConquestEvent};
use super::war::missiles::MissileEvent;
use super::war::missions::{MissionEvent, TargetKind};
use super::war::naval::torpedo::TorpedoEvent;
use super::war::space::SpaceEvent;
use crate::config::UnitKind::{self, Land, Plane, Ship};
use crate::world::Source::{Coastwatch, Combat, Lookout, Skywatch, Sonar, Witness};
use crate::world::{Class, CountryId, Place, SeenSector, SeenUnit, Source, UnitId, World};

/// Has `reader` remember what an event tells it, and counts the foreign units that it has destroyed.
pub fn note(world: &mut World, reader: CountryId, event: &Event) {
    if let Some(seen) = unit_shown(world, reader, event) {
        sightings::note_unit(world, reader, seen);
    }
    if let Some(id) = unit_destroyed(event) {
        sightings::forget_unit(world, reader, id);
        if !is_own_loss(reader, event) {
            briefing::tally(world, reader, |tallies| briefing::add_one(&mut tallies.units_destroyed));
        }
    }
    match *event {
        Event::Air(AirEvent::Battle(ref battle)) => note_dogfights(world, reader, battle),
        Event::Air(AirEvent::Flight(FlightEvent::Landed { owner, ref planes, at, .. })) => {
            for &plane in planes {
                sightings::note_unit(world, reader, unit(world, plane, at, Witness).owned_by(owner));
            }
        }
        Event::Travel(TravelEvent::SpyCaught { of, at, shot: true }) => {
            let is_the_spy = |row: &SeenUnit| (row.class, row.owner, row.number) == (Class::Spy, Some(of), None);
            sightings::forget_at(world, reader, at, is_the_spy);
        }
        Event::Update(UpdateEvent::Guerrillas(at, GuerrillaEvent::Uprising { winner, .. })) => {
            let sector = sightings::sector(world, at, Witness);
            sightings::note_sector(world, reader, SeenSector { owner: Some(winner), ..sector });
        }
        _ => {}
    }
}

fn contact(kind: UnitKind, at: Place, source: Source) -> SeenUnit {
    SeenUnit::contact(kind, at, source)
}

fn submarine(at: Place, source: Source) -> SeenUnit {
    contact(Ship, at, source).of_class(Class::Submarine)
}

/// The unit whose place an event gives. It may be the reader's own, which is not noted.
fn unit_shown(world: &World, reader: CountryId, event: &Event) -> Option<SeenUnit> {
    Some(match *event {
        Event::Sensing(SensingEvent::Sighted { owner, ship, at }) => unit(world, ship, at, Coastwatch).owned_by(owner),
        Event::Sensing(SensingEvent::FortFired { on, at, .. }) => contact(Ship, at, Combat).owned_by(on),
        Event::Sensing(SensingEvent::Pinged { from, .. }) => contact(Ship, from, Sonar),
        Event::Sensing(SensingEvent::NoticedSubmarine { at, by_sonar, .. }) => {
            submarine(at, if by_sonar { Sonar } else { Lookout })
        }
        Event::Travel(TravelEvent::SpyCaught { of, at, shot: false }) => {
            contact(Land, at, Witness).of_class(Class::Spy).owned_by(of)
        }
        Event::Space(SpaceEvent::Overhead { by: owner, at })
        | Event::Update(UpdateEvent::SatelliteSeen { owner, at }) => {
            contact(Plane, at, Skywatch).of_class(Class::Satellite).owned_by(owner)
        }
        Event::Missile(MissileEvent::Launched { at, ship: Some(ship), .. }) => unit(world, ship, at, Combat),
        Event::War(ref event) => return shown_in_battle(world, reader, event),
        Event::Air(ref event) => return shown_in_the_air(world, reader, event),
        Event::Mission(ref event) => return shown_on_a_mission(world, event),
        _ => return None,
    })
}

fn shown_in_battle(world: &World, reader: CountryId, event: &WarEvent) -> Option<SeenUnit> {
    Some(match *event {
        WarEvent::Fire(FireEvent::Hit { by, at, ship: Some(ship), .. }) if by == reader => foe(world, ship, at),
        WarEvent::Fire(FireEvent::ReturnFireFell { on, at, ship: Some(ship), .. }) => foe(world, ship, at).owned_by(on),
        WarEvent::Torpedo(TorpedoEvent::Struck { by: Some(ship), from, .. }) => unit(world, ship, from, Combat),
        WarEvent::Torpedo(TorpedoEvent::Struck { by: None, from, .. }) => submarine(from, Combat),
        WarEvent::Torpedo(TorpedoEvent::Sighted { from: at, .. } | TorpedoEvent::Escorted { at, .. }) => {
            contact(Ship, at, Combat)
        }
        WarEvent::Conquest(ConquestEvent::Overrun {
            unit: prize, at, winner, fate: conquest::Fate::Captured, ..
        })
        | WarEvent::Battle(BattleEvent::Ended(Verdict {
            unit: Some(prize), at, attacker: winner, is_won: true, ..
        })) => unit(world, prize, at, Combat).owned_by(winner),
        _ => return None,
    })
}

fn shown_in_the_air(world: &World, reader: CountryId, event: &AirEvent) -> Option<SeenUnit> {
    Some(match *event {
        AirEvent::Flight(FlightEvent::Spotted { owner, at }) => contact(Plane, at, Witness).owned_by(owner),
        AirEvent::Flight(FlightEvent::LeftOurBase { owner, plane, at }) => {
            unit(world, plane, at, Witness).owned_by(owner)
        }
        AirEvent::Flak(Volley { intruder, at, .. }) if intruder != reader => {
            contact(Plane, at, Combat).owned_by(intruder)
        }
        AirEvent::Flak(Volley { source: Some(kind), at, .. }) => contact(kind, at, Combat),
        AirEvent::Bombing(BombingEvent::Hit { by, at, target: Target::Unit(target), .. }) if by == reader => {
            unit(world, target, at, Combat)
        }
        AirEvent::Bombing(BombingEvent::Hit { by, at, .. } | BombingEvent::Missed { by, at, .. }) => {
            contact(Plane, at, Combat).owned_by(by)
        }
        AirEvent::Recon(ReconEvent::Heard { ship, at, is_type_known, owner }) => {
            Contact { ship, at, is_type_known, owner }.sighting(world)
        }
        _ => return None,
    })
}

fn shown_on_a_mission(world: &World, event: &MissionEvent) -> Option<SeenUnit> {
    Some(match *event {
        MissionEvent::HeldBombs { at, owner, .. }
        | MissionEvent::Struck { target: TargetKind::Submarines(_), of: owner, at, .. } => {
            submarine(at, Combat).owned_by(owner)
        }
        MissionEvent::Struck { target: TargetKind::Ships(_), of, at, .. } => contact(Ship, at, Combat).owned_by(of),
        MissionEvent::Struck { target: TargetKind::LandUnits(_), of, at, .. } => contact(Land, at, Combat).owned_by(of),
        MissionEvent::Avenged { ship, at, .. } => unit(world, ship, at, Combat),
        _ => return None,
    })
}

/// The unit that an event reports as destroyed, other than in a dogfight.
fn unit_destroyed(event: &Event) -> Option<UnitId> {
    match *event {
        Event::War(WarEvent::Fire(FireEvent::Sank(unit)))
        | Event::War(WarEvent::Conquest(ConquestEvent::Overrun {
            unit,
            fate: conquest::Fate::BlownUp | conquest::Fate::Executed,
            ..
        }))
        | Event::Air(AirEvent::Bombing(BombingEvent::Destroyed(unit)))
        | Event::Mission(MissionEvent::Destroyed { unit, .. })
        | Event::Missile(MissileEvent::SatelliteDowned { satellite: unit, .. }) => Some(unit.id),
        _ => None,
    }
}

/// Whether an event that both sides get of a destroyed unit is going to its owner.
fn is_own_loss(reader: CountryId, event: &Event) -> bool {
    match *event {
        Event::War(WarEvent::Conquest(ConquestEvent::Overrun { loser, .. })) => loser == reader,
        Event::Missile(MissileEvent::SatelliteDowned { by, .. }) => by != Some(reader),
        _ => false,
    }
}

fn note_dogfights(world: &mut World, reader: CountryId, battle: &AirBattle) {
    let is_intruder = battle.intruder == reader;
    let owner = if is_intruder { battle.defender } else { battle.intruder };
    for dogfight in &battle.dogfights {
        let theirs = if is_intruder { dogfight.interceptor } else { dogfight.intruder };
        if theirs.fate == Fate::ShotDown {
            briefing::tally(world, reader, |tallies| briefing::add_one(&mut tallies.units_destroyed));
        }
        // A SAM is spent once it has risen.
        if theirs.fate == Fate::ShotDown || (is_intruder && battle.are_sams) {
            sightings::forget_unit(world, reader, theirs.plane.id);
        } else {
            let efficiency = if let Fate::Aborted(efficiency) = theirs.fate { Some(efficiency) } else { None };
            let seen = SeenUnit { efficiency, ..unit(world, theirs.plane, battle.at, Combat).owned_by(owner) };
            sightings::note_unit(world, reader, seen);
        }
    }
}
