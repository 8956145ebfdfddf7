//! Telling one remote user from another.

use std::net::IpAddr;

use ipnet::{IpNet, Ipv6Net};

/// Where a connection comes from. One IPv6 customer has a whole /64, so that counts as one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source(IpNet);

impl Source {
    pub fn of(address: IpAddr) -> Source {
        match address {
            IpAddr::V4(_) => Source(address.into()),
            IpAddr::V6(address) => Source(Ipv6Net::new_assert(address, 64).trunc().into()),
        }
    }

    pub fn network(self) -> IpNet {
        self.0
    }
}
