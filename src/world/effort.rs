//! Counts of the work that has been done on a world, by which a long command knows when to let others take a turn.
//!
//! They count rows and sectors, not time, so the same orders are divided into the same steps on every machine, and a
//! test can hold a command to its cost. They decide no rule, and are not stored. A point is some 10 ns in an optimised
//! build. [`World::effort`](super::World::effort) is their sum.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// Looking at one sector of an area, or at one row of a keyed table.
pub const GLANCE: usize = 1;
/// Finding a unit through an index, or visiting a sector in a search.
pub const VISIT: usize = 5;
/// Changing a row, with its share of the commit, or wording an event.
pub const EDIT: usize = 50;
/// Changing a row that is stored by itself.
pub const PUT: usize = 400;

/// A count that readers can add to. One thread uses it at a time: it is atomic only so that its owner stays `Sync`.
#[derive(Debug, Default)]
pub struct Effort(AtomicUsize);

impl Effort {
    #[inline]
    pub fn spend(&self, points: usize) {
        self.0.store(self.spent().wrapping_add(points), Relaxed);
    }

    #[inline]
    pub fn spent(&self) -> usize {
        self.0.load(Relaxed)
    }
}

impl Clone for Effort {
    fn clone(&self) -> Effort {
        Effort(self.spent().into())
    }
}
