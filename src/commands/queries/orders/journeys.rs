//! The previews of `march` and `navigate`. The command line spells the path out, so the units go the way that is shown.

use super::chart::Chart;
use super::{Answer, Desk, Order, Preview, Request, unit_list};
use crate::commands::prelude::*;
use crate::config::{Ability, Designation, Navigation, UnitKind};
use crate::notices;
use crate::rules::core::paths::{self, Path};
use crate::rules::core::storms::{Effect, Outlook};
use crate::rules::core::{sectors, units};
use crate::rules::movement::party::{self, Hindrance, Party, TravelEvent};
use crate::rules::movement::{march, navigate};
use crate::rules::sensing::sight::BLANK;
use crate::world::{Layer, Relation, UnitId};

pub fn travel(desk: &Desk, request: &Request, preview: &mut Preview) -> Answer<()> {
    preview.is_aimed = true;
    let kind = if request.order == Order::March { UnitKind::Land } else { UnitKind::Ship };
    let ids = desk.units(kind, &request.units)?;
    let from = desk.start(request, &ids, preview)?;
    preview.units = desk.picks(desk.units_at(kind, from).filter(|&id| can_travel(desk, id)));
    let (party, ids) = muster(desk, kind, ids, from, preview)?;
    let Some(to) = desk.target(request)? else { return Ok(()) };
    if to == from {
        return Err("Point at the sector to go to.".to_owned());
    }
    let chart = Chart::around(desk, from, i32::MAX);
    let way = Way { desk, chart: &chart, ids: &ids, to, outlook: Outlook::of(desk.game) };
    let path = way.find(from)?;
    let places = desk.walk(from, &path.steps);

    let mut left: Vec<f64> = ids.iter().map(|&id| desk.game.units[id].mobility.real()).collect();
    let mut taken = 0;
    while taken < path.steps.len() && left.iter().all(|&mobility| mobility > 0.0) {
        taken += 1;
        for (mobility, &id) in left.iter_mut().zip(&ids) {
            *mobility = party::after_paying(*mobility, way.step_cost(id, places[taken]));
        }
    }
    if let Some((&id, &left)) = ids.iter().zip(&left).min_by(|one, other| one.1.total_cmp(other.1)) {
        let mobility = desk.game.units[id].mobility.real();
        preview.pay(mobility - left, mobility);
    }
    let letters = notices::route_letters(&path.steps[..taken]);
    preview.line = Some(format!("{} {} {letters}", request.order.command(), unit_list(&ids)));
    preview.route = desk.points(places[..=taken].iter().copied());
    if taken < path.steps.len() {
        preview.beyond = desk.points(places[taken..].iter().copied());
        let (end, short) = (desk.coord(places[taken]), count(path.steps.len() - taken, "sector"));
        preview.notes.push(format!("The mobility lasts as far as {end}, {short} short."));
    }
    preview.notes.extend(way.gale(&places[1..=taken]));
    preview.notes.extend(way.doubt(&places[1..=taken]));
    if march::would_abandon(desk.game, &party).is_empty() {
        preview.answers.push("h");
    } else {
        let place = desk.coord(from);
        preview.notes.push(format!("Nobody would be left to hold {place}, so you will be asked to confirm."));
    }
    Ok(())
}

/// Whether a unit is the country's to move. Not even a deity sails another country's ships.
pub fn can_travel(desk: &Desk, id: UnitId) -> bool {
    let unit = &desk.game.units[id];
    unit.carrier.is_none() && (id.kind == UnitKind::Land || unit.owner == desk.viewer.country)
}

/// The party of those that can set out from a sector, and its members. The rest get a note each.
fn muster(
    desk: &Desk,
    kind: UnitKind,
    ids: Vec<UnitId>,
    from: Place,
    preview: &mut Preview,
) -> Answer<(Party, Vec<UnitId>)> {
    let (game, country) = (desk.game, desk.viewer.country);
    desk.check_together(&ids, from)?;
    let ids = ids.into_iter().filter(|&id| kind == UnitKind::Land || can_travel(desk, id));
    let (rested, spent): (Vec<UnitId>, Vec<UnitId>) = ids.partition(|&id| game.units[id].mobility > 0);
    let (party, unfit) = Party::sort_out(game, country, kind, rested);
    let staying = unfit.into_iter().chain(spent.into_iter().map(|id| (id, Hindrance::NoMobility)));
    let excuse = |(id, why)| desk.word(TravelEvent::StaysBehind { unit: units::label(game, id), at: from, why }) + ".";
    preview.notes.extend(staying.map(excuse));
    let members: Vec<UnitId> = party.ids().collect();
    if members.is_empty() {
        return Err(preview.notes.pop().unwrap_or_else(|| format!("Choose a {} to go.", kind.noun())));
    }
    Ok((party, members))
}

