//! .

pub mod fortify;

#[derive(Clone, Debug, PartialEq)]
pub enum LogisticsEvent {}
