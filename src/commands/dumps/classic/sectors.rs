//! The fields of `dump`.

use std::sync::LazyLock;

use super::{Layout, LazyLayout, Printer, column, fields, letter, number};
use crate::commands::economy::sector_orders::listing::delivery_letter;
use crate::config::Item;
use crate::rules::core::sectors;
use crate::world::Sector;
use crate::world::columns::SECT;

const FIELDS: &str = "
    des sdes eff mob * off min gold fert ocontent uran work avail terr
    civ mil uw food shell gun pet iron dust bar oil lcm hcm rad
    u_del f_del s_del g_del p_del i_del d_del b_del o_del l_del h_del r_del
    u_cut f_cut s_cut g_cut p_cut i_cut d_cut b_cut o_cut l_cut h_cut r_cut dist_x dist_y
    c_dist m_dist u_dist f_dist s_dist g_dist p_dist i_dist d_dist b_dist o_dist l_dist h_dist r_dist
    road rail defense fallout coast c_del m_del c_cut m_cut terr1 terr2 terr3";

pub static SECTORS: LazyLayout<Sector> = LazyLock::new(|| Layout {
    title: "SECTOR",
    noun: "sector",
    key: fields("own x y", printer),
    fields: fields(FIELDS, printer),
});

fn printer(name: &str) -> Option<Printer<Sector>> {
    let (item, column) = (name.chars().next().and_then(Item::from_letter), |name| column(&SECT, name, |sector| sector));
    Some(match (name, item) {
        ("des", _) => letter(|sector: &Sector, viewer| viewer.config.tables.sector(sector.designation).letter),
        ("sdes", _) => letter(|sector: &Sector, viewer| match sector.new_designation {
            same if same == sector.designation => '_',
            planned => viewer.config.tables.sector(planned).letter,
        }),
        ("*", _) => letter(|sector: &Sector, _| if sector.is_occupied() { '*' } else { '.' }),
        ("defense", _) => number(|sector, viewer| sectors::defense_level(viewer.config, sector)),
        ("fallout", _) => {
            number(|sector: &Sector, viewer| if viewer.config.options.fallout { sector.fallout.get() } else { 0 })
        }
        (_, Some(item)) if name.ends_with("_del") => letter(move |sector, _| delivery_letter(sector, item)),
        (_, Some(item)) if name.ends_with("_cut") => number(move |sector: &Sector, _| sector.delivery(item).cutoff),
        ("terr", _) => column("terr0")?,
        ("pet", _) => column("petrol")?,
        ("coast", _) => column("coastal")?,
        ("dist_x", _) => column("xdist")?,
        ("dist_y", _) => column("ydist")?,
        _ => column(name)?,
    })
}
