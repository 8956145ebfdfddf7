//! Logging in and out, and when a country may play.

use std::net::IpAddr;

use chrono::{Datelike, Timelike};

use super::{Reply, say};
use crate::engine::{Bell, SeatId, Sessions};
use crate::notices::{self, count};
use crate::rules::core::btu;
use crate::rules::nation::countries;
use crate::rules::{Cause, Game, settle};
use crate::world::{Country, CountryId, Stamp, Status, World};

/// A session counts as at least this long.
const LEAST_SESSION_SECONDS: i64 = 15;
/// Time used is stored this often, rather than at every prompt.
const COUNT_EVERY_SECONDS: i64 = 60;

/// Somebody who has given a country's password.
#[derive(Clone)]
pub struct Login {
    pub country: CountryId,
    /// The hash that the password matched. If the country's has changed since, the login is void.
    pub password_hash: String,
    pub user: String,
    pub address: IpAddr,
    pub bell: Bell,
    /// It is the computer, and gave no password.
    pub is_bot: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// By this `user@address`, which is left out for a visitor.
    InUse(Option<String>),
    /// A deity, from an address outside `deity.privip`.
    WrongAddress,
    /// The computer plays the country.
    Bot,
    /// The country or its password has changed, or the server is stopping.
    Void,
}

fn check(world: &World, login: &Login) -> Result<(), Refusal> {
    let (country, allowed) = (&world.countries[login.country], &world.config.deity.privip);
    if country.status == Status::Unused || world.accounts[login.country].password_hash != login.password_hash {
        Err(Refusal::Void)
    } else if country.is_bot != login.is_bot {
        Err(Refusal::Bot)
    } else if country.status == Status::Deity && !allowed.is_empty() && !allowed.contains(&login.address) {
        Err(Refusal::WrongAddress)
    } else {
        Ok(())
    }
}

pub(super) fn take_seat(world: &World, sessions: &mut Sessions, login: Login) -> Result<SeatId, Refusal> {
    check(world, &login)?;
    if let Some(seat) = sessions.of(login.country) {
        let is_visitor = world.countries[login.country].status == Status::Visitor;
        return Err(Refusal::InUse((!is_visitor).then(|| format!("{}@{}", seat.user, seat.address))));
    }
    Ok(sessions.seat(login.country, login.user, login.address, world.now().stamp(), login.bell))
}

/// Ends the country's session, and returns whether it had one. The country is free as soon as this step is done.
pub fn evict(game: &mut Game, sessions: &mut Sessions, login: &Login) -> Result<bool, Refusal> {
    check(game, login)?;
    let Some(seat) = sessions.of(login.country).map(|seat| seat.id) else { return Ok(false) };
    sessions.end(login.country, format!("This session was ended by {}@{}.", login.user, login.address));
    leave(game, sessions, seat);
    Ok(true)
}

/// The lines that open a session, up to the first prompt's notices.
pub(super) fn greet(game: &mut Game, reply: &mut Reply, user: String, address: String) {
    let (id, now) = (reply.country(), game.now().stamp());
    let last = game.countries.edit(id, |country| {
        let last = country.clone();
        if is_before_midnight(country.time_counted, now) {
            country.time_used = 0;
        }
        (country.user, country.address, country.login, country.time_counted) = (user, address, now, now);
        last
    });
    reply.say_if_any(game.state.message_of_the_day.trim_end());
    if why_barred(game, id).is_some() {
        return;
    }
    let country = &game.countries[id];
    let is_elsewhere = (&last.user, &last.address) != (&country.user, &country.address);
    if is_elsewhere && last.login != Stamp::default() && last.status != Status::Visitor {
        say!(reply, "Last played on {} by {}@{}.", notices::date(last.login), last.user, last.address);
    }
    say!(reply, "You have earned {}.", count(btu::credit(game, id), "BTU"));
    if game.accounts[id].password_hash.is_empty() && last.status != Status::Visitor {
        say!(reply, "Your password is still your country's number. Set your own with `change password`.");
    }
    if reply.terminal.is_person {
        reply.sessions.note_person(id);
        suggest_first_steps(game, reply, &last);
    }
}

