//! The commands that send planes up. Each differs only in its task, and in the question that settles it.

use super::briefing::Crews;
use super::{course, pinpoint};
use crate::commands::prelude::*;
use crate::config::Item;
use crate::rules::war::air::aim::Bombing;
use crate::rules::war::air::task::Task;
use crate::syntax::choose_by_letter;

/// `bomb <PLANES> <ESCORTS> <pin|strat> <ASSEMBLY-SECT> <PATH|DESTINATION>`
pub async fn bomb(turn: &mut Turn<'_>) -> Outcome {
    let crews = Crews::ask(turn).await?;
    let word = turn.word("Pinpoint or strategic? ").await?;
    let bombing = choose_by_letter(word.trim(), &[("pinpoint", Bombing::Pinpoint), ("strategic", Bombing::Strategic)])?;
    let course = course::ask(turn).await?;
    if crews.launch(turn, Task::Bomb(bombing), course).await? { pinpoint::direct(turn).await } else { Ok(()) }
}

/// `fly <PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION> <COMM>`
pub async fn fly(turn: &mut Turn<'_>) -> Outcome {
    let (crews, course) = (Crews::ask(turn).await?, course::ask(turn).await?);
    let cargo = match turn.given_or_asked("Carry what (Enter for nothing)? ").await?.trim() {
        "" | "." => None,
        word => Some(Item::parse(word, turn.config())?),
    };
    crews.launch(turn, Task::Ferry(cargo), course).await.map(|_| ())
}

/// `drop <PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION> <COMM>`
pub async fn drop(turn: &mut Turn<'_>) -> Outcome {
    let (crews, course) = (Crews::ask(turn).await?, course::ask(turn).await?);
    let item = turn.arg("Drop what? ").await?;
    crews.launch(turn, Task::Drop(item), course).await.map(|_| ())
}

pub async fn paradrop(turn: &mut Turn<'_>) -> Outcome {
    plain_sortie(turn, Task::Paradrop).await
}

pub async fn recon(turn: &mut Turn<'_>) -> Outcome {
    plain_sortie(turn, Task::Recon).await
}

pub async fn sweep(turn: &mut Turn<'_>) -> Outcome {
    plain_sortie(turn, Task::Sweep).await
}

/// `<PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION>`
async fn plain_sortie(turn: &mut Turn<'_>, task: Task) -> Outcome {
    let (crews, course) = (Crews::ask(turn).await?, course::ask(turn).await?);
    crews.launch(turn, task, course).await.map(|_| ())
}
