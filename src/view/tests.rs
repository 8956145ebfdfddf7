use std::sync::Arc;

use super::query::Query;
use super::*;
use crate::config::{Symbol, UnitKind};
use crate::testing::late_game::{self, PLAYERS};
use crate::world::columns::{COUNTRY, Column, ColumnFlag, NAT, SECT, TableId, unit_columns};
use crate::world::{Country, CountryId, Sector, Unit, UnitId, World};

/// Sets each column of a blank record in turn. The value must survive if the viewer may see the column, and not else.
fn assert_redacted_as_columns_say<R: Redact + Clone>(world: &World, blank: R, columns: &'static [Column<R>]) {
    let viewer = world.viewer(PLAYERS[0]);
    for column in columns {
        let mut row = blank.clone();
        column.set(&mut row, 3.0);
        let expected = if column.flags.has(ColumnFlag::Deity) { &blank } else { &row };
        let known = row.clone().redacted(&viewer);
        assert_eq!(column.get_own(&known, &viewer), column.get_own(expected, &viewer), "{}", column.name);
    }
}

#[test]
fn redaction_removes_the_deitys_columns_and_no_others() {
    let game = late_game::in_memory();
    assert_redacted_as_columns_say(&game, Sector::default(), &SECT);
    for &kind in UnitKind::ALL {
        let blank = Unit { id: UnitId { kind, number: 0 }, ..Unit::default() };
        assert_redacted_as_columns_say(&game, blank, unit_columns(kind));
    }
    assert_redacted_as_columns_say(&game, Country::unused(PLAYERS[0]), &COUNTRY);
    assert_redacted_as_columns_say(&game, Country::unused(PLAYERS[1]), &NAT);
}

/// Compares each dumped value of a table's view with that of the true record, and counts the rows.
struct CompareWithTruth<'a>(&'a World, CountryId);

impl TableVisitor for CompareWithTruth<'_> {
    type Output = usize;

    fn visit<R: Redact>(self, table: Table<R>) -> usize {
        let CompareWithTruth(world, country) = self;
        let viewer = world.viewer(country);
        let query = Query { world, viewer, table: table.id, typed: "*".to_owned(), condition: Arc::default() };
        let truth = (table.pick)(query).unwrap();
        let seen = table.select(world, viewer, "*".to_owned(), Arc::default()).unwrap();
        for (known, true_row) in seen.rows.iter().zip(&truth) {
            for column in &seen.columns {
                let values = [known, true_row].map(|row| column.get_own(row, &viewer));
                assert_eq!(values[0], values[1], "{} of {} for {country}", column.name, table.name());
            }
        }
        seen.rows.len()
    }
}

#[test]
fn redaction_changes_nothing_that_a_dump_prints() {
    let game = late_game::in_memory();
    for country in [CountryId::DEITY, PLAYERS[0], PLAYERS[1]] {
        let is_empty = |&&id: &&TableId| visit_table(id, CompareWithTruth(&game, country)) == 0;
        let empty: Vec<TableId> = TableId::ALL.iter().filter(is_empty).copied().collect();
        let has_secrets = [TableId::Sect, TableId::Ship, TableId::Trade, TableId::Commodity, TableId::Facility];
        assert!(has_secrets.iter().all(|id| !empty.contains(id)), "{empty:?}");
    }
}

#[test]
fn only_a_bot_has_a_bots_view() {
    let mut game = late_game::in_memory();
    game.countries.edit(PLAYERS[0], |country| country.is_bot = true);
    assert!(BotView::open(&mut game, PLAYERS[0]).is_some());
    assert!(BotView::open(&mut game, PLAYERS[1]).is_none());
}
