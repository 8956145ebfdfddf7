//! Launching missiles and satellites, and hardening silos.

mod harden;
mod launch;

crate::commands::table::commands! {
    "harden", 2, Active [Capital, Money], "<PLANES> <POINTS>", harden::harden;
    "launch", 3, Active [Capital, Money], "<PLANES> <SECT|SHIP|SATELLITE>", launch::launch;
}
