//! The tables of lots that `market`, `buy` and `trade` show.

use crate::commands::prelude::*;
use crate::config::{Designation, Item, UnitKind};
use crate::notices;
use crate::rules::economy::market::auction::{self, Lot};
use crate::world::{GoodsLot, Numbered, Unit, UnitLot};

const SECONDS_PER_HOUR: f64 = 3600.0;

/// Which lots of goods a table shows.
#[derive(Clone, Copy)]
pub enum Shown {
    All,
    Of(Item),
    CheapestOfEach,
}

pub fn title(out: &mut Output, world: &World, title: &str) {
    say!(out, "{title}\n{}", notices::date(world.config, world.now().stamp()));
}

pub fn hours_left(world: &World, lot: &impl Lot) -> f64 {
    auction::seconds_left(world, lot).max(0) as f64 / SECONDS_PER_HOUR
}

fn pick(world: &World, shown: Shown) -> Vec<Numbered<GoodsLot>> {
    let of = |item: Item| world.market.goods.iter().filter(move |lot| lot.item == item);
    match shown {
        Shown::All => world.market.goods.iter().collect(),
        Shown::Of(item) => of(item).collect(),
        Shown::CheapestOfEach => Item::all()
            .filter_map(|item| of(item).min_by(|one, other| one.auction.price.total_cmp(&other.auction.price)))
            .collect(),
    }
}

/// Prints the table of goods for sale, and returns the lots that it showed.
pub fn goods(world: &World, reply: &mut Reply, shown: Shown) -> Vec<Numbered<GoodsLot>> {
    title(reply, world, "Goods for sale");
    let lots = pick(world, shown);
    let viewer = reply.viewer;
    if lots.is_empty() {
        say!(reply, "There are none.");
        return lots;
    }
    heading!(reply, " lot  high bid/unit  by  time left  owner  item  amount  sector");
    heading!(reply, " ---  -------------  --  ---------  -----  ----  ------  ------");
    for lot in &lots {
        let auction = lot.auction;
        let hours = hours_left(world, &**lot);
        reply.format(format_args!(
            " {:3}  ${:12.2}  {:2}  {hours:5.2} hrs",
            lot.number,
            auction.price,
            auction.leader()
        ));
        reply.format(format_args!("  ({:3})   {}    {:6}", auction.owner, lot.item.letter(), lot.amount));
        if viewer.controls(auction.owner) {
            reply.format(format_args!("  {}", viewer.coord(lot.source)));
        }
        reply.end_line();
    }
    if matches!(shown, Shown::CheapestOfEach) && world.market.goods.iter().count() > lots.len() {
        say!(reply, "These are the cheapest of each kind. `market all` shows every lot.");
    }
    lots
}

/// Prints the table of units for sale, and returns the lots that it showed.
pub fn units(world: &World, out: &mut Reply) -> Vec<Numbered<UnitLot>> {
    title(out, world, "Units for sale");
    let lots: Vec<_> = world.market.units.iter().collect();
    if lots.is_empty() {
        say!(out, "There are none.");
        return lots;
    }
    heading!(out, " lot high bid  by time left owner  description");
    heading!(out, " --- --------  -- --------- -----  -------------------------");
    for lot in &lots {
        let auction = lot.auction;
        let hours = hours_left(world, &**lot);
        let unit = &world.units[lot.unit];
        out.format(format_args!(" {:3} ${:7.0}  {:2} {hours:5.2} hrs", lot.number, auction.price, auction.leader()));
        out.format(format_args!(" ({:3})  tech {} {}% ", auction.owner, unit.tech, unit.efficiency));
        describe(world, out, unit);
        out.end_line();
    }
    lots
}

fn describe(world: &World, out: &mut Reply, unit: &Unit) {
    if unit.id.kind == UnitKind::Ship {
        let label = out.reader(world).unit(unit.id);
        out.text(&label);
    } else {
        out.text(&world.unit_type(unit.id).name);
    }
    if matches!(unit.id.kind, UnitKind::Ship | UnitKind::Land) {
        out.text(" [");
        for item in Item::all().filter(|&item| unit.cargo[item] > 0) {
            out.format(format_args!("{}:{} ", item.letter(), unit.cargo[item]));
        }
        out.letter(']');
    }
    number_and_warhead(world, out, unit);
    if unit.id.kind == UnitKind::Ship {
        describe_voyage(world, out, unit);
    }
}

fn number_and_warhead(world: &World, out: &mut Output, unit: &Unit) {
    out.format(format_args!(" #{}", unit.id.number));
    for nuke in world.units.aboard(unit.id).filter(|aboard| aboard.id.kind == UnitKind::Nuke) {
        out.format(format_args!(" ({})", world.unit_type(nuke.id).name));
    }
}

/// Writes what a ship carries, and where it lies.
fn describe_voyage(world: &World, out: &mut Output, ship: &Unit) {
    for unit in world.units.aboard(ship.id) {
        let name = &world.unit_type(unit.id).name;
        out.format(format_args!("\n\t\t\t\t    tech {:3} {:3}% {name}", unit.tech, unit.efficiency));
        number_and_warhead(world, out, unit);
    }
    let sector = &world.sectors[ship.at];
    if sector.designation == Designation::SEA {
        out.text(" at sea");
    } else {
        out.format(format_args!(" in {}'s {}", world.countries[sector.owner].name, world.sector_type(ship.at).name));
    }
}
