//! The newspaper and its headlines.

pub mod headlines;
pub mod newspaper;
pub mod period;
pub mod stories;

crate::commands::table::commands! {
    "headlines", 0, Anybody, "[days]", headlines::headlines;
    "newspaper", 0, Anybody, "[days]", newspaper::newspaper;
}
