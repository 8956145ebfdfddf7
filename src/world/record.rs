//! How a record becomes bytes, in a form that lets it gain fields.
//!
//! Each field has a tag. A record is stored as a bit for the tag of each field in which it differs from a base, and
//! then those fields, by rising tag, in postcard's encoding. The base is the row before it in its chunk, or else the
//! record's default. So a field that a save does not know loads as its default, and the many fields that are blank or
//! the same as a neighbour's cost an update nothing.
//!
//! What a released save relies on may never change: a field's tag, type and default, and the order of the variants of
//! an enum that is not declared by `symbols!`. To change or remove one of those takes a new format (`store::migrate`).

use std::fmt;

use postcard::ser_flavors::Flavor;
use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A struct that is stored by its fields' tags. [`record!`] declares one.
pub trait Record: Clone + Default + PartialEq + Send + Sync + Serialize + DeserializeOwned + Sample {
    /// A bit for the tag of each field that differs from that of `base`.
    fn tags_differing(&self, base: &Self) -> u64;
    fn write_field<S: SerializeTuple>(&self, tag: u32, fields: &mut S) -> Result<(), S::Error>;
    fn read_field<'de, A: SeqAccess<'de>>(&mut self, tag: u32, fields: &mut A) -> Result<(), A::Error>;
}

#[cfg(test)]
use super::sample::Sample;

/// Stands in for the tests' trait that makes up values for a record's fields.
#[cfg(not(test))]
pub trait Sample {}

#[cfg(not(test))]
impl<T> Sample for T {}

/// Declares a struct that implements [`Record`]. Each field starts with its tag, from 0 to 63: `3 => pub turn: i32,`.
///
/// A new field takes the next tag, and may stand anywhere in the struct. The compiler refuses a tag that is used twice.
macro_rules! record {
    ($(#[$meta:meta])* pub struct $name:ident $(<$entry:ident>)? {
        $($(#[$field_meta:meta])* $tag:literal => $visibility:vis $field:ident: $type:ty,)*
    }) => {
        $(#[$meta])*
        pub struct $name $(<$entry>)? {
            $($(#[$field_meta])* $visibility $field: $type,)*
        }

        #[deny(unreachable_patterns)]
        impl $(<$entry: $crate::world::record::Record>)? $crate::world::record::Record for $name $(<$entry>)? {
            #[inline(always)]
            fn tags_differing(&self, base: &Self) -> u64 {
                let mut tags = 0;
                $(tags |= u64::from(self.$field != base.$field) << $tag;)*
                tags
            }

            #[inline]
            fn write_field<S: serde::ser::SerializeTuple>(&self, tag: u32, fields: &mut S) -> Result<(), S::Error> {
                match tag {
                    $($tag => fields.serialize_element(&self.$field),)*
                    _ => Err(serde::ser::Error::custom("no field has this tag")),
                }
            }

            fn read_field<'de, A: serde::de::SeqAccess<'de>>(
                &mut self,
                tag: u32,
                fields: &mut A,
            ) -> Result<(), A::Error> {
                match tag {
                    $($tag => self.$field = $crate::world::record::next_field(fields)?,)*
                    _ => return Err(serde::de::Error::custom("no field has this tag")),
                }
                Ok(())
            }
        }

        impl $(<$entry: $crate::world::record::Record>)? serde::Serialize for $name $(<$entry>)? {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::world::record::write_changes(self, &Self::default(), serializer)
            }
        }

        impl<'de $(, $entry: $crate::world::record::Record)?> serde::Deserialize<'de> for $name $(<$entry>)? {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::world::record::read_changes(Self::default(), deserializer)
            }
        }

        #[cfg(test)]
        $crate::world::sample::sample_record!($name $(<$entry>)?: $($field)*);
    };
}
pub(crate) use record;

/// The positions of the bits that are set, lowest first.
#[inline]
fn each_tag(mut tags: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (tags != 0).then(|| tags.trailing_zeros())?;
        tags &= tags - 1;
        Some(lowest)
    })
}

/// Writes the fields in which `record` differs from `base`.
#[inline]
pub fn write_changes<R: Record, S: Serializer>(record: &R, base: &R, serializer: S) -> Result<S::Ok, S::Error> {
    let tags = record.tags_differing(base);
    let mut fields = serializer.serialize_tuple(1 + tags.count_ones() as usize)?;
    fields.serialize_element(&tags)?;
    for tag in each_tag(tags) {
        record.write_field(tag, &mut fields)?;
    }
    fields.end()
}

/// Reads what [`write_changes`] wrote, given the same base.
pub fn read_changes<'de, R: Record, D: Deserializer<'de>>(base: R, deserializer: D) -> Result<R, D::Error> {
    deserializer.deserialize_tuple(1 + u64::BITS as usize, ChangesVisitor(base))
}

struct ChangesVisitor<R>(R);

impl<'de, R: Record> Visitor<'de> for ChangesVisitor<R> {
    type Value = R;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<R, A::Error> {
        let ChangesVisitor(mut record) = self;
        for tag in each_tag(next_field(&mut fields)?) {
            record.read_field(tag, &mut fields)?;
        }
        Ok(record)
    }
}

pub fn next_field<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(fields: &mut A) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| A::Error::custom("a record is cut short"))
}

