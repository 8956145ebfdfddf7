//! The previews of `move`, `distribute` and `threshold`.

use super::request::{Amount, Pick};
use super::{Answer, Desk, Preview, Request};
use crate::advice::bulk;
use crate::commands::movement::trip::explain_refusal;
use crate::commands::prelude::*;
use crate::config::{self, Item, Level};
use crate::notices;
use crate::rules::core::paths::{self, Path};
use crate::rules::core::{math, sectors};
use crate::rules::movement::trip;
use crate::world::{Purpose, Sector};

/// A commodity that may set out from a sector.
pub struct Load<'a> {
    desk: &'a Desk<'a>,
    purpose: Purpose,
    item: Item,
    sector: &'a Sector,
}

impl<'a> Load<'a> {
    pub fn of(desk: &'a Desk<'a>, purpose: Purpose, item: Item, from: Place) -> Answer<Load<'a>> {
        trip::check_start(desk.game, desk.viewer.country, purpose, item, from)
            .map_err(|why| explain_refusal(why, desk.coord(from), desk.reader().item(item)))?;
        Ok(Load { desk, purpose, item, sector: &desk.game.sectors[from] })
    }

    fn stock(&self) -> i32 {
        self.sector.stock[self.item].get()
    }

    fn abandons(&self, amount: i32) -> bool {
        sectors::would_be_abandoned(self.desk.game, self.sector.at, self.item, amount)
    }

    /// How many can go and leave the sector held.
    pub fn spare(&self) -> i32 {
        self.stock() - i32::from(self.abandons(self.stock()))
    }

    fn mobility(&self, amount: i32, cost: f64) -> f64 {
        cost * trip::weight(self.desk.game.config, self.sector, self.purpose, self.item, amount)
    }

    /// How many of the spare ones the sector's mobility takes along a path of this cost.
    pub fn most(&self, cost: f64) -> i32 {
        let is_free = self.desk.viewer.is_deity || cost <= 0.0;
        let paid_for = || math::floor(self.sector.mobility.real() / self.mobility(1, cost));
        if is_free { self.spare() } else { self.spare().min(paid_for()) }
    }

    /// Previews the trip along a path, which the command line gives as `route`.
    pub fn send(&self, request: &Request, preview: &mut Preview, path: &Path, usual: i32, route: &str) -> Answer<()> {
        let Load { desk, item, sector, .. } = *self;
        let from = desk.coord(sector.at);
        preview.route = desk.points(desk.walk(sector.at, &path.steps));
        let amount = preview.choose_amount(request, usual, self.most(path.cost))?;
        let (command, word) = (request.order.command(), notices::item_word(item));
        preview.line = Some(format!("{command} {word} {from} {amount} {route}"));
        if amount > self.stock() {
            return Err(format!("{from} has only {}.", desk.reader().goods(self.stock(), item)));
        }
        if self.abandons(amount) {
            preview.notes.push(format!("Nobody would be left to hold {from}, so you will be asked to confirm."));
        } else {
            preview.answers.push("h");
        }
        if desk.viewer.is_deity {
            return Ok(());
        }
        let (needed, available) = (self.mobility(amount, path.cost), sector.mobility.real());
        preview.pay(needed, available);
        if math::floor(available - needed) < 0 {
            return Err(format!("That takes {needed:.1} mobility, and {from} has {available}."));
        }
        Ok(())
    }
}

impl Desk<'_> {
    pub fn pick_item(&self, item: Item, stock: Option<i32>) -> Pick<&'static str> {
        let name = self.reader().item(item);
        let label = stock.map_or(name.to_owned(), |stock| format!("{name} ({stock})"));
        Pick { value: notices::item_word(item), label }
    }
}

