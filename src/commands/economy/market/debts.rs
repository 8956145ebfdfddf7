//! `repay`, `collect` and `shark`: what can be done about a signed loan.

use super::require_loans;
use crate::commands::prelude::*;
use crate::rules::economy::market::{debts, round_up};

/// `repay <LOAN> <NUM>`
pub async fn repay(ctx: &mut Context<'_>) -> Outcome {
    require_loans(ctx.config())?;
    let number: i32 = ctx.arg("Repay which loan? ").await?;
    let found = ctx.step(move |game, reply| {
        let loan = debts::debt(game, reply.country(), number)?;
        Ok((loan, round_up(debts::owed(game, &loan))))
    });
    let (loan, owed) = found.await?;
    let amount: i32 = ctx.arg(&format!("How much of the ${owed}? ")).await?;
    ctx.finish(move |game, _| Ok(debts::repay(game, &loan, amount.into())?)).await
}

/// `collect <LOAN> <SECT>`
pub async fn collect(ctx: &mut Context<'_>) -> Outcome {
    require_loans(ctx.config())?;
    let number: i32 = ctx.arg("Collect on which loan? ").await?;
    let found = ctx.step(move |game, reply| {
        let loan = debts::claim(game, reply.country(), number)?;
        let borrower = reply.reader(game).country(loan.borrower);
        say!(reply, "{borrower} owes you ${:.2}.", debts::owed(game, &loan));
        Ok(loan)
    });
    let loan = found.await?;
    let place: Coord = ctx.arg("Take which sector? ").await?;
    ctx.finish(move |game, reply| Ok(debts::collect(game, reply.country(), &loan, reply.viewer.place(place))?)).await
}

/// `shark <LOAN>`
pub async fn shark(ctx: &mut Context<'_>) -> Outcome {
    require_loans(ctx.config())?;
    let number: i32 = ctx.arg("Buy which loan? ").await?;
    ctx.finish(move |game, reply| Ok(debts::shark(game, reply.country(), number)?)).await
}
