//! A country's whole view as text, so that two worlds' can be compared.

use std::sync::Arc;

use crate::config::Symbol;
use crate::rules::Game;
use crate::view::{self, Digest, Forecast, Intel, Redact, Rival, Snapshot, Table, TableVisitor};
use crate::world::columns::TableId;
use crate::world::{CountryId, World};

/// Every field of every record, printed or not: a line for each.
pub fn describe(game: &mut Game, id: CountryId) -> Vec<String> {
    // Without a `..`, a new field cannot be forgotten here.
    let Snapshot {
        config: _,
        grid,
        frame,
        turn,
        country,
        has_capital,
        sectors,
        vacant,
        border,
        ships,
        land_units,
        planes,
        nukes,
        facilities,
        demand,
        electrification,
        outlook,
        phase,
        chart,
        lookout,
        seabed,
        for_sale,
        abroad,
    } = Snapshot::of(game, id);
    let Forecast { balance, books, sectors: forecasts } = Forecast::of(game, id);
    let mut lines = vec![
        format!("{:?}", (grid, frame, turn, has_capital, demand, electrification, balance)),
        format!("{:?}", (country, vacant, border, facilities)),
        format!("{:?}", (phase, chart, lookout, seabed, for_sale, abroad, books)),
        format!("{:?}", outlook.sky()),
    ];
    lines.extend(sectors.values().map(|sector| format!("{sector:?}")));
    lines.extend([ships, land_units, planes, nukes].concat().iter().map(|unit| format!("{unit:?}")));
    lines.extend(forecasts.values().map(|forecast| format!("{forecast:?}")));
    lines.push(format!("{:?}", view::free_land(game, &game.viewer(id))));
    lines.extend(Rival::all_of(game, id).iter().map(|rival| format!("{rival:?}")));
    let Intel { turn: _, sectors: seen_sectors, units: seen_units } = Intel::of(game, id);
    lines.push(format!("{:?}", (seen_sectors, seen_units)));
    lines.push(format!("{:?}", Digest::of(game, id)));
    lines.extend(TableId::ALL.iter().flat_map(|&table| view::visit_table(table, AllRows(game, id))));
    lines
}

struct AllRows<'a>(&'a World, CountryId);

impl TableVisitor for AllRows<'_> {
    type Output = Vec<String>;

    fn visit<R: Redact>(self, table: Table<R>) -> Vec<String> {
        let AllRows(world, country) = self;
        match table.select(world, world.viewer(country), "*".to_owned(), Arc::default()) {
            Ok(selected) => selected.rows.iter().map(|row| format!("{}: {row:?}", table.name())).collect(),
            Err(refusal) => vec![format!("{refusal:?}")],
        }
    }
}
