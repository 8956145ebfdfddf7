//! Carrying advice out, for `advise do` and the steward: asking, giving the orders, and asking again.

use std::collections::{BTreeMap, BTreeSet};

use super::{Counsel, consult, print_text};
use crate::advice::{Advice, Limits};
use crate::commands::framework::Nested;
use crate::commands::prelude::*;
use crate::commands::table::{self, Mark};
use crate::notices;
use crate::rules::nation::steward::Reserves;
use crate::world::Duty;

/// The adviser is asked no more often than this. It bounds the work where BTUs never run out.
const MOST_CONSULTATIONS: usize = 100;
/// After this many failures the advice is taken to be wrong, and not worth more BTUs.
const MOST_FAILURES: usize = 10;
/// Advice to buy or to travel may well hold again once it has been followed, and is followed this often at most. Any
/// other is followed once.
const MOST_REPEATS: usize = 10;
const REPEATABLE: [&str; 4] = ["build", "march", "navigate", "unload"];

/// Why an errand has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    Finished,
    BtuReserve,
    /// The errand has spent all the BTUs that it was given.
    Budget,
    MoneyReserve,
    /// What is left has failed, or has been done to no effect.
    Stuck,
    TooLong,
    /// The game has been paused, or the steward must rest.
    Interrupted,
}

/// A command that has been given.
pub struct Given {
    pub line: String,
    /// The reason of the advice, if this is its first command.
    pub reason: Option<String>,
    pub duty: Option<Duty>,
    pub result: Nested,
}

/// One go at the advice.
pub struct Errand {
    pub given: Vec<Given>,
    /// The BTUs that it has spent.
    pub btus: i32,
    /// The BTUs that it may spend, whatever is left above the reserve.
    pub budget: i32,
    /// The country's BTUs when they were last seen.
    balance: i32,
    reserves: Reserves,
    /// With duties, what is for a ruler to decide is left undone.
    limits: Limits,
    /// How often each piece of advice has been followed, by its reason and its command lines.
    followed: BTreeMap<(String, Vec<String>), usize>,
    /// The command lines that have failed.
    failed: BTreeSet<String>,
    /// The commands that the country may not use.
    closed: BTreeSet<String>,
}

impl Errand {
    pub fn new(reserves: Reserves, limits: Limits) -> Errand {
        let (followed, failed, closed) = Default::default();
        let limits = Limits { reserve: reserves.money, ..limits };
        Errand { given: Vec::new(), btus: 0, budget: i32::MAX, balance: 0, reserves, limits, followed, failed, closed }
    }

    /// Follows the advice until it has to stop. Returns why, and the advice as it then stands, reserves apart.
    pub async fn run(&mut self, ctx: &mut Context<'_>) -> Outcome<(Halt, Counsel)> {
        let halt = self.follow_all(ctx).await?;
        let rest = consult(ctx, Limits { reserve: 0, ..self.limits.clone() }).await?;
        let wanted = || rest.all.iter().filter(|advice| self.is_wanted(advice));
        let halt = match halt {
            Halt::Finished if wanted().any(|advice| self.is_open(&rest, advice)) => Halt::MoneyReserve,
            Halt::Finished if wanted().next().is_some() => Halt::Stuck,
            halt => halt,
        };
        Ok((halt, rest))
    }

    /// Follows the one piece of advice that has this tag. `None` if the adviser no longer gives it.
    pub async fn run_one(&mut self, ctx: &mut Context<'_>, tag: &str) -> Outcome<Option<Halt>> {
        let counsel = self.consult(ctx).await?;
        if let Some(advice) = counsel.find(tag) {
            return Ok(Some(self.follow(ctx, &counsel, advice).await.err().unwrap_or(Halt::Finished)));
        }
        Ok(consult(ctx, Limits::default()).await?.find(tag).map(|_| Halt::MoneyReserve))
    }

    async fn follow_all(&mut self, ctx: &mut Context<'_>) -> Outcome<Halt> {
        for _ in 0..MOST_CONSULTATIONS {
            let counsel = self.consult(ctx).await?;
            if counsel.is_held {
                return Ok(Halt::Interrupted);
            } else if self.failures() >= MOST_FAILURES {
                return Ok(Halt::Stuck);
            }
            let given_before = self.given.len();
            for advice in &counsel.all {
                if self.is_wanted(advice) && self.is_open(&counsel, advice) {
                    match self.follow(ctx, &counsel, advice).await {
                        Ok(()) => {}
                        // What follows may count on it.
                        Err(Halt::Stuck) => break,
                        Err(halt) => return Ok(halt),
                    }
                }
            }
            if self.given.len() == given_before {
                return Ok(Halt::Finished);
            }
        }
        Ok(Halt::TooLong)
    }

