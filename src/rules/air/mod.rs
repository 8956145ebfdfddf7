//! .

#[derive(Clone, Debug, PartialEq)]
pub enum AirEvent {}
