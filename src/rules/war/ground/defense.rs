//! What defends a sector: its garrison, the reserves that come, supporting fire and mines.

use super::battle::{Battle, BattleEvent};
use super::reserves;
use super::side::{Company, Fighter, Role, Side};
use super::support::{Arm, SupportCall};
use crate::config::{Ability, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::storms::{self, Effect};
use crate::rules::core::{sectors, supply, units};
use crate::rules::war::gunnery::Coalition;
use crate::world::{Place, Unit, UnitId, Viewer, World};

/// A unit that cannot get its basic load is worth this share of its value.
const OUT_OF_SUPPLY: f64 = 0.5;
/// The defender calls for no more help once it has this many times the attacker's strength.
const SAFE_MARGIN: f64 = 1.2;
/// The defender wastes no shells on a defense of less than this share of the attack.
const HOPELESS: f64 = 0.1;
const MINES_THAT_COUNT: i32 = 20;
const BONUS_PER_MINE: f64 = 0.02;

/// Has these units, spies apart, draw their supplies and join the defense of ground that is worth `weight`.
pub(super) fn enlist(game: &mut Game, side: &mut Side, ids: Vec<UnitId>, role: Role, weight: f64) {
    for id in ids {
        if !game.can(id, Ability::Spy) {
            let supplies = if supply::resupply(game, id) { 1.0 } else { OUT_OF_SUPPLY };
            side.fighters.push(Fighter::new(game, id, role, weight * supplies));
        }
    }
}

/// What a sector multiplies its defenders by, with any flood.
fn ground_strength(world: &World, at: Place) -> f64 {
    let flood = if storms::is_flooded(world, at) { world.config.storms.flood_defense } else { 1.0 };
    sectors::sector_strength(world.config, &world.sectors[at]) * flood
}

/// The side that defends a sector at first: its military, and its owner's units there.
pub(super) fn garrison(game: &mut Game, at: Place) -> Side {
    let sector = game.sectors[at];
    let mut side = Side::new(sector.owner);
    let weight = ground_strength(game, at);
    side.companies.push(Company::new(at, sector.stock[Item::Military].get(), weight));
    let defends = |unit: &&Unit| unit.owner == sector.owner && unit.carrier.is_none();
    let ids = game.units.at(UnitKind::Land, at).filter(defends).map(|unit| unit.id).collect();
    enlist(game, &mut side, ids, Role::Defending(at), weight);
    side
}

/// Calls a reserve to a sector's defense. `None` if it cannot come.
fn react(game: &mut Game, id: UnitId, at: Place) -> Option<Fighter> {
    let weight = ground_strength(game, at);
    reserves::call_up(game, id, at).then(|| Fighter::new(game, id, Role::Defending(at), weight))
}

fn mine_bonus(mines: i32, against_engineers: bool) -> f64 {
    let mines = mines.min(MINES_THAT_COUNT);
    BONUS_PER_MINE * f64::from(if against_engineers { (mines + 1) / 2 } else { mines })
}

/// Adds what comes before a fight for a sector: reserves, then the `arms` that support the attack, then the defender's
/// support, then mines.
pub(super) fn reinforce(game: &mut Game, battle: &mut Battle, arms: &[Arm]) {
    let Battle { at, attackers, defenders, .. } = battle;
    let at = *at;
    let attacker = attackers.country;
    let defender = defenders.country;
    let is_below = |defenders: &Side, margin: f64, attackers: &Side| {
        f64::from(defenders.strength()) < margin * f64::from(attackers.strength())
    };
    for id in reserves::covering(game, at) {
        if is_below(defenders, SAFE_MARGIN, attackers)
            && let Some(fighter) = react(game, id, at)
        {
            defenders.fighters.push(fighter);
            game.tell(defender, BattleEvent::Reacted { unit: units::label(game, id), from: game.units[id].at });
        }
    }

    let call = SupportCall { coalition: Coalition { of: attacker, against: defender }, target: at, is_attacking: true };
    let attack: Vec<(Arm, f64)> = arms.iter().map(|&arm| support(game, attackers, call, arm)).collect();
    let call =
        SupportCall { coalition: Coalition { of: defender, against: attacker }, target: at, is_attacking: false };
    let mut defense = Vec::new();
    for arm in Arm::ALL {
        if !is_below(defenders, HOPELESS, attackers) && is_below(defenders, SAFE_MARGIN, attackers) {
            defense.push(support(game, defenders, call, arm));
        }
    }

    let has_engineers = attackers.fighters.iter().any(|fighter| game.can(fighter.id, Ability::Engineer));
    let mines_help = defenders.strength() > 0 && game.sectors[at].old_owner != attacker;
    let bonus = if mines_help { mine_bonus(game.sectors[at].land_mines(), has_engineers) } else { 0.0 };
    defenders.multiplier += bonus;
    battle.tell_both(game, BattleEvent::Supported { attack, defense });
    if battle.defenders.strength() > 0
        && storms::is_flooded(game, at)
        && let Err(flood) = storms::check(game, Effect::StrongDefenders, at)
    {
        game.tell_both(attacker, defender, flood);
    }
    if bonus > 0.0 {
        battle.tell_both(game, BattleEvent::MinesHelped(bonus));
    }
}

fn support(game: &mut Game, side: &mut Side, call: SupportCall, arm: Arm) -> (Arm, f64) {
    let bonus = call.fire(game, arm);
    side.multiplier += bonus;
    (arm, bonus)
}

/// How a sector would stand up to an attack, supporting fire apart.
#[derive(Clone, Copy, Debug)]
pub struct Assessment {
    /// The defense values of the units there.
    pub units: f64,
    /// The sector's land mines. `None` where only the old owner knows.
    pub mines: Option<i32>,
    /// The sector's strength, with any flood and the mines that are known.
    pub multiplier: f64,
    /// The strength of the sector's military and the units there.
    pub garrison: f64,
    /// The strength of every reserve that could come.
    pub reserves: f64,
    pub is_flooded: bool,
}

/// Musters a sector's defense as an attack would, and then takes it all back.
pub fn assess(game: &mut Game, viewer: &Viewer, at: Place) -> Assessment {
    let sector = game.sectors[at];
    let (in_units, reacting): (f64, f64) = game.dry_run(|game| {
        let in_units = garrison(game, at).fighters.iter().map(Fighter::worth).sum();
        let reacting = reserves::covering(game, at).into_iter().filter_map(|id| react(game, id, at));
        (in_units, reacting.map(|fighter| fighter.worth()).sum())
    });

    let mines = (viewer.is_deity || !sector.is_occupied()).then(|| sector.land_mines());
    let ground = ground_strength(game, at);
    let mined = 1.0 + mine_bonus(mines.unwrap_or(0), false);
    Assessment {
        units: in_units / ground,
        mines,
        multiplier: ground * mined,
        garrison: (sector.stock[Item::Military].real() * ground + in_units) * mined,
        reserves: reacting * mined,
        is_flooded: storms::is_flooded(game, at),
    }
}
