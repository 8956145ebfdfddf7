//! What a terminal can do, by its type as `TERM` has it, in lower case.

/// Parts of the names of terminals that know ANSI's sequences for the cursor.
const ANSI_TERMINALS: [&str; 19] = [
    "term",
    "color",
    "ansi",
    "vt1",
    "vt2",
    "vt3",
    "vt4",
    "vt5",
    "vte",
    "screen",
    "tmux",
    "linux",
    "rxvt",
    "putty",
    "konsole",
    "alacritty",
    "foot",
    "gnome",
    "cygwin",
];

pub fn has_colour(name: &str) -> bool {
    let is_plain = ["dumb", "unknown", "network", "vt"].iter().any(|plain| name.starts_with(plain));
    !name.is_empty() && (!is_plain || name.contains("color") || name.starts_with("vte"))
}

/// Whether it is known to move its cursor as the line editor needs.
pub fn moves_cursor(name: &str) -> bool {
    name != "vt52" && !name.starts_with("network") && ANSI_TERMINALS.iter().any(|part| name.contains(part))
}
