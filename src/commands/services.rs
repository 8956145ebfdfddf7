//! What all sessions share.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::advice::ShownSingly;
use super::bot_wait::BotWait;
use super::flash_counts::FlashCounts;
use super::framework::{Outcome, Stop};
use super::help::Manual;
use super::table;
use crate::accounts::Accounts;
use crate::config::{Config, ConfigError};
use crate::engine::Controls;
use crate::world::cores;

const LONG_REPORTS_AT_ONCE: usize = 6;

/// What all sessions share. It is made before the game is opened, so that a mistake in the settings
/// stops the start with nothing written.
pub struct Services {
    pub accounts: Accounts,
    pub controls: Controls,
    pub bot_wait: BotWait,
    pub(super) flash_counts: Arc<FlashCounts>,
    pub manual: Manual,
    pub(super) shown_singly: ShownSingly,
    /// A permit for each core, so that a crowd of long reports does not become a crowd of threads.
    cores: Semaphore,
    /// A permit for each long report whose rows have been copied, so that a crowd of them takes little memory.
    pub(super) long_reports: Arc<Semaphore>,
}

impl Services {
    pub fn new(config: &'static Config) -> Result<Services, ConfigError> {
        table::check_disabled_commands(config)?;
        Ok(Services {
            accounts: Accounts::new(),
            controls: Controls::default(),
            bot_wait: BotWait::default(),
            flash_counts: Arc::default(),
            manual: Manual::load(config)?,
            shown_singly: ShownSingly::default(),
            cores: Semaphore::new(cores::count()),
            long_reports: Arc::new(Semaphore::new(LONG_REPORTS_AT_ONCE)),
        })
    }

    /// Does long work on copies, such as wording a large report, on a thread that serves no connection.
    pub(super) async fn compute<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Outcome<T> {
        let _core = self.cores.acquire().await;
        let done = tokio::task::spawn_blocking(work).await;
        done.map_err(|_| Stop::Refused("That ran into a bug in the server. Please tell the deity.".to_owned()))
    }
}
