//! Ships.

super::table::commands! {}
