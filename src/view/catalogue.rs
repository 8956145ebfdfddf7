//! Every table that a country can look at. To add one, give it a [`TableId`], a column list, and a row here.

use super::query::{self, Picked, Query};
use super::table::Audience::{self, Active, Anybody, Player};
use super::{Redact, Table, facilities, intel, weather};
use crate::config::Symbol;
use crate::config::UnitKind::{self, Land, Nuke, Plane, Ship};
use crate::rules::clock;
use crate::world::columns::*;
use crate::world::{Lost, Sector, SeenSector, SeenUnit};

/// How many of the coming updates are listed.
const UPDATES_LISTED: usize = 15;

/// Something to be done with a table, whatever the type of its records.
pub trait TableVisitor {
    type Output;

    fn visit<R: Redact>(self, table: Table<R>) -> Self::Output;
}

/// Hands the visitor the table that has this id.
pub fn visit_table<V: TableVisitor>(id: TableId, visitor: V) -> V::Output {
    let lookup = Lookup { id, visitor };
    match id {
        TableId::Sect => lookup.visitor.visit(sector_table()),
        TableId::Ship => lookup.finds(Active, unit_columns(Ship), |q| query::units(q, Ship)),
        TableId::Plane => lookup.finds(Active, unit_columns(Plane), |q| query::units(q, Plane)),
        TableId::Land => lookup.finds(Active, unit_columns(Land), |q| query::units(q, Land)),
        TableId::Nuke => lookup.finds(Active, unit_columns(Nuke), |q| query::units(q, Nuke)),
        TableId::News => lookup.finds(Active, &NEWS, query::news),
        TableId::Trade => lookup.finds(Active, &TRADE, |q| q.by_own_number(q.world.market.units.iter())),
        TableId::Nat => lookup.finds(Active, &NAT, query::countries),
        TableId::Relat => lookup.finds(Active, &RELAT, query::stances),
        TableId::Contact => lookup.finds(Active, &CONTACT, query::stances),
        TableId::Reject => lookup.finds(Active, &REJECT, query::stances),
        TableId::Loan => lookup.finds(Active, &LOAN, |q| {
            q.by_own_number(q.world.market.loans.iter().filter(|loan| loan.is_known_to(&q.viewer)))
        }),
        TableId::Commodity => lookup.finds(Active, &COMMODITY, |q| q.by_own_number(q.world.market.goods.iter())),
        TableId::Lost => lookup.visitor.visit(lost_table()),
        TableId::Realm => lookup.finds(Active, &REALM, query::realms),
        TableId::Game => lookup.finds(Active, &GAME, |q| q.by_position([(*q.world.state).clone()])),
        TableId::Country => lookup.finds(Active, &COUNTRY, query::own_country),
        TableId::Weather => lookup.visitor.visit(weather_table()),
        TableId::Facility => {
            lookup.finds(Player, &FACILITY, |q| facilities::pick_facilities(q.world, &q.viewer, &q.typed, &q.condition))
        }
        TableId::SeenSect => lookup.visitor.visit(seen_sector_table()),
        TableId::SeenShip => lookup.visitor.visit(seen_unit_table(Ship)),
        TableId::SeenPlane => lookup.visitor.visit(seen_unit_table(Plane)),
        TableId::SeenLand => lookup.visitor.visit(seen_unit_table(Land)),
        TableId::Item => lookup.finds(Anybody, &ITEM, |q| q.by_position(&q.world.config.tables.items)),
        TableId::Product => {
            lookup.finds(Anybody, &PRODUCT, |q| q.by_position((0..).zip(&q.world.config.tables.products)))
        }
        TableId::SectChr => lookup.finds(Anybody, &SECT_CHR, |q| q.by_position(&q.world.config.tables.sectors)),
        TableId::ShipChr => lookup.finds(Anybody, unit_type_columns(Ship), |q| query::unit_types(q, Ship)),
        TableId::PlaneChr => lookup.finds(Anybody, unit_type_columns(Plane), |q| query::unit_types(q, Plane)),
        TableId::LandChr => lookup.finds(Anybody, unit_type_columns(Land), |q| query::unit_types(q, Land)),
        TableId::NukeChr => lookup.finds(Anybody, unit_type_columns(Nuke), |q| query::unit_types(q, Nuke)),
        TableId::NewsChr => lookup.finds(Anybody, &NEWS_CHR, |q| {
            q.by_number(q.world.config.tables.news.iter().map(|row| (row.number.into(), row)))
        }),
        TableId::Infrastructure => {
            lookup.finds(Anybody, &INFRASTRUCTURE, |q| q.by_position(&q.world.config.tables.infrastructure))
        }
        TableId::Updates => lookup.finds(Anybody, &UPDATES, |q| {
            q.by_position(clock::coming_updates(q.world).take(UPDATES_LISTED).map(|time| time.stamp()))
        }),
        TableId::Table => {
            lookup.finds(Anybody, &TABLE, |q| q.by_number(TableId::ALL.iter().map(|&id| (id as u32, id))))
        }
        TableId::Version => lookup.finds(Anybody, &VERSION, |q| q.by_position([()])),
        TableId::Meta => lookup.finds(Anybody, &META, |q| q.by_position(Meta::of(&META, &q.viewer))),
        _ => lookup.finds(Anybody, &SYMBOL, |q| q.by_position(q.table.symbols().unwrap_or_default())),
    }
}

pub fn sector_table() -> Table<Sector> {
    Table { id: TableId::Sect, audience: Active, columns: &SECT, pick: query::sectors }
}

pub fn weather_table() -> Table<WeatherReading> {
    Table { id: TableId::Weather, audience: Player, columns: &WEATHER, pick: weather::readings }
}

/// The sectors and units that are no longer the viewer's.
pub fn lost_table() -> Table<Lost> {
    Table { id: TableId::Lost, audience: Active, columns: &LOST, pick: query::losses }
}

/// The foreign sectors that the viewer has seen.
pub fn seen_sector_table() -> Table<SeenSector> {
    Table { id: TableId::SeenSect, audience: Active, columns: &SEEN_SECT, pick: intel::pick_sectors }
}

/// The foreign units of a kind that the viewer has seen.
pub fn seen_unit_table(kind: UnitKind) -> Table<SeenUnit> {
    let pick: fn(Query<SeenUnit>) -> Picked<SeenUnit> = match kind {
        Ship => |q| intel::pick_units(q, Ship),
        Plane => |q| intel::pick_units(q, Plane),
        Land | Nuke => |q| intel::pick_units(q, Land),
    };
    Table { id: TableId::of_seen_units(kind), audience: Active, columns: seen_unit_columns(kind), pick }
}

/// A visitor that is waiting for its table.
struct Lookup<V> {
    id: TableId,
    visitor: V,
}

impl<V: TableVisitor> Lookup<V> {
    /// Says who may see the table's rows, what its columns are, and how its rows are picked.
    fn finds<R: Redact>(
        self,
        audience: Audience,
        columns: &'static [Column<R>],
        pick: fn(Query<R>) -> Picked<R>,
    ) -> V::Output {
        self.visitor.visit(Table { id: self.id, audience, columns, pick })
    }
}
