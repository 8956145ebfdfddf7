//! `scrap <kind> <which>`

use super::{disposal, facilities};
use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::syntax::YesNo;

#[derive(Clone, Copy)]
enum Kind {
    Unit(UnitKind),
    Facility,
}

const KINDS: &[(&str, Kind)] = &[
    ("land", Kind::Unit(UnitKind::Land)),
    ("ship", Kind::Unit(UnitKind::Ship)),
    ("plane", Kind::Unit(UnitKind::Plane)),
    ("facility", Kind::Facility),
];

pub async fn scrap(turn: &mut Turn<'_>) -> Outcome {
    match super::kind(turn, "Scrap", KINDS).await? {
        Kind::Unit(kind) => disposal::scrap(turn, kind).await,
        Kind::Facility => facilities::scrap(turn).await,
    }
}

/// The one question of `scrap` and `scuttle`. `things` is what has been selected, as in `2 ships`.
pub(super) async fn confirm(turn: &mut Turn<'_>, things: &str) -> Outcome {
    let answer = turn.ask(&format!("Really {} {things} [n]? ", turn.name())).await.map_err(Stop::abort_fails)?;
    if YesNo::of(&answer) != YesNo(true) {
        fail!("Nothing was changed.");
    }
    Ok(())
}
