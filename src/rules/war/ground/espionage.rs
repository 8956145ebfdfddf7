//! Spying over the border, and sabotage by spy units.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::config::{Ability, Designation, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, Label};
use crate::rules::core::{damage, math, sectors};
use crate::rules::movement::march;
use crate::rules::sensing::scouting::{self, ScoutReport};
use crate::rules::sensing::sight;
use crate::rules::war::gunnery::volley;
use crate::world::{CountryId, Place, Rectangle, Relation, Unit, UnitId, World};

const SECTORS_PER_BTU: i32 = 40;
/// This many military are sure to catch a spy.
const SURE_CATCH: f64 = 200.0;
const SPY_SCOUT_VALUE: i32 = 3;
/// A spy's figures are to the nearest multiple of this.
const BLUR: i32 = 10;
/// The stocks that a spy counts.
const COUNTED: [Item; 7] =
    [Item::Civilians, Item::Military, Item::Shells, Item::Guns, Item::Petrol, Item::Food, Item::Bars];

/// A saboteur's charge, which counts [`CHARGE_FACTOR`] times.
const CHARGE: RangeInclusive<i32> = 20..=49;
const CHARGE_FACTOR: i32 = 3;
/// Stores that may go up too: what it is, how much is safe, and of how many at most one goes off.
const EXPLOSIVES: [(Item, i32, i32); 2] = [(Item::Shells, 20, 10), (Item::Petrol, 100, 50)];
const EXPLOSIVE_HIT: RangeInclusive<i32> = 10..=15;

/// All are for the country that is spied on.
#[derive(Clone, Debug, PartialEq)]
pub enum SpyEvent {
    Caught { of: CountryId, at: Place, is_shot: bool },
    SaboteurShot { of: CountryId, at: Place },
    Explosion { at: Place, hit: i32 },
}

/// Holds only what the spy's country may know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Caught { at: Place, is_shot: bool },
    Sector(SectorReport),
    LandUnit { owner: CountryId, at: Place, report: ScoutReport },
    Plane { owner: CountryId, at: Place, plane: Label },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SectorReport {
    pub at: Place,
    /// The present one and the planned one.
    pub designations: [Designation; 2],
    /// The owner and the old owner.
    pub owners: [CountryId; 2],
    /// Of the sector and its road, rail and defense. Under RAILWAYS, rail is 1 for track and 0 for none.
    pub efficiencies: [i32; 4],
    /// Civilians, military, shells, guns, petrol, food and bars.
    pub stocks: [i32; 7],
}

/// The BTUs that spying from an area costs, on top of the command's own.
pub fn price(area: Rectangle) -> i32 {
    (area.width + 1) * area.height / 2 / SECTORS_PER_BTU + 1
}

/// One command's spying. It reports a sector only once.
pub struct SpyRing {
    country: CountryId,
    reported: BTreeSet<Place>,
    pub findings: Vec<Finding>,
}

impl SpyRing {
    pub fn new(country: CountryId) -> SpyRing {
        SpyRing { country, reported: BTreeSet::new(), findings: Vec::new() }
    }

    /// Has a sector's military look about them, and then go over each border.
    pub fn spy_from(&mut self, game: &mut Game, base: Place) {
        let has_men = |world: &World| world.sectors[base].stock[Item::Military] > 0;
        if !has_men(game) {
            return;
        }
        self.report_units(game, base);
        let is_recon = |unit: &Unit| unit.owner == self.country && game.can(unit.id, Ability::Recon);
        let has_recon = game.units.at(UnitKind::Land, base).any(is_recon);
        for at in game.grid.neighbours(base) {
            let sector = &game.sectors[at];
            let is_wanted = sector.designation != Designation::SEA && sector.owner != self.country;
            if is_wanted && has_men(game) && !self.reported.contains(&at) && (self.slip_in(game, base, at) || has_recon)
            {
                self.reported.insert(at);
                self.report_sector(game, at);
                self.report_units(game, at);
            }
        }
    }

    /// False if the spy is caught.
    fn slip_in(&mut self, game: &mut Game, base: Place, at: Place) -> bool {
        let (host, guards) = (game.sectors[at].owner, game.sectors[at].stock[Item::Military].real());
        let relation = if host == CountryId::NOBODY { Relation::Neutral } else { game.relation(host, self.country) };
        if relation >= Relation::Friendly || !game.dice.chance(guards / SURE_CATCH) {
            return true;
        }
        let is_shot = relation <= Relation::Hostile;
        self.findings.push(Finding::Caught { at, is_shot });
        game.tell(host, SpyEvent::Caught { of: self.country, at, is_shot });
        if is_shot {
            sectors::change(game, base, |sector| sector.stock[Item::Military] -= 1);
            news::report(game, self.country, Action::LostSpy, host, 1);
        }
        false
    }

