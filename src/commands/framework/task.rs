//! Work on more sectors or units than one step should take. It is done in as many steps as it needs, and other players'
//! steps come between them. Ordinary amounts take one.

use super::report::ROWS_PER_CHUNK;
use super::{BoxFuture, Context, Outcome, Reply};
use crate::rules::Game;
use crate::syntax::{Picked, Selection};
use crate::world::{Stamp, Viewer, World};

/// The effort of dealing with one item, beside what its rules count.
const ITEM_EFFORT: usize = 30;

/// Whether work has come to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Done,
    /// The step has had its turn, and another must follow.
    Paused,
}

/// The sectors or units that a command has yet to deal with.
pub struct Worklist<I: Picked> {
    left: std::vec::IntoIter<I::Lasting>,
    /// Whether others have had a turn since the items were picked.
    is_stale: bool,
    /// Whether the present step has been given an item. Each gets at least one.
    has_begun: bool,
}

impl<I: Picked> Worklist<I> {
    pub fn new(world: &World, ids: Vec<I>) -> Worklist<I> {
        let left: Vec<I::Lasting> = ids.into_iter().map(|id| id.remember(world)).collect();
        Worklist { left: left.into_iter(), is_stale: false, has_begun: false }
    }

    /// The next item, or `None` if there is no other or the step has had its turn. An item that the player has lost
    /// since an earlier step is passed over.
    #[inline]
    pub fn next(&mut self, world: &World, reply: &Reply) -> Option<I> {
        if self.left.len() == 0 {
            return None;
        }
        if self.has_begun && reply.has_had_its_turn(world) {
            self.has_begun = false;
            self.is_stale = true;
            return None;
        }
        self.has_begun = true;
        world.spend_effort(ITEM_EFFORT);
        if self.is_stale {
            self.left.find_map(|lasting| I::if_still_owned(lasting, world, &reply.viewer))
        } else {
            self.left.next().map(I::unchecked)
        }
    }

    /// Goes on with other items, which may have been picked in an earlier step.
    pub fn refill(&mut self, world: &World, ids: Vec<I>) {
        self.left = Worklist::new(world, ids).left;
    }

    pub fn progress(&self) -> Progress {
        if self.left.len() == 0 { Progress::Done } else { Progress::Paused }
    }
}

type Start = dyn FnOnce(&mut Game, &mut Reply) -> Outcome<Task> + Send;
type Advance = dyn FnMut(&mut Game, &mut Reply) -> Outcome<Progress> + Send;

/// Work that can stop between two items, and go on in a later step. An error ends it, and what was done before stays.
pub struct Task(Box<Advance>);

impl Task {
    /// `advance` does one step's share of the work.
    pub fn new(advance: impl FnMut(&mut Game, &mut Reply) -> Outcome<Progress> + Send + 'static) -> Task {
        Task(Box::new(advance))
    }

    /// The same work in one step, however long that takes.
    pub fn without_pause(mut self) -> Task {
        Task::new(move |game, reply| {
            while (self.0)(game, reply)? == Progress::Paused {}
            Ok(Progress::Done)
        })
    }

    /// Does something with each of the player's sectors or units in a list.
    pub fn each<I: Picked>(
        world: &World,
        ids: Vec<I>,
        mut deal_with: impl FnMut(&mut Game, &mut Reply, I) -> Outcome + Send + 'static,
    ) -> Task {
        Task::counting(world, ids, move |game, reply, id| deal_with(game, reply, id).map(|()| true), |_, _, _| Ok(()))
    }

    /// Works as [`Task::each`] does, and then tells `conclude` how often `deal_with` returned true.
    pub fn counting<I: Picked>(
        world: &World,
        ids: Vec<I>,
        mut deal_with: impl FnMut(&mut Game, &mut Reply, I) -> Outcome<bool> + Send + 'static,
        conclude: impl Fn(&mut Game, &mut Reply, usize) -> Outcome + Send + 'static,
    ) -> Task {
        let mut list = Worklist::new(world, ids);
        let mut count = 0;
        Task::new(move |game, reply| {
            while let Some(id) = list.next(game, reply) {
                count += usize::from(deal_with(game, reply, id)?);
            }
            if list.progress() == Progress::Done {
                conclude(game, reply, count)?;
            }
            Ok(list.progress())
        })
    }

    /// Does something with each of some items that stay valid whatever happens between two steps.
    pub fn over<T: Send + 'static>(
        items: impl Iterator<Item = T> + Send + 'static,
        mut deal_with: impl FnMut(&mut Game, &mut Reply, T) -> Outcome + Send + 'static,
    ) -> Task {
        Task::summing(items, move |game, reply, item| deal_with(game, reply, item).map(|()| 0), |_, _, _| Ok(()))
    }

    /// Works as [`Task::over`] does, and then gives `conclude` the sum of what `deal_with` returned.
    pub fn summing<T: Send + 'static>(
        items: impl Iterator<Item = T> + Send + 'static,
        mut deal_with: impl FnMut(&mut Game, &mut Reply, T) -> Outcome<usize> + Send + 'static,
        conclude: impl Fn(&mut Game, &mut Reply, usize) -> Outcome + Send + 'static,
    ) -> Task {
        let mut items = items.peekable();
        let mut sum = 0;
        Task::new(move |game, reply| {
            while let Some(item) = items.next() {
                game.spend_effort(ITEM_EFFORT);
                sum += deal_with(game, reply, item)?;
                if reply.has_had_its_turn(game) && items.peek().is_some() {
                    return Ok(Progress::Paused);
                }
            }
            conclude(game, reply, sum).map(|()| Progress::Done)
        })
    }

    /// Does as much as this step has room for.
    pub fn advance(&mut self, game: &mut Game, reply: &mut Reply) -> Outcome<Progress> {
        (self.0)(game, reply)
    }
}

