//! Whom the deity has invited to the game, and which addresses are banned from it.

use core::net::IpAddr;

use ipnet::IpNet;

use super::record::record;
use super::{Stamp, World};

record! {
    /// The right to claim one start. Its code is not kept, so no backup or export gives it away.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Invitation {
        /// The code's first group of characters, by which the deity tells invitations apart.
        0 => pub label: String,
        1 => pub code_hash: String,
        2 => pub made: Stamp,
        3 => pub note: String,
    }
}

record! {
    /// Addresses from which nobody but a deity may log in or sign up.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Ban {
        /// In CIDR notation, without host bits.
        0 => pub network: String,
        1 => pub made: Stamp,
        2 => pub reason: String,
    }
}

impl Ban {
    pub fn covers(&self, address: IpAddr) -> bool {
        self.network.parse::<IpNet>().is_ok_and(|network| network.contains(&address))
    }
}

impl World {
    pub fn ban_on(&self, address: IpAddr) -> Option<&Ban> {
        self.bans.iter().map(|(_, ban)| ban).find(|ban| ban.covers(address))
    }
}
