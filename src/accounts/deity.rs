//! The deity's account, which the settings `deity.name` and `deity.password` can override.

use super::{AccountError, Hasher, names, passwords};
use crate::config::ConfigError;
use crate::world::{CountryId, DeityLogin, World};

/// Gives a new game's deity the configured password, or else a random one, which it returns.
pub async fn appoint_deity(world: &mut World, hasher: &Hasher) -> Result<Option<String>, AccountError> {
    let configured = &world.config.deity.password;
    let made_up = configured.is_empty().then(passwords::random);
    apply(world, hasher, made_up.as_ref().unwrap_or(configured)).await?;
    Ok(made_up)
}

/// Applies `deity.name` and `deity.password` if they have been edited. Otherwise what was set in the game stands.
pub async fn configure_deity(world: &mut World, hasher: &Hasher) -> Result<(), AccountError> {
    apply(world, hasher, &world.config.deity.password).await
}

/// Whether the deity can take `deity.name` and `deity.password`, where those have been edited. What a game already has
/// stands, whatever the rules for new ones.
pub async fn check_deity(world: &World, hasher: &Hasher) -> Result<(), ConfigError> {
    let (config, applied) = (world.config, &world.state.configured_deity);
    let (name, password) = (&config.deity.name, &config.deity.password);
    if applied.name != *name {
        names::check(world, CountryId::DEITY, name).map_err(|why| config.blame("deity.name", why))?;
    }
    if !password.is_empty()
        && let Err(why) = passwords::check(password)
        && !hasher.verify(password.clone(), applied.password_hash.clone()).await
    {
        return Err(config.blame("deity.password", why));
    }
    Ok(())
}

async fn apply(world: &mut World, hasher: &Hasher, password: &str) -> Result<(), AccountError> {
    check_deity(world, hasher).await?;
    let name = &world.config.deity.name;
    let DeityLogin { name: last_name, mut password_hash } = world.state.configured_deity.clone();
    if last_name != *name {
        world.countries.edit(CountryId::DEITY, |deity| deity.name = name.clone());
    }
    if !password.is_empty() && !hasher.verify(password.to_owned(), password_hash.clone()).await {
        password_hash = hasher.hash(password.to_owned(), world.config).await?;
        world.accounts.edit(CountryId::DEITY, |account| account.reset_password(password_hash.clone()));
    }
    world.state.edit(|state| state.configured_deity = DeityLogin { name: name.clone(), password_hash });
    Ok(())
}
