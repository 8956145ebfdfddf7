//! The settings for a game's beginning and end. All are off by default; the presets turn them on.

use super::keys::sections;
use super::{Config, ConfigError, schedule};

sections! {
    /// When a game begins, and what follows its end.
    game: GameSettings {
        /// When the game begins, as in "2027-01-08 20:00" in time.zone. Until then people can sign up, read and write,
        /// and nobody can break sanctuary. Empty is at once.
        start: String = String::new();
        /// Minutes for which a new world waits for players, unless `start` is still to come.
        signup_time: i32 = 0, from 0 to 1_000_000 MINUTES;
        /// The computer plays the starts that are free when the game begins.
        bots_fill_starts: bool = false;
        /// Minutes from the end of a game until the next begins, in a new world where players keep their names and
        /// passwords. The last of these minutes are its signup_time. 0: the ended game stays.
        restart_after: i32 = 0, from 0 to 1_000_000 MINUTES;
    }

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

impl VictorySettings {
    /// Whether the game can be won without the deity's word.
    pub fn is_on(&self) -> bool {
        self.land_share > 0 || self.last_standing || self.last_update > 0
    }
}

impl Config {
    /// `game.start` in seconds since 1970, if it is set.
    pub(crate) fn start_time(&self) -> Option<i64> {
        schedule::fixed_time(&self.game.start, self.time.zone).ok()
    }

    pub(super) fn check_start(&self) -> Result<(), ConfigError> {
        if !self.game.start.trim().is_empty() {
            schedule::fixed_time(&self.game.start, self.time.zone).map_err(|why| self.blame("game.start", why))?;
        }
        Ok(())
    }
}
