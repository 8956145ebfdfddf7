//! `empired example`

use anyhow::anyhow;
use clap::Args;

use super::say;
use crate::config::{Preset, Tables};

const SETTINGS: (&str, &str) = ("config.toml", include_str!("../../config.example.toml"));

#[derive(Args)]
pub struct Options {
    /// config.toml, a preset such as solo, or a rule table such as ships.toml
    #[arg(default_value = SETTINGS.0)]
    file: String,
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let presets = Preset::BUILT_IN.map(|preset| (preset.name, preset.text));
    let files = || std::iter::once(SETTINGS).chain(presets).chain(Tables::built_in_files());
    let stem = |name: &str| name.to_lowercase().trim_end_matches(".toml").to_owned();
    let (_, text) = files().find(|(name, _)| stem(name) == stem(&options.file)).ok_or_else(|| {
        let names: Vec<&str> = files().map(|(name, _)| name).collect();
        anyhow!("there is no example {}: name one of {}", options.file, names.join(", "))
    })?;
    say!("{}", text.trim_end());
    Ok(())
}
