//! What a session needs of a way in: a stream of typed input, and a sink of typed output.

use std::io;

use crate::commands::{Completion, Input, Output, Preferences, Prompt, Terminal};

/// What the other end has sent.
#[derive(Clone, Debug, PartialEq)]
pub enum Incoming {
    Input(Input),
    Flawed(Flaw),
    /// The terminal may have lost the prompt.
    Redraw,
    /// Tab has been pressed after this much of a command.
    Complete(String),
}

/// Why a line is not what its sender meant.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// It was longer than `server.max_line_bytes`, and none of it is kept.
    TooLong,
    /// The protocol has swallowed some of it.
    Garbled,
    /// It came whole, with a line end inside it.
    SeveralLines,
}

/// What a session has for the other end.
#[derive(Clone, Copy, Debug)]
pub enum Outgoing<'a> {
    Lines(&'a Output),
    /// The command prompt, or a question.
    Prompt(Prompt<'a>),
    /// This prompt still stands, though something may have been printed over it.
    StillWaiting(Prompt<'a>),
    /// Why the last input was not taken.
    Refusal(&'a str),
    /// A message to show at once, even in the middle of a prompt.
    Flash(&'a str),
    /// The count of unread telegrams has changed to this.
    Unread(u16),
    /// The output up to the next prompt is to go to `>file` or `|program`.
    Redirect(&'a str),
    /// The answer to [`Incoming::Complete`].
    Completion(&'a Completion),
    /// The player's toggles, at login and whenever they change.
    Preferences(Preferences),
    /// The session is over, for this reason.
    Exit(&'a str),
}

/// One connection, in any protocol. It knows no rule, and keeps no time.
///
/// Nothing may reach the other end except in [`send`](Self::send), which the session calls only once all that the
/// output tells of is stored. The session may drop any of these futures unfinished.
pub trait Transport: Send {
    fn terminal(&self) -> Terminal;

    /// Whether the other end can take an [`Outgoing::Redirect`] to this target.
    fn can_redirect(&self, target: &str) -> bool;

    /// Waits until more input has arrived, and returns false if none ever will. No input is lost if it is dropped.
    fn receive(&mut self) -> impl Future<Output = bool> + Send;

    /// Whether input has arrived that [`next`](Self::next) has not yet looked at.
    fn has_unread(&self) -> bool;

    /// Whether the other end has hung up and left nothing to answer. It does not wait.
    fn has_gone(&mut self) -> impl Future<Output = bool> + Send;

    /// The next of what has arrived, if it is complete.
    fn next(&mut self) -> Option<Incoming>;

    /// Adds to what waits to be sent.
    fn queue(&mut self, outgoing: Outgoing);

    /// Roughly how much waits to be sent.
    fn queued_bytes(&self) -> usize;

    /// Sends all that waits.
    fn send(&mut self) -> impl Future<Output = io::Result<()>> + Send;

    /// Throws away all that waits, since it can no longer be sent.
    fn discard(&mut self);

    /// Tells the other end that nothing more will be sent, and waits for it to hang up.
    fn close(&mut self) -> impl Future<Output = ()> + Send;
}
