//! The columns of `sect`.

use std::sync::LazyLock;

use super::{Column, TableId, field};
use crate::config::{Item, Resource, Symbol};
use crate::world::Sector;

type Row = Sector;

pub static SECT: LazyLock<Vec<Column<Sector>>> =
    LazyLock::new(|| {
        let mut columns = vec![field!("owner", s.owner)];
        columns.extend(Column::<Row>::place(["xloc", "yloc"], |s| s.at));
        columns.extend([
            Column::<Row>::whole("des", |s, _| s.designation.0).of(TableId::SectChr),
            field!("effic", s.efficiency),
            field!("mobil", s.mobility),
            field!("off", s.stopped),
            field!("loyal", s.disloyalty).deity(),
        ]);
        columns.extend((0..4).map(|n| field!(format!("terr{n}"), s.territories[n])));
        columns.push(field!("dterr", s.deity_territory).deity());
        columns.extend(Column::<Row>::place(["xdist", "ydist"], |s| s.distribution_centre));
        columns.extend([
            field!("avail", s.avail),
            field!("elev", s.elevation).deity(),
            field!("work", s.work),
            field!("coastal", s.coastal),
            Column::<Row>::whole("newdes", |s, _| s.new_designation.0).of(TableId::SectChr),
        ]);
        columns.extend(Resource::ALL.iter().map(|&resource| field!(resource.name(), s.resources[resource])));
        columns.push(field!("oldown", s.old_owner));
        columns.extend(Item::all().map(|item| field!(item.name(), s.stock[item])));
        columns.extend(Item::all().map(|item| field!(format!("{}_dist", item.letter()), s.thresholds[item])));
        columns.extend(Item::all().map(|item| field!(format!("{}_del", item.letter()), s.deliveries[item])));
        columns.extend([
            field!("mines", s.mines).deity(),
            field!("pstage", s.plague.stage).deity(),
            field!("ptime", s.plague.timer).deity(),
            field!("che", s.guerrillas).deity(),
            field!("che_target", s.guerrilla_target).deity(),
            field!("fallout", s.fallout),
            Column::<Row>::whole("access", |s, _| s.access),
            field!("road", s.road),
            field!("rail", s.rail),
            field!("dfense", s.defense),
            field!("river", s.river).selector_only(),
            Column::<Row>::timestamp(|s| s.stamp),
            Column::<Row>::derived("uid", |s, world| world.grid.index(s.at) as i64).deity(),
            Column::<Row>::derived("track", |s, world| world.track(s.at).into()),
            Column::<Row>::whole("terr", |s, viewer| {
                if viewer.is_deity { s.deity_territory.get() } else { s.territories[0].get() }
            })
            .selector_only(),
        ]);
        columns
    });
