//! Sessions whose page has gone, and may come back. Until it does, they count as nobody.

use std::net::IpAddr;

use super::{SessionInfo, SessionKey, Sessions};
use crate::journal::Kind;
use crate::world::{CountryId, SessionId, World};

impl SessionInfo {
    /// Whether this is a browser's session whose page has gone, and may come back.
    pub fn is_away(&self) -> bool {
        self.away_after.is_some()
    }
}

impl Sessions {
    /// A country's sessions at which somebody is, oldest first.
    pub fn present(&self, country: CountryId) -> impl Iterator<Item = &SessionInfo> {
        self.of(country).filter(|session| !session.is_away())
    }

    /// Whether anybody is at one of a country's sessions.
    pub fn is_present(&self, country: CountryId) -> bool {
        self.present(country).next().is_some()
    }

    pub fn note_away(&mut self, key: SessionKey, is_away: bool) {
        if let Some(session) = self.playing.get_mut(&key) {
            session.away_after = is_away.then(|| session.away_after.unwrap_or(SessionId(self.logins)));
        }
    }

    /// Notes the address from which a session's page has come back. False if the session has ended.
    pub fn note_return(&mut self, world: &World, key: SessionKey, address: IpAddr) -> bool {
        let Some(session) = self.playing.get_mut(&key) else { return false };
        session.away_after = None;
        if session.address != address {
            session.address = address;
            let before = std::mem::replace(&mut session.address_text, address.to_string());
            self.record(world, key, Kind::Note, &format!("the session has moved here from {before}"));
        }
        true
    }

    /// Tells the people who have ruled beside a session that it has ended.
    pub fn tell_of_leaving(&mut self, left: &SessionInfo) {
        let has_met = |other: &SessionInfo| other.is_person && left.away_after.is_none_or(|last| other.key.id <= last);
        self.tell_others(left.key, format!("Your co-ruler {} has left.", left.label()), has_met);
    }
}
