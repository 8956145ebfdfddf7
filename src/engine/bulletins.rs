//! What the server itself has to tell: troubles with the clock and the schedule, breakdowns, and a rewind.

use crate::config::Config;
use crate::notices::{Reader, count, date};
use crate::rules::Game;
use crate::rules::clock::timetable::{self, Oddity};
use crate::rules::clock::{Correction, Duty};
use crate::rules::core::mail;
use crate::world::{CountryId, Stamp};

/// Mails the deity a warning.
pub(super) fn warn_deity(game: &mut Game, warning: &str) {
    mail::notify(game, CountryId::DEITY, format!("{warning}\n"), false);
}

/// Tells every country that the deity has put a backup in the game's place, which is of this date.
pub fn announce_rewind(game: &mut Game, to: Stamp) {
    let text = format!(
        "The deity has rewound the game to {}, in turn {}. All that happened after that is undone.\n\
         If your client keeps its own copy of your country, have it take a full dump.\n",
        date(game.config, to),
        game.state.turn
    );
    let readers = game.countries_in_use().filter(|country| country.has_mailbox()).map(|country| country.id);
    for reader in readers.collect::<Vec<_>>() {
        mail::notify(game, reader, text.clone(), false);
    }
}

pub(super) fn clock_set(config: &Config, correction: Correction) -> String {
    let [from, to] = [correction.from, correction.to()].map(|time| date(config, time.stamp()));
    let direction = if correction.seconds < 0 { "back" } else { "forward again" };
    format!(
        "The server's clock has been set {direction}, from {from} to {to}. The game goes on from where it stood. \
         If the new time is the wrong one, set the clock right."
    )
}

pub(super) fn duty_suspended(duty: Duty) -> String {
    let what = match duty {
        Duty::Auctions => "Closing an auction failed with an internal error. No auction closes",
        Duty::Electricity => "A tick failed with an internal error. Time goes on without electricity",
        Duty::Calendar => "The calendar failed with an internal error. No tick or timed update comes",
    };
    format!("{what} until the next update, which `force` runs. The server's log has the details.")
}

pub(super) fn unsettled(game: &Game, country: CountryId) -> String {
    let country = Reader::new(game, game.viewer(CountryId::DEITY)).country(country);
    format!("What {country} had under way when the server stopped failed with an internal error, and is lost.")
}

/// A sentence for each thing about the schedule that the deity is unlikely to have meant.
pub fn schedule_warnings(game: &Game) -> Vec<String> {
    let (config, time) = (game.config, &game.config.time);
    let word = |oddity| match oddity {
        Oddity::Dropped { first, count: dropped } => format!(
            "players.game_days and players.game_hours drop at least {} of the schedule's next year, the first on {}. \
             `every` counts elapsed time, so its updates move by an hour when the clocks change.",
            count(dropped, "update"),
            date(config, first.stamp())
        ),
        Oddity::TooQuickForTicks(gap) => format!(
            "The schedule's updates are {} apart, but a turn's BTUs take {} to earn. \
             Set time.tick_seconds = {} to fit them.",
            count((gap / 60.0).round() as i64, "minute"),
            count((time.etu_seconds() * time.etus() / 60.0).round() as i64, "minute"),
            (gap / time.ticks_per_update() as f64 * 100.0).round().max(1.0) / 100.0
        ),
    };
    timetable::oddities(game).into_iter().map(word).collect()
}