    fn report_sector(&mut self, game: &mut Game, at: Place) {
        let sector = game.sectors[at];
        let mut efficiencies = [sector.efficiency, sector.road, sector.rail, sector.defense]
            .map(|percent| math::approximate(percent.get(), BLUR));
        if game.config.options.railways {
            let [_, _, rail, _] = &mut efficiencies;
            *rail = game.track(at).min(1);
        }
        self.findings.push(Finding::Sector(SectorReport {
            at,
            designations: [sector.designation, sector.new_designation],
            owners: [sector.owner, sector.old_owner],
            efficiencies,
            stocks: COUNTED.map(|item| math::approximate(sector.stock[item].get(), BLUR)),
        }));
        let letter = sight::letter(game, sector.designation);
        game.bmaps.observe(self.country, [(at, letter)]);
    }

    fn report_units(&mut self, game: &mut Game, at: Place) {
        let in_the_open = |unit: &&Unit| unit.owner != self.country && game.is_on_the_ground(unit);
        let present = game.units.at(UnitKind::Land, at).chain(game.units.at(UnitKind::Plane, at));
        let foreign: Vec<(UnitId, CountryId)> = present.filter(in_the_open).map(|unit| (unit.id, unit.owner)).collect();
        for (id, owner) in foreign {
            if id.kind == UnitKind::Plane {
                self.findings.push(Finding::Plane { owner, at, plane: units::label(game, id) });
            } else if !game.can(id, Ability::Spy) || is_unlucky(game, id) {
                let report = scouting::observe(game, SPY_SCOUT_VALUE, id);
                self.findings.extend(report.map(|report| Finding::LandUnit { owner, at, report }));
            }
        }
    }
}

/// Rolls a spy unit's chance of being caught.
pub(super) fn is_unlucky(game: &mut Game, spy: UnitId) -> bool {
    let chance = march::spy_catch_chance(game, spy);
    game.dice.chance(chance)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotSabotage {
    NoSpy,
    Loaded,
    NoShell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sabotage {
    Shot,
    Explosion { hit: i32, killed_spy: bool },
}

/// Has a spy unit set off one of its shells in the sector where it stands.
pub fn sabotage(game: &mut Game, id: UnitId) -> Result<Sabotage, CannotSabotage> {
    let Unit { owner, at, carrier, cargo, .. } = game.units[id];
    match () {
        () if !game.can(id, Ability::Spy) => return Err(CannotSabotage::NoSpy),
        () if carrier.is_some() => return Err(CannotSabotage::Loaded),
        () if cargo[Item::Shells] == 0 => return Err(CannotSabotage::NoShell),
        () => {}
    }
    let tell_host = |game: &mut Game, event: SpyEvent| {
        if game.sectors[at].owner != owner {
            game.tell(game.sectors[at].owner, event);
        }
    };
    let outcome = if is_unlucky(game, id) {
        tell_host(game, SpyEvent::SaboteurShot { of: owner, at });
        Sabotage::Shot
    } else {
        let hit = detonate(game, id);
        tell_host(game, SpyEvent::Explosion { at, hit });
        damage::hit_sector_sparing(game, at, hit, Some(id));
        // It may have blown up the bridge that it stood on.
        Sabotage::Explosion { hit, killed_spy: !game.units[id].is_alive() || is_unlucky(game, id) }
    };
    if let Sabotage::Shot | Sabotage::Explosion { killed_spy: true, .. } = outcome {
        units::destroy(game, id);
        sectors::review(game, at);
    }
    Ok(outcome)
}

/// Uses up the spy's shell and whatever goes off with it, and returns the hit.
fn detonate(game: &mut Game, id: UnitId) -> i32 {
    let (at, skill) = (game.units[id].at, game.units[id].efficiency.fraction());
    game.units.edit(id, |spy| spy.cargo[Item::Shells] -= 1);
    let mut hit = math::floor(f64::from(volley(&mut game.dice, 1, CHARGE) * CHARGE_FACTOR) * skill);
    for (item, safe, one_in) in EXPLOSIVES {
        let stock = game.sectors[at].stock[item].get();
        if stock > safe {
            let gone = game.dice.roll(stock / one_in) - 1;
            game.sectors.edit(at, |sector| sector.stock[item] -= gone);
            hit += math::floor(f64::from(volley(&mut game.dice, gone, EXPLOSIVE_HIT)) * skill);
        }
    }
    hit
}
