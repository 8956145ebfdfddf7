//! Making and unmaking things: commands whose first argument says what kind.

super::table::commands! {}
