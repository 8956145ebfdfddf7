//! How a country stands: what has befallen it, and what threatens it.

use std::collections::{BTreeMap, BTreeSet};

use crate::config::{Designation, UnitKind};
use crate::rules::nation::{countries, victory};
use crate::rules::sensing::sight;
use crate::rules::update::forecast;
use crate::world::{Briefing, Class, CountryId, Place, Relation, SeenSector, SeenUnit, Viewer, World, effort};

/// Forces this many sectors from the country's land are near it.
const NEAR: i32 = 5;
/// A sighting threatens for this many updates.
const RECENT_UPDATES: i32 = 2;

/// All that `digest` shows. Its size does not grow with the country's.
#[derive(Clone, Debug)]
pub struct Digest {
    pub briefing: Briefing,
    pub money: i64,
    pub tech: f64,
    pub has_capital: bool,
    /// How many people would starve at the next update.
    pub starving: i64,
    /// The countries that are at war with this one, by their own declaration.
    pub enemies: Vec<CountryId>,
    /// The rivals that hold enough land to win, and for how many more updates they must keep it.
    pub near_victory: Option<(Vec<CountryId>, i32)>,
    /// Those of enemies first, and then the nearest.
    pub forces: Vec<Force>,
    /// The land of enemies that is known to touch the country's.
    pub front: Option<Border>,
    /// Other foreign land that touches it, is no friend's, and has not been there long.
    pub newcomers: Option<Border>,
}

/// Foreign sectors that touch the country's own.
#[derive(Clone, Copy, Debug)]
pub struct Border {
    pub sectors: usize,
    /// The one that is nearest to the capital.
    pub nearest: Place,
    /// The owner of that one, if it is known.
    pub owner: Option<CountryId>,
}

/// The menacing units of one country, or of unknown ones, that have lately been seen near.
#[derive(Clone, Copy, Debug)]
pub struct Force {
    pub owner: Option<CountryId>,
    /// The sightings of ships, planes and land units, by [`UnitKind::index`].
    pub counts: [u32; 3],
    /// Where the nearest was.
    pub nearest: Place,
    /// How far that is from the country's land.
    pub distance: i32,
}

impl Digest {
    pub fn of(world: &World, id: CountryId) -> Digest {
        let country = &world.countries[id];
        let is_enemy = |other: &CountryId| world.relation(*other, id) == Relation::AtWar && world.knows(id, *other);
        let leaders = victory::land_leaders(world);
        let leaders = leaders.filter(|(leaders, _)| leaders.iter().all(|&other| other != id && world.knows(id, other)));
        let viewer = world.viewer(id);
        let [front, newcomers] = borders(world, &viewer);
        Digest {
            briefing: world.briefings[id].clone(),
            money: country.money,
            tech: country.tech(),
            has_capital: countries::has_capital(world, id),
            starving: starving(world, id),
            enemies: world.countries_in_use().map(|other| other.id).filter(is_enemy).collect(),
            near_victory: leaders.map(|(leaders, held)| (leaders, world.config.victory.hold_updates - held)),
            forces: forces(world, &viewer),
            front,
            newcomers,
        }
    }
}

fn starving(world: &World, id: CountryId) -> i64 {
    let config = world.config;
    let ashore = world.sectors.owned_by(id).filter_map(|at| forecast::famine_in(config, &world.sectors[at]));
    let units = [UnitKind::Ship, UnitKind::Land].into_iter().flat_map(|kind| world.units.owned_by(kind, id));
    let aboard = units.filter_map(|unit| forecast::famine_aboard(config, &unit.cargo));
    ashore.chain(aboard).map(|famine| i64::from(famine.victims)).sum()
}

/// The worse of two countries' relations to each other. An owner who is not known counts as neutral.
fn terms(world: &World, us: CountryId, other: Option<CountryId>) -> Relation {
    other.map_or(Relation::Neutral, |other| world.relation(us, other).min(world.relation(other, us)))
}

fn is_recent(world: &World, turn: i32) -> bool {
    world.state.turn.saturating_sub(turn) <= RECENT_UPDATES
}

/// Orders places by a distance, and then in the country's own coordinates, which do not show where the map's edges are.
fn rank(viewer: &Viewer, distance: i32, at: Place) -> (i32, i32, i32) {
    (distance, viewer.coord(at).y, viewer.coord(at).x)
}

/// The front and the newcomers. Besides what is remembered, they take in what `map` would show of the border.
fn borders(world: &World, viewer: &Viewer) -> [Option<Border>; 2] {
    let us = viewer.country;
    let is_abroad = |&at: &Place| {
        let ground = world.sectors.ground(at);
        ground.owner != us && (ground.designation == Designation::MOUNTAIN || !sight::is_plain_from_afar(ground))
    };
    let beside = world.sectors.owned_by(us).flat_map(|at| world.grid.neighbours(at));
    let (mut front, mut newcomers) = (Vec::new(), Vec::new());
    for at in beside.filter(is_abroad).collect::<BTreeSet<Place>>() {
        let seen = world.seen_sectors.get(SeenSector::key(world.grid, us, at));
        let owner = seen.and_then(|seen| seen.owner);
        // A map does not tell whether a mountain has an owner.
        let is_mountain = world.sectors.ground(at).designation == Designation::MOUNTAIN;
        match terms(world, us, owner) {
            Relation::AtWar | Relation::Hostile => front.push((at, owner)),
            Relation::Neutral if seen.map_or(!is_mountain, |seen| is_recent(world, seen.first_turn)) => {
                newcomers.push((at, owner));
            }
            _ => {}
        }
    }
    let capital = world.countries[us].capital;
    [front, newcomers].map(|sectors| {
        let &(nearest, owner) =
            sectors.iter().min_by_key(|&&(at, _)| rank(viewer, world.grid.distance(capital, at), at))?;
        Some(Border { sectors: sectors.len(), nearest, owner })
    })
}

fn forces(world: &World, viewer: &Viewer) -> Vec<Force> {
    let us = viewer.country;
    let is_threat = |row: &&SeenUnit| {
        is_recent(world, row.seen.turn)
            && row.class != Class::Satellite
            && match terms(world, us, row.owner) {
                Relation::AtWar | Relation::Hostile => true,
                Relation::Neutral => row.could_invade(world.config),
                Relation::Friendly | Relation::Allied => false,
            }
    };
    let distance_of = |from: Place| {
        world.spend_effort(effort::EDIT);
        let ours = world.grid.within(from, NEAR).filter(|&at| world.sectors.ground(at).owner == us);
        ours.map(|at| world.grid.distance(from, at)).min()
    };
    let (mut distances, mut forces) = (BTreeMap::new(), BTreeMap::new());
    for row in world.seen_units.of(us).map(|(_, row)| row).filter(is_threat) {
        let Some(distance) = *distances.entry(row.at).or_insert_with(|| distance_of(row.at)) else { continue };
        let force =
            forces.entry(row.owner).or_insert(Force { owner: row.owner, counts: [0; 3], nearest: row.at, distance });
        if let Some(count) = force.counts.get_mut(row.kind.index()) {
            *count += 1;
        }
        if rank(viewer, distance, row.at) < rank(viewer, force.distance, force.nearest) {
            force.nearest = row.at;
            force.distance = distance;
        }
    }
    let mut forces: Vec<Force> = forces.into_values().collect();
    forces.sort_by_key(|force| {
        (terms(world, us, force.owner) > Relation::Hostile, force.distance, force.owner.is_none())
    });
    forces
}
