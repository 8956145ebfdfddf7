//! Sides: up to `victory.max_winners` countries that are all allied with each other, and count as one.

use super::is_contender;
use crate::world::{Country, CountryId, Relation, World};

/// A search looks at this many sides, the most promising first. Only a web of scores of alliances has more.
const MOST_SIDES_TRIED: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Side {
    /// By number.
    pub members: Vec<CountryId>,
    /// The sum of the members' weights.
    pub total: f64,
}

/// The side with the highest total, among those that include the `leader` if there is one. A country without a `weight`
/// is left out. Of equal sides, the one with the weightier first member wins, and then the one with the lower number.
pub fn best_side(world: &World, leader: Option<CountryId>, weight: impl Fn(&Country) -> Option<f64>) -> Side {
    let contenders = world.countries.iter().filter(|country| is_contender(country));
    let mut candidates: Vec<(CountryId, f64)> = contenders.filter_map(|one| Some((one.id, weight(one)?))).collect();
    candidates.sort_by(|one, other| other.1.total_cmp(&one.1));
    let mut search = Search { world, best: Side::default(), tries_left: MOST_SIDES_TRIED };
    match candidates.iter().find(|&&(id, _)| Some(id) == leader) {
        Some(&first) => search.add(&Side::default(), first, &candidates),
        None => search.extend(&Side::default(), &candidates),
    }
    search.best.members.sort();
    search.best
}

struct Search<'a> {
    world: &'a World,
    best: Side,
    tries_left: usize,
}

impl Search<'_> {
    /// Tries each of the `candidates`, who are allied with all of `side` and come heaviest first.
    fn extend(&mut self, side: &Side, candidates: &[(CountryId, f64)]) {
        let room = self.world.config.victory.max_winners as usize - side.members.len();
        for (index, &candidate) in candidates.iter().enumerate() {
            let at_most = side.total + candidates[index..].iter().take(room).map(|&(_, weight)| weight).sum::<f64>();
            let is_hopeless = at_most <= self.best.total && !self.best.members.is_empty();
            if room == 0 || self.tries_left == 0 || is_hopeless {
                return;
            }
            self.add(side, candidate, &candidates[index + 1..]);
        }
    }

    fn add(&mut self, side: &Side, (id, weight): (CountryId, f64), others: &[(CountryId, f64)]) {
        self.tries_left -= 1;
        let side = Side { members: [&side.members[..], &[id]].concat(), total: side.total + weight };
        if side.total > self.best.total || self.best.members.is_empty() {
            self.best.clone_from(&side);
        }
        if side.members.len() < self.world.config.victory.max_winners as usize {
            let is_allied = |one, other| self.world.relation(one, other) == Relation::Allied;
            let is_ally =
                |&&(other, _): &&(CountryId, f64)| other != id && is_allied(id, other) && is_allied(other, id);
            let allies: Vec<(CountryId, f64)> = others.iter().filter(is_ally).copied().collect();
            self.extend(&side, &allies);
        }
    }
}
