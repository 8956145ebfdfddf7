//! Taking over a sector, and the units that are in it.

use crate::config::{Ability, Item, Level, UnitKind};
use crate::rules::Game;
use crate::rules::core::mobility;
use crate::rules::core::units::{self, Label};
use crate::rules::core::{math, sectors, sightings};
use crate::rules::economy::market;
use crate::rules::nation::countries;
use crate::rules::sensing::spies;
use crate::world::{CountryId, Place, Source, Unit, UnitId, World};

/// A crew that is overrun does this much damage to its unit, and a die of [`SCUTTLING_DIE`] sides on top.
const SCUTTLING_DAMAGE: i32 = 29;
const SCUTTLING_DIE: i32 = 100;
/// The will to resist is this, and a die of [`RESISTANCE_DIE`] sides, less the sector's disloyalty.
const RESISTANCE: i32 = 24;
const RESISTANCE_DIE: i32 = 100;
/// Each point of the will to resist makes a guerrilla of one civilian in this many, on top of [`FIRST_GUERRILLAS`].
const CIVILIANS_PER_GUERRILLA: i32 = 3000;
const FIRST_GUERRILLAS: i32 = 5;
const CONQUERED_DISLOYALTY: i32 = 50;
const LEAST_HAPPINESS_FACTOR: f64 = 0.8;
const GREATEST_HAPPINESS_FACTOR: f64 = 2.0;
/// The share of a sacked country's loss that is found even in a ruin. The rest goes by efficiency.
const SURE_PLUNDER: f64 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub enum ConquestEvent {
    /// A unit's sector has been taken. For both countries.
    Overrun { unit: Label, at: Place, loser: CountryId, winner: CountryId, fate: Fate },
    /// A capital has been sacked. For the winner: the loser has its own bulletin.
    Sacked { victim: CountryId, gained: i64 },
}

/// What becomes of a unit whose sector is taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Captured,
    BlownUp,
    Executed,
}

/// How much better life is under `ruler` than under `former`. Above 1, it weakens guerrillas.
pub fn happiness_factor(world: &World, ruler: CountryId, former: CountryId) -> f64 {
    let [ours, theirs] = [ruler, former].map(|country| world.countries[country].levels[Level::Happiness]);
    if ours == theirs { 1.0 } else { (ours / theirs).clamp(LEAST_HAPPINESS_FACTOR, GREATEST_HAPPINESS_FACTOR) }
}

/// Passes a sector to the winner of a battle. `garrison` is the military that now hold it;
/// with none, a land unit of the winner's must be there already.
pub fn take_over(game: &mut Game, at: Place, winner: CountryId, garrison: i32) {
    let before = game.sectors[at];
    let loser = before.owner;
    overrun_units(game, at, loser, winner);
    let rising = if loser == before.old_owner { rising_guerrillas(game, at, winner) } else { 0 };
    if countries::is_sackable(game, loser, at) {
        let money = game.countries[winner].money;
        countries::sack(game, loser, winner, SURE_PLUNDER + (1.0 - SURE_PLUNDER) * before.efficiency.fraction());
        game.tell(winner, ConquestEvent::Sacked { victim: loser, gained: game.countries[winner].money - money });
    }
    let at_first = mobility::at_first(game.config);
    sectors::change(game, at, |sector| {
        sector.clear_orders();
        sector.avail.set(0);
        sector.mobility.set(at_first);
        sector.owner = winner;
        sector.stopped = loser != CountryId::NOBODY;
        sector.stock[Item::Military].set(garrison);
        sector.stock[Item::Civilians] -= rising;
        sector.guerrillas += rising;
        if winner == sector.old_owner {
            sector.disloyalty.set(0);
        } else {
            sector.disloyalty.set(CONQUERED_DISLOYALTY);
            sector.guerrilla_target = winner;
        }
    });
    let seen = sightings::sector(game, at, Source::Combat);
    sightings::note_sector(game, loser, seen);
}

/// How many civilians take to the hills rather than serve the winner.
fn rising_guerrillas(game: &mut Game, at: Place, winner: CountryId) -> i32 {
    let sector = game.sectors[at];
    let will = RESISTANCE + game.dice.roll(RESISTANCE_DIE) - sector.disloyalty.get();
    if will <= 0 {
        return 0;
    }
    let civilians = sector.stock[Item::Civilians].get();
    let willing = (civilians * will / CIVILIANS_PER_GUERRILLA + FIRST_GUERRILLAS).min(civilians / 2);
    math::floor(f64::from(willing) / happiness_factor(game, winner, sector.owner)).min(sector.guerrillas.room())
}

/// Has the loser's planes and land units in a sector captured or lost, and tells both sides. If the winner is nobody,
/// there is nobody to capture them, and they are lost.
pub fn overrun_units(game: &mut Game, at: Place, loser: CountryId, winner: CountryId) {
    for kind in [UnitKind::Plane, UnitKind::Land] {
        let is_caught = |unit: &&Unit| unit.owner == loser && game.is_on_the_ground(unit);
        let caught: Vec<UnitId> = game.units.at(kind, at).filter(is_caught).map(|unit| unit.id).collect();
        for id in caught {
            overrun(game, id, winner);
        }
    }
}

/// Puts one unit into the hands of `winner`, unless its crew destroys it first.
pub fn overrun(game: &mut Game, id: UnitId, winner: CountryId) {
    let unit = game.units[id].clone();
    let left = unit.efficiency.get() - SCUTTLING_DAMAGE - game.dice.roll(SCUTTLING_DIE);
    let is_in_silo = id.kind == UnitKind::Plane && unit.fortification > 0;
    let fate = if game.can(id, Ability::Spy) {
        if !spies::is_discovered(game, id) {
            return;
        }
        Fate::Executed
    } else if left < id.kind.minimum_efficiency() || is_in_silo || winner == CountryId::NOBODY {
        Fate::BlownUp
    } else {
        Fate::Captured
    };
    let event = ConquestEvent::Overrun { unit: units::label(game, id), at: unit.at, loser: unit.owner, winner, fate };
    game.tell(unit.owner, event.clone());
    game.tell(winner, event);
    if fate == Fate::Captured {
        game.units.edit(id, |unit| unit.efficiency.set(left));
        capture(game, id, winner);
    } else {
        // The event says it all, so the unit goes without the usual notice.
        units::change(game, id, |unit| unit.owner = CountryId::NOBODY);
    }
}

/// Passes a unit, and whatever it carries, to its captor.
pub fn capture(game: &mut Game, id: UnitId, captor: CountryId) {
    market::units::pass_on(game, id, captor);
    units::hand_over(game, id, captor);
    game.units.edit(id, |unit| {
        unit.stopped = true;
        unit.fortification.set(0);
        if id.kind != UnitKind::Ship {
            unit.mobility.set(unit.mobility.get().min(0));
        }
    });
    let carried: Vec<UnitId> = game.units.aboard(id).map(|unit| unit.id).collect();
    for id in carried {
        if id.kind == UnitKind::Plane {
            game.units.edit(id, |plane| plane.efficiency.set(id.kind.minimum_efficiency()));
        }
        capture(game, id, captor);
    }
}
