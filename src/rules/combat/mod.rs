//! .

#[derive(Clone, Debug, PartialEq)]
pub enum CombatEvent {}
