//! What war has to report. An event holds only what every country that is told of it may know.

use super::fire;
use super::ground::{battle, conquest, occupation};
use super::naval::{raid, torpedo};
use crate::rules::events::events;
use crate::rules::sensing::spies;

events! {
    /// An event of fighting on land or at sea, or of spying.
    pub enum WarEvent {
        Battle(battle::BattleEvent),
        Conquest(conquest::ConquestEvent),
        Fire(fire::FireEvent),
        Occupation(occupation::OccupationEvent),
        Raid(raid::RaidEvent),
        Spy(spies::SpyEvent),
        Torpedo(torpedo::TorpedoEvent),
    }
}
