//! The sectors that a flight passes over, from its assembly point on.

use crate::world::{Direction, Grid, Place};

#[derive(Clone, Debug)]
pub struct Course {
    start: Place,
    onward: Vec<Place>,
}

impl Course {
    pub fn new(start: Place) -> Course {
        Course { start, onward: Vec::new() }
    }

    pub fn start(&self) -> Place {
        self.start
    }

    pub fn end(&self) -> Place {
        self.onward.last().copied().unwrap_or(self.start)
    }

    pub fn steps(&self) -> i32 {
        self.onward.len() as i32
    }

    pub fn step(&mut self, grid: Grid, direction: Direction) {
        self.onward.push(grid.step(self.end(), direction));
    }

    /// Adds a shortest way to a sector.
    pub fn head_for(&mut self, grid: Grid, goal: Place) {
        let is_nearer = |than: Place| move |&at: &Place| grid.distance(at, goal) < grid.distance(than, goal);
        while let Some(next) = grid.neighbours(self.end()).into_iter().find(is_nearer(self.end())) {
            self.onward.push(next);
        }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        std::iter::once(self.start).chain(self.onward.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_way_to_any_sector_is_a_shortest_one_across_the_edges_too() {
        let grid = Grid::new(12, 8);
        for (start, goal) in grid.places().flat_map(|start| grid.places().map(move |goal| (start, goal))) {
            let mut course = Course::new(start);
            course.head_for(grid, goal);
            assert_eq!((course.end(), course.steps()), (goal, grid.distance(start, goal)));
        }
    }
}
