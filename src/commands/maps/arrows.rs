//! `route` and `path`: maps with an arrow beside each sector that goods leave.

use std::collections::BTreeMap;

use super::draw::{self, Layout};
use super::survey::picture_of_own_sectors;
use crate::commands::prelude::*;
use crate::config::Item;
use crate::rules::core::paths;
use crate::rules::sensing::sight::{self, BLANK, Picture};
use crate::syntax::Region;
use crate::world::{Direction, Grid, Rectangle};

/// A path is drawn with this much around it, in x and in y.
const BORDER: (i32, i32) = (2, 1);

/// `route <COMM> <SECTS>`: where a commodity is delivered.
pub async fn route(ctx: &mut Context<'_>) -> Outcome {
    let item: Item = ctx.arg("Which commodity? ").await?;
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        print_arrows(reply, &viewer, &picture_of_own_sectors(game, &viewer, &sectors), |at| {
            game.sectors[at].delivery(item).direction.filter(|_| sectors.meets_condition(game, &viewer, at))
        });
        Ok(())
    })
    .await
}

/// `path <SECT>`: the way from a sector to its distribution centre.
pub async fn path(ctx: &mut Context<'_>) -> Outcome {
    let from: Coord = ctx.arg("From which sector? ").await?;
    ctx.finish(move |game, reply| {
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
        let mut arrows = BTreeMap::new();
        let mut at = start;
        for &step in &path.steps {
            arrows.insert(at, step);
            at = game.grid.step(at, step);
        }
        let rectangle = rectangle_around_path(game.grid, start, &path.steps);
        let picture = sight::types_of(game, rectangle, &Region::from(rectangle).owned(game, &viewer));
        print_arrows(reply, &viewer, &picture, |at| arrows.get(&at).copied());
        if centre == start {
            say!(reply, "{from} has no distribution centre. `distribute` gives it one.");
        }
        Ok(())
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

fn print_arrows(out: &mut Output, viewer: &Viewer, picture: &Picture, arrow: impl Fn(Place) -> Option<Direction>) {
    Layout::ARROWS.print_rows(out, viewer, picture, |out, letters, west| {
        // Types stand at the odd positions, and arrows at the even ones between them.
        let mut gaps = vec![BLANK; letters.len() + 1];
        for column in (0..letters.len()).filter(|&column| letters[column] != BLANK) {
            if let Some(direction) = arrow(picture.rectangle.grid.offset(west, column as i32, 0)) {
                let points_east = direction.offset().0 > 0;
                gaps[column + usize::from(points_east)] = br"/>\/<\"[direction as usize];
            }
        }
        out.letter(gaps[0]);
        for (&letter, &gap) in letters.iter().zip(&gaps[1..]) {
            draw::print_letter(out, letter);
            out.letter(gap);
        }
    });
}
