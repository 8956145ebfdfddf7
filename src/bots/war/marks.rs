//! What there is to fire at, and how shots are shared out among it.

use super::Reach;
use crate::advice::Planner;
use crate::bots::forces::Arm;
use crate::bots::session::{Bot, Played};
use crate::rules::core::math;
use crate::world::{Class, Place, SeenUnit};

/// A ship is given up as sunk or gone after hits of this many times its [`hull`].
const HITS_TO_SINK: f64 = 2.2;
/// After this many, it is most likely too damaged to fire.
const HITS_TO_SILENCE: f64 = 0.65;
/// The armor that a ship of unknown type is taken to have.
const USUAL_ARMOR: u16 = 60;
/// A ship within this many sectors of the bot's land is near home.
const OFFSHORE: i32 = 5;

/// Something to fire at.
#[derive(Clone, Copy)]
pub struct Mark {
    pub at: Place,
    /// The ship's number. `None` for the sector.
    pub ship: Option<u32>,
    /// What the ship is, as far as that is known.
    pub arm: Option<Arm>,
    /// The hits that it is still worth.
    pub hits: f64,
    taken: f64,
    /// After this much it should no longer be able to fire.
    to_silence: f64,
}

/// The hit that would take all of a ship's efficiency, if it has the bot's own tech.
fn hull(planner: &Planner, ship: &SeenUnit) -> f64 {
    let stats = ship.unit_type(planner.config).map(|row| row.stats_at(math::floor(planner.country.tech())));
    100.0 + f64::from(stats.map_or(USUAL_ARMOR, |stats| stats.armor))
}

impl Mark {
    pub fn sector(at: Place, hits: f64) -> Mark {
        Mark { at, ship: None, arm: None, hits, taken: 0.0, to_silence: 0.0 }
    }

    pub fn ship(bot: &Bot, number: u32, seen: &SeenUnit) -> Mark {
        let known = seen.unit_type(bot.planner.config).and_then(Arm::of);
        let arm = if seen.class == Class::Submarine { Some(Arm::Submarine) } else { known };
        let (hull, taken) = (hull(&bot.planner, seen), bot.battle.hits.get(&number).copied().unwrap_or(0.0));
        let is_armed = matches!(arm, Some(Arm::Warship | Arm::Escort | Arm::Submarine));
        let to_silence = if is_armed { HITS_TO_SILENCE * hull } else { 0.0 };
        Mark { at: seen.at, ship: Some(number), arm, hits: HITS_TO_SINK * hull - taken, taken, to_silence }
    }

    pub fn is_submarine(&self) -> bool {
        self.arm == Some(Arm::Submarine)
    }

    pub fn can_fire_back(&self) -> bool {
        self.taken < self.to_silence
    }

    /// Counts a shot, and returns the word that names its target.
    pub fn take(&mut self, bot: &mut Bot, hit: f64) -> String {
        self.hits -= hit;
        self.taken += hit;
        let Some(number) = self.ship else {
            bot.note_hit(self.at, hit / bot.strength_of(self.at));
            return bot.coord(self.at).to_string();
        };
        *bot.battle.hits.entry(number).or_default() += hit;
        number.to_string()
    }
}

/// The enemy's ships that are worth more fire.
pub fn ships(bot: &Bot, reach: Reach) -> Vec<Mark> {
    let marks = bot.enemy_ships().into_iter().map(|(number, ship)| Mark::ship(bot, number, &ship));
    marks.filter(|mark| mark.hits > 0.0 && (reach == Reach::Abroad || bot.has_land_near(mark.at, OFFSHORE))).collect()
}

/// The mark for the next shot, of those that it `can_hit`: the one that has had the least. Ships of the `feared` arm come
/// first for as long as they can fire back, then other ships that can, and sectors last.
pub fn next(marks: &mut [Mark], feared: Arm, can_hit: impl Fn(&Mark) -> bool) -> Option<&mut Mark> {
    marks.iter_mut().filter(|mark| mark.hits > 0.0 && can_hit(mark)).min_by_key(|mark| {
        let is_feared = mark.can_fire_back() && mark.arm == Some(feared);
        (!is_feared, !mark.can_fire_back(), mark.ship.is_none(), math::floor(mark.taken))
    })
}

/// Sends a command that asks for each firer's target. `targets` has them by the firer's name.
pub async fn fire(bot: &mut Bot, line: String, targets: Vec<(String, String)>) -> Played {
    let answer = |question: &str| {
        let firer = question.strip_prefix("Target for ")?.strip_suffix("? ")?;
        Some(targets.iter().find(|(name, _)| name == firer).map_or_else(String::new, |(_, target)| target.clone()))
    };
    bot.converse(line, &answer).await
}
