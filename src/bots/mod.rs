//! Countries that the computer plays.
//!
//! A bot is a session without a socket. After each update it logs in, sends command lines, pays their BTUs and logs
//! out, and it does the same to answer an attack. A [`BotView`](crate::view::BotView) is all that it sees of the
//! world. Its plans are made afresh at each move, from that and from what it remembers.

mod character;
mod diplomacy;
mod economy;
mod expansion;
mod forces;
mod intel;
mod memory;
mod sailing;
mod session;
mod skill;
mod stewards;
mod war;

use std::collections::BTreeMap;
use std::sync::Arc;

use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

use crate::accounts::{self, Identity};
use crate::commands::Services;
use crate::engine::Engine;
use crate::world::{CountryId, Time};
use memory::Memory;
use session::{Bot, Dismissed, Played};

/// What a bot leaves unspent when it fights, to run its country with afterwards.
const BTUS_FOR_THE_HOME_FRONT: i32 = 190;

/// Why a bot logs in.
#[derive(Clone, Copy)]
enum Errand {
    /// Its move for this turn.
    Move(i32),
    Answer,
}

/// Plays every country that has been handed to the computer.
pub struct Bots {
    engine: Engine,
    services: Arc<Services>,
    stopping: CancellationToken,
    memories: BTreeMap<CountryId, Memory>,
    /// Which game of a series the memories are of.
    games_before: u32,
}

impl Bots {
    pub fn new(engine: Engine, services: Arc<Services>, stopping: CancellationToken) -> Bots {
        Bots { engine, services, stopping, memories: BTreeMap::new(), games_before: 0 }
    }

    /// Has a bot build no power facilities, so that a simulation can find out what they are worth.
    pub fn forbid_facilities(&mut self, country: CountryId) {
        self.memories.entry(country).or_default().builds_no_facilities = true;
    }

    /// Moves now, and again after each update or handover, until the server stops. Answers to attacks and the stewards'
    /// work follow the moves, and whoever waits for the bots waits for them too.
    pub fn run(mut self) -> impl Future<Output = ()> {
        // Before the task starts, so that the very first `force` waits too.
        let mut waiters = self.services.bot_wait.attend();
        async move {
            let Some(alarm) = self.engine.bot_alarm().await else { return };
            let mut waiter = None;
            loop {
                self.move_all().await;
                let next_answer = self.answer_all().await;
                let next_round = stewards::work(&self.engine, &self.services, &self.stopping).await;
                let next = next_answer.into_iter().chain(next_round).min();
                drop(waiter);
                waiter = tokio::select! {
                    biased;
                    () = self.stopping.cancelled() => return,
                    Some(waiter) = waiters.recv() => Some(waiter),
                    () = alarm.notified() => None,
                    () = self.engine.clock.sleep_until(next.unwrap_or_default()), if next.is_some() => None,
                };
            }
        }
    }

    /// Each bot that has not moved since the last update does so, one after another.
    pub async fn move_all(&mut self) {
        let Some((games_before, turn, bots)) = accounts::list_bots(&self.engine).await else { return };
        if std::mem::replace(&mut self.games_before, games_before) != games_before {
            self.memories.clear();
        }
        self.memories.retain(|&country, _| bots.iter().any(|bot| bot.country == country));
        for identity in bots {
            if self.memories.get(&identity.country).is_none_or(|memory| memory.last_move != Some(turn)) {
                self.send_on(Errand::Move(turn), identity).await;
            }
        }
    }

    /// Each bot whose answer to an attack is due gives it. Returns the steady time at which the next is due, if any.
    pub async fn answer_all(&mut self) -> Option<Time> {
        let reading = self.engine.clock.read();
        let (due, next) = self.engine.bot_answers_due().await?;
        if !due.is_empty() {
            let (.., bots) = accounts::list_bots(&self.engine).await?;
            for identity in bots.into_iter().filter(|bot| due.contains(&bot.country)) {
                self.send_on(Errand::Answer, identity).await;
            }
        }
        next.map(|time| reading.steady.plus_seconds(time.seconds_since(reading.wall)))
    }

    async fn send_on(&mut self, errand: Errand, identity: Identity) {
        let country = identity.country;
        let Some(mut bot) = Bot::log_in(&self.engine, &self.services, &self.stopping, identity).await else { return };
        let (memory, runtime) = (self.memories.remove(&country).unwrap_or_default(), Handle::current());
        let last_move = if let Errand::Move(turn) = errand { Some(turn) } else { memory.last_move };
        let session = async move {
            bot.memory = memory;
            if attend_to(&mut bot, errand).await.is_ok() {
                bot.memory.last_move = last_move;
            }
            bot.log_out().await
        };
        // On a thread of its own, its planning holds up no connection, and a panic costs one bot one move.
        let memory = tokio::task::spawn_blocking(move || runtime.block_on(session)).await.unwrap_or_else(|error| {
            tracing::error!(%country, %error, "a bot's move broke down");
            Memory { last_move, ..Memory::default() }
        });
        self.memories.insert(country, memory);
    }
}

async fn attend_to(bot: &mut Bot, errand: Errand) -> Played {
    let (engine, country) = (bot.engine.clone(), bot.planner.country.id);
    bot.recall().await?;
    match errand {
        Errand::Move(_) => {
            engine.begin_bot_move(country).await.ok_or(Dismissed)?;
            play(bot).await?;
        }
        Errand::Answer => {
            let (before, allowed) = (bot.btus(), engine.begin_bot_answer(country).await.ok_or(Dismissed)?);
            bot.kept_btus = (before - allowed).max(0);
            answer(bot).await?;
            engine.count_bot_answer(country, (before - bot.btus()).max(0)).await.ok_or(Dismissed)?;
        }
    }
    bot.remember().await
}

/// One move. What matters most comes first, since the BTUs may run out.
async fn play(bot: &mut Bot) -> Played {
    if bot.planner.sectors.is_empty() && !bot.read(|view| view.restraints().is_stand_in).await? {
        return forces::disband(bot).await;
    }
    economy::secure_capital(bot).await?;
    bot.keep_watch().await?;
    economy::take_stock(bot).await?;
    diplomacy::conduct(bot).await?;
    if let Some(victim) = bot.unwarned
        && war::steal_up_on(bot, victim).await?
    {
        diplomacy::open_war(bot, victim).await?;
    }
    let usual = bot.kept_btus;
    bot.kept_btus = BTUS_FOR_THE_HOME_FRONT.min(bot.btus() / 2).max(usual);
    war::wage(bot).await?;
    bot.kept_btus = usual;
    expansion::explore(bot).await?;
    expansion::send_ships(bot).await?;
    economy::develop(bot).await?;
    forces::maintain(bot).await?;
    expansion::build_ships(bot).await?;
    economy::electrify(bot).await?;
    economy::trade(bot).await?;
    economy::avert_disaster(bot).await
}

/// The answer to an attack between two updates. It strikes only at what is near home.
async fn answer(bot: &mut Bot) -> Played {
    economy::secure_capital(bot).await?;
    diplomacy::answer_attacks(bot).await?;
    if !bot.enemies.is_empty() {
        bot.keep_watch().await?;
        war::defend(bot).await?;
    }
    Ok(())
}
