//! A steward's session: beside the ruler's, and unlike those in that it leaves no trace of a login.

use std::sync::Arc;

use super::prompt::PromptState;
use super::{Console, Context, Player};
use crate::commands::{Services, bulk, steward};
use crate::engine::{Engine, Round};
use crate::journal::Kind;
use crate::syntax::CommandLine;
use crate::world::CountryId;

impl Player {
    /// `None` if the server is stopping.
    pub async fn join_as_steward(
        engine: Engine,
        services: Arc<Services>,
        country: CountryId,
        round: Round,
    ) -> Option<Player> {
        let logout = engine.reserve().await.ok()?;
        let joined = engine.run(Box::new(move |game, sessions| {
            let session = sessions.add_steward(country, round);
            sessions.record(game, session, Kind::Login, &format!("as {}", round.author()));
            (session, PromptState::of(game, country))
        }));
        let (session, state) = joined.await.ok()?;
        Some(Player::new(engine, services, session, state, logout))
    }

    /// Does the steward's work, and leaves.
    pub async fn serve(mut self, console: &mut dyn Console, round: Round) {
        let work = if round == Round::Ferries { &bulk::ferry::ROUND } else { &steward::ROUND };
        Context::new(&mut self, console, work, CommandLine::parse(String::new())).run().await;
        self.log_out(console).await;
    }
}
