//! `neweff <SECTS>` and `production <SECTS>`: what sectors will have built, and what they will make, by the next update.

use crate::commands::framework::Copied;
use crate::commands::prelude::*;
use crate::config::{Item, Level, Product, Yield};
use crate::notices;
use crate::rules::core::math;
use crate::rules::update::Run;
use crate::rules::update::forecast::{Forecaster, Production};
use crate::world::Sector;

pub async fn neweff(ctx: &mut Context<'_>) -> Outcome {
    let heading = "EFFICIENCY SIMULATION\n   sect  des    projected eff";
    simulate(ctx, heading, |forecaster, at| Some(forecaster.built(at)), efficiency_row).await
}

pub async fn production(ctx: &mut Context<'_>) -> Outcome {
    let heading =
        "PRODUCTION SIMULATION\n   sect  des eff avail  make p.e. cost   use1 use2 use3  max1 max2 max3   max";
    simulate(ctx, heading, |forecaster, at| forecaster.production(at), production_row).await
}

/// Prints a row for each selected sector for which `forecast` has one.
async fn simulate<Row: Send + Sync + 'static>(
    ctx: &mut Context<'_>,
    heading: &str,
    forecast: fn(&mut Forecaster, Place) -> Option<Row>,
    word: fn(&mut Output, &Viewer, &Row),
) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    let typed = sectors.typed.clone();
    let forecasts = ctx.copy_from_list(sectors, move |game, reply, list, rows| {
        let mut forecaster = Forecaster::new(game);
        while let Some(at) = list.next(game, reply) {
            rows.extend(forecast(&mut forecaster, at));
        }
    });
    let Copied { rows, viewer, taken, .. } = forecasts.await?;
    say!(ctx, "{}", notices::date(viewer.config, taken));
    if rows.is_empty() {
        fail!("{typed}: No sector(s)");
    }
    let mut out = ctx.output();
    heading!(out, "{heading}");
    let rows = ctx.print_rows(&mut out, rows, move |out, row| word(out, &viewer, row)).await?;
    say!(out, "{}", count(rows.len(), "sector"));
    ctx.print(&mut out).await;
    Ok(())
}

fn identify<'a>(out: &'a mut Output, viewer: &Viewer, sector: &Sector) -> &'a mut Output {
    out.place(viewer.coord(sector.at), 4).letter(' ').letter(viewer.config.tables.sector(sector.designation).letter)
}

fn efficiency_row(out: &mut Output, viewer: &Viewer, sector: &Sector) {
    identify(out, viewer, sector).number(sector.efficiency, 7).letter('%');
}

/// What an industry and an enlistment centre have in common, as the table shows it.
pub struct Figures {
    pub makes: Yield,
    sector_factor: f64,
    product_efficiency: f64,
    pub dollars: f64,
    /// What is expected, and then the most that could be.
    pub amounts: [f64; 2],
    pub materials: [Vec<(Item, f64)>; 2],
}

impl Figures {
    pub fn of(sector: &Sector, production: &Production) -> Figures {
        match *production {
            Production::Product { expected, most } => Figures {
                makes: expected.product.makes,
                sector_factor: expected.sector_factor,
                product_efficiency: expected.product_efficiency,
                dollars: expected.dollars,
                amounts: [expected.amount, most.amount],
                materials: [expected, most].map(|run: Run| run.materials().collect()),
            },
            Production::Recruits { expected, most, dollars } => Figures {
                makes: Yield::Item(Item::Military),
                sector_factor: sector.efficiency.fraction(),
                product_efficiency: 1.0,
                dollars,
                amounts: [expected.into(), most.into()],
                materials: [expected; 2].map(|civilians| vec![(Item::Civilians, civilians.into())]),
            },
        }
    }
}

fn production_row(out: &mut Output, viewer: &Viewer, (sector, production): &(Sector, Production)) {
    let Figures { makes, sector_factor, product_efficiency, dollars, amounts, materials } =
        Figures::of(sector, production);
    let has_decimals = matches!(makes, Yield::Level(Level::Technology | Level::Research));
    identify(out, viewer, sector).number(math::nearest(100.0 * sector_factor), 4).letter('%').number(sector.avail, 6);
    match makes {
        _ if has_decimals => out.format(format_args!(" {:5.2}", amounts[0])),
        Yield::Level(_) => out.number(math::nearest(amounts[0]), 5).letter(' '),
        Yield::Item(item) => out.number(math::nearest(amounts[0]), 5).letter(item.letter()),
    };
    out.format(format_args!(" {product_efficiency:.2} ${:<5}", math::nearest(dollars)));
    for used in materials {
        for &(item, amount) in &used {
            out.number(math::ceil(amount), 4).letter(item.letter());
        }
        out.spaces(5 * Product::MAX_MATERIALS.saturating_sub(used.len()) + 1);
    }
    if has_decimals {
        out.format(format_args!("{:5.2}", amounts[1]));
    } else {
        out.number(math::nearest(amounts[1]), 5);
    }
}
