//! One simulated game, which is checked after every round of moves and every update.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, SystemTime};

use anyhow::{anyhow, ensure};
use tokio_util::sync::CancellationToken;

use super::standings::{Row, Tally};
use crate::bots::Bots;
use crate::commands::Services;
use crate::config::Config;
use crate::engine::{Clock, Engine, Step};
use crate::rules::audit;
use crate::rules::nation::handover;
use crate::world::{CountryId, World};
use crate::worldgen::start::{self, Seeds};

/// Any moment would do, so long as it is always the same.
const START: Duration = Duration::from_secs(1_800_000_000);

/// A server rolls a panic back and plays on, so a simulation has to listen for one.
static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

pub struct Contest {
    pub config: &'static Config,
    pub seed: i64,
    pub updates: usize,
    pub half_unpowered: bool,
}

impl Contest {
    /// Plays the game, tells `report` of each update, and returns the standings by falling power.
    pub async fn play(self, report: impl Fn(usize)) -> anyhow::Result<Vec<Row>> {
        listen_for_panics();
        let (config, start) = (self.config, SystemTime::UNIX_EPOCH + START);
        let (clock, seeds) = (Clock::manual(start), Seeds { world: self.seed, dice: self.seed });
        let mut game = start::new_game(config, seeds, clock.now()).map_err(|no_room| anyhow!("{no_room}"))?.game;
        handover::start_bots(&mut game);
        game.keep_changes();
        let tally = |id: CountryId| (id, Tally { is_unpowered: self.is_unpowered(id), ..Tally::default() });
        let mut tallies: BTreeMap<CountryId, Tally> =
            game.countries.iter().filter(|country| country.is_bot).map(|bot| tally(bot.id)).collect();

        let services = Arc::new(Services::new(config)?);
        let (engine, _) = Engine::start(game, None, clock.clone());
        let mut bots = Bots::new(engine.clone(), services, CancellationToken::new());
        for &id in tallies.keys().filter(|&&id| self.is_unpowered(id)) {
            bots.forbid_facilities(id);
        }
        let update_length = config.time.etu_seconds() * config.time.etus();
        for update in 1..=self.updates {
            report(update);
            let before = checked(&engine, Box::new(|game, _| owners(game))).await?;
            bots.move_all().await;
            clock.set(start + Duration::from_secs_f64(update_length * update as f64));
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
        let rows = checked(&engine, Box::new(move |game, _| Row::all(game, &tallies))).await;
        engine.stop().await;
        rows
    }

    /// The halves change places from one seed to the next, so that neither always has the same tempers.
    fn is_unpowered(&self, id: CountryId) -> bool {
        self.half_unpowered && self.seed.wrapping_add(id.0.into()) % 2 == 0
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
