//! A steward's session: beside the ruler's, and unlike those in that it leaves no trace of a login.

use std::sync::Arc;

use super::prompt::PromptState;
use super::{Console, Context, Player};
use crate::commands::{Services, steward};
use crate::engine::Engine;
use crate::journal::Kind;
use crate::syntax::CommandLine;
use crate::world::CountryId;

impl Player {
    /// `None` if the server is stopping.
    pub async fn join_as_steward(engine: Engine, services: Arc<Services>, country: CountryId) -> Option<Player> {
        let logout = engine.reserve().await.ok()?;
        let joined = engine.run(Box::new(move |game, sessions| {
            let session = sessions.add_steward(country);
            sessions.record(game, session, Kind::Login, "as steward");
            (session, PromptState::of(game, country))
        }));
        let (session, state) = joined.await.ok()?;
        Some(Player::new(engine, services, session, state, logout))
    }

    /// Does the steward's work, and leaves.
    pub async fn serve(mut self, console: &mut dyn Console) {
        Context::new(&mut self, console, &steward::ROUND, CommandLine::parse(String::new())).run().await;
        self.log_out(console).await;
    }
}
