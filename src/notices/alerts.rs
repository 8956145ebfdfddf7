//! The one line that tells an open page of an attack. The mail has the details.

use crate::rules::attacks::{self, Means};
use crate::rules::{Event, Game};
use crate::world::{Coord, CountryId};

/// The words and the place, for an event that tells `victim` of an attack.
pub fn alert(game: &Game, victim: CountryId, event: &Event) -> Option<(String, Option<Coord>)> {
    let attack = attacks::on(game, victim, event)?;
    let attacker = attack.by.map_or("An unseen enemy", |by| &game.countries[by].name);
    let at = attack.at.map(|at| game.viewer(victim).coord(at));
    let place = at.map(|at| format!(" at {at}")).unwrap_or_default();
    Some((format!("{attacker} has {} you{place}.", verb(attack.means)), at))
}

fn verb(means: Means) -> &'static str {
    match means {
        Means::Troops => "attacked",
        Means::Guns => "shelled",
        Means::Bombs => "bombed",
        Means::Missiles => "launched a missile against",
        Means::Nukes => "nuked",
        Means::Torpedoes => "fired a torpedo at",
        Means::Sabotage => "sent a saboteur against",
        Means::Interdiction => "intercepted",
    }
}