pub fn move_goods(desk: &Desk, request: &Request, preview: &mut Preview) -> Answer<()> {
    preview.is_aimed = true;
    let from = desk.own(request.from)?;
    let stock = |item: Item| desk.game.sectors[from].stock[item].get();
    let held = || Item::all().filter(|&item| stock(item) > 0);
    preview.items = held().map(|item| desk.pick_item(item, Some(stock(item)))).collect();
    let item = request.item(desk)?.or(held().next()).unwrap_or(Item::Civilians);
    preview.item = Some(notices::item_word(item));
    let load = Load::of(desk, Purpose::Move, item, from)?;
    preview.choose_amount(request, load.spare() / 2, load.spare())?;
    let Some(to) = desk.target(request)? else { return Ok(()) };
    if to == from {
        return Err("Point at another of your sectors.".to_owned());
    }
    let path = domestic_path(desk, from, to)?;
    let (target, place) = (&desk.game.sectors[to], desk.coord(to));
    let room = room_for(desk, target, item);
    let usual = (load.spare() / 2).min(load.most(path.cost) / 2).min(room);
    load.send(request, preview, &path, usual, &place.to_string())?;
    if item == Item::Civilians && target.is_occupied() {
        return Err(format!("{place} is occupied land, where your civilians will not stay."));
    }
    if preview.amount.as_ref().is_some_and(|amount| amount.value > room) {
        preview.notes.push(format!("{place} has room for only {} more.", desk.reader().goods(room, item)));
    }
    Ok(())
}

/// How much more of a commodity a sector can keep through an update.
fn room_for(desk: &Desk, sector: &Sector, item: Item) -> i32 {
    let research = desk.game.countries[sector.owner].levels[Level::Research];
    bulk::room(desk.game.config, research, sector, item)
}

/// The way that goods take between two sectors of one owner.
fn domestic_path(desk: &Desk, from: Place, to: Place) -> Answer<Path> {
    if !desk.owns(to) {
        return Err(format!("{} is not yours.", desk.coord(to)));
    }
    paths::best_path(desk.game, desk.game.sectors[from].owner, from, to)
        .ok_or_else(|| format!("No path through your own sectors leads to {}.", desk.coord(to)))
}

pub fn distribute(desk: &Desk, request: &Request, preview: &mut Preview) -> Answer<()> {
    preview.is_aimed = true;
    let from = desk.own(request.from)?;
    let centre = desk.game.sectors[from].distribution_centre;
    preview.targets = desk.points(Some(centre).filter(|&centre| centre != from));
    let Some(to) = desk.target(request)? else { return Ok(()) };
    let (start, end) = (desk.coord(from), desk.coord(to));
    if to == from && !request.everywhere {
        preview.line = Some(format!("distribute {start} ."));
        preview.notes.push(format!("{start} will keep its goods to itself."));
        return Ok(());
    }
    let path = domestic_path(desk, from, to)?;
    preview.route = desk.points(desk.walk(from, &path.steps));
    if request.everywhere {
        preview.line = Some(format!("distribute * {end}"));
        preview.notes.push(format!("Every sector with a path to {end} will distribute there."));
        return Ok(());
    }
    preview.line = Some(format!("distribute {start} {end}"));
    preview.facts.push(("Path cost", format!("{:.3}", path.cost)));
    if Item::all().all(|item| desk.game.sectors[from].thresholds[item] == 0) {
        preview.notes.push(format!("{start} has no thresholds yet, and only goods with a threshold are distributed."));
    }
    Ok(())
}

pub fn threshold(desk: &Desk, request: &Request, preview: &mut Preview) -> Answer<()> {
    let at = desk.own(request.from)?;
    let (sector, place) = (&desk.game.sectors[at], desk.coord(at));
    preview.items = Item::all().map(|item| desk.pick_item(item, Some(sector.stock[item].get()))).collect();
    let item = request.item(desk)?.unwrap_or(Item::Food);
    let word = notices::item_word(item);
    preview.item = Some(word);
    let (most, old) = (config::Amount::MAX, sector.thresholds[item].get());
    let usual = if old > 0 { old } else { sector.stock[item].get() };
    let value = if request.max { most } else { request.amount.unwrap_or(usual) };
    preview.amount = Some(Amount { value, least: 0, most });
    if !(0..=most).contains(&value) {
        return Err(format!("A threshold is from 1 to {most}, and 0 removes it."));
    }
    preview.line = Some(format!("threshold {word} {place} {value}"));
    preview.notes.push(if value == 0 {
        "With 0, this commodity is not distributed.".to_owned()
    } else if sector.distribution_centre == at {
        format!("{place} has no distribution centre, so a threshold does nothing until it has one.")
    } else {
        let centre = desk.coord(sector.distribution_centre);
        format!("At each update what is over {value} goes to {centre}, and what is lacking comes from there.")
    });
    Ok(())
}
