//! `show item` and `show product`.

use crate::commands::prelude::*;
use crate::config::{Config, Product, Symbol, Yield};

pub fn items(out: &mut Output, config: &Config) {
    heading!(out, "item power sell lbs    packing     melt  item");
    heading!(out, "mnem                in no wh ur bk deno  name");
    for row in &config.tables.items {
        let sell = if row.sellable { "yes" } else { "no" };
        out.format(format_args!("  {} {:6} {sell:>4} {:3}", row.item.letter(), row.power, row.weight));
        for packing in row.packing {
            out.letter(' ').number(packing, 2);
        }
        row!(out, " {:4}  {}", row.melt, row.name);
    }
}

pub fn products(out: &mut Output, config: &Config) {
    heading!(out, "product    cost  raw materials  avail   reso dep  level p.e.");
    for row in &config.tables.products {
        let letter = if let Yield::Item(item) = row.makes { item.letter() } else { ' ' };
        let materials: String =
            row.materials.listed().map(|(item, amount)| format!(" {amount:2}{}", item.letter())).collect();
        let resource = row.resource.map(|used| format!("{:>4.4} {:3}", used.kind.name(), used.depletion));
        out.format(format_args!("{:>7} {letter}  ${:<4}{materials:12} {:8}", row.short_name, row.cost, row.work));
        row!(out, "   {:8}  {}", resource.unwrap_or_default(), efficiency_formula(row));
    }
}

fn efficiency_formula(product: &Product) -> String {
    let Some(need) = product.needs else { return "1.0".to_owned() };
    let level = need.level.name();
    let offset = -i32::from(need.minimum);
    format!("({level:.4}{offset:+})/({level:.4}{:+})", offset + need.lag.get())
}
