//! The columns of `trade`, `commodity` and `loan`.

use std::sync::LazyLock;

use super::{Column, Columns, TableId};
use crate::config::Symbol;
use crate::world::{GoodsLot, Loan, Numbered, Place, UnitLot};

pub static TRADE: Columns<Numbered<UnitLot>> = LazyLock::new(|| {
    type C = Column<Numbered<UnitLot>>;
    let mut columns = vec![
        C::whole("uid", |lot, _| lot.number).of(TableId::Trade),
        C::whole("owner", |lot, _| lot.auction.owner.0).of(TableId::Nat),
        C::whole("type", |lot, _| TableId::of_units(lot.unit.kind).number()).of(TableId::Table),
        C::whole("unitid", |lot, _| lot.unit.number),
        C::whole("price", |lot, _| lot.auction.price as i64),
        C::whole("maxbidder", |lot, _| lot.auction.leader().0).of(TableId::Nat),
        C::whole("markettime", |lot, viewer| viewer.date_of(lot.auction.opened).0),
        C::timestamp(|lot| lot.stamp),
    ];
    let destination = C::place(["xloc", "yloc"], |lot| lot.auction.destination().unwrap_or(Place::NOWHERE));
    columns.extend(destination.map(C::deity));
    columns
});

pub static COMMODITY: Columns<Numbered<GoodsLot>> = LazyLock::new(|| {
    type C = Column<Numbered<GoodsLot>>;
    let mut columns = vec![
        C::whole("uid", |lot, _| lot.number).of(TableId::Commodity),
        C::whole("owner", |lot, _| lot.auction.owner.0).of(TableId::Nat),
        C::whole("type", |lot, _| lot.item.number()).of(TableId::Item),
        C::whole("amount", |lot, _| lot.amount),
        C::real("price", |lot, _| lot.auction.price),
        C::whole("maxbidder", |lot, _| lot.auction.leader().0).of(TableId::Nat),
        C::whole("markettime", |lot, viewer| viewer.date_of(lot.auction.opened).0),
        C::timestamp(|lot| lot.stamp),
    ];
    columns.extend(C::place(["xbuy", "ybuy"], |lot| lot.auction.destination().unwrap_or_default()).map(C::deity));
    columns.extend(C::place(["xsell", "ysell"], |lot| lot.source).map(C::deity));
    columns
});

pub static LOAN: Columns<Numbered<Loan>> = LazyLock::new(|| {
    type C = Column<Numbered<Loan>>;
    const PROPOSED: i32 = 1;
    const SIGNED: i32 = 2;
    vec![
        C::whole("uid", |loan, _| loan.number).of(TableId::Loan),
        C::whole("loaner", |loan, _| loan.lender.0).of(TableId::Nat),
        C::whole("loanee", |loan, _| loan.borrower.0).of(TableId::Nat),
        C::whole("status", |loan, _| if loan.is_signed { SIGNED } else { PROPOSED }).of(TableId::AgreementStatus),
        C::whole("irate", |loan, _| loan.rate),
        C::whole("ldur", |loan, _| loan.days),
        C::whole("amtpaid", |loan, _| loan.paid),
        C::whole("amtdue", |loan, _| loan.balance),
        C::whole("lastpay", |loan, viewer| viewer.date_of(loan.last_payment).0),
        C::whole("duedate", |loan, viewer| viewer.date_of(loan.due).0),
        C::timestamp(|loan| loan.stamp),
    ]
});
