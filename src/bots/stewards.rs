//! Setting stewards to work. Like a bot, a steward is a session without a socket, but for a country that a person
//! rules. What it does there is in `commands::steward`.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use crate::commands::{Player, Script, Services};
use crate::engine::Engine;
use crate::world::Time;

/// Has each steward whose work is due do it, one after another. Returns the steady time at which the next is due, if
/// any waits to answer an attack.
pub async fn work(engine: &Engine, services: &Arc<Services>, stopping: &CancellationToken) -> Option<Time> {
    let reading = engine.clock.read();
    let (due, next) = engine.stewards_due().await?;
    for (country, round) in due {
        if stopping.is_cancelled() {
            return None;
        }
        let steward = Player::join_as_steward(engine.clone(), services.clone(), country, round).await?;
        // In a task of its own, a panic costs one steward one round.
        if let Err(error) = tokio::spawn(async move { steward.serve(&mut Script::new(&|_| None), round).await }).await {
            tracing::error!(%country, %error, "a steward's work broke down");
        }
    }
    next.map(|time| reading.steady.plus_seconds(time.seconds_since(reading.wall)))
}
