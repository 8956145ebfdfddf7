//! Which events tell a country that it has been attacked, and by whom. Mail is marked by this, and bots act on it.
//!
//! An attack is force aimed at the country: a battle, a shot, a bomb, a missile or sabotage. A threat, an overflight
//! and a spy are none, and nor is what only follows from an attack, such as the defender's own return fire.

use super::Event;
use super::nation::countries::CountryEvent;
use super::sensing::SensingEvent;
use super::sensing::spies::SpyEvent;
use super::war::WarEvent;
use super::war::air::AirEvent;
use super::war::air::bombing::BombingEvent;
use super::war::fire::FireEvent;
use super::war::ground::battle::BattleEvent;
use super::war::ground::conquest::ConquestEvent;
use super::war::missiles::MissileEvent;
use super::war::missions::MissionEvent;
use super::war::naval::torpedo::TorpedoEvent;
use super::war::nukes::NukeEvent;
use crate::rules::Game;
use crate::world::{CountryId, Place};

/// An attack, as its victim knows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    /// The attacker, unless it went unseen, as a submarine does.
    pub by: Option<CountryId>,
    pub means: Means,
    /// Where the victim was hit, if it is told.
    pub at: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Means {
    Troops,
    Guns,
    Bombs,
    Missiles,
    Nukes,
    Torpedoes,
    Sabotage,
    Interdiction,
}

/// Whether an event tells of a foreign ship off the reader's coast, which is the first that is seen of an invasion.
pub fn is_sighting(event: &Event) -> bool {
    matches!(event, Event::Sensing(SensingEvent::Sighted { .. }))
}

/// The attack that an event tells `victim` of, if any.
pub fn on(game: &Game, victim: CountryId, event: &Event) -> Option<Attack> {
    let (means, by, at) = match *event {
        Event::War(WarEvent::Battle(BattleEvent::Begun { by, at, .. })) => (Means::Troops, Some(by), Some(at)),
        Event::War(WarEvent::Fire(FireEvent::Hit { by, at, .. })) => (Means::Guns, Some(by), Some(at)),
        Event::Sensing(SensingEvent::Shelled { by, .. }) => (Means::Guns, Some(by), None),
        Event::War(WarEvent::Spy(SpyEvent::SaboteurShot { of, at })) => (Means::Sabotage, Some(of), Some(at)),
        Event::War(WarEvent::Spy(SpyEvent::Explosion { at, .. })) => (Means::Sabotage, None, Some(at)),
        Event::Air(AirEvent::Bombing(BombingEvent::Hit { by, at, .. } | BombingEvent::Missed { by, at, .. })) => {
            (Means::Bombs, Some(by), Some(at))
        }
        Event::Air(AirEvent::Bombing(BombingEvent::Collateral { by, at, .. })) if by != victim => {
            (Means::Bombs, None, Some(at))
        }
        Event::Missile(MissileEvent::Inbound { by, at, .. } | MissileEvent::SatelliteDowned { by, at, .. }) => {
            (Means::Missiles, by, Some(at))
        }
        Event::Nuke(NukeEvent::Blasted { by, at, .. } | NukeEvent::UnitsCaught { by, at }) => {
            (Means::Nukes, by, Some(at))
        }
        Event::Mission(MissionEvent::Interdicted { by, at, .. }) => (Means::Interdiction, by, Some(at)),
        Event::War(WarEvent::Torpedo(TorpedoEvent::Struck { by, target, .. })) => {
            (Means::Torpedoes, by.map(|ship| game.units[ship.id].owner), Some(game.units[target.id].at))
        }
        Event::War(WarEvent::Torpedo(TorpedoEvent::Sighted { target, .. })) => {
            (Means::Torpedoes, None, Some(game.units[target.id].at))
        }
        // Units are also overrun in an uprising, which is no country's order.
        Event::War(WarEvent::Conquest(ConquestEvent::Overrun { winner, at, .. })) if game.actor() == Some(winner) => {
            (Means::Troops, Some(winner), Some(at))
        }
        Event::Country(CountryEvent::Sacked { victim: sacked, by, .. }) if sacked == victim => {
            (Means::Troops, Some(by), Some(game.countries[victim].capital))
        }
        _ => return None,
    };
    (by != Some(victim)).then_some(Attack { means, by, at })
}
