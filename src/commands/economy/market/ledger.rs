//! `ledger` and `financial`: reports on loans.

use super::{listing, require_loans};
use crate::commands::prelude::*;
use crate::notices::date;
use crate::rules::economy::market::{debts, loans, round_up};
use crate::syntax::Which;
use crate::world::columns::LOAN;
use crate::world::{Loan, Numbered};

/// Prints a loan as its parties see it.
pub fn show_loan(world: &World, reply: &mut Reply, loan: &Numbered<Loan>) {
    let [lender, borrower] = [loan.lender, loan.borrower].map(|country| reply.reader(world).country(country));
    say!(reply, "Loan #{} from {lender} to {borrower}", loan.number);
    let due = date(world.config, world.state.timeline.date_of(loan.due));
    let is_overdue = loans::is_overdue(world, loan);
    if !loan.is_signed {
        row!(reply, "  Offered: ${} for {} at {}% for the term.", loan.balance, count(loan.days, "day"), loan.rate);
        return row!(reply, "  The offer {} on {due}.", if is_overdue { "expired" } else { "expires" });
    }
    row!(reply, "  Paid so far: ${}. Owed now: ${:.2}.", loan.paid, debts::owed(world, loan));
    if is_overdue {
        row!(reply, "  It has been in default since {due}.");
    } else {
        row!(reply, "  Owed when it falls due on {due}: ${:.2}.", debts::owed_at(loan, loan.due));
    }
}

/// `ledger <LOANS>`
pub async fn ledger(ctx: &mut Context<'_>) -> Outcome {
    require_loans(ctx.config())?;
    let which: Which = ctx.arg("Which loans? ").await?;
    let condition = ctx.condition(&LOAN).await?;
    ctx.finish(move |game, reply| {
        let mut picked: Vec<Numbered<Loan>> = match which {
            Which::All => game.market.loans.iter().collect(),
            Which::Numbers(numbers) => numbers.iter().filter_map(|&number| game.market.loans.get(number)).collect(),
            Which::In(_) | Which::Group(_) => usage!("Loans go by number. Write 7 or 7/3/12, or * for all."),
        };
        picked.retain(|loan| loan.has_party(reply.country()) && condition.holds(loan, game, &reply.viewer));
        for loan in &picked {
            show_loan(game, reply, loan);
        }
        picked.retain(|loan| !loans::expire(game, loan));
        say!(reply, "{}", count(picked.len(), "loan"));
        Ok(())
    })
    .await
}

/// `financial`
pub async fn financial(ctx: &mut Context<'_>) -> Outcome {
    require_loans(ctx.config())?;
    ctx.finish(|game, reply| {
        listing::title(reply, game, "Loans between countries");
        heading!(reply, "Loan       From            To        Rate   Dur     Paid      Total");
        for loan in game.market.loans.iter().filter(|loan| loan.is_signed) {
            reply.format(format_args!(" {:<2}", loan.number));
            for country in [loan.lender, loan.borrower] {
                reply.format(format_args!("  ({country:3}) {:<8.8}", game.countries[country].name));
            }
            let owed = round_up(debts::owed(game, &loan));
            let remark = if loans::is_overdue(game, &loan) { " (in arrears)" } else { "" };
            row!(reply, "  {:3}%   {:3}    {:5}    {owed:7}{remark}", loan.rate, loan.days, loan.paid);
        }
        Ok(())
    })
    .await
}
