//! One connection from its arrival to its end, over any transport.
//!
//! The time limits and the rule that nothing is sent before it is stored are here, so that no transport can get them wrong.

use std::sync::Arc;

use super::lobby::Ticket;
use super::transport::{Flaw, Incoming, Outgoing, Transport};
use crate::commands::{BoxFuture, Completer, Console, Ending, Input, Output, Player, Preferences, Prompt, Terminal};
use crate::engine::{Engine, Inbox, SessionHandle, Signal, Wait};
use crate::notices::count;
use crate::world::Time;

/// Output is sent when input runs out, or once there is this much of it.
const FLUSH_BYTES: usize = 32 << 10;

/// How long the other end may keep the server waiting.
#[derive(Clone, Copy)]
enum TimeLimit {
    /// Logging in, or saying goodbye, must be over by then.
    Until(Time),
    /// Each wait may take as long as the settings allow a player, or a visitor.
    Idle { is_visitor: bool },
}

pub struct Session<T> {
    pub transport: T,
    state: State,
}

/// All of a session but its transport.
struct State {
    engine: Engine,
    inbox: Inbox,
    ticket: Arc<Ticket>,
    time_limit: TimeLimit,
    /// A session whose input keeps this one from being idle.
    companion: Option<SessionHandle>,
    /// There is one from the login on.
    completer: Option<Completer>,
    /// Whether the queued output may tell of steps that are not stored yet.
    is_ahead: bool,
    /// No more input will be read.
    is_closed: bool,
    /// No more output can be sent.
    is_broken: bool,
    /// Whether the other end has been told why the server is ending the session.
    is_warned: bool,
}

/// When a login or a goodbye that begins now must be over.
pub fn end_of_grace(engine: &Engine) -> Time {
    engine.clock.now().plus_seconds(engine.config().players.login_grace_time.into())
}

impl State {
    fn deadline(&self) -> Time {
        self.deadline_from(self.engine.clock.now())
    }

    /// When a wait that began at `start` must be over.
    fn deadline_from(&self, start: Time) -> Time {
        match self.time_limit {
            TimeLimit::Until(time) => time,
            TimeLimit::Idle { is_visitor } => {
                let start = self.companion.as_ref().map_or(start, |companion| start.max(companion.last_input()));
                start.plus_seconds(f64::from(self.idle_minutes(is_visitor)) * 60.0)
            }
        }
    }

    fn idle_minutes(&self, is_visitor: bool) -> i32 {
        let rules = &self.engine.config().players;
        if is_visitor { rules.max_idle_visitor } else { rules.max_idle }
    }

    fn time_out(&mut self) {
        let why = match self.time_limit {
            TimeLimit::Until(_) => "Logging in has taken too long. Connect again when you are ready.".to_owned(),
            TimeLimit::Idle { is_visitor } => {
                let minutes = self.idle_minutes(is_visitor);
                format!("You have been idle for {}, and are logged out.", count(minutes, "minute"))
            }
        };
        self.inbox.handle.end(why);
        self.is_closed = true;
    }

    fn explain(&self, flaw: &Flaw) -> String {
        match flaw {
            Flaw::TooLong => {
                format!(
                    "That line is longer than {} bytes, so all of it is ignored.",
                    self.engine.config().server.max_line_bytes
                )
            }
            Flaw::SeveralLines => "That has a line break, so all of it is ignored. Send one line at a time.".to_owned(),
            Flaw::Garbled => "A telnet command that never ended swallowed some of that line. Type it again.".to_owned(),
        }
    }

    fn must_end(&self) -> bool {
        self.inbox.handle.ended.is_cancelled()
    }
}

impl<T: Transport> Session<T> {
    /// Logging in must be over by `deadline`.
    pub fn new(transport: T, engine: Engine, inbox: Inbox, ticket: Arc<Ticket>, deadline: Time) -> Session<T> {
        let state = State {
            engine,
            inbox,
            ticket,
            time_limit: TimeLimit::Until(deadline),
            companion: None,
            completer: None,
            is_ahead: false,
            is_closed: false,
            is_broken: false,
            is_warned: false,
        };
        Session { transport, state }
    }

