//! Telling one remote user from another.

use std::net::{IpAddr, Ipv6Addr};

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
