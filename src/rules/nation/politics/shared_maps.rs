//! Sharing a bmap with another country.

use crate::config::Designation;
use crate::rules::Game;
use crate::rules::core::sightings;
use crate::world::{CountryId, Layer, Place, Source, effort};

/// Harbors and bridge spans, which a friend's ships need to know of.
const ALWAYS_REVEALED: [Designation; 2] = [Designation::HARBOR, Designation::BRIDGE_SPAN];
/// What the recipient's bmap may hold and still be written over, besides the sender's mark.
const VAGUE: &[u8] = b" ?.";

/// Copies the sender's bmap notes to another country, hiding its own sectors behind its initial unless their type is
/// `revealed`. Returns how many it had to send. How many were taken up is the recipient's secret. The
/// recipient remembers whose the sectors with that initial are.
pub fn share(
    game: &mut Game,
    from: CountryId,
    to: CountryId,
    places: Vec<Place>,
    revealed: Option<Designation>,
) -> usize {
    let mark = game.countries[from].name.bytes().next().unwrap_or(b'?').to_ascii_uppercase();
    let revealed: Vec<char> =
        ALWAYS_REVEALED.into_iter().chain(revealed).map(|kind| game.config.tables.sector(kind).letter).collect();
    game.spend_effort(effort::VISIT * places.len());
    let known = places.into_iter().map(|at| (at, game.bmaps.get(from, Layer::Noted, at)));
    let disguise = |(at, letter): (Place, u8)| {
        let is_hidden = game.sectors.ground(at).owner == from && !revealed.contains(&letter.into());
        (at, if is_hidden { mark } else { letter })
    };
    let mut notes: Vec<(Place, u8)> = known.filter(|&(_, letter)| letter != b' ').map(disguise).collect();
    let sent = notes.len();
    notes.retain(|&(at, _)| {
        let old = game.bmaps.get(to, Layer::Noted, at);
        old == mark || VAGUE.contains(&old)
    });
    for &(at, letter) in &notes {
        if letter == mark && game.sectors.ground(at).owner == from {
            sightings::note_owner(game, to, at, from, Source::Friend);
        }
    }
    game.bmaps.note(to, notes);
    sent
}
