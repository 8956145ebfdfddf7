//! What happens to a country as a whole.

mod countries;
mod deity;
