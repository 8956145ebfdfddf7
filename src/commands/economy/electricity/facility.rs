//! `facility <SECTS>`: what each facility is making.

use crate::commands::chart;
use crate::commands::framework::Style;
use crate::commands::prelude::*;
use crate::commands::weather::measure::Measure;
use crate::config::FacilityType;
use crate::rules::economy::electricity;
use crate::view;
use crate::weather::calendar::Date;
use crate::world::columns::FacilityReading;

const GAUGE_WIDTH: usize = 10;

pub async fn facility(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    let copied = ctx.step(move |game, reply| {
        let facilities = view::facilities_in(game, sectors.owned(game, &reply.viewer));
        if facilities.is_empty() {
            fail!("{}: No facilities. `info Electricity` says how to build them.", sectors.typed);
        }
        Ok((electricity::readings(game, facilities), reply.viewer, Date::of(game.state.timeline.tick)))
    });
    let (rows, viewer, date) = copied.await?;
    let mut out = ctx.output();
    let (indent, own) = if viewer.is_deity { ("    ", "own ") } else { ("", "") };
    heading!(out, "{indent}{:42}output now{:10}MWh since", format!("FACILITIES  {date}"), "");
    heading!(out, "{own}    # type         sect       reading        MW{:14}the update", "");
    let rows = ctx.print_rows(&mut out, rows, move |out, row| print_row(out, &viewer, row)).await?;
    let total = |figure: fn(&FacilityReading) -> f64| rows.iter().map(figure).fold(0.0, |sum, next| sum + next);
    let output = total(|row| row.output);
    let energy = total(|row| row.facility.energy);
    row!(out, "{indent}{:40}{output:7.2}{energy:24.1}", count(rows.len(), "facility"));
    ctx.print(&mut out).await;
    Ok(())
}

fn print_row(out: &mut Output, viewer: &Viewer, row: &FacilityReading) {
    let FacilityReading { facility, reading, output } = *row;
    if viewer.is_deity {
        out.number(facility.owner.0, 3).letter(' ');
    }
    let FacilityType { name, plant, .. } = viewer.config.tables.facility_type(facility.type_id);
    out.number(facility.number, 5).format(format_args!(" {name:10.10} ")).place(viewer.coord(facility.at), 4);
    let (unit, style, share) = match Measure::driving(*plant) {
        Some(measure) => (measure.unit(), measure.style(), output / plant.power()),
        None => ("MWh", Style::GREEN, reading / plant.capacity()),
    };
    out.format(format_args!("{reading:8.1} {unit:4} {output:7.2} "));
    chart::print_gauge(out, share, GAUGE_WIDTH, style);
    out.format(format_args!("{:11.1}", facility.energy));
}
