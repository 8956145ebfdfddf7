//! The real program against crashes, bad disks and bad files.

mod damage;
mod disk;
mod kills;
