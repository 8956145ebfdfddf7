//! Empire clients, which speak Wolfpack's protocol: a line at a time, and each of the server's begins with an id.

mod codec;
mod login;

pub use codec::{EmpireCodec, Id, client_line};
pub use login::{is_opening, log_in};
