//! Making a fair world.
