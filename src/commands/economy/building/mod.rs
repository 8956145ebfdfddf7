//! Building, upgrading, scrapping and scuttling. The first argument of each command is the kind of thing.

pub mod bridges;
pub mod build;
mod disposal;
pub mod facilities;
mod scrap;
pub mod units;
mod upgrade;

use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::rules::economy::building;
use crate::syntax::choose_by_letter;

crate::commands::table::commands! {
    "build", 1, Active [Capital, Money], "<l|s|p|n|f|b|t> <SECTS> <type|dir> [<number> <tech> <sure?>]", build::build;
    "scrap", 2, Active [Capital, WayOut], "<land|ship|plane|facility> <THINGS>", scrap::scrap;
    "scuttle", 5, Active [Capital, WayOut], "<land|ship|plane> <THINGS>", disposal::scuttle;
    "upgrade", 1, Active [Capital, Money], "<land|ship|plane> <THINGS>", upgrade::upgrade;
}

/// The kinds that can be upgraded and scuttled.
const MOBILE_KINDS: &[(&str, UnitKind)] =
    &[("land", UnitKind::Land), ("ship", UnitKind::Ship), ("plane", UnitKind::Plane)];

/// Reads the first argument, the kind of thing, which goes by its first letter.
async fn read_kind<K: Copy>(ctx: &mut Context<'_>, verb: &str, kinds: &[(&str, K)]) -> Outcome<K> {
    let names: Vec<&str> = kinds.iter().map(|&(name, _)| name).collect();
    let word = ctx.word(&format!("{verb} what ({})? ", names.join(", "))).await?;
    Ok(choose_by_letter(&word, kinds)?)
}

fn yard_name(world: &World, kind: UnitKind) -> &'static str {
    &world.config.tables.sector(building::yard(kind)).name
}
