//! Sectors and units regain mobility.

use crate::config::{Designation, UnitKind};
use crate::rules::logistics::fortify;
use crate::rules::{Game, math};
use crate::world::{CountryId, UnitId};

pub fn grant(game: &mut Game) {
    let (settings, etus) = (&game.config.mobility, game.config.time.etus());
    let gain = math::floor(etus * settings.sect_mob_scale);
    for at in game.grid.places() {
        let sector = &game.sectors[at];
        let takes_part = !matches!(sector.designation, Designation::SEA | Designation::SANCTUARY);
        let mobility = (sector.mobility.get() + gain).min(settings.sect_mob_max);
        if takes_part && sector.owner != CountryId::NOBODY && sector.mobility != mobility {
            game.sectors.edit(at, |sector| sector.mobility.set(mobility));
        }
    }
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
