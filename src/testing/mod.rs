//! Random tests: seeded play against a real server over real sockets, twin worlds, and the checks of the fuzz targets.
//!
//! They live in the library because they look inside the world between commands.

#[cfg(test)]
mod arsenal;
pub mod fuzzing;
#[cfg(test)]
mod orders;
#[cfg(test)]
mod random;
#[cfg(test)]
mod random_play;
#[cfg(test)]
mod rig;
#[cfg(test)]
mod stage;
#[cfg(test)]
mod twins;
