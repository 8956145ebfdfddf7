//! The line from the actor to one session: what to show at once, and when to end.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, OnceLock};

use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::config::ServerSettings;
use crate::world::Time;

/// Why the sessions of a game that has ended must end.
pub(super) const NEW_GAME: &str = "A new game is here. Log in again, with the same name and password.";

/// Something for a session to show at once, whatever it is doing.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Flash(String),
    /// The number of unread telegrams.
    Inform(u16),
    /// The settings have changed. Nothing is shown, but a time limit that is running is worked out again.
    Reloaded,
}

/// Where a session receives its signals.
pub struct Inbox {
    pub signals: mpsc::Receiver<Signal>,
    pub handle: SessionHandle,
}

/// A way to signal or end a session from outside it.
#[derive(Clone)]
pub struct SessionHandle {
    signals: mpsc::Sender<Signal>,
    /// Cancelled when the session must end, and so also when the server stops.
    pub ended: CancellationToken,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    why_ended: OnceLock<String>,
    /// By the steady clock.
    last_input: AtomicI64,
}

impl Inbox {
    pub fn new(server_stopping: &CancellationToken, settings: &ServerSettings) -> Inbox {
        let (sender, signals) = mpsc::channel(settings.max_waiting_flashes as usize);
        let handle = SessionHandle { signals: sender, ended: server_stopping.child_token(), shared: Arc::default() };
        Inbox { signals, handle }
    }
}

impl SessionHandle {
    /// Never waits: a signal is dropped if the session has too many that it has not shown.
    pub(super) fn signal(&self, signal: Signal) {
        let _ = self.signals.try_send(signal);
    }

    /// Aborts whatever the session is waiting for. The first reason given is the one that it shows.
    pub fn end(&self, why: String) {
        self.shared.why_ended.get_or_init(|| why);
        self.ended.cancel();
    }

    pub fn note_input(&self, now: Time) {
        self.shared.last_input.store(now.0, Ordering::Relaxed);
    }

    pub fn last_input(&self) -> Time {
        Time(self.shared.last_input.load(Ordering::Relaxed))
    }

    /// Whether the session has been ended by a stop of the server or by a new game, after which its player is welcome.
    pub fn is_only_interrupted(&self) -> bool {
        self.ended.is_cancelled() && self.shared.why_ended.get().is_none_or(|why| why == NEW_GAME)
    }

    pub fn why_ended(&self) -> &str {
        self.shared.why_ended.get().map_or("The server is stopping. Your game is saved.", String::as_str)
    }
}
