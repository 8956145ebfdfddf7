//! The weather that bears on war: what it does to an order, and when it should lift.

use crate::config::Config;
use crate::notices::{Notice, Reader};
use crate::rules::core::storms::{Effect, Hazard, Setback, Spell};
use crate::world::Frame;

const HOURS_PER_DAY: i64 = 24;

impl Notice for Setback {
    fn word(&self, reader: &Reader) -> String {
        setback(reader.world.config, reader.viewer.frame, *self)
    }
}

impl Reader<'_> {
    pub fn setback(&self, setback: Setback) -> String {
        setback.word(self)
    }
}

/// Two sentences: what the weather does, and when it should lift.
pub fn setback(config: &Config, frame: Frame, Setback { effect, spell }: Setback) -> String {
    let (figures, percent) = (&config.storms, |share: f64| format!("{:.0}%", 100.0 * share));
    let weather = match spell.hazard {
        Hazard::Night => "Night",
        Hazard::Overcast => "An overcast sky",
        Hazard::Gale if !spell.is_storm => "A gale",
        Hazard::Gale | Hazard::Storm => "A storm",
        Hazard::Flood => "A flood",
    };
    let effect = match effect {
        Effect::SlowShips => format!("makes a ship's step cost {} times as much", figures.gale_step_cost),
        Effect::ShortSight => format!("cuts the range of the eye to {}", percent(figures.night_sight)),
        Effect::PoorAim => format!("cuts the accuracy of pinpoint bombing to {}", percent(figures.night_accuracy)),
        Effect::WeakBombs => format!("cuts the damage of bombs to {}", percent(figures.overcast_damage)),
        Effect::HiddenGround => "hides all but a sector's type and owner".to_owned(),
        Effect::NoAssault => "rules out an assault".to_owned(),
        Effect::NoParadrop => "rules out a paradrop".to_owned(),
        Effect::NoTakeOff => "lets nothing take off".to_owned(),
        Effect::NoLanding => "lets no plane land".to_owned(),
        Effect::NoAirAttack => "rules out an attack from the air".to_owned(),
        Effect::NoInterception => "keeps your interceptors from rising".to_owned(),
        Effect::NoMission => "keeps your planes from their mission".to_owned(),
        Effect::StrongDefenders => format!("makes the defenders {} stronger", percent(figures.flood_defense - 1.0)),
    };
    format!("{weather} in {} {effect}. {}.", frame.coord(spell.at), lifting(config, spell))
}

/// Sentences as they follow a colon, and come before a full stop.
pub(super) fn as_clause(sentences: &str) -> String {
    let mut letters = sentences.trim_end_matches('.').chars();
    letters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(letters).collect()
}

fn lifting(config: &Config, spell: Spell) -> String {
    let (subject, verb) = match spell.hazard {
        Hazard::Night => ("The dark", "lift"),
        Hazard::Gale if spell.is_storm => ("It and the gale after it", "lift"),
        Hazard::Overcast | Hazard::Gale | Hazard::Storm => ("It", "lift"),
        Hazard::Flood => ("It", "subside"),
    };
    match spell.until.map(|until| spell.time_of(config, until)) {
        Some((date, span)) => format!("{subject} should {verb} in {span}, on {}", date.without_year()),
        None => format!("{subject} will not {verb} for as far as a forecast reaches"),
    }
}

pub fn hazard_name(hazard: Hazard) -> &'static str {
    match hazard {
        Hazard::Night => "Night",
        Hazard::Overcast => "Overcast",
        Hazard::Gale => "Gale",
        Hazard::Storm => "Storm",
        Hazard::Flood => "Flood",
    }
}

/// A warning as a sentence, with its place and dates.
pub fn warning(config: &Config, frame: Frame, spell: Spell) -> String {
    let date = |tick| spell.time_of(config, tick).0.without_year();
    let from = if spell.has_begun() { "now".to_owned() } else { format!("from {}", date(spell.from)) };
    let until = spell.until.map_or("beyond the forecast".to_owned(), date);
    format!("{} in {} {from} until {until}.", hazard_name(spell.hazard), frame.coord(spell.at))
}

/// A warning in a few words, in game time: `Gale in 3 h, for 5 h.`
pub fn brief_warning(spell: Spell) -> String {
    let length = |hours: i64| match hours / HOURS_PER_DAY {
        0 | 1 => format!("{hours} h"),
        days => format!("{days} days"),
    };
    let (wait, lasts) = spell.hours();
    let from = if spell.has_begun() { "now".to_owned() } else { format!("in {}", length(wait)) };
    let lasts = lasts.map_or("no end seen".to_owned(), |hours| format!("for {}", length(hours)));
    format!("{} {from}, {lasts}.", hazard_name(spell.hazard))
}
