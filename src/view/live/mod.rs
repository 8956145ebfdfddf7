//! The view that a page follows: a map that is kept up to date. `docs/web-protocol.md` describes its messages.
//!
//! In the actor, [`Trackers`] notes which rows each step may have changed for each reader, and copies those rows a
//! [`Batch`] at a time. Elsewhere, a [`Mirror`] compares them with what the reader has been sent, and words the
//! difference. So a row that is marked in vain costs a little time, and tells the reader nothing.

mod lens;
mod marks;
mod messages;
mod mirror;
mod outline;
mod rows;
mod tracker;
mod trackers;

pub use lens::{Audience, why_unwatchable};
pub use messages::Alert;
pub use mirror::Mirror;
pub use tracker::Batch;
pub use trackers::{TrackerKey, Trackers};
