//! Countries that the computer plays.
//!
//! A bot is a session without a socket. After each update it logs in, sends command lines, pays their BTUs and logs
//! out. A [`BotView`](crate::view::BotView) is all that it sees of the world, and `advice` is its judgement of its own
//! affairs. Its plans are made afresh at each move, so a restart costs it only what it had scouted.

mod army;
mod diplomacy;
mod economy;
mod expansion;
mod invasion;
mod memory;
mod navy;
mod personality;
mod sailing;
mod session;
mod stewards;
mod war;

use std::collections::BTreeMap;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use crate::accounts;
use crate::commands::Services;
use crate::engine::Engine;
use crate::world::CountryId;
use memory::Memory;
use session::{Bot, Played};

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

    /// Moves now, and again after each update or handover, until the server stops. The stewards work after the bots,
    /// and whoever waits for the bots waits for them too.
    pub fn run(mut self) -> impl Future<Output = ()> {
        // Before the task starts, so that the very first `force` waits too.
        let mut waiters = self.services.bot_wait.attend();
        async move {
            let Some(alarm) = self.engine.bot_alarm().await else { return };
            let mut waiter = None;
            loop {
                self.move_all().await;
                let next = stewards::work(&self.engine, &self.services, &self.stopping).await;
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
            let country = identity.country;
            if self.memories.get(&country).is_some_and(|memory| memory.last_move == Some(turn)) {
                continue;
            }
            let Some(mut bot) = Bot::log_in(&self.engine, &self.services, &self.stopping, identity).await else {
                continue;
            };
            bot.memory = self.memories.remove(&country).unwrap_or_default();
            // In a task of its own, a panic costs one bot one move.
            let moved = tokio::spawn(async move {
                if play(&mut bot).await.is_ok() {
                    bot.memory.last_move = Some(turn);
                }
                bot.log_out().await
            });
            match moved.await {
                Ok(memory) => drop(self.memories.insert(country, memory)),
                Err(error) => {
                    tracing::error!(%country, %error, "a bot's move broke down");
                    self.memories.entry(country).or_default().last_move = Some(turn);
                }
            }
        }
    }
}

/// One move. What matters most comes first, since the BTUs may run out.
async fn play(bot: &mut Bot) -> Played {
    economy::secure_capital(bot).await?;
    diplomacy::conduct(bot).await?;
    war::fight(bot).await?;
    expansion::explore(bot).await?;
    expansion::send_ships(bot).await?;
    economy::develop(bot).await?;
    invasion::sail(bot).await?;
    army::maintain(bot).await?;
    navy::build(bot).await?;
    economy::electrify(bot).await?;
    economy::avert_disaster(bot).await
}
