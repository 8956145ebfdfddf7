//! Countries, their relations and politics, the acts of the deity, and victory.

pub mod absence;
pub mod bots;
pub mod countries;
pub mod deity;
pub mod handover;
pub mod politics;
pub mod relations;
pub mod steward;
pub mod succession;
pub mod victory;
