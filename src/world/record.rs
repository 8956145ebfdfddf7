//! How a chunk of rows becomes bytes. An update stores nearly every owned sector, so this is much of its cost.

use postcard::ser_flavors::Flavor;
use postcard::{Deserializer, Result, Serializer};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Sector;

pub(super) struct Encoding<R> {
    pub write: fn(&[R], &mut Writer) -> Result<()>,
    pub read: fn(&[u8]) -> Result<Vec<R>>,
}

impl<R: Serialize + DeserializeOwned> Encoding<R> {
    /// Each row in full.
    pub const WHOLE: Encoding<R> =
        Encoding { write: |rows, writer| rows.serialize(writer), read: |bytes| postcard::from_bytes(bytes) };
}

pub(super) type Writer = Serializer<Bytes>;

/// Postcard's own buffers call `memcpy` for every number. For one or two bytes, pushing is several times faster.
#[derive(Default)]
pub(super) struct Bytes(pub Vec<u8>);

impl Flavor for Bytes {
    type Output = Vec<u8>;

    #[inline]
    fn try_push(&mut self, byte: u8) -> Result<()> {
        self.0.push(byte);
        Ok(())
    }

    fn finalize(self) -> Result<Vec<u8>> {
        Ok(self.0)
    }
}

/// Neighbours have most things in common, so a sector is stored as a bit for each field in which it differs
/// from the one before it, and then just those fields. The compiler checks that none is left out.
macro_rules! sectors_by_difference {
    ($($field:ident),* $(,)?) => {
        #[allow(non_camel_case_types)]
        enum Bit {
            $($field),*
        }

        fn write_sectors(sectors: &[Sector], writer: &mut Writer) -> Result<()> {
            sectors.len().serialize(&mut *writer)?;
            let mut previous = &Sector::default();
            for sector in sectors {
                let differing = 0 $(| u64::from(sector.$field != previous.$field) << Bit::$field as u32)*;
                differing.serialize(&mut *writer)?;
                $(if differing >> Bit::$field as u32 & 1 == 1 {
                    sector.$field.serialize(&mut *writer)?;
                })*
                previous = sector;
            }
            Ok(())
        }

        fn read_sectors(bytes: &[u8]) -> Result<Vec<Sector>> {
            let (mut reader, mut sector) = (Deserializer::from_bytes(bytes), Sector::default());
            let mut sectors = Vec::new();
            for _ in 0..usize::deserialize(&mut reader)? {
                let differing = u64::deserialize(&mut reader)?;
                sector = Sector {
                    $($field: match differing >> Bit::$field as u32 & 1 {
                        1 => Deserialize::deserialize(&mut reader)?,
                        _ => sector.$field,
                    }),*
                };
                sectors.push(sector);
            }
            Ok(sectors)
        }
    };
}

// Those that differ most often come first, which keeps the bits in few bytes. The order is part of the saved format.
sectors_by_difference! {
    at, stock, avail, mobility, resources, elevation, efficiency, designation, new_designation, thresholds, coastal,
    river, stamp, owner, old_owner, distribution_centre, deliveries, work, disloyalty, road, rail, defense, territories,
    deity_territory, stopped, mines, guerrillas, guerrilla_target, plague, fallout,
}

pub(super) const SECTORS: Encoding<Sector> = Encoding { write: write_sectors, read: read_sectors };
