//! Orders to the server itself, rather than to the game: stopping at a set time, and reading the schedule
//! and the certificate again.

use std::sync::{Arc, OnceLock};

use tokio::sync::watch;

use super::{Engine, Sessions, Signal};
use crate::config::{Config, UpdateMode};
use crate::credentials::Certificate;
use crate::notices::{self, Reader, count};
use crate::rules::Game;
use crate::rules::clock::{ClockEvent, timetable};
use crate::store;
use crate::world::{CountryId, Time, World};

/// An order to stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shutdown {
    /// The steady time at which it was given.
    pub ordered: Time,
    pub minutes: i32,
}

/// The orders that the server has been given.
#[derive(Default)]
pub struct Controls {
    shutdown: watch::Sender<Option<Shutdown>>,
    certificate: OnceLock<Arc<Certificate>>,
}

impl Controls {
    pub fn is_shutdown_pending(&self) -> bool {
        self.shutdown.borrow().is_some()
    }

    /// Orders a shutdown, or with `None` cancels it. Any earlier order is replaced.
    pub fn order_shutdown(&self, order: Option<Shutdown>) {
        self.shutdown.send_replace(order);
    }

    /// Has this certificate read again at each reload.
    pub fn reload_with(&self, certificate: Arc<Certificate>) {
        self.certificate.get_or_init(|| certificate);
    }

    /// Reads the TLS port's certificate again. `None` if that port is closed.
    pub async fn reload_certificate(&self) -> Option<Result<(), String>> {
        let certificate = self.certificate.get()?.clone();
        tokio::task::spawn_blocking(move || certificate.reload()).await.ok()
    }

    /// Deletes the archives and replaced games that the settings no longer keep, and returns any warnings.
    pub async fn prune(&self, config: &'static Config) -> Vec<String> {
        tokio::task::spawn_blocking(|| store::prune(config)).await.unwrap_or_default()
    }

    /// Counts down to any shutdown that is ordered, and ends when it is time to stop.
    pub async fn obey(&self, engine: &Engine) {
        let mut orders = self.shutdown.subscribe();
        loop {
            let Some(order) = *orders.borrow_and_update() else {
                let _ = orders.changed().await;
                continue;
            };
            tokio::select! {
                biased;
                _ = orders.changed() => {}
                () = order.count_down(engine) => return,
            }
        }
    }
}

impl Shutdown {
    async fn count_down(self, engine: &Engine) {
        let when_left = |minutes: i32| self.ordered.plus_seconds(f64::from(self.minutes - minutes) * 60.0);
        let is_warned_of = |&left: &i32| left % 60 == 0 || (left < 60 && left % 10 == 0) || left <= 5;
        for left in (1..self.minutes).rev().filter(is_warned_of) {
            engine.clock.sleep_until(when_left(left)).await;
            // After the process has been held up, the warnings that it missed are no longer true.
            if engine.clock.now() < when_left(left - 1) {
                let warn =
                    move |game: &mut Game, sessions: &mut Sessions| announce_shutdown(game, sessions, Some(left));
                let _ = engine.run(Box::new(warn)).await;
            }
        }
        engine.clock.sleep_until(when_left(0)).await;
    }
}

/// Tells everybody who is logged in how many minutes are left, or that the shutdown is off.
pub fn announce_shutdown(world: &World, sessions: &mut Sessions, minutes: Option<i32>) {
    let text = match minutes {
        None => "The shutdown is cancelled.".to_owned(),
        Some(0) => "The server is shutting down now.".to_owned(),
        Some(minutes) => format!("The server shuts down in {}.", count(minutes, "minute")),
    };
    tracing::info!("{text}");
    let deity = Reader::new(world, world.viewer(CountryId::DEITY)).country(CountryId::DEITY);
    let line = format!(
        "BROADCAST from {deity} @ {}: {text}",
        notices::local(world.config, world.now().stamp()).format("%H:%M")
    );
    for country in sessions.countries() {
        sessions.signal(country, Signal::Flash(line.clone()));
    }
}

/// Reads the schedule file again. A bad file leaves the old schedule in force, and the deity gets a bulletin.
pub(super) fn reread_schedule(game: &mut Game) {
    if game.config.time.updates != UpdateMode::Schedule {
        return;
    }
    match game.config.read_schedule() {
        Ok(schedule) => timetable::adopt(game, schedule),
        Err(error) => {
            tracing::warn!(%error, "the old schedule stays in force");
            game.tell_deity(ClockEvent::BadSchedule(error.to_string()));
        }
    }
}
