//! Submarines, and mines.

use super::marks::{self, Mark};
use super::{Reach, armada, fleet};
use crate::advice::Planner;
use crate::advice::sea::{self, sailing::within_reach};
use crate::bots::forces::Arm;
use crate::bots::sailing;
use crate::bots::session::{Bot, Played, numbers};
use crate::config::{Designation, Item};
use crate::notices;
use crate::world::{Place, Unit};

/// Torpedoes seldom hit from further off than this.
const TORPEDO_RANGE: i32 = 1;
const TORPEDO_SHELLS: i32 = 3;
/// What a torpedo that is launched from that range does on average.
const TORPEDO_HIT: f64 = 36.0;
/// A pack sails or launches at most this often in a move.
const MOST_ORDERS: usize = 18;
const MINES_PER_FIELD: i32 = 20;
/// No mines are laid within this many sectors of one of the bot's harbors, or of another of its fields.
const CLEAR_WATER: i32 = 2;

/// Whether the submarines belong at sea in peacetime: off the base of a country that is to be attacked, or for a hard bot
/// off its own, where no surprise attack can catch them.
pub fn has_station(bot: &Bot) -> bool {
    bot.memory.quarry().is_some() || bot.skill.is_ruthless
}

/// Sends the submarines to their [station](has_station).
pub async fn lie_in_wait(bot: &mut Bot) -> Played {
    bot.look().await?;
    let abroad = bot.memory.quarry().and_then(|victim| armada::naval_base(bot, victim));
    let Some(base) = abroad.or_else(|| sea::fleet::home_port(&bot.planner)).filter(|_| has_station(bot)) else {
        return Ok(());
    };
    for pack in fleet::squadrons(bot, &[Arm::Submarine]) {
        close_in(bot, &pack, &[base]).await?;
    }
    Ok(())
}

/// Sails a pack towards the nearest of these places. False if it is there, or cannot move.
async fn close_in(bot: &mut Bot, pack: &[Unit], goals: &[Place]) -> Played<bool> {
    let (planner, Some(lead)) = (&bot.planner, pack.first().filter(|_| !goals.is_empty())) else { return Ok(false) };
    let is_goal =
        |at: Place| !planner.owns(at) && goals.iter().any(|&goal| planner.grid.distance(at, goal) <= TORPEDO_RANGE);
    let Some(path) = planner.waters(lead.at).path_to_any(is_goal).and_then(|path| within_reach(planner, lead, path))
    else {
        return Ok(false);
    };
    sailing::sail(bot, pack, &path).await?;
    Ok(true)
}

/// Sends each pack of submarines after the ships that have been seen, or else to an enemy's naval base. Only escorts can
/// answer them, so those are sunk first.
pub async fn hunt(bot: &mut Bot, reach: Reach) -> Played {
    bot.look().await?;
    for pack in fleet::squadrons(bot, &[Arm::Submarine]) {
        let mut has_looked = false;
        for _ in 0..MOST_ORDERS {
            let mut pack = sailing::find(bot, &pack).await?;
            pack.retain(|boat| {
                boat.mobility > 0
                    && boat.cargo[Item::Shells] >= TORPEDO_SHELLS
                    && boat.efficiency >= fleet::SEAWORTHY[0]
            });
            let Some(lead) = pack.first().cloned() else { break };
            pack.retain(|boat| boat.at == lead.at);
            if !bot.planner.owns(lead.at) && !std::mem::replace(&mut has_looked, true) {
                bot.send(format!("sonar {} brief", lead.id.number)).await?;
                sailing::look_out(bot, &lead).await?;
            }
            let mut prey = marks::ships(bot, reach);
            prey.retain(|mark| !mark.is_submarine());
            if launch(bot, &pack, &mut prey).await? {
                continue;
            }
            let mut goals: Vec<Place> = prey.iter().filter(|mark| mark.arm.is_some()).map(|mark| mark.at).collect();
            if goals.is_empty() && reach == Reach::Abroad {
                goals.extend(bot.enemies.iter().filter_map(|&enemy| armada::naval_base(bot, enemy)));
            }
            has_looked = false;
            if !close_in(bot, &pack, &goals).await? {
                break;
            }
        }
    }
    Ok(())
}

/// Has each boat launch one torpedo. False if nothing is in range.
async fn launch(bot: &mut Bot, pack: &[Unit], prey: &mut [Mark]) -> Played<bool> {
    let (grid, config, mut targets) = (bot.planner.grid, bot.planner.config, Vec::new());
    for boat in pack {
        if let Some(mark) = marks::next(prey, Arm::Escort, |mark| grid.distance(boat.at, mark.at) <= TORPEDO_RANGE) {
            targets.push((notices::unit_name(config, boat), mark.take(bot, TORPEDO_HIT)));
        }
    }
    if targets.is_empty() {
        return Ok(false);
    }
    marks::fire(bot, format!("torpedo {}", numbers(pack)), targets).await?;
    Ok(true)
}

/// Has a minesweeper that is in port mine one more stretch of the home coast, and remembers to keep out of it.
pub async fn lay_mines(bot: &mut Bot) -> Played {
    bot.look().await?;
    let planner = &bot.planner;
    let fields: Vec<Place> =
        bot.memory.stored.perils.iter().filter(|(_, until)| until.is_none()).map(|(&at, _)| at).collect();
    let is_able = |ship: &&Unit| {
        sea::fleet::is_open_harbor(planner, ship.at)
            && fleet::is_fit(planner, ship)
            && ship.cargo[Item::Shells] >= MINES_PER_FIELD
    };
    let layer = Arm::Sweeper.units(planner).find(is_able).filter(|_| fields.len() < bot.character.minefields);
    let (Some(ship), Some(home)) = (layer.cloned(), planner.home()) else { return Ok(()) };
    let harbors = planner.sectors.values().filter(|sector| sector.new_designation == Designation::HARBOR);
    let kept_clear: Vec<Place> = harbors.map(|sector| sector.at).chain(fields).collect();
    let is_site = |at: Place| {
        let is_clear = kept_clear.iter().all(|&other| planner.grid.distance(at, other) > CLEAR_WATER);
        let is_off_home = planner.grid.neighbours(at).iter().any(|next| home.places.contains(next));
        is_off_home && is_clear && !is_strait(planner, at) && planner.ships.iter().all(|other| other.at != at)
    };
    let Some(path) = planner.waters(ship.at).path_to_any(is_site) else { return Ok(()) };
    let site = sea::sailing::sectors_along(planner.grid, ship.at, &path).last();
    if within_reach(planner, &ship, path.clone()).is_none_or(|reached| reached.len() < path.len()) {
        return Ok(());
    }
    sailing::sail(bot, std::slice::from_ref(&ship), &path).await?;
    if let Some(ship) = sailing::find(bot, &[ship]).await?.pop().filter(|ship| Some(ship.at) == site) {
        bot.send(format!("mine {} {MINES_PER_FIELD}", ship.id.number)).await?;
        bot.memory.stored.perils.insert(ship.at, None);
    }
    Ok(())
}

/// Whether the water around a sector is in more than one piece, so that ships would have no way round it.
fn is_strait(planner: &Planner, at: Place) -> bool {
    let is_water = planner.grid.neighbours(at).map(|next| planner.is_charted_as(next, Designation::SEA));
    (0..is_water.len()).filter(|&side| is_water[side] && !is_water[(side + 1) % is_water.len()]).count() > 1
}
