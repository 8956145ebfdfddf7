//! A battle, from the first threat to the last unit moving in.

use crate::english::agree;
use crate::notices::{Notice, Reader, count};
use crate::rules::war::ground::battle::{BattleEvent, Operation, Verdict};
use crate::rules::war::ground::conquest::{ConquestEvent, Fate};
use crate::rules::war::ground::occupation::OccupationEvent;
use crate::rules::war::ground::support::Arm;

const ROUNDS_PER_LINE: usize = 70;

impl Notice for BattleEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            BattleEvent::Threatened { by, at } => {
                format!("{} considered attacking you in {}.", reader.country(by), reader.place(at))
            }
            BattleEvent::Begun { by, at, unit } => {
                let deed = unit.map_or("attacks you".to_owned(), |unit| format!("boards your {}", reader.label(unit)));
                format!("{} {deed} in {}!", reader.country(by), reader.place(at))
            }
            BattleEvent::InitialStrength(strength) => figure("Initial attack strength", strength.into()),
            BattleEvent::Reacted { unit, from } => {
                format!("{} comes to the defense from {}.", reader.label(unit), reader.place(from))
            }
            BattleEvent::Scouted(report) => format!("Scouts report {}", reader.scouted(report)),
            BattleEvent::Supported { ref attack, ref defense } => support_table(attack, defense),
            BattleEvent::HelpedAlly { ally, from, at } => {
                let (from, at) = (reader.place(from), reader.place(at));
                format!("Your guns in {from} fired in support of {} in {at}.", reader.country(ally))
            }
            BattleEvent::MinesHelped(bonus) => format!("Land mines add {bonus:.2} to the defense."),
            BattleEvent::FinalStrengths { attack, defense, operation } => {
                let (attack, defense) = (i64::from(attack), i64::from(defense));
                let name = match operation {
                    Operation::Attack => "Final attack strength",
                    Operation::Assault => "Final assault strength",
                    Operation::Boarding => "Final board strength",
                };
                let odds = figure("Final odds", 100 * attack / (attack + defense).max(1));
                format!("{}\n{}\n{odds}%", figure(name, attack), figure("Final defense strength", defense))
            }
            BattleEvent::Rounds(ref rounds) => {
                let marks = |line: &[bool]| line.iter().map(|&is_gain| if is_gain { '!' } else { '@' }).collect();
                rounds.chunks(ROUNDS_PER_LINE).map(marks).collect::<Vec<String>>().join("\n")
            }
            BattleEvent::Broke { unit, to: Some(to) } => {
                format!("{} loses heart and falls back to {}.", reader.label(unit), reader.place(to))
            }
            BattleEvent::Broke { unit, to: None } => {
                format!("{} loses heart, but has nowhere to go.", reader.label(unit))
            }
            BattleEvent::Ended(verdict) => verdict.word(reader),
        }
    }
}

/// One line of a battle's strengths or odds, which clients parse.
fn figure(name: &str, value: i64) -> String {
    format!("{name:>36}: {value:8}")
}

/// The table of what each arm added to each side. Empty if neither side had support.
fn support_table(attack: &[(Arm, f64)], defense: &[(Arm, f64)]) -> String {
    let mut rows = String::new();
    for (side, bonuses) in [("attacker", attack), ("defender", defense)] {
        if bonuses.iter().any(|&(_, bonus)| bonus > 0.0) {
            let of = |arm: Arm| bonuses.iter().find(|&&(called, _)| called == arm).map_or(0.0, |&(_, bonus)| bonus);
            let [forts, ships, artillery, planes] = Arm::ALL.map(of);
            rows += &format!("\n{side:>20}{forts:8.2}{ships:8.2}{artillery:11.2}{planes:8.2}");
        }
    }
    if rows.is_empty() { rows } else { format!("{:>20}   forts   ships  artillery  planes{rows}", "support") }
}

impl Notice for Verdict {
    fn word(&self, reader: &Reader) -> String {
        let is_attacker = self.attacker == reader.viewer.country;
        let name = |unit| if is_attacker { reader.foe(unit) } else { reader.label(unit) };
        let target = self.unit.map_or(reader.place(self.at).to_string(), name);
        let (attackers, defenders) = (self.attackers_lost, self.defenders_lost);
        if !is_attacker {
            let outcome = if self.is_won { "is lost" } else { "holds" };
            return format!("{target} {outcome}. Your casualties were {defenders}, and theirs {attackers}.");
        }
        let outcome = match (self.is_won, self.operation) {
            (true, Operation::Assault) => format!("We have secured a beachhead at {target}, sir!"),
            (true, _) => format!("We have captured {target}, sir!"),
            (false, _) => format!("{target} holds: you are beaten back."),
        };
        let paperwork = if self.btus > 0 {
            format!("\nThe casualty lists take {} more.", count(self.btus, "BTU"))
        } else {
            String::new()
        };
        format!("Casualties\n  Yours: {attackers}\n Theirs: {defenders}{paperwork}\n{outcome}")
    }
}

impl Notice for OccupationEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            OccupationEvent::ManTookPossession { from, at } => {
                format!("1 mil from {} moves into {}", reader.place(from), reader.place(at))
            }
            OccupationEvent::UnitTookPossession { unit, at } => {
                format!("{} moves in to occupy {}", reader.label(unit), reader.place(at))
            }
            OccupationEvent::HitMine { at, hit } => format!("Boom! A mine in {} does {hit} damage.", reader.place(at)),
            OccupationEvent::LostOnTheWay(dead) => format!("{dead} mil {} on the way in.", agree(dead, "dies", "die")),
            OccupationEvent::MilitaryMovedIn { at, garrison } => {
                let verb = reader.audience.agree(garrison, "occupies", "occupy");
                format!("{garrison} of your troops now {verb} {}", reader.place(at))
            }
            OccupationEvent::UnitMovedIn { unit, at } => {
                format!("{} now occupies {}", reader.label(unit), reader.place(at))
            }
        }
    }
}

impl Notice for ConquestEvent {
    fn word(&self, reader: &Reader) -> String {
        match *self {
            ConquestEvent::Overrun { unit, at, loser, winner, fate } => {
                let unit = reader.label(unit);
                let at = reader.place(at);
                let us = reader.viewer.country;
                let whose = if loser == us { "Your".to_owned() } else { reader.country(loser) };
                match fate {
                    Fate::Captured if winner == us => format!("{whose} {unit} is captured in {at}, and is now yours."),
                    Fate::Captured => format!("{whose} {unit} is captured by {} in {at}.", reader.country(winner)),
                    Fate::BlownUp => format!("{whose} {unit} is blown up by its crew in {at}."),
                    Fate::Executed => format!("{whose} {unit} is found and shot in {at}."),
                }
            }
            ConquestEvent::Sacked { victim, gained } => {
                format!("You have sacked the capital of {}, and carry off ${gained}.", reader.country(victim))
            }
        }
    }
}
