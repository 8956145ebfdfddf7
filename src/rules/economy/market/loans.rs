//! How a loan comes about: it is offered, and then signed, declined or left to expire.

use std::ops::RangeInclusive;

use super::refusal::require;
use super::{LoanEvent, MarketEvent, Refusal, money};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::{bill, mail};
use crate::world::{CountryId, Loan, Numbered, Rejection, Stamp, World};

pub const DAYS: RangeInclusive<i64> = 1..=7;
/// The interest that a loan may bear, in percent for the whole term.
pub const RATES: RangeInclusive<i64> = 5..=25;
const LARGEST_LOAN: i64 = 100_000;
/// A country keeps this many dollars back when it lends, or buys a loan.
pub(super) const RESERVE: i64 = 100;
const SECONDS_PER_DAY: u32 = 86_400;

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub amount: i32,
    pub days: i32,
    pub rate: i32,
}

pub fn term_seconds(days: i32) -> u32 {
    days.unsigned_abs().saturating_mul(SECONDS_PER_DAY)
}

/// Now, and the end of a term that starts now.
fn term_from_now(world: &World, days: i32) -> (Stamp, Stamp) {
    let now = world.game_time().stamp();
    (now, Stamp(now.0.saturating_add(term_seconds(days))))
}

/// Whether a loan is past its date: an offer has then expired, and a signed loan is in default.
pub fn is_overdue(world: &World, loan: &Loan) -> bool {
    world.game_time().stamp() > loan.due
}

/// The loan whose number a player typed.
pub fn numbered(world: &World, number: i32) -> Option<Numbered<Loan>> {
    world.market.loans.get(u32::try_from(number).ok()?)
}

/// A loan from an earlier step, as it is now.
pub(super) fn current(world: &World, loan: &Numbered<Loan>) -> Result<Numbered<Loan>, Refusal> {
    world.market.loans.find(loan).ok_or(Refusal::LoanGone)
}

fn spare_money(world: &World, lender: CountryId) -> i64 {
    (bill::money_left(world, lender).floor() as i64).saturating_sub(RESERVE)
}

/// The amounts that one country may offer another.
pub fn amounts(world: &World, lender: CountryId, borrower: CountryId) -> Result<RangeInclusive<i64>, Refusal> {
    require(lender != borrower, Refusal::LoanToSelf)?;
    require(mail::accepts(world, borrower, lender, Rejection::Loans), Refusal::LoansRejected)?;
    check_allowance(world, lender)?;
    let most = spare_money(world, lender).min(LARGEST_LOAN);
    require(most >= 0, Refusal::NothingToLend)?;
    Ok(1..=most)
}

/// Whether a country may offer one more loan. Offers that have expired do not count.
fn check_allowance(world: &World, lender: CountryId) -> Result<(), Refusal> {
    let most = world.config.allowances.loans;
    let open = world.market.loans.iter().filter(|loan| loan.lender == lender && !has_expired(world, loan));
    require(open.count() < most as usize, Refusal::TooManyLoans { most })
}

fn has_expired(world: &World, loan: &Loan) -> bool {
    !loan.is_signed && is_overdue(world, loan)
}

/// Removes a lender's expired offers, once they would take it past its allowance.
fn make_room(game: &mut Game, lender: CountryId) {
    let loans: Vec<_> = game.market.loans.iter().filter(|loan| loan.lender == lender).collect();
    if loans.len() >= game.config.allowances.loans as usize {
        for loan in &loans {
            expire(game, loan);
        }
    }
}

pub fn check_range(value: i32, range: RangeInclusive<i64>) -> Result<(), Refusal> {
    require(range.contains(&value.into()), Refusal::OutOfRange(range))
}

/// Refuses a loan to a country that the lender owes: debts between two countries run one way.
fn check_no_debt(world: &World, lender: CountryId, borrower: CountryId) -> Result<(), Refusal> {
    let is_reverse = |loan: Numbered<Loan>| loan.is_signed && (loan.lender, loan.borrower) == (borrower, lender);
    require(!world.market.loans.iter().any(is_reverse), Refusal::LenderInDebt)
}

pub(super) fn tell_parties(game: &mut Game, loan: &Loan, event: LoanEvent) {
    game.tell(loan.lender, MarketEvent::Loan(event));
    game.tell(loan.borrower, MarketEvent::Loan(event));
}

pub fn offer(game: &mut Game, lender: CountryId, borrower: CountryId, terms: Terms) -> Result<(), Refusal> {
    let Terms { amount, days, rate } = terms;
    check_range(amount, amounts(game, lender, borrower)?)?;
    check_range(days, DAYS)?;
    check_range(rate, RATES)?;
    check_no_debt(game, lender, borrower)?;
    make_room(game, lender);
    let (last_payment, due) = term_from_now(game, days);
    let loan =
        Loan { lender, borrower, is_signed: false, rate, days, balance: amount.into(), paid: 0, last_payment, due };
    let loan = game.market.loans.add(loan);
    tell_parties(game, &loan, LoanEvent::Offered(loan));
    Ok(())
}

/// Removes an offer that has expired, and says whether it did.
pub fn expire(game: &mut Game, loan: &Numbered<Loan>) -> bool {
    let has_expired = has_expired(game, loan);
    if has_expired {
        game.market.loans.remove(loan.number);
    }
    has_expired
}

/// Whether an offer still stands. Returns it as it is now.
pub fn review_offer(game: &mut Game, loan: &Numbered<Loan>) -> Result<Numbered<Loan>, Refusal> {
    let loan = current(game, loan)?;
    require(!expire(game, &loan), Refusal::OfferExpired)?;
    require(!loan.is_signed, Refusal::AlreadySigned)?;
    Ok(loan)
}

pub fn postpone(game: &mut Game, offer: Numbered<Loan>) {
    tell_parties(game, &offer, LoanEvent::Postponed(offer));
}

/// Ends an offer of a loan, which either party may do.
pub fn decline(game: &mut Game, by: CountryId, offer: Numbered<Loan>) {
    game.market.loans.remove(offer.number);
    tell_parties(game, &offer, LoanEvent::Declined { loan: offer, by });
}

/// Signs an offered loan. If the lender no longer has the amount, it lends what it can spare.
pub fn accept(game: &mut Game, offer: Numbered<Loan>) -> Result<(), Refusal> {
    let Loan { lender, borrower, balance, .. } = *offer;
    check_no_debt(game, lender, borrower)?;
    let amount = if money::can_pay(game, lender, balance as f64) { balance } else { spare_money(game, lender) };
    require(amount > 0, Refusal::LenderShort)?;
    let (now, due) = term_from_now(game, offer.days);
    game.market.loans.edit(offer.number, |loan| {
        loan.is_signed = true;
        loan.balance = amount;
        loan.last_payment = now;
        loan.due = due;
    });
    money::pay(game, lender, borrower, amount);
    news::report(game, lender, Action::GrantedLoan, borrower, 1);
    tell_parties(game, &offer, LoanEvent::Signed { loan: offer, amount });
    Ok(())
}
