//! The index of missions, which finds those that cover a sector without a look at the others.

use std::collections::{BTreeMap, BTreeSet};

use super::{Grid, Mission, MissionKind, Place};

/// Radii up to 2 to this power share the finest scale.
const FINEST_SCALE: u32 = 2;

/// Op areas are sorted into scales, each for radii up to a power of two, and each scale into bands of that many rows.
/// A search then reads a few short runs at each scale in use, however small the other scales' areas are.
#[derive(Default)]
pub struct MissionIndex(BTreeMap<(MissionKind, u32), BTreeSet<Post>>);

/// The band and the x of an op sector, and a unit's number.
type Post = (i32, i32, u32);

fn locate(mission: Mission, number: u32) -> ((MissionKind, u32), Post) {
    let scale = mission.radius.get().unsigned_abs().next_power_of_two().ilog2().max(FINEST_SCALE);
    ((mission.kind, scale), (mission.centre.y() >> scale, mission.centre.x(), number))
}

impl MissionIndex {
    pub fn insert(&mut self, mission: Mission, number: u32) {
        let (key, post) = locate(mission, number);
        self.0.entry(key).or_default().insert(post);
    }

    pub fn remove(&mut self, mission: Mission, number: u32) {
        let (key, post) = locate(mission, number);
        if self.0.get_mut(&key).is_some_and(|posts| posts.remove(&post) && posts.is_empty()) {
            self.0.remove(&key);
        }
    }

    /// The numbers of all units whose mission of this kind covers a sector, and of some whose op area ends near it.
    pub fn near(&self, grid: Grid, kind: MissionKind, at: Place) -> BTreeSet<u32> {
        let mut numbers = BTreeSet::new();
        for (&(_, scale), posts) in self.0.range((kind, 0)..=(kind, u32::MAX)) {
            let area = grid.rectangle_around(at, 1 << scale);
            let bands =
                runs(area.corner.y(), area.height, grid.height).flat_map(|(top, end)| top >> scale..=end >> scale);
            for band in bands {
                for (west, east) in runs(area.corner.x(), area.width, grid.width) {
                    numbers.extend(posts.range((band, west, 0)..=(band, east, u32::MAX)).map(|&(_, _, number)| number));
                }
            }
        }
        numbers
    }
}

/// The first and last of `length` rows or columns. Those that cross the world's edge are two runs.
pub(super) fn runs(first: i32, length: i32, size: i32) -> impl Iterator<Item = (i32, i32)> {
    let last = first + length - 1;
    [(first, last.min(size - 1)), (0, last - size)].into_iter().filter(|(from, to)| from <= to)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interdiction(centre: Place, radius: i32) -> Mission {
        let mut mission = Mission { kind: MissionKind::Interdiction, centre, ..Mission::default() };
        mission.radius.set(radius);
        mission
    }

    #[test]
    fn a_mission_is_found_from_all_of_its_area_across_the_edges_too() {
        let grid = Grid::new(44, 22);
        for (centre, radius) in grid.places().step_by(7).zip([0, 1, 4, 5, 8, 9, 30, 32767].into_iter().cycle()) {
            let mut posts = MissionIndex::default();
            posts.insert(interdiction(centre, radius), 7);
            assert!(grid.within(centre, radius).all(|at| posts.near(grid, MissionKind::Interdiction, at).contains(&7)));
            posts.remove(interdiction(centre, radius), 7);
            assert!(posts.0.is_empty());
        }
    }

    #[test]
    fn missions_far_away_or_of_another_kind_are_not_looked_at() {
        let (grid, mut posts) = (Grid::new(200, 100), MissionIndex::default());
        posts.insert(interdiction(grid.place(10, 10), 3), 1);
        posts.insert(interdiction(grid.place(110, 60), 16), 2);
        assert_eq!(posts.near(grid, MissionKind::Interdiction, grid.place(30, 10)), BTreeSet::new());
        assert_eq!(posts.near(grid, MissionKind::Escort, grid.place(10, 10)), BTreeSet::new());
    }
}
