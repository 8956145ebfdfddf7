//! The columns of `nat`, every country as the world sees it, of `country`, the viewer's own in full,
//! and of `relat`, `reject` and `contact`, which hold how countries stand towards each other.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::{Column, ColumnFlag, Columns, TableId, field};
use crate::config::{Level, Symbol};
use crate::world::Viewer;
use crate::world::{Country, CountryId, Stamp, Stance, World};

type Row = Country;

const PUBLIC: [&str; 4] = ["cnum", "stat", "cname", "timestamp"];
/// The columns kept even from the country itself. Its origin would give away absolute coordinates.
const SECRET: [&str; 3] = ["passwd", "xorg", "yorg"];

pub static NAT: Columns<Country> = LazyLock::new(|| {
    columns().into_iter().map(|column| if PUBLIC.contains(&&*column.name) { column } else { column.deity() }).collect()
});

pub static COUNTRY: Columns<Country> = LazyLock::new(|| {
    let restrict = |column: Column<Country>| match &*column.name {
        name if SECRET.contains(&name) => column.flagged(ColumnFlag::Deity).selector_only(),
        "stat" | "cname" => column.selector_only(),
        _ => column,
    };
    columns().into_iter().map(restrict).collect()
});

fn columns() -> Vec<Column<Country>> {
    let mut columns = vec![
        Column::<Row>::whole("cnum", |c, _| c.id.0).of(TableId::Nat),
        field!("stat", c.status),
        field!("flags", c.flags).bits(TableId::NationFlags),
        Column::<Row>::text("cname", |c| c.name.as_str().into()),
        Column::<Row>::text("passwd", |_| Cow::Borrowed("")),
        Column::<Row>::text("ip", |c| c.address.as_str().into()),
        Column::<Row>::text("userid", |c| c.user.as_str().into()),
    ];
    columns.extend(Column::<Row>::place(["xcap", "ycap"], |c| c.capital));
    columns.extend(Column::<Row>::place(["xorg", "yorg"], |c| c.origin));
    columns.extend([
        field!("update", c.wants_update),
        field!("tgms", c.unread_telegrams),
        field!("ann", c.unread_announcements),
        field!("timeused", c.time_used),
        field!("btu", c.btus),
        // BTUs are credited by the clock here, so none are ever owed.
        Column::<Row>::whole("access", |_, _| 0),
        field!("milreserve", c.reserves),
        field!("money", c.money),
        field!("login", c.login),
        field!("logout", c.logout),
        field!("newstim", c.news_read),
        field!("annotim", c.announcements_read),
        field!("tech", c.levels[Level::Technology]),
        field!("research", c.levels[Level::Research]),
        field!("education", c.levels[Level::Education]),
        field!("happiness", c.levels[Level::Happiness]),
        // Another country's would tell when it last gave an order, so to a player that always looks new.
        Column::<Row>::whole("timestamp", |c, viewer| if viewer.controls(c.id) { c.stamp.0 } else { u32::MAX })
            .selector_only(),
    ]);
    columns
}

/// One country's stance towards every country number, as one reader may see it.
#[derive(Debug)]
pub struct Stances {
    of: CountryId,
    towards: Vec<Towards>,
    stamp: Stamp,
}

#[derive(Clone, Copy, Debug, Default)]
struct Towards {
    relation: i32,
    rejects: i32,
    contact: i32,
}

/// What `relat` has for a relation that is hidden.
const UNKNOWN: i32 = -1;

impl Stances {
    pub fn of(world: &World, reader: &Viewer, of: CountryId) -> Stances {
        let stances: Vec<_> = world.countries.iter().map(|other| (other.id, world.stance(of, other.id))).collect();
        let shown = |&(other, stance): &(CountryId, Stance)| Towards {
            relation: if world.shows_relation(reader.country, of, other) { stance.relation.number() } else { UNKNOWN },
            rejects: stance.rejects.bits(),
            contact: if reader.is_deity { world.contact(of, other).into() } else { 0 },
        };
        // Not the country's own timestamp, which would tell when it last gave an order. A row with hidden parts always
        // looks new.
        let stamp = match world.hides_strangers_from(reader.country) {
            true => Stamp(u32::MAX),
            false => stances.iter().map(|(_, stance)| stance.stamp).max().unwrap_or_default(),
        };
        Stances { of, towards: stances.iter().map(shown).collect(), stamp }
    }
}

pub static RELAT: Columns<Stances> = LazyLock::new(|| {
    let relations = per_country("relations", |towards| towards.relation);
    stance_columns(TableId::Relat, relations.flagged(ColumnFlag::Hidden).of(TableId::NationRelationships))
});

pub static REJECT: Columns<Stances> = LazyLock::new(|| {
    stance_columns(TableId::Reject, per_country("rejects", |towards| towards.rejects).bits(TableId::NationRejects))
});

pub static CONTACT: Columns<Stances> =
    LazyLock::new(|| stance_columns(TableId::Contact, per_country("contacts", |towards| towards.contact).deity()));

fn per_country(name: &'static str, get: fn(Towards) -> i32) -> Column<Stances> {
    let entry = move |row: &Stances, number: usize| get(row.towards.get(number).copied().unwrap_or_default());
    Column::wholes(name, |config| config.world.max_countries as usize, entry)
}

fn stance_columns(table: TableId, array: Column<Stances>) -> Vec<Column<Stances>> {
    let uid = Column::<Stances>::whole("uid", |row, _| row.of.0).of(table);
    vec![uid, array, Column::<Stances>::timestamp(|row| row.stamp)]
}
