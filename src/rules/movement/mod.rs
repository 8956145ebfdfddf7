//! Armies on the march, ships under way, loads on a trip, and the retreats and mines that they meet.

pub mod convoy;
pub mod land_mines;
pub mod march;
pub mod navigate;
pub mod party;
pub mod retreat;
pub mod retreat_orders;
pub mod sea_mines;
pub mod trip;
