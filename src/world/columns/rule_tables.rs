//! The columns of `item`, `product`, `sect-chr`, `infrastructure` and `news-chr`.

use std::sync::LazyLock;

use super::{Column, Columns, TableId, Value, ValueType};
use crate::config::{
    InfrastructureType, Item, ItemCounts, ItemType, NewsType, Packing, Product, SectorType, Symbol, Yield,
};
use crate::world::Viewer;

/// A column for each item.
pub(super) fn per_item<R: 'static>(name: fn(Item) -> String, get: fn(&R) -> &ItemCounts) -> Vec<Column<R>> {
    let column = |item| Column::new(name(item), ValueType::Whole, move |row, _| Value::Whole(get(row)[item].into()));
    Item::all().map(column).collect()
}

/// `c_build` to `r_build`.
pub(super) fn materials<R: 'static>(get: fn(&R) -> &ItemCounts) -> Vec<Column<R>> {
    per_item(|item| format!("{}_build", item.letter()), get)
}

pub static ITEM: Columns<&ItemType> = LazyLock::new(|| {
    type C = Column<&'static ItemType>;
    vec![
        C::whole("uid", |row, _| row.item.number()).of(TableId::Item),
        C::text("name", |row| row.name.as_str().into()),
        C::text("mnem", |row| row.item.letter().to_string().into()),
        C::whole("power", |row, _| row.power),
        C::whole("sell", |row, _| row.sellable),
        C::whole("lbs", |row, _| row.weight),
        C::wholes("pkg", |_| Packing::ALL.len(), |row, class| row.packing[class]),
        C::whole("melt_denom", |row, _| row.melt),
    ]
});

/// A row is a product with its number.
pub static PRODUCT: Columns<(u32, &Product)> = LazyLock::new(|| {
    type C = Column<(u32, &'static Product)>;
    let material = |product: &Product, index| {
        product.materials.listed().nth(index).map_or((-1, 0), |(item, amount)| (item.number(), amount))
    };
    let item_and_level = |product: &Product| match product.makes {
        Yield::Item(item) => (item.number(), -1),
        Yield::Level(level) => (-1, level.number()),
    };
    vec![
        C::whole("uid", |&(number, _), _| number).of(TableId::Product),
        C::text("name", |(_, p)| p.name.as_str().into()),
        C::text("sname", |(_, p)| p.short_name.as_str().into()),
        C::wholes("ctype", |_| Product::MAX_MATERIALS, move |(_, p), index| material(p, index).0).of(TableId::Item),
        C::wholes("camt", |_| Product::MAX_MATERIALS, move |(_, p), index| material(p, index).1),
        C::whole("bwork", |(_, p), _| p.work),
        C::whole("type", move |(_, p), _| item_and_level(p).0).of(TableId::Item),
        C::whole("level", move |(_, p), _| item_and_level(p).1).of(TableId::Level),
        C::whole("cost", |(_, p), _| p.cost),
        C::whole("nrndx", |(_, p), _| p.resource.map_or(0, |used| used.kind.number())).of(TableId::Resources),
        C::whole("nrdep", |(_, p), _| p.resource.map_or(0, |used| used.depletion.get())),
        C::whole("nlndx", |(_, p), _| p.needs.map_or(-1, |need| need.level.number())).of(TableId::Level),
        C::whole("nlmin", |(_, p), _| p.needs.map_or(0, |need| need.minimum)),
        C::whole("nllag", |(_, p), _| p.needs.map_or(0, |need| need.lag.get())),
    ]
});

pub static SECT_CHR: Columns<&SectorType> = LazyLock::new(|| {
    type C = Column<&'static SectorType>;
    const IMPASSABLE: f64 = -1.0;
    let terrain = |row: &&SectorType, viewer: &Viewer| {
        viewer.config.tables.sector_by_letter(row.terrain).unwrap_or(row).designation.0
    };
    let mut columns = vec![
        C::whole("uid", |row, _| row.designation.0).of(TableId::SectChr),
        C::text("name", |row| row.name.as_str().into()),
        C::text("mnem", |row| row.letter.to_string().into()),
        C::whole("terrain", terrain).of(TableId::SectChr),
        C::whole("prd", |row, _| row.product.map_or(-1, |number| number as i64)).of(TableId::Product),
        C::whole("peffic", |row, _| row.product_efficiency),
        C::real("mob0", |row, _| row.base_cost(0).unwrap_or(IMPASSABLE)),
        C::real("mob1", |row, _| row.base_cost(100).unwrap_or(IMPASSABLE)),
        C::whole("nav", |row, _| row.navigation.number()).of(TableId::SectorNavigation),
        C::whole("pkg", |row, _| row.packing.number()).of(TableId::Packing),
        C::real("ostr", |row, _| row.offense),
        C::real("dstr", |row, _| row.defense),
    ];
    columns.extend(materials::<&SectorType>(|row| &row.materials));
    columns.extend([
        C::whole("bwork", |row, _| row.work),
        C::whole("cost", |row, _| row.cost),
        C::whole("maint", |row, _| row.maintenance),
        C::whole("maxpop", |row, _| row.max_population),
        C::whole("flags", |row, _| row.deity_only).bits(TableId::SectChrFlags),
    ]);
    columns
});

pub static INFRASTRUCTURE: Columns<&InfrastructureType> = LazyLock::new(|| {
    type C = Column<&'static InfrastructureType>;
    let mut columns = vec![C::text("name", |row| row.name.as_str().into())];
    columns.extend(materials::<&InfrastructureType>(|row| &row.materials));
    columns.extend([
        C::whole("bmobil", |row, _| row.mobility),
        C::whole("cost", |row, _| row.cost),
        C::whole("enable", |row, _| row.enabled),
    ]);
    columns
});

pub static NEWS_CHR: Columns<&NewsType> = LazyLock::new(|| {
    type C = Column<&'static NewsType>;
    let stories = C::new("newstory", ValueType::Text, |row, _| {
        Value::List(row.stories.iter().map(|story| Value::Text(story.into())).collect())
    });
    vec![
        C::whole("uid", |row, _| row.number).of(TableId::NewsChr),
        stories.array(|_| 2),
        C::whole("good_will", |row, _| row.good_will),
        C::whole("newspage", |row, _| row.page.number()).of(TableId::PageHeadings),
    ]
});
