//! A picture of a whole world that fits a terminal.

use crate::config::Designation;
use crate::world::{Coord, Frame, Place, Rectangle, World};

const MOST_COLUMNS: i32 = 100;
const MOST_ROWS: i32 = 64;

/// The deity's view, with 0,0 in the middle, and a legend.
pub fn draw(world: &World) -> String {
    let (grid, mut picture) = (world.grid, String::new());
    let corner = Frame { grid, origin: Place::default() }.place(Coord { x: -grid.width / 2, y: -grid.height / 2 });
    let blocks = |size: i32, block: i32| (size + block - 1) / block;
    let scale = blocks(grid.width, MOST_COLUMNS).max(blocks(grid.height, MOST_ROWS));
    for y in (0..grid.height).step_by(scale as usize) {
        let block_at = |x: i32| {
            let (width, height) = (scale.min(grid.width - x), scale.min(grid.height - y));
            letter(world, Rectangle { grid, corner: grid.offset(corner, x, y), width, height })
        };
        picture += (0..grid.width).step_by(scale as usize).map(block_at).collect::<String>().trim_end();
        picture.push('\n');
    }
    picture += "\n. sea   # land   ^ mountains   S a start";
    if scale > 1 {
        picture += &format!("   (a character is {scale} by {scale})");
    }
    picture + "\n"
}

/// What most of a block is, unless it holds a start. At full scale every other block is the gap between two sectors.
fn letter(world: &World, block: Rectangle) -> char {
    let count =
        |wanted: fn(Designation) -> bool| block.places().filter(|&at| wanted(world.sectors[at].designation)).count();
    let (all, land) = (count(|_| true), count(|designation| !designation.is_water()));
    if all == 0 {
        ' '
    } else if count(|designation| designation == Designation::SANCTUARY) > 0 {
        'S'
    } else if 2 * land < all {
        '.'
    } else if 2 * count(|designation| designation == Designation::MOUNTAIN) > land {
        '^'
    } else {
        '#'
    }
}
