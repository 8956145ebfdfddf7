//! The newspaper and its headlines.

mod headlines;
mod newspaper;
pub mod period;
mod stories;

crate::commands::table::commands! {
    "headlines", 0, Anybody, "[days]", headlines::headlines;
    "newspaper", 0, Anybody, "[days]", newspaper::newspaper;
}
