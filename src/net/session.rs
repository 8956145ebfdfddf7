//! One TCP connection. It hides the framing, and the difference between a client and a person.

use std::io::Write;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_util::sync::CancellationToken;

use super::empire::codec::{self, Id, MAX_TEXT_BYTES};
use super::lines::{Decoded, Decoder, Manner};
use super::telnet;
use crate::commands::{BoxFuture, Console, Input, Prompt, Terminal};
use crate::engine::{Engine, Inbox, Signal, Wait};
use crate::notices::count;
use crate::world::Time;

/// Clients accept nothing else as the first line, and nothing straight after it.
const GREETING: &str = "Empire server ready";
/// A client speaks within milliseconds. Whoever is still silent after this long is a person, and gets a hint.
const HINT_DELAY_SECONDS: f64 = 2.0;
const READ_BYTES: usize = 4096;
/// Output is sent when input runs out, or once there is this much of it.
const FLUSH_BYTES: usize = 32 << 10;

/// How long the other end may keep the server waiting.
#[derive(Clone, Copy)]
enum Patience {
    Until(Time),
    IdleMinutes(i32),
}

pub struct Connection {
    stream: TcpStream,
    inbox: Inbox,
    engine: Engine,
    decoder: Decoder,
    /// Received, and decoded up to `consumed`.
    input: Vec<u8>,
    consumed: usize,
    output: Vec<u8>,
    /// Whether `output` may tell of steps that are not stored yet.
    is_ahead: bool,
    patience: Patience,
    is_playing: bool,
    /// No more input will be read.
    is_closed: bool,
    /// No more output can be sent.
    is_broken: bool,
    /// Whether the player has been told why the server is ending the session.
    is_warned: bool,
}

/// Refuses a connection without waiting for it.
pub fn turn_away(stream: TcpStream, why: &str) {
    let mut line = Vec::new();
    codec::client_line(&mut line, Id::Exit, why, false);
    let _ = stream.into_std().and_then(|mut stream| stream.write(&line));
}

impl Connection {
    pub fn new(stream: TcpStream, inbox: Inbox, engine: Engine) -> Connection {
        // Output is already gathered into whole replies. Failing to say so only costs speed.
        let _ = stream.set_nodelay(true);
        Connection {
            stream,
            inbox,
            patience: Patience::Until(engine.clock.now()),
            decoder: Decoder::new(engine.config.server.max_line_bytes as usize),
            engine,
            input: Vec::new(),
            consumed: 0,
            output: Vec::new(),
            is_ahead: false,
            is_playing: false,
            is_closed: false,
            is_broken: false,
            is_warned: false,
        }
    }

    /// Gives all that follows this long, in total.
    pub fn allow_seconds(&mut self, seconds: f64) {
        self.patience = Patience::Until(self.engine.clock.now().plus_seconds(seconds));
    }

    /// Gives each wait that follows this long.
    pub fn allow_idle_minutes(&mut self, minutes: i32) {
        self.patience = Patience::IdleMinutes(minutes);
    }

    /// Greets, and waits for the first line. `None` if telnet opens by negotiating instead.
    pub async fn open(&mut self, offers_signup: bool) -> Option<Input> {
        let (hint_time, clock) = (self.engine.clock.now().plus_seconds(HINT_DELAY_SECONDS), self.engine.clock.clone());
        self.send(Id::Init, GREETING);
        self.flush().await;
        tokio::select! {
            biased;
            () = self.receive() => {}
            () = clock.sleep_until(hint_time) => {
                let new = if offers_signup { ", or new to get one," } else { "" };
                self.send(Id::Flash, &format!("Welcome! Type your country's name{new} and press Enter."));
                self.flush().await;
                self.receive().await;
            }
        }
        if self.input.first() == Some(&telnet::IAC) {
            self.decoder.is_telnet = true;
            return None;
        }
        Some(self.read(Prompt::Silent).await)
    }

    pub fn become_client(&mut self) {
        self.decoder.manner = Manner::Client;
    }

    pub fn become_person(&mut self) {
        (self.decoder.manner, self.decoder.is_utf8) = (Manner::Person, true);
        if self.decoder.is_telnet {
            self.decoder.telnet.ask_for_terminal_type(&mut self.output);
        }
    }

    pub fn start_playing(&mut self, protocol_version: &str) {
        self.is_playing = true;
        self.send(Id::Init, protocol_version);
    }

    pub fn is_utf8(&self) -> bool {
        self.decoder.is_utf8
    }

    pub fn set_utf8(&mut self, on: bool) {
        self.decoder.is_utf8 = on;
    }

    fn is_person(&self) -> bool {
        self.decoder.manner == Manner::Person
    }

