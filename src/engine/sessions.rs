//! Who is playing. The actor owns this beside the game, but it is never stored.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::sync::Arc;

use tokio::sync::{Notify, watch};

use super::{Round, SessionHandle, Signal};
use crate::journal::{Batch, Kind};
use crate::notices;
use crate::world::{CountryFlag, CountryId, SessionId, Stamp, Status, World};

/// Names one login, so that a session that has been replaced can do nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SessionKey {
    pub country: CountryId,
    pub id: SessionId,
}

/// What the actor knows of a session that is playing.
pub struct SessionInfo {
    pub key: SessionKey,
    pub user: String,
    pub address: IpAddr,
    /// The address as the journal writes it.
    pub(super) address_text: String,
    pub is_bot: bool,
    pub since: Stamp,
    /// The name of the last command, without its arguments, which may hold a password.
    pub last_command: &'static str,
    pub last_active: Stamp,
    pub handle: SessionHandle,
    pub is_person: bool,
    /// While the session waits for its page to come back, the last session that had begun when the page left.
    pub(super) away_after: Option<SessionId>,
    /// The counts of unread telegrams and announcements after the last step that could have changed them.
    unread: (u16, u16),
    /// Whether the last alert since its last command was of ordinary mail, so that the same again would add nothing.
    knows_of_mail: bool,
}

impl SessionInfo {
    /// Who is playing, as co-rulers are told.
    pub fn label(&self) -> String {
        format!("{}@{}", self.user, self.address)
    }
}

enum Outgoing {
    Signal(SessionHandle, Signal),
    End(SessionHandle, String),
}

/// The sessions that are playing, of which a country may have several, and what steps ask of the server.
#[derive(Default)]
pub struct Sessions {
    pub(super) playing: BTreeMap<SessionKey, SessionInfo>,
    /// The stewards that are at work, and on what.
    pub(super) stewards: BTreeMap<SessionKey, Round>,
    /// What the journal gets at the next commit.
    pub(super) entries: Batch,
    roll_call: watch::Sender<Vec<CountryId>>,
    /// Whether a session has begun or ended since the last roll call.
    is_roll_stale: bool,
    pub(super) logins: u64,
    /// What sessions are to be told, once the steps that caused it are stored.
    outgoing: Vec<Outgoing>,
    update_requested: bool,
    bot_alarm: Arc<Notify>,
    end_alarm: Arc<Notify>,
    /// How many steps have panicked since the server started.
    pub broken_steps: u64,
    pub totals: Totals,
}

/// What the server has done since it started.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub commands: u64,
    pub commits: u64,
    pub commit_seconds: f64,
    pub updates: u64,
    pub update_seconds: f64,
    pub last_update_seconds: f64,
}

/// A point to [roll back](Sessions::roll_back) to.
pub(super) struct Mark {
    outgoing: usize,
    logins: u64,
}

fn keys_of(country: CountryId) -> RangeInclusive<SessionKey> {
    SessionKey { country, id: SessionId(0) }..=SessionKey { country, id: SessionId(u64::MAX) }
}

impl Sessions {
    /// A country's sessions, oldest first.
    pub fn of(&self, country: CountryId) -> impl Iterator<Item = &SessionInfo> {
        self.playing.range(keys_of(country)).map(|(_, session)| session)
    }

    pub fn is_logged_in(&self, country: CountryId) -> bool {
        self.of(country).next().is_some()
    }

    pub fn contains(&self, key: SessionKey) -> bool {
        self.playing.contains_key(&key) || self.is_steward(key)
    }

    /// The countries that are logged in, each once.
    pub fn countries(&self) -> Vec<CountryId> {
        let mut countries: Vec<CountryId> = self.playing.keys().map(|key| key.country).collect();
        countries.dedup();
        countries
    }

    /// Whether a person is playing a country that is in the game.
    pub(super) fn has_player(&self, world: &World) -> bool {
        let present = self.playing.values().filter(|session| !session.is_away());
        let mut countries = present.map(|session| &world.countries[session.key.country]);
        countries.any(|country| !country.is_bot && matches!(country.status, Status::Sanctuary | Status::Active))
    }

    pub fn oldest_first(&self) -> Vec<&SessionInfo> {
        let mut sessions: Vec<&SessionInfo> = self.playing.values().collect();
        sessions.sort_by_key(|session| session.key.id);
        sessions
    }

    pub fn add(
        &mut self,
        country: CountryId,
        user: String,
        address: IpAddr,
        since: Stamp,
        handle: SessionHandle,
    ) -> SessionKey {
        let key = self.next_key(country);
        let session = SessionInfo {
            key,
            user,
            address,
            address_text: address.to_string(),
            is_bot: false,
            since,
            last_command: "",
            last_active: since,
            handle,
            is_person: false,
            away_after: None,
            unread: (0, 0),
            knows_of_mail: false,
        };
        self.playing.insert(key, session);
        self.is_roll_stale = true;
        key
    }

    pub(super) fn next_key(&mut self, country: CountryId) -> SessionKey {
        self.logins += 1;
        SessionKey { country, id: SessionId(self.logins) }
    }

    pub fn remove(&mut self, key: SessionKey) -> Option<SessionInfo> {
        self.is_roll_stale = true;
        self.playing.remove(&key)
    }

    /// The countries that are logged in, from now on. Watching takes no step, and so causes no commit.
    pub(super) fn roll_call(&self) -> watch::Receiver<Vec<CountryId>> {
        self.roll_call.subscribe()
    }

    pub fn note_bot(&mut self, key: SessionKey) {
        if let Some(session) = self.playing.get_mut(&key) {
            session.is_bot = true;
        }
    }

