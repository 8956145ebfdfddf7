//! The numbers of telnet's commands and options.

/// "Interpret as command": every telnet command begins with this byte.
pub const IAC: u8 = 255;
pub const DONT: u8 = 254;
pub const DO: u8 = 253;
pub const WONT: u8 = 252;
pub const WILL: u8 = 251;
pub const SUBNEGOTIATION: u8 = 250;
pub const GO_AHEAD: u8 = 249;
pub const ERASE_LINE: u8 = 248;
pub const ERASE_CHARACTER: u8 = 247;
pub const ARE_YOU_THERE: u8 = 246;
pub const INTERRUPT: u8 = 244;
pub const BREAK: u8 = 243;
pub const SUBNEGOTIATION_END: u8 = 240;
pub const RECORD_ENDS: u8 = 239;
pub const END_OF_FILE: u8 = 236;

pub const BINARY: u8 = 0;
pub const ECHO: u8 = 1;
pub const SUPPRESS_GO_AHEAD: u8 = 3;
pub const TIMING_MARK: u8 = 6;
pub const TERMINAL_TYPE: u8 = 24;
pub const END_OF_RECORD: u8 = 25;
pub const WINDOW_SIZE: u8 = 31;
pub const CHARSET: u8 = 42;
/// The MUD Server Status Protocol.
pub const MSSP: u8 = 70;
