//! Commands whose last argument is asked for once for each sector or unit, unless the line gives it for all.

use super::{Context, Outcome, Reply, Stop, Task, say};
use crate::rules::Game;
use crate::syntax::{Picked, Selection};

/// What such a command does with one sector or unit.
pub trait Each<S: Selection>: Clone + Send + Sync + 'static {
    /// Whether the command has any business with it. If not it is passed over, with a reason if one is due.
    /// It is asked again after the answer, since the world may have moved on.
    fn qualifies(&self, _game: &Game, _reply: &mut Reply, _id: S::Id) -> bool {
        true
    }

    fn question(&self, game: &Game, reply: &mut Reply, id: S::Id) -> String;

    /// The answer may be empty. An error ends the command, and what was done before stays.
    fn apply(&self, game: &mut Game, reply: &mut Reply, id: S::Id, answer: &str) -> Outcome;

    /// Whether the answer is free text, in any script.
    fn takes_text(&self) -> bool {
        false
    }

    /// How the command ends when a question is aborted.
    fn on_abort(&self) -> Stop {
        Stop::Aborted
    }

    /// The command's last words. `applied` is how many qualified.
    fn conclude(&self, _game: &mut Game, _reply: &mut Reply, _selection: &S, _applied: usize) -> Outcome {
        Ok(())
    }
}

impl Context<'_> {
    /// Runs the rest of the command.
    pub async fn each<S: Selection>(&mut self, selection: S, work: impl Each<S>) -> Outcome {
        let Some(answer) = self.given() else { return self.ask_about_each(selection, work).await };
        let answer = if work.takes_text() { self.visible(&answer) } else { answer };
        self.finish_with(move |game, reply| {
            let ids = selection.owned(game, &reply.viewer);
            let ending = work.clone();
            let deal_with = move |game: &mut Game, reply: &mut Reply, id| {
                let qualifies = work.qualifies(game, reply, id);
                if qualifies {
                    work.apply(game, reply, id, &answer)?;
                    reply.relate(game);
                }
                Ok(qualifies)
            };
            let conclude =
                move |game: &mut Game, reply: &mut Reply, applied| ending.conclude(game, reply, &selection, applied);
            let is_small = ids.len() <= S::Id::AT_ONCE;
            let task = Task::counting(game, ids, deal_with, conclude);
            Ok(if is_small { task.without_pause() } else { task })
        })
        .await
    }

    async fn ask_about_each<S: Selection>(&mut self, selection: S, work: impl Each<S>) -> Outcome {
        let all = selection.clone();
        let picked = self.step(move |game, reply| Ok(all.remembered(game, &reply.viewer))).await?;
        let takes_text = work.takes_text();
        let mut applied = 0;
        for lasting in picked {
            let (selection, work, on_abort) = (selection.clone(), work.clone(), work.on_abort());
            let find = move |game: &Game, reply: &mut Reply| {
                let id = selection.recall(game, &reply.viewer, lasting)?;
                work.qualifies(game, reply, id).then(|| (work.clone(), id))
            };
            let find_again = find.clone();
            let question =
                self.step(move |game, reply| Ok(find(game, reply).map(|(work, id)| work.question(game, reply, id))));
            let Some(question) = question.await? else { continue };
            let answer = if takes_text { self.ask_text(&question).await } else { self.ask(&question).await };
            let answer = answer.map_err(|stop| if stop == Stop::Aborted { on_abort } else { stop })?;
            let done = self.step(move |game, reply| match find_again(game, reply) {
                Some((work, id)) => work.apply(game, reply, id, answer.trim()).map(|()| 1),
                None => {
                    say!(reply, "That one changed while you were answering, so it is left alone.");
                    Ok(0)
                }
            });
            applied += done.await?;
        }
        self.finish(move |game, reply| work.conclude(game, reply, &selection, applied)).await
    }
}
