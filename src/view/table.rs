//! A table as a country sees it: whether it may, which rows, and which columns.

use std::sync::Arc;

use super::Redact;
use super::query::{Picked, Query};
use crate::config::Symbol;
use crate::syntax::{Condition, SyntaxError};
use crate::world::columns::{Column, META, Meta, TableId};
use crate::world::{Stamp, Status, Viewer, World};

/// Who may see a table's rows. Anybody may see the description of its columns.
#[derive(Clone, Copy)]
pub(super) enum Audience {
    Anybody,
    /// Anybody but a visitor.
    Player,
    /// Active countries and deities.
    Active,
}

/// Why a country gets no rows of a table.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// The table is for active countries, and the viewer has this status.
    NotActive(TableId, Status),
    /// The table is not for visitors.
    Visitor(TableId),
    /// The argument that picks the rows is malformed.
    Syntax(SyntaxError),
}

/// One of the game's tables, whose records are `R`. [`visit_table`](super::visit_table) finds it by its id.
pub struct Table<R: 'static> {
    pub(super) id: TableId,
    pub(super) audience: Audience,
    /// Every column, for compiling a condition, which refuses those that its viewer may not select by.
    pub columns: &'static [Column<R>],
    pub(super) pick: fn(Query<R>) -> Picked<R>,
}

// Deriving these would demand them of `R`.
impl<R> Copy for Table<R> {}

impl<R> Clone for Table<R> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Rows of one table, as one country saw them in one step.
pub struct Rows<R: 'static> {
    pub viewer: Viewer,
    /// The timestamp at which they were copied.
    pub taken: Stamp,
    /// The columns that the viewer's dumps have.
    pub columns: Vec<&'static Column<R>>,
    pub rows: Vec<R>,
}

impl<R: Redact> Table<R> {
    pub fn name(&self) -> &'static str {
        self.id.name()
    }

    /// Checks that the viewer may see rows of this table.
    pub fn admit(&self, world: &World, viewer: &Viewer) -> Result<(), Refusal> {
        let status = world.countries[viewer.country].status;
        match self.audience {
            Audience::Active if status < Status::Active => Err(Refusal::NotActive(self.id, status)),
            Audience::Player if status == Status::Visitor => Err(Refusal::Visitor(self.id)),
            Audience::Active | Audience::Player | Audience::Anybody => Ok(()),
        }
    }

    /// Copies the rows that the viewer may see, that `typed` picks and that meet the condition.
    /// `typed` is `*` for all, or else numbers, a group or an area, as far as the table has those.
    pub fn select(
        &self,
        world: &World,
        viewer: Viewer,
        typed: String,
        condition: Arc<Condition<R>>,
    ) -> Result<Rows<R>, Refusal> {
        self.admit(world, &viewer)?;
        let rows = (self.pick)(Query { world, viewer, table: self.id, typed, condition }).map_err(Refusal::Syntax)?;
        Ok(Rows::new(world, viewer, self.columns, rows))
    }

    /// The columns that the viewer's dumps have.
    pub fn columns_for(&self, viewer: &Viewer) -> Vec<&'static Column<R>> {
        dumped(self.columns, viewer)
    }

    /// The meta table: a row for each column that the viewer's dumps have.
    pub fn describe(&self, world: &World, viewer: Viewer) -> Rows<Meta> {
        Rows::new(world, viewer, &META, Meta::of(self.columns, &viewer))
    }
}

impl<R: Redact> Rows<R> {
    fn new(world: &World, viewer: Viewer, columns: &'static [Column<R>], rows: Vec<R>) -> Rows<R> {
        Rows {
            viewer,
            taken: world.timestamp(),
            columns: dumped(columns, &viewer),
            rows: rows.into_iter().map(|row| row.redacted(&viewer)).collect(),
        }
    }
}

fn dumped<R>(columns: &'static [Column<R>], viewer: &Viewer) -> Vec<&'static Column<R>> {
    columns.iter().filter(|column| column.is_dumped_for(viewer)).collect()
}
