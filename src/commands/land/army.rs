//! `army <ARMY> <UNITS>`: groups land units under a letter.

use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::rules::units;
use crate::world::Group;

pub async fn army(turn: &mut Turn<'_>) -> Outcome {
    let group: Group = turn.arg("Which army (a letter, or ~ for none)? ").await?;
    let units = turn.units(UnitKind::Land, "Which units? ").await?;
    turn.finish(move |game, reply| {
        let joined =
            units.owned(game, &reply.viewer).into_iter().filter(|&id| units::join_group(game, id, group)).count();
        match group.letter() {
            Some(letter) => say!(reply, "{} joined army {letter}.", count(joined, "unit")),
            None => say!(reply, "{} left their army.", count(joined, "unit")),
        }
        Ok(())
    })
    .await
}
