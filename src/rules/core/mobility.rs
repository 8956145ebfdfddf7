//! The mobility that time brings: all at the update, or with option MOB_ACCESS as the turn's ETUs pass.
//!
//! A sector or unit has been credited up to the ETU in its `access`, and what it gains follows from that and the turn's
//! clock alone. So the gain is made in memory and is never a reason to store a row: a start works it out again.

use super::math;
use crate::config::{Config, Designation, Mobility, UnitKind};
use crate::world::{CountryId, Sector, World};

/// The kinds of unit that have mobility.
pub const MOBILE: [UnitKind; 3] = [UnitKind::Ship, UnitKind::Plane, UnitKind::Land];

/// How fast something gains mobility, and how much it can save up.
#[derive(Clone, Copy)]
pub struct Rate {
    per_etu: f64,
    pub most: i32,
}

impl Rate {
    pub fn of_sectors(config: &Config) -> Rate {
        Rate { per_etu: config.mobility.sect_mob_scale, most: config.mobility.sect_mob_max }
    }

    pub fn of_units(config: &Config, kind: UnitKind) -> Rate {
        let settings = &config.mobility;
        let (per_etu, most) = match kind {
            UnitKind::Ship => (settings.ship_mob_scale, settings.ship_mob_max),
            UnitKind::Plane => (settings.plane_mob_scale, settings.plane_mob_max),
            UnitKind::Land | UnitKind::Nuke => (settings.land_mob_scale, settings.land_mob_max),
        };
        Rate { per_etu, most }
    }

    /// What the first so many ETUs of a turn bring.
    pub fn gain(self, etus: i32) -> i32 {
        math::floor(f64::from(etus) * self.per_etu)
    }

    /// Adds what the ETUs after `access` and up to `etus` bring.
    pub fn credit(self, mobility: &mut Mobility, access: u16, etus: i32) {
        if etus > access.into() {
            mobility.set((mobility.get() + self.gain(etus) - self.gain(access.into())).min(self.most));
        }
    }
}

pub fn gains(sector: &Sector) -> bool {
    sector.owner != CountryId::NOBODY && !matches!(sector.designation, Designation::SEA | Designation::SANCTUARY)
}

/// The mobility of what is new or newly taken.
pub fn at_first(config: &Config) -> i32 {
    if config.options.mob_access { -(config.time.etus_per_update / config.mobility.sect_mob_neg_factor) } else { 0 }
}

/// Credits everything up to the turn's clock. It cannot be undone, and must come before any edit to a game that has just
/// been loaded.
pub fn catch_up(world: &mut World) {
    let (config, etus) = (world.config, world.state.turn_clock.etus);
    if config.options.mob_access {
        let (for_sectors, etus) = (Rate::of_sectors(config), i32::from(etus));
        world.accrue(
            |sector| {
                if gains(sector) {
                    for_sectors.credit(&mut sector.mobility, sector.access, etus);
                }
            },
            |unit| Rate::of_units(config, unit.id.kind).credit(&mut unit.mobility, unit.access, etus),
        );
    }
}
