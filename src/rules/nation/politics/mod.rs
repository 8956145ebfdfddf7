//! What countries do together or learn of each other: announcements, flashes, votes, headlines, rankings and shared
//! maps.

pub mod announcements;
pub mod estimate;
pub mod headlines;
pub mod newspaper;
pub mod presence;
pub mod ranking;
pub mod shared_maps;
pub mod votes;

use crate::rules::Game;

/// Clears the votes for an update and who is done, and drops old announcements.
pub fn after_update(game: &mut Game) {
    votes::clear(game);
    votes::forget_done(game);
    announcements::expire(game);
}
