//! What war has to report. An event holds only what every country that is told of it may know.

use super::fire;
use super::ground::{battle, conquest, occupation};
use super::naval::{raid, torpedo};
use crate::rules::Event;
use crate::rules::sensing::spies;

macro_rules! combat_events {
    ($($topic:ident($type:ty),)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum WarEvent {
            $($topic($type),)*
        }

        $(impl From<$type> for Event {
            fn from(event: $type) -> Event {
                WarEvent::$topic(event).into()
            }
        })*
    };
}

combat_events! {
    Battle(battle::BattleEvent),
    Conquest(conquest::ConquestEvent),
    Fire(fire::FireEvent),
    Occupation(occupation::OccupationEvent),
    Raid(raid::RaidEvent),
    Spy(spies::SpyEvent),
    Torpedo(torpedo::TorpedoEvent),
}
