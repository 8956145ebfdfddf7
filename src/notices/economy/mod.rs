//! Gifts, work done for others, sales and loans.

mod logistics;
mod market;
