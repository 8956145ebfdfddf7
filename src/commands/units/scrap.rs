//! `scrap <kind> <which>`

use super::facilities;
use crate::commands::prelude::*;
use crate::syntax::YesNo;

#[derive(Clone, Copy)]
enum Kind {
    Facility,
}

const KINDS: &[(&str, Kind)] = &[("facility", Kind::Facility)];

pub async fn scrap(turn: &mut Turn<'_>) -> Outcome {
    match super::kind(turn, "Scrap", KINDS).await? {
        Kind::Facility => facilities::scrap(turn).await,
    }
}

/// The one question. `things` is what has been selected, as in `2 ships`.
pub(super) async fn confirm(turn: &mut Turn<'_>, things: &str) -> Outcome {
    let answer = turn.ask(&format!("Really scrap {things} [n]? ")).await.map_err(Stop::abort_fails)?;
    if YesNo::of(&answer) != YesNo(true) {
        fail!("Nothing was scrapped.");
    }
    Ok(())
}
