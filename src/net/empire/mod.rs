//! Empire clients.

pub mod codec;
pub mod login;