    /// Lets the input of another session count against the idle limit of this one.
    pub fn stand_beside(&mut self, companion: Option<SessionHandle>) {
        self.state.companion = companion;
    }

    /// Goes on over another transport, such as the same stream in another protocol.
    pub fn switch_transport<U>(self, switch: impl FnOnce(T) -> U) -> Session<U> {
        Session { transport: switch(self.transport), state: self.state }
    }

    /// Runs the commands of whoever has logged in, if anybody has, and then ends the connection.
    pub async fn play_and_close(mut self, player: Option<Player>) {
        if let Some(player) = player {
            self.play(player, None).await;
        }
        self.close().await;
    }

    /// Runs a player's commands, or else only the one that is given, and returns how the last of them ended.
    pub async fn play(&mut self, player: Player, only_command: Option<String>) -> Ending {
        self.state.time_limit = TimeLimit::Idle { is_visitor: player.is_visitor() };
        self.state.completer = Some(player.completer());
        self.state.ticket.hold();
        let country = player.country();
        let ending = match only_command {
            Some(line) => player.run_one(self, line).await,
            None => player.play(self).await,
        };
        // A session that is ended between two steps of a command reads no more, and has not yet been told why.
        self.warn_of_ending();
        tracing::info!(%country, address = %self.state.ticket.address(), "logged out");
        self.state.ticket.release();
        ending
    }

    /// Ends the connection.
    pub async fn close(mut self) {
        self.state.time_limit = TimeLimit::Until(end_of_grace(&self.state.engine));
        let turned_out = self.state.ticket.turned_out.clone();
        let why = if turned_out.is_cancelled() { self.state.inbox.handle.why_ended() } else { "session closed" };
        self.transport.queue(Outgoing::Exit(why));
        self.flush().await;
        if !self.state.is_broken {
            tokio::select! {
                biased;
                () = self.transport.close() => {}
                () = self.state.engine.clock.sleep_until(self.state.deadline()) => {}
                () = turned_out.cancelled() => {}
            }
        }
    }

    /// Sends what is queued, once all that it tells of is stored.
    ///
    /// A session that must end still sends what the transport takes at once, but does not wait for a stalled reader.
    pub async fn flush(&mut self) {
        let state = &mut self.state;
        if std::mem::take(&mut state.is_ahead) && state.engine.catch_up().await.is_err() {
            state.is_broken = true;
        }
        if !state.is_broken && self.transport.queued_bytes() > 0 {
            let deadline = state.deadline();
            state.is_broken = tokio::select! {
                biased;
                sent = self.transport.send() => sent.is_err(),
                () = state.inbox.handle.ended.cancelled() => true,
                () = state.engine.clock.sleep_until(deadline) => true,
            };
        }
        if state.is_broken {
            state.is_closed = true;
            self.transport.discard();
        }
    }

    async fn flush_if_full(&mut self) {
        if self.transport.queued_bytes() >= FLUSH_BYTES {
            self.flush().await;
        }
    }

    /// Waits, within the time to log in, until any input has arrived. Dropping the future loses none.
    pub async fn until_input(&mut self) {
        self.wait(self.state.engine.clock.now()).await;
    }

    /// Goes on with a wait that began at `start`: for more input, or for a signal, which it returns. Running out of time,
    /// or an end, closes the input.
    async fn wait(&mut self, start: Time) -> Option<Signal> {
        let state = &mut self.state;
        let deadline = state.deadline_from(start);
        tokio::select! {
            biased;
            () = state.inbox.handle.ended.cancelled() => state.is_closed = true,
            () = state.engine.clock.sleep_until(deadline) => {
                // A companion's input may have put it off meanwhile.
                if state.deadline_from(start) <= deadline {
                    state.time_out();
                }
            }
            has_more = self.transport.receive() => state.is_closed |= !has_more,
            signal = state.inbox.signals.recv() => return signal,
        }
        None
    }

