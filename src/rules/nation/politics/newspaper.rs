//! What the newspaper makes of the news: the stories of a period, and who has gained ground.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::rules::core::news::Action;
use crate::world::{CountryId, NewsItem, Stamp, World};

const CONQUESTS: [Action; 3] = [Action::WonSector, Action::WonAssault, Action::WonParadrop];

/// The news from `start` on, oldest first. An older item counts too if more has been added to it since.
pub fn since(world: &World, start: Stamp) -> impl Iterator<Item = &NewsItem> {
    world.news.iter().map(|(_, item)| item).filter(move |item| item.last >= start)
}

pub(super) fn is_between_countries(item: &NewsItem) -> bool {
    item.actor != item.victim && ![item.actor, item.victim].contains(&CountryId::NOBODY)
}

pub struct Gain {
    pub winner: CountryId,
    pub loser: CountryId,
    /// The sectors taken, less those taken back.
    pub sectors: i64,
}

/// Who has gained ground from whom in these news items, the largest gain first.
pub fn net_gains(items: &[NewsItem]) -> Vec<Gain> {
    let is_conquest = |item: &&NewsItem| CONQUESTS.iter().any(|&action| action as u8 == item.action);
    let mut balances: BTreeMap<(CountryId, CountryId), i64> = BTreeMap::new();
    for item in items.iter().filter(is_conquest).filter(|item| is_between_countries(item)) {
        *balances.entry((item.actor, item.victim)).or_default() += i64::from(item.times);
        *balances.entry((item.victim, item.actor)).or_default() -= i64::from(item.times);
    }
    let gains = balances.into_iter().map(|((winner, loser), sectors)| Gain { winner, loser, sectors });
    let mut gains: Vec<Gain> = gains.filter(|gain| gain.sectors > 0).collect();
    gains.sort_by_key(|gain| Reverse(gain.sectors));
    gains
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ground_gained_is_net_of_ground_lost_and_the_largest_comes_first() {
        let item = |actor, action: Action, victim, times| NewsItem {
            actor: CountryId(actor),
            action: action as u8,
            victim: CountryId(victim),
            times,
            first: Stamp(0),
            last: Stamp(0),
        };
        let items = [
            item(1, Action::WonSector, 2, 3),
            item(2, Action::WonAssault, 1, 2),
            item(1, Action::LostAttack, 2, 9),
            item(3, Action::WonSector, 4, 2),
            item(4, Action::WonSector, 3, 2),
            item(4, Action::WonParadrop, 1, 5),
        ];
        let gains: Vec<_> = net_gains(&items).iter().map(|gain| (gain.winner.0, gain.loser.0, gain.sectors)).collect();
        assert_eq!(gains, [(4, 1, 5), (1, 2, 1)]);
    }
}
