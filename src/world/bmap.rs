//! What each country remembers of the map.

use std::cell::Cell;

use super::record::record;
use super::{CountryId, Grid, KeyedTable, Place, effort, key};

const BLANK: u8 = b' ';
const SECTORS_PER_TILE: usize = 32;
/// How many tiles a [`Bmaps::reader`] remembers: enough for the rim of a search across an ocean.
const TILES_AT_HAND: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// The true bmap: only what the country has seen.
    Seen,
    /// The bmap: that, and the country's own notes.
    Noted,
}

record! {
    /// Both layers of a run of sectors. A country has tiles only where it has looked.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Tile {
        0 => layers: [[u8; SECTORS_PER_TILE]; 2],
    }
}

impl Default for Tile {
    fn default() -> Tile {
        Tile { layers: [[BLANK; SECTORS_PER_TILE]; 2] }
    }
}

pub struct Bmaps {
    grid: Grid,
    tiles: KeyedTable<Tile>,
}

impl Bmaps {
    pub(super) fn new(grid: Grid) -> Bmaps {
        Bmaps { grid, tiles: KeyedTable::default() }
    }

    pub(super) fn table(&mut self) -> &mut KeyedTable<Tile> {
        &mut self.tiles
    }

    #[inline]
    pub(super) fn effort(&self) -> usize {
        self.tiles.effort.spent()
    }

    pub fn get(&self, country: CountryId, layer: Layer, at: Place) -> u8 {
        let (key, slot) = self.locate(country, at);
        self.tile(key).layers[layer as usize][slot]
    }

    /// A function that does what [`get`](Self::get) does, several times faster if it is asked about a wide area.
    pub fn reader(&self, country: CountryId, layer: Layer) -> impl Fn(Place) -> u8 {
        let at_hand = vec![Cell::new((u64::MAX, None)); TILES_AT_HAND];
        move |at| {
            let (key, slot) = self.locate(country, at);
            let held = &at_hand[key as usize % TILES_AT_HAND];
            if held.get().0 != key {
                held.set((key, self.tiles.get(key)));
            }
            held.get().1.map_or(BLANK, |tile: &Tile| tile.layers[layer as usize][slot])
        }
    }

    /// The sectors whose letters the present step has changed, each with the country whose bmap that is.
    pub(super) fn changes(&self) -> impl Iterator<Item = (CountryId, Place)> {
        self.tiles.changes().flat_map(move |(country, tile_key, before)| {
            let tiles = [before, self.tiles.get(tile_key)].map(|tile| tile.copied().unwrap_or_default());
            let differs = move |&slot: &usize| {
                let [before, after] = tiles.each_ref().map(|tile| tile.layers.each_ref().map(|layer| layer[slot]));
                before != after
            };
            let first = (tile_key - key(country, 0)) as usize * SECTORS_PER_TILE;
            (0..SECTORS_PER_TILE).filter(differs).map(move |slot| (country, self.grid.place_at(first + slot)))
        })
    }

    /// Records what a country has seen.
    pub fn observe(&mut self, country: CountryId, sightings: impl IntoIterator<Item = (Place, u8)>) {
        self.write(country, sightings, |_, old, seen| Bmaps::merged(old, seen));
    }

    /// What a bmap has after a sighting. Its marks for mines stay, and a `?` never hides a known designation.
    #[inline]
    pub fn merged(old: u8, seen: u8) -> u8 {
        match (old, seen) {
            (b'x' | b'X', _) => old,
            (BLANK | b'.' | b'-', _) => seen,
            (_, b'?') => old,
            _ => seen,
        }
    }

    /// Writes over anything in the bmap, and leaves the true bmap alone.
    pub fn note(&mut self, country: CountryId, notes: impl IntoIterator<Item = (Place, u8)>) {
        self.set(country, Layer::Noted, notes);
    }

    /// Writes over anything in one layer.
    pub fn set(&mut self, country: CountryId, wanted: Layer, letters: impl IntoIterator<Item = (Place, u8)>) {
        self.write(country, letters, |layer, old, new| if layer == wanted { new } else { old });
    }

    /// In map order, each sector for which either layer has something, with its letters by layer.
    pub fn known(&self, country: CountryId) -> impl Iterator<Item = (Place, [u8; 2])> {
        let cells = self.tiles.of(country).flat_map(move |(tile_key, Tile { layers: [seen, noted] })| {
            let first = (tile_key - key(country, 0)) as usize * SECTORS_PER_TILE;
            (first..).zip(seen.iter().zip(noted).map(|(&seen, &noted)| [seen, noted]))
        });
        cells.filter(|(_, letters)| *letters != [BLANK; 2]).map(|(index, letters)| (self.grid.place_at(index), letters))
    }

    /// Whether there is a sector that both countries have seen for themselves.
    pub fn overlap(&self, one: CountryId, other: CountryId) -> bool {
        let seen = |tile: &Tile| tile.layers[Layer::Seen as usize].map(|letter| letter != BLANK);
        self.tiles.of(one).any(|(ours, tile)| {
            let theirs = self.tile(key(other, ours - key(one, 0)));
            seen(tile).into_iter().zip(seen(&theirs)).any(|(ours, theirs)| ours && theirs)
        })
    }

    pub fn forget(&mut self, country: CountryId) {
        self.tiles.remove_all_of(country);
    }

    /// Neighbours in a row share a tile, which is fetched once for the run and stored only if it changed.
    fn write(
        &mut self,
        country: CountryId,
        letters: impl IntoIterator<Item = (Place, u8)>,
        combine: impl Fn(Layer, u8, u8) -> u8,
    ) {
        // The tile in hand, under its key, and whether it has changed.
        let (mut open, mut tile, mut has_changed) = (u64::MAX, Tile::default(), false);
        // Unlike a `for`, this lets an iterator of iterators run as nested loops.
        letters.into_iter().for_each(|(at, letter)| {
            let (key, slot) = self.locate(country, at);
            if key != open {
                if std::mem::take(&mut has_changed) {
                    self.tiles.put(open, tile);
                }
                open = key;
                tile = self.tile(key);
            }
            let Tile { layers: [seen, noted] } = &mut tile;
            let old = [seen[slot], noted[slot]];
            if old != [letter; 2] {
                seen[slot] = combine(Layer::Seen, seen[slot], letter);
                noted[slot] = combine(Layer::Noted, noted[slot], letter);
                has_changed |= old != [seen[slot], noted[slot]];
            }
        });
        if has_changed {
            self.tiles.put(open, tile);
        }
    }

    #[inline]
    fn locate(&self, country: CountryId, at: Place) -> (u64, usize) {
        let index = self.grid.index(at);
        (key(country, (index / SECTORS_PER_TILE) as u64), index % SECTORS_PER_TILE)
    }

    fn tile(&self, key: u64) -> Tile {
        self.tiles.effort.spend(effort::VISIT);
        self.tiles.get(key).copied().unwrap_or_default()
    }
}
