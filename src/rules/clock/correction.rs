//! Going on when the wall clock has been set: by changing the offsets, so that game time and timestamps do not move.
//!
//! A clock that leaps forward looks just like downtime, and counts as that. The mistake shows only when it is set back.

use super::timetable;
use crate::rules::Game;
use crate::rules::economy::market::loans;
use crate::world::{Country, Message, NewsItem, Stamp, Time, World};

/// A clock that is set back by no more than this, as a time service may do, is simply waited for.
const SECONDS_WAITED_FOR: i64 = 10;
/// A clock that was set back by at least this much, and then leaps as far forward, had been wrong in between. A smaller
/// leap cannot be told from downtime.
const LEAST_SECONDS_TAKEN_BACK: i64 = 86_400;

/// A setting of the wall clock, in which no time has passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Correction {
    /// What the clock showed before.
    pub from: Time,
    /// How far it was set forward. Negative if it was set back.
    pub seconds: i64,
}

impl Correction {
    /// Whether the wall clock has been set since the world last saw it, given what it shows now.
    pub fn find(world: &World, wall_time: Time) -> Option<Correction> {
        let from = world.now();
        let (moved, lead) = ((wall_time.0 - from.0) / 1000, world.state.timeline.timestamp_lead);
        if moved < -SECONDS_WAITED_FOR {
            Some(Correction { from, seconds: moved })
        } else {
            (LEAST_SECONDS_TAKEN_BACK..=moved).contains(&lead).then_some(Correction { from, seconds: lead })
        }
    }

    /// What the clock shows afterwards.
    pub fn to(self) -> Time {
        Time(self.from.0 + self.seconds * 1000)
    }

    /// A past date as the corrected clock would have given it. One that is older than the correction is long was given
    /// before the clock went wrong, and stays.
    pub fn redate(self, date: Stamp) -> Stamp {
        let is_by_wrong_clock = date != Stamp::default() && self.from.stamp().seconds_since(date) < self.seconds.abs();
        // Zero stands for "never".
        if is_by_wrong_clock { date.plus_seconds(self.seconds).max(Stamp(1)) } else { date }
    }

    /// Has the game go on from where it stands.
    pub fn apply(self, game: &mut Game) {
        self.redate_loans(game);
        game.state.edit(|state| {
            state.timeline.clock_offset -= self.seconds * 1000;
            state.timeline.timestamp_lead -= self.seconds;
            state.life.ended = state.life.ended.min(self.to());
        });
        game.reset_time(self.to());
        self.keep_usual_update_times(game);
        timetable::plan_afresh(game);
        self.redate_records(game);
    }

    /// Moves the ticks and updates of game time back onto the times of the wall clock that they had. The next update is
    /// the first of those to come, unless that is the very one that came last.
    fn keep_usual_update_times(self, game: &mut Game) {
        let (mut timeline, period) = (game.state.timeline, game.config.time.ticks_per_update());
        let back = -self.seconds as f64;
        let whole_ticks = (back / timeline.tick_seconds).floor();
        timeline.anchor_time = timeline.anchor_time.plus_seconds(back - whole_ticks * timeline.tick_seconds);
        let usual_tick = timeline.last_update_due + whole_ticks as i64;
        timeline.last_update_due = timeline.tick - (timeline.tick - usual_tick).rem_euclid(period);
        let next = timeline.time_of(timeline.last_update_due + period);
        if next.seconds_since(timeline.last_timed_update).abs() < timeline.tick_seconds / 2.0 {
            timeline.last_update_due += period;
        }
        game.state.edit(|state| state.timeline = timeline);
    }

    /// A loan goes by game time, which has counted the clock's leap. One from before the leap is given that time back.
    fn redate_loans(self, game: &mut Game) {
        let timeline = game.state.timeline;
        let given_back = |since: Stamp| {
            let date = timeline.date_of(since);
            self.redate(date).seconds_since(date) - self.seconds
        };
        for loan in game.market.loans.iter().collect::<Vec<_>>() {
            let signed = loan.due.plus_seconds(-i64::from(loans::term_seconds(loan.days)));
            game.market.loans.edit(loan.number, |loan| {
                loan.due = loan.due.plus_seconds(given_back(signed));
                loan.last_payment = loan.last_payment.plus_seconds(given_back(loan.last_payment));
            });
        }
    }

    /// Corrects the dates by which mail and news expire, are listed as new, and by which time online is counted.
    fn redate_records(self, game: &mut Game) {
        for number in 0..game.countries.len() {
            game.countries.edit(number, |country| {
                let Country { mail_read, news_read, announcements_read, login, logout, time_counted, .. } = country;
                for date in [mail_read, news_read, announcements_read, login, logout, time_counted] {
                    *date = self.redate(*date);
                }
            });
        }
        let redate_message = |message: &mut Message| message.sent = self.redate(message.sent);
        game.mail.edit_all(redate_message);
        game.board.edit_all(redate_message);
        game.news.edit_all(|item: &mut NewsItem| {
            item.first = self.redate(item.first);
            item.last = self.redate(item.last).max(item.first);
        });
        game.ranking.edit(|ranking| ranking.made = ranking.made.map(|made| self.redate(made)));
    }
}
