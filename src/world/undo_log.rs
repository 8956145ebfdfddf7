//! The before-images of numbered rows.

/// Before-images, oldest first. A row is logged once between two marks, however often it is edited.
pub(super) struct UndoLog<T> {
    entries: Vec<(u32, T)>,
    /// For each row, where in `entries` it was last put. The entry there may since have gone, or be another row's.
    positions: Vec<u32>,
    last_mark: usize,
}

impl<T> UndoLog<T> {
    pub fn for_rows(rows: usize) -> UndoLog<T> {
        UndoLog { entries: Vec::new(), positions: vec![0; rows], last_mark: 0 }
    }

    pub fn add_row(&mut self) {
        self.positions.push(0);
    }

    pub fn entries(&self) -> &[(u32, T)] {
        &self.entries
    }

    /// Logs a row, unless it has been logged since the last mark. True if it had not.
    #[inline]
    pub fn log(&mut self, number: usize, before: impl FnOnce() -> T) -> bool {
        let position = self.positions[number] as usize;
        let is_logged =
            position >= self.last_mark && self.entries.get(position).is_some_and(|entry| entry.0 as usize == number);
        if !is_logged {
            self.positions[number] = self.entries.len() as u32;
            self.entries.push((number as u32, before()));
        }
        !is_logged
    }

    /// The present length, to roll back to.
    #[inline]
    pub fn mark(&mut self) -> usize {
        self.last_mark = self.entries.len();
        self.last_mark
    }

    /// Takes off the latest entry. That counts as a mark.
    pub fn pop(&mut self) -> Option<(u32, T)> {
        let entry = self.entries.pop();
        self.mark();
        entry
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.mark();
    }
}
