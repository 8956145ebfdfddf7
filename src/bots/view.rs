//! All that a bot sees of the world, and the only code here that touches it.
//!
//! Each row holds what one of its country's reports would print. The one exception is [`Sighting::is_reserved`],
//! which only ever holds a bot back.

use std::collections::BTreeSet;
use std::sync::Arc;

use tokio::sync::Notify;

use crate::accounts::Identity;
use crate::advice::{Order, Planner, urgent};
use crate::config::{Designation, Item, Percent};
use crate::engine::Engine;
use crate::rules::core::news;
use crate::rules::core::sectors::sector_strength;
use crate::rules::nation::handover;
use crate::rules::nation::politics::ranking;
use crate::rules::sensing::lookout::{self, Lookout};
use crate::rules::sensing::sight::Picture;
use crate::rules::sensing::spies::{Finding, SpyRing};
use crate::rules::update::forecast;
use crate::rules::war::ground::attack::Attack;
use crate::rules::{Cause, Game};
use crate::world::{
    Country, CountryId, Grid, Layer, MessageKind, Place, Rectangle, Relation, Sector, Status, UnitId, World,
};

/// Ships keep within this many sectors of the capital.
const CHARTED_RANGE: i32 = 30;
/// Nobody can see how far a unit has dug in, which with its tech may well double its defense.
const ASSUMED_FORTIFICATION: f64 = 2.0;

/// Foreign or empty land, as it was last seen.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub turn: i32,
    pub owner: CountryId,
    pub designation: Designation,
    pub efficiency: Percent,
    pub is_peopled: bool,
    /// A spy has found its people loyal to the bot.
    pub was_ours: bool,
    pub military: i32,
    /// That of its military and of the land units seen there, with what the sector adds.
    pub defense: f64,
    /// It is kept for a country in sanctuary, or for a person who is new to the game.
    pub is_reserved: bool,
}

/// Another country, as `relations`, `power`, the news and the mail show it.
#[derive(Clone, Copy, Debug)]
pub struct Rival {
    pub id: CountryId,
    pub is_bot: bool,
    pub is_active: bool,
    pub is_newcomer: bool,
    /// The bot's relation towards it, and its own towards the bot.
    pub ours: Relation,
    pub theirs: Relation,
    /// It is at war with somebody, or somebody with it.
    pub is_embattled: bool,
    /// Both are since the bot's last move.
    pub has_attacked: bool,
    pub has_written: bool,
    /// Both are as of the last power report.
    pub military: Option<i64>,
    pub sectors: Option<i64>,
}

/// It rings when a bot may have a move to make.
pub async fn alarm(engine: &Engine) -> Option<Arc<Notify>> {
    engine.run(Box::new(|_, sessions| sessions.bot_alarm())).await.ok()
}

/// The turn, and each bot with what it needs to log in.
pub async fn roll_call(engine: &Engine) -> Option<(i32, Vec<Identity>)> {
    let called = engine.run(Box::new(|game, _| {
        let bots = game.countries.iter().filter(|country| country.is_bot);
        (game.state.turn, bots.map(|country| Identity::of(game, country.id)).collect())
    }));
    called.await.ok()
}

/// One country's window on the game.
#[derive(Clone)]
pub struct View {
    pub engine: Engine,
    pub country: CountryId,
}

