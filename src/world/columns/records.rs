//! The columns of the small records: `news`, `lost`, `realm`, `game` and `updates`.

use std::sync::LazyLock;

use super::{Column, Columns, TableId};
use crate::config::Symbol;
use crate::world::{CountryId, Loss, Lost, NewsItem, Realm, Stamp, State, Viewer};

pub static NEWS: Columns<NewsItem> = LazyLock::new(|| {
    type C = Column<NewsItem>;
    vec![
        C::whole("actor", |item, _| item.actor.0).of(TableId::Nat),
        C::whole("action", |item, _| item.action).of(TableId::NewsChr),
        C::whole("victim", |item, _| item.victim.0).of(TableId::Nat),
        C::whole("times", |item, _| item.times),
        C::whole("duration", |item, _| item.last.seconds_since(item.first)),
        C::whole("time", |item, _| item.first.0),
        C::timestamp(|item| item.last),
    ]
});

pub static LOST: Columns<Lost> = LazyLock::new(|| {
    type C = Column<Lost>;
    let table_and_number = |lost: &Lost| match lost.what {
        Loss::Sector => (TableId::Sect, 0),
        Loss::Unit(id) => (TableId::of_units(id.kind), id.number),
    };
    let mut columns = vec![
        C::whole("timestamp", |lost, _| lost.stamp.0),
        C::whole("owner", |lost, _| lost.owner.0).of(TableId::Nat),
        C::whole("type", move |lost, _| table_and_number(lost).0.number()).of(TableId::Table),
        C::whole("id", move |lost, _| table_and_number(lost).1),
    ];
    columns.extend(C::place(["x", "y"], |lost| lost.at));
    columns
});

/// A realm, with whose it is and its number.
#[derive(Debug)]
pub struct CountryRealm {
    pub country: CountryId,
    pub number: u8,
    pub realm: Realm,
}

pub static REALM: Columns<CountryRealm> = LazyLock::new(|| {
    type C = Column<CountryRealm>;
    let [west, north] = C::place(["xl", "yl"], |row| row.realm.north_west);
    let [east, south] = C::place(["xh", "yh"], |row| row.realm.south_east);
    vec![
        C::whole("cnum", |row, _| row.country.0).of(TableId::Nat),
        C::whole("realm", |row, _| row.number),
        west,
        east,
        north,
        south,
        C::timestamp(|row| row.realm.stamp),
    ]
});

pub static GAME: Columns<State> = LazyLock::new(|| {
    type C = Column<State>;
    let etus_into_turn = |state: &State, viewer: &Viewer| {
        let by_calendar =
            (state.timeline.tick - state.timeline.last_update_due) / i64::from(viewer.config.time.ticks_per_etu);
        if viewer.config.options.mob_access { state.turn_clock.etus.into() } else { by_calendar }
    };
    let last_counted = |state: &State, viewer: &Viewer| match state.turn_clock.rose {
        Some(rose) if viewer.config.options.mob_access => state.timeline.date_of(rose.stamp()).0,
        _ => state.timeline.time_of(state.timeline.tick).stamp().0,
    };
    vec![
        C::whole("upd_disable", |state, _| state.updates_disabled),
        C::whole("down", |state, _| state.closed.is_some()),
        C::whole("turn", |state, _| state.turn),
        C::whole("tick", etus_into_turn).deity(),
        C::whole("rt", last_counted).deity(),
        C::timestamp(|state| state.stamp),
    ]
});

pub static UPDATES: Columns<Stamp> = LazyLock::new(|| vec![Column::<Stamp>::whole("time", |time, _| time.0)]);