    /// Queues one line, which for a person has no id.
    pub fn send(&mut self, id: Id, text: &str) {
        if self.is_person() {
            self.show(&codec::wrap_prose(text));
            self.show("\n");
        } else {
            codec::client_line(&mut self.output, id, text, self.decoder.is_utf8);
        }
    }

    fn show(&mut self, text: &str) {
        codec::person_text(&mut self.output, text, self.decoder.is_telnet);
    }

    fn send_signal(&mut self, signal: Signal) {
        match signal {
            Signal::Flash(text) => self.send(Id::Flash, &text),
            Signal::Inform(0) => self.send(Id::Inform, ""),
            Signal::Inform(1) => self.send(Id::Inform, "[new tele]"),
            Signal::Inform(unread) => self.send(Id::Inform, &format!("[{unread} new teles]")),
        }
    }

    /// Signals go first: zec exits if one closely follows a prompt.
    fn send_prompt(&mut self, prompt: Prompt) {
        while let Ok(signal) = self.inbox.signals.try_recv() {
            self.send_signal(signal);
        }
        match (prompt, self.is_person()) {
            (Prompt::Silent, _) => {}
            (Prompt::Command { minutes, btus }, false) => self.send(Id::Prompt, &format!("{minutes} {btus}")),
            (Prompt::Question(text) | Prompt::Secret(text), false) => self.send(Id::Question, text),
            (Prompt::Batch(file), false) => self.send(Id::Execute, file),
            (Prompt::Command { minutes, btus }, true) => self.show(&format!("[{minutes}:{btus}] Command: ")),
            (Prompt::Question(text) | Prompt::Secret(text), true) => self.show(text),
            (Prompt::Batch(_), true) => {
                self.show("Telnet cannot send a file. Paste its lines here, then press Ctrl-D.\n")
            }
        }
    }

    /// A person's cursor is still on the prompt's line.
    fn leave_prompt(&mut self, prompt: Prompt) {
        if self.is_person() && !matches!(prompt, Prompt::Silent | Prompt::Batch(_)) {
            self.show("\n");
        }
    }

    async fn read_input(&mut self, prompt: Prompt<'_>) -> Input {
        let hides = matches!(prompt, Prompt::Secret(_)) && self.is_person() && self.decoder.is_telnet;
        if hides {
            self.decoder.telnet.hide_typing(&mut self.output);
        }
        let input = self.next_input(prompt).await;
        if hides {
            self.output.extend(telnet::SHOW_TYPING);
        }
        if hides || !matches!(input, Input::Line(_)) {
            self.leave_prompt(prompt);
        }
        self.warn_of_ending();
        input
    }

    async fn next_input(&mut self, prompt: Prompt<'_>) -> Input {
        // A batch file is asked for once.
        let repeat = if matches!(prompt, Prompt::Batch(_)) { Prompt::Silent } else { prompt };
        if self.is_closed || self.inbox.bell.ended.is_cancelled() {
            return Input::Closed;
        }
        self.send_prompt(prompt);
        self.flush_if_full().await;
        if self.has_lines_ahead() {
            // Lines that were sent ahead take turns with other sessions' lines.
            tokio::task::yield_now().await;
        }
        let deadline = self.deadline();
        loop {
            match self.decode() {
                Some(Decoded::Line(line)) => return Input::Line(line),
                Some(Decoded::Interrupt) => return Input::Interrupt,
                Some(Decoded::End) => return Input::End,
                Some(Decoded::TooLong) => {
                    let id = if self.is_playing { Id::Data } else { Id::BadCommand };
                    let most = self.decoder.max_line_bytes;
                    self.send(id, &format!("That line is longer than {most} bytes, so all of it is ignored."));
                }
                Some(Decoded::Redraw) if self.is_person() => self.leave_prompt(prompt),
                Some(Decoded::Redraw) => continue,
                None if self.is_closed => return Input::Closed,
                None => {
                    self.flush().await;
                    let Some(signal) = self.wait(deadline).await else { continue };
                    self.leave_prompt(prompt);
                    self.send_signal(signal);
                    if !self.is_person() {
                        continue;
                    }
                }
            }
            self.send_prompt(repeat);
        }
    }

    fn has_lines_ahead(&self) -> bool {
        self.consumed < self.input.len()
    }

    fn decode(&mut self) -> Option<Decoded> {
        let mut unread = &self.input[self.consumed..];
        let decoded = self.decoder.decode(&mut unread, &mut self.output);
        self.consumed = self.input.len() - unread.len();
        decoded
    }

