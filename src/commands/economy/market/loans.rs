//! `offer` and `consider`: how a loan comes about.

use std::ops::RangeInclusive;

use super::refusals::explain;
use super::{ledger, require_loans};
use crate::commands::prelude::*;
use crate::rules::economy::market::loans::{self, Terms};
use crate::syntax::choose_by_letter;

#[derive(Clone, Copy)]
enum Choice {
    Accept,
    Decline,
    Postpone,
}

const CHOICES: &[(&str, Choice)] =
    &[("accept", Choice::Accept), ("decline", Choice::Decline), ("postpone", Choice::Postpone)];

/// Reads the word `loan`, with which `offer` and `consider` begin. It is never asked for.
fn read_loan_keyword(ctx: &mut Context<'_>) -> Outcome {
    require_loans(ctx.config())?;
    match ctx.given() {
        Some(word) if !word.starts_with('l') => usage!("The word `loan` comes first."),
        _ => Ok(()),
    }
}

async fn read_in_range(ctx: &mut Context<'_>, question: &str, range: RangeInclusive<i64>) -> Outcome<i32> {
    let figure = ctx.arg(&format!("{question} ({} to {})? ", range.start(), range.end())).await?;
    loans::check_range(figure, range)
        .map_err(|refusal| Stop::Failed(format!("{question}: {figure}. {}", explain(&refusal))))?;
    Ok(figure)
}

/// `offer loan <NAT> <NUM> <DAYS> <IRATE>`
pub async fn offer(ctx: &mut Context<'_>) -> Outcome {
    read_loan_keyword(ctx)?;
    let borrower = ctx.country("Lend to which country? ").await?;
    let amounts = ctx.step(move |game, reply| Ok(loans::amounts(game, reply.country(), borrower)?)).await?;
    let terms = Terms {
        amount: read_in_range(ctx, "Dollars to lend", amounts).await?,
        days: read_in_range(ctx, "Term in days", loans::DAYS).await?,
        rate: read_in_range(ctx, "Percent interest for the term", loans::RATES).await?,
    };
    ctx.finish(move |game, reply| {
        // The deity may have deleted it during the questions.
        game.find_country(&borrower.to_string()).map_err(Stop::failed)?;
        Ok(loans::offer(game, reply.country(), borrower, terms)?)
    })
    .await
}

/// `consider loan <LOAN> <accept|decline|postpone>`
pub async fn consider(ctx: &mut Context<'_>) -> Outcome {
    read_loan_keyword(ctx)?;
    let number: i32 = ctx.arg("Which loan? ").await?;
    let found = ctx.step(move |game, reply| {
        let Some(loan) = loans::numbered(game, number).filter(|loan| loan.has_party(reply.country())) else {
            usage!("You have no loan with that number. `ledger *` lists yours.");
        };
        ledger::show_loan(game, reply, &loan);
        Ok(loans::review_offer(game, &loan)?)
    });
    let offer = found.await?;
    let choice = choose_by_letter(ctx.word("Accept, decline or postpone? ").await?.trim(), CHOICES)?;
    ctx.finish(move |game, reply| {
        let offer = loans::review_offer(game, &offer)?;
        match choice {
            Choice::Decline => loans::decline(game, reply.country(), offer),
            _ if reply.country() == offer.lender => say!(reply, "The offer stands. Only the borrower can accept it."),
            Choice::Postpone => loans::postpone(game, offer),
            Choice::Accept => loans::accept(game, offer)?,
        }
        Ok(())
    })
    .await
}
