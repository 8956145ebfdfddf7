//! A seat as its session's transport.

use std::io;
use std::sync::Arc;

use super::looks::ShownLine;
use super::responses::{Budget, Said, to_json};
use super::seat::{Seat, Seats, State};
use crate::commands::{Line, Prompt, Terminal, Window};
use crate::net::terminal::printable;
use crate::net::transport::{Incoming, Outgoing, Transport};

/// Lines are gathered into messages of about this size.
const MESSAGE_BYTES: usize = 32 << 10;
/// Roughly the size of a message that has no lines.
const SHORT_MESSAGE_BYTES: usize = 100;
const BATCH: &str = "A page cannot send a file. Paste its lines here, then press Ctrl-D.";
const LEFT: &str = "You have left the game.";

pub fn terminal(window: Window) -> Terminal {
    Terminal { is_person: true, has_colour: true, is_page: true, window, ..Terminal::default() }
}

pub struct SeatTransport {
    seat: Arc<Seat>,
    seats: Arc<Seats>,
    queued: Vec<Said>,
    queued_bytes: usize,
    /// The size of the last output in `queued`.
    output_bytes: usize,
    /// The last `seq` that the session has read.
    taken: u64,
}

impl SeatTransport {
    /// The seat is one of `seats` until this is dropped.
    pub fn new(seat: Arc<Seat>, seats: Arc<Seats>) -> SeatTransport {
        seats.lock().insert(seat.id.clone(), seat.clone());
        SeatTransport { seat, seats, queued: Vec::new(), queued_bytes: 0, output_bytes: 0, taken: 0 }
    }

    fn queue_line(&mut self, line: &Line) {
        let line = ShownLine::of(line);
        let bytes = line.bytes();
        match self.queued.last_mut() {
            Some(Said::Output { lines }) if self.output_bytes < MESSAGE_BYTES => lines.push(line),
            _ => {
                self.queued.push(Said::Output { lines: vec![line] });
                self.output_bytes = 0;
            }
        }
        self.output_bytes += bytes;
        self.queued_bytes += bytes;
    }

    fn prompt(&mut self, prompt: Prompt) -> Said {
        let (kind, text, budget) = match prompt {
            Prompt::Command { minutes, btus } => {
                ("command", &*format!("[{minutes}:{btus}] Command: "), Some(Budget { minutes, btus }))
            }
            Prompt::Question(text) | Prompt::More(text) => ("question", text, None),
            Prompt::Secret(text) => ("secret", text, None),
            Prompt::Batch(_) => {
                self.queue_line(&Line::prose(BATCH));
                ("question", "", None)
            }
            Prompt::Silent => ("question", "", None),
        };
        let mut rows = text.split('\n');
        let last = rows.next_back().unwrap_or_default();
        for row in rows {
            self.queue_line(&Line::row(row));
        }
        Said::Prompt { taken: self.taken, kind, text: printable(last).into_owned(), budget }
    }
}

impl Transport for SeatTransport {
    fn terminal(&self) -> Terminal {
        terminal(self.seat.state.borrow().window)
    }

    fn can_redirect(&self, _: &str) -> bool {
        false
    }

    /// A seat without a socket may get another, so input never ends.
    async fn receive(&mut self) -> bool {
        self.seat.state.subscribe().wait_for(|state| !state.typed.is_empty()).await.is_ok()
    }

    fn has_unread(&self) -> bool {
        !self.seat.state.borrow().typed.is_empty()
    }

    async fn has_gone(&mut self) -> bool {
        false
    }

    fn next(&mut self) -> Option<Incoming> {
        let mut next = None;
        self.seat.state.send_if_modified(|state| {
            next = state.typed.pop_front();
            state.standing.take_if(|_| next.is_some());
            next.is_some()
        });
        let (seq, incoming) = next?;
        self.taken = seq;
        Some(incoming)
    }

    fn queue(&mut self, outgoing: Outgoing) {
        let handle = &self.seat.ticket.handle;
        let ending = handle.ended.is_cancelled().then(|| handle.why_ended());
        let said = match outgoing {
            Outgoing::Lines(output) => return output.lines().for_each(|line| self.queue_line(&line)),
            Outgoing::Prompt(prompt) => self.prompt(prompt),
            Outgoing::Refusal(text) => Said::Refusal { text: text.to_owned() },
            // The exit says it.
            Outgoing::Flash(text) if Some(text) == ending => return,
            Outgoing::Flash(text) => Said::Flash { text: text.lines().map(printable).collect::<Vec<_>>().join("\n") },
            Outgoing::Unread(count) => Said::Unread { count },
            Outgoing::Exit(_) => {
                Said::Exit { why: ending.unwrap_or(LEFT).to_owned(), reconnect: handle.is_only_interrupted() }
            }
            Outgoing::StillWaiting(_) | Outgoing::Redirect(_) | Outgoing::Completion(_) | Outgoing::Preferences(_) => {
                return;
            }
        };
        self.queued.push(said);
        self.queued_bytes += SHORT_MESSAGE_BYTES;
    }

    fn queued_bytes(&self) -> usize {
        self.queued_bytes
    }

    /// Waits for a socket that is slow, but not for one that is away.
    async fn send(&mut self) -> io::Result<()> {
        let stands = |said: &Said| matches!(said, Said::Prompt { taken, .. } if *taken == self.taken);
        let messages: Vec<_> = self.queued.iter().map(|said| (to_json(said), stands(said))).collect();
        self.discard();
        self.seat.state.send_modify(|state| {
            for (message, is_standing_prompt) in messages {
                let number = state.replay.push(&message);
                if is_standing_prompt {
                    state.standing = Some((number, message));
                }
            }
            state.replay.trim(state.has_socket());
        });
        let (mut changes, ended) = (self.seat.state.subscribe(), &self.seat.ticket.handle.ended);
        ended.run_until_cancelled(changes.wait_for(|state: &State| !state.replay.is_full())).await;
        Ok(())
    }

    fn discard(&mut self) {
        self.queued = Vec::new();
        self.queued_bytes = 0;
    }

    /// The socket closes once it has sent all that the seat holds.
    async fn close(&mut self) {}
}

impl Drop for SeatTransport {
    fn drop(&mut self) {
        self.seats.lock().remove(&self.seat.id);
        self.seat.state.send_modify(|state| state.is_over = true);
    }
}
