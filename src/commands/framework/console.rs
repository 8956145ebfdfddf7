//! A player's end of a session. Commands talk through this, and know nothing of sockets.

use std::pin::Pin;

use crate::engine::Wait;

pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

pub trait Console: Send {
    fn terminal(&self) -> Terminal;

    /// How long the step that is about to run must be waited for. Whoever says [`Wait::UntilRun`] sends nothing more
    /// until the store has caught up.
    fn before_step(&mut self) -> Wait {
        Wait::UntilStored
    }

    /// Queues whole lines.
    fn write(&mut self, lines: &str);

    /// Asks a client to send this command's output to a file or program. False if that cannot be done.
    fn redirect(&mut self, target: &str) -> bool;

    /// Waits, if much is queued, until the other end has taken it.
    fn drain(&mut self) -> BoxFuture<'_, ()>;

    /// Sends what is queued and the prompt, and waits for one line.
    fn read<'a>(&'a mut self, prompt: Prompt<'a>) -> BoxFuture<'a, Input>;
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Terminal {
    /// A person typing, rather than a client program.
    pub is_person: bool,
    pub has_colour: bool,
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
    /// Asks for the lines of a batch file.
    Batch(&'a str),
    /// The next line of a batch.
    Silent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Without control characters, other than tabs.
    Line(String),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-D.
    End,
    /// The session is over: the player has hung up, idled or been replaced, or the server is stopping.
    Closed,
}
