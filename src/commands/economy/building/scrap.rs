//! `scrap <kind> <which>`: each kind reads the rest of the line itself.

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

pub async fn scrap(ctx: &mut Context<'_>) -> Outcome {
    match super::read_kind(ctx, "Scrap", KINDS).await? {
        Kind::Unit(kind) => disposal::scrap(ctx, kind).await,
        Kind::Facility => facilities::scrap(ctx).await,
    }
}

/// Has the player confirm `scrap` or `scuttle`. `things` is what has been selected, as in `2 ships`.
pub(super) async fn confirm(ctx: &mut Context<'_>, things: &str) -> Outcome {
    let answer = ctx.ask(&format!("Really {} {things} [n]? ", ctx.name())).await.map_err(Stop::abort_fails)?;
    if YesNo::of(&answer) != YesNo(true) {
        fail!("Nothing was changed.");
    }
    Ok(())
}
