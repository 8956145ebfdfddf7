//! The owner and the designation of every sector, and how those change from one frame to the next.

use serde::{Deserialize, Serialize};

use crate::world::{CountryId, Grid, World};

/// A sector's type goes by its letter, which stays when the rule tables are renumbered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub owner: CountryId,
    pub letter: u8,
}

/// Neighbours in map order that have all become the same.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// How many sectors lie between the run before and this one.
    pub gap: u32,
    pub length: u32,
    pub cell: Cell,
}

#[cfg(test)]
impl crate::world::sample::Sample for Run {
    fn sample() -> Run {
        Run { gap: 1, length: 1, cell: Cell { owner: CountryId(1), letter: b'c' } }
    }
}

/// The map as of some frame.
pub struct PastMap(Vec<Cell>);

impl PastMap {
    pub(super) fn sea(grid: Grid) -> PastMap {
        PastMap(vec![Cell { owner: CountryId::NOBODY, letter: b'.' }; grid.sector_count()])
    }

    /// Every sector, in map order.
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// Moves on by a frame, and tells `watch` what each changed sector was and has become.
    pub(super) fn apply(&mut self, runs: &[Run], mut watch: impl FnMut(Cell, Cell)) {
        let mut cells = self.0.iter_mut();
        for run in runs {
            for cell in cells.by_ref().skip(run.gap as usize).take(run.length as usize) {
                watch(std::mem::replace(cell, run.cell), run.cell);
            }
        }
    }

    /// The runs that turn this map into the world's.
    pub(super) fn changes_to(&self, world: &World) -> Vec<Run> {
        let letters: Vec<u8> = world.config.tables.sectors.iter().map(|kind| kind.letter as u8).collect();
        let (mut runs, mut gap) = (Vec::<Run>::new(), 0);
        for (&old, ground) in self.0.iter().zip(world.sectors.all_ground()) {
            let cell = Cell { owner: ground.owner, letter: letters[usize::from(ground.designation.0)] };
            if cell == old {
                gap += 1;
                continue;
            }
            match runs.last_mut() {
                Some(last) if gap == 0 && last.cell == cell => last.length += 1,
                _ => runs.push(Run { gap, length: 1, cell }),
            }
            gap = 0;
        }
        runs
    }
}
