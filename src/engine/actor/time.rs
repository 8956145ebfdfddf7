//! The actor's timekeeping: following the clock, and running the ticks and updates that fall due.

use std::time::Instant;

use super::Actor;
use crate::engine::{bulletins, controls, hook};
use crate::rules::clock::{self, Correction, Duty, pace, phases};
use crate::rules::economy::market;
use crate::rules::nation::absence;
use crate::rules::update;
use crate::world::Phase;

impl Actor {
    /// Follows the wall clock.
    pub(super) fn keep_time(&mut self) {
        self.reading = self.clock.read();
        self.count_unplayed();
        if let Some(correction) = Correction::find(&self.game, self.reading.wall) {
            let warning = bulletins::clock_set(self.game.config, correction);
            tracing::warn!("{warning}");
            let _ = self.step(|game, sessions| {
                correction.apply(game);
                bulletins::warn_deity(game, &warning);
                sessions.redate(|date| correction.redate(date));
            });
            self.commit_by = self.reading.steady;
        }
        if phases::is_due_to_begin(&self.game, self.reading.wall) {
            let _ = self.step(|game, _| phases::begin_on_time(game));
            self.commit_by = self.reading.steady;
        }
        self.game.set_time(self.reading.wall);
        self.game.keep_changes();
        self.catch_up();
    }

    /// Closes the auctions and runs the ticks and updates that have fallen due.
    fn catch_up(&mut self) {
        if clock::has_sales_due(&self.game) && self.step(|game, _| market::settle_sales(game)).is_err() {
            self.suspend(Duty::Auctions);
        }
        self.count_etus();
        while clock::is_behind(&self.game) {
            let advanced = self.step(|game, _| {
                game.facilities.defer_meters();
                clock::advance(game)
            });
            match advanced {
                Ok(true) => self.update(),
                Ok(false) => {}
                Err(_) => self.suspend(clock::suspect(&self.game)),
            }
            self.count_etus();
        }
    }

    fn count_etus(&mut self) {
        if clock::etus::due(&self.game).is_some() {
            let _ = self.step(|game, _| clock::etus::advance(game));
        }
    }

    /// Counts the time since the last round against the starts that nobody plays, if the game was running meanwhile.
    fn count_unplayed(&mut self) {
        let seconds = self.reading.steady.seconds_since(self.unplayed_counted);
        if !self.game.config.players.frees_starts() || self.game.phase() != Phase::Running {
            self.unplayed_counted = self.reading.steady;
        } else if seconds >= 1.0 {
            self.unplayed_counted = self.reading.steady;
            let _ = self.step(|game, sessions| absence::count_unplayed(game, seconds, &sessions.countries()));
        }
    }

    /// Leaves out a duty that has broken down, so that it neither fails again at every step nor holds up the others.
    fn suspend(&mut self, duty: Duty) {
        let warning = bulletins::duty_suspended(duty);
        tracing::error!("{warning}");
        self.game.suspended.push(duty);
        let _ = self.step(|game, _| bulletins::warn_deity(game, &warning));
        self.commit_by = self.reading.steady;
    }

    /// Lets the rest of the turn's time pass, and runs its update.
    pub(super) fn update_early(&mut self) {
        let mut left = self.step(|game, _| pace::start_early_update(game)).unwrap_or(0);
        // The jump is stored with its update, so neither a crash nor the backup has the one without the other.
        self.commit_everything();
        while left > 0 {
            left -= self.step(|game, _| pace::skip(game, left)).unwrap_or(left);
            self.catch_up();
        }
        if self.step(|game, _| pace::finish_early_update(game)) == Ok(true) {
            self.update();
        }
    }

    pub(super) fn update(&mut self) {
        if self.game.phase() != Phase::Running {
            return;
        }
        if self.is_ahead {
            // The backup is of the game as last committed, and must have every order that came before the update.
            self.commit_everything();
        }
        match hook::run_before_update(self.game.config) {
            Ok(()) => self.run_update(),
            Err(why) => {
                tracing::warn!(why, "no update, because time.pre_update_hook failed");
                let _ = self.step(|game, _| clock::call_off_update(game, why));
            }
        }
        let _ = self.step(|game, _| controls::reread_schedule(game));
        self.game.suspended.clear();
        self.commit_by = self.reading.steady;
    }

    fn run_update(&mut self) {
        let (started, logged_in) = (Instant::now(), self.sessions.countries());
        if let Some(store) = &mut self.store {
            store.back_up(&self.game);
        }
        match self.step(|game, _| update::run(game, &logged_in)) {
            Ok(()) => tracing::info!(turn = self.game.state.turn, took = ?started.elapsed(), "update"),
            Err(_) => drop(self.step(|game, _| clock::suspend_updates(game))),
        }
        let totals = &mut self.sessions.totals;
        totals.last_update_seconds = started.elapsed().as_secs_f64();
        totals.update_seconds += totals.last_update_seconds;
        totals.updates += 1;
        self.sessions.wake_bots();
    }
}
