//! Sectors and units regain mobility.

use crate::config::UnitKind;
use crate::rules::Game;
use crate::rules::core::math;
use crate::rules::core::mobility::{self, MOBILE, Rate};
use crate::rules::economy::logistics::fortify;
use crate::world::{Place, TurnClock, UnitId};

/// Starts the next turn's clock. With option MOB_ACCESS, everything gets what the ETUs that it still lacks would bring.
pub(super) fn end_turn(game: &mut Game) {
    let (config, timeline) = (game.config, game.state.timeline);
    let rose = config.options.mob_access.then(|| timeline.game_time(timeline.time_of(timeline.tick)));
    game.set_turn_clock(TurnClock { etus: 0, rose });
    if !config.options.mob_access {
        return;
    }
    let (etus, rate) = (config.time.etus_per_update, Rate::of_sectors(config));
    let owned = game.sectors.active().map(|(at, _)| at).filter(|&at| mobility::gains(&game.sectors[at]));
    for at in owned.collect::<Vec<_>>() {
        game.sectors.edit(at, |sector| rate.credit(&mut sector.mobility, sector.access, etus));
    }
    for id in super::living_units(game) {
        game.units.edit(id, |unit| Rate::of_units(config, id.kind).credit(&mut unit.mobility, unit.access, etus));
    }
}

/// Gives sectors their mobility. Stopped sectors start again in the same visit: no step has asked whether they are
/// stopped since the units were repaired.
pub(super) fn refresh_sectors(game: &mut Game, land: &[Place]) {
    let (config, rate) = (game.config, Rate::of_sectors(game.config));
    let gain = (!config.options.mob_access).then(|| rate.gain(config.time.etus_per_update));
    for &at in land {
        let sector = &game.sectors[at];
        let mut mobility = sector.mobility.get();
        if let Some(gain) = gain.filter(|_| mobility::gains(sector)) {
            mobility = (mobility + gain).min(rate.most);
        }
        if sector.mobility != mobility || sector.stopped {
            game.sectors.edit(at, |sector| {
                sector.mobility.set(mobility);
                sector.stopped = false;
            });
        }
    }
}

/// Gives units their mobility. A land unit digs in with what it cannot save up.
pub(super) fn refresh_units(game: &mut Game) {
    if game.config.options.mob_access {
        return;
    }
    for kind in MOBILE {
        let rate = Rate::of_units(game.config, kind);
        let (gain, most) = (rate.gain(game.config.time.etus_per_update), rate.most);
        let living: Vec<UnitId> = game.units.living(kind).map(|unit| unit.id).collect();
        for id in living {
            let mobility = game.units[id].mobility.get() + gain;
            game.units.edit(id, |unit| unit.mobility.set(mobility.min(most)));
            if kind == UnitKind::Land && mobility > most && game.units[id].carrier.is_none() {
                let dug = math::floor(f64::from(mobility - most) * fortify::digging_rate(game, id));
                game.units.edit(id, |unit| unit.fortification.set((unit.fortification.get() + dug).min(most)));
            }
        }
    }
}
