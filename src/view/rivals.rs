//! What a country knows of the others.

use std::collections::BTreeSet;

use crate::rules::nation::politics::ranking;
use crate::world::{Country, CountryId, Holdings, Message, MessageKind, Relation, Status, World};

/// Another country, as `relations`, `power` and the mail show it.
#[derive(Clone, Copy, Debug)]
pub struct Rival {
    pub id: CountryId,
    pub is_active: bool,
    /// The viewer's relation towards the rival.
    pub ours: Relation,
    /// The rival's relation towards the viewer.
    pub theirs: Relation,
    /// The rival is at war with somebody, or somebody with it.
    pub is_embattled: bool,
    /// How often the viewer has been told of an attack by the rival, since it last began or ended a war with it.
    pub attacks: u32,
    /// A telegram from the rival is in the viewer's mailbox. For a stand-in, which deletes none, it is since its last move.
    pub has_written: bool,
    /// What the rival has, as the last power report rounds it, if that shows it.
    pub holdings: Option<Holdings>,
}

impl Rival {
    /// Every other country that it knows and that has a mailbox, by rising number.
    pub fn all_of(world: &World, id: CountryId) -> Vec<Rival> {
        let Country { stand_in_since, logout, .. } = world.countries[id];
        let is_new = |message: &Message| stand_in_since.is_none() || message.sent > logout;
        let letters = world.mail.of(id).filter(|(_, message)| message.kind == MessageKind::Telegram && is_new(message));
        let writers: BTreeSet<CountryId> = letters.map(|(_, message)| message.from).collect();
        let is_at_war = |one, other| {
            world.relation(one, other) == Relation::AtWar
                && world.knows(id, one)
                && world.shows_relation(id, one, other)
        };
        let belligerents: Vec<CountryId> = world
            .countries_in_use()
            .map(|country| country.id)
            .filter(|&one| world.stances.of(one).any(|(other, _)| is_at_war(one, CountryId(other as u16))))
            .collect();
        let others = world.acquaintances(id).filter(|country| country.id != id && country.has_mailbox());
        let rival = |country: &Country| {
            let rank = world.ranking.ranks.iter().find(|rank| rank.country == country.id);
            Rival {
                id: country.id,
                is_active: country.status == Status::Active,
                ours: world.relation(id, country.id),
                theirs: world.relation(country.id, id),
                is_embattled: belligerents.iter().any(|&other| other == country.id || is_at_war(other, country.id)),
                attacks: world.stance(id, country.id).attacks,
                has_written: writers.contains(&country.id),
                holdings: rank.filter(|_| !world.hides_strangers_from(id)).map(|rank| ranking::blur(&rank.holdings)),
            }
        };
        others.map(rival).collect()
    }
}
