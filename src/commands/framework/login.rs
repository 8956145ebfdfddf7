//! Logging in and out.

use super::{Reply, say, time_limits};
use crate::accounts::{Company, Login, Refusal, signup};
use crate::config::characters;
use crate::engine::{SessionHandle, SessionInfo, SessionKey, Sessions};
use crate::journal::Kind;
use crate::notices::{self, count};
use crate::rules::core::btu;
use crate::rules::movement::trip;
use crate::rules::nation::{absence, countries, victory};
use crate::rules::{Cause, Game, settle};
use crate::world::{Country, CountryId, Phase, Stamp, Status, World};

/// The name that a client gave for its user, as others are shown it.
pub(super) fn user_name(login: &Login) -> String {
    characters::visible(&login.user).0
}

/// Adds a session, unless the login no longer holds or the country has as many as it may. A stand-in gives way,
/// and so does a session whose page is away.
pub(super) fn log_in(
    game: &mut Game,
    sessions: &mut Sessions,
    login: Login,
    handle: SessionHandle,
) -> Result<SessionKey, Refusal> {
    login.check(game)?;
    let country = login.country();
    if !login.is_bot && !game.countries[country].is_computers() {
        if game.countries[country].is_bot {
            end_sessions(game, sessions, keys_of(sessions, country), "The player has returned.");
            // The bots forget the country.
            sessions.wake_bots();
        }
        absence::end(game, country);
    }
    // Visitors are strangers to each other.
    let is_visitor = game.countries[country].status == Status::Visitor;
    let most =
        if login.company == Company::CoRulers && !is_visitor { game.config.players.max_sessions as usize } else { 1 };
    if let Some(other) = sessions.present(country).next().filter(|_| sessions.present(country).count() >= most) {
        return Err(Refusal::InUse((!is_visitor).then(|| other.label())));
    }
    let surplus = (sessions.of(country).count() + 1).saturating_sub(most);
    let away = sessions.of(country).filter(|session| session.is_away()).map(|session| session.key);
    let keys = away.take(surplus).collect();
    end_sessions(game, sessions, keys, "Another session has taken the place of this one.");
    if game.is_unclaimed(&game.countries[country]) {
        signup::note_claim(game, country, login.address);
    }
    let key = sessions.add(country, user_name(&login), login.address, game.now().stamp(), handle);
    if login.is_bot {
        sessions.note_bot(key);
    }
    sessions.record(game, key, Kind::Login, &format!("as {}", user_name(&login)));
    Ok(key)
}

/// Ends the country's sessions, and returns whether it had any. The country is free as soon as this step is done.
pub fn evict(game: &mut Game, sessions: &mut Sessions, login: &Login) -> Result<bool, Refusal> {
    login.check(game)?;
    let why = format!("This session was ended by {}@{}.", user_name(login), login.address);
    let evicted = keys_of(sessions, login.country());
    for &key in &evicted {
        sessions.record(game, key, Kind::Note, &format!("taken over from {}", login.address));
    }
    Ok(end_sessions(game, sessions, evicted, &why) > 0)
}

fn keys_of(sessions: &Sessions, country: CountryId) -> Vec<SessionKey> {
    sessions.of(country).map(|session| session.key).collect()
}

/// Ends sessions at once, whatever they are doing, and returns how many. None of them runs another step.
fn end_sessions(game: &mut Game, sessions: &mut Sessions, keys: Vec<SessionKey>, why: &str) -> usize {
    for &key in &keys {
        sessions.end(key, why.to_owned());
    }
    for &key in &keys {
        log_out(game, sessions, key);
    }
    keys.len()
}

impl Reply<'_> {
    /// Ends each session but this one for which `is_unwanted` holds, settles what it had under way, and counts them.
    pub fn end_sessions(
        &mut self,
        game: &mut Game,
        why: &str,
        is_unwanted: impl Fn(&World, &SessionInfo) -> bool,
    ) -> usize {
        let others = self.sessions.oldest_first().into_iter().filter(|session| session.key != self.session);
        let keys: Vec<_> = others.filter(|session| is_unwanted(game, session)).map(|session| session.key).collect();
        for &key in &keys {
            self.sessions.record(game, key, Kind::Note, why);
        }
        let ended = end_sessions(game, self.sessions, keys, why);
        act_as(game, self.session);
        ended
    }

    /// Ends a country's sessions, but never this one, and counts them.
    pub fn end_sessions_of(&mut self, game: &mut Game, country: CountryId, why: &str) -> usize {
        self.end_sessions(game, why, |_, session| session.key.country == country)
    }

    /// Says how many sessions a command has ended, if any.
    pub fn say_ended(&mut self, ended: usize) {
        if ended > 0 {
            say!(self, "That has ended {}.", count(ended, "session"));
        }
    }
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
    if sessions.is_steward(key) {
        sessions.remove_steward(key);
        act_as(game, key);
        return settle::settle(game, key.country);
    }
    let Some(session) = sessions.remove(key) else { return };
    if session.is_person {
        sessions.tell_of_leaving(&session);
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
        reply.sessions.present(id).filter(|other| other.key != own).map(SessionInfo::label).collect();
    let is_only_session = reply.sessions.of(id).count() == 1;
    let arrival = format!("{user}@{address} has joined you as a co-ruler. `say` talks to them.");
    game.countries.edit(id, |country| {
        if is_only_session {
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
    reply.say_if_any(&notices::phase(game).unwrap_or_default());
    if game.phase() != Phase::Ended && victory::may_resettle(game, id) {
        let landless = "You did not get a start in this game. `resettle` takes a free one, if there is one.";
        say!(reply, "{}", if last.is_defeated { notices::DEFEAT } else { landless });
    }
    if reply.terminal.is_person {
        reply.sessions.note_person(own);
        reply.sessions.tell_people(own, arrival);
        suggest_first_steps(game, reply, &last);
    }
}

/// Tells a player that the computer has played for them. It is a notice, so that a single command over SSH shows it too.
pub(super) fn report_stand_in(reply: &mut Reply, since_turn: i32) {
    reply.begin_closing();
    say!(
        reply,
        "The computer has stood in for you since turn {since_turn}, and now gives way. `read` shows your mail."
    );
}

fn suggest_first_steps(world: &World, reply: &mut Reply, country: &Country) {
    let is_first_login = country.login == Stamp::default();
    let steps: &[(&str, &str)] = match country.status {
        Status::Active if world.phase() == Phase::Ended => &[
            ("standings", "has the final scores"),
            ("map *", "shows the whole world"),
            ("history", "charts how the game went"),
        ],
        _ if world.phase() == Phase::Ended => {
            &[("standings", "has the final scores"), ("history map", "shows the whole world after any update")]
        }
        Status::Sanctuary if world.phase() == Phase::Waiting => &[
            ("census *", "lists your sectors, which sanctuary keeps safe"),
            ("info Tutorial", "leads you through your first five updates"),
            ("break", "leaves sanctuary, once the game has begun"),
        ],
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
    if world.config.time.early_updates && country.status == Status::Sanctuary && world.phase() != Phase::Ended {
        reply.hanging(&format!("  {:22}", "done"), "ends your turn, and brings the update on");
    }
    say!(reply);
}
