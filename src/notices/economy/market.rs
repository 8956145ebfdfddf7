//! Sales and loans, for the countries on each side of them.

use crate::notices::{Notice, Reader, count};
use crate::rules::economy::market::{Failure, LoanEvent, MarketEvent, Sale, SaleEvent, Wares};
use crate::world::{CountryId, Loan, Numbered};

impl Notice for MarketEvent {
    fn word(&self, reader: &Reader) -> String {
        match self {
            MarketEvent::Sale(event) => event.word(reader),
            MarketEvent::Loan(event) => event.word(reader),
        }
    }
}

/// Names a sale's wares and lot: `120 iron ore (lot 3)`.
fn lot(reader: &Reader, sale: &Sale) -> String {
    match sale.wares {
        Wares::Goods(amount, item) => format!("{} (lot {})", reader.goods(amount, item), sale.lot),
        Wares::Unit(unit) => format!("{} (lot {})", reader.label(unit), sale.lot),
    }
}

impl Notice for SaleEvent {
    fn word(&self, reader: &Reader) -> String {
        let (SaleEvent::Made { sale, .. } | SaleEvent::FellThrough(sale, _)) = self;
        let lot = lot(reader, sale);
        let seller = reader.country(sale.seller);
        let buyer = reader.country(sale.buyer);
        let is_buyer = reader.viewer.country == sale.buyer;
        let place = sale.destination.map(|at| reader.place(at));
        match *self {
            SaleEvent::Made { paid, .. } if is_buyer => {
                let delivery = place.map(|place| format!(", delivered to {place}")).unwrap_or_default();
                format!("You bought {lot} from {seller} for ${paid}{delivery}.")
            }
            SaleEvent::Made { received, .. } => format!("You sold {lot} to {buyer}, and received ${received}."),
            SaleEvent::FellThrough(_, failure) if is_buyer => {
                let why = match (failure, place) {
                    (Failure::Undeliverable, Some(place)) => format!("{place} could not take delivery"),
                    _ => "you did not have the money".to_owned(),
                };
                format!("Your purchase of {lot} from {seller} fell through:\n{why}.")
            }
            SaleEvent::FellThrough(_, failure) => {
                let why = if failure == Failure::Unpaid { "pay" } else { "take delivery" };
                let sequel = match sale.wares {
                    Wares::Goods(..) => "The lot stays on offer",
                    Wares::Unit(_) => "You keep it, and it is off the market",
                };
                format!("Your sale of {lot} fell through:\n{buyer} could not {why}. {sequel}.")
            }
        }
    }
}

/// Names a country at the start of a sentence.
fn subject(reader: &Reader, country: CountryId) -> String {
    if country == reader.viewer.country { "You".to_owned() } else { reader.country(country) }
}

fn object(reader: &Reader, country: CountryId) -> String {
    if country == reader.viewer.country { "you".to_owned() } else { reader.country(country) }
}

fn remainder(rest: i64) -> String {
    if rest == 0 { "That settles it.".to_owned() } else { format!("${rest} is still owed.") }
}

fn terms(loan: &Numbered<Loan>, amount: i64) -> String {
    format!("loan #{}: ${amount} for {} at {}%", loan.number, count(loan.days, "day"), loan.rate)
}

impl Notice for LoanEvent {
    fn word(&self, reader: &Reader) -> String {
        let subject = |country| subject(reader, country);
        let object = |country| object(reader, country);
        match *self {
            LoanEvent::Offered(loan) => {
                let (lender, borrower) = (subject(loan.lender), object(loan.borrower));
                let mut text = format!("{lender} offered {borrower} {}.", terms(&loan, loan.balance));
                if loan.borrower == reader.viewer.country {
                    text += &format!("\nAnswer with `consider loan {}`.", loan.number);
                }
                text
            }
            LoanEvent::Postponed(loan) => {
                format!("{} put off deciding on loan #{}.", subject(loan.borrower), loan.number)
            }
            LoanEvent::Declined { loan, by } => {
                let verb = if by == loan.lender { "withdrew" } else { "declined" };
                format!("{} {verb} the offer of loan #{}.", subject(by), loan.number)
            }
            LoanEvent::Signed { loan, amount } => {
                let mut text = format!("{} accepted {}.", subject(loan.borrower), terms(&loan, amount));
                if amount < loan.balance {
                    text += &format!("\n{} no longer had the ${} offered.", subject(loan.lender), loan.balance);
                }
                text
            }
            LoanEvent::Repaid { loan, amount, rest } => {
                let (borrower, lender) = (subject(loan.borrower), object(loan.lender));
                format!("{borrower} paid {lender} ${amount} on loan #{}. {}", loan.number, remainder(rest))
            }
            LoanEvent::Collected { loan, at, worth, rest } => format!(
                "{} took {}, worth ${worth}, from {} for loan #{}.\n{}",
                subject(loan.lender),
                reader.place(at),
                object(loan.borrower),
                loan.number,
                remainder(rest)
            ),
            LoanEvent::Bought { loan, by, price } => format!(
                "{} bought loan #{} from {} for ${price}.\nIt is now owed to {}.",
                subject(by),
                loan.number,
                object(loan.lender),
                object(by)
            ),
        }
    }
}
