//! How warlike a bot is. Among equals nobody would ever be the weaker, so they take turns by country number.

use crate::world::CountryId;

pub struct Personality {
    /// The bot keeps one soldier for this many civilians in peacetime.
    pub civilians_per_soldier: i32,
    /// The bot starts a war only with this many times the other's soldiers.
    pub odds_for_war: f64,
    pub makes_friends: bool,
}

const PERSONALITIES: [Personality; 3] = [
    Personality { civilians_per_soldier: 18, odds_for_war: 1.25, makes_friends: false },
    Personality { civilians_per_soldier: 30, odds_for_war: 1.5, makes_friends: true },
    Personality { civilians_per_soldier: 50, odds_for_war: 2.5, makes_friends: true },
];

impl Personality {
    pub fn of(country: CountryId) -> &'static Personality {
        &PERSONALITIES[usize::from(country) % PERSONALITIES.len()]
    }
}
