//! An order as a page describes it, and what the server makes of that.

use serde::{Deserialize, Serialize};

use super::{Answer, Desk};
use crate::commands::prelude::*;
use crate::config::Item;
use crate::syntax::MAX_LISTED;
use crate::world::{Direction, UnitId};

/// A sector's x and y, in the country's coordinates.
pub type Point = [i64; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    Explore,
    Designate,
    Move,
    Distribute,
    Threshold,
    Build,
    March,
    Navigate,
    Attack,
    Fire,
    Bomb,
}

impl Order {
    pub fn command(self) -> &'static str {
        match self {
            Order::Explore => "explore",
            Order::Designate => "designate",
            Order::Move => "move",
            Order::Distribute => "distribute",
            Order::Threshold => "threshold",
            Order::Build => "build",
            Order::March => "march",
            Order::Navigate => "navigate",
            Order::Attack => "attack",
            Order::Fire => "fire",
            Order::Bomb => "bomb",
        }
    }
}

/// As much of an order as has been decided. The server chooses for what is left out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Request {
    pub order: Order,
    pub from: Option<Point>,
    pub to: Option<Point>,
    /// A commodity's name or letter.
    pub item: Option<String>,
    pub amount: Option<i32>,
    /// Whether to send as much as can go, in place of `amount`.
    #[serde(default)]
    pub max: bool,
    /// The kind of thing that is built or fires.
    pub kind: Option<String>,
    /// The type of sector, unit or facility.
    pub name: Option<String>,
    #[serde(default)]
    pub units: Vec<u32>,
    #[serde(default)]
    pub escorts: Vec<u32>,
    /// The ship to fire at, if it has been seen in the target.
    pub ship: Option<u32>,
    #[serde(default)]
    pub pinpoint: bool,
    /// Whether every sector of the country is to distribute to the target.
    #[serde(default)]
    pub everywhere: bool,
}

impl Request {
    pub(super) fn item(&self, desk: &Desk) -> Answer<Option<Item>> {
        self.item.as_ref().map(|word| Item::parse(word, desk.game.config).map_err(|why| why.0)).transpose()
    }
}

/// What an order would be, and what it would take.
#[derive(Debug, Default, Serialize)]
pub struct Preview {
    /// The command line, once enough has been decided to write one.
    pub line: Option<String>,
    /// What to answer if the command comes to a prompt for more of its path.
    pub answers: Vec<&'static str>,
    pub why_not: Option<String>,
    pub btus: i32,
    /// Where the units are that are to go or fire.
    pub start: Option<Point>,
    /// The sectors that the order passes through, from its start.
    pub route: Vec<Point>,
    /// The rest of the way to the target, which the mobility does not reach to.
    pub beyond: Vec<Point>,
    pub mobility: Option<Mobility>,
    /// Further figures, each with its label.
    pub facts: Vec<(&'static str, String)>,
    pub notes: Vec<String>,
    /// Whether the order still needs a target, or has one.
    pub is_aimed: bool,
    /// Sectors that are worth pointing at.
    pub targets: Vec<Point>,
    pub amount: Option<Amount>,
    pub item: Option<&'static str>,
    /// What may be chosen for the request's fields of these names.
    pub items: Vec<Pick<&'static str>>,
    pub units: Vec<Pick<u32>>,
    pub escorts: Vec<Pick<u32>>,
    pub ships: Vec<Pick<u32>>,
}

#[derive(Debug, Serialize)]
pub struct Mobility {
    pub needed: f64,
    pub left: f64,
}

#[derive(Debug, Serialize)]
pub struct Amount {
    pub value: i32,
    pub least: i32,
    pub most: i32,
}

#[derive(Debug, Serialize)]
pub struct Pick<T> {
    pub value: T,
    pub label: String,
}

/// A type that a sector might become or build.
#[derive(Debug, Serialize)]
pub struct Choice {
    pub group: String,
    pub kind: Option<&'static str>,
    pub name: Option<String>,
    pub label: String,
    pub detail: String,
    pub why_not: Option<String>,
}

impl Preview {
    /// Settles the amount: what was asked for, or else the `usual`.
    pub fn choose_amount(&mut self, request: &Request, usual: i32, most: i32) -> Answer<i32> {
        let most = most.max(1);
        let value = if request.max { most } else { request.amount.unwrap_or(usual.clamp(1, most)) };
        self.amount = Some(Amount { value, least: 1, most });
        if value > 0 { Ok(value) } else { Err("The amount must be 1 or more.".to_owned()) }
    }

    pub fn pay(&mut self, needed: f64, available: f64) {
        let tenths = |value: f64| (value * 10.0).round() / 10.0 + 0.0;
        self.mobility = Some(Mobility { needed: tenths(needed), left: tenths(available - tenths(needed)) });
    }
}

impl Desk<'_> {
    /// The sectors along a path, with its start.
    pub fn walk(&self, from: Place, steps: &[Direction]) -> Vec<Place> {
        let onward = steps.iter().scan(from, |at, &step| {
            *at = self.game.grid.step(*at, step);
            Some(*at)
        });
        std::iter::once(from).chain(onward).collect()
    }

    /// Units to choose from, as many as one order can list.
    pub fn picks(&self, ids: impl Iterator<Item = UnitId>) -> Vec<Pick<u32>> {
        ids.take(MAX_LISTED).map(|id| Pick { value: id.number, label: self.unit_name(id) }).collect()
    }
}
