//! What all sessions share.

use super::bot_wait::BotWait;
use super::help::Manual;
use super::table;
use crate::accounts::Accounts;
use crate::config::{Config, ConfigError};
use crate::engine::Controls;

/// What all sessions share. It is made before the game is opened, so that a mistake in the settings
/// stops the start with nothing written.
pub struct Services {
    pub accounts: Accounts,
    pub controls: Controls,
    pub bot_wait: BotWait,
    pub(super) manual: Manual,
}

impl Services {
    pub fn new(config: &'static Config) -> Result<Services, ConfigError> {
        table::check_disabled_commands(config)?;
        Ok(Services {
            accounts: Accounts::new(config),
            controls: Controls::default(),
            bot_wait: BotWait::default(),
            manual: Manual::load(config)?,
        })
    }
}
