//! Reading the settings, the certificate and the schedule again, for the deity's `reload` and for SIGHUP.

use super::{Services, table};
use crate::config::{Config, ConfigError, UpdateMode};
use crate::engine::{Engine, Sessions, Signal, schedule_warnings};
use crate::journal::Kind;
use crate::notices;
use crate::rules::Game;
use crate::rules::clock::{self, ClockEvent, phases, timetable};
use crate::world::Time;

const SETTINGS_STAY: &str = "The old settings stay in force.";

/// What a reload has to say. Each file is taken whole or not at all, whatever becomes of the others.
#[derive(Default)]
pub struct Reload {
    pub done: Vec<String>,
    pub warnings: Vec<String>,
    /// Why a file was not taken.
    pub failures: Vec<String>,
    /// The mistake in the schedule, which is among the failures too.
    bad_schedule: Option<String>,
}

impl Reload {
    pub async fn run(engine: &Engine, services: &Services) -> Reload {
        let mut reload = Reload::default();
        reload.read_settings(engine).await;
        match services.controls.reload_certificate().await {
            Some(Ok(())) => reload.done.push("The certificate for TLS is read, and serves new connections.".to_owned()),
            Some(Err(why)) => reload.failures.push(why),
            None => {}
        }
        reload.read_schedule(engine).await;
        reload.warnings.extend(services.controls.prune(engine.config()).await);
        reload
    }

    /// Reloads for a signal, which has no session to answer: the log is told all, and the deity is mailed a bad schedule.
    pub async fn run_and_log(engine: &Engine, services: &Services) {
        tracing::info!("reloading");
        let Reload { done, warnings, failures, bad_schedule } = Reload::run(engine, services).await;
        for line in done {
            tracing::info!("{line}");
        }
        for line in warnings.iter().chain(&failures) {
            tracing::warn!("{}", line.replace('\n', " "));
        }
        if let Some(why) = bad_schedule {
            let _ = engine.run(Box::new(|game, _| game.tell_deity(ClockEvent::BadSchedule(why)))).await;
        }
    }

    async fn read_settings(&mut self, engine: &Engine) {
        let config = engine.config();
        let read = tokio::task::spawn_blocking(|| {
            let fresh = config.read_again()?;
            table::check_disabled_commands(&fresh)?;
            Ok::<_, ConfigError>((fresh.warnings(), fresh))
        });
        let Ok(read) = read.await else { return self.failures.push(SETTINGS_STAY.to_owned()) };
        let applied = match read {
            Ok((warnings, fresh)) => {
                self.warnings = warnings;
                engine.run(Box::new(move |game, sessions| apply(game, sessions, &fresh))).await
            }
            Err(error) => Ok(Err(error)),
        };
        match applied {
            Ok(Ok(Applied { done, warnings })) => {
                self.done.extend(done);
                self.warnings.extend(warnings);
            }
            Ok(Err(error)) => self.failures.push(format!("{error}\n{SETTINGS_STAY}")),
            Err(_) => self.failures.push("The server could not finish reloading. Its log says why.".to_owned()),
        }
    }

    async fn read_schedule(&mut self, engine: &Engine) {
        let config = engine.config();
        if config.time.updates != UpdateMode::Schedule {
            return;
        }
        let schedule = match tokio::task::spawn_blocking(|| config.read_schedule()).await {
            Ok(Ok(schedule)) => schedule,
            Ok(Err(error)) => {
                self.bad_schedule = Some(error.to_string());
                return self.failures.push(format!("{error}\nThe old schedule stays in force."));
            }
            Err(_) => return self.failures.push("The old schedule stays in force.".to_owned()),
        };
        let adopted = engine.run(Box::new(|game, _| {
            timetable::adopt(game, schedule);
            describe_schedule(game)
        }));
        if let Ok(Applied { done, warnings }) = adopted.await {
            self.done.extend(done);
            self.warnings.extend(warnings);
        }
    }
}

/// What there is to say of one file that has been put in force.
struct Applied {
    done: Vec<String>,
    warnings: Vec<String>,
}

fn apply(game: &mut Game, sessions: &mut Sessions, fresh: &Config) -> Result<Applied, ConfigError> {
    let reloaded = game.config.reloaded(fresh)?;
    let mut done: Vec<String> = reloaded.changed.iter().map(|change| format!("Changed {change}.")).collect();
    // A change that turns the journal off or on is recorded too.
    let was_recording = game.config.journal.enabled;
    record(game, sessions, &done);
    match reloaded.config {
        Some(config) => {
            game.config = config.leak();
            if !was_recording {
                record(game, sessions, &done);
            }
            // The game's hours may have changed, and they hold even if the schedule's file turns out to be bad.
            timetable::plan(game);
            let now = game.now();
            phases::follow_start_setting(game, now);
            // Stewards may be allowed again.
            sessions.wake_bots();
            for country in sessions.countries() {
                sessions.signal(country, Signal::Reloaded);
            }
        }
        None => done.push("The settings are read, and none is changed.".to_owned()),
    }
    let lists = [("These need a restart", reloaded.need_restart), ("A flag overrides these", reloaded.overridden)];
    let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
    let warnings = lists.map(|(heading, names)| format!("{heading}: {}.", names.join(", "))).collect();
    if !game.config.server.info_dir.is_empty() {
        done.push("The pages in server.info_dir are read only at a start.".to_owned());
    }
    Ok(Applied { done, warnings })
}

fn record(game: &Game, sessions: &mut Sessions, changes: &[String]) {
    for change in changes {
        sessions.record_event(game, Kind::Server, change);
    }
}

fn describe_schedule(game: &Game) -> Applied {
    let date = |time: Time| notices::date(game.config, time.stamp());
    let next = match clock::coming_updates(game).next() {
        Some(next) => format!("The schedule is read. The next update is at {}.", date(next)),
        None => "The schedule is read. It has no update to come.".to_owned(),
    };
    let skips = timetable::idle_skips(game).into_iter();
    let skips = skips.map(|skipped| format!("It skips {}, but no earlier line puts an update then.", date(skipped)));
    Applied { done: vec![next], warnings: skips.chain(schedule_warnings(game)).collect() }
}
