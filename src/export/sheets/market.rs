//! Lots and loans.

use super::{FIGURES, is_zero};
use crate::config::{Amount, Item};
use crate::export::cells::symbol;
use crate::export::import::Import;
use crate::export::layout::{Layout, Problem, Sheet, is_sector, require};
use crate::export::syntax::Field;
use crate::rules::economy::market::units::needs_destination;
use crate::world::columns::{COMMODITY, LOAN, TRADE, TableId};
use crate::world::{Auction, Bid, CountryId, GoodsLot, Loan, Place, Stamp, UnitId, UnitLot};

/// A record's number decides how long its table is, so a file cannot be allowed just any.
const LAST_NUMBER: u32 = 999_999;
const SIGNED: &str = "signed";

/// A lot of either kind, as the file has it.
#[derive(Clone, Copy, Default)]
struct Lot {
    number: u32,
    owner: CountryId,
    price: f64,
    /// The owner, until somebody bids.
    leader: CountryId,
    opened: Stamp,
    /// Between two sectors, if there is none.
    destination: Place,
    item: Item,
    amount: i32,
    source: Place,
    unit: UnitId,
}

impl Lot {
    fn of(number: u32, auction: Auction) -> Lot {
        let (Auction { owner, price, opened, .. }, leader) = (auction, auction.leader());
        let destination = auction.destination().unwrap_or(Place::NOWHERE);
        Lot { number, owner, price, leader, opened, destination, ..Lot::default() }
    }

    fn auction(&self, is_delivered: bool) -> Auction {
        let destination = Some(self.destination).filter(|&at| is_delivered && is_sector(at));
        let bid = (self.leader != self.owner).then_some(Bid { bidder: self.leader, destination });
        Auction { owner: self.owner, price: self.price, bid, opened: self.opened }
    }

    fn layout(name: &'static str, destination: [&'static str; 2]) -> Layout<Lot> {
        Layout::new(name, Lot::default())
            .skipping("owner", |field, import| !import.is_ours && is_zero(field, import))
            .within("uid", 0..=LAST_NUMBER, |lot| &mut lot.number)
            .cell("owner", |lot| &mut lot.owner)
            .within("price", 0.0..=*FIGURES.end() as f64, |lot| &mut lot.price)
            .cell("maxbidder", |lot| &mut lot.leader)
            .cell("markettime", |lot| &mut lot.opened)
            .corner(destination, |lot| &mut lot.destination)
    }
}

pub fn commodity() -> Box<dyn Sheet> {
    Lot::layout("commodity", ["xbuy", "ybuy"])
        .cell("type", |lot| &mut lot.item)
        .within("amount", 1..=Amount::MAX, |lot| &mut lot.amount)
        .place(["xsell", "ysell"], |lot| &mut lot.source)
        .dumped_as(&COMMODITY)
        .sheet(
            |world, _| {
                Box::new(world.market.goods.iter().map(|lot| {
                    let GoodsLot { auction, item, amount, source } = *lot;
                    Lot { item, amount, source, ..Lot::of(lot.number, auction) }
                }))
            },
            |import, lot| {
                let (Lot { item, amount, source, .. }, auction) = (lot, lot.auction(true));
                require(auction.bid.is_none() || auction.destination().is_some(), "xbuy + ybuy is odd")?;
                import.game.market.goods.put(lot.number, GoodsLot { auction, item, amount, source });
                import.once(lot.number, 0_u8)
            },
        )
}

pub fn trade() -> Box<dyn Sheet> {
    Lot::layout("trade", ["xloc", "yloc"])
        .cell("type", |lot| &mut lot.unit.kind)
        .cell("unitid", |lot| &mut lot.unit.number)
        .dumped_as(&TRADE)
        .sheet(
            |world, _| {
                let lots = world.market.units.iter();
                Box::new(lots.map(|lot| Lot { unit: lot.unit, ..Lot::of(lot.number, lot.auction) }))
            },
            file_unit_lot,
        )
}

fn file_unit_lot(import: &mut Import, lot: Lot) -> Problem {
    import.once(lot.number, 0_u8)?;
    let (game, unit) = (&mut import.game, lot.unit);
    // Wolfpack clears such a lot away only when somebody next looks at the market.
    if game.units.get(unit).is_none_or(|unit| !unit.is_alive() || unit.owner != lot.owner) {
        let (noun, number) = (unit.kind.noun(), unit.number);
        import.notes.push(format!("Lot {} is left out: {noun} {number} is not its seller's.", lot.number));
        return Ok(());
    }
    require(game.market.units.with_key(unit).is_none(), "another lot has the same unit")?;
    let auction = lot.auction(import.is_ours || needs_destination(game, unit));
    game.market.units.put(lot.number, UnitLot { auction, unit });
    Ok(())
}

pub fn loan() -> Box<dyn Sheet> {
    Layout::new("loan", (0, Loan::default()))
        .skipping("status", |field, _| status(field) == Ok("free"))
        .within("uid", 0..=LAST_NUMBER, |(number, _)| number)
        .cell("loaner", |(_, loan)| &mut loan.lender)
        .cell("loanee", |(_, loan)| &mut loan.borrower)
        .custom(
            "status",
            |(_, loan), out| out.word(if loan.is_signed { SIGNED } else { "proposed" }),
            |(_, loan), field, _| status(field).map(|status| loan.is_signed = status == SIGNED),
        )
        .within("irate", 0..=i16::MAX.into(), |(_, loan)| &mut loan.rate)
        .within("ldur", 0..=i16::MAX.into(), |(_, loan)| &mut loan.days)
        .within("amtpaid", FIGURES, |(_, loan)| &mut loan.paid)
        .within("amtdue", FIGURES, |(_, loan)| &mut loan.balance)
        .cell("lastpay", |(_, loan)| &mut loan.last_payment)
        .cell("duedate", |(_, loan)| &mut loan.due)
        .dumped_as(&LOAN)
        .sheet(
            |world, _| Box::new(world.market.loans.iter().map(|loan| (loan.number, *loan))),
            |import, (number, loan)| {
                import.game.market.loans.put(number, loan);
                import.once(number, 0_u8)
            },
        )
}

fn status(field: Field) -> Result<&'static str, String> {
    let statuses = TableId::AgreementStatus.symbols().unwrap_or_default();
    let number = symbol(field, &statuses)?;
    Ok(statuses.iter().find(|(known, _)| *known == number).map_or("", |(_, name)| name))
}
