//! `route` and `path`: maps with an arrow beside each sector that goods leave.

use super::drawing::{self, Drawing, Layout};
use super::survey::own_sectors;
use crate::commands::prelude::*;
use crate::config::Item;
use crate::rules::core::paths;
use crate::rules::sensing::sight;
use crate::syntax::Region;
use crate::world::{Direction, Grid, Rectangle};

/// A path is drawn with this much around it, in x and in y.
const BORDER: (i32, i32) = (2, 1);

/// `route <COMM> <SECTS>`: where a commodity is delivered.
pub async fn route(ctx: &mut Context<'_>) -> Outcome {
    let item: Item = ctx.arg("Which commodity? ").await?;
    let sectors = ctx.sectors("Which sectors? ").await?;
    drawing::show(ctx, move |game, reply| {
        let (mut drawing, found) = own_sectors(game, reply.viewer, &sectors, Layout::Arrows);
        for at in found {
            if let Some(direction) = game.sectors[at].delivery(item).direction {
                drawing.point(at, direction);
            }
        }
        Ok(drawing)
    })
    .await
}

/// `path <SECT>`: the way from a sector to its distribution centre.
pub async fn path(ctx: &mut Context<'_>) -> Outcome {
    let from: Coord = ctx.arg("From which sector? ").await?;
    drawing::show(ctx, move |game, reply| {
        let viewer = reply.viewer;
        let start = reply.viewer.place(from);
        let owner = game.sectors[start].owner;
        let centre = game.sectors[start].distribution_centre;
        if !viewer.controls(owner) {
            fail!("{from} is not yours. `census *` lists your sectors.");
        }
        let Some(path) = paths::best_path(game, owner, start, centre) else {
            fail!("No path through your own sectors leads from {from} to its centre, {}.", viewer.coord(centre));
        };
        let rectangle = rectangle_around_path(game.grid, start, &path.steps);
        let picture = sight::types_of(game, rectangle, &Region::from(rectangle).owned(game, &viewer));
        let mut drawing = Drawing::new(Layout::Arrows, viewer, picture);
        let mut at = start;
        for &step in &path.steps {
            drawing.point(at, step);
            at = game.grid.step(at, step);
        }
        if centre == start {
            drawing.ending = Ok(format!("{from} has no distribution centre. `distribute` gives it one."));
        }
        Ok(drawing)
    })
    .await
}

/// The smallest rectangle around a path and its border. It follows the steps, so the world's edge is no break.
fn rectangle_around_path(grid: Grid, start: Place, steps: &[Direction]) -> Rectangle {
    let span = |along: fn((i32, i32)) -> i32, size: i32| {
        let mut position = 0;
        let mut least = 0;
        let mut most = 0;
        for step in steps {
            position += along(step.offset());
            least = least.min(position);
            most = most.max(position);
        }
        (least - along(BORDER), (most - least + 1 + 2 * along(BORDER)).min(size))
    };
    let (left, width) = span(|(x, _)| x, grid.width);
    let (top, height) = span(|(_, y)| y, grid.height);
    Rectangle { grid, corner: grid.offset(start, left, top), width, height }
}
