//! What belongs to the game as a whole.

use std::ops::RangeInclusive;

use super::FIGURES;
use crate::export::import::Import;
use crate::export::layout::{Layout, Problem, Sheet, require};
use crate::world::columns::GAME;
use crate::world::{Dice, Stamp, State, Tick, Timeline};

/// Nearly forty million game years.
const TICKS: RangeInclusive<Tick> = 0..=1_000_000_000_000;
/// The lengths of a tick that `time.tick_seconds` allows.
const TICK_SECONDS: RangeInclusive<f64> = 0.01..=3600.0;
/// Over three hundred years either way, in milliseconds.
const CLOCK_OFFSETS: RangeInclusive<i64> = -10_000_000_000_000..=10_000_000_000_000;

#[derive(Clone)]
struct Whole {
    state: State,
    is_down: bool,
    dice: Dice,
    ranking_made: Option<Stamp>,
}

pub fn game() -> Box<dyn Sheet> {
    Layout::new("game", Whole { state: State::default(), is_down: false, dice: Dice::new(0), ranking_made: None })
        .cell("upd_disable", |g| &mut g.state.updates_disabled)
        .cell("down", |g| &mut g.is_down)
        .within("turn", 0..=i32::MAX / 2, |g| &mut g.state.turn)
        .reading("tick", |g| &mut g.state.turn_clock.etus)
        .ignoring("rt")
        .within("calendar_tick", TICKS, |g| &mut g.state.timeline.tick)
        .within("anchor_tick", TICKS, |g| &mut g.state.timeline.anchor_tick)
        .cell("anchor_time", |g| &mut g.state.timeline.anchor_time)
        .within("tick_seconds", TICK_SECONDS, |g| &mut g.state.timeline.tick_seconds)
        .within("last_update_tick", -*TICKS.end()..=*TICKS.end(), |g| &mut g.state.timeline.last_update_due)
        .within("clock_offset", CLOCK_OFFSETS, |g| &mut g.state.timeline.clock_offset)
        .since(2)
        .within("timestamp_lead", 0..=i64::from(u32::MAX), |g| &mut g.state.timeline.timestamp_lead)
        .since(2)
        .cell("last_timed_update", |g| &mut g.state.timeline.last_timed_update)
        .since(2)
        .cell("stopped_at", |g| &mut g.state.timeline.stopped_at)
        .since(2)
        .cell("schedule_anchor", |g| &mut g.state.timetable.anchor)
        .cell("schedule_times", |g| &mut g.state.timetable.coming)
        .within("schedule_delay", 0..=i32::MAX, |g| &mut g.state.timetable.delay)
        .within("metered_ticks", TICKS, |g| &mut g.state.metered_ticks)
        .cell("weather_seed", |g| &mut g.state.weather_seed)
        .cell("dice", |g| &mut g.dice)
        .cell("power_made", |g| &mut g.ranking_made)
        .within("announcements", 0..=*FIGURES.end() as u64, |g| &mut g.state.announcements_posted)
        .within("bots_started", 0..=i32::from(u16::MAX), |g| &mut g.state.bots_started)
        .cell("motd", |g| &mut g.state.message_of_the_day)
        .cell("down_text", |g| &mut g.state.closed)
        .line("configured_name", |g| &mut g.state.configured_deity.name)
        .line("configured_hash", |g| &mut g.state.configured_deity.password_hash)
        .cell("phase", |g| &mut g.state.life.phase)
        .since(2)
        .cell("begins", |g| &mut g.state.life.begins)
        .since(2)
        .cell("configured_start", |g| &mut g.state.life.configured_start)
        .since(2)
        .cell("lost_rival", |g| &mut g.state.life.has_lost_rival)
        .since(2)
        .within("land", 0..=i64::from(u32::MAX), |g| &mut g.state.life.land)
        .since(2)
        .cell("ended", |g| &mut g.state.life.ended)
        .since(2)
        .cell("victory", |g| &mut g.state.life.victory)
        .since(2)
        .cell("winners", |g| &mut g.state.life.winners)
        .since(2)
        .cell("archive", |g| &mut g.state.life.number)
        .since(2)
        .cell("archived", |g| &mut g.state.life.is_archived)
        .since(2)
        .cell("games_before", |g| &mut g.state.life.games_before)
        .since(2)
        .cell("began_hidden", |g| &mut g.state.began_hidden)
        .since(2)
        .cell("etus_passed", |g| &mut g.state.turn_clock.etus)
        .since(2)
        .cell("etu_time", |g| &mut g.state.turn_clock.rose)
        .since(2)
        .dumped_as(&GAME)
        .sheet(
            |world, _| {
                let (state, dice) = ((*world.state).clone(), world.dice.clone());
                let whole = Whole { is_down: state.closed.is_some(), state, dice, ranking_made: world.ranking.made };
                Box::new(std::iter::once(whole))
            },
            file,
        )
}

fn file(import: &mut Import, Whole { mut state, is_down, dice, ranking_made }: Whole) -> Problem {
    import.once(0_u8, 0_u8)?;
    let game = &mut import.game;
    state.closed = is_down.then(|| state.closed.take().unwrap_or_default());
    if import.is_ours {
        let Timeline { tick, anchor_tick, last_update_due, .. } = state.timeline;
        require(anchor_tick <= tick, "anchor_tick cannot be after calendar_tick")?;
        // It is ahead for a while after the clock has been set back past an update.
        let latest = tick + game.config.time.ticks_per_update();
        require(last_update_due <= latest, "last_update_tick cannot be more than an update after calendar_tick")?;
        game.dice = dice;
        game.ranking.edit(|ranking| ranking.made = ranking_made);
    } else {
        // The calendar and the weather begin now.
        let State { turn, updates_disabled, closed, mut turn_clock, .. } = state;
        turn_clock.etus = turn_clock.etus.min(game.config.time.etus_per_update as u16);
        state = State { turn, updates_disabled, closed, turn_clock, ..(*game.state).clone() };
    }
    game.state.edit(|row| *row = state);
    // The rows that follow are stamped with the file's lead.
    let now = game.now();
    game.set_time(now);
    Ok(())
}
