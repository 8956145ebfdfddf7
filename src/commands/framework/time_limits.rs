//! When a country may play, and for how long it has today.

use chrono::{Datelike, Timelike};

use super::Reply;
use crate::config::Config;
use crate::notices::{self, count};
use crate::rules::Game;
use crate::world::{Country, CountryId, Stamp, Status, World};

/// A session counts as at least this long.
const LEAST_SESSION_SECONDS: i64 = 15;
/// Time used is stored this often, rather than at every prompt.
const COUNT_EVERY_SECONDS: i64 = 60;
/// Midnight falls on a quarter of an hour in every time zone.
const QUARTER_HOUR: u32 = 900;

/// Starts counting a country's time, afresh if the day is a new one.
pub(super) fn start_counting(config: &Config, country: &mut Country, now: Stamp) {
    if is_before_midnight(config, country.time_counted, now) {
        country.time_used = 0;
    }
    country.time_counted = now;
}

/// Counts the last of the time of a session that began at `since`.
pub(super) fn stop_counting(config: &Config, country: &mut Country, since: Stamp, now: Stamp) {
    let short_by = (LEAST_SESSION_SECONDS - now.seconds_since(since)).max(0) as i32;
    country.time_used = time_used(config, country, now) + short_by;
    country.time_counted = now;
}

fn seconds_today(config: &Config, now: Stamp) -> i64 {
    notices::local(config, now).num_seconds_from_midnight().into()
}

fn is_before_midnight(config: &Config, earlier: Stamp, now: Stamp) -> bool {
    let quarter = |time: Stamp| time.0 / QUARTER_HOUR;
    quarter(earlier) != quarter(now) && now.seconds_since(earlier) > seconds_today(config, now)
}

/// Seconds connected today, for a country that is logged in.
fn time_used(config: &Config, country: &Country, now: Stamp) -> i32 {
    if is_before_midnight(config, country.time_counted, now) {
        seconds_today(config, now) as i32
    } else {
        country.time_used + now.seconds_since(country.time_counted) as i32
    }
}

impl Reply<'_> {
    /// How long a country that is logged in has been connected today.
    pub fn seconds_played(&self, world: &World, id: CountryId) -> i32 {
        time_used(world.config, &world.countries[id], world.now().stamp())
    }
}

/// The seconds that a country has been connected today, which are also stored now and then.
pub(super) fn count_time(game: &mut Game, id: CountryId) -> i32 {
    let now = game.now().stamp();
    let used = time_used(game.config, &game.countries[id], now);
    if now.seconds_since(game.countries[id].time_counted) >= COUNT_EVERY_SECONDS {
        game.countries.edit(id, |country| {
            country.time_used = used;
            country.time_counted = now;
        });
    }
    used
}

/// Why a country that is logged in may not play just now, if it may not.
pub(super) fn why_barred(world: &World, id: CountryId) -> Option<String> {
    let (country, rules, now) = (&world.countries[id], &world.config.players, world.now().stamp());
    if country.status == Status::Deity {
        return None;
    }
    if country.status == Status::Unused {
        Some("Your country is no longer in the game.".to_owned())
    } else if country.status == Status::Visitor && !rules.visitors {
        Some("This game takes no visitors.".to_owned())
    } else if let Some(notice) = &world.state.closed {
        Some(format!("The deity has closed the game for now.\n{notice}"))
    } else if country.is_bot {
        // A bot must move when the update comes, whatever the hour.
        None
    } else if let Some(why) = why_out_of_hours(world.config, now) {
        Some(why)
    } else if country.status != Status::Visitor && time_used(world.config, country, now) > rules.m_m_p_d * 60 {
        Some(format!(
            "You have used today's {}. They start again at the server's midnight.",
            count(rules.m_m_p_d, "minute")
        ))
    } else {
        None
    }
}

fn why_out_of_hours(config: &Config, now: Stamp) -> Option<String> {
    let (days, hours) = (&config.players.game_days, &config.players.game_hours);
    if days.are_all() && hours.are_all() {
        return None;
    }
    let local = notices::local(config, now);
    if !days.include(local.weekday().num_days_from_sunday()) {
        Some(format!("The game is closed today. It is open on {days}."))
    } else if !hours.include(local.num_seconds_from_midnight() / 60) {
        Some(format!("The game is closed. It is open {hours}, and the server's time is {}.", local.format("%H:%M")))
    } else {
        None
    }
}
