//! The settings for a game's beginning and end. All are off by default; the presets turn them on.

use super::keys::sections;

sections! {
    /// How a game is won, which is checked after each update. With none of these it never ends by itself.
    victory: VictorySettings {
        /// Holding this percent of all land outside sanctuaries wins. 0 is off.
        land_share: i32 = 0, from 0 to 100;
        /// For how many updates running land_share must be held. Everybody is warned at each.
        hold_updates: i32 = 3, from 1 to 10_000;
        /// The last country left wins, once a rival has been defeated or has resigned and none is in sanctuary.
        last_standing: bool = false;
        /// The highest score after this update wins. 0 is off.
        last_update: i32 = 0, from 0 to 1_000_000;
        /// Up to this many countries that are all allied with each other count as one.
        max_winners: i32 = 1, from 1 to 16;
        /// A country without sectors and units is defeated. Any way of winning above turns this on too.
        defeat: bool = false;
    }
}
