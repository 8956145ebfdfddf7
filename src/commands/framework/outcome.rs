//! The ways a command can end.

use crate::syntax::SyntaxError;

/// The result of a command, or of a part of one.
pub type Outcome<T = ()> = Result<T, Stop>;

/// Why a command ends early. The text of a variant is shown to the player, and may be empty.
/// Whatever the command has already done stays done, and is paid for: once a command with a fee has changed the world,
/// every stop counts as a failure.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// A bad or empty argument. The synopsis is shown, and the command's BTUs are not charged.
    Usage(String),
    /// A question went unanswered. It counts as a usage error, unless the command makes it a failure.
    Aborted,
    /// `command failed` is shown, and the BTUs are charged.
    Failed(String),
    /// The command could not run at all, and costs nothing.
    Refused(String),
}

/// How a command has ended, as the exit status of a command that is given to SSH.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Done = 0,
    /// It failed or was refused.
    Failed = 1,
    /// It is no command, or an argument was bad or missing.
    Misused = 2,
}

impl Ending {
    pub fn of(stop: Option<&Stop>) -> Ending {
        match stop {
            None => Ending::Done,
            Some(Stop::Failed(_) | Stop::Refused(_)) => Ending::Failed,
            Some(Stop::Usage(_) | Stop::Aborted) => Ending::Misused,
        }
    }
}

impl Stop {
    /// For `map_err`, where a word that cannot be parsed is a failure, which is charged, and not a usage error.
    pub fn failed(why: SyntaxError) -> Stop {
        Stop::Failed(why.0)
    }

    pub fn reason(&self) -> &str {
        match self {
            Stop::Usage(why) | Stop::Failed(why) | Stop::Refused(why) => why,
            Stop::Aborted => "",
        }
    }

    /// Turns an abort into a failure, which is charged. For `map_err` at a question.
    pub fn abort_fails(self) -> Stop {
        if self == Stop::Aborted { Stop::Failed(String::new()) } else { self }
    }

    /// Turns any stop into a failure, so that what a command has changed is not free.
    pub(super) fn charged(self) -> Stop {
        match self {
            Stop::Usage(why) | Stop::Refused(why) => Stop::Failed(why),
            stop => stop.abort_fails(),
        }
    }
}

/// `?` passes a syntax error on as a usage error. Any other error has to name its kind of stop, which decides the fee.
impl From<SyntaxError> for Stop {
    fn from(why: SyntaxError) -> Stop {
        Stop::Usage(why.0)
    }
}

/// Ends the command, or its step, as a failure.
macro_rules! fail {
    ($($why:tt)*) => { return Err($crate::commands::framework::Stop::Failed(format!($($why)*))) };
}
pub(crate) use fail;

/// Ends the command, or its step, as a usage error.
macro_rules! usage {
    ($($why:tt)*) => { return Err($crate::commands::framework::Stop::Usage(format!($($why)*))) };
}
pub(crate) use usage;