fn suggest_first_steps(world: &World, reply: &mut Reply, country: &Country) {
    let is_first_login = country.login == Stamp::default();
    let steps: &[(&str, &str)] = match country.status {
        Status::Sanctuary if countries::has_capital(world, country.id) => &[
            ("census *", "lists your sectors, which sanctuary keeps safe"),
            ("break", "leaves sanctuary and starts your game"),
            ("map #", "then shows the land around you"),
            ("info Tutorial", "leads you through your first five updates"),
            ("advise", "suggests your next step"),
        ],
        Status::Deity if is_first_login => {
            &[("map *", "shows the whole world"), ("list", "shows the commands"), ("info", "opens the manual")]
        }
        Status::Visitor => &[("list", "shows what a visitor can do"), ("info", "opens the manual")],
        _ if is_first_login => {
            &[("nation", "shows how you stand"), ("list", "shows the commands"), ("info", "opens the manual")]
        }
        _ => return,
    };
    say!(reply, "\nWhat to type next:");
    for (command, effect) in steps {
        say!(reply, "  {command:22}{effect}");
    }
    say!(reply);
}

/// Settles what the session left under way, and frees the country. It does nothing the second time.
pub(super) fn leave(game: &mut Game, sessions: &mut Sessions, id: SeatId) {
    let Some(seat) = sessions.holds(id).then(|| sessions.unseat(id.country)).flatten() else { return };
    game.cause = Cause::Command(id.country);
    game.underway.switch_to(crate::world::SessionId(id.serial));
    settle::settle(game, id.country);
    let now = game.now().stamp();
    let short_by = (LEAST_SESSION_SECONDS - now.seconds_since(seat.since)).max(0) as i32;
    game.countries.edit(id.country, |country| {
        country.time_used = time_used(country, now) + short_by;
        (country.time_counted, country.logout) = (now, now);
    });
}

fn seconds_today(now: Stamp) -> i64 {
    notices::local(now).num_seconds_from_midnight().into()
}

fn is_before_midnight(earlier: Stamp, now: Stamp) -> bool {
    earlier != now && now.seconds_since(earlier) > seconds_today(now)
}

/// Seconds connected today, for a country that is logged in.
fn time_used(country: &Country, now: Stamp) -> i32 {
    if is_before_midnight(country.time_counted, now) {
        seconds_today(now) as i32
    } else {
        country.time_used + now.seconds_since(country.time_counted) as i32
    }
}

impl Reply<'_> {
    /// How long a country that is logged in has been connected today.
    pub fn seconds_played(&self, world: &World, id: CountryId) -> i32 {
        time_used(&world.countries[id], world.now().stamp())
    }
}

pub(super) fn count_time(game: &mut Game, id: CountryId) -> i32 {
    let now = game.now().stamp();
    let used = time_used(&game.countries[id], now);
    if now.seconds_since(game.countries[id].time_counted) >= COUNT_EVERY_SECONDS {
        game.countries.edit(id, |country| (country.time_used, country.time_counted) = (used, now));
    }
    used
}

/// Why a country that is logged in may not play just now, if it may not.
pub(super) fn why_barred(world: &World, id: CountryId) -> Option<String> {
    let (country, rules, now) = (&world.countries[id], &world.config.players, world.now().stamp());
    if country.status == Status::Deity {
        return None;
    }
    let local = notices::local(now);
    if country.status == Status::Unused {
        Some("Your country is no longer in the game.".to_owned())
    } else if let Some(notice) = &world.state.closed {
        Some(format!("The deity has closed the game for now.\n{notice}"))
    } else if country.is_bot {
        // It must move when the update comes, whatever the hour.
        None
    } else if !rules.game_days.include(local.weekday().num_days_from_sunday()) {
        Some(format!("The game is closed today. It is open on {}.", rules.game_days))
    } else if !rules.game_hours.include(local.num_seconds_from_midnight() / 60) {
        Some(format!(
            "The game is closed. It is open {}, and the server's time is {}.",
            rules.game_hours,
            local.format("%H:%M")
        ))
    } else if country.status != Status::Visitor && time_used(country, now) > rules.m_m_p_d * 60 {
        Some(format!(
            "You have used today's {}. They start again at the server's midnight.",
            count(rules.m_m_p_d, "minute")
        ))
    } else {
        None
    }
}
