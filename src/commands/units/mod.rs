//! Making and unmaking things: commands whose first argument says what kind.

mod build;
mod facilities;
mod scrap;

use super::prelude::*;
use crate::syntax::choose_by_letter;

super::table::commands! {
    "build", 1, Active [Capital, Money], "facility <SECTS> <type> [<number> [<sure?>]]", build::build;
    "scrap", 2, Active [Capital, Money], "facility <FACILITIES>", scrap::scrap;
}

/// The first argument, which goes by its first letter.
async fn kind<K: Copy>(turn: &mut Turn<'_>, verb: &str, kinds: &[(&str, K)]) -> Outcome<K> {
    let names: Vec<&str> = kinds.iter().map(|&(name, _)| name).collect();
    let word = turn.word(&format!("{verb} what ({})? ", names.join(", "))).await?;
    Ok(choose_by_letter(&word, kinds)?)
}
