//! The columns of `trade`, `commodity` and `loan`. Clients ask for these tables, though the game keeps no such records.

use std::convert::Infallible;
use std::sync::LazyLock;

use super::{Column, Columns, TableId, ValueType};

type Row = Infallible;

fn column(name: &'static str, value_type: ValueType) -> Column<Row> {
    Column::<Row>::new(name, value_type, |row, _| match *row {})
}

fn whole(name: &'static str) -> Column<Row> {
    column(name, ValueType::Whole)
}

pub static TRADE: Columns<Row> = LazyLock::new(|| {
    vec![
        whole("uid").of(TableId::Trade),
        whole("owner").of(TableId::Nat),
        whole("type").of(TableId::Table),
        whole("unitid"),
        whole("price"),
        whole("maxbidder").of(TableId::Nat),
        whole("markettime"),
        whole("xloc").deity(),
        whole("yloc").deity(),
        whole("timestamp").selector_only(),
    ]
});

pub static COMMODITY: Columns<Row> = LazyLock::new(|| {
    let mut columns = vec![
        whole("uid").of(TableId::Commodity),
        whole("owner").of(TableId::Nat),
        whole("type").of(TableId::Item),
        whole("amount"),
        column("price", ValueType::Real),
        whole("maxbidder").of(TableId::Nat),
        whole("markettime"),
        whole("timestamp").selector_only(),
    ];
    columns.extend(["xbuy", "ybuy", "xsell", "ysell"].map(|name| whole(name).deity()));
    columns
});

pub static LOAN: Columns<Row> = LazyLock::new(|| {
    let mut columns = vec![
        whole("uid").of(TableId::Loan),
        whole("loaner").of(TableId::Nat),
        whole("loanee").of(TableId::Nat),
        whole("status").of(TableId::AgreementStatus),
        whole("timestamp").selector_only(),
    ];
    columns.extend(["irate", "ldur", "amtpaid", "amtdue", "lastpay", "duedate"].map(whole));
    columns
});
