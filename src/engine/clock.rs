//! Real time, or a stand-in that a test moves by hand.

use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tokio::sync::watch;

use crate::world::Time;

/// A sleeper looks at the wall clock at least this often, in case it has been set.
const LONGEST_NAP: Duration = Duration::from_secs(60);

/// Where a server gets the time.
#[derive(Clone, Debug)]
pub struct Clock(Option<Arc<watch::Sender<Time>>>);

fn time_of(moment: SystemTime) -> Time {
    Time(moment.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64))
}

impl Clock {
    /// The wall clock.
    pub fn system() -> Clock {
        Clock(None)
    }

    /// A clock that stands at `start` until [`Clock::set`] moves it or one of its clones.
    pub fn manual(start: SystemTime) -> Clock {
        Clock(Some(Arc::new(watch::Sender::new(time_of(start)))))
    }

    /// Sets a manual clock, forward or back. The wall clock is left alone.
    pub fn set(&self, moment: SystemTime) {
        if let Some(manual) = &self.0 {
            manual.send_replace(time_of(moment));
        }
    }

    pub(crate) fn now(&self) -> Time {
        self.0.as_ref().map_or_else(|| time_of(SystemTime::now()), |manual| *manual.borrow())
    }

    pub(crate) async fn sleep_until(&self, time: Time) {
        if let Some(manual) = &self.0 {
            return drop(manual.subscribe().wait_for(|now| *now >= time).await);
        }
        while let Ok(millis @ 1..) = u64::try_from(time.0 - self.now().0) {
            tokio::time::sleep(Duration::from_millis(millis).min(LONGEST_NAP)).await;
        }
    }
}
