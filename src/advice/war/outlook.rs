//! What threatens a country, from what it has seen.

use std::collections::{BTreeMap, BTreeSet};

use super::garrisons::{COAST_GUARD, OCCUPATION, Posts};
use crate::advice::{Force, Planner};
use crate::config::{Designation, UnitKind};
use crate::world::{Class, CountryId, Figure, Place, SeenUnit};

/// Foreign units count as near within this many sectors of the country's land.
const NEAR: i32 = 5;
/// What was seen more updates ago than this is no longer news.
const NEWS: i32 = 2;
/// The soldiers in a sector that an enemy's units are near.
const ALERT: i32 = 30;
/// An enemy's units put this many sectors on alert, beyond the distance of the nearest.
const ALERT_DEPTH: i32 = 2;
/// The capital's guard in a war, and when an enemy is near it.
const CAPITAL_GUARD: [i32; 2] = [60, 200];
/// No sector is given more soldiers than this, however many it faces.
const LARGEST_GARRISON: i32 = 500;

pub(super) struct Outlook {
    pub posts: Posts,
    /// The sectors that touch an enemy's.
    pub front: BTreeSet<Place>,
    /// Foreign land beside the homeland that is an enemy's, newly seen, or of an unknown owner.
    pub footholds: BTreeMap<Option<CountryId>, Vec<Place>>,
    /// Each country's units that are near, and the sectors that they threaten. The nearest come first.
    pub forces: Vec<(Force, BTreeSet<Place>)>,
}

impl Outlook {
    pub fn of(planner: &Planner) -> Outlook {
        let mut outlook =
            Outlook { posts: Posts::default(), front: BTreeSet::new(), footholds: BTreeMap::new(), forces: Vec::new() };
        outlook.watch_border(planner);
        outlook.watch_units(planner);
        if planner.has_capital && planner.abroad.is_at_war() {
            let capital = planner.country.capital;
            let is_near = outlook.front.iter().any(|&at| planner.grid.distance(at, capital) < NEAR)
                || outlook.forces.iter().any(|(force, _)| {
                    planner.abroad.is_enemy(force.owner) && planner.grid.distance(force.at, capital) <= NEAR
                });
            outlook.posts.raise(capital, CAPITAL_GUARD[usize::from(is_near)]);
        }
        outlook
    }

    fn watch_border(&mut self, planner: &Planner) {
        let abroad = &planner.abroad;
        let is_at_war = abroad.is_at_war();
        let home = planner.home().filter(|_| !planner.border.is_empty()).map(|home| home.places).unwrap_or_default();
        let mut in_units: BTreeMap<Place, i32> = BTreeMap::new();
        for unit in abroad.units.iter().filter(|unit| unit.kind == UnitKind::Land) {
            *in_units.entry(unit.at).or_default() += unit.military.unwrap_or(ALERT);
        }
        for &at in &planner.border {
            let seen = abroad.sectors.get(&at);
            let owner = seen.and_then(|seen| seen.owner);
            // A map does not tell whether a mountain has an owner.
            if owner.is_none() && planner.is_charted_as(at, Designation::MOUNTAIN) {
                continue;
            }
            let is_hostile = abroad.is_enemy(owner) || (owner.is_none() && is_at_war);
            let beside = || planner.grid.neighbours(at).into_iter().filter(|&next| planner.owns(next));
            if is_hostile {
                let facing = seen.and_then(|seen| seen.figure(Figure::MILITARY)).unwrap_or(0);
                let facing = facing.saturating_add(in_units.get(&at).copied().unwrap_or(0));
                for own in beside() {
                    self.front.insert(own);
                    self.posts.raise(own, facing.clamp(OCCUPATION, LARGEST_GARRISON));
                }
            }
            let is_news = seen.is_none_or(|seen| planner.turn - seen.seen.turn <= NEWS) && !abroad.is_friend(owner);
            if (is_hostile || is_news) && beside().any(|own| home.contains(&own)) {
                self.footholds.entry(owner).or_default().push(at);
            }
        }
    }

    fn watch_units(&mut self, planner: &Planner) {
        let mut stacks: BTreeMap<(Option<CountryId>, Place), Vec<&SeenUnit>> = BTreeMap::new();
        for unit in planner.abroad.units.iter().filter(|unit| is_menacing(planner, unit)) {
            stacks.entry((unit.owner, unit.at)).or_default().push(unit);
        }
        let mut forces: BTreeMap<Option<CountryId>, (Force, BTreeSet<Place>)> = BTreeMap::new();
        for ((owner, at), stack) in stacks {
            let in_reach = planner.grid.within(at, NEAR).filter(|&own| planner.owns(own));
            let in_reach: Vec<(i32, Place)> = in_reach.map(|own| (planner.grid.distance(at, own), own)).collect();
            let Some(&(distance, near)) = in_reach.iter().min() else { continue };
            let age = stack.iter().map(|unit| planner.turn - unit.seen.turn).min().unwrap_or(0);
            let nearest = Force { owner, units: Vec::new(), at, age, near, distance };
            let (force, threatened) = forces.entry(owner).or_insert_with(|| (nearest.clone(), BTreeSet::new()));
            if distance < force.distance {
                *force = Force { units: std::mem::take(&mut force.units), ..nearest };
            }
            force.units.extend(stack.iter().map(|unit| (unit.kind, unit.unit_type(planner.config))));
            let guard = if planner.abroad.is_enemy(owner) { ALERT } else { COAST_GUARD };
            for (_, own) in in_reach.into_iter().filter(|&(steps, _)| steps <= distance + ALERT_DEPTH) {
                let is_exposed = |unit: &&SeenUnit| match unit.kind {
                    UnitKind::Ship => planner[own].coastal,
                    _ => {
                        unit.kind == UnitKind::Land
                            && planner.grid.neighbours(own).iter().any(|next| planner.border.contains(next))
                    }
                };
                if stack.iter().any(is_exposed) {
                    self.posts.raise(own, guard);
                    threatened.insert(own);
                }
            }
        }
        self.forces = forces.into_values().collect();
        self.forces.sort_by_key(|(force, _)| (!planner.abroad.is_enemy(force.owner), force.distance));
    }
}

/// Whether a unit was seen lately, and is an enemy's, or could begin a war for a country that is no friend.
fn is_menacing(planner: &Planner, unit: &SeenUnit) -> bool {
    planner.turn - unit.seen.turn <= NEWS
        && unit.class != Class::Satellite
        && (planner.abroad.is_enemy(unit.owner)
            || (!planner.abroad.is_friend(unit.owner) && unit.could_invade(planner.config)))
}
