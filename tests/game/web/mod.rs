//! The web port, as a page or a program meets it.

mod orders;
mod session;
