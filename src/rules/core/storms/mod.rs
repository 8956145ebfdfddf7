//! Option STORMS: which weather bears on war, where, and until when. Each rule applies its own effect.

use std::ops::Range;
use std::sync::Arc;

use crate::config::Config;
use crate::rules::Game;
use crate::weather::calendar::{Date, Span, TICKS_PER_DAY, TICKS_PER_HOUR, TICKS_PER_YEAR};
use crate::weather::{Point, Sky, Weather};
use crate::world::{CountryId, Place, Tick, World};

/// Gales and storms are warned of this many hours ahead.
pub const WARNING_HOURS: i64 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hazard {
    Night,
    Overcast,
    /// A storm is a gale too.
    Gale,
    Storm,
    /// The season of floods, which is the same everywhere. Whether a sector has a river is its owner's secret.
    Flood,
}

impl Hazard {
    fn holds(self, config: &Config, sky: &Sky, at: Place) -> bool {
        let (limits, point) = (&config.storms, Point::centre_of(at));
        match self {
            Hazard::Night => sky.clear_sky(point) == 0.0,
            Hazard::Overcast => sky.cloud(point) > limits.overcast_cloud,
            Hazard::Gale => sky.wind(point) >= limits.gale_wind.min(limits.storm_wind),
            Hazard::Storm => sky.wind(point) >= limits.storm_wind,
            Hazard::Flood => sky.has_rivers_in_highest(limits.flood_share),
        }
    }

    /// A search for its beginning or end takes steps of this length, and so may pass over anything briefer.
    fn stride(self) -> Tick {
        match self {
            Hazard::Gale | Hazard::Storm => 3,
            Hazard::Night | Hazard::Overcast => TICKS_PER_HOUR,
            Hazard::Flood => TICKS_PER_DAY,
        }
    }

    /// How far ahead it can be known: wind and cloud as far as `forecast` reaches, and the rest from the calendar.
    fn foresight(self, config: &Config) -> Tick {
        match self {
            Hazard::Night => TICKS_PER_DAY,
            Hazard::Flood => TICKS_PER_YEAR,
            Hazard::Overcast | Hazard::Gale | Hazard::Storm => forecast_hours(config) * TICKS_PER_HOUR,
        }
    }
}

/// The most hours that a forecast covers: one update's worth.
pub fn forecast_hours(config: &Config) -> i64 {
    (config.time.ticks_per_update() / TICKS_PER_HOUR).max(1)
}

/// A stretch of one kind of weather in one sector, as it is foreseen at the tick `now`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spell {
    pub hazard: Hazard,
    pub at: Place,
    pub now: Tick,
    /// This is `now` if it has begun.
    pub from: Tick,
    /// The first tick without it. `None` if that cannot be known yet.
    pub until: Option<Tick>,
    /// Whether the wind that makes this spell is a storm's at present.
    pub is_storm: bool,
}

impl Spell {
    pub fn has_begun(self) -> bool {
        self.from == self.now
    }

    /// The date of one of its ticks, and how far off that is.
    pub fn time_of(self, config: &Config, tick: Tick) -> (Date, Span) {
        (Date::of(tick), Span::new(tick - self.now, &config.time))
    }

    /// The hours until it begins, and those that it then lasts if that is known. Both are rounded up.
    pub fn hours(self) -> (i64, Option<i64>) {
        let hours = |ticks: Tick| (ticks + TICKS_PER_HOUR - 1) / TICKS_PER_HOUR;
        (hours(self.from - self.now), self.until.map(|until| hours(until - self.from)))
    }
}

/// What the weather does to an order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    SlowShips,
    ShortSight,
    PoorAim,
    WeakBombs,
    HiddenGround,
    NoAssault,
    NoParadrop,
    NoTakeOff,
    NoLanding,
    NoAirAttack,
    NoInterception,
    NoMission,
    StrongDefenders,
}

/// The weather bears on an order. For whoever it hampers or helps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setback {
    pub effect: Effect,
    pub spell: Spell,
}

/// The weather that bears on war, now and as far as it can be foreseen. Anybody may know all of it.
///
/// With the option off it is empty: it costs nothing, and finds no hazard anywhere.
#[derive(Clone)]
pub struct Outlook(Option<Arc<Present>>);

struct Present {
    config: &'static Config,
    weather: Weather,
    tick: Tick,
    sky: Sky,
}

impl Outlook {
    /// This does the work that all sectors share, so keep it for a loop.
    pub fn of(world: &World) -> Outlook {
        Outlook(world.config.options.storms.then(|| {
            let (weather, tick) = (Weather::of(world), world.state.timeline.tick);
            Arc::new(Present { config: world.config, sky: weather.at(tick), weather, tick })
        }))
    }

    pub fn has(&self, hazard: Hazard, at: Place) -> bool {
        self.0.as_ref().is_some_and(|present| hazard.holds(present.config, &present.sky, at))
    }

