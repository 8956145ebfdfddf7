//! Real time, or a stand-in that a test moves by hand.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use tokio::sync::watch;

use crate::world::Time;

/// When the system's clock was first read, which steady time counts from.
static FIRST_READING: LazyLock<(Time, Instant)> = LazyLock::new(|| (time_of(SystemTime::now()), Instant::now()));

/// Where a server gets the time.
#[derive(Clone, Debug)]
pub struct Clock(Option<Arc<watch::Sender<Reading>>>);

/// One moment, in both of a clock's measures.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    /// The date and time of day, which somebody may set back.
    pub wall: Time,
    /// A count that never goes back, for waits and time limits.
    pub steady: Time,
}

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
        let start = time_of(start);
        Clock(Some(Arc::new(watch::Sender::new(Reading { wall: start, steady: start }))))
    }

    /// Sets a manual clock, forward or back. The wall clock is left alone.
    pub fn set(&self, moment: SystemTime) {
        if let Some(manual) = &self.0 {
            let wall = time_of(moment);
            manual.send_modify(|reading| {
                reading.steady.0 += (wall.0 - reading.wall.0).max(0);
                reading.wall = wall;
            });
        }
    }

    pub(crate) fn read(&self) -> Reading {
        if let Some(manual) = &self.0 {
            return *manual.borrow();
        }
        Reading { wall: time_of(SystemTime::now()), steady: self.now() }
    }

    /// The date and time of day, which only the game goes by.
    pub(crate) fn wall_time(&self) -> Time {
        self.read().wall
    }

    /// Steady time. Setting the wall clock back prolongs no wait that is measured by this.
    pub(crate) fn now(&self) -> Time {
        if let Some(manual) = &self.0 {
            return manual.borrow().steady;
        }
        let (start, started) = *FIRST_READING;
        Time(start.0 + started.elapsed().as_millis() as i64)
    }

    /// Sleeps until a steady time.
    pub(crate) async fn sleep_until(&self, time: Time) {
        if let Some(manual) = &self.0 {
            return drop(manual.subscribe().wait_for(|reading| reading.steady >= time).await);
        }
        while let Ok(millis @ 1..) = u64::try_from(time.0 - self.now().0) {
            tokio::time::sleep(Duration::from_millis(millis)).await;
        }
    }
}
