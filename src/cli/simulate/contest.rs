//! One simulated game, which is checked after every round of moves and every update.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, SystemTime};

use anyhow::{anyhow, ensure};
use tokio_util::sync::CancellationToken;

use super::standings::{Finish, Tally};
use crate::bots::Bots;
use crate::commands::Services;
use crate::config::{BotLevel, Config};
use crate::engine::{Clock, Engine, Step};
use crate::rules::audit;
use crate::rules::nation::{bots, handover};
use crate::world::{CountryId, Phase, World};
use crate::worldgen::start::{self, Seeds};

/// Any moment would do, so long as it is always the same.
const START: Duration = Duration::from_secs(1_800_000_000);

/// A server rolls a panic back and plays on, so a simulation has to listen for one.
static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

/// What sets every other bot apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Handicap {
    Unpowered,
    Level(BotLevel),
}

pub struct Contest {
    pub config: &'static Config,
    pub seed: i64,
    pub updates: usize,
    pub handicap: Option<Handicap>,
    /// The halves change places from one of these numbers to the next.
    pub seating: i64,
}

impl Contest {
    /// Plays the game, and tells `report` of each update.
    pub async fn play(self, report: impl Fn(usize)) -> anyhow::Result<Finish> {
        listen_for_panics();
        let (config, start) = (self.config, SystemTime::UNIX_EPOCH + START);
        let (clock, seeds) = (Clock::manual(start), Seeds { world: self.seed, dice: self.seed });
        let mut game = start::new_game(config, seeds, clock.now()).map_err(|no_room| anyhow!("{no_room}"))?.game;
        handover::start_bots(&mut game);
        let tally = |id: CountryId| (id, Tally { is_marked: self.is_marked(id), ..Tally::default() });
        let mut tallies: BTreeMap<CountryId, Tally> =
            game.countries.iter().filter(|country| country.is_bot).map(|bot| tally(bot.id)).collect();
        let marked: Vec<CountryId> = tallies.keys().copied().filter(|&id| self.is_marked(id)).collect();
        if let Some(Handicap::Level(level)) = self.handicap {
            marked.iter().for_each(|&id| bots::set_level(&mut game, id, level));
        }
        game.keep_changes();

        let services = Arc::new(Services::new(config)?);
        let (engine, _) = Engine::start(game, None, clock.clone());
        let mut bots = Bots::new(engine.clone(), services, CancellationToken::new());
        if self.handicap == Some(Handicap::Unpowered) {
            marked.iter().for_each(|&id| bots.forbid_facilities(id));
        }
        let update_length = config.time.etu_seconds() * config.time.etus();
        let set_clock = |updates: usize, seconds: f64| {
            clock.set(start + Duration::from_secs_f64(update_length * updates as f64 + seconds))
        };
        let mut played = 0;
        while played < self.updates {
            report(played + 1);
            let opening: Step<_> = Box::new(|game, _| (game.phase() != Phase::Ended).then(|| owners(game)));
            let Some(before) = checked(&engine, opening).await? else { break };
            bots.move_all().await;
            set_clock(played, f64::from(config.steward.defence_delay).min(update_length));
            bots.answer_all().await;
            played += 1;
            set_clock(played, 0.0);
            let close_turn: Step<_> = Box::new(move |game, sessions| {
                count_conquests(&mut tallies, &before, &owners(game));
                for (&id, tally) in &mut tallies {
                    tally.add_coming_update(game, id);
                }
                sessions.request_update();
                tallies
            });
            tallies = checked(&engine, close_turn).await?;
        }
        let finish = checked(&engine, Box::new(move |game, _| Finish::of(game, played, &tallies))).await;
        engine.stop().await;
        finish
    }

    fn is_marked(&self, id: CountryId) -> bool {
        self.handicap.is_some() && self.seating.wrapping_add(id.0.into()) % 2 == 0
    }
}

/// Runs a step, if nothing has panicked and the world is sound.
async fn checked<T: Send + 'static>(engine: &Engine, step: Step<T>) -> anyhow::Result<T> {
    let ran = engine.run(Box::new(|game, sessions| {
        let turn = game.state.turn;
        audit::check(game).map_err(|fault| anyhow!("an invariant is broken in turn {turn}: {fault}"))?;
        ensure!(!HAS_PANICKED.load(Ordering::Relaxed), "a panic came before or in turn {turn}");
        Ok(step(game, sessions))
    }));
    ran.await.map_err(|error| anyhow!("the game broke down: {error:?}"))?
}

fn listen_for_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            HAS_PANICKED.store(true, Ordering::Relaxed);
            print(panic);
        }));
    });
}

fn owners(world: &World) -> Vec<CountryId> {
    world.sectors.iter().map(|sector| sector.owner).collect()
}

fn count_conquests(tallies: &mut BTreeMap<CountryId, Tally>, before: &[CountryId], after: &[CountryId]) {
    for (&loser, &winner) in before.iter().zip(after) {
        if loser != winner && ![loser, winner].contains(&CountryId::NOBODY) {
            tallies.entry(winner).and_modify(|tally| tally.sectors_won += 1);
            tallies.entry(loser).and_modify(|tally| tally.sectors_lost += 1);
        }
    }
}
