//! The public events of a game, in words that are the same for every reader.

use crate::english::{self, agree, count};
use crate::rules::Milestone;
use crate::world::{CountryId, Victory, World};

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
            names(world, leaders),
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
    format!("{} {} won {how}.", names(world, winners), agree(winners.len(), "has", "have"))
}

fn names(world: &World, countries: &[CountryId]) -> String {
    english::list(countries.iter().map(|&id| world.countries[id].name.as_str()))
}
