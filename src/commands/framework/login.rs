//! Logging in and out.

use super::{Reply, say, time_limits};
use crate::accounts::{Company, Login, Refusal};
use crate::config::characters;
use crate::engine::{SessionHandle, SessionInfo, SessionKey, Sessions};
use crate::journal::Kind;
use crate::notices::{self, count};
use crate::rules::core::btu;
use crate::rules::movement::trip;
use crate::rules::nation::countries;
use crate::rules::{Cause, Game, settle};
use crate::world::{Country, Stamp, Status, World};

/// The name that a client gave for its user, as others are shown it.
pub(super) fn user_name(login: &Login) -> String {
    characters::visible(&login.user).0
}

/// Adds a session, unless the login no longer holds or the country has as many as it may.
pub(super) fn log_in(
    world: &World,
    sessions: &mut Sessions,
    login: Login,
    handle: SessionHandle,
) -> Result<SessionKey, Refusal> {
    login.check(world)?;
    let country = login.country();
    // Visitors are strangers to each other.
    let is_visitor = world.countries[country].status == Status::Visitor;
    let most =
        if login.company == Company::CoRulers && !is_visitor { world.config.players.max_sessions as usize } else { 1 };
    if let Some(other) = sessions.of(country).next().filter(|_| sessions.of(country).count() >= most) {
        return Err(Refusal::InUse((!is_visitor).then(|| format!("{}@{}", other.user, other.address))));
    }
    let key = sessions.add(country, user_name(&login), login.address, world.now().stamp(), handle);
    if login.is_bot {
        sessions.note_bot(key);
    }
    sessions.record(world, key, Kind::Login, &format!("as {}", user_name(&login)));
    Ok(key)
}

/// Ends the country's sessions, and returns whether it had any. The country is free as soon as this step is done.
pub fn evict(game: &mut Game, sessions: &mut Sessions, login: &Login) -> Result<bool, Refusal> {
    login.check(game)?;
    let evicted: Vec<SessionKey> = sessions.of(login.country()).map(|session| session.key).collect();
    sessions.end(login.country(), format!("This session was ended by {}@{}.", user_name(login), login.address));
    for &key in &evicted {
        sessions.record(game, key, Kind::Note, &format!("taken over from {}", login.address));
        log_out(game, sessions, key);
    }
    Ok(!evicted.is_empty())
}

/// Makes the rest of the step a session's own: its country hears of events at once, and pays the bill.
pub(super) fn act_as(game: &mut Game, session: SessionKey) {
    game.cause = Cause::Command(session.country);
    game.underway.switch_to(session.id);
    trip::share_mobility(game, session.country);
}

/// Settles what the session left under way, and frees the country. It does nothing the second time.
pub(super) fn log_out(game: &mut Game, sessions: &mut Sessions, key: SessionKey) {
    sessions.record(game, key, Kind::Logout, "the session has ended");
    let Some(session) = sessions.remove(key) else { return };
    if session.is_person {
        sessions.tell_people(key, format!("Your co-ruler {} has left.", session.label()));
    }
    act_as(game, key);
    settle::settle(game, key.country);
    let (config, now) = (game.config, game.now().stamp());
    game.countries.edit(key.country, |country| {
        time_limits::stop_counting(config, country, session.since, now);
        country.logout = now;
    });
}

/// Records the login, and prints the lines that open a session, up to the first prompt's notices.
pub(super) fn greet(game: &mut Game, reply: &mut Reply, user: String, address: String) {
    let id = reply.country();
    let (config, now) = (game.config, game.now().stamp());
    let last = game.countries[id].clone();
    let is_elsewhere = last.user != user || last.address != address;
    let own = reply.session;
    let co_rulers: Vec<String> =
        reply.sessions.of(id).filter(|other| other.key != own).map(SessionInfo::label).collect();
    let arrival = format!("{user}@{address} has joined you as a co-ruler. `say` talks to them.");
    game.countries.edit(id, |country| {
        if co_rulers.is_empty() {
            time_limits::start_counting(config, country, now);
        }
        country.user = user;
        country.address = address;
        country.login = now;
    });
    if last.status != Status::Visitor || game.config.players.visitors {
        reply.mail_text(game.state.message_of_the_day.trim_end());
    }
    if time_limits::why_barred(game, id).is_some() {
        return;
    }
    if !co_rulers.is_empty() {
        say!(reply, "You rule together with {}. `say` talks to them.", co_rulers.join(" and "));
    } else if is_elsewhere && last.login != Stamp::default() && last.status != Status::Visitor {
        say!(reply, "Last played on {} by {}@{}.", notices::date(config, last.login), last.user, last.address);
    }
    say!(reply, "You have earned {}.", count(btu::credit(game, id), "BTU"));
    if game.accounts[id].password_hash.is_empty() && last.status != Status::Visitor {
        say!(reply, "Your password is still your country's number. Set your own with `change password`.");
    }
    if reply.terminal.is_person {
        reply.sessions.note_person(own);
        reply.sessions.tell_people(own, arrival);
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
        reply.hanging(&format!("  {command:22}"), effect);
    }
    say!(reply);
}
