//! The tables that `xdump` knows. To add one, give it a [`TableId`], a column list, and a row here.

use super::query;
use super::xdump::Audience::{Active, Anybody, Player};
use super::xdump::{Dump, dump};
use crate::commands::weather::{pick_facilities, pick_weather};
use crate::config::{Symbol, UnitKind};
use crate::rules::clock;
use crate::world::columns::*;

/// How many of the coming updates are listed.
const UPDATES_LISTED: usize = 15;

/// Who may see a table's records, what its columns are, and how its records are picked.
pub fn find(table: TableId) -> Box<dyn Dump> {
    let units = |kind| dump(Active, unit_columns(kind), move |q| query::units(q, kind));
    let unit_types = |kind| dump(Anybody, unit_type_columns(kind), move |q| query::unit_types(q, kind));
    match table {
        TableId::Sect => dump(Active, &SECT, query::sectors),
        TableId::Ship => units(UnitKind::Ship),
        TableId::Plane => units(UnitKind::Plane),
        TableId::Land => units(UnitKind::Land),
        TableId::Nuke => units(UnitKind::Nuke),
        TableId::News => dump(Active, &NEWS, |q| q.by_position(q.world.news.iter().map(|(_, item)| *item))),
        TableId::Trade => dump(Active, &TRADE, |q| q.by_own_number(q.world.market.units.iter())),
        TableId::Nat => dump(Active, &NAT, query::countries),
        TableId::Relat => dump(Active, &RELAT, query::stances),
        TableId::Contact => dump(Active, &CONTACT, query::stances),
        TableId::Reject => dump(Active, &REJECT, query::stances),
        TableId::Loan => dump(Active, &LOAN, |q| {
            q.by_own_number(q.world.market.loans.iter().filter(|loan| loan.is_known_to(&q.viewer)))
        }),
        TableId::Commodity => dump(Active, &COMMODITY, |q| q.by_own_number(q.world.market.goods.iter())),
        TableId::Lost => dump(Active, &LOST, query::losses),
        TableId::Realm => dump(Active, &REALM, query::realms),
        TableId::Game => dump(Active, &GAME, |q| q.by_position([(*q.world.state).clone()])),
        TableId::Country => dump(Active, &COUNTRY, query::own_country),
        TableId::Weather => dump(Player, &WEATHER, |q| pick_weather(q.world, &q.viewer, &q.typed, &q.condition)),
        TableId::Facility => dump(Player, &FACILITY, |q| pick_facilities(q.world, &q.viewer, &q.typed, &q.condition)),
        TableId::Item => dump(Anybody, &ITEM, |q| q.by_position(&q.world.config.tables.items)),
        TableId::Product => dump(Anybody, &PRODUCT, |q| q.by_position((0..).zip(&q.world.config.tables.products))),
        TableId::SectChr => dump(Anybody, &SECT_CHR, |q| q.by_position(&q.world.config.tables.sectors)),
        TableId::ShipChr => unit_types(UnitKind::Ship),
        TableId::PlaneChr => unit_types(UnitKind::Plane),
        TableId::LandChr => unit_types(UnitKind::Land),
        TableId::NukeChr => unit_types(UnitKind::Nuke),
        TableId::NewsChr => dump(Anybody, &NEWS_CHR, |q| {
            q.by_number(q.world.config.tables.news.iter().map(|row| (row.number.into(), row)))
        }),
        TableId::Infrastructure => {
            dump(Anybody, &INFRASTRUCTURE, |q| q.by_position(&q.world.config.tables.infrastructure))
        }
        TableId::Updates => dump(Anybody, &UPDATES, |q| {
            q.by_position(clock::coming_updates(q.world).take(UPDATES_LISTED).map(|time| time.stamp()))
        }),
        TableId::Table => dump(Anybody, &TABLE, |q| q.by_number(TableId::ALL.iter().map(|&id| (id as u32, id)))),
        TableId::Version => dump(Anybody, &VERSION, |q| q.by_position([()])),
        TableId::Meta => dump(Anybody, &META, |q| q.by_position(Meta::of(&META, &q.viewer))),
        _ => dump(Anybody, &SYMBOL, |q| q.by_position(q.table.symbols().unwrap_or_default())),
    }
}
