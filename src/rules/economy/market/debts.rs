//! Signed loans: their interest, and how they are repaid, collected and bought.

use super::loans::{self, RESERVE, tell_parties};
use super::refusal::require;
use super::{LoanEvent, MarketEvent, Refusal, money};
use crate::config::{Config, Item};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::{sectors, sightings};
use crate::rules::nation::countries;
use crate::world::{CountryId, Loan, Numbered, Place, Source, Stamp, World};

/// Interest runs this many times as fast after the due date.
const DEFAULT_PENALTY: f64 = 2.0;
/// A lender may collect a sector that is worth up to this many times the debt.
const COLLECTION_LIMIT: f64 = 1.2;
/// An item is worth a dollar for this much of its power rating.
const POWER_PER_DOLLAR: f64 = 10.0;
/// People are worth this share of what their power rating comes to.
const PEOPLE_SHARE: f64 = 0.2;
/// The military that a collected sector is left with.
const BAILIFFS: i32 = 1;

pub fn owed_at(loan: &Loan, time: Stamp) -> f64 {
    let regular = time.min(loan.due).seconds_since(loan.last_payment).max(0) as f64;
    let overdue = time.seconds_since(loan.due.max(loan.last_payment)).max(0) as f64;
    let terms = (regular + DEFAULT_PENALTY * overdue) / f64::from(loans::term_seconds(loan.days));
    with_interest(loan, loan.balance as f64, terms)
}

fn with_interest(loan: &Loan, sum: f64, terms: f64) -> f64 {
    sum * (1.0 + f64::from(loan.rate) / 100.0 * terms)
}

pub fn owed(world: &World, loan: &Loan) -> f64 {
    owed_at(loan, world.game_time().stamp())
}

/// The signed loan with this number. An offer is its parties' secret, so to others it is the same as no loan at all.
fn signed(world: &World, number: i32) -> Option<Numbered<Loan>> {
    loans::numbered(world, number).filter(|loan| loan.is_signed)
}

/// The loan with this number, if the country owes it.
pub fn debt(world: &World, borrower: CountryId, number: i32) -> Result<Numbered<Loan>, Refusal> {
    signed(world, number).filter(|loan| loan.borrower == borrower).ok_or(Refusal::NotOwnDebt)
}

/// Books a payment that leaves `rest` to pay. With none left the loan ends.
fn book(game: &mut Game, loan: &Numbered<Loan>, amount: i64, rest: i64) {
    if rest == 0 {
        game.market.loans.remove(loan.number);
        news::report(game, loan.borrower, Action::RepaidLoan, loan.lender, 1);
    } else {
        let now = game.game_time().stamp();
        game.market.loans.edit(loan.number, |loan| {
            loan.balance = rest;
            loan.paid = loan.paid.saturating_add(amount);
            loan.last_payment = now;
        });
    }
}

pub fn repay(game: &mut Game, loan: &Numbered<Loan>, amount: i64) -> Result<(), Refusal> {
    let loan = loans::current(game, loan)?;
    require(amount > 0, Refusal::NoPayment)?;
    let owed = money::round_up(owed(game, &loan));
    require(amount <= owed, Refusal::Overpayment { owed })?;
    require(money::can_pay(game, loan.borrower, amount as f64), Refusal::CannotAfford { needed: amount })?;
    let rest = owed - amount;
    money::pay(game, loan.borrower, loan.lender, amount);
    book(game, &loan, amount, rest);
    tell_parties(game, &loan, LoanEvent::Repaid { loan, amount, rest });
    Ok(())
}

/// The loan with this number, if it is owed to the country and in default.
pub fn claim(world: &World, lender: CountryId, number: i32) -> Result<Numbered<Loan>, Refusal> {
    let loan = signed(world, number).filter(|loan| loan.lender == lender).ok_or(Refusal::NotOwnClaim)?;
    require(loans::is_overdue(world, &loan), Refusal::NotInDefault)?;
    Ok(loan)
}

fn worth_of_goods(config: &Config, amount_of: impl Fn(Item) -> i32) -> f64 {
    let piece = |item: Item| {
        f64::from(config.tables.item(item).power) / POWER_PER_DOLLAR * if item.is_people() { PEOPLE_SHARE } else { 1.0 }
    };
    Item::all().map(|item| piece(item) * f64::from(amount_of(item))).sum()
}

fn worth(world: &World, at: Place) -> f64 {
    let (sector, kind) = (&world.sectors[at], world.sector_type(at));
    let building = f64::from(kind.cost) + worth_of_goods(world.config, |item| kind.materials[item]);
    building * sector.efficiency.fraction()
        + kind.max_population.real()
        + worth_of_goods(world.config, |item| sector.stock[item].get())
}

/// Has the lender take a sector in place of money. This is no conquest: its people and the units in it are left alone.
pub fn collect(game: &mut Game, lender: CountryId, loan: &Numbered<Loan>, at: Place) -> Result<(), Refusal> {
    let loan = loans::current(game, loan)?;
    require(loan.lender == lender, Refusal::NotOwnClaim)?;
    let borrower = loan.borrower;
    let holds = |country: CountryId, at: Place| country != CountryId::NOBODY && game.sectors[at].owner == country;
    require(game.grid.neighbours(at).into_iter().any(|next| holds(lender, next)), Refusal::NotAdjacent)?;
    require(holds(borrower, at), Refusal::NotBorrowersSector)?;
    let (owed, worth) = (owed(game, &loan), worth(game, at));
    let limit = COLLECTION_LIMIT * owed;
    require(worth <= limit, Refusal::WorthTooMuch { limit })?;
    let is_capital = game.countries[borrower].capital == at && countries::has_capital(game, borrower);
    require(!is_capital, Refusal::BorrowersCapital)?;

    sectors::change(game, at, |sector| {
        sector.owner = lender;
        sector.stopped = true;
        sector.stock[Item::Military].set(BAILIFFS);
        sector.clear_orders();
    });
    let seen = sightings::sector(game, at, Source::Witness);
    sightings::note_sector(game, borrower, seen);
    news::report(game, lender, Action::CollectedSector, borrower, 1);
    let [worth, rest] = [worth, owed - worth].map(|sum| (sum + money::SLACK).max(0.0) as i64);
    book(game, &loan, worth, rest);
    tell_parties(game, &loan, LoanEvent::Collected { loan, at, worth, rest });
    Ok(())
}

/// Buys a loan that is in default, whether or not its lender wants to sell.
pub fn shark(game: &mut Game, buyer: CountryId, number: i32) -> Result<(), Refusal> {
    let loan = signed(game, number).ok_or(Refusal::NoSuchLoan)?;
    require(loans::is_overdue(game, &loan), Refusal::NotInDefault)?;
    require(!loan.has_party(buyer), Refusal::OwnLoan)?;
    let price = money::round_up(with_interest(&loan, owed(game, &loan), 1.0));
    let needed = price.saturating_add(RESERVE);
    require(money::can_pay(game, buyer, needed as f64), Refusal::CannotAfford { needed })?;
    money::pay(game, buyer, loan.lender, price);
    game.market.loans.edit(loan.number, |loan| loan.lender = buyer);
    let event = LoanEvent::Bought { loan, by: buyer, price };
    game.tell(buyer, MarketEvent::Loan(event));
    tell_parties(game, &loan, event);
    Ok(())
}
