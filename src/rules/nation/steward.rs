//! When a country's steward works, what it may spend, and the record of what it did.

use crate::config::{Config, Flags};
use crate::rules::Game;
use crate::rules::core::{btu, lost};
use crate::world::{CountryId, Duty, Phase, SetAside, Status, Steward, StewardRound, Time, World};

/// Unless the ruler says otherwise, one part in this many of `btu.max` is kept.
const BTU_RESERVE_PARTS: i32 = 10;
const USUAL_MONEY_RESERVE: i64 = 2000;
/// What a round takes of the log's allowance besides its text.
const HEADER_BYTES: usize = 64;
const KILOBYTE: usize = 1024;
const CUT_SHORT: &str = "(The rest is left out, for lack of room.)\n";

/// What the steward and `advise do` leave unspent.
#[derive(Clone, Copy, Debug)]
pub struct Reserves {
    pub btus: i32,
    pub money: i64,
}

/// Why a steward sets to work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Update,
    /// The country has been attacked or has sighted a ship, and the answer may take this many BTUs.
    Attack {
        btus: i32,
    },
}

pub fn reserves(world: &World, id: CountryId) -> Reserves {
    let steward = &world.countries[id].steward;
    Reserves {
        btus: steward.btu_reserve.unwrap_or(world.config.btu.max / BTU_RESERVE_PARTS),
        money: steward.money_reserve.unwrap_or(USUAL_MONEY_RESERVE),
    }
}

/// Taking the command away forbids stewards too, since nobody could then call theirs off.
pub fn is_allowed(config: &Config) -> bool {
    config.steward.allowed && !config.deity.has_disabled("steward")
}

/// Whether the server may give orders on a ruler's behalf, as a steward and a ferry do: a person rules the country, and
/// could play it now.
pub fn may_act_for(world: &World, id: CountryId) -> bool {
    let country = &world.countries[id];
    let is_open = world.phase() == Phase::Running && world.state.closed.is_none() && world.accounts[id].ban.is_none();
    is_open && country.status == Status::Active && !country.is_bot
}

/// Whether a country's steward has duties, and nothing keeps it from them.
pub fn may_work(world: &World, id: CountryId) -> bool {
    let country = &world.countries[id];
    let has_duties = country.steward.duties != Flags::default();
    has_duties && !country.is_defeated && may_act_for(world, id) && is_allowed(world.config)
}

/// A steward that had no duties begins after the next update, which leaves the ruler time to set things aside.
pub fn set_duties(game: &mut Game, id: CountryId, duties: Flags<Duty>) {
    let turn = game.state.turn;
    game.countries.edit(id, |country| {
        let steward = &mut country.steward;
        if steward.duties == Flags::default() {
            steward.turn = turn;
        }
        steward.duties = duties;
        steward.attacked = steward.attacked.filter(|_| duties.has(Duty::Defence));
    });
}

/// Calls a steward that has the defence, or a watchful bot, to an attack or a sighting, unless it has been called already.
pub fn alert(game: &mut Game, id: CountryId) {
    let (steward, now) = (game.countries[id].steward, game.now());
    let is_on_guard =
        || (steward.duties.has(Duty::Defence) && may_work(game, id)) || super::bots::is_watchful(game, id);
    if steward.attacked.is_none() && is_on_guard() {
        game.countries.edit(id, |country| country.steward.attacked = Some(now));
        game.has_called_steward = true;
    }
}

/// When a steward next has work, by the wall clock, if no update comes first. An attack waits while the ruler is there.
pub fn next_due(world: &World, id: CountryId, is_ruler_there: bool) -> Option<Time> {
    if !may_work(world, id) {
        return None;
    } else if world.countries[id].steward.turn != world.state.turn {
        return Some(world.now());
    }
    answer_due(world, id, is_ruler_there)
}

