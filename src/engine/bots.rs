//! How the bots learn of the game and keep their memory, beside the commands that they send.

use std::sync::Arc;

use tokio::sync::Notify;

use super::{Engine, Wait};
use crate::rules::Game;
use crate::rules::nation::bots::{self, Recollection};
use crate::rules::nation::steward;
use crate::view::BotView;
use crate::world::{CountryId, Time};

/// Each method gives `None` if the server is stopping. Those for one bot also do if the game is closed, or the country
/// is no longer the computer's.
impl Engine {
    /// What is notified when a bot may have a move to make.
    pub async fn bot_alarm(&self) -> Option<Arc<Notify>> {
        self.look(|_, sessions| sessions.bot_alarm()).await.ok()
    }

    /// Reads a bot's view in one step.
    pub async fn read_as_bot<T: Send + 'static>(
        &self,
        country: CountryId,
        read: impl FnOnce(&mut BotView) -> T + Send + 'static,
    ) -> Option<T> {
        self.for_bot(country, move |game| BotView::open(game, country).map(|mut view| read(&mut view))).await?
    }

    pub async fn remember_as_bot(&self, country: CountryId, memory: Recollection) -> Option<()> {
        self.for_bot(country, move |game| bots::remember(game, country, &memory)).await
    }

    pub async fn begin_bot_move(&self, country: CountryId) -> Option<()> {
        self.for_bot(country, move |game| bots::begin_move(game, country)).await
    }

    /// The bots that are to answer an attack now, and by the wall clock when the next of the others is.
    pub async fn bot_answers_due(&self) -> Option<(Vec<CountryId>, Option<Time>)> {
        let listed = self.look(|game, _| {
            let all = game.countries_in_use().filter_map(|bot| Some((bot.id, bots::answer_due(game, bot.id)?)));
            let (now, later): (Vec<_>, Vec<_>) = all.partition(|&(_, time)| time <= game.now());
            (now.into_iter().map(|(id, _)| id).collect(), later.into_iter().map(|(_, time)| time).min())
        });
        listed.await.ok()
    }

    /// Returns the BTUs that the answer may take.
    pub async fn begin_bot_answer(&self, country: CountryId) -> Option<i32> {
        self.for_bot(country, move |game| steward::begin_answer(game, country)).await
    }

    pub async fn count_bot_answer(&self, country: CountryId, btus: i32) -> Option<()> {
        self.for_bot(country, move |game| steward::count_defence(game, country, btus)).await
    }

    /// A bot tells nobody what it learns, so its steps wait for no commit.
    async fn for_bot<T: Send + 'static>(
        &self,
        country: CountryId,
        step: impl FnOnce(&mut Game) -> T + Send + 'static,
    ) -> Option<T> {
        let step = move |game: &mut Game| BotView::open(game, country).is_some().then(|| step(game));
        self.run_and_wait(Wait::UntilRun, Box::new(move |game, _| step(game))).await.ok()?
    }
}
