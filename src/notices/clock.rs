//! Updates that were skipped or failed, and the alerts for new mail.

use super::{Notice, Reader, count};
use crate::rules::clock::ClockEvent;
use crate::world::{CountryId, MessageKind, World};

impl Notice for ClockEvent {
    fn word(&self, _: &Reader) -> String {
        match *self {
            ClockEvent::UpdatesSkipped(updates) => format!(
                "The server was not running, and skipped {}. The next comes at its usual time.",
                count(updates, "update")
            ),
            ClockEvent::UpdateDisabled => "An update was skipped, because the deity has disabled updates.".to_owned(),
            ClockEvent::UpdateUnwanted(tally) => format!(
                "An update was skipped: it had {} and needed {}. Vote with `zdone yes`.",
                count(tally.votes, "vote"),
                tally.needed
            ),
            ClockEvent::UpdateCalledOff => "An update was skipped: the deity's preparations for it failed.".to_owned(),
            ClockEvent::HookFailed(ref why) => format!("time.pre_update_hook failed: {why}."),
            ClockEvent::BadSchedule(ref why) => format!("{why}\nThe old schedule stays in force until you `reload`."),
            ClockEvent::UpdatesSuspended => {
                "An update failed with an internal error, and was undone. The server's log \
                                            has the details.\nUpdates are disabled until you type `enable`."
                    .to_owned()
            }
        }
    }
}

/// What a person at a terminal is told the moment that mail arrives.
pub fn mail_alert(world: &World, reader: CountryId) -> Option<&'static str> {
    let (_, newest) = world.mail.of(reader).next_back()?;
    Some(match newest.kind {
        MessageKind::ProductionReport => "[The update has run: `read` has your production report]",
        _ if newest.is_attack => "[You are under attack: type `read`]",
        _ => MAIL_ALERT,
    })
}

pub const MAIL_ALERT: &str = "[New mail: type `read`]";
pub const ANNOUNCEMENT_ALERT: &str = "[New announcement: type `wire`]";
