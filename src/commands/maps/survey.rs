//! `sect` and `survey`: maps of the country's own sectors that answer a question about them.

use super::drawing::{self, Drawing, Layout};
use crate::commands::prelude::*;
use crate::rules::sensing::sight::{self, BLANK};
use crate::syntax::SectorSelection;
use crate::world::columns::{Column, SECT, Value, ValueType};

/// A survey shows these selectors in tens, and all others in hundreds.
const IN_TENS: &str = "owner oldown des newdes effic mobil off loyal work coastal terr terr0 terr1 terr2 terr3 dterr \
                       min gold fert ocontent uran che che_target road rail dfense";

/// A map of the types of the viewer's sectors in an area, and those of them that meet the condition.
pub fn own_sectors(world: &World, viewer: Viewer, sectors: &SectorSelection, layout: Layout) -> (Drawing, Vec<Place>) {
    let region = sectors.region(world, &viewer);
    let mut places = region.owned(world, &viewer);
    let drawing = Drawing::new(layout, viewer, sight::types_of(world, region.rectangle, &places));
    places.retain(|&at| sectors.meets_condition(world, &viewer, at));
    (drawing, places)
}

/// `sect <SECTS>`: each sector's type, highlighted where a condition holds.
pub async fn sect(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    drawing::show(ctx, move |game, reply| {
        let (mut drawing, found) = own_sectors(game, reply.viewer, &sectors, Layout::Sect);
        for &at in found.iter().filter(|_| !sectors.condition.is_empty()) {
            drawing.highlight(at);
        }
        drawing.ending = match found.len() {
            0 => Err(Stop::Failed(format!("{}: No sector(s)", sectors.typed))),
            found => Ok(count(found, "sector")),
        };
        Ok(drawing)
    })
    .await
}

/// `survey <SELECTOR> <SECTS>`: one figure of each sector, as a digit.
pub async fn survey(ctx: &mut Context<'_>) -> Outcome {
    let column = Column::find(&SECT, ctx.word("Survey what? (a selector, such as civ or min) ").await?.trim())?;
    column.check_selectable(&ctx.viewer())?;
    if column.value_type != ValueType::Whole {
        usage!("The selector {} is not a whole number.", column.name);
    }
    let step = if IN_TENS.split(' ').any(|name| name == column.name) { 10 } else { 100 };
    let sectors = ctx.sectors("Which sectors? ").await?;
    drawing::show(ctx, move |game, reply| {
        let viewer = reply.viewer;
        column.check_selectable(&viewer)?;
        let (mut drawing, found) = own_sectors(game, viewer, &sectors, Layout::Survey);
        for &at in &found {
            drawing.picture.put(at, digit(&column.get(&game.sectors[at], &viewer, game), step));
            drawing.highlight(at);
        }
        if !found.is_empty() {
            drawing.ending = Ok(format!("\n{}.", count(found.len(), "sector")));
        }
        Ok(drawing)
    })
    .await
}

fn digit(value: &Value, step: i64) -> u8 {
    match *value {
        Value::Whole(value) if value >= 10 * step => b'$',
        Value::Whole(value) if value > 0 => b'0' + (value / step) as u8,
        _ => BLANK,
    }
}
