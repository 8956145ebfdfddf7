//! A satellite's way into orbit.

use super::SpaceEvent;
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units;
use crate::rules::war::missiles::flight::Missile;
use crate::rules::war::missiles::{self, Incoming, defense};
use crate::world::{CountryId, Direction, MissionKind, Place, PlaneFlag, Unit, UnitId};

/// The chance that the booster fails is this less the satellite's efficiency.
const UNRELIABILITY: f64 = 1.07;
/// With tech and efficiency that add up to this, half of all satellites go off course.
const EVEN_GUIDANCE: f64 = 50.0;

/// Sends up a satellite that has its fuel.
pub fn launch(game: &mut Game, id: UnitId, aimed_at: Place, is_geostationary: bool) {
    let rocket = Missile::of(game, id);
    let satellite = rocket.label;
    let Unit { owner, at: from, efficiency, tech, .. } = game.units[id].clone();
    if game.dice.chance(UNRELIABILITY - efficiency.fraction()) {
        game.tell(owner, SpaceEvent::BoosterFailed(satellite));
        return missiles::expend(game, id);
    }
    let mut at = aimed_at;
    if game.dice.chance(EVEN_GUIDANCE / (tech.real() + efficiency.real() + EVEN_GUIDANCE)) {
        let drift = game.dice.roll(Direction::ALL.len() as i32) - 1;
        at = game.grid.neighbours(aimed_at)[drift as usize];
        game.tell(owner, SpaceEvent::OffCourse { satellite, to: at });
    }
    news::report(game, owner, Action::LaunchedSatellite, CountryId::NOBODY, 1);
    if game.sectors[at].owner != owner {
        game.tell(game.sectors[at].owner, SpaceEvent::Overhead { by: owner, at });
    }
    if defense::missiles_engage(game, rocket, Incoming::Satellite, at) {
        return missiles::expend(game, id);
    }
    let distance = game.grid.distance(from, aimed_at);
    units::change(game, id, |unit| {
        unit.at = at;
        unit.carrier = None;
        unit.orbit_phase = 0.0;
        unit.mission.kind = MissionKind::None;
        unit.mobility.set((unit.mobility.get() - distance).max(0));
        unit.plane_flags.set(PlaneFlag::Launched, true);
        unit.plane_flags.set(PlaneFlag::Synchronous, is_geostationary);
    });
    game.tell(owner, SpaceEvent::InOrbit { satellite, at, is_geostationary });
}
