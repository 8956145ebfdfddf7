//! Votes for a demand update.

use crate::config::Demand;
use crate::rules::Game;
use crate::world::{CountryId, Status, World};

/// The count of votes for an update. Only active countries count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub votes: usize,
    pub voters: usize,
    pub needed: usize,
}

impl Tally {
    pub fn of(world: &World) -> Tally {
        let voters = world.countries.iter().filter(|country| country.status == Status::Active);
        Tally {
            votes: voters.clone().filter(|country| country.wants_update).count(),
            voters: voters.count(),
            needed: world.config.time.update_wantmin as usize,
        }
    }

    fn is_enough(self) -> bool {
        self.votes >= self.needed
    }
}

/// Whether the votes as they stand ask for an update besides those that fall due.
pub fn call_for_extra_update(world: &World) -> bool {
    world.config.time.demand() == Demand::Starts && Tally::of(world).is_enough()
}

/// The tally, if it keeps an update that falls due from running.
pub fn shortfall(world: &World) -> Option<Tally> {
    Some(Tally::of(world)).filter(|tally| world.config.time.demand() == Demand::Confirms && !tally.is_enough())
}

pub(super) fn clear(game: &mut Game) {
    let voted: Vec<CountryId> =
        game.countries.iter().filter(|country| country.wants_update).map(|country| country.id).collect();
    for id in voted {
        game.countries.edit(id, |country| country.wants_update = false);
    }
}

/// Has every country say again that it has finished its turn.
pub fn forget_done(game: &mut Game) {
    let done: Vec<CountryId> =
        game.countries.iter().filter(|country| country.is_done).map(|country| country.id).collect();
    for id in done {
        game.countries.edit(id, |country| country.is_done = false);
    }
}
