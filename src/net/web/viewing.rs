//! Where a socket gets the view from.

use axum::extract::ws::Utf8Bytes;

use super::Site;
use crate::world::{CountryId, World};

/// Whether strangers may watch the game.
pub fn can_watch(_: &World) -> bool {
    false
}

/// The `view` and `alert` messages of one socket.
pub struct Feed;

impl Feed {
    /// A country's view, or with none a watcher's. The error says why there is none.
    pub async fn open(_: &Site, country: Option<CountryId>) -> Result<Feed, String> {
        country.map(|_| Feed).ok_or_else(|| "This game cannot be watched.".to_owned())
    }

    /// The next message, or `None` if there will be none. Dropping the future loses nothing.
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        std::future::pending().await
    }
}