impl View {
    /// `None` if the server is stopping, the game is closed, or the country is no longer the computer's.
    async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Game, CountryId) -> T + Send + 'static,
    ) -> Option<T> {
        let country = self.country;
        let step = self.engine.run(Box::new(move |game, _| {
            (game.countries[country].is_bot && game.state.closed.is_none()).then(|| read(game, country))
        }));
        step.await.ok()?
    }

    /// What a command that is about to be sent will report. This is undone, dice and all, and the command then does
    /// the same for real, at its price and its risk.
    async fn foresee(
        &self,
        report: impl FnOnce(&mut Game, CountryId) -> Vec<(Place, Sighting)> + Send + 'static,
    ) -> Option<Vec<(Place, Sighting)>> {
        self.read(|game, country| {
            let dice = game.dice.clone();
            let mut sightings = game.dry_run(|game| {
                game.cause = Cause::Command(country);
                game.dice = dice;
                report(game, country)
            });
            sightings.retain(|(_, sighting)| sighting.owner != country);
            sightings
        })
        .await
    }

    pub async fn planner(&self) -> Option<Planner> {
        self.read(|game, country| Planner::of(game, country)).await
    }

    /// Its bmap, as far as its ships go.
    pub async fn chart(&self) -> Option<Picture> {
        self.read(|game, country| {
            let area = charted_area(game.grid, game.countries[country].capital);
            Picture::paint(area, |at| game.bmaps.get(country, Layer::Seen, at))
        })
        .await
    }

    /// What `advise` says to do about going broke.
    pub async fn savings(&self) -> Option<Vec<Order>> {
        self.read(|game, country| {
            let balance = forecast::balance_if_all_is_paid(game, country);
            urgent::insolvency(game, country, balance).map(|advice| advice.remedy).unwrap_or_default()
        })
        .await
    }

    pub async fn rivals(&self) -> Option<Vec<Rival>> {
        self.read(|game, country| rivals(game, country)).await
    }

    /// What `lookout` will show from a ship.
    pub async fn lookout(&self, ship: UnitId) -> Option<Vec<(Place, Sighting)>> {
        self.foresee(move |game, country| {
            let Some(from) = game.units.get(ship).filter(|ship| ship.owner == country).map(|ship| ship.at) else {
                return Vec::new();
            };
            let seen = Lookout::new(country).surroundings(game, from).into_iter().filter_map(|seen| match seen {
                lookout::Sighting::Sector { at, efficiency, civilians, military, .. } => {
                    Some(sighting(game, country, at, [efficiency, civilians.unwrap_or(0), military.unwrap_or(0)]))
                }
                lookout::Sighting::Unit { .. } => None,
            });
            seen.collect()
        })
        .await
    }

    /// What `spy` will report from one sector.
    pub async fn spy(&self, base: Place) -> Option<Vec<(Place, Sighting)>> {
        self.foresee(move |game, country| {
            let (mut ring, mut seen) = (SpyRing::new(country), Vec::new());
            if game.sectors[base].owner == country {
                ring.spy_from(game, base);
            }
            for finding in ring.findings {
                match (finding, seen.last_mut()) {
                    (Finding::Sector(report), _) => {
                        let ([efficiency, ..], [civilians, military, ..]) = (report.efficiencies, report.stocks);
                        let (at, sighting) = sighting(game, country, report.at, [efficiency, civilians, military]);
                        let [_, old_owner] = report.owners;
                        seen.push((at, Sighting { was_ours: old_owner == country, ..sighting }));
                    }
                    (Finding::LandUnit { at, report, .. }, Some((place, sighting))) if at == *place => {
                        let kind = game.config.tables.unit_type(report.unit.id.kind, report.unit.type_id);
                        let men = report.details.map_or(kind.capacity[Item::Military], |details| details.military);
                        sighting.defense += f64::from(men) * kind.stats.defense * ASSUMED_FORTIFICATION;
                    }
                    _ => {}
                }
            }
            seen
        })
        .await
    }

    /// What `attack` will show of its target, before it asks for forces.
    pub async fn size_up(&self, at: Place) -> Option<Vec<(Place, Sighting)>> {
        self.foresee(move |game, country| {
            let estimate = Attack::size_up(game, country, at).ok().map(|(_, estimate)| estimate);
            Vec::from_iter(estimate.map(|seen| sighting(game, country, at, [seen.efficiency, 0, seen.military])))
        })
        .await
    }
}

pub fn charted_area(grid: Grid, capital: Place) -> Rectangle {
    grid.rectangle_around(capital, CHARTED_RANGE)
}

/// Every report names a sector's owner and type exactly, and gives these figures roughly.
fn sighting(world: &World, by: CountryId, at: Place, [efficiency, civilians, military]: [i32; 3]) -> (Place, Sighting) {
    let Sector { owner, designation, .. } = world.sectors[at];
    let efficiency = Percent::new(efficiency);
    let likeness = Sector { designation, efficiency, defense: efficiency, ..Sector::default() };
    let sighting = Sighting {
        turn: world.state.turn,
        owner,
        designation,
        efficiency,
        is_peopled: owner != CountryId::NOBODY || civilians + military > 0,
        was_ours: false,
        military,
        defense: f64::from(military) * sector_strength(world.config, &likeness),
        is_reserved: handover::is_reserved(world, by, at),
    };
    (at, sighting)
}

fn rivals(world: &World, id: CountryId) -> Vec<Rival> {
    let last_move = world.countries[id].logout;
    let recent = world.news.iter().rev().map(|(_, item)| item).take_while(|item| news::may_reach(item, last_move));
    let attacks = recent.filter(|item| item.victim == id && item.last > last_move && news::is_attack(item));
    let attackers: BTreeSet<CountryId> = attacks.map(|item| item.actor).collect();
    let letters = world.mail.of(id).filter(|(_, message)| message.kind == MessageKind::Telegram);
    let writers: BTreeSet<CountryId> = letters.map(|(_, message)| message.from).collect();
    let is_at_war = |one, other| world.relation(one, other) == Relation::AtWar;
    let belligerents: Vec<CountryId> = world
        .countries_in_use()
        .map(|country| country.id)
        .filter(|&id| world.stances.of(id).any(|(_, stance)| stance.relation == Relation::AtWar))
        .collect();
    let others = world.countries_in_use().filter(|country| country.id != id && country.has_mailbox());
    let rival = |country: &Country| {
        let rank = world.ranking.ranks.iter().find(|rank| rank.country == country.id);
        let holdings = rank.map(|rank| ranking::blur(&rank.holdings));
        Rival {
            id: country.id,
            is_bot: country.is_bot,
            is_active: country.status == Status::Active,
            is_newcomer: handover::is_newcomer(world, country),
            ours: world.relation(id, country.id),
            theirs: world.relation(country.id, id),
            is_embattled: belligerents.iter().any(|&other| other == country.id || is_at_war(other, country.id)),
            has_attacked: attackers.contains(&country.id),
            has_written: writers.contains(&country.id),
            military: holdings.map(|holdings| holdings.goods[Item::Military as usize]),
            sectors: holdings.map(|holdings| holdings.sectors),
        }
    };
    others.map(rival).collect()
}
