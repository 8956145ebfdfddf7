//! The server's own news.

use super::{Notice, Reader, count};
use crate::rules::time::TimeEvent;

impl Notice for TimeEvent {
    fn word(&self, _: &Reader) -> String {
        match *self {
            TimeEvent::UpdatesSkipped(updates) => format!(
                "The server was not running, and skipped {}. The next comes at its usual time.",
                count(updates, "update")
            ),
            TimeEvent::UpdatesSuspended => "An update failed with an internal error, and was undone. The server's log \
                                            has the details.\nUpdates are disabled until you type `enable`."
                .to_owned(),
        }
    }
}
