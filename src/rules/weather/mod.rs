//! Sun, cloud, wind and rivers.

mod noise;
mod point;
mod rivers;

pub use noise::Noise;
pub use point::Point;
pub use rivers::{derive_rivers, ensure_river};
