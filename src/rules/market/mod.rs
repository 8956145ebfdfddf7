//! .

#[derive(Clone, Debug, PartialEq)]
pub enum MarketEvent {}
