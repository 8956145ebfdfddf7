//! Room for connections. When it runs out, one that is not playing makes way, so a crowd cannot keep a player out.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use crate::engine::Bell;

const TURNED_OUT: &str = "The server needs the room, and you were not logged in. Connect again when you are ready.";

/// Where a connection comes from. One IPv6 customer has a whole /64, so that counts as one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source(IpAddr);

impl Source {
    pub fn of(address: IpAddr) -> Source {
        match address {
            IpAddr::V4(_) => Source(address),
            IpAddr::V6(address) => Source(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
        }
    }
}

pub struct Lobby {
    room: Arc<Semaphore>,
    idlers: Mutex<Idlers>,
}

/// The connections that have yet to log in or have logged out, each source's oldest first.
#[derive(Default)]
struct Idlers {
    arrivals: u64,
    by_source: BTreeMap<Source, BTreeMap<u64, (Bell, CancellationToken)>>,
}

/// One connection's place.
pub struct Ticket {
    lobby: Arc<Lobby>,
    source: Source,
    arrival: u64,
    bell: Bell,
    /// Cancelled, along with the bell's `ended`, when the place is wanted at once.
    pub turned_out: CancellationToken,
    _place: OwnedSemaphorePermit,
}

impl Lobby {
    pub fn new(places: usize) -> Arc<Lobby> {
        Arc::new(Lobby { room: Arc::new(Semaphore::new(places)), idlers: Mutex::default() })
    }

    fn idlers(&self) -> MutexGuard<'_, Idlers> {
        self.idlers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if every place is a player's.
    pub async fn admit(self: &Arc<Lobby>, source: Source, bell: Bell) -> Option<Ticket> {
        if self.room.available_permits() == 0 && !self.turn_one_out() {
            return None;
        }
        let _place = self.room.clone().acquire_owned().await.ok()?;
        let turned_out = CancellationToken::new();
        let mut ticket = Ticket { lobby: self.clone(), source, arrival: 0, bell, turned_out, _place };
        ticket.idle();
        Some(ticket)
    }

    /// Ends the oldest idler of the source that has the most, so that a crowd displaces only itself.
    pub fn turn_one_out(&self) -> bool {
        let mut idlers = self.idlers();
        let oldest = idlers
            .by_source
            .iter()
            .filter_map(|(&source, theirs)| Some((theirs.len(), Reverse(*theirs.first_key_value()?.0), source)));
        let Some((_, Reverse(arrival), source)) = oldest.max() else { return false };
        if let Some((bell, turned_out)) = idlers.remove(source, arrival) {
            turned_out.cancel();
            bell.end(TURNED_OUT.to_owned());
        }
        true
    }
}

impl Idlers {
    fn remove(&mut self, source: Source, arrival: u64) -> Option<(Bell, CancellationToken)> {
        let theirs = self.by_source.get_mut(&source)?;
        let idler = theirs.remove(&arrival);
        if theirs.is_empty() {
            self.by_source.remove(&source);
        }
        idler
    }
}

impl Ticket {
    /// From now on the place may be taken away.
    pub fn idle(&mut self) {
        let mut idlers = self.lobby.idlers();
        idlers.arrivals += 1;
        self.arrival = idlers.arrivals;
        let idler = (self.bell.clone(), self.turned_out.clone());
        idlers.by_source.entry(self.source).or_default().insert(self.arrival, idler);
    }

    /// From now on it may not.
    pub fn hold(&mut self) {
        self.lobby.idlers().remove(self.source, self.arrival);
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.hold();
    }
}
