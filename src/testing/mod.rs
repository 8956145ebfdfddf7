//! Random tests: seeded play against a real server over real sockets, twin worlds, and the checks of the fuzz targets.
//!
//! They live in the library because they look inside the world between commands.

#[cfg(test)]
mod advice;
#[cfg(test)]
mod clients;
#[cfg(test)]
mod command_writer;
#[cfg(test)]
mod costs;
pub mod fuzzing;
#[cfg(test)]
mod harness;
#[cfg(test)]
pub mod late_game;
#[cfg(test)]
mod pages;
#[cfg(test)]
mod random;
#[cfg(test)]
mod random_play;
#[cfg(test)]
mod twins;
#[cfg(test)]
mod views;
#[cfg(test)]
mod weapons;
