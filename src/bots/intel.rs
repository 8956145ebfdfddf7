//! What a bot makes of its reports: who holds what, how strongly, and where the enemy's ships are.

use std::collections::{BTreeMap, BTreeSet};

use super::memory::STALE;
use super::session::{Bot, Played};
use crate::advice::war::Posts;
use crate::commands::Answers;
use crate::config::{Designation, Item, Percent, UnitKind};
use crate::rules::core::{math, sectors};
use crate::view::{BotView, Sighting};
use crate::world::{CountryId, Figure, Place, Sector, SeenSector, SeenUnit};

/// Nobody can see how far a unit has dug in, which with its tech may well double its defense.
const ASSUMED_FORTIFICATION: f64 = 2.0;
/// The soldiers that a sector is taken to have, if no report has counted them.
const ASSUMED_GARRISON: i32 = 40;
/// A land unit is taken to stand where it was seen for this many updates.
const UNITS_STAY: i32 = 2;
/// A fort or an airfield below this efficiency is not worth another shell.
const SILENCED: f64 = 20.0;
/// A radar station charts its surroundings once in this many updates.
const UPDATES_PER_SWEEP: i32 = 8;

/// What a bot has done to the enemy since it logged in. Few reports tell what a shot has left, so it keeps count.
#[derive(Default)]
pub struct Battle {
    /// The share of each sector that should be left, of what was last seen there.
    standing: BTreeMap<Place, f64>,
    /// The hits that have been aimed at each ship, by its number.
    pub hits: BTreeMap<u32, f64>,
    /// The beaches that have been tried, or found too strong.
    pub tried: BTreeSet<Place>,
    /// Where transports wait for an escort.
    pub convoy: Option<Place>,
    /// The shots that have been fired at the enemy's land at large.
    pub barrage: usize,
}

impl Bot {
    /// Brings the sightings into line with what `intel` has kept, which planes and battles add to.
    pub(super) fn review_sightings(&mut self) {
        let (planner, sightings) = (&self.planner, &mut self.memory.sightings);
        sightings.retain(|at, seen| {
            let is_known = seen.owner == CountryId::NOBODY || planner.abroad.sectors.contains_key(at);
            !planner.owns(*at) && (is_known || seen.turn == planner.turn)
        });
        for row in planner.abroad.sectors.values() {
            let Some(reported) = sighting_of(row) else { continue };
            let seen = sightings.entry(row.at).or_insert(reported);
            if reported.turn > seen.turn || (reported.owner != seen.owner && row.seen.turn >= seen.turn) {
                *seen = reported;
            }
        }
    }

    /// Looks for ships from the coasts, and now and then charts what its radar reaches.
    pub async fn keep_watch(&mut self) -> Played {
        self.look().await?;
        if self.skill.is_easy || !self.planner.has_capital {
            return Ok(());
        }
        if self.planner.abroad.is_at_war() {
            self.send("coastwatch *".to_owned()).await?;
        }
        let station = self.planner.sectors.values().find(|sector| sector.designation == Designation::RADAR);
        if let Some(at) = station.map(|sector| sector.at).filter(|_| self.planner.turn % UPDATES_PER_SWEEP == 0) {
            self.send(format!("radar {}", self.coord(at))).await?;
        }
        self.look().await
    }

    /// Sends a command that reports on foreign land, and remembers the rows that `preview` gives for it.
    pub async fn scout(
        &mut self,
        line: String,
        preview: impl FnOnce(&mut BotView) -> Vec<(Place, Sighting)> + Send + 'static,
    ) -> Played {
        if self.has_btus() && self.planner.has_capital {
            for (at, seen) in self.read(preview).await? {
                self.battle.standing.remove(&at);
                self.memory.sightings.insert(at, seen);
            }
        }
        self.send(line).await
    }

    /// Sends a command that may take a sector, and returns whether the sector is then its own.
    pub async fn conquer(&mut self, at: Place, line: String, answer: &Answers<'_>) -> Played<bool> {
        let loser = self.memory.sightings.get(&at).map(|seen| seen.owner).filter(|&id| id != CountryId::NOBODY);
        self.converse(line, answer).await?;
        self.look().await?;
        let is_won = self.planner.owns(at);
        if let Some(loser) = loser.filter(|_| is_won) {
            self.memory.dealings(loser).last_gain = self.planner.turn;
            self.spoils.entry(loser).and_modify(|left| *left -= 1);
        }
        Ok(is_won)
    }

    /// Whether a sector was an enemy's when it was last seen.
    pub fn is_enemy(&self, at: Place) -> bool {
        self.memory.sightings.get(&at).is_some_and(|sighting| self.enemies.contains(&sighting.owner))
    }

    /// Whether it wants a sector: one of an enemy's, or one that rebels hold, who belong to no country.
    pub fn is_target(&self, at: Place) -> bool {
        self.memory.sightings.get(&at).is_some_and(|seen| match seen.owner {
            CountryId::NOBODY => seen.is_peopled,
            owner => self.enemies.contains(&owner) && self.spoils.get(&owner).is_none_or(|&left| left > 0),
        })
    }

    pub fn has_just_seen(&self, at: Place) -> bool {
        self.memory.sightings.get(&at).is_some_and(|seen| seen.turn == self.planner.turn)
    }

