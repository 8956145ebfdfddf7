//! Ships and land units carrying out their retreat orders.

use super::party::{Hindrance, Party, Progress, TravelEvent};
use crate::config::Flags;
use crate::rules::Game;
use crate::rules::core::units;
use crate::world::{CountryId, Direction, MissionKind, RetreatFlag, Unit, UnitId};

/// How many letters of the path one retreat follows.
const STEPS: usize = 2;
/// Units retreat as a group if their paths agree this far.
const SHARED_STEPS: usize = 3;

/// Has a unit retreat, with its group, if its orders name any of the `causes`. The unit may not have survived what
/// happened to it. Nothing retreats during its `owner`'s own command.
pub fn consider(game: &mut Game, id: UnitId, owner: CountryId, causes: &[RetreatFlag]) {
    let unit = &game.units[id];
    if game.actor() == Some(owner) || !causes.iter().any(|&cause| unit.retreat_flags.has(cause)) {
        return;
    }
    let goes_along = |other: &&Unit| {
        let is_grouped = unit.retreat_flags.has(RetreatFlag::Group) && other.retreat_flags.has(RetreatFlag::Group);
        let same_way = other.retreat_path.chars().take(SHARED_STEPS).eq(unit.retreat_path.chars().take(SHARED_STEPS));
        is_grouped && same_way && other.id != id && other.owner == owner && other.group == unit.group
    };
    let group = game.units.at(id.kind, unit.at).filter(goes_along);
    let living = std::iter::once(unit).chain(group).filter(|unit| unit.is_alive());
    let (ids, spent): (Vec<UnitId>, Vec<UnitId>) =
        living.map(|unit| unit.id).partition(|&id| game.units[id].mobility > 0);
    let letters: Vec<char> = unit.retreat_path.chars().take(STEPS).collect();
    for id in spent {
        let (unit, at) = (units::label(game, id), game.units[id].at);
        game.tell(owner, TravelEvent::StaysBehind { unit, at, why: Hindrance::NoMobility });
    }

    // The owner may be in the middle of a journey of its own, whose fractions are not this one's.
    let fractions = game.underway.edit(owner, |underway| std::mem::take(&mut underway.fractions));
    if let Some(party) = Party::gather(game, owner, ids) {
        follow(game, party, &letters);
    }
    game.underway.edit(owner, |underway| underway.fractions = fractions);
}

fn follow(game: &mut Game, mut party: Party, letters: &[char]) {
    for &letter in letters {
        let (progress, followed) = match Direction::from_letter(letter) {
            Some(direction) => party.step_in_retreat(game, direction),
            None => (Progress::Over, party.ids().collect()),
        };
        for id in followed {
            let is_step = letter != 'h';
            game.units.edit(id, |unit| {
                unit.retreat_path = unit.retreat_path.chars().skip(1).collect();
                if unit.retreat_path.is_empty() {
                    unit.retreat_flags = Flags::default();
                }
                if is_step {
                    unit.mission.kind = MissionKind::None;
                }
            });
            if is_step && game.units[id].is_alive() {
                game.tell(
                    party.commander,
                    TravelEvent::Retreated { unit: units::label(game, id), to: game.units[id].at },
                );
            }
        }
        if progress != Progress::Moved {
            return;
        }
    }
}
