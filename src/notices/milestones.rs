//! The public events of a game, in words that are the same for every reader.

use super::{Notice, Reader, date_to_the_minute};
use crate::english::{self, agree, count};
use crate::rules::Milestone;
use crate::rules::clock::phases;
use crate::world::{CountryId, Phase, Time, Victory, World};

impl Notice for Milestone {
    fn word(&self, reader: &Reader) -> String {
        let (text, us) = (milestone(reader.world, self), reader.viewer.country);
        match self {
            Milestone::Defeated(country) if *country == us => DEFEAT.to_owned(),
            Milestone::Ended { winners, .. } => {
                let cheer = if winners.contains(&us) { " Congratulations!" } else { "" };
                format!("{text}{cheer}\n{AFTERMATH}{}", next_game(reader.world))
            }
            _ => text,
        }
    }
}

pub const DEFEAT: &str =
    "You are defeated: you have no sectors and no units. `resettle` takes a free start, if there is one.";
const AFTERMATH: &str = "`standings` has the final scores, `map *` the whole world, and `history` the story.";

/// What a game that is not running tells whoever logs in, asks, or gives an order.
pub fn phase(world: &World) -> Option<String> {
    let life = &world.state.life;
    Some(match life.phase {
        Phase::Running => return None,
        Phase::Waiting => format!("The game begins {}.", at(world, life.begins)),
        Phase::Paused => "The deity has paused the game.".to_owned(),
        Phase::Ended => {
            format!("The game is over. {}{}", outcome(world, &life.winners, life.victory), next_game(world))
        }
    })
}

fn next_game(world: &World) -> String {
    match phases::next_world_due(world) {
        Some(due) if world.config.game.signup_time > 0 => format!(" The next world opens {}.", at(world, due)),
        Some(due) => format!(" The next game begins {}.", at(world, due)),
        None => String::new(),
    }
}

/// A time to come: `in 2 hours and 5 minutes, on Fri Jan  8 20:00`.
fn at(world: &World, time: Time) -> String {
    let seconds = time.seconds_since(world.now()).ceil().max(1.0) as i64;
    format!("in {}, on {}", english::duration(seconds), date_to_the_minute(world.config, time.stamp()))
}

/// A milestone as one line.
pub fn milestone(world: &World, milestone: &Milestone) -> String {
    let name = |id: &CountryId| &world.countries[*id].name;
    match milestone {
        Milestone::Began => "The game has begun.".to_owned(),
        Milestone::Updated(number) => format!("Update {number} has run."),
        Milestone::WarDeclared { by, on } => format!("{} has declared war on {}.", name(by), name(on)),
        Milestone::CapitalSacked { by, victim } => format!("{} has sacked the capital of {}.", name(by), name(victim)),
        Milestone::Defeated(country) => format!("{} has been defeated.", name(country)),
        Milestone::Resigned(country) => format!("{} has resigned, and the computer plays it.", name(country)),
        Milestone::NearVictory { leaders, updates_left } => format!(
            "{} {} {}% of the land or more, and will win by keeping it for {}.",
            country_names(world, leaders),
            agree(leaders.len(), "holds", "hold"),
            world.config.victory.land_share,
            count(updates_left, "more update")
        ),
        Milestone::Paused => "The deity has paused the game.".to_owned(),
        Milestone::Resumed => "The game goes on.".to_owned(),
        Milestone::Ended { winners, victory } => format!("The game is over. {}", outcome(world, winners, *victory)),
    }
}

/// Who won and how, as a sentence.
pub fn outcome(world: &World, winners: &[CountryId], victory: Victory) -> String {
    let how = match (victory, winners.is_empty()) {
        (Victory::Decree, true) => return "The deity has ended it without a winner.".to_owned(),
        (_, true) => return "Nobody is left to win it.".to_owned(),
        (Victory::Decree, _) => "by the deity's decision",
        (Victory::LandShare, _) => "by holding the land",
        (Victory::LastStanding, _) => "as the last left",
        (Victory::Score, _) => "with the highest score",
    };
    format!("{} {} won {how}.", country_names(world, winners), agree(winners.len(), "has", "have"))
}

pub fn country_names(world: &World, countries: &[CountryId]) -> String {
    english::list(countries.iter().map(|&id| world.countries[id].name.as_str()))
}
