//! `empired passwd`

use std::io::{IsTerminal, stdin};

use anyhow::{anyhow, bail, ensure};
use clap::Args;

use super::{ConfigOption, block_on, say};
use crate::accounts::{self, Hasher};
use crate::store::{Saved, Store, StoreError};
use crate::world::{CountryId, Status};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// Its name or number. The deity is 0
    country: String,
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let mut config = options.config.load()?;
    Saved::of(&config)?.lend_size(&mut config)?;
    let config = config.leak();
    let mut store = Store::open(config).map_err(|error| match error {
        StoreError::Locked(folder) => anyhow!(
            "a server is running the game in {}: stop it first, which loses nothing, \
             or log in as a deity and use `edit country NUMBER r PASSWORD`",
            folder.display()
        ),
        other => other.into(),
    })?;
    let mut world = store.load(config)?.ok_or_else(|| StoreError::NoGame(store.folder().to_owned()))?;
    let named = accounts::names::find_exact(&world, &options.country).map(|country| country.id);
    let id = named.map_or_else(|| world.find_country(&options.country), Ok).map_err(anyhow::Error::msg)?;
    let name = world.countries[id].name.clone();
    ensure!(world.countries[id].status != Status::Visitor, "{name} is a visitor, which any password lets in");

    let chosen = ask(&name)?;
    let password = if chosen.is_empty() { accounts::passwords::random() } else { chosen.clone() };
    let hasher = Hasher::default();
    block_on(async {
        // An edit of `deity.password` that no start has seen yet would undo this one.
        if id == CountryId::DEITY {
            accounts::configure_deity(&mut world, &hasher).await?;
        }
        let hash = hasher.hash(password.clone(), world.config).await?;
        world.accounts.edit(id, |account| account.reset_password(hash));
        anyhow::Ok(())
    })??;
    world.keep_changes();
    store.commit(&mut world)?;
    super::journal::record(&world, &format!("passwd: {name} (#{id}) has a new password."));
    match chosen.is_empty() {
        true => say!("{name} (#{id}) now has the password {password}   (shown only now)"),
        false => say!("{name} (#{id}) has its new password."),
    }
    Ok(())
}

/// Reads the new password: from a person unseen and twice, or else the first line of input.
/// An empty one asks for a random one.
fn ask(name: &str) -> anyhow::Result<String> {
    let question = format!("New password for {name} (empty for a random one): ");
    let password = if stdin().is_terminal() {
        let password = rpassword::prompt_password(question)?;
        if !password.is_empty() && rpassword::prompt_password("The same again: ")? != password {
            bail!("those two differ, so nothing is changed");
        }
        password
    } else {
        eprintln!("{}", question.trim_end());
        stdin().lines().next().transpose()?.unwrap_or_default().trim_start_matches('\u{feff}').to_owned()
    };
    if !password.is_empty() {
        accounts::passwords::check(&password).map_err(anyhow::Error::msg)?;
    }
    Ok(password)
}
