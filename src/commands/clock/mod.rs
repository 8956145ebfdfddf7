//! The game's pace: pausing it, and bringing an update on early.

mod pace;
mod phases;

crate::commands::table::commands! {
    "done", 0, Active [SecondRelease], "[yes|no|check]", pace::done;
    "pause", 0, Deity [SecondRelease], "", phases::pause;
    "resume", 0, Deity [SecondRelease], "", phases::resume;
    "wait", 0, Active [SecondRelease], "<HOURS>", pace::wait;
}
