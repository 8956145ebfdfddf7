//! What follows the end of a game: its archive, and with `game.restart_after` a new world.
//!
//! Each stage is found from the saved game and can be done twice, so a crash at any moment leaves one archive.

use super::{Engine, StepError, bulletins};
use crate::config::Config;
use crate::rules::Game;
use crate::rules::clock::phases;
use crate::store::{self, archive};
use crate::world::{Phase, Time};
use crate::worldgen::start::{self, Seeds};

/// A stage that has failed is tried again after so long. The settings are looked at as often.
const RETRY_SECONDS: f64 = 60.0;

enum Stage {
    /// The game has not ended.
    Playing,
    Archive(&'static Config, u32),
    /// The new world is so many seconds off, or further.
    Interval(f64),
    NewWorld(&'static Config, Seeds, Time),
}

impl Stage {
    fn of(game: &mut Game) -> Stage {
        let (config, life) = (game.config, &game.state.life);
        if game.phase() != Phase::Ended {
            return Stage::Playing;
        }
        if !life.is_archived {
            if life.number == 0 {
                let number = archive::next_number(&store::game_folder(config));
                game.state.edit(|state| state.life.number = number);
            }
            return Stage::Archive(config, game.state.life.number);
        }
        match phases::next_world_due(game).map_or(RETRY_SECONDS, |due| due.seconds_since(game.now())) {
            ..=0.0 => Stage::NewWorld(config, next_seeds(game), game.now()),
            seconds => Stage::Interval(seconds.min(RETRY_SECONDS)),
        }
    }
}

/// A configured seed gives the same series of worlds, and not the same world again.
fn next_seeds(game: &Game) -> Seeds {
    let settings = &game.config.world;
    let next = |seed: i64| seed.wrapping_add(i64::from(game.state.life.games_before) + 1);
    let [world, dice] = [settings.seed, settings.dice_seed].map(|seed| seed.map_or_else(rand::random, next));
    Seeds { world, dice }
}

impl Engine {
    /// Archives each game that ends and starts the next, until the actor stops.
    pub async fn succeed_games(self) {
        let _ = self.follow_stages().await;
    }

    async fn follow_stages(&self) -> Result<(), StepError> {
        let ended = self.look(|_, sessions| sessions.end_alarm()).await?;
        let mut last_failure = None;
        loop {
            let asked = self.clock.now();
            let done = match self.run(Box::new(|game, _| Stage::of(game))).await {
                Ok(Stage::Playing) => {
                    ended.notified().await;
                    Ok(())
                }
                Ok(Stage::Interval(seconds)) => {
                    self.clock.sleep_until(asked.plus_seconds(seconds)).await;
                    Ok(())
                }
                Ok(Stage::Archive(config, number)) => self.archive(config, number).await,
                Ok(Stage::NewWorld(config, seeds, now)) => self.start_next(config, seeds, now).await,
                Err(StepError::Panicked) => {
                    Err("What follows the game's end failed with an internal error.".to_owned())
                }
                Err(stopped) => return Err(stopped),
            };
            let Err(failure) = done else { continue };
            if last_failure.replace(failure.clone()).is_none_or(|last| last != failure) {
                let warning = format!("{failure} It is tried again every minute, and the ended game stays until then.");
                tracing::error!("{warning}");
                let _ = self.run(Box::new(move |game, _| bulletins::warn_deity(game, &warning))).await;
            }
            self.clock.sleep_until(asked.plus_seconds(RETRY_SECONDS)).await;
        }
    }

    async fn archive(&self, config: &'static Config, number: u32) -> Result<(), String> {
        let written = in_background(move || archive::write(config, number).map_err(|error| error.to_string())).await;
        let folder = written.map_err(|why| format!("The ended game could not be archived: {why}."))?;
        tracing::info!("the ended game is archived in {}", folder.display());
        for warning in in_background(move || Ok(store::prune(config))).await.unwrap_or_default() {
            tracing::warn!("{warning}");
        }
        let _ = self.run(Box::new(|game, _| game.state.edit(|state| state.life.is_archived = true))).await;
        Ok(())
    }

    async fn start_next(&self, config: &'static Config, seeds: Seeds, now: Time) -> Result<(), String> {
        let made = in_background(move || start::new_game(config, seeds, now).map_err(|why| why.to_string())).await;
        let next = made.map_err(|why| format!("The next game's world could not be made: {why}."))?;
        let replaced = self.ask(|actor| actor.replace_game(next.game)).await.unwrap_or(Ok(()));
        replaced.map_err(|why| format!("The next game could not be stored: {why}."))
    }
}

async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| Err("an internal error".to_owned()))
}
