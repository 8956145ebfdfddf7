//! Marching: who can go, what a step costs, and what happens on the way.

use super::paths::{self, Path};
use super::units::{self, Label};
use super::{Game, math, mines, radar, relations, sectors};
use crate::config::{Ability, Designation, Flags, Item, UnitKind};
use crate::world::{CountryId, Direction, MissionKind, Place, Relation, UnitId, UnitRef, World};

/// Added to the sector cost of an occupied sector that has no mobility yet.
const NEWLY_TAKEN_SURCHARGE: f64 = 0.2;
/// A spy's chance of being caught, in percent, is this less its efficiency.
const SPY_EXPOSURE: i32 = 110;

#[derive(Clone, Debug, PartialEq)]
pub enum MarchEvent {
    StaysBehind {
        unit: Label,
        at: Place,
        why: Hindrance,
    },
    /// The lead unit may not enter this sector, so nobody moves.
    Barred {
        unit: Label,
        to: Place,
        why: Hindrance,
    },
    Swept(i32),
    HitMine {
        unit: Label,
        at: Place,
    },
    /// To the country that caught it.
    SpyCaught {
        of: CountryId,
        at: Place,
        shot: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hindrance {
    Loaded,
    NoMilitary,
    NoMobility,
    Impassable,
    NoTrack,
    ForeignSector,
    /// Trains and other units do not travel together.
    MixedWithTrains,
}

/// What came of an order to take one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Moved,
    /// It moved and took damage, so the player should think again.
    Damaged,
    Barred,
    /// The lead unit has stopped, and with it the army.
    Over,
}

/// The sector cost for one unit, whoever owns the sector.
fn sector_cost(world: &World, id: UnitId, at: Place) -> Result<f64, Hindrance> {
    let sector = &world.sectors[at];
    let mut cost = sectors::road_cost(world.config, sector).ok_or(Hindrance::Impassable)?;
    if world.can(id, Ability::Train) {
        cost = sectors::rail_cost(world, at).ok_or(Hindrance::NoTrack)?;
    }
    if sector.is_occupied() && sector.mobility <= 0 {
        cost += NEWLY_TAKEN_SURCHARGE;
    }
    Ok(cost.max(world.config.march.min_sector_cost))
}

/// The mobility that a unit pays for each point of sector cost.
fn pace(world: &World, id: UnitId) -> f64 {
    let (unit, settings) = (&world.units[id], &world.config.march);
    let speed = f64::from(world.stats(id).speed.max(1)) * (1.0 + math::tech_factor(unit.tech.real()));
    settings.speed_constant / (speed * unit.efficiency.fraction()) * settings.sector_cost_factor
}

/// The mobility that entering a sector would cost a unit, whoever owns the sector.
pub fn step_cost(world: &World, id: UnitId, at: Place) -> Result<f64, Hindrance> {
    Ok(sector_cost(world, id, at)? * pace(world, id))
}

/// The sector cost, if the unit is allowed in.
fn entry(world: &World, id: UnitId, at: Place) -> Result<f64, Hindrance> {
    let (country, host) = (world.units[id].owner, world.sectors[at].owner);
    let cost = sector_cost(world, id, at)?;
    let is_guest = || world.config.options.allied_passage && world.relation(host, country) == Relation::Allied;
    if host == country || world.can(id, Ability::Spy) || is_guest() { Ok(cost) } else { Err(Hindrance::ForeignSector) }
}

/// Whether a unit can march at all, behind a lead unit that may be itself.
fn fitness(world: &World, id: UnitId, lead: UnitId) -> Result<(), Hindrance> {
    let unit = &world.units[id];
    let (is_spy, is_train) = (world.can(id, Ability::Spy), world.can(id, Ability::Train));
    if unit.carrier.is_some() {
        return Err(Hindrance::Loaded);
    }
    if unit.cargo[Item::Military] == 0 && !is_spy && !is_train {
        return Err(Hindrance::NoMilitary);
    }
    sector_cost(world, id, unit.at)?;
    let host = world.sectors[unit.at].owner;
    if host != CountryId::NOBODY && world.relation(host, unit.owner) != Relation::Allied && !is_spy {
        return Err(Hindrance::ForeignSector);
    }
    if is_train == world.can(lead, Ability::Train) { Ok(()) } else { Err(Hindrance::MixedWithTrains) }
}

pub fn spy_catch_chance(world: &World, id: UnitId) -> f64 {
    f64::from(SPY_EXPOSURE - world.units[id].efficiency.get()) / 100.0
}

/// Units that march together. It outlasts a question; [`Army::regroup`] then looks at them afresh.
#[derive(Clone, Debug)]
pub struct Army {
    commander: CountryId,
    /// By rising number: the first leads.
    units: Vec<UnitRef>,
}

impl Army {
    /// Drops the units that cannot march, and takes the others off their orders. `None` if none is left.
    pub fn muster(game: &mut Game, commander: CountryId, mut ids: Vec<UnitId>) -> Option<Army> {
        ids.sort_unstable();
        let mut army = Army { commander, units: Vec::new() };
        for id in ids {
            match fitness(game, id, army.units.first().map_or(id, |lead| lead.id())) {
                Ok(()) => army.units.push(game.units[id].reference()),
                Err(why) => army.report_left(game, id, why),
            }
        }
        for id in army.ids() {
            game.units.edit(id, |unit| {
                (unit.mission.kind, unit.retreat_flags) = (MissionKind::None, Flags::default());
                unit.retreat_path.clear();
            });
            radar::scout(game, commander, id);
        }
        (!army.units.is_empty()).then_some(army)
    }

