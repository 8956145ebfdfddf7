//! Troops that fall on a sector from the air. They have no support and no way back.

use super::attack::{self, BattleNews};
use super::conquest;
use super::occupation::OccupationEvent;
use super::side::{Company, Side};
use crate::config::{Designation, Item};
use crate::rules::Game;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::news::Action;
use crate::world::{CountryId, Place};

const NEWS: BattleNews =
    BattleNews { won: Action::WonParadrop, unopposed: Action::ParadroppedOnEmptySector, lost: Action::LostParadrop };

/// Troops that jump over these types of sector are lost without a fight.
const DEADLY_GROUND: [Designation; 6] = [
    Designation::SEA,
    Designation::MOUNTAIN,
    Designation::SANCTUARY,
    Designation::WASTELAND,
    Designation::CAPITAL,
    Designation::FORTRESS,
];

/// Has paratroops fight to the last man. If they win, the survivors hold the sector. False if the ground allows no
/// fight.
pub fn fight(game: &mut Game, attacker: CountryId, at: Place, troops: i32) -> bool {
    let defender = game.sectors[at].owner;
    contact::make_mutual(game, attacker, defender, Meeting::Close);
    if DEADLY_GROUND.contains(&game.sectors[at].designation) {
        return false;
    }
    let mut attackers = Side::new(attacker);
    attackers.companies.push(Company::new(at, troops, 1.0));
    let (battle, is_won) = attack::storm(game, at, attackers, &[], &[], NEWS);
    if is_won {
        conquest::take_over(game, at, attacker, battle.attackers.survivors());
        let garrison = game.sectors[at].stock[Item::Military].get();
        game.tell(attacker, OccupationEvent::MilitaryMovedIn { at, garrison });
    }
    true
}
