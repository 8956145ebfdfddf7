//! Engineers building up, or tearing down, the sector that they stand in.

use crate::config::Ability;
use crate::rules::Game;
use crate::rules::core::{bill, construction, math, sectors};
use crate::world::{CountryId, MissionKind, UnitId};

/// The mobility that a 100% engineer pays for one point of work.
const MOBILITY_PER_WORK: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotWork {
    NoEngineer,
    Loaded,
    /// One point of work takes this much mobility.
    TooLittleMobility(i32),
    /// The sector is finished, or has no materials to go on with.
    NothingToDo,
    /// The work would cost this many dollars.
    Money(f64),
}

/// Has an engineer put up to `mobility` into its sector, whoever owns it, as the update does with avail. Returns the
/// mobility that was spent.
pub fn work(game: &mut Game, by: CountryId, id: UnitId, mobility: i32) -> Result<i32, CannotWork> {
    let unit = &game.units[id];
    let at = unit.at;
    let rate = MOBILITY_PER_WORK / unit.efficiency.fraction();
    let offered = math::floor(f64::from(mobility.min(unit.mobility.get())) / rate);
    if !game.can(id, Ability::Engineer) {
        return Err(CannotWork::NoEngineer);
    }
    if unit.carrier.is_some() {
        return Err(CannotWork::Loaded);
    }
    if offered < 1 {
        return Err(CannotWork::TooLittleMobility(math::ceil(rate)));
    }
    let mut sector = game.sectors[at];
    let built = construction::build(game.config, &mut game.dice, &mut sector, offered);
    if sector == game.sectors[at] {
        return Err(CannotWork::NothingToDo);
    }
    if !game.viewer(by).is_deity {
        if built.dollars > bill::money_left(game, by) {
            return Err(CannotWork::Money(built.dollars));
        }
        bill::spend(game, by, built.dollars);
    }
    let spent = game.dice.round((f64::from(offered) - built.work_left) * rate);
    game.units.edit(id, |unit| {
        unit.mobility -= spent;
        unit.mission.kind = MissionKind::None;
    });
    sectors::change(game, at, |stored| *stored = sector);
    Ok(spent)
}
