//! Room for connections. When it runs out, one that is not playing makes way, so a crowd cannot keep a player out.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use crate::accounts::Source;
use crate::engine::SessionHandle;

const TURNED_OUT: &str = "The server needs the room, and you were not logged in. Connect again when you are ready.";

/// The places of `server.max_connections`.
pub struct Lobby {
    places: usize,
    room: Arc<Semaphore>,
    idlers: Mutex<Idlers>,
}

/// The connections that have yet to log in or have logged out, each source's oldest first.
#[derive(Default)]
struct Idlers {
    arrivals: u64,
    by_source: BTreeMap<Source, BTreeMap<u64, (SessionHandle, CancellationToken)>>,
}

/// One connection's place.
pub struct Ticket {
    pub lobby: Arc<Lobby>,
    /// The connection's address, and its latest number among the idlers.
    entry: Mutex<(IpAddr, u64)>,
    pub handle: SessionHandle,
    /// Cancelled, along with the handle's `ended`, when the place is wanted at once.
    pub turned_out: CancellationToken,
    _place: OwnedSemaphorePermit,
}

impl Lobby {
    pub fn new(places: usize) -> Arc<Lobby> {
        Arc::new(Lobby { places, room: Arc::new(Semaphore::new(places)), idlers: Mutex::default() })
    }

    fn idlers(&self) -> MutexGuard<'_, Idlers> {
        self.idlers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How many places are taken.
    pub fn connections(&self) -> usize {
        self.places - self.room.available_permits()
    }

    /// How many connections are logged in.
    pub fn players(&self) -> usize {
        let idlers: usize = self.idlers().by_source.values().map(BTreeMap::len).sum();
        self.connections().saturating_sub(idlers)
    }

    /// Gives a connection a place. `None` if every place is a player's.
    pub async fn admit(self: &Arc<Lobby>, address: IpAddr, handle: SessionHandle) -> Option<Arc<Ticket>> {
        if self.room.available_permits() == 0 && !self.turn_one_out() {
            return None;
        }
        let _place = self.room.clone().acquire_owned().await.ok()?;
        let turned_out = CancellationToken::new();
        let ticket = Ticket { lobby: self.clone(), entry: Mutex::new((address, 0)), handle, turned_out, _place };
        ticket.release();
        Some(Arc::new(ticket))
    }

    /// Ends the oldest idler of the source that has the most, so that a crowd displaces only itself.
    pub fn turn_one_out(&self) -> bool {
        let mut idlers = self.idlers();
        let oldest = idlers
            .by_source
            .iter()
            .filter_map(|(&source, theirs)| Some((theirs.len(), Reverse(*theirs.first_key_value()?.0), source)));
        let Some((_, Reverse(arrival), source)) = oldest.max() else { return false };
        if let Some((handle, turned_out)) = idlers.remove(source, arrival) {
            turned_out.cancel();
            handle.end(TURNED_OUT.to_owned());
        }
        true
    }
}

impl Idlers {
    fn remove(&mut self, source: Source, arrival: u64) -> Option<(SessionHandle, CancellationToken)> {
        let theirs = self.by_source.get_mut(&source)?;
        let idler = theirs.remove(&arrival);
        if theirs.is_empty() {
            self.by_source.remove(&source);
        }
        idler
    }
}

impl Ticket {
    fn entry(&self) -> MutexGuard<'_, (IpAddr, u64)> {
        self.entry.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn address(&self) -> IpAddr {
        self.entry().0
    }

    /// Lets the place be taken away when another connection needs it, after those that have been idle longer.
    pub fn release(&self) {
        self.relocate(self.address());
    }

    /// Releases the place, as one of this address's.
    pub fn relocate(&self, address: IpAddr) {
        let (mut entry, mut idlers) = (self.entry(), self.lobby.idlers());
        idlers.remove(Source::of(entry.0), entry.1);
        idlers.arrivals += 1;
        *entry = (address, idlers.arrivals);
        let idler = (self.handle.clone(), self.turned_out.clone());
        idlers.by_source.entry(Source::of(address)).or_default().insert(entry.1, idler);
    }

    /// Keeps the place from being taken away.
    pub fn hold(&self) {
        let entry = self.entry();
        self.lobby.idlers().remove(Source::of(entry.0), entry.1);
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.hold();
    }
}
