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

    /// Records what a country has seen of sectors that follow each other in a row. Every other letter is a sector's,
    /// as in a map, and a blank has not been seen.
    pub fn observe_run(&mut self, country: CountryId, first: Place, mut letters: &[u8]) {
        let (mut key, mut first_slot) = self.locate(country, first);
        while !letters.is_empty() {
            let (in_tile, later) = letters.split_at(letters.len().min(2 * (SECTORS_PER_TILE - first_slot)));
            let (mut tile, mut has_changed) = (self.tile(key), false);
            let Tile { layers: [seen, noted] } = &mut tile;
            for (step, (seen, noted)) in seen[first_slot..].iter_mut().zip(&mut noted[first_slot..]).enumerate() {
                let Some(&letter) = in_tile.get(2 * step) else { break };
                if letter != BLANK && (*seen != letter || *noted != letter) {
                    let merged = (Bmaps::merged(*seen, letter), Bmaps::merged(*noted, letter));
                    has_changed |= merged != (*seen, *noted);
                    *seen = merged.0;
                    *noted = merged.1;
                }
            }
            if has_changed {
                self.tiles.put(key, tile);
            }
            key += 1;
            first_slot = 0;
            letters = later;
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Dice;

    #[test]
    fn a_run_is_observed_as_its_sectors_are_one_by_one() {
        const LETTERS: &[u8] = b" .-?xXcm";
        let (grid, country, mut dice) = (Grid::new(200, 4), CountryId(1), Dice::new(1));
        let [mut in_runs, mut one_by_one] = [Bmaps::new(grid), Bmaps::new(grid)];
        for _ in 0..50 {
            let first = grid.place_at(dice.between(0, grid.sector_count() as i32 - 1) as usize);
            let length = dice.between(1, grid.width - first.x());
            let letters: Vec<u8> = (0..length).map(|_| LETTERS[dice.between(0, 7) as usize]).collect();
            in_runs.observe_run(country, first, &letters);
            let marks = (0..length).step_by(2).map(|dx| (grid.offset(first, dx, 0), letters[dx as usize]));
            one_by_one.observe(country, marks.filter(|&(_, letter)| letter != BLANK));
            for bmaps in [&mut in_runs, &mut one_by_one] {
                bmaps.note(country, [(first, b'!')]);
            }
            assert!(in_runs.known(country).eq(one_by_one.known(country)));
        }
    }
}
