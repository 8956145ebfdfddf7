//! The biggest stories of a period: its gravest deeds, and then the pairs of countries whose dealings stand out.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::newspaper;
use crate::config::Config;
use crate::rules::core::news::{self, Action};
use crate::world::{CountryId, NewsItem, Relation, Stamp, World};

const MOST_HEADLINES: usize = 5;
const LEAST_SCORE: i64 = 10;
/// The deeds that make a headline by themselves, the gravest first.
const GRAVE_DEEDS: [(Action, Story); 2] =
    [(Action::NukedSector, Story::Nuking), (Action::SackedCapital, Story::Sacking)];
/// Hostile deeds whose `good_will` is above 0, so that they provoke nobody. A headline counts them as ill will.
const UNPROVOKING_STRIFE: [Action; 5] =
    [Action::SackedCapital, Action::LostAssault, Action::LostParadrop, Action::MissileAtUnit, Action::FellToHostile];
/// The declarations that end a quarrel.
const PEACEMAKING: [Action; 3] = [Action::RoseToNeutral, Action::RoseToFriendly, Action::Allied];

/// A grave deed, or how one country's treatment of another has changed from the older half of a period to the newer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Story {
    Nuking,
    Sacking,
    Quarrel,
    FeudDeepens,
    FeudDragsOn,
    /// The hostile deeds have stopped, but no peace has been declared.
    Lull,
    Reconciliation,
    FriendshipGrows,
    FriendshipSettles,
}

pub struct Headline {
    pub actor: CountryId,
    pub victim: CountryId,
    pub story: Story,
}

/// One country's deeds towards another. Each pair of sums is for the older and the newer half of the period.
#[derive(Default)]
struct Dealings {
    good_will: [i64; 2],
    ill_will: [i64; 2],
    /// When the last hostile deed was done, and its place in the news.
    last_strife: Option<(Stamp, usize)>,
    /// When peace was last declared, and its place in the news.
    last_peace: Option<(Stamp, usize)>,
}

impl Dealings {
    fn score(&self) -> i64 {
        let [past, recent] = [0, 1].map(|half| self.good_will[half] - self.ill_will[half]);
        (recent.abs() / 2).max((recent - past).abs())
    }

    /// `relation` is the one that holds now. `None` for kind words from a country that is still an enemy.
    fn story(&self, relation: Relation) -> Option<Story> {
        let is_at_peace = relation >= Relation::Neutral;
        Some(match (self.ill_will, self.good_will) {
            ([0, 0], _) if !is_at_peace => return None,
            ([0, 0], [past, recent]) if recent < past => Story::FriendshipSettles,
            ([0, 0], _) => Story::FriendshipGrows,
            _ if is_at_peace && self.last_peace > self.last_strife => Story::Reconciliation,
            ([_, 0], _) => Story::Lull,
            ([0, _], _) => Story::Quarrel,
            ([past, recent], _) if recent > past => Story::FeudDeepens,
            _ => Story::FeudDragsOn,
        })
    }
}

fn is_one_of(item: &NewsItem, actions: &[Action]) -> bool {
    actions.iter().any(|&action| action as u8 == item.action)
}

/// The good will that a deed shows, which is negative for a hostile one. Stopping a missile is only self-defense.
fn good_will(config: &Config, item: &NewsItem) -> i64 {
    match i64::from(news::good_will(config, item.action)) {
        _ if is_one_of(item, &[Action::InterceptedMissile]) => 0,
        figure if is_one_of(item, &UNPROVOKING_STRIFE) => -figure.abs(),
        figure => figure,
    }
}

/// The biggest stories from `start` on, the biggest first.
pub fn since(world: &World, start: Stamp) -> Vec<Headline> {
    let middle = Stamp(start.0.midpoint(world.now().stamp().0));
    let mut deeds: BTreeMap<(usize, CountryId, CountryId), i64> = BTreeMap::new();
    let mut pairs: BTreeMap<(CountryId, CountryId), Dealings> = BTreeMap::new();
    for (place, item) in newspaper::since(world, start).filter(|item| newspaper::is_between_countries(item)).enumerate()
    {
        if let Some(rank) = GRAVE_DEEDS.iter().position(|&(action, _)| action as u8 == item.action) {
            *deeds.entry((rank, item.actor, item.victim)).or_default() += i64::from(item.times);
        }
        let dealings = pairs.entry((item.actor, item.victim)).or_default();
        let half = usize::from(item.first >= middle);
        let figure = good_will(world.config, item);
        if figure < 0 {
            dealings.ill_will[half] -= figure;
            dealings.last_strife = dealings.last_strife.max(Some((item.last, place)));
        } else {
            dealings.good_will[half] += figure;
        }
        if is_one_of(item, &PEACEMAKING) {
            dealings.last_peace = dealings.last_peace.max(Some((item.last, place)));
        }
    }

    let mut deeds = Vec::from_iter(deeds);
    deeds.sort_by_key(|&((rank, ..), times)| (rank, Reverse(times)));
    let deeds =
        deeds.into_iter().map(|((rank, actor, victim), _)| Headline { actor, victim, story: GRAVE_DEEDS[rank].1 });
    let mut pairs: Vec<_> = pairs.into_iter().filter(|(_, dealings)| dealings.score() >= LEAST_SCORE).collect();
    pairs.sort_by_key(|(_, dealings)| Reverse(dealings.score()));
    let trends = pairs.into_iter().filter_map(|((actor, victim), dealings)| {
        Some(Headline { actor, victim, story: dealings.story(world.relation(actor, victim))? })
    });
    deeds.chain(trends).take(MOST_HEADLINES).collect()
}
