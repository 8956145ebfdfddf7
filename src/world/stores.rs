//! The third of a sector that each update changes. It is logged and saved apart from the rest, which seldom changes.

use super::record::{Record, record};
use super::{Plague, Sector, Stamp, Stock};
use crate::config::{Amount, Mobility, Percent, Small};

record! {
    /// These fields are [`Sector`]'s. No index depends on them, unless the sector is unowned.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Stores {
        0 => pub stock: Stock,
        1 => pub avail: Amount,
        2 => pub mobility: Mobility,
        3 => pub stamp: Stamp,
        4 => pub disloyalty: Small<0, 127>,
        5 => pub work: Percent,
        6 => pub plague: Plague,
        7 => pub stopped: bool,
        8 => pub access: u16,
    }
}

/// A bit for the tag that each of the [`Stores`] has as a field of [`Sector`].
const SECTOR_TAGS: u64 = 1 << 1 | 1 << 2 | 1 << 3 | 1 << 12 | 1 << 17 | 1 << 18 | 1 << 24 | 1 << 28 | 1 << 30;

impl Sector {
    #[inline]
    pub fn stores(&self) -> Stores {
        let &Sector { stock, avail, mobility, stamp, disloyalty, work, plague, stopped, access, .. } = self;
        Stores { stock, avail, mobility, stamp, disloyalty, work, plague, stopped, access }
    }

    #[inline]
    pub fn set_stores(&mut self, stores: Stores) {
        let Stores { stock, avail, mobility, stamp, disloyalty, work, plague, stopped, access } = stores;
        *self = Sector { stock, avail, mobility, stamp, disloyalty, work, plague, stopped, access, ..*self };
    }

    #[inline]
    pub(super) fn differs_beyond_stores(&self, other: &Sector) -> bool {
        self.tags_differing(other) & !SECTOR_TAGS != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::sample::Sample;

    #[test]
    fn the_tags_are_those_of_the_stores() {
        let mut sector = Sector::default();
        sector.set_stores(Stores::sample());
        assert_eq!(sector.tags_differing(&Sector::default()), SECTOR_TAGS);
    }
}