    /// Whether it is at war, or means to be.
    pub fn is_mobilising(&self) -> bool {
        self.memory.is_at_war() || self.memory.quarry().is_some()
    }

    pub fn posts(&self) -> Posts {
        Posts::along(self.front())
    }

    /// Its sectors that touch an enemy's.
    pub fn front(&self) -> BTreeSet<Place> {
        let hostile = self.planner.border.iter().filter(|&&at| self.is_enemy(at));
        hostile.flat_map(|&at| self.planner.grid.neighbours(at)).filter(|&at| self.planner.owns(at)).collect()
    }

    fn standing(&self, at: Place) -> f64 {
        self.battle.standing.get(&at).copied().unwrap_or(1.0)
    }

    /// How efficient a foreign sector should be now. What was seen before the update has been repaired since.
    pub fn efficiency_of(&self, at: Place) -> f64 {
        let seen = self.memory.sightings.get(&at).filter(|seen| seen.turn == self.planner.turn);
        seen.map_or(Percent::FULL, |seen| seen.efficiency).real() * self.standing(at)
    }

    /// A sector like a foreign one, as far as the costs of entering and taking it go.
    pub fn likeness(&self, at: Place) -> Sector {
        let designation = self.memory.sightings.get(&at).map_or(Designation::WILDERNESS, |seen| seen.designation);
        let efficiency = Percent::new(math::nearest(self.efficiency_of(at)));
        Sector { designation, efficiency, defense: efficiency, ..Sector::default() }
    }

    /// What a foreign sector divides a hit by, and multiplies its defenders by.
    pub fn strength_of(&self, at: Place) -> f64 {
        sectors::sector_strength(self.planner.config, &self.likeness(at)).max(1.0)
    }

    /// The strength of the soldiers and land units that a foreign sector should have now.
    pub fn defense_of(&self, at: Place) -> f64 {
        let (planner, standing) = (&self.planner, self.standing(at));
        let soldiers = self.memory.sightings.get(&at).map_or(ASSUMED_GARRISON, |seen| seen.military);
        let is_there = |unit: &&SeenUnit| {
            unit.at == at && unit.kind == UnitKind::Land && planner.turn - unit.seen.turn <= UNITS_STAY
        };
        let value = |unit: &SeenUnit| {
            let kind = unit.unit_type(planner.config)?;
            let men = unit.military.unwrap_or(kind.capacity[Item::Military]);
            Some(f64::from(men) * kind.stats.defense * ASSUMED_FORTIFICATION)
        };
        let units: f64 = planner.abroad.units.iter().filter(is_there).filter_map(value).sum();
        // Units suffer far less from a bombardment than their sector does.
        (f64::from(soldiers) * standing + units * standing.powf(0.2)) * self.strength_of(at)
    }

    /// The civilians that a foreign sector should have now.
    pub fn people_in(&self, at: Place) -> f64 {
        let Some(seen) = self.memory.sightings.get(&at) else { return 0.0 };
        let (config, room) = (self.planner.config, self.planner.config.tables.sector(seen.designation).max_population);
        let growth = (1.0 + config.people.obrate * config.time.etus()).powi(self.planner.turn - seen.turn);
        (f64::from(seen.civilians) * growth).min(room.real()) * self.standing(at)
    }

    /// Counts a hit on a foreign sector, as it is after the sector's strength.
    pub fn note_hit(&mut self, at: Place, hit: f64) {
        *self.battle.standing.entry(at).or_insert(1.0) *= 100.0 / (100.0 + hit);
    }

    /// The enemy's sectors of a type that should still be at work.
    pub fn enemy_works(&self, designation: Designation) -> Vec<Place> {
        let alike = self.memory.sightings.iter().filter(|(_, seen)| seen.designation == designation);
        alike.map(|(&at, _)| at).filter(|&at| self.is_enemy(at) && self.efficiency_of(at) >= SILENCED).collect()
    }

    /// The enemy's ships that have been seen since the update, with their numbers.
    pub fn enemy_ships(&self) -> Vec<(u32, SeenUnit)> {
        let is_quarry = |ship: &&SeenUnit| {
            let is_enemy = ship.owner.is_some_and(|owner| self.enemies.contains(&owner));
            ship.kind == UnitKind::Ship && ship.seen.turn == self.planner.turn && is_enemy
        };
        self.planner.abroad.units.iter().filter(is_quarry).filter_map(|ship| Some((ship.number?, *ship))).collect()
    }

    /// Whether it holds land within so many sectors of a place.
    pub fn has_land_near(&self, at: Place, distance: i32) -> bool {
        self.planner.grid.within(at, distance).any(|near| self.planner.owns(near))
    }
}

/// A row of `intel`, if it names an owner. One that has no figures counts as stale.
fn sighting_of(row: &SeenSector) -> Option<Sighting> {
    let efficiency = row.figure(Figure::Efficiency);
    Some(Sighting {
        turn: row.seen.turn - efficiency.map_or(STALE, |_| 0),
        owner: row.owner?,
        designation: row.designation.unwrap_or(Designation::WILDERNESS),
        efficiency: efficiency.map_or(Percent::FULL, Percent::new),
        is_peopled: true,
        was_ours: false,
        civilians: row.figure(Figure::CIVILIANS).unwrap_or(0),
        military: row.figure(Figure::MILITARY).unwrap_or(efficiency.map_or(ASSUMED_GARRISON, |_| 0)),
    })
}