    /// What the weather in a sector multiplies the cost of a ship's step into it by.
    pub fn sailing_factor(&self, at: Place) -> f64 {
        let in_gale = self.0.as_ref().filter(|_| self.has(Hazard::Gale, at));
        in_gale.map_or(1.0, |present| present.config.storms.gale_step_cost)
    }

    /// The spell that a sector is under.
    pub fn spell(&self, hazard: Hazard, at: Place) -> Option<Spell> {
        self.coming(hazard, at, 0)
    }

    /// The setback that an order meets, if the sector is under the weather that has this effect.
    pub fn setback(&self, effect: Effect, at: Place) -> Option<Setback> {
        let hazard = match effect {
            Effect::ShortSight | Effect::PoorAim => Hazard::Night,
            Effect::WeakBombs | Effect::HiddenGround => Hazard::Overcast,
            Effect::SlowShips | Effect::NoAssault | Effect::NoParadrop => Hazard::Gale,
            Effect::NoTakeOff | Effect::NoLanding | Effect::NoAirAttack => Hazard::Storm,
            Effect::NoInterception | Effect::NoMission => Hazard::Storm,
            Effect::StrongDefenders => Hazard::Flood,
        };
        Some(Setback { effect, spell: self.spell(hazard, at)? })
    }

    /// The spell that a sector is under, or else the first that begins within so many hours.
    pub fn coming(&self, hazard: Hazard, at: Place, hours: i64) -> Option<Spell> {
        let present = self.0.as_ref()?;
        let (now, horizon) = (present.tick, present.tick + hazard.foresight(present.config));
        let from = match self.has(hazard, at) {
            true => now,
            false => present.first_change(hazard, at, true, now..horizon.min(now + hours * TICKS_PER_HOUR))?,
        };
        let until = present.first_change(hazard, at, false, from..horizon);
        let is_storm = matches!(hazard, Hazard::Gale | Hazard::Storm) && self.has(Hazard::Storm, at);
        Some(Spell { hazard, at, now, from, until, is_storm })
    }

    /// The gale and the storm that a sector should be warned of, and the flood if it has a river.
    pub fn warnings(&self, at: Place, has_river: bool) -> Vec<Spell> {
        let gale = self.coming(Hazard::Gale, at, WARNING_HOURS);
        let storm = gale.and_then(|_| self.coming(Hazard::Storm, at, WARNING_HOURS));
        gale.into_iter().chain(storm).chain(has_river.then(|| self.flood_warning(at)).flatten()).collect()
    }

    /// The flood that a river is in, or that begins within an update's worth of time.
    pub fn flood_warning(&self, at: Place) -> Option<Spell> {
        self.coming(Hazard::Flood, at, forecast_hours(self.0.as_ref()?.config))
    }

    /// The outlook as it will be so many ticks from now.
    pub fn later(&self, ticks: Tick) -> Outlook {
        Outlook(self.0.as_ref().map(|present| {
            let (weather, tick) = (present.weather.clone(), present.tick + ticks);
            Arc::new(Present { config: present.config, sky: weather.at(tick), weather, tick })
        }))
    }

    pub fn hours_later(&self, hours: i64) -> Outlook {
        self.later(hours * TICKS_PER_HOUR)
    }

    /// `None` with the option off.
    pub fn sky(&self) -> Option<&Sky> {
        self.0.as_ref().map(|present| &present.sky)
    }
}

impl Present {
    /// The tick at which a hazard comes to hold, or ceases to, given that it is otherwise as `ticks` begin.
    fn first_change(&self, hazard: Hazard, at: Place, holds: bool, ticks: Range<Tick>) -> Option<Tick> {
        let has_changed = |tick: Tick| hazard.holds(self.config, &self.weather.at(tick), at) == holds;
        // The steps fall on the same ticks whenever the search begins, so the answer does not waver.
        let (stride, mut before) = (hazard.stride(), ticks.start);
        let mut after = loop {
            let next = (before - before.rem_euclid(stride) + stride).min(ticks.end);
            if next <= before {
                return None;
            } else if has_changed(next) {
                break next;
            }
            before = next;
        };
        while after - before > 1 {
            let middle = before.midpoint(after);
            *(if has_changed(middle) { &mut after } else { &mut before }) = middle;
        }
        Some(after)
    }
}

/// Fails if the weather in a sector rules an order out.
pub fn check(world: &World, effect: Effect, at: Place) -> Result<(), Setback> {
    Outlook::of(world).setback(effect, at).map_or(Ok(()), Err)
}

/// Whether the weather in a sector has an effect. If so, the country is told.
pub fn suffers(game: &mut Game, country: CountryId, effect: Effect, at: Place) -> bool {
    check(game, effect, at).map_err(|setback| game.tell(country, setback)).is_err()
}

/// Whether a sector has a river that is in flood.
pub fn is_flooded(world: &World, at: Place) -> bool {
    world.sectors[at].river > 0 && Outlook::of(world).has(Hazard::Flood, at)
}

#[cfg(test)]
mod tests;