    fn queue_signal(&mut self, signal: Signal) {
        match signal {
            Signal::Flash(text) => self.transport.queue(Outgoing::Flash(&text)),
            Signal::Inform(unread) => self.transport.queue(Outgoing::Unread(unread)),
            Signal::Reloaded => {}
        }
    }

    /// Queues a prompt after the signals that are waiting: zec exits if one closely follows a prompt.
    fn queue_prompt(&mut self, prompt: Outgoing) {
        while let Ok(signal) = self.state.inbox.signals.try_recv() {
            self.queue_signal(signal);
        }
        self.transport.queue(prompt);
    }

    async fn next_input(&mut self, prompt: Prompt<'_>) -> Input {
        if self.state.is_closed || self.state.must_end() {
            return Input::Closed;
        }
        self.queue_prompt(Outgoing::Prompt(prompt));
        self.flush_if_full().await;
        // Lines that were sent ahead take turns with other sessions' lines, even if they never wait for the actor.
        tokio::task::coop::consume_budget().await;
        // A batch file is asked for once.
        let prompt = if matches!(prompt, Prompt::Batch(_)) { Prompt::Silent } else { prompt };
        let start = self.state.engine.clock.now();
        loop {
            self.flush_if_full().await;
            match self.transport.next() {
                Some(Incoming::Input(input)) => return input,
                Some(Incoming::Flawed(flaw)) => {
                    self.transport.queue(Outgoing::Refusal(&self.state.explain(&flaw)));
                    self.queue_prompt(Outgoing::Prompt(prompt));
                }
                Some(Incoming::Complete(typed)) => {
                    if let Some(completer) = &self.state.completer {
                        let completion = completer.complete(typed, self.transport.terminal().window).await;
                        self.transport.queue(Outgoing::Completion(&completion));
                    }
                }
                Some(Incoming::Redraw) => self.queue_prompt(Outgoing::StillWaiting(prompt)),
                None if self.state.is_closed => return Input::Closed,
                None => {
                    self.flush().await;
                    let signal = self.wait(start).await;
                    if let Some(signal) = signal.filter(|signal| *signal != Signal::Reloaded) {
                        self.queue_signal(signal);
                        self.queue_prompt(Outgoing::StillWaiting(prompt));
                    }
                }
            }
        }
    }

    /// Says why, once, if it is the server that is ending the session.
    fn warn_of_ending(&mut self) {
        if self.state.must_end() && !std::mem::replace(&mut self.state.is_warned, true) {
            self.transport.queue(Outgoing::Flash(self.state.inbox.handle.why_ended()));
        }
    }
}

impl<T: Transport> Console for Session<T> {
    fn terminal(&self) -> Terminal {
        self.transport.terminal()
    }

    /// While there is more input, output is only gathered, so its commit can wait as well.
    fn before_step(&mut self) -> Wait {
        self.state.is_ahead |= self.transport.has_unread();
        if self.state.is_ahead { Wait::UntilRun } else { Wait::UntilStored }
    }

    fn has_typed_ahead(&self) -> bool {
        self.transport.has_unread()
    }

    fn has_gone(&mut self) -> BoxFuture<'_, bool> {
        Box::pin(async { self.state.is_broken || self.transport.has_gone().await })
    }

    fn set_preferences(&mut self, preferences: Preferences) {
        self.transport.queue(Outgoing::Preferences(preferences));
    }

    fn write(&mut self, output: &Output) {
        self.transport.queue(Outgoing::Lines(output));
    }

    fn redirect(&mut self, target: &str) -> bool {
        let can = self.transport.can_redirect(target);
        if can {
            self.transport.queue(Outgoing::Redirect(target));
        }
        can
    }

    fn drain(&mut self) -> BoxFuture<'_, ()> {
        Box::pin(self.flush_if_full())
    }

    fn read<'a>(&'a mut self, prompt: Prompt<'a>) -> BoxFuture<'a, Input> {
        Box::pin(async move {
            let input = self.next_input(prompt).await;
            if input != Input::Closed {
                self.state.inbox.handle.note_input(self.state.engine.clock.now());
            }
            self.warn_of_ending();
            input
        })
    }
}
