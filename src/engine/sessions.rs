//! Who is playing. The actor owns this beside the game, but it is never stored.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, OnceLock};

use tokio::sync::{Notify, mpsc};
use tokio_util::sync::CancellationToken;

use crate::config::ServerSettings;
use crate::notices;
use crate::world::{CountryFlag, CountryId, Stamp, World};

/// Something for a session to show at once, whatever it is doing.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Flash(String),
    /// The number of unread telegrams.
    Inform(u16),
}

/// A connection's end of the line from the actor.
pub struct Inbox {
    pub signals: mpsc::Receiver<Signal>,
    pub bell: Bell,
}

/// The actor's end.
#[derive(Clone)]
pub struct Bell {
    signals: mpsc::Sender<Signal>,
    /// Cancelled when the session must end. It is a child of the server's own token.
    pub ended: CancellationToken,
    why_ended: Arc<OnceLock<String>>,
}

impl Inbox {
    pub fn new(server_stopping: &CancellationToken, settings: &ServerSettings) -> Inbox {
        let (sender, signals) = mpsc::channel(settings.max_waiting_flashes as usize);
        Inbox {
            signals,
            bell: Bell { signals: sender, ended: server_stopping.child_token(), why_ended: Arc::default() },
        }
    }
}

impl Bell {
    pub fn end(&self, why: String) {
        self.why_ended.get_or_init(|| why);
        self.ended.cancel();
    }

    pub fn why_ended(&self) -> &str {
        self.why_ended.get().map_or("The server is stopping. Your game is saved.", String::as_str)
    }
}

/// Names one session, so that one that has been replaced can do nothing more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatId {
    pub country: CountryId,
    /// Rises with each login.
    pub serial: u64,
}

pub struct Seat {
    pub id: SeatId,
    pub user: String,
    pub address: IpAddr,
    pub since: Stamp,
    /// Without its arguments, which may hold a password.
    pub last_command: &'static str,
    pub last_active: Stamp,
    bell: Bell,
    is_person: bool,
    /// The counts of unread telegrams and announcements after the last step that could have changed them.
    unread: (u16, u16),
}

enum Outgoing {
    Signal(Bell, Signal),
    End(Bell, String),
}

#[derive(Default)]
pub struct Sessions {
    seats: BTreeMap<CountryId, Seat>,
    logins: u64,
    /// Held back until the steps that caused them are stored.
    outgoing: Vec<Outgoing>,
    update_requested: bool,
    bot_alarm: Arc<Notify>,
    /// How many steps have panicked since the server started.
    pub broken_steps: u64,
}

impl Sessions {
    pub fn of(&self, country: CountryId) -> Option<&Seat> {
        self.seats.get(&country)
    }

    pub fn holds(&self, id: SeatId) -> bool {
        self.of(id.country).is_some_and(|seat| seat.id == id)
    }

    pub fn countries(&self) -> Vec<CountryId> {
        self.seats.keys().copied().collect()
    }

    pub fn oldest_first(&self) -> Vec<&Seat> {
        let mut seats: Vec<&Seat> = self.seats.values().collect();
        seats.sort_by_key(|seat| seat.id.serial);
        seats
    }

    pub fn seat(&mut self, country: CountryId, user: String, address: IpAddr, since: Stamp, bell: Bell) -> SeatId {
        self.logins += 1;
        let id = SeatId { country, serial: self.logins };
        let seat = Seat {
            id,
            user,
            address,
            since,
            last_command: "",
            last_active: since,
            bell,
            is_person: false,
            unread: (0, 0),
        };
        self.seats.insert(country, seat);
        id
    }

    /// A person has no client to watch for mail, and so hears of it at once whatever the `inform` toggle says.
    pub fn note_person(&mut self, country: CountryId) {
        self.seats.entry(country).and_modify(|seat| seat.is_person = true);
    }

    pub fn note_command(&mut self, country: CountryId, name: &'static str, now: Stamp) {
        self.seats.entry(country).and_modify(|seat| (seat.last_command, seat.last_active) = (name, now));
    }

    pub fn unseat(&mut self, country: CountryId) -> Option<Seat> {
        self.seats.remove(&country)
    }

    /// Tells a session why it must end, and aborts what it is waiting for.
    pub fn end(&mut self, country: CountryId, why: String) {
        self.outgoing.extend(self.seats.get(&country).map(|seat| Outgoing::End(seat.bell.clone(), why)));
    }

    /// Does nothing if the country is not logged in.
    pub fn signal(&mut self, country: CountryId, signal: Signal) {
        self.outgoing.extend(self.seats.get(&country).map(|seat| Outgoing::Signal(seat.bell.clone(), signal)));
    }

    /// Asks for an update as soon as the present step ends.
    pub fn request_update(&mut self) {
        self.update_requested = true;
    }

    /// Has every bot that has not moved since the last update do so.
    pub fn wake_bots(&self) {
        self.bot_alarm.notify_one();
    }

    pub fn bot_alarm(&self) -> Arc<Notify> {
        self.bot_alarm.clone()
    }

    pub(super) fn take_update_request(&mut self) -> bool {
        std::mem::take(&mut self.update_requested)
    }

    /// Signals the countries whose unread mail the present step has changed: people, and clients that asked.
    pub(super) fn inform(&mut self, world: &World) {
        for country in world.countries.edited() {
            let Some(seat) = self.seats.get_mut(&country.id) else { continue };
            let (telegrams, announcements) = (country.unread_telegrams, country.unread_announcements);
            let (old_telegrams, old_announcements) = std::mem::replace(&mut seat.unread, (telegrams, announcements));
            if seat.is_person {
                let mail = notices::mail_alert(world, country.id).filter(|_| telegrams > old_telegrams);
                let board = (announcements > old_announcements).then_some(notices::ANNOUNCEMENT_ALERT);
                mail.into_iter()
                    .chain(board)
                    .for_each(|alert| self.signal(country.id, Signal::Flash(alert.to_owned())));
            } else if telegrams != old_telegrams && country.flags.has(CountryFlag::Inform) {
                self.signal(country.id, Signal::Inform(telegrams));
            }
        }
    }

    pub(super) fn has_outgoing(&self) -> bool {
        !self.outgoing.is_empty()
    }

    pub(super) fn mark(&self) -> usize {
        self.outgoing.len()
    }

    pub(super) fn roll_back(&mut self, mark: usize) {
        self.outgoing.truncate(mark);
        self.update_requested = false;
    }

    pub(super) fn deliver(&mut self) {
        for outgoing in self.outgoing.drain(..) {
            match outgoing {
                Outgoing::Signal(bell, signal) => drop(bell.signals.try_send(signal)),
                Outgoing::End(bell, why) => bell.end(why),
            }
        }
    }
}
