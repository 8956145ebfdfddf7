//! The ways a command can end.

pub type Outcome<T = ()> = Result<T, Stop>;

/// Each text says why, and may be empty. Whatever the command has already done stays done.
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

impl Stop {
    pub fn reason(&self) -> &str {
        match self {
            Stop::Usage(why) | Stop::Failed(why) | Stop::Refused(why) => why,
            Stop::Aborted => "",
        }
    }

    /// For `map_err`, at a question where an abort is a failure.
    pub fn abort_fails(self) -> Stop {
        if self == Stop::Aborted { Stop::Failed(String::new()) } else { self }
    }
}

/// What `syntax` cannot parse is a usage error, so `?` passes it on as one.
impl From<String> for Stop {
    fn from(why: String) -> Stop {
        Stop::Usage(why)
    }
}

/// Ends the command, or its step, as a failure.
macro_rules! fail {
    ($($why:tt)*) => { return Err($crate::commands::framework::Stop::Failed(format!($($why)*))) };
}
pub(crate) use fail;

/// Ends it as a usage error.
macro_rules! usage {
    ($($why:tt)*) => { return Err($crate::commands::framework::Stop::Usage(format!($($why)*))) };
}
pub(crate) use usage;
