//! Units that travel together: an army on the march, or ships under way. One mechanism serves both;
//! what differs is in [`march`](super::march) and [`navigate`](super::navigate).

use super::{march, navigate};
use crate::config::{Ability, Config, Designation, Flags, Mobility, UnitKind, UnitType};
use crate::rules::Game;
use crate::rules::core::levels;
use crate::rules::core::paths::Path;
use crate::rules::core::sightings;
use crate::rules::core::storms::{self, Effect, Hazard, Outlook};
use crate::rules::core::units::{self, Label};
use crate::rules::sensing::{radar, sight};
use crate::world::{CountryId, Direction, MissionKind, Place, Source, Unit, UnitId, UnitRef, World};

#[derive(Clone, Debug, PartialEq)]
pub enum TravelEvent {
    StaysBehind {
        unit: Label,
        at: Place,
        why: Hindrance,
    },
    /// The lead unit cannot enter the next sector, so nobody moves.
    Barred {
        unit: Label,
        to: Place,
        why: Hindrance,
    },
    NewFlagship(Label),
    Swept(i32),
    HitMine {
        unit: Label,
        at: Place,
    },
    /// A spy unit was caught. For the country that caught it.
    SpyCaught {
        of: CountryId,
        at: Place,
        shot: bool,
    },
    Retreated {
        unit: Label,
        to: Place,
    },
}

/// Why a unit cannot travel, or cannot enter a sector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hindrance {
    Loaded,
    ForSale,
    NoCrew,
    NoMobility,
    Impassable,
    NoTrack,
    ForeignSector,
    /// Trains and other units do not travel together.
    MixedWithTrains,
    AwayFromFlagship,
}

/// What came of an order to take one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Moved,
    /// The party moved and came to harm, or under fire, so the player should think again.
    Damaged,
    Barred,
    /// There is nobody to lead the party on.
    Over,
}

/// One kind of unit's rules of movement.
pub(super) trait MovementRules: Sync {
    /// Whether the lowest number leads and the party stops with it. If not, the next unit takes over.
    fn has_fixed_lead(&self) -> bool;

    /// Whether a unit can travel at all, behind a lead unit that may be itself.
    fn fitness(&self, world: &World, id: UnitId, lead: UnitId) -> Result<(), Hindrance>;

    /// The mobility that entering a sector costs a unit, if it is allowed in.
    fn entry(&self, world: &World, id: UnitId, at: Place) -> Result<f64, Hindrance>;

    fn path(&self, game: &Game, party: &Party, to: Place) -> Option<Path>;

    /// What comes of units having stepped out of `left`, each into the sector where it now is. True if any was harmed.
    fn arrive(&self, game: &mut Game, moved: &[UnitId], left: &[Place]) -> bool;

    /// Has other countries fire on units that have just moved. A retreat is spared this. True if anything fired.
    fn draw_fire(&self, game: &mut Game, moved: &[UnitId]) -> bool;

    /// The mobility that a unit pays to sweep the sector that it is in.
    fn sweeping_cost(&self, world: &World, id: UnitId) -> Result<f64, Hindrance>;

    /// Has a unit sweep its sector. Returns the mines that it removed, and whether it hit one.
    fn sweep(&self, game: &mut Game, id: UnitId) -> (i32, bool);
}

/// The mobility that a unit of this speed, tech and efficiency pays for a step of the usual difficulty.
pub(super) fn base_cost(world: &World, id: UnitId) -> f64 {
    step_cost(world.config, world.unit_type(id), &world.units[id])
}

/// The [`base_cost`] for a unit of this type.
pub fn step_cost(config: &Config, kind: &UnitType, unit: &Unit) -> f64 {
    let speed = f64::from(kind.stats_at(unit.tech.get()).speed.max(1)) * (1.0 + levels::tech_factor(unit.tech.real()));
    config.march.speed_constant / (speed * unit.efficiency.fraction())
}

/// The mobility that is left after a step. It is rounded to millionths, so that five steps of 0.6 take exactly 3.
pub fn after_paying(mobility: f64, cost: f64) -> f64 {
    (((mobility - cost) * 1e6).round() / 1e6).max(-f64::from(Mobility::MAX))
}

/// Land units or ships that travel together. A party outlasts a question; [`Party::regroup`] then looks at its units
/// afresh.
#[derive(Clone, Debug)]
pub struct Party {
    pub kind: UnitKind,
    pub commander: CountryId,
    /// The members, of which the first leads.
    units: Vec<UnitRef>,
    /// Whether its last step was into a gale, of which the commander has then been told.
    is_in_gale: bool,
}

impl Party {
    /// Sorts units into a party of those that can travel, which may be empty, and those that cannot.
    pub fn sort_out(
        world: &World,
        commander: CountryId,
        kind: UnitKind,
        mut ids: Vec<UnitId>,
    ) -> (Party, Vec<(UnitId, Hindrance)>) {
        let mut party = Party { kind, commander, units: Vec::new(), is_in_gale: false };
        let mut unfit = Vec::new();
        if party.rules().has_fixed_lead() {
            ids.sort_unstable();
        }
        for id in ids {
            let lead = party.ids().next().unwrap_or(id);
            match party.fitness(world, id, lead) {
                Ok(()) => party.units.push(world.units[id].reference()),
                Err(why) => unfit.push((id, why)),
            }
        }
        (party, unfit)
    }

