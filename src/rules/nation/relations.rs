//! Changing one country's relation towards another.

use std::collections::BTreeSet;

use super::countries::CountryEvent;
use crate::rules::core::briefing;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::news::{self, Action};
use crate::rules::{Game, Milestone};
use crate::world::{CountryId, Rejection, Relation, Stance, Status, World, key};

/// Sets one country's relation towards another. Tells both sides, and makes news unless a deity or the update is behind
/// it. False if nothing changes.
pub fn set(game: &mut Game, of: CountryId, towards: CountryId, relation: Relation) -> bool {
    let before = game.stance(of, towards);
    if of == towards || before.relation == relation {
        return false;
    }
    let stamp = game.timestamp();
    let attacks = if [before.relation, relation].contains(&Relation::AtWar) { 0 } else { before.attacks };
    game.stances.put(key(of, towards.0.into()), Stance { stamp, relation, attacks, ..before });
    contact::make(game, towards, of, Meeting::Passing);
    if relation == Relation::AtWar {
        briefing::tally(game, towards, |tallies| briefing::add_once(&mut tallies.new_enemies, of));
    }
    let event = CountryEvent::RelationChanged { of, towards, relation };
    game.tell(of, event.clone());
    if !game.stance(towards, of).rejects.has(Rejection::Telegrams) {
        game.tell(towards, event);
    }
    if game.actor().is_some_and(|actor| game.countries[actor].status != Status::Deity) {
        if relation == Relation::AtWar {
            game.proclaim(Milestone::WarDeclared { by: of, on: towards });
        }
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
        let mut stance = Stance { stamp: game.timestamp(), ..game.stance(of, towards) };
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

/// Holds an attack against the country that was seen to make it.
pub fn note_attack(game: &mut Game, victim: CountryId, attacker: CountryId) {
    if ![victim, attacker].contains(&CountryId::NOBODY) {
        briefing::tally(game, victim, |tallies| briefing::add_once(&mut tallies.attackers, attacker));
        let before = game.stance(victim, attacker);
        game.stances
            .put(key(victim, attacker.0.into()), Stance { attacks: before.attacks.saturating_add(1), ..before });
    }
}

/// Whether a country has been attacked by another, and has not gone to war with it.
pub fn is_provoked(world: &World, of: CountryId, by: CountryId) -> bool {
    let stance = world.stance(of, by);
    stance.attacks > 0 && stance.relation != Relation::AtWar
}

/// Forgets the attacks that a country has read of and let pass, so that a bot that takes it over starts no war for
/// them.
pub fn forget_old_attacks(game: &mut Game, of: CountryId) {
    let last_read = game.countries[of].mail_read;
    let unread = game.mail.of(of).map(|(_, message)| message).filter(|message| message.sent >= last_read);
    let recent: BTreeSet<u64> =
        unread.filter(|message| message.is_attack).map(|message| key(of, message.cause.0.into())).collect();
    let old = game.stances.of(of).filter(|(key, stance)| stance.attacks > 0 && !recent.contains(key));
    for (key, stance) in old.map(|(key, &stance)| (key, stance)).collect::<Vec<_>>() {
        game.stances.put(key, Stance { attacks: 0, ..stance });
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