    async fn consult(&mut self, ctx: &mut Context<'_>) -> Outcome<Counsel> {
        let counsel = consult(ctx, self.limits.clone()).await?;
        self.balance = counsel.snapshot.country.btus.max(0);
        Ok(counsel)
    }

    fn is_wanted(&self, advice: &Advice) -> bool {
        let is_own = |duties: &BTreeSet<Duty>| advice.duty().is_some_and(|duty| duties.contains(&duty));
        advice.can_be_acted_on() && self.limits.duties.as_ref().is_none_or(is_own)
    }

    /// Whether a piece of advice may still be tried.
    fn is_open(&self, counsel: &Counsel, advice: &Advice) -> bool {
        let lines = counsel.lines(advice);
        let most = if lines.iter().any(|line| REPEATABLE.contains(&name_in(line))) { MOST_REPEATS } else { 1 };
        lines.iter().all(|line| !self.failed.contains(line) && !self.closed.contains(name_in(line)))
            && self.followed.get(&(counsel.reason(advice), lines)).is_none_or(|&times| times < most)
    }

    /// Gives one piece of advice's orders, up to the first that fails or cannot be afforded.
    async fn follow(&mut self, ctx: &mut Context<'_>, counsel: &Counsel, advice: &Advice) -> Result<(), Halt> {
        let (lines, reason, mut out) = (counsel.lines(advice), counsel.reason(advice), ctx.output());
        print_text(&mut out, " * ", &reason);
        *self.followed.entry((reason.clone(), lines.clone())).or_default() += 1;
        let mut reason = Some(reason);
        for (order, line) in advice.actions().zip(&lines) {
            let (before, price) = (self.balance, table::price(name_in(line)));
            self.check_btus(counsel, line, price)?;
            row!(out, "Order: {line}");
            ctx.print(&mut out).await;
            let result = ctx.give(line, &|question| notices::answer(order, question)).await;
            self.balance = ctx.btus();
            // In a blitz the balance may have been refilled, and an update may have added to it.
            self.btus += if self.balance > before { price } else { before - self.balance };
            if !result.has_run {
                self.closed.insert(name_in(line).to_owned());
            }
            let is_done = result.is_done;
            self.given.push(Given { line: line.clone(), reason: reason.take(), duty: advice.duty(), result });
            if !is_done {
                self.failed.insert(line.clone());
                return Err(Halt::Stuck);
            }
        }
        Ok(())
    }

    /// A country without a capital earns no BTUs, so getting one may use the reserve.
    fn check_btus(&self, counsel: &Counsel, line: &str, price: i32) -> Result<(), Halt> {
        let is_way_out = !counsel.snapshot.has_capital && table::has_mark(name_in(line), Mark::WayOut);
        if price == 0 || is_way_out || counsel.snapshot.config.options.blitz {
            Ok(())
        } else if self.balance - price < self.reserves.btus {
            Err(Halt::BtuReserve)
        } else if self.btus + price > self.budget {
            Err(Halt::Budget)
        } else {
            Ok(())
        }
    }

    pub fn failures(&self) -> usize {
        self.given.iter().filter(|given| !given.result.is_done).count()
    }

    /// How much was done, as in `12 commands for 11 BTUs`.
    pub fn tally(&self) -> String {
        let tally = format!("{} for {}", count(self.given.len(), "command"), count(self.btus, "BTU"));
        match self.failures() {
            0 => tally,
            failures => format!("{tally} ({failures} failed)"),
        }
    }

    /// Why the errand has stopped, and what would let it go on. Empty if it has finished.
    pub fn explain(&self, halt: Halt) -> String {
        let Reserves { btus, money } = self.reserves;
        match halt {
            Halt::Finished => String::new(),
            Halt::BtuReserve => {
                format!("The rest would break into your reserve of {}: `steward reserve` sets it.", count(btus, "BTU"))
            }
            Halt::MoneyReserve => {
                format!("The rest costs more than you can spare with a reserve of ${money}: `steward reserve` sets it.")
            }
            Halt::Budget => "The rest waits for the update, so that attacks cannot drain your BTUs.".to_owned(),
            Halt::Stuck => "The rest has failed, or has been tried and did not help.".to_owned(),
            Halt::TooLong => "That is enough for one go, though there is more to do.".to_owned(),
            Halt::Interrupted => "The rest was called off.".to_owned(),
        }
    }
}

fn name_in(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}
