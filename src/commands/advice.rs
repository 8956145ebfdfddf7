//! `advise`: what will go wrong at the next update, most urgent first, and the commands that would prevent it.
//! `advise do` gives those commands.

mod doing;
mod errand;
mod reasons;
mod shown;
mod wording;

pub use errand::{Errand, Halt};
pub use shown::{Shown, ShownSingly};

use serde::Serialize;

use reasons::{describe, is_broke, why_no_remedy};

use super::prelude::*;
use crate::advice::{self, Advice, Concern, Limits, Order};
use crate::commands::framework::wrap;
use crate::notices;
use crate::rules::core::btu;
use crate::view::{Forecast, Snapshot};
use crate::world::{Phase, Status};

/// The columns that an item's number takes, and one to spare.
const MARGINS: usize = 5;

/// The advice at one moment, and what it was worked out from.
pub struct Counsel {
    snapshot: Snapshot,
    all: Vec<Advice>,
    /// Whether no order could be given just then.
    is_held: bool,
}

/// One piece of advice, in words.
#[derive(Serialize)]
pub struct Item {
    reason: String,
    lines: Vec<String>,
    /// The command that carries out just these lines, if any of them is an order.
    command: Option<String>,
    is_urgent: bool,
}

impl Counsel {
    /// The commands of one piece of advice.
    fn lines(&self, advice: &Advice) -> Vec<String> {
        advice.actions().map(|order| notices::command_line(order, self.snapshot.config, self.snapshot.frame)).collect()
    }

    fn reason(&self, advice: &Advice) -> String {
        describe(&self.snapshot, &advice.concern)
    }

    fn find(&self, tag: &str) -> Option<&Advice> {
        self.all.iter().find(|advice| advice.can_be_acted_on() && shown::tag_of(&self.lines(advice)) == tag)
    }

    /// The advice as it is shown, the most urgent first.
    pub fn items(&self) -> Vec<Item> {
        let is_insolvent = self.all.iter().any(|advice| matches!(advice.concern, Concern::Insolvency(..)));
        let Snapshot { config, frame, .. } = self.snapshot;
        let item = |advice: &Advice| Item {
            reason: explain(&self.snapshot, advice, is_insolvent),
            lines: advice.remedy.iter().map(|order| notices::command_line(order, config, frame)).collect(),
            command: advice.can_be_acted_on().then(|| format!("advise do {}", shown::tag_of(&self.lines(advice)))),
            is_urgent: is_threat(advice) || is_danger(advice),
        };
        self.all.iter().map(item).collect()
    }

    /// The threats from abroad, of which the adviser names only a few.
    pub fn threats(&self) -> impl Iterator<Item = String> {
        self.all.iter().filter(|advice| is_threat(advice)).map(|advice| self.reason(advice))
    }

    /// The dangers at home, as against the waste and the next steps.
    pub fn dangers(&self) -> impl Iterator<Item = String> {
        self.all.iter().filter(|advice| is_danger(advice)).map(|advice| self.reason(advice))
    }
}

fn is_threat(advice: &Advice) -> bool {
    matches!(advice.concern, Concern::War(_))
}

fn is_danger(advice: &Advice) -> bool {
    use Concern::*;
    matches!(advice.concern, NoCapital | Famine(..) | FamineAboard(..) | Insolvency(..) | Deficit(..))
}

/// Copies what the adviser needs, and returns the work that is left. Each remedy searches the country, which in a large
/// one takes too long for the actor, or for a thread that serves connections.
pub fn brief(
    game: &mut Game,
    country: CountryId,
    mut limits: Limits,
    must_rest: bool,
) -> Outcome<impl FnOnce() -> Counsel + Send + use<>> {
    match game.countries[country].status {
        Status::Deity => fail!("A deity needs no advice. It is for players, about their own country."),
        Status::New => fail!("There is nothing to advise on until the deity has given you land."),
        _ => {}
    }
    // A ferry has its orders.
    limits.units.extend(game.ferries.of(country).map(|(_, ferry)| ferry.ship_id()));
    let is_held = game.phase() != Phase::Running || must_rest;
    let (snapshot, forecast) = (Snapshot::of(game, country), Forecast::of(game, country));
    Ok(move || Counsel { all: advice::advise(snapshot.clone(), &forecast, &limits), snapshot, is_held })
}

async fn consult(ctx: &mut Context<'_>, limits: Limits) -> Outcome<Counsel> {
    let work = ctx.step(move |game, reply| brief(game, reply.country(), limits, reply.must_rest(game))).await?;
    ctx.services().compute(work).await
}

pub async fn advise(ctx: &mut Context<'_>) -> Outcome {
    if ctx.peek().is_some_and(|word| word.eq_ignore_ascii_case("do")) {
        ctx.given();
        return doing::carry_out(ctx).await;
    }
    ctx.ignore_the_rest();
    let counsel = consult(ctx, Limits::default()).await?;
    show(ctx, &counsel).await;
    let (orders, is_held) = (counsel.all.iter().flat_map(Advice::actions).count(), counsel.is_held);
    ctx.finish(move |game, reply| {
        if orders > 1 && !btu::can_afford(game, reply.country(), orders as i32) {
            say!(reply, "You have too few BTUs for all {orders} commands, so begin at the top. See `info BTU`.");
        } else if orders > 0 && !is_held {
            reply.confirm(format_args!("`advise do` carries this out, and `advise do 1` only the first item."));
        }
        Ok(())
    })
    .await
}

/// Prints the advice, and remembers what each number stands for.
async fn show(ctx: &mut Context<'_>, counsel: &Counsel) {
    let mut out = ctx.output();
    print_all(&mut out, &counsel.items());
    *ctx.shown_advice() = Some(counsel.all.iter().map(|advice| counsel.lines(advice)).collect());
    ctx.print(&mut out).await;
}

fn print_all(out: &mut Output, items: &[Item]) {
    if items.is_empty() {
        say!(out, "Nothing that can be foreseen will go wrong at the next update.");
    }
    for (number, item) in (1..).zip(items) {
        print_text(out, &format!("{number:2}."), &item.reason);
        for line in &item.lines {
            row!(out, "        {line}");
        }
    }
}

/// The reason of a piece of advice, with what else its reader should know.
fn explain(snapshot: &Snapshot, advice: &Advice, is_insolvent: bool) -> String {
    let mut text = describe(snapshot, &advice.concern);
    if advice.remedy.is_empty() {
        text += " An order below sees to that.";
    } else if !advice.can_be_acted_on() {
        text += why_no_remedy(snapshot, &advice.concern, is_insolvent);
    }
    if advice.actions().any(|order| matches!(order, Order::Stop(_))) {
        text += " What you `stop` yourself starts again after the update.";
    }
    if is_broke(snapshot) && advice.actions().any(|order| matches!(order, Order::Demobilize { .. })) {
        text += " You can `demobilize` in debt, and with fewer soldiers your taxes will pay it off.";
    }
    match advice.others {
        0 => {}
        others if advice.can_be_acted_on() => {
            text += &format!(" ({others} more like this: `advise` again after these.)");
        }
        others => text += &format!(" ({others} more like this.)"),
    }
    text
}

/// Prints a text with a mark, such as its number, in the margin.
fn print_text(out: &mut Output, mut mark: &str, text: &str) {
    for line in wrap(text, out.window().text_width() - MARGINS) {
        row!(out, "{mark:3} {line}");
        mark = "";
    }
}

crate::commands::table::commands! {
    "advise", 0, Player [Extension], "[do [<NUMBER>]]", advise;
}
