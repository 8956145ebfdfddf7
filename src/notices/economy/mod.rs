//! Facilities, gifts, work done for others, sales and loans.

mod electricity;
mod logistics;
mod market;
