//! What comes before and after every command: whether it may run, and its bill.

use super::{Outcome, Reply, Stop, fail, say, time_limits};
use crate::commands::table::{Command, Mark};
use crate::notices;
use crate::rules::core::{bill, btu};
use crate::rules::nation::{countries, relations};
use crate::rules::{Game, settle};
use crate::world::{CountryId, Phase, Status, World};

const WAY_OUT_OF_DEBT: &str = "Taxes come in at the update. If they do not cover your costs, `demobilize` and `scrap` \
                               work in debt: `advise` says what to cut.";

/// The checks before a command does or asks anything.
pub fn admit(world: &World, reply: &Reply, command: &Command) -> Outcome {
    let is_barred = if reply.is_steward() {
        is_called_off(world, reply, command)
    } else {
        time_limits::why_barred(world, reply.country()).is_some()
    };
    // The next prompt says why a session is barred.
    let why = if is_barred { Some(String::new()) } else { why_refused(world, reply.country(), command) };
    why.map_or(Ok(()), |why| Err(Stop::Refused(why)))
}

/// What keeps a country from a command, whichever of its sessions gives it.
pub fn why_refused(world: &World, id: CountryId, command: &Command) -> Option<String> {
    let (country, name) = (&world.countries[id], command.name);
    let why = if !command.is_open_to(country.status, world.config) {
        command.explain_closed(country.status, world.config)
    } else if country.status == Status::Deity {
        return None;
    } else if let Some(state) = holding_phase(world, id, command) {
        let until = if world.phase() == Phase::Ended { "" } else { " Until then, reports and mail work." };
        format!("{state} `{name}` works only while it is running.{until}")
    } else if lacks_capital(world, id, command) {
        format!("`{name}` needs a capital. Designate a sector as one (type c), then name it with `capital`.")
    } else if command.has(Mark::Money) && country.money < 0 {
        format!("`{name}` needs money, and you are broke. {WAY_OUT_OF_DEBT}")
    } else if !btu::can_afford(world, id, command.btus) && !may_owe_btus(world, id, command) {
        lack_of_btus(world, id, command.btus)
    } else {
        return None;
    };
    Some(why)
}

/// Stops an order between two of its steps if the game has been paused or has ended.
pub fn admit_again(world: &World, reply: &Reply, command: &Command) -> Outcome {
    match holding_phase(world, reply.country(), command) {
        Some(state) => Err(Stop::Refused(format!("{state} The rest of `{}` is not carried out.", command.name))),
        None => Ok(()),
    }
}

/// A steward that must rest can still make its report.
fn is_called_off(world: &World, reply: &Reply, command: &Command) -> bool {
    command.is_order() && reply.must_rest(world)
}

/// How the game stands, if that keeps a country from a command.
fn holding_phase(world: &World, id: CountryId, command: &Command) -> Option<String> {
    let is_held = world.phase() != Phase::Running && command.is_order() && world.countries[id].status != Status::Deity;
    is_held.then(|| notices::phase(world))?
}

/// Whether the want of a capital keeps a country from a command.
pub fn lacks_capital(world: &World, id: CountryId, command: &Command) -> bool {
    let is_excused = || (command.has(Mark::WayOut) && world.countries[id].money < 0) || is_retort(world, id, command);
    command.has(Mark::Capital) && !countries::has_capital(world, id) && !is_excused()
}

fn is_retort(world: &World, id: CountryId, command: &Command) -> bool {
    command.has(Mark::Retort) && world.countries_in_use().any(|other| relations::is_provoked(world, id, other.id))
}

/// Whether a country may run a command that it has too few BTUs for, since waiting would bring it none.
fn may_owe_btus(world: &World, id: CountryId, command: &Command) -> bool {
    (command.has(Mark::WayOut) || is_retort(world, id, command)) && !btu::is_earning(world, id)
}

/// The refusal of a command that costs too many BTUs. Clients recognise its first phrase.
fn lack_of_btus(world: &World, id: CountryId, cost: i32) -> String {
    let left = bill::btus_left(world, id).max(0);
    let remedy = if btu::is_earning(world, id) {
        "More come at each login and update: see `info BTU`."
    } else {
        "Only civilians in a capital earn more. `designate` and `capital` work without BTUs until you have one."
    };
    format!("You don't have the BTU's, bozo\nThat takes {cost} and you have {left}. {remedy}")
}

impl Reply<'_> {
    /// Bills BTUs on top of the command's own, or fails if the country has too few.
    pub fn charge_btus(&mut self, game: &mut Game, cost: i32) -> Outcome {
        if !btu::can_afford(game, self.country(), cost) {
            fail!("{}", lack_of_btus(game, self.country(), cost));
        }
        bill::spend_btus(game, self.country(), cost);
        Ok(())
    }
}

/// Settles up, and says how the command ended.
pub fn conclude(game: &mut Game, reply: &mut Reply, command: &Command, stop: Option<&Stop>) {
    let country = reply.country();
    if matches!(stop, Some(Stop::Usage(_) | Stop::Aborted | Stop::Refused(_))) && game.underway[country].bill.fee > 0 {
        game.underway.edit(country, |underway| underway.bill.fee = 0);
    }
    settle::settle(game, country);
    reply.relate(game);
    reply.begin_closing();
    reply.say_if_any(stop.map_or("", Stop::reason));
    match stop {
        Some(Stop::Usage(_) | Stop::Aborted) => say!(reply, "Usage: {}", command.synopsis()),
        Some(Stop::Failed(_)) => say!(reply, "command failed"),
        Some(Stop::Refused(_)) | None => {}
    }
}