    fn deadline(&self) -> Time {
        match self.patience {
            Patience::Until(time) => time,
            Patience::IdleMinutes(minutes) => self.engine.clock.now().plus_seconds(f64::from(minutes) * 60.0),
        }
    }

    async fn receive(&mut self) {
        self.wait(self.deadline()).await;
    }

    /// Waits for more input, which replaces the old, or for a signal, which it returns. Anything else closes the input.
    async fn wait(&mut self, deadline: Time) -> Option<Signal> {
        if self.input.len() >= READ_BYTES {
            // More is surely waiting. Others go first.
            tokio::task::yield_now().await;
        }
        self.input.clear();
        self.input.reserve(READ_BYTES);
        self.consumed = 0;
        tokio::select! {
            biased;
            () = self.inbox.bell.ended.cancelled() => self.is_closed = true,
            () = self.engine.clock.sleep_until(deadline) => self.time_out(),
            read = self.stream.read_buf(&mut self.input) => self.is_closed |= !matches!(read, Ok(1..)),
            signal = self.inbox.signals.recv() => return signal,
        }
        None
    }

    fn time_out(&mut self) {
        let why = match self.patience {
            Patience::IdleMinutes(minutes) => {
                format!("You have been idle for {}, and are logged out.", count(minutes, "minute"))
            }
            Patience::Until(_) => "Logging in has taken too long. Connect again when you are ready.".to_owned(),
        };
        self.inbox.bell.end(why);
        self.is_closed = true;
    }

    /// Says why, if it is the server that is ending the session. A client gets no flash before it plays.
    fn warn_of_ending(&mut self) {
        if self.inbox.bell.ended.is_cancelled() && !self.is_warned && (self.is_playing || self.is_person()) {
            self.is_warned = true;
            let why = self.inbox.bell.why_ended().to_owned();
            self.send(Id::Flash, &why);
        }
    }

    async fn flush_if_full(&mut self) {
        if self.output.len() >= FLUSH_BYTES {
            self.flush().await;
        }
    }

    /// A session that must end still sends what the socket takes at once, but does not wait for a reader that has stalled.
    async fn flush(&mut self) {
        if std::mem::take(&mut self.is_ahead) && self.engine.catch_up().await.is_err() {
            (self.is_broken, self.is_closed) = (true, true);
        }
        if !self.is_broken && !self.output.is_empty() {
            let deadline = self.deadline();
            self.is_broken = tokio::select! {
                biased;
                sent = self.stream.write_all(&self.output) => sent.is_err(),
                () = self.inbox.bell.ended.cancelled() => true,
                () = self.engine.clock.sleep_until(deadline) => true,
            };
            self.is_closed |= self.is_broken;
        }
        self.output.clear();
        // One long reply must not cost memory for the rest of the session.
        self.output.shrink_to(2 * FLUSH_BYTES);
    }

    /// Closes only the sending direction, and reads on: closing outright would lose the last output of a client that is still sending.
    pub async fn close(mut self, turned_out: &CancellationToken) {
        if !self.is_person() {
            let why = if turned_out.is_cancelled() { self.inbox.bell.why_ended() } else { "session closed" }.to_owned();
            self.send(Id::Exit, &why);
        }
        self.flush().await;
        if self.is_broken || self.stream.shutdown().await.is_err() {
            return;
        }
        let deadline = self.deadline();
        let mut ignored = tokio::io::sink();
        tokio::select! {
            _ = tokio::io::copy(&mut self.stream, &mut ignored) => {}
            () = self.engine.clock.sleep_until(deadline) => {}
            () = turned_out.cancelled() => {}
        }
    }
}

impl Console for Connection {
    fn terminal(&self) -> Terminal {
        Terminal { is_person: self.is_person(), has_colour: self.decoder.telnet.has_colour }
    }

    /// While there is more input, output is only gathered, so its commit can wait as well.
    fn before_step(&mut self) -> Wait {
        self.is_ahead |= self.has_lines_ahead();
        if self.is_ahead { Wait::UntilRun } else { Wait::UntilStored }
    }

    fn write(&mut self, lines: &str) {
        lines.split_terminator('\n').for_each(|line| self.send(Id::Data, line));
    }

    fn redirect(&mut self, target: &str) -> bool {
        let can = !self.is_person() && target.len() <= MAX_TEXT_BYTES;
        if can {
            self.send(if target.starts_with('|') { Id::Pipe } else { Id::Redirect }, target);
        }
        can
    }

    fn drain(&mut self) -> BoxFuture<'_, ()> {
        Box::pin(self.flush_if_full())
    }

    fn read<'a>(&'a mut self, prompt: Prompt<'a>) -> BoxFuture<'a, Input> {
        Box::pin(self.read_input(prompt))
    }
}
