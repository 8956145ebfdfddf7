//! Sectors and units regain mobility.

use super::takes_part;
use crate::config::UnitKind;
use crate::rules::Game;
use crate::rules::core::math;
use crate::rules::economy::logistics::fortify;
use crate::world::{CountryId, Place, UnitId};

/// Gives sectors their mobility. Stopped sectors start again in the same visit: no step has asked whether they are
/// stopped since the units were repaired.
pub(super) fn refresh_sectors(game: &mut Game, land: &[Place]) {
    let settings = &game.config.mobility;
    let gain = math::floor(game.config.time.etus() * settings.sect_mob_scale);
    for &at in land {
        let sector = &game.sectors[at];
        let mut mobility = sector.mobility.get();
        if sector.owner != CountryId::NOBODY && takes_part(sector) {
            mobility = (mobility + gain).min(settings.sect_mob_max);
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
    let (settings, etus) = (&game.config.mobility, game.config.time.etus());
    for (kind, scale, most) in [
        (UnitKind::Ship, settings.ship_mob_scale, settings.ship_mob_max),
        (UnitKind::Plane, settings.plane_mob_scale, settings.plane_mob_max),
        (UnitKind::Land, settings.land_mob_scale, settings.land_mob_max),
    ] {
        let living: Vec<UnitId> = game.units.living(kind).map(|unit| unit.id).collect();
        for id in living {
            let mobility = game.units[id].mobility.get() + math::floor(etus * scale);
            game.units.edit(id, |unit| unit.mobility.set(mobility.min(most)));
            if kind == UnitKind::Land && mobility > most && game.units[id].carrier.is_none() {
                let dug = math::floor(f64::from(mobility - most) * fortify::digging_rate(game, id));
                game.units.edit(id, |unit| unit.fortification.set((unit.fortification.get() + dug).min(most)));
            }
        }
    }
}
