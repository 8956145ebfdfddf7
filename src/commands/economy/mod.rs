//! Orders to sectors, building and loading, the market, and electricity.

pub mod building;
pub mod electricity;
pub mod logistics;
pub mod market;
pub mod sector_orders;
