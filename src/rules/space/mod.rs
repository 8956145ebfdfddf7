//! .

#[derive(Clone, Debug, PartialEq)]
pub enum SpaceEvent {}