/// A party's way to a target, as far as its country knows the ground.
struct Way<'a> {
    desk: &'a Desk<'a>,
    chart: &'a Chart<'a>,
    /// The members, of which the first leads.
    ids: &'a [UnitId],
    to: Place,
    outlook: Outlook,
}

impl Way<'_> {
    fn is_by_sea(&self) -> bool {
        self.ids[0].kind == UnitKind::Ship
    }

    fn find(&self, from: Place) -> Answer<Path> {
        // Members differ only in fitting a canal or being a spy, so one that does not speaks for all.
        let ability = if self.is_by_sea() { Ability::Canal } else { Ability::Spy };
        let guide = self.ids.iter().copied().find(|&id| !self.desk.game.can(id, ability)).unwrap_or(self.ids[0]);
        let entry_cost = |at| {
            if self.is_by_sea() {
                self.is_navigable(guide, at).then(|| self.outlook.sailing_factor(at))
            } else {
                self.ground_cost(guide, at)
            }
        };
        let place = self.desk.coord(self.to);
        if entry_cost(self.to).is_none() {
            return Err(if self.is_by_sea() {
                format!("{place} is no water for these ships. They need sea, a harbor of 2% or a bridge span of 60%.")
            } else if self.desk.owns(self.to) {
                format!("{place} is impassable for these units.")
            } else {
                format!("{place} is not yours. Free land is taken by exploring, and foreign land by attack.")
            });
        }
        let over = if self.is_by_sea() { "over the sea, as you have charted it," } else { "through your own sectors" };
        paths::cheapest(self.desk.game, from, self.to, entry_cost)
            .ok_or_else(|| format!("No path {over} leads to {place}."))
    }

    /// Whether a sector belongs to the owner of a unit, which for a deity's order need not be the deity.
    fn is_home(&self, id: UnitId, at: Place) -> bool {
        self.desk.game.sectors.ground(at).owner == self.desk.game.units[id].owner
    }

    /// How the known holder of a sector stands to a unit's owner.
    fn welcome(&self, id: UnitId, at: Place) -> Option<Relation> {
        Some(self.desk.game.relation(self.chart.holder(at)?, self.desk.game.units[id].owner))
    }

    /// Uncharted sectors count as sea, and those marked for mines are entered only as the target.
    fn is_navigable(&self, id: UnitId, at: Place) -> bool {
        if self.is_home(id, at) {
            return navigate::fits(self.desk.game, id, at);
        }
        if self.chart.letter(at) == BLANK || self.chart.is(at, Designation::SEA) {
            return at == self.to || !matches!(self.chart.charted(Layer::Noted, at), b'x' | b'X');
        }
        let is_waterway = self.chart.sector_type(at).is_some_and(|known| known.navigation != Navigation::Land);
        let welcome = self.welcome(id, at);
        is_waterway
            && if at == self.to {
                welcome.is_none_or(|is| is >= Relation::Friendly)
            } else {
                welcome == Some(Relation::Allied)
            }
    }

    /// The sector cost for a land unit: exact at home, and a guess where it is a guest or a spy.
    fn ground_cost(&self, id: UnitId, at: Place) -> Option<f64> {
        let game = self.desk.game;
        if self.is_home(id, at) {
            return march::sector_cost(game, id, at).ok();
        }
        let is_guest = || game.config.options.allied_passage && self.welcome(id, at) == Some(Relation::Allied);
        let is_spying = at == self.to && game.can(id, Ability::Spy);
        let cost = (is_spying || is_guest()).then(|| self.chart.cost(at))?;
        cost.map(|cost| sectors::land_unit_cost(game.config, cost, false))
    }

    fn step_cost(&self, id: UnitId, at: Place) -> f64 {
        if self.is_by_sea() {
            navigate::move_cost(self.desk.game, id) * self.outlook.sailing_factor(at)
        } else {
            self.ground_cost(id, at).unwrap_or_default() * march::pace(self.desk.game, id)
        }
    }

    /// The first gale that ships would run into.
    fn gale(&self, entered: &[Place]) -> Option<String> {
        let mut at_sea = entered.iter().filter(|_| self.is_by_sea());
        at_sea.find_map(|&at| self.outlook.setback(Effect::SlowShips, at)).map(|gale| self.desk.word(gale))
    }

    /// What is not known of the sectors that are entered.
    fn doubt(&self, entered: &[Place]) -> Option<String> {
        let abroad = || entered.iter().copied().filter(|&at| !self.is_home(self.ids[0], at));
        let uncharted = abroad().filter(|&at| self.chart.letter(at) == BLANK).count();
        if uncharted > 0 {
            Some(format!("The way crosses {}. The ships stop if they meet land.", count(uncharted, "uncharted sector")))
        } else if abroad().any(|at| !self.chart.is(at, Designation::SEA)) {
            Some("The way enters foreign sectors, which may not be as you last saw them.".to_owned())
        } else {
            None
        }
    }
}
