//! Anti-aircraft fire from sectors, land units and ships. It costs its owner nothing.

use super::dogfight::{self, Fate};
use super::flight::Flight;
use super::in_the_open;
use super::task::Aircraft;
use crate::config::{Ability, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::units::{self, Label};
use crate::rules::core::{levels, math};
use crate::world::{CountryId, Place, UnitId, World};

/// No more guns than this fire in one volley, before tech.
const BATTERY: f64 = 14.0;
/// What a gun is worth at a tech factor of 1.
const GUN_STRENGTH: f64 = 2.0;
const GUNS_PER_FLAK_POINT: f64 = 1.5;
/// A volley does a die of this many sides, plus [`LEAST_BURST`], times the deadliness.
const DIE: i32 = 8;
const LEAST_BURST: i32 = 2;
/// What a volley's roll is multiplied by, for each lead of the guns over a plane's defense from [`LEAST_LEAD`] up.
const DEADLINESS: [f64; 18] =
    [0.132, 0.2, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 1.1305];
const LEAST_LEAD: i32 = -8;

/// One burst of flak at a flight. For the flyer and for those who fire.
#[derive(Clone, Debug, PartialEq)]
pub struct Volley {
    pub intruder: CountryId,
    pub at: Place,
    /// The kind of unit that fires. `None` for the sector's own guns.
    pub source: Option<UnitKind>,
    pub guns: i32,
    /// Each plane's damage and fate, which only the flyer is told.
    pub hits: Vec<(Label, i32, Fate)>,
}

/// The guns of one sector or unit.
struct Battery {
    owner: CountryId,
    guns: f64,
    tech: f64,
}

impl Battery {
    /// The flak of a ship or land unit, at 100%.
    fn of(world: &World, id: UnitId) -> Battery {
        let (unit, stats) = (&world.units[id], world.stats(id));
        let guns = match id.kind {
            UnitKind::Ship if !world.can(id, Ability::Submarine) => {
                unit.cargo[Item::Guns].real().min(stats.guns.into())
            }
            UnitKind::Land => GUNS_PER_FLAK_POINT * f64::from(stats.flak),
            _ => 0.0,
        };
        Battery { owner: unit.owner, guns, tech: unit.tech.real() }
    }

    fn strength(&self) -> f64 {
        GUN_STRENGTH * self.guns * levels::tech_factor(self.tech)
    }
}

fn batteries(world: &World, at: Place, source: Option<UnitKind>) -> Vec<Battery> {
    let Some(kind) = source else {
        let sector = &world.sectors[at];
        let (owner, guns) = (sector.owner, sector.stock[Item::Guns].real());
        return vec![Battery { owner, guns, tech: world.countries[owner].tech() }];
    };
    let firing =
        in_the_open(world, kind, at).filter(|unit| kind == UnitKind::Ship || world.can(unit.id, Ability::Flak));
    let manned = firing.map(|unit| (Battery::of(world, unit.id), unit.efficiency.fraction()));
    manned.map(|(battery, efficiency)| Battery { guns: battery.guns * efficiency, ..battery }).collect()
}

/// Has the hostile guns in a sector fire at the mission planes: its own, then land units', then ships'.
pub(super) fn cross(game: &mut Game, flight: &mut Flight, at: Place) {
    for source in [None, Some(UnitKind::Land), Some(UnitKind::Ship)] {
        let mut firing = batteries(game, at, source);
        firing.retain(|battery| battery.guns > 0.0 && game.is_hostile(battery.owner, flight.country));
        let count: f64 = firing.iter().map(|battery| battery.guns).sum();
        let strength: f64 = firing.iter().map(Battery::strength).sum();
        let guns = game.dice.round(strength * BATTERY / count.max(BATTERY));
        if guns > 0 && !flight.planes.is_empty() {
            let mut gunners: Vec<CountryId> = firing.iter().map(|battery| battery.owner).collect();
            gunners.sort_unstable();
            gunners.dedup();
            let volley = Volley { intruder: flight.country, at, source, guns, hits: Vec::new() };
            volley.fire(game, &gunners, &mut flight.planes);
        }
    }
}

/// Has the target of a pinpoint raid fire at the plane that goes for it, whatever the relations. False if that drives
/// the plane off or shoots it down.
pub(super) fn survives_target_flak(game: &mut Game, plane: UnitId, target: UnitId) -> bool {
    let (battery, at) = (Battery::of(game, target), game.units[target].at);
    if battery.guns <= 0.0 {
        return true;
    }
    let guns = match target.kind {
        UnitKind::Ship => math::floor(battery.strength()),
        _ => {
            let strength = battery.strength() * game.units[target].efficiency.fraction();
            game.dice.round(strength)
        }
    };
    let volley = Volley { intruder: game.units[plane].owner, at, source: Some(target.kind), guns, hits: Vec::new() };
    let mut planes = vec![Aircraft::unladen(plane)];
    volley.fire(game, &[battery.owner], &mut planes);
    !planes.is_empty()
}

impl Volley {
    /// Fires the volley, and leaves in `planes` those that fly on. The first of the `gunners` gets the credit for a
    /// kill.
    fn fire(mut self, game: &mut Game, gunners: &[CountryId], planes: &mut Vec<Aircraft>) {
        let Some(&shooter) = gunners.first() else { return };
        for &gunner in gunners.iter().filter(|&&gunner| gunner != self.intruder) {
            game.tell(gunner, self.clone());
        }
        planes.retain(|plane| {
            let (label, damage) = (units::label(game, plane.id), damage(game, plane.id, self.guns));
            let fate = dogfight::damage_plane(game, plane.id, damage, shooter);
            self.hits.push((label, damage, fate));
            fate.flies_on()
        });
        game.tell(self.intruder, self);
    }
}

fn damage(game: &mut Game, plane: UnitId, guns: i32) -> i32 {
    let lead = guns - math::truncate(game.stats(plane).defense) - i32::from(!game.can(plane, Ability::Tactical));
    let deadliness = DEADLINESS[((lead - LEAST_LEAD).max(0) as usize).min(DEADLINESS.len() - 1)];
    let burst = game.dice.roll(DIE) + LEAST_BURST;
    math::floor(f64::from(burst) * deadliness * game.config.combat.flakscale).min(100)
}
