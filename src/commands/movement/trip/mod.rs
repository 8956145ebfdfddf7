//! `explore`, `move`, `test` and `transport`: one dialogue that takes a load from sector to sector.

mod follow;
mod transport;
mod view;

pub use transport::transport;

use super::route;
use crate::commands::prelude::*;
use crate::config::{Item, Percent};
use crate::rules::core::sectors;
use crate::rules::movement::trip::{self, Budget, Refusal};
use crate::world::Purpose;
use follow::RouteFollower;

/// `move <COMM> <SECT> <NUM> <PATH|DESTINATION>`: carries one commodity between the country's own sectors.
pub async fn move_goods(ctx: &mut Context<'_>) -> Outcome {
    let item = ctx.arg("Move which commodity? ").await?;
    travel(ctx, Purpose::Move, item).await
}

/// `test <COMM> <SECT> <NUM> <PATH|DESTINATION>`: says what such a move would cost.
pub async fn test(ctx: &mut Context<'_>) -> Outcome {
    let item = ctx.arg("Test a move of which commodity? ").await?;
    travel(ctx, Purpose::Test, item).await
}

/// `explore <c|m> <SECT> <NUM> <PATH|DESTINATION>`: takes the empty sector where the explorers stop.
pub async fn explore(ctx: &mut Context<'_>) -> Outcome {
    let item: Item = ctx.arg("Explore with civilians or military? (c/m) ").await?;
    if !matches!(item, Item::Civilians | Item::Military) {
        fail!("Only civilians (c) and military (m) can explore.");
    }
    travel(ctx, Purpose::Explore, item).await
}

/// What the player has asked for, until it becomes a load.
#[derive(Clone)]
struct Plan {
    purpose: Purpose,
    item: Item,
    from: Coord,
    /// The amount, still unparsed: a fault in the start sector is reported ahead of one in the amount.
    amount: Option<String>,
    route: String,
    has_warned_of_work: bool,
    may_abandon: bool,
}

/// What a step needs next from the player.
enum Next {
    Nothing,
    Amount { question: String },
    ConfirmAbandoning,
    Route { prompt: String, budget: Budget },
}

async fn travel(ctx: &mut Context<'_>, purpose: Purpose, item: Item) -> Outcome {
    let from = ctx.arg("From which sector? ").await?;
    let amount = ctx.given();
    let route = ctx.given().unwrap_or_default();
    let mut plan = Plan { purpose, item, from, amount, route, has_warned_of_work: false, may_abandon: false };
    let mut next = plan.attempt(ctx).await?;
    loop {
        next = match next {
            Next::Nothing => return Ok(()),
            Next::Amount { question } => {
                plan.amount = Some(ctx.word(&question).await?);
                plan.attempt(ctx).await?
            }
            Next::ConfirmAbandoning => {
                route::confirm_abandoning(ctx, from).await?;
                plan.may_abandon = true;
                plan.attempt(ctx).await?
            }
            Next::Route { prompt, budget } => ask_for_route(ctx, &prompt, budget).await?,
        };
    }
}

/// Asks for more of the route, and follows it. An empty answer or an abort ends the trip where it is.
async fn ask_for_route(ctx: &mut Context<'_>, prompt: &str, budget: Budget) -> Outcome<Next> {
    let answer = route::ask(ctx, prompt).await.ok().filter(|answer| !answer.trim().is_empty());
    let follower = RouteFollower { budget, on_command_line: false };
    ctx.step(move |game, reply| follower.follow(game, reply, answer.as_deref().unwrap_or("h"))).await
}

/// Fails unless a trip can start from a sector.
fn check_start(world: &World, reply: &Reply, purpose: Purpose, item: Item, place: Coord) -> Outcome<Place> {
    let from = reply.viewer.place(place);
    let checked = trip::check_start(world, reply.country(), purpose, item, from);
    checked.map(|()| from).map_err(|why| Stop::Failed(explain_refusal(why, place, reply.reader(world).item(item))))
}

/// Words why a load of `items` cannot set out.
pub fn explain_refusal(why: Refusal, place: Coord, items: &str) -> String {
    match why {
        Refusal::NotOurs => format!("{place} is not yours. `census *` lists your sectors."),
        Refusal::NoControl => {
            format!("{place} is occupied land: it takes one soldier for ten civilians to move goods out.")
        }
        Refusal::NoneThere => format!("{place} has no {items}."),
        Refusal::ConqueredPeople => format!("The civilians in {place} are conquered people, and will not move."),
        Refusal::NoMobility => format!("{place} has no mobility. It gets more at the update."),
    }
}

impl Plan {
    /// Tries to set out. Each attempt checks everything afresh, and gets as far as the player's answers allow.
    async fn attempt(&mut self, ctx: &mut Context<'_>) -> Outcome<Next> {
        let plan = self.clone();
        self.has_warned_of_work = true;
        ctx.step(move |game, reply| plan.set_out(game, reply)).await
    }

    fn set_out(&self, game: &mut Game, reply: &mut Reply) -> Outcome<Next> {
        let Plan { purpose, item, .. } = *self;
        let from = check_start(game, reply, purpose, item, self.from)?;
        let stock = game.sectors[from].stock[item].get();
        let work = game.sectors[from].work;
        let items = reply.reader(game).item(item);
        let is_real = purpose != Purpose::Test;
        if item == Item::Civilians && work < Percent::FULL && !self.has_warned_of_work {
            say!(reply, "Only {work}% of these civilians work, and they take that habit with them.");
        }
        let Some(typed) = &self.amount else {
            let most = if is_real { format!("(max {stock}) ") } else { String::new() };
            return Ok(Next::Amount { question: format!("Number of {items}? {most}") });
        };
        let wanted = i32::parse(typed, game.config)?;
        if wanted <= 0 {
            fail!("The amount must be 1 or more.");
        }
        if wanted > stock && !self.may_abandon {
            let goods = reply.reader(game).goods(stock, item);
            let stock = if stock > 0 { format!("only {goods}") } else { format!("no {items}") };
            say!(reply, "{} has {stock}.", self.from);
        }
        let amount = if is_real { wanted.min(stock) } else { wanted };
        if is_real && !self.may_abandon && sectors::would_be_abandoned(game, from, item, amount) {
            return Ok(Next::ConfirmAbandoning);
        }
        let budget = trip::set_out(game, reply.country(), purpose, item, from, amount);
        RouteFollower { budget, on_command_line: true }.follow(game, reply, &self.route)
    }
}
