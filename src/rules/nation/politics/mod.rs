//! What countries do together or learn of each other: announcements, flashes, votes, headlines, rankings and shared
//! maps.

pub mod board;
pub mod charts;
pub mod contact;
pub mod estimate;
pub mod press;
pub mod ranking;
pub mod votes;

use crate::rules::Game;

/// Clears the votes for an update, and drops old announcements.
pub fn after_update(game: &mut Game) {
    votes::clear(game);
    board::expire(game);
}
