//! Sectors and units regain mobility.

use super::lands::Estate;
use crate::config::UnitKind;
use crate::rules::Game;
use crate::rules::core::math;
use crate::rules::core::mobility::{self, MOBILE, Rate};
use crate::rules::economy::logistics::fortify;
use crate::world::{CountryId, TurnClock, UnitId};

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

/// Gives sectors their mobility, and starts the stopped ones again.
pub(super) fn refresh_sectors(Estate { config, land, .. }: &mut Estate) {
    let rate = Rate::of_sectors(config);
    let gain = (!config.options.mob_access).then(|| rate.gain(config.time.etus_per_update));
    if land.owner == CountryId::NOBODY {
        return land.edit_each(|sector| sector.stopped = false);
    }
    for index in 0..land.len() {
        let gain = gain.filter(|_| mobility::gains(&land[index]));
        let depot = land.depot(index);
        if let Some(gain) = gain {
            depot.mobility.set((depot.mobility.get() + gain).min(rate.most));
        }
        *depot.stopped = false;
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
