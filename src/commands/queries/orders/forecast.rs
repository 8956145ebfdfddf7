//! A sector's next update, as `neweff`, `production` and `starvation` foresee it.

use serde::Serialize;

use super::Desk;
use crate::commands::prelude::*;
use crate::commands::update::production::Figures;
use crate::config::{Item, Level, Resource, Symbol, Yield};
use crate::notices;
use crate::rules::core::math;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::update::forecast::{self, Forecaster, Production};
use crate::rules::update::{Lack, Limit};
use crate::world::Sector;

#[derive(Debug, Serialize)]
pub struct Forecast {
    /// The type and the efficiency that the sector will have.
    name: &'static str,
    effic: i32,
    makes: Option<Made>,
    /// Why the sector makes no more, or nothing.
    limit: Option<String>,
    famine: Option<Famine>,
}

#[derive(Debug, Serialize)]
struct Made {
    name: &'static str,
    amount: f64,
    /// The amount with plenty of every material.
    most: f64,
    dollars: i32,
    uses: Vec<(&'static str, i32)>,
}

#[derive(Debug, Serialize)]
struct Famine {
    victims: i32,
    food_needed: i32,
}

/// A commodity's short name.
pub fn goods_name(item: Item) -> &'static str {
    match item {
        Item::Civilians => "civilians",
        Item::Military => "military",
        Item::Shells => "shells",
        Item::Guns => "guns",
        Item::Bars => "bars",
        Item::Rads => "rads",
        _ => item.name(),
    }
}

pub fn resource_name(resource: Resource) -> &'static str {
    match resource {
        Resource::Minerals => "minerals",
        Resource::Gold => "gold",
        Resource::Fertility => "fertility",
        Resource::Oil => "oil",
        Resource::Uranium => "uranium",
    }
}

pub fn of(desk: &Desk, at: Place) -> Option<Forecast> {
    let config = desk.game.config;
    if !desk.may("neweff") || desk.game.sectors[at].owner == CountryId::NOBODY {
        return None;
    }
    let mut forecaster = Forecaster::new(desk.game);
    let built = forecaster.built(at);
    let (sector_type, has_production) = (config.tables.sector(built.designation), desk.may("production"));
    let production = forecaster.production_of(&built).filter(|_| has_production);
    let limit = match production {
        Some(Production::Product { expected, .. }) => Some(word_limit(expected.limit)),
        _ if built.stopped => Some("It is stopped, and neither builds nor makes anything.".to_owned()),
        None if has_production && sector_type.product.is_some() => Some(word_limit(Limit::Lack(Lack::Efficiency))),
        _ => None,
    };
    let famine = forecast::famine_in(config, &desk.game.sectors[at])
        .filter(|_| !config.options.nofood && desk.may("starvation"));
    Some(Forecast {
        name: &sector_type.name,
        effic: built.efficiency.get(),
        makes: production.map(|production| made(&built, &production)),
        limit,
        famine: famine.map(|famine| Famine { victims: famine.victims, food_needed: famine.shortfall }),
    })
}

fn made(built: &Sector, production: &Production) -> Made {
    let Figures { makes, dollars, amounts, materials: [used, _], .. } = Figures::of(built, production);
    let (name, scale) = match makes {
        Yield::Item(item) => (goods_name(item), 1.0),
        Yield::Level(level @ (Level::Technology | Level::Research)) => (level.name(), 100.0),
        Yield::Level(level) => (level.name(), 1.0),
    };
    let [amount, most] = amounts.map(|amount| (amount * scale).round() / scale);
    let uses = used.into_iter().map(|(item, amount)| (goods_name(item), math::ceil(amount))).collect();
    Made { name, amount, most, dollars: math::nearest(dollars), uses }
}

fn word_limit(limit: Limit) -> String {
    match limit {
        Limit::Lack(Lack::Material(item)) => format!("Limited by its {}.", goods_name(item)),
        Limit::Lack(Lack::Resource(resource)) => format!("Limited by the {}.", notices::deposit(resource)),
        Limit::Lack(Lack::Work) => "Limited by work: more people would make more.".to_owned(),
        Limit::Lack(Lack::Efficiency) => format!("It makes nothing below {WORKING_EFFICIENCY}%."),
        Limit::Level => "Your tech or education is too low for it to make anything.".to_owned(),
        Limit::Room => "It has no room for more.".to_owned(),
    }
}
