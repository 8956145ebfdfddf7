//! The query `ranges`: how far the country's guns, radar, planes and missions reach.

use std::collections::BTreeMap;

use serde::Serialize;

use super::own_sectors;
use crate::commands::prelude::*;
use crate::commands::queries::{Answer, Asker, check_open};
use crate::config::{Ability, Designation, SectorType, UnitKind, UnitType};
use crate::rules::sensing::radar::Radar;
use crate::rules::sensing::stations::Mains;
use crate::rules::war::gunnery::Gun;
use crate::world::{MissionKind, Unit};

#[derive(Serialize)]
pub struct Ranges {
    circles: Vec<Circle>,
}

#[derive(Serialize)]
struct Circle {
    x: i32,
    y: i32,
    radius: f64,
    kind: Kind,
    label: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Guns,
    Radar,
    Planes,
    Missiles,
    Missions,
}

/// What reaches out from a place.
#[derive(Clone, Copy)]
struct Reach {
    at: Place,
    kind: Kind,
    radius: f64,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Sector(&'static SectorType),
    Unit(&'static UnitType, u32),
}

pub async fn ranges(asker: &Asker) -> Answer<Ranges> {
    let copy = |game: &mut Game, viewer: Viewer| {
        check_open(game, viewer.country, "census")?;
        let mut mains = Mains::default();
        let mut reaches: Vec<Reach> =
            own_sectors(game, &viewer).into_iter().filter_map(|at| of_sector(game, at, &mut mains)).collect();
        let owners: Vec<CountryId> =
            game.countries_in_use().map(|row| row.id).filter(|&id| viewer.controls(id)).collect();
        for (kind, report) in [(UnitKind::Ship, "sstat"), (UnitKind::Land, "lstat"), (UnitKind::Plane, "pstat")] {
            if check_open(game, viewer.country, report).is_ok() {
                let units = owners.iter().flat_map(|&owner| game.units.owned_by(kind, owner));
                reaches.extend(units.filter(|unit| unit.is_alive()).flat_map(|unit| of_unit(game, unit)).flatten());
            }
        }
        Ok((viewer, reaches))
    };
    let (viewer, reaches) = asker.read(copy).await?;
    asker.compute(move || widest(viewer, reaches)).await
}

fn of_sector(world: &World, at: Place, mains: &mut Mains) -> Option<Reach> {
    let (kind, radius) = match world.sectors.ground(at).designation {
        Designation::RADAR => (Kind::Radar, Radar::of_station(world, at, mains).range.into()),
        Designation::FORTRESS => (Kind::Guns, gun_range(world, Gun::Fort(at))?),
        _ => return None,
    };
    Some(Reach { at, kind, radius, source: Source::Sector(world.sector_type(at)) })
}

/// The range of a gun that could fire at once.
fn gun_range(world: &World, gun: Gun) -> Option<f64> {
    gun.check_ready(world).ok().map(|()| gun.range(world))
}

fn of_unit(world: &World, unit: &Unit) -> [Option<Reach>; 3] {
    let Unit { id, at, mission, .. } = *unit;
    let reach = |at, kind, radius| Reach { at, kind, radius, source: Source::Unit(world.unit_type(id), id.number) };
    let on_mission =
        (mission.kind != MissionKind::None).then(|| reach(mission.centre, Kind::Missions, mission.radius.real()));
    if id.kind == UnitKind::Plane {
        // A plane must come back.
        let (kind, legs) = if world.can(id, Ability::Missile) { (Kind::Missiles, 1) } else { (Kind::Planes, 2) };
        let can_fly = !world.can(id, Ability::Satellite);
        return [can_fly.then(|| reach(at, kind, (unit.range.get() / legs).into())), None, on_mission];
    }
    let has_radar = unit.carrier.is_none() && (id.kind == UnitKind::Ship || world.can(id, Ability::Radar));
    let radar = has_radar.then(|| reach(at, Kind::Radar, Radar::of_unit(world, id).range.into()));
    [gun_range(world, Gun::Unit(id)).map(|range| reach(at, Kind::Guns, range)), radar, on_mission]
}

/// One circle for each place and kind, so that a stack of units makes the answer no longer.
fn widest(viewer: Viewer, reaches: Vec<Reach>) -> Ranges {
    let mut widest: BTreeMap<(i32, i32, Kind), Reach> = BTreeMap::new();
    for reach in reaches {
        let Coord { x, y } = viewer.coord(reach.at);
        let kept = widest.entry((y, x, reach.kind)).or_insert(reach);
        if reach.radius > kept.radius {
            *kept = reach;
        }
    }
    let circle = |((y, x, kind), reach): ((i32, i32, Kind), Reach)| Circle {
        x,
        y,
        radius: (100.0 * reach.radius).round() / 100.0,
        kind,
        label: match reach.source {
            Source::Sector(kind) => kind.name.to_string(),
            Source::Unit(kind, number) => format!("{} #{number}", kind.full_name()),
        },
    };
    Ranges { circles: widest.into_iter().map(circle).collect() }
}
