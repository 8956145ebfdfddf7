//! `build <kind> <SECTS> ...`: each kind reads the rest of the line itself.

use super::facilities;
use crate::commands::prelude::*;
use crate::syntax::YesNo;

/// A larger number may be a slip, such as a tech level in the wrong place.
const MOST_UNCONFIRMED: i32 = 20;

#[derive(Clone, Copy)]
enum Kind {
    Facility,
}

const KINDS: &[(&str, Kind)] = &[("facility", Kind::Facility)];

pub async fn build(turn: &mut Turn<'_>) -> Outcome {
    let kind = super::kind(turn, "Build", KINDS).await?;
    let sectors = turn.sectors("Where? ").await?;
    match kind {
        Kind::Facility => facilities::build(turn, sectors).await,
    }
}

/// How many each sector is to build, given the line's `<number>` and `<sure?>`.
pub(super) async fn confirm_number(turn: &mut Turn<'_>, number: Option<i32>, sure: Option<YesNo>) -> Outcome<i32> {
    let number = number.unwrap_or(1);
    if number < 1 {
        usage!("The number to build must be at least 1.");
    }
    if number > MOST_UNCONFIRMED {
        let sure = match sure {
            Some(sure) => sure,
            None => YesNo::of(&turn.ask(&format!("Really build {number} in each sector [n]? ")).await?),
        };
        if sure != YesNo(true) {
            usage!("Nothing was built.");
        }
    }
    Ok(number)
}