    /// Forms a party of the units that can travel, and maps what they see. `None` if none can.
    pub fn gather(game: &mut Game, commander: CountryId, ids: Vec<UnitId>) -> Option<Party> {
        let (party, unfit) = Party::sort_out(game, commander, ids.first()?.kind, ids);
        for (id, why) in unfit {
            party.report_left(game, id, why);
        }
        radar::scout(game, commander, party.ids());
        (!party.units.is_empty()).then_some(party)
    }

    /// [Gathers](Party::gather) a party for a player's order, which takes the units off their missions and retreat
    /// orders.
    pub fn muster(game: &mut Game, commander: CountryId, ids: Vec<UnitId>) -> Option<Party> {
        let party = Party::gather(game, commander, ids)?;
        for id in party.ids() {
            game.units.edit(id, |unit| {
                unit.mission.kind = MissionKind::None;
                unit.retreat_flags = Flags::default();
                unit.retreat_path.clear();
            });
        }
        party.announce_flagship(game);
        Some(party)
    }

    fn rules(&self) -> &'static dyn MovementRules {
        if self.kind == UnitKind::Ship { &navigate::Sailing } else { &march::Marching }
    }

    fn fitness(&self, world: &World, id: UnitId, lead: UnitId) -> Result<(), Hindrance> {
        if world.is_for_sale(id) { Err(Hindrance::ForSale) } else { self.rules().fitness(world, id, lead) }
    }

    pub fn ids(&self) -> impl Iterator<Item = UnitId> {
        self.units.iter().map(|unit| unit.id())
    }

    /// The lead unit or flagship. A party has one until its journey is [`Progress::Over`].
    pub fn lead(&self) -> UnitId {
        self.units[0].id()
    }

    /// Makes the ship with this number, or else the next one, the flagship.
    pub fn change_flagship(&mut self, game: &mut Game, number: Option<u32>) {
        let position =
            number.map_or(Some(1 % self.units.len()), |number| self.ids().position(|id| id.number == number));
        self.units.rotate_left(position.unwrap_or(0));
        self.announce_flagship(game);
    }

    fn announce_flagship(&self, game: &mut Game) {
        if !self.rules().has_fixed_lead() && game.actor() == Some(self.commander) {
            game.tell(self.commander, TravelEvent::NewFlagship(units::label(game, self.lead())));
        }
    }

    fn report_left(&self, game: &mut Game, id: UnitId, why: Hindrance) {
        game.tell(
            self.commander,
            TravelEvent::StaysBehind { unit: units::label(game, id), at: game.units[id].at, why },
        );
    }

    /// Keeps the units for which `check` holds, and reports the others.
    fn retain(&mut self, game: &mut Game, check: impl Fn(&Party, &World, UnitId) -> Result<(), Hindrance>) {
        let left: Vec<(UnitId, Hindrance)> =
            self.ids().filter_map(|id| Some((id, check(self, game, id).err()?))).collect();
        for &(id, why) in &left {
            self.report_left(game, id, why);
        }
        let mut left = left.into_iter().peekable();
        self.units.retain(|unit| left.next_if(|&(id, _)| id == unit.id()).is_none());
    }

    /// Drops the units that are gone or can no longer travel. False if the party cannot go on.
    pub fn regroup(&mut self, game: &mut Game) -> bool {
        let lead = self.units[0];
        self.drop_unfit(game);
        self.goes_on_after(game, lead)
    }

    fn drop_unfit(&mut self, game: &mut Game) {
        let commander = game.viewer(self.commander);
        self.units.retain(|&unit| game.units.find(unit).is_some_and(|unit| commander.controls(unit.owner)));
        self.retain(game, |party, world, id| party.fitness(world, id, party.lead()));
    }

    fn goes_on_after(&self, game: &mut Game, former_lead: UnitRef) -> bool {
        let Some(&lead) = self.units.first() else { return false };
        if lead != former_lead {
            self.announce_flagship(game);
        }
        lead == former_lead || !self.rules().has_fixed_lead()
    }

    /// A member's mobility, with the fraction that is kept during a journey.
    pub fn mobility(&self, world: &World, id: UnitId) -> f64 {
        let (unit, fractions) = (&world.units[id], &world.underway[self.commander].fractions);
        let found = fractions.binary_search_by_key(&unit.reference(), |&(unit, _)| unit);
        unit.mobility.real() + found.map_or(0.0, |index| fractions[index].1)
    }

    pub fn has_mobility(&self, world: &World, id: UnitId) -> Result<(), Hindrance> {
        if self.mobility(world, id) > 0.0 { Ok(()) } else { Err(Hindrance::NoMobility) }
    }

    /// Takes mobility from a member, which also loses its fortification.
    fn pay(&self, game: &mut Game, id: UnitId, cost: f64) {
        let left = after_paying(self.mobility(game, id), cost);
        let unit = game.units.edit(id, |unit| {
            unit.mobility.set(left as i32);
            unit.fortification.set(0);
            unit.reference()
        });
        game.underway.edit(self.commander, |underway| {
            match underway.fractions.binary_search_by_key(&unit, |&(unit, _)| unit) {
                Ok(index) => underway.fractions[index].1 = left.fract(),
                Err(index) => underway.fractions.insert(index, (unit, left.fract())),
            }
        });
    }

    /// The sector that the whole party is in, unless it is scattered.
    pub fn place(&self, world: &World) -> Option<Place> {
        let at = world.units[self.lead()].at;
        self.ids().all(|id| world.units[id].at == at).then_some(at)
    }

    /// Puts the lead unit's sector and its neighbours on the bmap. A submarine makes out little of foreign land.
    pub fn look_around(&self, game: &mut Game) {
        let is_submerged = game.can(self.lead(), Ability::Submarine);
        let letter = |at: Place| {
            let sector = &game.sectors[at];
            let is_waterway =
                matches!(sector.designation, Designation::SEA | Designation::HARBOR | Designation::BRIDGE_SPAN);
            if is_submerged && !is_waterway && sector.owner != self.commander {
                sight::UNKNOWN
            } else {
                sight::letter(game, sector.designation)
            }
        };
        let seen: Vec<(Place, u8)> =
            game.grid.surroundings(game.units[self.lead()].at).map(|at| (at, letter(at))).collect();
        sightings::chart(game, self.commander, &seen, Source::Travel);
    }

    pub fn path_to(&self, game: &Game, to: Place) -> Option<Path> {
        self.rules().path(game, self, to)
    }

    /// Moves the party one step. Each unit steps from where it is.
    pub fn step(&mut self, game: &mut Game, direction: Direction) -> Progress {
        self.advance(game, direction, true).0
    }

    /// Moves the party one step without drawing fire. Also returns the units that took the step.
    pub(super) fn step_in_retreat(&mut self, game: &mut Game, direction: Direction) -> (Progress, Vec<UnitId>) {
        self.advance(game, direction, false)
    }

    fn advance(&mut self, game: &mut Game, direction: Direction, is_exposed: bool) -> (Progress, Vec<UnitId>) {
        let (rules, lead) = (self.rules(), self.units[0]);
        let target = |world: &World, id: UnitId| world.grid.step(world.units[id].at, direction);
        let entry = |world: &World, id: UnitId| rules.entry(world, id, target(world, id));
        if let Err(why) = entry(game, lead.id())
            && (rules.has_fixed_lead() || self.ids().all(|id| entry(game, id).is_err()))
        {
            game.tell(
                self.commander,
                TravelEvent::Barred { unit: units::label(game, lead.id()), to: target(game, lead.id()), why },
            );
            return (Progress::Barred, Vec::new());
        }
        if let Err(why) = self.has_mobility(game, lead.id())
            && rules.has_fixed_lead()
        {
            self.report_left(game, lead.id(), why);
            return (Progress::Over, Vec::new());
        }
        self.retain(game, |party, world, id| entry(world, id).and(party.has_mobility(world, id)));

        let (moved, left): (Vec<UnitId>, Vec<Place>) = self.ids().map(|id| (id, game.units[id].at)).unzip();
        for &id in &moved {
            let to = target(game, id);
            let cost = entry(game, id).unwrap_or_default();
            self.pay(game, id, cost);
            units::relocate(game, id, to);
        }
        self.report_gale(game);
        radar::scout(game, self.commander, moved.iter().copied());
        let mut damaged = rules.arrive(game, &moved, &left);
        if is_exposed {
            let survivors: Vec<UnitId> = moved.iter().copied().filter(|&id| game.units[id].is_alive()).collect();
            damaged |= rules.draw_fire(game, &survivors);
        }
        self.drop_unfit(game);
        let progress = match (self.goes_on_after(game, lead), damaged) {
            (false, _) => Progress::Over,
            (true, true) => Progress::Damaged,
            (true, false) => Progress::Moved,
        };
        (progress, moved)
    }

    /// Tells the commander when ships that have just taken a step have run into a gale.
    fn report_gale(&mut self, game: &mut Game) {
        let Some(at) = self.ids().next().filter(|_| self.kind == UnitKind::Ship).map(|id| game.units[id].at) else {
            return;
        };
        self.is_in_gale = match self.is_in_gale {
            true => Outlook::of(game).has(Hazard::Gale, at),
            false => storms::suffers(game, self.commander, Effect::SlowShips, at),
        };
    }

    /// Has one member sweep the sector that it is in. Returns the mines that it removed, and whether it hit one.
    pub fn sweep(&self, game: &mut Game, id: UnitId) -> Result<(i32, bool), Hindrance> {
        let cost = self.rules().sweeping_cost(game, id)?;
        self.has_mobility(game, id)?;
        self.pay(game, id, cost);
        Ok(self.rules().sweep(game, id))
    }
}
