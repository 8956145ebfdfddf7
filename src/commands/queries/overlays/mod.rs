//! The queries behind the map's overlays.

mod distribution;
mod figures;
mod ranges;
mod sky;

pub use distribution::distribution;
pub use figures::{Shading, overlay, selectors};
pub use ranges::ranges;
pub use sky::{Patch, sky};

use crate::syntax::Area;
use crate::world::{Place, Viewer, World};

/// The sectors that `*` picks: the viewer's own, and for a deity all.
fn own_sectors(world: &World, viewer: &Viewer) -> Vec<Place> {
    Area::Everywhere.locate(world, viewer).owned(world, viewer)
}
