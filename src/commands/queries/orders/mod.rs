//! The queries `sector`, `choices` and `preview`: what a sector holds, and the orders that are given by pointing.
//!
//! A preview reads the country's own sectors and units, and knows the rest only through a [`Chart`](chart::Chart). It
//! never tries an order out abroad, where mines, defenders and unseen land would show in the result.

mod bombing;
mod building;
mod card;
mod chart;
mod exploring;
mod forecast;
mod goods;
mod journeys;
mod offers;
mod request;
mod war;
mod zoning;

pub use card::Sought;
pub use request::Request;

use super::{Answer, Asker};
use crate::commands::prelude::*;
use crate::commands::{framework, table};
use crate::config::{Symbol, UnitKind};
use crate::english::Audience;
use crate::notices;
use crate::rules::Event;
use crate::syntax::MAX_LISTED;
use crate::world::UnitId;
use request::{Choice, Order, Point, Preview};

pub async fn sector(asker: &Asker, sought: Sought) -> Answer<card::Card> {
    asker.read(move |game, viewer| card::card(&Desk { game, viewer }, sought)).await
}

pub async fn choices(asker: &Asker, request: Request) -> Answer<Vec<Choice>> {
    let list = move |game: &mut Game, viewer: Viewer| {
        let desk = Desk { game, viewer };
        desk.check_open(request.order.command())?;
        let at = desk.own(request.from)?;
        match request.order {
            Order::Designate => Ok(zoning::choices(&desk, at)),
            Order::Build => Ok(building::choices(&desk, at)),
            _ => Err("Only `designate` and `build` have choices.".to_owned()),
        }
    };
    asker.read(list).await
}

pub async fn preview(asker: &Asker, request: Request) -> Answer<Preview> {
    let work_out = move |game: &mut Game, viewer: Viewer| {
        let command = request.order.command();
        let mut preview =
            Preview { btus: if viewer.is_deity { 0 } else { table::price(command) }, ..Preview::default() };
        let desk = Desk { game, viewer };
        let refusal = desk.why_refused(command);
        let planned = desk.check_open(command).and_then(|()| plan(game, viewer, &request, &mut preview));
        preview.why_not = refusal.or(planned.err());
        Ok(preview)
    };
    asker.read(work_out).await
}

/// Fills in as much of a preview as can be had. The error is why the order cannot be given.
fn plan(game: &mut Game, viewer: Viewer, request: &Request, preview: &mut Preview) -> Answer<()> {
    let plan = match request.order {
        Order::Bomb => return bombing::bomb(game, viewer, request, preview),
        Order::Explore => exploring::explore,
        Order::Designate => zoning::designate,
        Order::Move => goods::move_goods,
        Order::Distribute => goods::distribute,
        Order::Threshold => goods::threshold,
        Order::Build => building::build,
        Order::March | Order::Navigate => journeys::travel,
        Order::Attack => war::attack,
        Order::Fire => war::fire,
    };
    plan(&Desk { game, viewer }, request, preview)
}

/// The game, and the country that is asking about it.
struct Desk<'a> {
    game: &'a Game,
    viewer: Viewer,
}

impl Desk<'_> {
    fn place(&self, [x, y]: Point) -> Answer<Place> {
        let coord = Coord::parse(&format!("{x},{y}"), self.game.config).map_err(|why| why.0)?;
        Ok(self.viewer.place(coord))
    }

    /// Where an order is aimed, if it is yet.
    fn target(&self, request: &Request) -> Answer<Option<Place>> {
        request.to.map(|to| self.place(to)).transpose()
    }

    /// The sector that gives an order.
    fn own(&self, from: Option<Point>) -> Answer<Place> {
        let at = self.place(from.ok_or("Name the sector that gives the order, in `from`.")?)?;
        if self.owns(at) { Ok(at) } else { Err(format!("{} is not yours.", self.coord(at))) }
    }

    fn owns(&self, at: Place) -> bool {
        self.viewer.controls(self.game.sectors.ground(at).owner)
    }

    fn coord(&self, at: Place) -> Coord {
        self.viewer.coord(at)
    }

    fn point(&self, at: Place) -> Point {
        let Coord { x, y } = self.coord(at);
        [x.into(), y.into()]
    }

    fn points(&self, places: impl IntoIterator<Item = Place>) -> Vec<Point> {
        places.into_iter().map(|at| self.point(at)).collect()
    }

    fn check_open(&self, name: &str) -> Answer<()> {
        super::check_open(self.game, self.viewer.country, name)
    }

    fn may(&self, name: &str) -> bool {
        self.check_open(name).is_ok()
    }

    /// Why a command would be refused at this moment. A first line that only clients need is left out.
    fn why_refused(&self, name: &str) -> Option<String> {
        let why = framework::why_refused(self.game, self.viewer.country, table::named(name)?)?;
        Some(why.split_once('\n').map_or(why.clone(), |(_, rest)| format!("You lack the BTUs. {rest}")))
    }

    fn reader(&self) -> Reader<'_> {
        Reader { world: self.game, viewer: self.viewer, audience: Audience::Person }
    }

    /// An event in the words that the order would print.
    fn word(&self, event: impl Into<Event>) -> String {
        let mut text = String::new();
        notices::write(&mut text, &event.into(), &self.reader());
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Names one of the country's units: `cavalry #3`, `destroyer Sea Wolf #0`.
    fn unit_name(&self, id: UnitId) -> String {
        let kind = self.game.unit_type(id).full_name();
        format!("{} #{}", format!("{kind} {}", self.game.units[id].name).trim_end(), id.number)
    }

    /// The country's living units of a kind in a sector, by number.
    fn units_at(&self, kind: UnitKind, at: Place) -> impl Iterator<Item = UnitId> {
        let present = self.game.units.at(kind, at);
        present.filter(|unit| unit.is_alive() && self.viewer.controls(unit.owner)).map(|unit| unit.id)
    }

    /// The country's units with these numbers, each once.
    fn units(&self, kind: UnitKind, numbers: &[u32]) -> Answer<Vec<UnitId>> {
        if numbers.len() > MAX_LISTED {
            return Err(format!("An order lists at most {} units.", MAX_LISTED));
        }
        let mut ids = Vec::new();
        for id in numbers.iter().map(|&number| UnitId { kind, number }) {
            if !self.game.units.get(id).is_some_and(|unit| unit.is_alive() && self.viewer.controls(unit.owner)) {
                return Err(format!("You have no {} #{}.", kind.noun(), id.number));
            }
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        Ok(ids)
    }

    /// Where the first of an order's units is. While none is chosen, that is the sector that the request names.
    fn start(&self, request: &Request, ids: &[UnitId], preview: &mut Preview) -> Answer<Place> {
        let named = || self.place(request.from.ok_or("Name the units, in `units`.")?);
        let start = ids.first().map_or_else(named, |&id| Ok(self.game.units[id].at))?;
        preview.start = Some(self.point(start));
        Ok(start)
    }

    fn check_together(&self, ids: &[UnitId], at: Place) -> Answer<()> {
        let is_together = ids.iter().all(|&id| self.game.units[id].at == at);
        if is_together { Ok(()) } else { Err("The units must all be in one sector.".to_owned()) }
    }

    /// The kind of unit that a request names.
    fn kind(&self, request: &Request) -> Answer<UnitKind> {
        UnitKind::from_name(request.kind.as_deref().unwrap_or_default())
    }
}

/// Units as a command line lists them: `3/4/7`.
fn unit_list(ids: &[UnitId]) -> String {
    ids.iter().map(|id| id.number.to_string()).collect::<Vec<_>>().join("/")
}
