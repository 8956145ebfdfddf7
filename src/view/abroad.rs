//! What a country knows of the others, arranged for its adviser.

use std::collections::BTreeMap;

use super::Intel;
use crate::world::{CountryId, Place, Relation, SeenSector, SeenUnit, Status, World};

/// The other countries, as `relations` and the mail show them, and what has been seen of them.
#[derive(Debug)]
pub struct Abroad {
    countries: BTreeMap<CountryId, Neighbour>,
    pub sectors: BTreeMap<Place, SeenSector>,
    pub units: Vec<SeenUnit>,
}

#[derive(Debug)]
struct Neighbour {
    name: String,
    is_active: bool,
    /// The worse of the two countries' relations towards each other. An attack that no war has answered counts as war.
    terms: Relation,
}

impl Abroad {
    pub fn of(world: &World, id: CountryId) -> Abroad {
        let others = world.countries_in_use().filter(|other| other.id != id && other.id != CountryId::NOBODY);
        let countries = others.map(|other| {
            let theirs = if world.knows(id, other.id) { world.relation(other.id, id) } else { Relation::Neutral };
            let declared = world.relation(id, other.id).min(theirs);
            let terms = if world.stance(id, other.id).attacks > 0 { Relation::AtWar } else { declared };
            (other.id, Neighbour { name: other.name.clone(), is_active: other.status == Status::Active, terms })
        });
        let Intel { sectors, units, .. } = Intel::of(world, id);
        Abroad {
            countries: countries.collect(),
            sectors: sectors.into_iter().map(|seen| (seen.at, seen)).collect(),
            units,
        }
    }

    fn get(&self, id: Option<CountryId>) -> Option<&Neighbour> {
        self.countries.get(&id?)
    }

    pub fn name(&self, id: Option<CountryId>) -> Option<&str> {
        self.get(id).map(|country| country.name.as_str())
    }

    pub fn is_enemy(&self, id: Option<CountryId>) -> bool {
        self.get(id).is_some_and(|country| country.is_active && country.terms <= Relation::Hostile)
    }

    pub fn is_friend(&self, id: Option<CountryId>) -> bool {
        self.get(id).is_some_and(|country| country.terms >= Relation::Friendly)
    }

    pub fn enemies(&self) -> impl Iterator<Item = CountryId> {
        self.countries.keys().copied().filter(|&id| self.is_enemy(Some(id)))
    }

    /// Whether the country has an enemy, declared or not.
    pub fn is_at_war(&self) -> bool {
        self.enemies().next().is_some()
    }

    /// Whether any other country has left sanctuary, and is no friend.
    pub fn has_rivals(&self) -> bool {
        self.countries.values().any(|country| country.is_active && country.terms < Relation::Friendly)
    }
}
