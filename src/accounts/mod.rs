//! Accounts: hashing passwords, and counting guesses at them.

pub mod guesses;
pub mod hasher;
