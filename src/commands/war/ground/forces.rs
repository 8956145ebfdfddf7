//! The questions by which forces are picked, for a battle and for moving in. Clients answer them, so the words are fixed.

use crate::commands::prelude::*;
use crate::english::Audience;
use crate::rules::core::units;
use crate::rules::war::ground::attack::{Estimate, Unfit};
use crate::world::{Group, UnitId};

/// Shows the sector that is to be fought for, in a line that clients parse.
pub fn show_sector(world: &World, reply: &mut Reply, at: Place, Estimate { efficiency, military }: Estimate) {
    let audience = reply.audience();
    let owner = match world.sectors[at].owner {
        CountryId::NOBODY if audience == Audience::Person => "unowned",
        owner => &world.countries[owner].name,
    };
    let efficiency = audience.with_article(&format!("{efficiency}%"));
    let name = &world.sector_type(at).name;
    let place = reply.viewer.coord(at);
    say!(reply, "{place} is {efficiency} {owner} {name} with approximately {military} military.");
}

/// Shows the land unit or ship that is to be boarded.
pub fn show_unit(world: &World, reply: &mut Reply, id: UnitId, Estimate { efficiency, military }: Estimate) {
    let reader = reply.reader(world);
    let owner = reader.country(world.units[id].owner);
    let unit = reader.foe(units::label(world, id));
    say!(reply, "{owner} {unit} is about {efficiency}% efficient, with approximately {military} military.");
}

/// Asks until the answer is a number, or is empty, which is 0.
pub async fn ask_number(ctx: &mut Context<'_>, question: &str) -> Outcome<i32> {
    loop {
        let answer = ctx.ask_until_plain(question).await?;
        match if answer.trim().is_empty() { Ok(0) } else { i32::parse(&answer, ctx.config()) } {
            Ok(number) => return Ok(number),
            Err(why) => say!(ctx, "{why} Answer with how many are to go, or 0 for none."),
        }
    }
}

pub fn military_question(reader: &Reader, from: Place, limit: i32) -> String {
    military_question_from(&format!("{} at {}", reader.world.sector_type(from).name, reader.place(from)), limit)
}

pub fn military_question_from(source: &str, limit: i32) -> String {
    format!("Number of mil from {source} (max {limit}) : ")
}

/// Asks how many military are to fight. A negative answer calls the battle off, as an abort.
pub async fn ask_military(ctx: &mut Context<'_>, question: &str) -> Outcome<i32> {
    Some(ask_number(ctx, question).await?).filter(|&men| men >= 0).ok_or(Stop::Aborted)
}

/// Turns an abort into a failure: once a target has been sized up, the command is paid for.
pub fn called_off(stop: Stop) -> Stop {
    if stop == Stop::Aborted { Stop::Failed("The attack is called off.".to_owned()) } else { stop }
}

/// The question whether one land unit is to go.
pub struct UnitQuestion {
    army: Group,
    question: String,
}

impl UnitQuestion {
    /// Words the question about a unit. `proposal` is its start, and names the unit.
    pub fn new(world: &World, id: UnitId, proposal: &str) -> UnitQuestion {
        let unit = &world.units[id];
        let question = format!("{proposal} ({} {}%) [ynYNq?] ", unit.group.letter().unwrap_or('~'), unit.efficiency);
        UnitQuestion { army: unit.group, question }
    }

    /// Says what a unit is worth to a fight and returns the question, or says why it cannot join. `verb` is the
    /// command.
    pub fn to_fight(
        world: &World,
        reply: &mut Reply,
        verb: &str,
        id: UnitId,
        value: Result<f64, Unfit>,
    ) -> Option<UnitQuestion> {
        let name = reply.reader(world).unit(id);
        let place = reply.viewer.coord(world.units[id].at);
        let why = match value {
            Ok(value) => {
                say!(reply, "{name} has an attack value of {value:.0}.");
                return Some(UnitQuestion::new(world, id, &format!("{verb} with {name} in {place}")));
            }
            Err(Unfit::NoMobility) => "it is out of mobility".to_owned(),
            Err(Unfit::ForSale) => "it is up for sale".to_owned(),
            Err(Unfit::Loaded) => "it is aboard a carrier".to_owned(),
            Err(Unfit::TooSteep(needed)) => format!("the climb takes {needed} mobility"),
            Err(Unfit::TooWeak) => "its attack value is below 1".to_owned(),
            Err(Unfit::Untrained) => "its type lacks the assault ability".to_owned(),
            Err(Unfit::TooHeavy) => "that ship takes only light units".to_owned(),
            Err(Unfit::OutOfSupply) => "it is out of supply".to_owned(),
        };
        say!(reply, "{name} cannot {verb}: {why}.");
        None
    }
}

/// The armies for which the player has answered once and for all.
#[derive(Default)]
pub struct ArmyAnswers(Vec<(Group, bool)>);

impl ArmyAnswers {
    /// Asks whether a unit is to go, unless the player has answered for its whole army. `q` aborts.
    pub async fn decide(&mut self, ctx: &mut Context<'_>, unit_question: UnitQuestion) -> Outcome<bool> {
        loop {
            if let Some(&(_, goes)) = self.0.iter().find(|(army, _)| *army == unit_question.army) {
                return Ok(goes);
            }
            match ctx.ask_until_plain(&unit_question.question).await?.trim().chars().next() {
                Some('y') => return Ok(true),
                Some('n') | None => return Ok(false),
                Some(letter @ ('Y' | 'N')) => self.0.push((unit_question.army, letter == 'Y')),
                Some('q') => return Err(Stop::Aborted),
                Some(_) => {
                    say!(ctx, "y or n decides for this unit, Y or N for the rest of its army too, and q quits.")
                }
            }
        }
    }
}
