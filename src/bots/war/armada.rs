//! Gathering a fleet for an invasion, and bringing it to where the war is to begin.

use super::fleet::{SEAWORTHY, SURFACE, is_fit, squadrons};
use super::threats;
use crate::advice::Search;
use crate::advice::sea::sailing::within_reach;
use crate::bots::forces::{self, Arm};
use crate::bots::sailing;
use crate::bots::session::{Bot, Played};
use crate::config::Designation;
use crate::rules::core::storms::Hazard;
use crate::world::{CountryId, Place, SeenUnit};

/// Once a war has begun, this many warships are enough for an invasion, however many more are wanted.
const LEAST_FLEET: usize = 8;
/// A war is begun with this share of the ships that are wanted for it.
const READY: f64 = 0.7;
/// Land of this many sectors is large enough to be a homeland.
const MAINLAND: usize = 25;

/// Whether the bot has a war, and the warships to carry it overseas. Until then, troops aboard would only draw their pay.
pub fn means_to_invade(bot: &Bot) -> bool {
    let warships = Arm::Warship.units(&bot.planner).filter(|ship| ship.efficiency >= SEAWORTHY[0]).count();
    let half = forces::wanted(bot, Arm::Warship) / 2;
    match bot.enemies.is_empty() {
        true => bot.is_mobilising() && warships >= half,
        false => warships >= half.min(LEAST_FLEET) || threats::known(bot).is_empty(),
    }
}

/// Whether the fleet is fit and lies together with its troops aboard, the submarines are at sea, and no gale blows where
/// they are to strike.
pub fn is_ready_to_invade(bot: &Bot, victim: CountryId) -> bool {
    let (planner, armada) = (&bot.planner, squadrons(bot, &SURFACE).into_iter().next().unwrap_or_default());
    let has_gathered = |arm: Arm| {
        let ready = armada.iter().filter(|ship| arm.has(planner, ship)).count();
        ready > 0 && ready as f64 >= READY * arm.units(planner).count().max(forces::wanted(bot, arm)) as f64
    };
    let boats = Arm::Submarine.units(planner).filter(|boat| is_fit(planner, boat) && !planner.owns(boat.at)).count();
    let is_calm = naval_base(bot, victim).is_some_and(|base| !planner.outlook.has(Hazard::Gale, base));
    let has_boats = boats as f64 >= READY * forces::wanted(bot, Arm::Submarine) as f64;
    is_calm && has_boats && has_gathered(Arm::Transport) && has_gathered(Arm::Warship)
}

/// The sector of a country's where its fleet is likeliest to lie: the one where most of its warships have been seen, or
/// else the harbor on its largest land.
pub fn naval_base(bot: &Bot, of: CountryId) -> Option<Place> {
    let planner = &bot.planner;
    let is_warship = |ship: &&SeenUnit| ship.unit_type(planner.config).and_then(Arm::of) == Some(Arm::Warship);
    let land_around = |at: Place| {
        let cost = |at| (planner.is_charted_land(at) || planner.is_uncharted(at)).then_some(1.0);
        Search::new(planner.grid, at, cost).take(MAINLAND).count()
    };
    let theirs = bot.memory.sightings.iter().filter(|(_, seen)| seen.owner == of);
    let likeliest = theirs.max_by_key(|&(&at, seen)| {
        let ships = planner.abroad.units.iter().filter(|ship| ship.at == at).filter(is_warship).count();
        let land = (seen.designation == Designation::HARBOR).then(|| land_around(at));
        (ships, land, -planner.grid.distance(at, planner.country.capital))
    });
    likeliest.map(|(&at, _)| at)
}

/// Sails the fleet to a country's naval base while the two are at peace. Returns whether it is there, with its guns laid.
pub async fn steal_up_on(bot: &mut Bot, victim: CountryId) -> Played<bool> {
    bot.look().await?;
    let (Some(base), Some(mut ships)) = (naval_base(bot, victim), squadrons(bot, &SURFACE).into_iter().next()) else {
        return Ok(false);
    };
    for _ in 0..sailing::MOST_LEGS {
        ships = sailing::find(bot, &ships).await?;
        let (planner, Some(from)) = (&bot.planner, ships.first().map(|ship| ship.at)) else { break };
        ships.retain(|ship| ship.at == from);
        // From here even a lookout by night sees what lies in the harbor.
        let is_station = |at: Place| !planner.owns(at) && planner.grid.distance(at, base) <= 1;
        let Some(path) = threats::way(bot, from, f64::MAX, is_station) else { return Ok(true) };
        if path.is_empty() {
            return Ok(true);
        }
        let legs = ships.iter().map(|ship| within_reach(planner, ship, path.clone()));
        let Some(leg) = legs.min_by_key(|leg| leg.as_ref().map(Vec::len)).flatten() else { break };
        sailing::sail(bot, &ships, &leg).await?;
    }
    Ok(false)
}
