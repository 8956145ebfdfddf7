//! The real program against crashes, bad disks and bad files.

mod damage;
#[cfg(unix)]
mod disk;
#[cfg(unix)]
mod held_up;
mod kills;
mod milestones;
mod upkeep;
