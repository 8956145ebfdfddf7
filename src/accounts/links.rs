//! The one-time links by which a session lets a browser in beside it. They are short-lived, and so never stored.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::{Identity, passwords};
use crate::config::Config;
use crate::engine::SessionHandle;
use crate::world::{Time, World};

/// About 100 bits, so that guessing needs no slowing down, and few enough for a link to fit on a line.
const LETTERS: usize = 20;
pub const MINUTES_VALID: i32 = 5;
/// Enough for each co-ruler to have one. The oldest make way.
const MOST_TO_A_COUNTRY: usize = 8;

pub struct Link {
    code: String,
    identity: Identity,
    /// The session that made it.
    pub maker: SessionHandle,
    games_before: u32,
    /// By the steady clock.
    expires: Time,
}

impl Link {
    pub fn new(world: &World, identity: Identity, maker: SessionHandle, now: Time) -> Link {
        let (code, expires) = (passwords::random_letters(LETTERS), now.plus_seconds(f64::from(MINUTES_VALID * 60)));
        Link { code, identity, maker, games_before: world.state.life.games_before, expires }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// Whom the link lets in, unless the game or the country's password has changed since it was made.
    pub fn identity(&self, world: &World) -> Option<Identity> {
        let identity = Identity::of(world, self.identity.country);
        let is_same_game = world.state.life.games_before == self.games_before;
        (is_same_game && identity.password_hash == self.identity.password_hash).then_some(identity)
    }
}

#[derive(Default)]
pub struct Links {
    /// The URL of the web port's own address. It is not set if that port is closed.
    pub own_url: OnceLock<String>,
    unused: Mutex<Vec<Link>>,
}

impl Links {
    /// Where a browser finds the web port, if it is open.
    pub fn site(&self, config: &Config) -> Option<String> {
        self.own_url.get().map(|own| config.server.web_url.or(own.clone()))
    }

    fn unused(&self, now: Time) -> MutexGuard<'_, Vec<Link>> {
        let mut unused = self.unused.lock().unwrap_or_else(PoisonError::into_inner);
        unused.retain(|link| now < link.expires);
        unused
    }

    /// Keeps a link until it is taken or expires.
    pub fn keep(&self, link: Link, now: Time) {
        let mut unused = self.unused(now);
        let is_same_country = |other: &Link| other.identity.country == link.identity.country;
        if unused.iter().filter(|other| is_same_country(other)).count() >= MOST_TO_A_COUNTRY
            && let Some(oldest) = unused.iter().position(is_same_country)
        {
            unused.remove(oldest);
        }
        unused.push(link);
    }

    /// Uses up the link that has this code.
    pub fn take(&self, code: &str, now: Time) -> Option<Link> {
        let mut unused = self.unused(now);
        let index = unused.iter().position(|link| link.code == code)?;
        Some(unused.remove(index))
    }
}