/// Encodes one chunk after another, in the same buffer.
pub(super) struct Encoder(postcard::Serializer<Buffer>);

impl Default for Encoder {
    fn default() -> Encoder {
        Encoder(postcard::Serializer { output: Buffer(Vec::new()) })
    }
}

impl Encoder {
    /// The chunk of a [`KeyedTable`](super::KeyedTable), which is one row.
    pub fn row(&mut self, row: &impl Record) -> postcard::Result<&[u8]> {
        self.0.output.0.clear();
        row.serialize(&mut self.0)?;
        Ok(&self.0.output.0)
    }

    /// The chunk of a [`Table`](super::Table): the number of rows, and how each differs from the one before.
    pub fn rows<R: Record>(&mut self, rows: &[R]) -> postcard::Result<&[u8]> {
        self.0.output.0.clear();
        rows.len().serialize(&mut self.0)?;
        let mut previous = &R::default();
        for row in rows {
            write_changes(row, previous, &mut self.0)?;
            previous = row;
        }
        Ok(&self.0.output.0)
    }
}

/// Reads what [`Encoder::rows`] wrote.
pub(super) fn decode_rows<R: Record>(bytes: &[u8]) -> postcard::Result<Vec<R>> {
    let mut reader = postcard::Deserializer::from_bytes(bytes);
    let mut rows: Vec<R> = Vec::new();
    for _ in 0..usize::deserialize(&mut reader)? {
        let previous = rows.last().cloned().unwrap_or_default();
        rows.push(read_changes(previous, &mut reader)?);
    }
    Ok(rows)
}

/// Postcard's own buffers call `memcpy` for every number. For one or two bytes, pushing is several times faster.
struct Buffer(Vec<u8>);

impl Flavor for Buffer {
    type Output = Vec<u8>;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        if bytes.len() >= size_of::<f64>() {
            self.0.extend_from_slice(bytes);
        } else {
            for &byte in bytes {
                self.0.push(byte);
            }
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<Vec<u8>> {
        Ok(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two versions of the same records. The later has gained fields, at the end and in between, and moved others.
    mod earlier {
        record! {
            #[derive(Clone, Debug, Default, PartialEq)]
            pub struct Hull {
                0 => pub armour: i32,
            }
        }

        record! {
            #[derive(Clone, Debug, Default, PartialEq)]
            pub struct Boat {
                0 => pub hull: Hull,
                1 => pub name: String,
            }
        }
    }

    record! {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Hull {
            1 => pub decks: i32,
            0 => pub armour: i32,
        }
    }

    impl Default for Hull {
        fn default() -> Hull {
            Hull { decks: 1, armour: 0 }
        }
    }

    record! {
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Boat {
            1 => pub name: String,
            63 => pub crew: i32,
            0 => pub hull: Hull,
        }
    }

    fn boat(name: &str, armour: i32) -> Boat {
        Boat { name: name.to_owned(), crew: 0, hull: Hull { decks: 1, armour } }
    }

    #[test]
    fn a_field_that_was_not_written_loads_as_its_default() {
        let old = [("Ark", 5), ("Ark", 0), ("", 7)]
            .map(|(name, armour)| earlier::Boat { name: name.to_owned(), hull: earlier::Hull { armour } });
        let mut encoder = Encoder::default();
        let chunk = decode_rows::<Boat>(encoder.rows(&old).unwrap());
        assert_eq!(chunk.unwrap(), [boat("Ark", 5), boat("Ark", 0), boat("", 7)]);
        assert_eq!(postcard::from_bytes(encoder.row(&old[0]).unwrap()), Ok(boat("Ark", 5)));
    }

    #[test]
    fn a_new_field_is_stored_and_an_earlier_version_refuses_it() {
        let crewed = Boat { crew: 9, ..boat("Ark", 5) };
        let raft = Boat { hull: Hull { decks: 0, armour: 0 }, ..Boat::default() };
        for new in [crewed, raft] {
            let rows = [new, Boat::default()];
            let bytes = Encoder::default().rows(&rows).unwrap().to_vec();
            assert_eq!(decode_rows::<Boat>(&bytes).unwrap(), rows);
            assert_eq!(decode_rows::<earlier::Boat>(&bytes), Err(postcard::Error::SerdeDeCustom));
        }
    }

    #[test]
    fn a_chunk_that_is_cut_short_is_refused() {
        let bytes = Encoder::default().rows(&[boat("Ark", 5), boat("Argo", 300)]).unwrap().to_vec();
        for length in 0..bytes.len() {
            assert!(decode_rows::<Boat>(&bytes[..length]).is_err(), "{length}");
        }
    }
}
