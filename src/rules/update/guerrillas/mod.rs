//! Guerrillas: what they do in the sector where they are, and where they go next.

mod garrison;
mod recruitment;

pub(super) use recruitment::{dwindle, revolt};

use super::{GuerrillaEvent, UpdateEvent};
use crate::config::Item;
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::{damage, math, sectors, units};
use crate::rules::war::ground::conquest;
use crate::world::{CountryId, Place, Sector, Status};
use garrison::Garrison;

/// A raid kills up to one guerrilla for this many soldiers of a 100% security unit.
const SOLDIERS_PER_KILL: f64 = 5.0;
/// Outnumbered this many times, guerrillas lie low.
const OVERWHELMING_RATIO: f64 = 5.0;
/// Outnumbered this many times, guerrillas are sure to be found.
const CERTAIN_HUNT_RATIO: f64 = 10.0;
/// One soldier in this many goes on the hunt.
const SOLDIERS_PER_HUNTER: i32 = 5;
/// The most that loyalty improves by when guerrillas attack and are wiped out.
const VICTORY_LOYALTY: i32 = 14;
/// The most work percentage that sabotage costs, beyond a point for each guerrilla but the first.
const SABOTAGE_LUCK: i32 = 9;
/// The sector takes a percent of damage for this many points of work lost.
const SEVERITY_PER_DAMAGE: i32 = 10;
/// From this disloyalty up, a sector without a garrison rises against its owner.
const UPRISING_DISLOYALTY: i32 = 50;
const CIVILIANS_PER_MILITIAMAN: i32 = 20;
/// After an uprising, guerrillas move on to any sector that seems to have fewer soldiers than this.
const BOLDNESS: i32 = 999;
/// Guerrillas judge a neighbour's military to the nearest multiple of this.
const SCOUTING_STEP: i32 = 10;
/// The range by which guerrillas then misjudge a neighbour's military.
const SCOUTING_ERROR: (i32, i32) = (-5, 4);

/// The dead of a fight.
#[derive(Clone, Copy, Default, PartialEq)]
struct Casualties {
    soldiers: i32,
    guerrillas: i32,
}

pub(super) fn act(game: &mut Game, at: Place) {
    let Sector { owner, guerrilla_target: target, guerrillas, .. } = game.sectors[at];
    if target == CountryId::NOBODY {
        return;
    }
    if game.countries[target].status == Status::Unused {
        game.sectors.edit(at, |sector| {
            sector.stock[Item::Civilians] += guerrillas.get();
            recruitment::reduce(sector, guerrillas.get());
        });
    } else if owner == target {
        harass(game, at);
    } else {
        move_on(game, at, Garrison::of(game, at).soldiers);
    }
}

fn harass(game: &mut Game, at: Place) {
    let Sector { owner, old_owner, .. } = game.sectors[at];
    let garrison = Garrison::of(game, at);
    raid(game, at, &garrison);
    let guerrillas = game.sectors[at].guerrillas.get();
    if guerrillas == 0 {
        return;
    }
    let contentment = conquest::happiness_factor(game, owner, old_owner);
    let ratio = (f64::from(garrison.soldiers) + garrison.bonus) / f64::from(guerrillas);
    let mut casualties = Casualties::default();

    if guerrillas > garrison.soldiers {
        if garrison.soldiers == 0 {
            tell(game, owner, at, GuerrillaEvent::Subversion);
        }
        casualties = fight(game, at, garrison.soldiers, garrison.bonus, contentment);
        if casualties.guerrillas == guerrillas {
            let relief = game.dice.between(0, VICTORY_LOYALTY);
            game.sectors.edit(at, |sector| sector.disloyalty -= relief);
        } else if game.sectors[at].disloyalty >= UPRISING_DISLOYALTY {
            rise_up(game, at);
            move_on(game, at, BOLDNESS);
        } else {
            recruitment::recruit(game, at, contentment);
        }
    } else {
        let lies_low = ratio >= OVERWHELMING_RATIO;
        if !lies_low {
            sabotage(game, at);
        }
        if game.sectors[at].owner != owner {
            // The sabotage has brought down a bridge, or killed the last people.
            return;
        }
        let is_hunted = game.dice.chance(ratio / CERTAIN_HUNT_RATIO);
        if is_hunted {
            let patrol = garrison.soldiers / SOLDIERS_PER_HUNTER + 1;
            casualties = fight(game, at, patrol, garrison.bonus / f64::from(SOLDIERS_PER_HUNTER), contentment);
        }
        if lies_low {
            move_on(game, at, garrison.soldiers - casualties.soldiers);
        } else if !is_hunted {
            recruitment::recruit(game, at, contentment);
        }
    }

    if casualties != Casualties::default() {
        let guerrillas = (game.sectors[at].owner == owner).then_some(casualties.guerrillas);
        tell(game, owner, at, GuerrillaEvent::Fight { soldiers: casualties.soldiers, guerrillas });
        news::report(game, old_owner, Action::GuerrillasFought, owner, 1);
    }
}

