//! Changing one country's relation towards another.

use super::countries::CountryEvent;
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::world::{CountryId, Rejection, Relation, Stance, Status, key};

/// Sets one country's relation towards another. Tells both sides, and makes news unless a deity or the update is behind
/// it. False if nothing changes.
pub fn set(game: &mut Game, of: CountryId, towards: CountryId, relation: Relation) -> bool {
    let before = game.stance(of, towards);
    if of == towards || before.relation == relation {
        return false;
    }
    let stamp = game.now().stamp();
    game.stances.put(key(of, towards.0.into()), Stance { stamp, relation, ..before });
    let event = CountryEvent::RelationChanged { of, towards, relation };
    game.tell(of, event.clone());
    if !game.stance(towards, of).rejects.has(Rejection::Telegrams) {
        game.tell(towards, event);
    }
    if game.actor().is_some_and(|actor| game.countries[actor].status != Status::Deity) {
        for action in news_of_change(before.relation, relation) {
            news::report(game, of, action, towards, 1);
        }
    }
    true
}

/// Starts or stops rejecting something from a country. Nobody is told. False if that is a deity.
pub fn set_rejection(game: &mut Game, of: CountryId, towards: CountryId, what: Rejection, rejects: bool) -> bool {
    let is_mortal = game.countries[towards].status != Status::Deity;
    if is_mortal {
        let mut stance = Stance { stamp: game.now().stamp(), ..game.stance(of, towards) };
        stance.rejects.set(what, rejects);
        game.stances.put(key(of, towards.0.into()), stance);
    }
    is_mortal
}

/// Makes a relation hostile, unless it is that or worse already.
pub fn take_offence(game: &mut Game, victim: CountryId, offender: CountryId) {
    if game.relation(victim, offender) > Relation::Hostile {
        set(game, victim, offender, Relation::Hostile);
    }
}

fn news_of_change(from: Relation, to: Relation) -> impl Iterator<Item = Action> {
    let ended = match from {
        Relation::Allied => Some(Action::EndedAlliance),
        Relation::AtWar => Some(Action::EndedWar),
        _ => None,
    };
    let began = match (to, to > from) {
        (Relation::AtWar, _) => Action::DeclaredWar,
        (Relation::Hostile, true) => Action::RoseToHostile,
        (Relation::Hostile, false) => Action::FellToHostile,
        (Relation::Neutral, true) => Action::RoseToNeutral,
        (Relation::Neutral, false) => Action::FellToNeutral,
        (Relation::Friendly, true) => Action::RoseToFriendly,
        (Relation::Friendly, false) => Action::FellToFriendly,
        (Relation::Allied, _) => Action::Allied,
    };
    ended.into_iter().chain([began])
}