/// The rows of a report.
pub struct Copied<R> {
    pub rows: Vec<R>,
    pub viewer: Viewer,
    /// When the copying began.
    pub taken: Stamp,
    /// The world's timestamp then, so that a client that next asks for what has changed since misses nothing.
    pub timestamp: Stamp,
}

impl Context<'_> {
    /// Makes a job in one step, has `advance` work on it in that step and as many more as it needs, and gives it back.
    pub async fn in_steps<J: Send + 'static>(
        &mut self,
        start: impl FnOnce(&mut Game, &mut Reply) -> Outcome<J> + Send + 'static,
        advance: impl Fn(&mut J, &mut Game, &mut Reply) -> Outcome<Progress> + Clone + Send + 'static,
    ) -> Outcome<J> {
        let take_turn =
            move |mut job: J, game: &mut Game, reply: &mut Reply| Ok((advance(&mut job, game, reply)?, job));
        let first_turn = take_turn.clone();
        let mut turn = self.step(move |game, reply| first_turn(start(game, reply)?, game, reply)).await?;
        while let (Progress::Paused, job) = turn {
            let take_turn = take_turn.clone();
            turn = self.step(move |game, reply| take_turn(job, game, reply)).await?;
        }
        Ok(turn.1)
    }

    /// Ends the command with a task. Its outcome is the command's.
    pub fn finish_with(
        &mut self,
        start: impl FnOnce(&mut Game, &mut Reply) -> Outcome<Task> + Send + 'static,
    ) -> BoxFuture<'_, Outcome> {
        self.run_task(Box::new(|game, reply| start(game, reply).inspect_err(|_| reply.make_last())))
    }

    fn run_task(&mut self, start: Box<Start>) -> BoxFuture<'_, Outcome> {
        Box::pin(async move { self.in_steps(start, advance_to_the_end).await.map(drop) })
    }

    /// Copies a row for each of the player's sectors or units in a selection. A long report first waits for its place.
    pub async fn copy_rows<S: Selection, R: Send + 'static>(
        &mut self,
        selection: S,
        copy: impl Fn(&mut Game, &Viewer, S::Id) -> R + Clone + Send + 'static,
    ) -> Outcome<Copied<R>> {
        self.copy_from_list(selection, move |game, reply, list, rows| {
            while let Some(id) = list.next(game, reply) {
                rows.push(copy(game, &reply.viewer, id));
            }
        })
        .await
    }

    /// Works as [`copy_rows`](Self::copy_rows) does. In each step `copy` adds the rows for what the list gives it.
    pub async fn copy_from_list<S: Selection, R: Send + 'static>(
        &mut self,
        selection: S,
        copy: impl Fn(&mut Game, &Reply, &mut Worklist<S::Id>, &mut Vec<R>) + Clone + Send + 'static,
    ) -> Outcome<Copied<R>> {
        let start = move |game: &mut Game, reply: &mut Reply| {
            let ids = selection.owned(game, &reply.viewer);
            let (taken, timestamp) = (game.now().stamp(), game.timestamp());
            Ok((Worklist::new(game, ids), Copied { rows: Vec::new(), viewer: reply.viewer, taken, timestamp }))
        };
        let advance = move |(list, copied): &mut (Worklist<S::Id>, Copied<R>), game: &mut Game, reply: &mut Reply| {
            copied.rows.reserve_exact(list.left.len());
            copy(game, reply, list, &mut copied.rows);
            Ok(list.progress())
        };
        let if_short = advance.clone();
        let begun = self.in_steps(start, move |job, game, reply| {
            let is_long = job.1.rows.is_empty() && job.0.left.len() > ROWS_PER_CHUNK;
            if is_long { Ok(Progress::Done) } else { if_short(job, game, reply) }
        });
        let (mut list, copied) = begun.await?;
        if list.progress() == Progress::Done {
            return Ok(copied);
        }
        self.long_report = self.services().long_reports.clone().acquire_owned().await.ok();
        list.is_stale = true;
        Ok(self.in_steps(move |_, _| Ok((list, copied)), advance).await?.1)
    }
}

fn advance_to_the_end(task: &mut Task, game: &mut Game, reply: &mut Reply) -> Outcome<Progress> {
    let progress = task.advance(game, reply);
    if progress != Ok(Progress::Paused) {
        reply.make_last();
    }
    progress
}