    pub fn ids(&self) -> impl Iterator<Item = UnitId> {
        self.units.iter().map(|unit| unit.id())
    }

    /// Until the march is [`Progress::Over`], there is one.
    pub fn lead(&self) -> UnitId {
        self.units[0].id()
    }

    fn report_left(&self, game: &mut Game, id: UnitId, why: Hindrance) {
        game.tell(self.commander, MarchEvent::StaysBehind { unit: units::label(game, id), at: game.units[id].at, why });
    }

    /// Keeps the units for which `check` holds, and reports the others.
    fn retain(&mut self, game: &mut Game, check: impl Fn(&Army, &World, UnitId) -> Result<(), Hindrance>) {
        let left: Vec<(UnitId, Hindrance)> =
            self.ids().filter_map(|id| Some((id, check(self, game, id).err()?))).collect();
        left.iter().for_each(|&(id, why)| self.report_left(game, id, why));
        self.units.retain(|unit| left.iter().all(|&(id, _)| id != unit.id()));
    }

    /// Drops the units that are gone or can no longer march. False if the lead unit is one of them.
    pub fn regroup(&mut self, game: &mut Game) -> bool {
        let (lead, commander) = (self.units[0], game.viewer(self.commander));
        self.units.retain(|&unit| game.units.find(unit).is_some_and(|unit| commander.controls(unit.owner)));
        self.retain(game, |army, world, id| fitness(world, id, army.lead()));
        self.units.first() == Some(&lead)
    }

    /// With the fraction that is kept during a march.
    pub fn mobility(&self, world: &World, id: UnitId) -> f64 {
        let (unit, fractions) = (&world.units[id], &world.underway[self.commander].fractions);
        let found = fractions.binary_search_by_key(&unit.reference(), |&(unit, _)| unit);
        unit.mobility.real() + found.map_or(0.0, |index| fractions[index].1)
    }

    fn has_mobility(&self, world: &World, id: UnitId) -> Result<(), Hindrance> {
        if self.mobility(world, id) > 0.0 { Ok(()) } else { Err(Hindrance::NoMobility) }
    }

    /// Takes mobility, and with it the unit's fortification.
    fn pay(&self, game: &mut Game, id: UnitId, cost: f64) {
        // Rounded to millionths, so that five steps of 0.6 take exactly 3.
        let left = ((self.mobility(game, id) - cost) * 1e6).round() / 1e6;
        let (unit, fraction) = game.units.edit(id, |unit| {
            unit.mobility.set(left as i32);
            unit.fortification.set(0);
            (
                unit.reference(),
                if unit.mobility.real() == left.trunc() && unit.mobility > -127 { left.fract() } else { 0.0 },
            )
        });
        game.underway.edit(self.commander, |underway| {
            match underway.fractions.binary_search_by_key(&unit, |&(unit, _)| unit) {
                Ok(index) => underway.fractions[index].1 = fraction,
                Err(index) => underway.fractions.insert(index, (unit, fraction)),
            }
        });
    }

    /// The sector that all of it stands in, unless it is scattered.
    pub fn place(&self, world: &World) -> Option<Place> {
        let at = world.units[self.lead()].at;
        self.ids().all(|id| world.units[id].at == at).then_some(at)
    }

