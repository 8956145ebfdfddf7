//! What all bulk orders do alike: copy what the country knows, plan on that off the actor, and show or give the orders.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{check_line, is_preview, wording};
use crate::advice::bulk::{Action, End, MOST_ORDERS, Plan, Planned};
use crate::commands::framework::Nested;
use crate::commands::prelude::*;
use crate::rules::core::{bill, btu};

/// One bulk order, with its arguments and what it remembers from plan to plan.
pub trait Job: Clone + Send + 'static {
    /// What the country knows that bears on the order.
    type View: Send + 'static;

    /// Whether an order that could not go all its way leaves the rest worth planning anew.
    const OUTLASTS_A_BARRED_WAY: bool = false;

    fn look(&self, world: &World, viewer: &Viewer) -> Outcome<Self::View>;

    /// Plans as far as the view allows, and changes the view as the orders would change the game.
    fn plan(&mut self, view: &mut Self::View) -> Plan;

    /// Hears of each order that has been given.
    fn note(&mut self, _: &Action) {}

    /// How far the aim is met in a view. `is_all_given` says that no further order could have helped.
    fn describe(&self, view: &Self::View, viewer: &Viewer, is_all_given: bool) -> String;
}

/// What came of carrying a job out.
pub struct Work {
    /// How many orders were carried out.
    pub done: usize,
    /// Why the last plan ended, or why it was not carried out to its end.
    pub end: Result<End, Halt>,
}

/// An order that failed or fell short.
pub struct Halt {
    pub line: String,
    pub why: String,
    /// What the order printed first.
    pub printed: Vec<String>,
    /// How many orders of the plan came after it.
    pub left: usize,
}

/// Shows a job's plan, or carries it out and says what came of it.
pub async fn run<J: Job>(ctx: &mut Context<'_>, mut job: J) -> Outcome {
    check_line(ctx).await?;
    if is_preview(ctx) {
        return show(ctx, job).await;
    }
    let work = carry_out(ctx, &mut job).await?;
    let viewer = ctx.viewer();
    say!(ctx, "\n{}", wording::work(&work, &viewer));
    let is_all_given = work.end.as_ref().is_ok_and(|&end| end != End::TooLong);
    let state = with_view(ctx, &mut job, move |job, view, viewer| job.describe(view, viewer, is_all_given)).await?;
    say!(ctx, "{state}");
    // The orders have been paid for, and have said why they failed.
    work.end.map(drop).map_err(|_| Stop::Refused(String::new()))
}

/// Copies a job's view in one step, and works on it off the actor.
async fn with_view<J: Job, T: Send + 'static>(
    ctx: &mut Context<'_>,
    job: &mut J,
    work: impl FnOnce(&mut J, &mut J::View, &Viewer) -> T + Send + 'static,
) -> Outcome<T> {
    let copy = job.clone();
    let (mut view, mut copy, viewer) =
        ctx.step(move |game, reply| Ok((copy.look(game, &reply.viewer)?, copy, reply.viewer))).await?;
    let (result, changed) = ctx.services().compute(move || (work(&mut copy, &mut view, &viewer), copy)).await?;
    *job = changed;
    Ok(result)
}

async fn show<J: Job>(ctx: &mut Context<'_>, mut job: J) -> Outcome {
    let planned = with_view(ctx, &mut job, |job, view, viewer| {
        let plan = job.plan(view);
        let state = job.describe(view, viewer, plan.end != End::TooLong);
        (plan, state, *viewer)
    });
    let (plan, state, viewer) = planned.await?;
    let mut out = ctx.output();
    wording::plan(&mut out, &plan, &state, &viewer);
    ctx.print(&mut out).await;
    let btus: i32 = plan.orders.iter().map(|order| wording::btus(&order.action)).sum();
    ctx.finish(move |game, reply| {
        if !btu::can_afford(game, reply.country(), btus) {
            let left = count(bill::btus_left(game, reply.country()).max(0), "BTU");
            say!(reply, "You have only {left}, so it would stop early.");
        }
        Ok(())
    })
    .await
}

/// Plans and gives orders until the job is done, or one of them fails.
pub async fn carry_out<J: Job>(ctx: &mut Context<'_>, job: &mut J) -> Outcome<Work> {
    let (mut given, mut done) = (0, 0);
    'planning: loop {
        let plan = with_view(ctx, job, |job, view, _| job.plan(view)).await?;
        for (number, Planned { action, .. }) in plan.orders.iter().enumerate() {
            if given == MOST_ORDERS {
                return Ok(Work { done, end: Ok(End::TooLong) });
            }
            given += 1;
            let line = wording::line(action, &ctx.viewer());
            let left = plan.orders.len() - number - 1;
            if let Some(why) = lack_of_btus(ctx, wording::btus(action)).await? {
                return Ok(Work { done, end: Err(Halt { line, why, printed: Vec::new(), left }) });
            }
            say!(ctx, "Order: {line}");
            let (result, is_cut_short) = give(ctx, &line).await;
            job.note(action);
            match (result.is_done, is_cut_short) {
                (true, false) => done += 1,
                (true, true) if J::OUTLASTS_A_BARRED_WAY => continue 'planning,
                _ => {
                    let why = if is_cut_short { "was cut short" } else { "failed" }.to_owned();
                    return Ok(Work { done, end: Err(Halt { line, why, printed: result.printed, left }) });
                }
            }
        }
        if plan.end != End::OutOfSight || plan.orders.is_empty() {
            return Ok(Work { done, end: Ok(plan.end) });
        }
    }
}

/// Gives an order, and says whether it asked a question. It does only if something has got in its way, and then stops
/// where it is.
async fn give(ctx: &mut Context<'_>, line: &str) -> (Nested, bool) {
    let has_asked = AtomicBool::new(false);
    let answer = |question: &str| {
        has_asked.store(true, Ordering::Relaxed);
        question.starts_with('<').then(|| "h".to_owned())
    };
    let result = ctx.give(line, &answer).await;
    (result, has_asked.into_inner())
}

/// Why an order is not even begun, if the country cannot pay for all of it.
async fn lack_of_btus(ctx: &mut Context<'_>, cost: i32) -> Outcome<Option<String>> {
    if ctx.btus() >= cost {
        return Ok(None);
    }
    ctx.step(move |game, reply| {
        let left = bill::btus_left(game, reply.country()).max(0);
        let why = format!("is not given, since it takes {} and you have {left}", count(cost, "BTU"));
        Ok((!btu::can_afford(game, reply.country(), cost)).then_some(why))
    })
    .await
}
