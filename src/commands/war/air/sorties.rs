//! The commands that send planes up. Each differs only in its task, and in the question that settles it.

use super::takeoff::SortiePlanes;
use super::{course, pinpoint};
use crate::commands::prelude::*;
use crate::config::Item;
use crate::rules::war::air::aim::Bombing;
use crate::rules::war::air::task::Task;
use crate::syntax::choose_by_letter;

/// `bomb <PLANES> <ESCORTS> <pin|strat> <ASSEMBLY-SECT> <PATH|DESTINATION>`
pub async fn bomb(ctx: &mut Context<'_>) -> Outcome {
    let planes = SortiePlanes::ask(ctx).await?;
    let word = ctx.word("Pinpoint or strategic? ").await?;
    let bombing = choose_by_letter(word.trim(), &[("pinpoint", Bombing::Pinpoint), ("strategic", Bombing::Strategic)])?;
    let course = course::ask(ctx).await?;
    if planes.launch(ctx, Task::Bomb(bombing), course).await? { pinpoint::ask_for_targets(ctx).await } else { Ok(()) }
}

/// `fly <PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION> <COMM>`
pub async fn fly(ctx: &mut Context<'_>) -> Outcome {
    let planes = SortiePlanes::ask(ctx).await?;
    let course = course::ask(ctx).await?;
    let cargo = match ctx.given_or_asked("Carry what (Enter for nothing)? ").await?.trim() {
        "" | "." => None,
        word => Some(Item::parse(word, ctx.config())?),
    };
    planes.launch(ctx, Task::Ferry(cargo), course).await.map(|_| ())
}

/// `drop <PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION> <COMM>`
pub async fn drop(ctx: &mut Context<'_>) -> Outcome {
    let planes = SortiePlanes::ask(ctx).await?;
    let course = course::ask(ctx).await?;
    let item = ctx.arg("Drop what? ").await?;
    planes.launch(ctx, Task::Drop(item), course).await.map(|_| ())
}

pub async fn paradrop(ctx: &mut Context<'_>) -> Outcome {
    plain_sortie(ctx, Task::Paradrop).await
}

pub async fn recon(ctx: &mut Context<'_>) -> Outcome {
    plain_sortie(ctx, Task::Recon).await
}

pub async fn sweep(ctx: &mut Context<'_>) -> Outcome {
    plain_sortie(ctx, Task::Sweep).await
}

/// Flies a sortie whose only arguments are `<PLANES> <ESCORTS> <ASSEMBLY-SECT> <PATH|DESTINATION>`.
async fn plain_sortie(ctx: &mut Context<'_>, task: Task) -> Outcome {
    let planes = SortiePlanes::ask(ctx).await?;
    let course = course::ask(ctx).await?;
    planes.launch(ctx, task, course).await.map(|_| ())
}
