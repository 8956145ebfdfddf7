//! All that a bot may ask of the game.
//!
//! A bot knows what its country's reports would print, and two things more, which only ever hold it back:
//! its [`Restraints`], and [`BotView::reserved`].

use std::collections::BTreeSet;

use super::{Forecast, Redact, Rival, Snapshot};
use crate::config::{BotLevel, Designation, Percent};
use crate::rules::movement::sea_mines;
use crate::rules::nation::bots::{self, Recollection};
use crate::rules::nation::handover;
use crate::rules::sensing::lookout::{self, Lookout};
use crate::rules::sensing::spies::{Finding, SpyRing};
use crate::rules::war::ground::attack::Attack;
use crate::rules::{Cause, Game};
use crate::world::{CountryId, GoodsLot, Layer, Numbered, Phase, Place, Sector, UnitId, World, derive_seed};

/// Foreign or empty land, as one report showed it.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub turn: i32,
    pub owner: CountryId,
    pub designation: Designation,
    pub efficiency: Percent,
    pub is_peopled: bool,
    /// A spy has found the sector's people loyal to the bot.
    pub was_ours: bool,
    pub civilians: i32,
    pub military: i32,
}

/// The countries that a bot must go easy on. No report tells a person this.
pub struct Restraints {
    /// The countries that the computer plays.
    pub bots: BTreeSet<CountryId>,
    /// The people against whom no bot begins a war yet, and the starts that wait for one.
    pub newcomers: BTreeSet<CountryId>,
    /// The bot only stands in for a player, so it starts no war and leaves the mail for them.
    pub is_stand_in: bool,
}

/// One bot's view of the game, for one step. Nothing that it offers changes the game.
pub struct BotView<'a> {
    game: &'a mut Game,
    country: CountryId,
}

impl BotView<'_> {
    /// `None` if the game is closed or not running, or the computer does not play the country.
    pub fn open(game: &mut Game, country: CountryId) -> Option<BotView<'_>> {
        let is_open = game.state.closed.is_none() && game.phase() == Phase::Running;
        (game.countries[country].is_bot && is_open).then_some(BotView { game, country })
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(self.game, self.country)
    }

    pub fn level(&self) -> BotLevel {
        bots::level(self.game, self.country)
    }

    /// A number that picks the bot's character. Neighbours in number differ by one, and each world has its own first.
    pub fn temper(&self) -> usize {
        let first = derive_seed(self.game.state.weather_seed.cast_signed(), "characters") as u8;
        usize::from(first) + usize::from(self.country)
    }

    pub fn recollection(&self) -> Recollection {
        bots::recall(self.game, self.country)
    }

    /// Whether the bmap marks sea mines in any of these sectors.
    pub fn has_charted_mines(&self, places: &[Place]) -> bool {
        places.iter().any(|&at| self.game.bmaps.get(self.country, Layer::Seen, at) == sea_mines::MARK)
    }

    /// The rows of `market all`.
    pub fn lots(&self) -> Vec<Numbered<GoodsLot>> {
        let viewer = self.game.viewer(self.country);
        self.game.market.goods.iter().map(|lot| lot.redacted(&viewer)).collect()
    }

    pub fn forecast(&mut self) -> Forecast {
        Forecast::of(self.game, self.country)
    }

    pub fn rivals(&self) -> Vec<Rival> {
        Rival::all_of(self.game, self.country)
    }

    pub fn restraints(&self) -> Restraints {
        let countries = self.game.countries_in_use();
        let newcomers = countries.clone().filter(|country| handover::is_newcomer(self.game, country));
        Restraints {
            bots: countries.filter(|country| country.is_bot).map(|country| country.id).collect(),
            newcomers: newcomers.map(|country| country.id).collect(),
            is_stand_in: self.game.countries[self.country].stand_in_since.is_some(),
        }
    }

    /// Those of these places that are kept for a country in sanctuary, or for a person who is new to the game.
    pub fn reserved(&self, places: Vec<Place>) -> BTreeSet<Place> {
        places.into_iter().filter(|&at| handover::is_reserved(self.game, self.country, at)).collect()
    }

    /// What `lookout` will show from a ship, if it is the next command.
    pub fn lookout(&mut self, ship: UnitId) -> Vec<(Place, Sighting)> {
        self.preview(|game, country| {
            let Some(from) = game.units.get(ship).filter(|ship| ship.owner == country).map(|ship| ship.at) else {
                return Vec::new();
            };
            let seen = Lookout::new(country).surroundings(game, from).into_iter().filter_map(|seen| match seen {
                lookout::Sighting::Sector { at, efficiency, civilians, military, .. } => {
                    Some(sighting(game, at, [efficiency, civilians.unwrap_or(0), military.unwrap_or(0)]))
                }
                lookout::Sighting::Unit { .. } => None,
            });
            seen.collect()
        })
    }

    /// What `spy` will report from one sector, if it is the next command.
    pub fn spy(&mut self, base: Place) -> Vec<(Place, Sighting)> {
        self.preview(|game, country| {
            let mut ring = SpyRing::new(country);
            if game.sectors[base].owner == country {
                ring.spy_from(game, base);
            }
            let seen = ring.findings.into_iter().filter_map(|finding| {
                let Finding::Sector(report) = finding else { return None };
                let ([efficiency, ..], [civilians, military, ..]) = (report.efficiencies, report.stocks);
                let (at, sighting) = sighting(game, report.at, [efficiency, civilians, military]);
                let [_, old_owner] = report.owners;
                Some((at, Sighting { was_ours: old_owner == country, ..sighting }))
            });
            seen.collect()
        })
    }

    /// What `attack` will show of its target before it asks for forces, if it is the next command.
    pub fn size_up(&mut self, at: Place) -> Vec<(Place, Sighting)> {
        self.preview(|game, country| {
            let estimate = Attack::size_up(game, country, at).ok().map(|(_, estimate)| estimate);
            Vec::from_iter(estimate.map(|seen| sighting(game, at, [seen.efficiency, 0, seen.military])))
        })
    }

    /// The rows of a report that the bot is about to pay for, since a bot reads no text.
    ///
    /// Unlike a forecast, this rolls a copy of the game's own dice, so that the rows are those of the command that
    /// follows, caught spies and all. The bot must send that command whatever the rows say.
    fn preview(
        &mut self,
        report: impl FnOnce(&mut Game, CountryId) -> Vec<(Place, Sighting)>,
    ) -> Vec<(Place, Sighting)> {
        let country = self.country;
        let dice = self.game.dice.clone();
        let mut sightings = self.game.dry_run(|game| {
            game.cause = Cause::Command(country);
            game.dice = dice;
            report(game, country)
        });
        sightings.retain(|(_, sighting)| sighting.owner != country);
        sightings
    }
}

/// Every report names a sector's owner and type exactly, and gives these figures roughly.
fn sighting(world: &World, at: Place, [efficiency, civilians, military]: [i32; 3]) -> (Place, Sighting) {
    let Sector { owner, designation, .. } = world.sectors[at];
    let sighting = Sighting {
        turn: world.state.turn,
        owner,
        designation,
        efficiency: Percent::new(efficiency),
        is_peopled: owner != CountryId::NOBODY || civilians + military > 0,
        was_ours: false,
        civilians,
        military,
    };
    (at, sighting)
}