/// When the attack that a country has been [alerted](alert) to is to be answered, by the wall clock.
pub(super) fn answer_due(world: &World, id: CountryId, is_ruler_there: bool) -> Option<Time> {
    let (steward, settings, now) = (&world.countries[id].steward, &world.config.steward, world.now());
    let attacked = steward.attacked?;
    // A time that is still to come was taken before the clock was set back.
    let after = |time: Time, seconds: i32| if time > now { now } else { time.plus_seconds(seconds.into()) };
    let alerted = after(if is_ruler_there { now } else { attacked }, settings.defence_delay);
    Some(alerted.max(after(steward.answered, settings.defence_pause)))
}

/// Sets a steward to work, if that is due, and credits the country's BTUs as a login would.
pub fn begin(game: &mut Game, id: CountryId, is_ruler_there: bool) -> Option<Occasion> {
    next_due(game, id, is_ruler_there).filter(|&due| due <= game.now())?;
    btu::credit(game, id);
    if game.countries[id].steward.turn == game.state.turn {
        return Some(Occasion::Attack { btus: begin_answer(game, id) });
    }
    game.countries.edit(id, |country| country.steward.attacked = None);
    Some(Occasion::Update)
}

/// Notes that an attack is answered now, and returns the BTUs that this may take: half of what is left of
/// `steward.defence_btus`, so that feints cannot use up what the real blow will need.
pub fn begin_answer(game: &mut Game, id: CountryId) -> i32 {
    let (now, most) = (game.now(), game.config.steward.defence_btus);
    game.countries.edit(id, |country| {
        country.steward.attacked = None;
        country.steward.answered = now;
        ((most - country.steward.defence_btus).max(0) + 1) / 2
    })
}

/// Notes that the work after the update that began `turn` is done.
pub fn finish_turn(game: &mut Game, id: CountryId, turn: i32) {
    game.countries.edit(id, |country| country.steward = Steward { turn, defence_btus: 0, ..country.steward });
}

/// Counts BTUs that an answer to an attack has taken.
pub fn count_defence(game: &mut Game, id: CountryId, btus: i32) {
    game.countries.edit(id, |country| country.steward.defence_btus = country.steward.defence_btus.saturating_add(btus));
}

/// Adds a round to the log. The oldest make way for it, and if it is larger than the whole log it loses its last lines.
pub fn log(game: &mut Game, id: CountryId, turn: i32, mut text: String) {
    let (date, most) = (game.now().stamp(), game.config.steward.log_kb as usize * KILOBYTE);
    if text.len() > most {
        let last_break = text.as_bytes()[..most - CUT_SHORT.len()].iter().rposition(|&byte| byte == b'\n');
        text.replace_range(last_break.map_or(0, |index| index + 1).., CUT_SHORT);
    }
    game.steward_rounds.append_for(id, StewardRound { turn, date, text });
    let mut used = 0;
    let newest_first = game.steward_rounds.of(id).rev().enumerate();
    let beyond = newest_first.filter(|(age, (_, round))| {
        used += HEADER_BYTES + round.text.len();
        *age > 0 && used > most
    });
    for key in beyond.map(|(_, (key, _))| key).collect::<Vec<u64>>() {
        game.steward_rounds.remove(key);
    }
}

/// Keeps a sector or unit from the steward, or gives it back. False if it was so already. It stays aside until it
/// changes hands, which [`lost::record_transfer`] sees to.
pub fn set_aside(game: &mut Game, id: CountryId, row: SetAside, is_aside: bool) -> bool {
    let key = lost::key_of(game, id, row.what, row.at);
    let is_change = game.set_aside.get(key).is_some() != is_aside;
    match (is_change, is_aside) {
        (true, true) => game.set_aside.put(key, row),
        (true, false) => game.set_aside.remove(key),
        (false, _) => {}
    }
    is_change
}

/// Leaves a country with a steward that has never been told or done anything.
pub fn forget(game: &mut Game, id: CountryId) {
    game.countries.edit(id, |country| country.steward = Steward::default());
    game.set_aside.remove_all_of(id);
    game.steward_rounds.remove_all_of(id);
}
