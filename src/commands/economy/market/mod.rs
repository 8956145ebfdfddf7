//! Auctions of goods and units (option MARKET), and loans (option LOANS).

mod debts;
mod goods;
mod ledger;
mod listing;
mod loans;
mod refusals;
mod units;

use crate::commands::prelude::*;
use crate::config::Config;

crate::commands::table::commands! {
    "buy", 1, Active [Capital, Money], "<COMM> <LOT#> <BID/UNIT> <DEST>", goods::buy;
    "collect", 2, Active [Capital, Money], "<LOAN> <SECT>", debts::collect;
    "consider", 1, Active [Capital], "loan <LOAN> <accept|decline|postpone>", loans::consider;
    "financial", 0, Anybody, "", ledger::financial;
    "ledger", 0, Active, "<LOANS>", ledger::ledger;
    "market", 0, Active, "[<COMM>|all]", goods::market;
    "offer", 1, Active [Capital, Money], "loan <NAT> <NUM> <DAYS> <IRATE>", loans::offer;
    "repay", 1, Active [Capital, Money], "<LOAN> <NUM>", debts::repay;
    "reset", 1, Active [Capital], "<LOT#> <0|PRICE>", goods::reset;
    "sell", 1, Active [Capital], "<COMM> <SECT> <NUM> <PRICE>", goods::sell;
    "set", 1, Active [Capital], "<TYPE> <SHIPS|PLANES|UNITS|NUKES> <PRICE>", units::set;
    "shark", 25, Active [Capital, Money], "<LOAN>", debts::shark;
    "trade", 1, Active [Capital, Money], "", units::trade;
}

fn require_market(config: &Config) -> Outcome {
    if !config.options.market {
        fail!("This game has no market: option MARKET is off.");
    }
    Ok(())
}

fn require_loans(config: &Config) -> Outcome {
    if !config.options.loans {
        fail!("This game has no loans: option LOANS is off.");
    }
    Ok(())
}
