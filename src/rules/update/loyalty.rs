//! How a sector's people feel about its owner.

use super::accounts::Account;
use super::{Trouble, guerrillas};
use crate::config::{Config, Item, Level};
use crate::world::{Dice, Sector};

/// This much too little happiness is sure to make people less loyal.
const CERTAIN_UNHAPPINESS: f64 = 5.0;
/// Loyalty that worsens does so by a point in this many ETUs.
const ETUS_TO_WORSEN: f64 = 8.0;
/// Loyalty that improves does so by a point in this many ETUs.
const ETUS_TO_IMPROVE: f64 = 4.0;
const IMPROVEMENT_CHANCE: f64 = 0.75;
/// Above this disloyalty there is unrest, unless there is a soldier for every [`CIVILIANS_PER_SOLDIER`].
const UNREST_DISLOYALTY: i32 = 65;
const CIVILIANS_PER_SOLDIER: i32 = 20;
/// The disloyalty that people put up with. Each point beyond it stops a percent of their work.
const PATIENCE: (i32, i32) = (50, 64);
/// The chance of a revolt, for each point of disloyalty beyond the people's [`PATIENCE`].
const REVOLT_CHANCE: f64 = 0.001;
const UNREST_NOTICE_CHANCE: f64 = 0.3;

/// What a sector's owner gets to hear of its people's loyalty.
#[derive(Default, PartialEq)]
pub(super) struct Mood {
    pub is_restless: bool,
    pub is_won_over: bool,
}

pub(super) fn shift(config: &Config, dice: &mut Dice, sector: &mut Sector, account: &mut Account) -> Mood {
    let etus = config.time.etus();
    let mut mood = Mood::default();
    if sector.disloyalty == 0 {
        sector.old_owner = sector.owner;
    }

    let unhappiness = account.happiness_needed - account.levels[Level::Happiness];
    if !sector.is_occupied() && dice.chance(unhappiness / CERTAIN_UNHAPPINESS) {
        let most = dice.round(etus / ETUS_TO_WORSEN).max(1);
        sector.disloyalty += dice.roll(most);
    }

    let guards_needed = sector.stock[Item::Civilians].get() / CIVILIANS_PER_SOLDIER;
    if sector.disloyalty > UNREST_DISLOYALTY && sector.stock[Item::Military] < guards_needed {
        let anger = sector.disloyalty.get() - dice.between(PATIENCE.0, PATIENCE.1);
        sector.work -= anger;
        if !dice.chance(f64::from(anger) * REVOLT_CHANCE) {
            mood.is_restless = dice.chance(UNREST_NOTICE_CHANCE);
        } else if guerrillas::revolt(dice, sector) {
            account.troubles.note(Trouble::Revolt, sector.at);
        }
    }

    if sector.disloyalty > 0 {
        if dice.chance(IMPROVEMENT_CHANCE) {
            sector.disloyalty -= dice.round(etus / ETUS_TO_IMPROVE);
        } else {
            sector.disloyalty += dice.round(etus / ETUS_TO_WORSEN);
        }
        if sector.disloyalty == 0 && sector.is_occupied() {
            sector.old_owner = sector.owner;
            mood.is_won_over = true;
        }
    }
    mood
}
