//! Orders that a sector carries out at once, between updates. Each function does one sector's share of a command.

pub mod ceilings;
pub mod people;
pub mod works;
