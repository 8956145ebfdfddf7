//! Judgement: what is about to go wrong in a country, what it should do next, and the orders that would see to it.
//!
//! `advise` shows this to a player, and the bots act on it. It works on a [`Domain`], a copy of what one country may
//! know of its own land, and changes nothing in the game.

mod domain;
pub mod electricity;
pub mod exploring;
mod haulage;
pub mod migration;
mod next_step;
pub mod perils;
mod search;
pub mod supply;
mod waste;
pub mod zoning;

pub use domain::{Domain, Province};
pub use search::Search;

use super::Game;
use super::update::forecast::Famine;
use crate::config::{Designation, FacilityType, Item, Level, Resource, UnitType};
use crate::world::{CountryId, Direction, Place, Status, UnitId};

/// How many cases of one kind are spelt out. The rest are only counted.
const CASES_SHOWN: usize = 3;

/// One command, with all its arguments.
#[derive(Clone, Debug)]
pub enum Order {
    Break,
    Capital(Place),
    Designate(Place, Designation),
    /// With one person.
    Explore {
        item: Item,
        from: Place,
        path: Vec<Direction>,
    },
    Move {
        item: Item,
        from: Place,
        amount: i32,
        to: Place,
    },
    Distribute {
        at: Place,
        centre: Place,
    },
    Threshold {
        item: Item,
        at: Place,
        amount: i32,
    },
    EndDelivery {
        item: Item,
        at: Place,
    },
    Stop(Place),
    Demobilize {
        at: Place,
        number: i32,
    },
    Load {
        unit: UnitId,
        item: Item,
        amount: i32,
    },
    BuildFacility(Place, &'static FacilityType),
    BuildUnit(Place, &'static UnitType),
    /// A report or a page of the manual, where no order would help.
    Consult(&'static str),
}

/// What an industry would have to have to make anything.
#[derive(Clone, Debug)]
pub enum Want {
    Materials(Vec<Item>),
    Resource(Resource),
    /// More than this much of a level.
    Level(Level, i16),
    Workers,
}

#[derive(Clone, Debug)]
pub enum Concern {
    NoCapital,
    Famine(Place, Famine),
    FamineAboard(UnitId, Famine),
    /// The treasury would be this far below zero, if all work went ahead.
    Insolvency(i64),
    Idle {
        at: Place,
        designation: Designation,
        want: Want,
    },
    /// It has no room for its babies.
    Crowded(Place),
    Backlog(Place, Item),
    CutOff {
        at: Place,
        centre: Place,
    },
    DeadEnd(Place, Item),
    /// What it makes has no way out.
    Stranded(Place, Item),
    Unpowered {
        electrification: f64,
        demand: f64,
    },
    Next(Step),
}

/// What a young country should do next.
#[derive(Clone, Debug)]
pub enum Step {
    Break,
    Explore,
    Develop(Designation),
    Supply(Place),
    BuildShip,
    Wait,
}

#[derive(Clone, Debug)]
pub struct Advice {
    pub concern: Concern,
    /// Each can be carried out once those before it have been, in this advice and in earlier advice.
    pub remedy: Vec<Order>,
    /// How many more cases of this kind there are, which are not spelt out.
    pub others: usize,
}

impl Advice {
    /// `page` stands in for a remedy that has no orders.
    fn new(concern: Concern, mut remedy: Vec<Order>, page: &'static str) -> Advice {
        if remedy.is_empty() {
            remedy.push(Order::Consult(page));
        }
        Advice { concern, remedy, others: 0 }
    }
}

/// The most urgent comes first.
pub fn advise(game: &mut Game, country: CountryId) -> Vec<Advice> {
    if game.countries[country].status == Status::Sanctuary {
        return vec![Advice::new(Concern::Next(Step::Break), vec![Order::Break], "info break")];
    }
    let domain = &mut Domain::of(game, country);
    let mut all = Vec::from_iter(perils::no_capital(domain));
    all.extend(first_few(perils::hungry_sectors(domain), |case| perils::feed_sector(domain, case)));
    all.extend(first_few(perils::hungry_units(domain), |case| perils::feed_unit(domain, case)));
    all.extend(perils::insolvency(game, country));
    all.extend(waste::survey(game, domain));
    all.extend(electricity::advise(domain));
    all.extend(next_step::advise(domain));
    all
}

fn first_few<T>(cases: Vec<T>, advise: impl FnMut(T) -> Advice) -> Vec<Advice> {
    let others = cases.len().saturating_sub(CASES_SHOWN);
    let mut shown: Vec<Advice> = cases.into_iter().take(CASES_SHOWN).map(advise).collect();
    if let Some(last) = shown.last_mut() {
        last.others = others;
    }
    shown
}
