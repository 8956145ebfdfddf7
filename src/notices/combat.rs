//! Gunfire, battles and conquest.

use super::{Notice, Reader};
use crate::rules::combat::{CombatEvent, Fate};

impl Notice for CombatEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            CombatEvent::Overrun { unit, at, loser, winner, fate } => {
                let (unit, at) = (reader.label(unit), reader.place(at));
                let whose = if loser == reader.viewer.country { "Your".to_owned() } else { reader.country(loser) };
                match fate {
                    Fate::Captured => format!("{whose} {unit} is captured by {} in {at}.", reader.country(winner)),
                    Fate::BlownUp => format!("{whose} {unit} is blown up by its crew in {at}."),
                    Fate::Executed => format!("{whose} {unit} is found and shot in {at}."),
                }
            }
            CombatEvent::Sacked { victim, gained } => {
                format!("You have sacked the capital of {}, and carry off ${gained}.", reader.country(victim))
            }
        }
    }
}