fn tell(game: &mut Game, country: CountryId, at: Place, event: GuerrillaEvent) {
    game.tell(country, UpdateEvent::Guerrillas(at, event));
}

fn raid(game: &mut Game, at: Place, garrison: &Garrison) {
    for &id in &garrison.security_units {
        let unit = &game.units[id];
        let owner = unit.owner;
        let raiders = unit.cargo[Item::Military].real() * unit.efficiency.fraction();
        let most = math::floor(raiders / SOLDIERS_PER_KILL);
        let present = game.sectors[at].guerrillas.get();
        if most > 0 && present > 0 {
            let killed = game.dice.roll(most).min(present);
            game.sectors.edit(at, |sector| recruitment::reduce(sector, killed));
            tell(game, owner, at, GuerrillaEvent::Raid { unit: units::label(game, id), killed });
        }
    }
}

/// Fights guerrillas against soldiers. One dies at a time, at odds that never change, until one side has nobody left.
fn fight(game: &mut Game, at: Place, soldiers: i32, bonus: f64, contentment: f64) -> Casualties {
    let guerrillas = game.sectors[at].guerrillas.get();
    let odds = f64::from(guerrillas) / (f64::from(soldiers + guerrillas) + bonus) / contentment;
    let mut casualties = Casualties::default();
    while casualties.soldiers < soldiers && casualties.guerrillas < guerrillas {
        if game.dice.chance(odds) {
            casualties.soldiers += 1;
        } else {
            casualties.guerrillas += 1;
        }
    }
    game.sectors.edit(at, |sector| recruitment::reduce(sector, casualties.guerrillas));
    Casualties { soldiers: garrison::kill(game, at, casualties.soldiers), ..casualties }
}

fn sabotage(game: &mut Game, at: Place) {
    let Sector { owner, guerrillas, .. } = game.sectors[at];
    let severity = (game.dice.between(0, SABOTAGE_LUCK) + game.dice.between(0, guerrillas.get() - 1)).min(100);
    game.sectors.edit(at, |sector| sector.work -= severity);
    tell(game, owner, at, GuerrillaEvent::Sabotage { severity });
    damage::cut_sector(game, at, severity / SEVERITY_PER_DAMAGE);
}

/// Takes a sector from its owner by an uprising. An occupied sector goes back to its old owner, and any other to
/// nobody.
fn rise_up(game: &mut Game, at: Place) {
    let sector = &game.sectors[at];
    let loser = sector.owner;
    let winner = if sector.is_occupied() { sector.old_owner } else { CountryId::NOBODY };
    for country in [loser, winner] {
        tell(game, country, at, GuerrillaEvent::Uprising { loser, winner });
    }
    conquest::overrun_units(game, at, loser, winner);
    sectors::change(game, at, |sector| {
        sector.owner = winner;
        sector.old_owner = winner;
        sector.stopped = true;
        sector.disloyalty.set(0);
        sector.avail.set(0);
        sector.clear_orders();
        let freed = std::mem::take(&mut sector.stock[Item::Workers]).get();
        sector.stock[Item::Civilians] += freed;
        let militia = sector.stock[Item::Civilians].get() / CIVILIANS_PER_MILITIAMAN;
        sector.stock[Item::Civilians] -= militia;
        sector.stock[Item::Military] += militia;
    });
}

/// Moves all of a sector's guerrillas to the neighbour of their target's that looks weakest, if it seems to have fewer
/// soldiers than `feared`.
fn move_on(game: &mut Game, from: Place, feared: i32) {
    let Sector { guerrillas, guerrilla_target: target, .. } = game.sectors[from];
    if guerrillas == 0 {
        return;
    }
    let mut weakest = feared;
    let mut choice = None;
    for at in game.grid.neighbours(from) {
        let sector = &game.sectors[at];
        let has_rivals = sector.guerrillas > 0 && sector.guerrilla_target != target;
        let is_open = sector.owner == target && game.sector_type(at).is_passable();
        if is_open && !has_rivals && guerrillas <= sector.guerrillas.room() {
            let seen = math::approximate(sector.stock[Item::Military].get(), SCOUTING_STEP);
            let guess = seen + game.dice.between(SCOUTING_ERROR.0, SCOUTING_ERROR.1);
            if guess < weakest {
                weakest = guess;
                choice = Some(at);
            }
        }
    }
    if let Some(to) = choice {
        game.sectors.edit(from, |sector| recruitment::reduce(sector, guerrillas.get()));
        game.sectors.edit(to, |sector| {
            sector.guerrillas += guerrillas.get();
            sector.guerrilla_target = target;
        });
    }
}
