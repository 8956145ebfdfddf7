//! What a player is told when a deal cannot be made.

use crate::commands::prelude::*;
use crate::config::Designation;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::economy::market::Refusal;

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Stop {
        let why = explain(&refusal);
        if matches!(refusal, Refusal::NothingToSell | Refusal::LoansRejected) {
            Stop::Usage(why)
        } else {
            Stop::Failed(why)
        }
    }
}

pub fn explain(refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        NotOwnSector => "That sector is not yours.".into(),
        NoDepot => "Goods are traded only through a harbor or a warehouse.".into(),
        NotA(Designation::HEADQUARTERS) => "It can only be delivered to a headquarters.".into(),
        NotA(_) => "It can only be delivered to an airfield.".into(),
        Inefficient => format!("The sector must be at least {WORKING_EFFICIENCY}% efficient."),
        NoMobility => "The sector has no mobility. It gets more at the update.".into(),
        NoControl => "Nothing is sold in a conquered sector without military control.".into(),
        NoRoom { room } => format!("That sector has room for only {room} more. Name another."),
        NoWayBack => format!(
            "The goods can only go back to the sector they came from, and it must be your\n\
             harbor or warehouse, at least {WORKING_EFFICIENCY}% efficient."
        ),

        NoSuchLot => "There is no lot with that number.".into(),
        LotGone => "That lot was sold, withdrawn or listed anew while you were answering.".into(),
        Unsellable => "The market does not deal in that commodity.".into(),
        UnsellableCargo => "It carries something that the market does not deal in, such as civilians.".into(),
        NoneInStock => "That sector has none to sell.".into(),
        NothingToSell => "That leaves nothing to sell. A negative amount is how much to keep.".into(),
        NoPrice => "The price must be above $0.".into(),
        TooManyLots { most } => format!(
            "You have {} of that kind on the market, which is the limit (allowances.lots). Withdraw one, or wait for a sale.",
            count(*most, "lot")
        ),
        OtherItem => "That lot holds another commodity. `market all` lists every lot.".into(),
        OwnLot => "You cannot bid on your own lot.".into(),
        NotOwnLot => "That lot is not yours.".into(),
        HasBid => "That lot has a bid, so it can no longer be changed.".into(),
        NotLower { price } => {
            format!("The price can only go down from ${price:.2}. To ask more, withdraw the lot with 0.")
        }
        NobodyCannotBid => "Country 0 can own nothing, so it cannot bid.".into(),
        BidTooLow { least } => format!("That bid is too low. It takes at least ${least:.2}."),
        Overcommitted { cost, free } => {
            format!("That would cost ${cost:.2}. After any other bids of yours, you have ${:.2}.", free.max(0.0))
        }
        CannotAfford { needed } => format!("You need ${needed} for that, and do not have it."),

        NoSuchLoan => "There is no signed loan with that number. `financial` lists them.".into(),
        LoanGone => "That loan ended while you were answering.".into(),
        LoanToSelf => "You cannot lend to yourself.".into(),
        LoansRejected => "That country rejects your loans.".into(),
        NothingToLend => "You have no money to spare.".into(),
        TooManyLoans { most } => format!(
            "You have offered or made {}, which is the limit (allowances.loans). `consider` withdraws an offer.",
            count(*most, "loan")
        ),
        OutOfRange(range) if range.is_empty() => explain(&NothingToLend),
        OutOfRange(range) => format!("That must be from {} to {}.", range.start(), range.end()),
        LenderInDebt => "The lender owes the borrower money, and must repay that first.".into(),
        LenderShort => "The lender has no money to spare now. The offer stays open.".into(),
        AlreadySigned => "That loan is already signed.".into(),
        OfferExpired => "That offer has expired.".into(),
        NotOwnDebt => "You owe no loan with that number. `ledger *` lists yours.".into(),
        NotOwnClaim => "No loan with that number is owed to you. `ledger *` lists yours.".into(),
        OwnLoan => "You cannot buy a loan of which you are the lender or the borrower.".into(),
        NotInDefault => "That loan is not in default: its due date has not passed.".into(),
        NoPayment => "A payment must be at least $1.".into(),
        Overpayment { owed } => format!("You owe only ${owed}."),
        NotAdjacent => "You can only collect a sector that is next to one of yours.".into(),
        NotBorrowersSector => "That sector is not the borrower's.".into(),
        WorthTooMuch { limit } => format!("That sector is worth more than the ${limit:.2} that you may collect."),
        BorrowersCapital => "The borrower's capital cannot be collected.".into(),
    }
}
