//! The questions by which forces are picked, for a battle and for moving in. Clients answer them, so the words are fixed.

use crate::commands::prelude::*;
use crate::world::{Group, UnitId};

/// Asks until the answer is a number, or is empty, which is 0.
pub async fn ask_number(turn: &mut Turn<'_>, question: &str) -> Outcome<i32> {
    loop {
        let answer = turn.ask(question).await?;
        match if answer.trim().is_empty() { Ok(0) } else { i32::parse(&answer, turn.config()) } {
            Ok(number) => return Ok(number),
            Err(why) => say!(turn, "{why} Answer with how many are to go, or 0 for none."),
        }
    }
}

pub fn military_question(reader: &Reader, from: Place, limit: i32) -> String {
    format!("Number of mil from {} at {} (max {limit}) : ", reader.world.sector_type(from).name, reader.place(from))
}

/// A negative answer calls the battle off.
pub async fn ask_military(turn: &mut Turn<'_>, question: &str) -> Outcome<i32> {
    Some(ask_number(turn, question).await?).filter(|&men| men >= 0).ok_or(Stop::Aborted)
}

/// Once a target has been sized up, the command is paid for even if it is aborted.
pub fn called_off(stop: Stop) -> Stop {
    if stop == Stop::Aborted { Stop::Failed("The attack is called off.".to_owned()) } else { stop }
}

/// The question about one land unit.
pub struct Offer {
    army: Group,
    question: String,
}

impl Offer {
    /// `proposal` is the start of the question, and names the unit.
    pub fn new(world: &World, id: UnitId, proposal: &str) -> Offer {
        let unit = &world.units[id];
        let question = format!("{proposal} ({} {}%) [ynYNq?] ", unit.group.letter().unwrap_or('~'), unit.efficiency);
        Offer { army: unit.group, question }
    }
}

/// The armies for which the player has answered once and for all.
#[derive(Default)]
pub struct RollCall(Vec<(Group, bool)>);

impl RollCall {
    /// Whether the unit is to go. `q` aborts.
    pub async fn decide(&mut self, turn: &mut Turn<'_>, offer: Offer) -> Outcome<bool> {
        loop {
            if let Some(&(_, goes)) = self.0.iter().find(|(army, _)| *army == offer.army) {
                return Ok(goes);
            }
            match turn.ask(&offer.question).await?.trim().chars().next() {
                Some('y') => return Ok(true),
                Some('n') | None => return Ok(false),
                Some(letter @ ('Y' | 'N')) => self.0.push((offer.army, letter == 'Y')),
                Some('q') => return Err(Stop::Aborted),
                Some(_) => {
                    say!(turn, "y or n decides for this unit, Y or N for the rest of its army too, and q quits.")
                }
            }
        }
    }
}
