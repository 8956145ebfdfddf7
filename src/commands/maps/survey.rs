//! `sect` and `survey`: maps of the country's own sectors that answer a question about them.

use super::draw::{self, Layout};
use crate::commands::prelude::*;
use crate::rules::sensing::sight::{self, BLANK, Picture};
use crate::syntax::SectorSelection;
use crate::world::columns::{Column, SECT, Value, ValueType};

/// A survey shows these selectors in tens, and all others in hundreds.
const IN_TENS: &str = "owner oldown des newdes effic mobil off loyal work coastal terr terr0 terr1 terr2 terr3 dterr \
                       min gold fert ocontent uran che che_target road rail dfense";

/// The types of the viewer's sectors in an area, whether or not they meet the condition.
pub fn picture_of_own_sectors(world: &World, viewer: &Viewer, sectors: &SectorSelection) -> Picture {
    let region = sectors.region(world, viewer);
    sight::types_of(world, region.rectangle, &region.owned(world, viewer))
}

/// `sect <SECTS>`: each sector's type, highlighted where a condition holds.
pub async fn sect(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        let mut found = 0;
        Layout::SECT.print_map(reply, &viewer, &picture_of_own_sectors(game, &viewer, &sectors), |out, at, letter| {
            let is_met = sectors.meets_condition(game, &viewer, at);
            found += usize::from(is_met);
            if is_met && !sectors.condition.is_empty() {
                out.highlighted(letter);
            } else {
                draw::print_letter(out, letter);
            }
        });
        if found == 0 {
            fail!("{}: No sector(s)", sectors.typed);
        }
        say!(reply, "{}", count(found, "sector"));
        Ok(())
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
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        let mut found = 0;
        column.check_selectable(&viewer)?;
        Layout::SURVEY.print_map(
            reply,
            &viewer,
            &picture_of_own_sectors(game, &viewer, &sectors),
            |out, at, letter| {
                if sectors.meets_condition(game, &viewer, at) {
                    found += 1;
                    out.highlighted(digit(&column.get(&game.sectors[at], &viewer, game), step));
                } else {
                    draw::print_letter(out, letter);
                }
            },
        );
        if found > 0 {
            say!(reply, "\n{}.", count(found, "sector"));
        }
        Ok(())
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
