//! Where guerrillas come from, and how they fade away.

use crate::config::{Config, Item};
use crate::rules::core::math;
use crate::rules::update::nations;
use crate::world::{CountryId, Dice, Place, Sector, World};

/// How many civilians rise in a revolt: a fixed number, and a range for every [`REVOLT_BASE`] of them.
const REVOLTING_CIVILIANS: (i32, (i32, i32)) = (3, (-9, 10));
/// How many uncompensated workers rise in a revolt: a fixed number, and a range for every [`REVOLT_BASE`] of them.
const REVOLTING_WORKERS: (i32, (i32, i32)) = (5, (10, 39));
const REVOLT_BASE: i32 = 500;
/// At most one civilian in this many rises, and nobody where guerrillas outnumber the people this many times.
const REVOLT_LIMIT: i32 = 3;
/// Propaganda worsens loyalty slowly up to this disloyalty, and then fast.
const WAVERING_DISLOYALTY: i32 = 30;
/// Propaganda worsens loyalty up to this disloyalty.
const SEDITIOUS_DISLOYALTY: i32 = 70;
const SLOW_PROPAGANDA: (i32, i32) = (1, 5);
const FAST_PROPAGANDA: (i32, i32) = (4, 13);
/// Above this disloyalty even a country's own civilians join the guerrillas.
const TREACHEROUS_DISLOYALTY: i32 = 100;
/// Up to this many join the guerrillas for every [`RECRUITING_BASE`] people.
const MOST_RECRUITS: i32 = 2;
const RECRUITING_BASE: i32 = 200;

pub(super) fn reduce(sector: &mut Sector, gone: i32) {
    sector.guerrillas -= gone;
    if sector.guerrillas == 0 {
        sector.guerrilla_target = CountryId::NOBODY;
    }
}

/// Turns the `willing` into guerrillas against the sector's owner, as many as there are and as there is room for.
fn enrol(sector: &mut Sector, item: Item, willing: i32) {
    let joining = willing.min(sector.stock[item].get()).min(sector.guerrillas.room());
    if joining > 0 {
        sector.stock[item] -= joining;
        sector.guerrillas += joining;
        sector.guerrilla_target = sector.owner;
    }
}

pub fn dwindle(config: &Config, dice: &mut Dice, sector: &mut Sector) {
    let guerrillas = sector.guerrillas.get();
    if guerrillas > 0 {
        reduce(sector, guerrillas - nations::still_serving(config, dice, guerrillas));
    }
}

/// Has some of a sector's people become guerrillas. Returns whether anybody rose.
pub fn revolt(dice: &mut Dice, sector: &mut Sector) -> bool {
    let (civilians, workers) = (sector.stock[Item::Civilians].get(), sector.stock[Item::Workers].get());
    let before = sector.guerrillas;
    let has_rivals = before > 0 && sector.guerrilla_target != sector.owner;
    if has_rivals || before > REVOLT_LIMIT * (civilians + workers) || sector.owner == CountryId::NOBODY {
        return false;
    }
    let mut rising = |people: i32, (always, (low, high))| always + people * dice.between(low, high) / REVOLT_BASE;
    enrol(sector, Item::Civilians, i32::min(rising(civilians, REVOLTING_CIVILIANS), civilians / REVOLT_LIMIT));
    enrol(sector, Item::Workers, rising(workers, REVOLTING_WORKERS));
    sector.guerrillas > before
}

/// Has guerrillas spread disloyalty and win recruits. `contentment` is the happiness factor, by which fewer civilians
/// join.
pub(super) fn recruit(world: &mut World, at: Place, contentment: f64) {
    let World { sectors, dice, .. } = world;
    sectors.edit(at, |sector| {
        if sector.disloyalty < SEDITIOUS_DISLOYALTY {
            let (low, high) = if sector.disloyalty < WAVERING_DISLOYALTY { SLOW_PROPAGANDA } else { FAST_PROPAGANDA };
            sector.disloyalty += dice.between(low, high);
        }
        let mut tempted = |people: i32| people * dice.between(0, MOST_RECRUITS) / RECRUITING_BASE;
        if sector.is_occupied() || sector.disloyalty > TREACHEROUS_DISLOYALTY {
            let civilians = tempted(sector.stock[Item::Civilians].get());
            enrol(sector, Item::Civilians, math::floor(f64::from(civilians) / contentment));
        }
        enrol(sector, Item::Workers, tempted(sector.stock[Item::Workers].get()));
    });
}
