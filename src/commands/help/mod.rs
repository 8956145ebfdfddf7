//! .

super::table::commands! {}