    /// A person has no client to watch for mail, and so hears of it at once whatever the `inform` toggle says.
    pub fn note_person(&mut self, key: SessionKey) {
        if let Some(session) = self.playing.get_mut(&key) {
            session.is_person = true;
        }
    }

    pub fn note_command(&mut self, key: SessionKey, name: &'static str, now: Stamp) {
        if let Some(session) = self.playing.get_mut(&key) {
            session.last_command = name;
            session.last_active = now;
            session.knows_of_mail = false;
        }
    }

    /// Tells a session why it must end, and aborts what it is waiting for.
    pub fn end(&mut self, key: SessionKey, why: String) {
        if let Some(session) = self.playing.get(&key) {
            self.outgoing.push(Outgoing::End(session.handle.clone(), why));
        }
    }

    /// Ends and forgets every session, since their game is gone.
    pub(super) fn dismiss_all(&mut self, ended: &World, why: &str) {
        for key in self.playing.keys().copied().collect::<Vec<_>>() {
            self.record(ended, key, Kind::Logout, "its game has made way for a new one");
        }
        self.is_roll_stale = true;
        self.stewards.clear();
        for session in std::mem::take(&mut self.playing).into_values() {
            self.outgoing.push(Outgoing::End(session.handle, why.to_owned()));
        }
    }

    /// Signals each of a country's sessions, if it has any.
    pub fn signal(&mut self, country: CountryId, signal: Signal) {
        for (_, session) in self.playing.range(keys_of(country)) {
            self.outgoing.push(Outgoing::Signal(session.handle.clone(), signal.clone()));
        }
    }

    /// Flashes the other sessions of a session's country, and returns how many there are.
    pub fn tell_co_rulers(&mut self, from: SessionKey, text: String) -> usize {
        self.tell_others(from, text, |other| !other.is_away())
    }

    /// Flashes the people among a session's co-rulers. A program has no use for such news.
    pub fn tell_people(&mut self, from: SessionKey, text: String) {
        self.tell_others(from, text, |other| other.is_person);
    }

    pub(super) fn tell_others(
        &mut self,
        from: SessionKey,
        text: String,
        is_wanted: impl Fn(&SessionInfo) -> bool,
    ) -> usize {
        let before = self.outgoing.len();
        for (_, other) in
            self.playing.range(keys_of(from.country)).filter(|&(&key, other)| key != from && is_wanted(other))
        {
            self.outgoing.push(Outgoing::Signal(other.handle.clone(), Signal::Flash(text.clone())));
        }
        self.outgoing.len() - before
    }

    /// Asks for an update as soon as the present step ends.
    pub fn request_update(&mut self) {
        self.update_requested = true;
    }

    /// Has every bot that has not moved since the last update do so, and every steward whose work is due do that.
    pub fn wake_bots(&self) {
        self.bot_alarm.notify_one();
    }

    /// What [`wake_bots`](Self::wake_bots) notifies.
    pub fn bot_alarm(&self) -> Arc<Notify> {
        self.bot_alarm.clone()
    }

    /// What is notified when the game ends.
    pub(super) fn end_alarm(&self) -> Arc<Notify> {
        self.end_alarm.clone()
    }

    pub(super) fn take_update_request(&mut self) -> bool {
        std::mem::take(&mut self.update_requested)
    }

    /// Signals the sessions whose unread mail the present step has changed: people, and clients that asked.
    pub(super) fn inform(&mut self, world: &World) {
        for country in world.countries.edited() {
            let telegrams = country.unread_telegrams;
            let announcements = country.unread_announcements;
            for (_, session) in self.playing.range_mut(keys_of(country.id)) {
                let (old_telegrams, old_announcements) =
                    std::mem::replace(&mut session.unread, (telegrams, announcements));
                let mut send = |signal| self.outgoing.push(Outgoing::Signal(session.handle.clone(), signal));
                if session.is_person {
                    if telegrams > old_telegrams
                        && let Some(alert) = notices::mail_alert(world, country.id)
                        && (alert != notices::MAIL_ALERT || !session.knows_of_mail)
                    {
                        session.knows_of_mail = alert == notices::MAIL_ALERT;
                        send(Signal::Flash(alert.to_owned()));
                    }
                    if announcements > old_announcements {
                        session.knows_of_mail = false;
                        send(Signal::Flash(notices::ANNOUNCEMENT_ALERT.to_owned()));
                    }
                } else if telegrams != old_telegrams && country.flags.has(CountryFlag::Inform) {
                    send(Signal::Inform(telegrams));
                }
            }
        }
    }

    pub(super) fn has_outgoing(&self) -> bool {
        !self.outgoing.is_empty()
    }

    /// Corrects the sessions' dates after the wall clock has been set.
    pub(super) fn redate(&mut self, corrected: impl Fn(Stamp) -> Stamp) {
        for session in self.playing.values_mut() {
            session.since = corrected(session.since);
            session.last_active = corrected(session.last_active);
        }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { outgoing: self.outgoing.len(), logins: self.logins }
    }

    /// Forgets what a step that has panicked meant to tell sessions or to ask of the server, and whom it logged in.
    pub(super) fn roll_back(&mut self, mark: Mark) {
        self.outgoing.truncate(mark.outgoing);
        self.playing.retain(|key, _| key.id <= SessionId(mark.logins));
        self.stewards.retain(|key, _| key.id <= SessionId(mark.logins));
        self.update_requested = false;
    }

    /// Tells sessions what was held back until the commit.
    pub(super) fn deliver(&mut self) {
        if std::mem::take(&mut self.is_roll_stale) {
            self.roll_call.send_replace(self.countries());
        }
        for outgoing in self.outgoing.drain(..) {
            match outgoing {
                Outgoing::Signal(handle, signal) => handle.signal(signal),
                Outgoing::End(handle, why) => handle.end(why),
            }
        }
    }
}
