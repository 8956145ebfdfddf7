//! How the bots learn of the game, beside the commands that they send.

use std::sync::Arc;

use tokio::sync::Notify;

use super::Engine;
use crate::view::BotView;
use crate::world::CountryId;

/// Each method gives `None` if the server is stopping.
impl Engine {
    /// What is notified when a bot may have a move to make.
    pub async fn bot_alarm(&self) -> Option<Arc<Notify>> {
        self.look(|_, sessions| sessions.bot_alarm()).await.ok()
    }

    /// Reads a bot's view in one step. `None` if the game is closed, or the country is no longer the computer's.
    pub async fn read_as_bot<T: Send + 'static>(
        &self,
        country: CountryId,
        read: impl FnOnce(&mut BotView) -> T + Send + 'static,
    ) -> Option<T> {
        let step = self.run(Box::new(move |game, _| BotView::open(game, country).map(|mut view| read(&mut view))));
        step.await.ok()?
    }
}
