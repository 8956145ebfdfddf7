//! Remembering what a country is told of foreign sectors and units.
//!
//! What is noted or forgotten here depends only on a report and on what the country remembers, never on what is really
//! there, so the memory cannot give away more than the reports did.

mod sectors;
mod units;

pub use sectors::{
    chart, forget_gained, note_efficiency, note_letter, note_outline, note_owner, note_sector, note_taken, sector,
};
pub use units::{foe, forget_at, forget_unit, note_unit, rows_at, survey, unit, unit_in_full};

use crate::world::{CountryId, KeyedTable, Seen, Source, World};

/// A sighting that only repeats one of so few seconds ago is not stored again.
const FRESH_SECONDS: i64 = 60;
/// A full memory drops one in this many of its rows at once, so that it is seldom searched for the oldest.
const DROPPED_SHARE: usize = 10;

fn now(world: &World, source: Source) -> Seen {
    Seen { turn: world.state.turn, stamp: world.timestamp(), source }
}

fn is_fresh(old: Seen, new: Seen) -> bool {
    (old.turn, old.source) == (new.turn, new.source) && new.stamp.seconds_since(old.stamp) < FRESH_SECONDS
}

/// Whether two things are both known, and not the same.
fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one != other)
}

/// Files a row. If that takes the country past its allowance, its oldest rows make way.
fn file<R: Clone>(table: &mut KeyedTable<R>, country: CountryId, key: u64, row: R, most: i32, seen: fn(&R) -> Seen) {
    table.put(key, row);
    let (count, most) = (table.count_of(country), most as usize);
    if count > most {
        let older = table.of(country).filter(|&(other, _)| other != key);
        let mut ages: Vec<_> = older.map(|(key, row)| (seen(row).turn, seen(row).stamp, key)).collect();
        ages.sort_unstable();
        for (.., key) in ages.into_iter().take(count - most + most / DROPPED_SHARE) {
            table.remove(key);
        }
    }
}

/// Forgets every country's sightings that have grown too old.
pub fn expire(world: &mut World) {
    let (turn, players) = (world.state.turn, &world.config.players);
    let is_past = |seen: Seen, updates: i32| turn.saturating_sub(seen.turn) > updates;
    world.seen_sectors.remove_where(|row| is_past(row.seen, players.seen_sector_keep_updates));
    world.seen_units.remove_where(|row| is_past(row.seen, players.seen_unit_keep_updates));
}
