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
use crate::world::CountryId;

/// An attack, as its victim knows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    /// The attacker, unless it went unseen, as a submarine does.
    pub by: Option<CountryId>,
}

/// Whether an event tells of a foreign ship off the reader's coast, which is the first that is seen of an invasion.
pub fn is_sighting(event: &Event) -> bool {
    matches!(event, Event::Sensing(SensingEvent::Sighted { .. }))
}

/// The attack that an event tells `victim` of, if any.
pub fn on(game: &Game, victim: CountryId, event: &Event) -> Option<Attack> {
    let by = match *event {
        Event::War(WarEvent::Battle(BattleEvent::Begun { by, .. }))
        | Event::War(WarEvent::Fire(FireEvent::Hit { by, .. }))
        | Event::War(WarEvent::Spy(SpyEvent::SaboteurShot { of: by, .. }))
        | Event::Air(AirEvent::Bombing(BombingEvent::Hit { by, .. } | BombingEvent::Missed { by, .. }))
        | Event::Sensing(SensingEvent::Shelled { by, .. }) => Some(by),
        Event::Missile(MissileEvent::Inbound { by, .. } | MissileEvent::SatelliteDowned { by, .. })
        | Event::Nuke(NukeEvent::Blasted { by, .. } | NukeEvent::UnitsCaught { by, .. })
        | Event::Mission(MissionEvent::Interdicted { by, .. }) => by,
        Event::War(WarEvent::Torpedo(TorpedoEvent::Struck { by, .. })) => by.map(|ship| game.units[ship.id].owner),
        Event::War(WarEvent::Torpedo(TorpedoEvent::Sighted { .. }) | WarEvent::Spy(SpyEvent::Explosion { .. })) => None,
        Event::Air(AirEvent::Bombing(BombingEvent::Collateral { by, .. })) if by != victim => None,
        // Units are also overrun in an uprising, which is no country's order.
        Event::War(WarEvent::Conquest(ConquestEvent::Overrun { winner, .. })) if game.actor() == Some(winner) => {
            Some(winner)
        }
        Event::Country(CountryEvent::Sacked { victim: sacked, by, .. }) if sacked == victim => Some(by),
        _ => return None,
    };
    (by != Some(victim)).then_some(Attack { by })
}
