//! Where land units stand, and the missions with which all units guard the country while the bot is away.

use std::collections::BTreeSet;

use super::Arm;
use crate::advice::sea::fleet;
use crate::advice::war::army;
use crate::advice::{Order, Planner};
use crate::bots::session::{Bot, Played, grouped, numbers};
use crate::config::{Ability, Designation, Item, Percent, Symbol};
use crate::world::{Place, Unit};

/// The land units that stay in the capital, whatever else needs them.
const PALACE_GUARD: usize = 2;

/// Sends infantry to the front, or else to the capital and the port, and artillery to the forts.
pub async fn march(bot: &mut Bot) -> Played {
    bot.look().await?;
    let (planner, front) = (&bot.planner, bot.front());
    let (capital, port) = (planner.country.capital, fleet::home_port(planner));
    let mut units = army::ready_units(planner);
    units.retain(|unit| unit.cargo[Item::Military] > 0);
    // Those that cannot go overseas are the first choice for the guard.
    units.sort_by_key(|unit| (unit.at != capital, planner.type_of(unit).can(Ability::Assault)));
    let home = planner.home().map(|home| home.places).unwrap_or_default();
    let is_foot =
        |unit: &&Unit| Arm::Infantry.has(planner, unit) && home.contains(&unit.at) && unit.cargo[Item::Military] >= 50;
    let guard: BTreeSet<_> = units.iter().filter(is_foot).take(PALACE_GUARD).map(|unit| unit.id).collect();
    let (mut held, mut orders) = (BTreeSet::new(), Vec::new());
    for unit in units.iter().filter(|unit| unit.mobility > 0) {
        if needs_holding(planner, unit.at) && held.insert(unit.at) {
            continue;
        }
        let way_to = |is_goal: &dyn Fn(Place) -> bool| planner.around(unit.at).path_to_any(is_goal);
        let path = match Arm::of(planner.type_of(unit)) {
            _ if guard.contains(&unit.id) => way_to(&|at| at == capital),
            Some(Arm::Artillery) => way_to(&|at| planner[at].designation == Designation::FORTRESS || Some(at) == port),
            Some(Arm::Infantry) => {
                (!front.is_empty()).then(|| way_to(&|at| front.contains(&at))).flatten().or_else(|| {
                    let can_sail = planner.type_of(unit).can(Ability::Assault);
                    way_to(&|at| if can_sail { fleet::is_open_harbor(planner, at) } else { at == capital })
                })
            }
            _ => None,
        };
        orders.extend(path.filter(|path| !path.is_empty()).map(|path| Order::Travel { unit: unit.id, path }));
    }
    bot.give(orders).await
}

/// Whether a sector would be lost to its guerrillas, or for lack of people, if every land unit left it.
pub fn needs_holding(planner: &Planner, at: Place) -> bool {
    let sector = &planner[at];
    4 * sector.stock[Item::Military].get() < 3 * super::holding(sector) || sector.stock.head_count() == 0
}

/// Puts every idle gun and bomber on interdiction, fighters on air defense and infantry in reserve.
pub async fn assign_missions(bot: &mut Bot) -> Played {
    bot.look().await?;
    let planner = &bot.planner;
    let mission = |arm: Arm| match arm {
        Arm::Warship | Arm::Escort | Arm::Submarine | Arm::Artillery | Arm::Striker | Arm::ShipMissile => {
            Some("interdiction")
        }
        Arm::Fighter => Some("air"),
        Arm::Infantry => Some("reserve"),
        _ => None,
    };
    let idle = |arm: Arm| {
        let is_idle =
            |unit: &&Unit| !unit.has_mission() && unit.carrier.is_none() && unit.efficiency > Percent::new(50);
        arm.units(planner).filter(is_idle).filter_map(move |unit| Some(((arm.kind(), mission(arm)?), unit)))
    };
    let groups = grouped(Arm::ALL.into_iter().flat_map(idle)).into_iter();
    let lines: Vec<String> = groups
        .map(|((kind, mission), units)| format!("mission {} {} {mission} .", kind.name(), numbers(units)))
        .collect();
    for line in lines {
        bot.send(line).await?;
    }
    Ok(())
}
