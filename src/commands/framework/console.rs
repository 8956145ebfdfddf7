//! A player's end of a session. Commands talk through this, and know nothing of sockets.

use std::fmt;
use std::pin::Pin;

use super::{Output, Window};
use crate::engine::Wait;
use crate::world::Switch;

pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// Where commands print and ask. A network session is one, and a bot has its own.
pub trait Console: Send {
    fn terminal(&self) -> Terminal;

    /// How long the step that is about to run must be waited for. Whoever says [`Wait::UntilRun`] sends nothing more
    /// until the store has caught up.
    fn before_step(&mut self) -> Wait {
        Wait::UntilStored
    }

    /// Whether more input has arrived already, as when many lines are pasted.
    fn has_typed_ahead(&self) -> bool {
        false
    }

    /// Whether the other end has hung up and left nothing to answer. It does not wait.
    fn has_gone(&mut self) -> BoxFuture<'_, bool> {
        Box::pin(async { false })
    }

    fn set_preferences(&mut self, _: Preferences) {}

    /// Has a person get the rest of this command's output a screen at a time, even if the screen's height is not known.
    fn insist_on_paging(&mut self) {}

    /// Waits until the reader has paged through what is queued. False if they have skipped some of it.
    fn show_all(&mut self) -> BoxFuture<'_, bool> {
        Box::pin(async { true })
    }

    /// Queues whole lines.
    fn write(&mut self, output: &Output);

    /// Queues a line of prose. See [`say!`](super::say).
    fn say(&mut self, line: fmt::Arguments) {
        let mut output = Output::default();
        output.say(line);
        self.write(&output);
    }

    /// Asks a client to send this command's output to a file or program. False if that cannot be done.
    fn redirect(&mut self, target: &str) -> bool;

    /// Waits, if much is queued, until the other end has taken it.
    fn drain(&mut self) -> BoxFuture<'_, ()>;

    /// Sends what is queued and the prompt, and waits for one line.
    fn read<'a>(&'a mut self, prompt: Prompt<'a>) -> BoxFuture<'a, Input>;
}

/// What is known of the other end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terminal {
    /// A person typing, rather than a client program.
    pub is_person: bool,
    pub has_colour: bool,
    /// A browser's page, which scrolls, and so is never paged.
    pub is_page: bool,
    pub window: Window,
    pub editing: Editing,
}

/// When a terminal gets the server's line editor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Editing {
    #[default]
    Never,
    /// After `toggle editor on`.
    OnRequest,
    /// Until `toggle editor off`.
    ByDefault,
}

/// The toggles that a console acts on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Preferences {
    pub editor: Switch,
    pub pager: Switch,
    pub beeps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prompt<'a> {
    Command {
        minutes: i32,
        btus: i32,
    },
    Question(&'a str),
    /// A question whose answer should not show on the screen.
    Secret(&'a str),
    /// The pager's question, at which a command may be typed too.
    More(&'a str),
    /// Asks for the lines of a batch file.
    Batch(&'a str),
    /// Nothing is shown, as for the next line of a batch.
    Silent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A line as it was sent, which may hold any character but a line end. U+FFFD marks bytes that were not UTF-8.
    Line(String),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-D.
    End,
    /// The session is over: the player has hung up, idled or been replaced, or the server is stopping.
    Closed,
}
