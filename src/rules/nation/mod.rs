//! Countries, their relations and politics, and the acts of the deity.

pub mod absence;
pub mod countries;
pub mod deity;
pub mod handover;
pub mod politics;
pub mod relations;
