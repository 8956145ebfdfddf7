//! The columns of `nat`, every country as the world sees it, and of `country`, the viewer's own in full.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::{Column, ColumnFlag, TableId, field};
use crate::config::Level;
use crate::world::Country;

type Row = Country;

const PUBLIC: [&str; 4] = ["cnum", "stat", "cname", "timestamp"];
/// Kept even from the country itself: its origin would give away absolute coordinates.
const SECRET: [&str; 3] = ["passwd", "xorg", "yorg"];

pub static NAT: LazyLock<Vec<Column<Country>>> = LazyLock::new(|| {
    columns().into_iter().map(|column| if PUBLIC.contains(&&*column.name) { column } else { column.deity() }).collect()
});

pub static COUNTRY: LazyLock<Vec<Column<Country>>> = LazyLock::new(|| {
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
        Column::access(),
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
        Column::<Row>::timestamp(|c| c.stamp),
    ]);
    columns
}
