//! The steward's work: following the advice on its duties, and reporting.

use crate::advice::Limits;
use crate::commands::advice::{Errand, Halt};
use crate::commands::framework::wrap;
use crate::commands::prelude::*;
use crate::commands::table::{Command, Who};
use crate::config::Symbol;
use crate::english;
use crate::rules::core::mail;
use crate::rules::nation::steward::{self, Occasion};
use crate::world::{Duty, Loss};

/// The bulletin passes on every threat from abroad, and this many of the dangers that are left at home.
const MOST_DANGERS: usize = 3;
/// Of the prose in the bulletin and the log, which are stored as lines.
const WIDTH: usize = 78;

/// All that a steward's session runs. It is in no table, so nobody can type it.
pub static ROUND: Command = Command {
    name: "steward",
    btus: 0,
    who: Who::Player,
    marks: &[],
    arguments: "",
    handler: |ctx| Box::pin(work(ctx)),
};

async fn work(ctx: &mut Context<'_>) -> Outcome {
    let begun = ctx.step(|game, reply| {
        let id = reply.country();
        let Some(occasion) = steward::begin(game, id, reply.sessions.is_present(id)) else { return Ok(None) };
        let mut errand = Errand::new(steward::reserves(game, id), limits(game, id, occasion));
        if let Occasion::Attack { btus } = occasion {
            errand.budget = btus;
        }
        Ok(Some((occasion, game.state.turn, errand)))
    });
    let Some((occasion, turn, mut errand)) = begun.await? else { return Ok(()) };
    // An adviser that breaks down costs the country one round, and what was done is still reported.
    let (halt, warnings) = match errand.run(ctx).await {
        Ok((halt, rest)) => (halt, rest.threats().chain(rest.dangers().take(MOST_DANGERS)).collect()),
        Err(_) => (Halt::Stuck, Vec::new()),
    };
    let (log, bulletin) = (log(&errand), bulletin(&errand, occasion, halt, warnings));
    ctx.finish(move |game, reply| {
        let id = reply.country();
        match occasion {
            Occasion::Update if halt == Halt::Interrupted => {}
            Occasion::Update => steward::finish_turn(game, id, turn),
            Occasion::Attack { .. } => steward::count_defence(game, id, errand.btus),
        }
        if game.countries[id].has_mailbox() {
            if !log.is_empty() {
                steward::log(game, id, turn, log);
            }
            if !bulletin.is_empty() {
                mail::notify(game, id, bulletin, false);
            }
        }
        Ok(())
    })
    .await
}

fn limits(world: &World, id: CountryId, occasion: Occasion) -> Limits {
    let duties = world.countries[id].steward.duties;
    let is_due = |duty: &Duty| duties.has(*duty) && (occasion == Occasion::Update || *duty == Duty::Defence);
    let mut limits = Limits { duties: Some(Duty::ALL.iter().copied().filter(is_due).collect()), ..Limits::default() };
    for (_, row) in world.set_aside.of(id) {
        match row.what {
            Loss::Sector => limits.sectors.insert(row.at),
            Loss::Unit(unit) => limits.units.insert(unit),
        };
    }
    limits
}

fn log(errand: &Errand) -> String {
    let mut text = String::new();
    for given in &errand.given {
        for line in wrap(given.reason.as_deref().unwrap_or_default(), WIDTH).iter().filter(|line| !line.is_empty()) {
            text += &format!("{line}\n");
        }
        text += &format!("  {}{}\n", given.line, if given.result.is_done { "" } else { "   (failed)" });
        for line in &given.result.printed {
            text += &format!("      {line}\n");
        }
    }
    text
}

/// Empty if there is nothing to tell.
fn bulletin(errand: &Errand, occasion: Occasion, halt: Halt, warnings: Vec<String>) -> String {
    let when = if occasion == Occasion::Update { "" } else { " on an alarm" };
    let mut report = if !errand.given.is_empty() {
        let on_duty = |&duty: &Duty| {
            let commands = errand.given.iter().filter(|given| given.duty == Some(duty)).count();
            (commands > 0).then(|| format!("{commands} for {}", duty.name()))
        };
        let shares: Vec<String> = Duty::ALL.iter().filter_map(on_duty).collect();
        let shares = english::list(shares.iter().map(String::as_str));
        format!("Your steward gave {}{when}: {shares}. `steward log` lists them.", errand.tally())
    } else if !warnings.is_empty() || matches!(halt, Halt::BtuReserve | Halt::MoneyReserve | Halt::Budget) {
        format!("Your steward gave no commands{when}.")
    } else {
        return String::new();
    };
    report += &format!(" {}", errand.explain(halt));
    let paragraphs = std::iter::once(report).chain(warnings.iter().map(|warning| format!("It warns: {warning}")));
    let wrapped = |text: String| wrap(text.trim_end(), WIDTH).iter().map(|line| format!("{line}\n")).collect();
    paragraphs.map(wrapped).collect::<Vec<String>>().concat()
}