    /// Puts the lead unit's sector and its neighbours on the bmap.
    pub fn look_around(&self, game: &mut Game) {
        let places = game.grid.surroundings(game.units[self.lead()].at);
        let seen: Vec<(Place, u8)> = places.map(|at| (at, game.sector_type(at).letter as u8)).collect();
        game.bmaps.observe(self.commander, seen);
    }

    /// The path that costs the lead unit least.
    pub fn path_to(&self, game: &Game, to: Place) -> Option<Path> {
        let lead = self.lead();
        // A spy may go anywhere, but a path through land that its country has not seen would give that land away.
        let is_known = |at: Place| {
            !game.can(lead, Ability::Spy)
                || game.relation(game.sectors[at].owner, game.units[lead].owner) == Relation::Allied
        };
        paths::cheapest(game, game.units[lead].at, to, |at| entry(game, lead, at).ok().filter(|_| is_known(at)))
    }

    /// The sectors that would become unowned if the army left them.
    pub fn would_abandon(&self, world: &World) -> Vec<Place> {
        let goes_along =
            |id: UnitId| units::with_carriers(world, id).any(|id| self.ids().any(|marching| marching == id));
        let mut places = Vec::new();
        for unit in self.ids().map(|id| &world.units[id]) {
            let sector = &world.sectors[unit.at];
            if sector.owner == unit.owner
                && !sector.is_peopled()
                && !places.contains(&unit.at)
                && world
                    .units
                    .at(UnitKind::Land, unit.at)
                    .all(|other| other.owner != unit.owner || goes_along(other.id))
            {
                places.push(unit.at);
            }
        }
        places
    }

    /// Each unit steps from where it stands.
    pub fn step(&mut self, game: &mut Game, direction: Direction) -> Progress {
        let target = |world: &World, id: UnitId| world.grid.step(world.units[id].at, direction);
        let lead = self.lead();
        if let Err(why) = entry(game, lead, target(game, lead)) {
            game.tell(
                self.commander,
                MarchEvent::Barred { unit: units::label(game, lead), to: target(game, lead), why },
            );
            return Progress::Barred;
        }
        if let Err(why) = self.has_mobility(game, lead) {
            self.report_left(game, lead, why);
            return Progress::Over;
        }
        self.retain(game, |army, world, id| entry(world, id, target(world, id)).and(army.has_mobility(world, id)));

        let moving: Vec<UnitId> = self.ids().collect();
        for &id in &moving {
            let (from, to) = (game.units[id].at, target(game, id));
            let cost = step_cost(game, id, to).unwrap_or_default();
            self.pay(game, id, cost);
            units::relocate(game, id, to);
            sectors::review(game, from);
            radar::scout(game, self.commander, id);
        }
        let damaged = mines::cross(game, &moving);
        moving.into_iter().for_each(|id| risk_capture(game, id));
        match (self.regroup(game), damaged) {
            (false, _) => Progress::Over,
            (true, true) => Progress::Damaged,
            (true, false) => Progress::Moved,
        }
    }

    /// One engineer sweeps the sector that it stands in, for the price of a step into it. Returns the mines found.
    pub fn sweep(&self, game: &mut Game, id: UnitId) -> Result<i32, Hindrance> {
        let at = game.units[id].at;
        self.has_mobility(game, id)?;
        if game.sectors[at].designation == Designation::BRIDGE_SPAN {
            return Err(Hindrance::Impassable);
        }
        let cost = step_cost(game, id, at)?;
        self.pay(game, id, cost);
        Ok(mines::sweep(game, id))
    }
}

/// A spy has just stepped into a sector.
fn risk_capture(game: &mut Game, id: UnitId) {
    let (owner, at) = (game.units[id].owner, game.units[id].at);
    let host = game.sectors[at].owner;
    let is_at_risk =
        game.units[id].is_alive() && host != CountryId::NOBODY && game.relation(host, owner) != Relation::Allied;
    let chance = spy_catch_chance(game, id);
    if is_at_risk && game.can(id, Ability::Spy) && game.dice.chance(chance) {
        let shot = game.relation(host, owner) <= Relation::Hostile;
        game.tell(host, MarchEvent::SpyCaught { of: owner, at, shot });
        if shot { units::destroy(game, id) } else { relations::take_offence(game, host, owner) }
    }
}
