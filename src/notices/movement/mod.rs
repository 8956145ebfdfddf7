//! Units and loads on their way.

mod party;
mod trip;
