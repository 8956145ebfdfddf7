//! A seat: what lies between a session and whichever socket plays it. It outlives a socket for a while.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::replay::Replay;
use super::responses::{Said, to_json};
use crate::accounts::passwords;
use crate::commands::Window;
use crate::engine::{Engine, SessionKey, Sessions};
use crate::net::lobby::Ticket;
use crate::net::transport::Incoming;
use crate::world::Time;

/// With this many lines waiting, a socket is not read until the session has caught up.
const MOST_LINES_AHEAD: usize = 64;
const TAKEN_OVER: &str = "This session has moved to another page.";
const GIVEN_UP: &str = "The page was away for too long.";

/// The seats whose sessions have not ended, by their ids.
#[derive(Default)]
pub struct Seats(Mutex<HashMap<String, Arc<Seat>>>);

impl Seats {
    pub fn lock(&self) -> MutexGuard<'_, HashMap<String, Arc<Seat>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Seat {
    pub id: String,
    /// Only a socket that shows this token may take the seat.
    pub token: String,
    pub session: SessionKey,
    /// The seat's place in the lobby, which its socket shares.
    pub ticket: Arc<Ticket>,
    engine: Engine,
    pub state: watch::Sender<State>,
}

#[derive(Default)]
pub struct State {
    /// Counts the sockets that have had the seat. Only the last is listened to.
    holder: u64,
    away_since: Option<Time>,
    /// What the session has yet to read, each with its `seq`.
    pub typed: VecDeque<(u64, Incoming)>,
    /// The highest `seq` so far.
    accepted: u64,
    pub window: Window,
    pub replay: Replay,
    /// The prompt at which the session waits, and its number in the replay.
    pub standing: Option<(u64, String)>,
    /// Whether the session has said all that it ever will.
    pub is_over: bool,
}

impl State {
    pub fn has_socket(&self) -> bool {
        self.away_since.is_none()
    }
}

impl Seat {
    pub fn new(token: String, session: SessionKey, ticket: Arc<Ticket>, engine: Engine) -> Arc<Seat> {
        Arc::new(Seat { id: passwords::random(), token, session, ticket, engine, state: watch::Sender::default() })
    }

    fn end_of_absence(&self, since: Time) -> Time {
        since.plus_seconds(self.engine.config().players.web_seat_time.into())
    }

    /// Whether a socket could still take the seat.
    pub fn is_kept(&self) -> bool {
        let state = self.state.borrow();
        let is_given_up = state.away_since.is_some_and(|since| self.engine.clock.now() >= self.end_of_absence(since));
        !state.is_over && !is_given_up && !self.ticket.handle.ended.is_cancelled()
    }

    /// Gives the seat to a socket that has heard the messages up to a number. Any other socket loses it.
    pub fn take(self: &Arc<Seat>, heard: u64) -> Hold {
        let mut hold = Hold { seat: self.clone(), holder: 0, accepted: 0, has_missed: false, is_lost: false };
        self.state.send_modify(|state| {
            state.holder += 1;
            state.away_since = None;
            self.ticket.hold();
            hold.holder = state.holder;
            hold.accepted = state.accepted;
            hold.has_missed = !state.replay.rewind(heard);
            if let Some((number, prompt)) = &mut state.standing
                && state.replay.last_waiting() != Some(*number)
            {
                *number = state.replay.push(prompt);
            }
        });
        hold
    }

    /// Tells the actor whether anybody is at the seat. The step itself looks, so the last to run is right.
    pub async fn report_presence(self: &Arc<Seat>) {
        let seat = self.clone();
        let step = move |_: &mut _, sessions: &mut Sessions| {
            sessions.note_away(seat.session, !seat.state.borrow().has_socket());
        };
        let _ = self.engine.run(Box::new(step)).await;
    }

    /// Ends the session once the seat has been without a socket for too long.
    pub async fn give_up_when_abandoned(&self) {
        let mut changes = self.state.subscribe();
        while let Ok(Some(since)) = changes.wait_for(|state| !state.has_socket()).await.map(|state| state.away_since) {
            tokio::select! {
                biased;
                _ = changes.wait_for(|state| state.away_since != Some(since)) => {}
                () = self.engine.clock.sleep_until(self.end_of_absence(since)) => break,
            }
        }
        self.ticket.handle.end(GIVEN_UP.to_owned());
    }
}

/// One socket's hold on a seat. Dropping it leaves the seat empty.
pub struct Hold {
    pub seat: Arc<Seat>,
    holder: u64,
    /// The highest `seq` that the seat had when it was taken.
    pub accepted: u64,
    /// Whether some of what the socket has not heard is lost.
    pub has_missed: bool,
    is_lost: bool,
}

/// What a seat has for its socket.
pub enum Event {
    Say(Utf8Bytes),
    /// There is room for lines again.
    Room,
    /// The session is over, or another socket has it.
    Over,
}

impl Hold {
    /// Passes input on to the session, unless the seat has had it already.
    pub fn offer(&self, seq: u64, incoming: Incoming) {
        self.seat.state.send_modify(|state| {
            if state.holder == self.holder && seq > state.accepted {
                state.accepted = seq;
                state.typed.push_back((seq, incoming));
            }
        });
    }

    pub fn has_room(&self) -> bool {
        self.seat.state.borrow().typed.len() < MOST_LINES_AHEAD
    }

    pub fn set_window(&self, window: Window) {
        self.seat.state.send_modify(|state| state.window = window);
    }

    /// Waits for the next event. Dropping the future loses none.
    pub async fn next(&mut self, wants_room: bool) -> Event {
        if self.is_lost {
            return Event::Over;
        }
        let has_news = |state: &State| {
            let has_new_room = wants_room && state.typed.len() < MOST_LINES_AHEAD;
            state.holder != self.holder || state.replay.last_waiting().is_some() || state.is_over || has_new_room
        };
        drop(self.seat.state.subscribe().wait_for(has_news).await);
        let mut event = Event::Room;
        self.seat.state.send_modify(|state| {
            if state.holder != self.holder {
                self.is_lost = true;
                let exit = Said::Exit { why: TAKEN_OVER.to_owned(), reconnect: false };
                event = Event::Say(state.replay.number(&to_json(&exit)));
            } else if let Some(message) = state.replay.give() {
                event = Event::Say(message);
            } else if state.is_over {
                event = Event::Over;
            }
        });
        event
    }

    /// Waits until another socket has taken the seat.
    pub fn until_lost(&self) -> impl Future<Output = ()> + use<> {
        let (mut changes, holder) = (self.seat.state.subscribe(), self.holder);
        async move { drop(changes.wait_for(|state| state.holder != holder).await) }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.seat.state.send_modify(|state| {
            if state.holder == self.holder {
                state.away_since = Some(self.seat.engine.clock.now());
                state.replay.trim(false);
                self.seat.ticket.release();
            }
        });
    }
}
