//! Banning addresses and networks, and what whoever is banned is told.

use std::net::IpAddr;

use ipnet::{IpNet, Ipv4Net};

use super::Source;
use crate::world::{Ban, CountryId, Status, World};

pub const ON_COUNTRY: &str = "The deity has banned this country";
pub const ON_ADDRESS: &str = "The deity has banned your address";
/// An IPv4 address that is written as one of IPv6 has this many bits before it.
const MAPPED_PREFIX: u8 = 96;

/// Reads an address or a network. `None` if the word does not look like either, and may be a country.
///
/// A single IPv6 address stands for its /64, since whoever has one address of that has them all.
pub fn parse_network(word: &str) -> Option<Result<IpNet, String>> {
    if let Ok(address) = word.parse::<IpAddr>() {
        return Some(Ok(Source::of(address.to_canonical()).network()));
    }
    let Ok(network) = word.parse::<IpNet>() else {
        let is_meant = !word.starts_with(char::is_alphabetic) && word.contains(['.', ':', '/']);
        return is_meant
            .then(|| Err(format!("{word} is no address or network. Write one like 192.0.2.7 or 192.0.2.0/24.")));
    };
    let as_ipv4 = match (network, network.prefix_len().checked_sub(MAPPED_PREFIX)) {
        (IpNet::V6(network), Some(bits)) => network.addr().to_ipv4_mapped().and_then(|v4| Ipv4Net::new(v4, bits).ok()),
        _ => None,
    };
    Some(Ok(as_ipv4.map_or(network, IpNet::V4).trunc()))
}

/// Bans a network, or gives its ban a new reason. The error says why not.
pub fn add(world: &mut World, network: IpNet, reason: String) -> Result<(), String> {
    let most = world.config.allowances.bans as usize;
    if !lift(world, network) && world.bans.iter().count() >= most {
        return Err(format!("There can be at most {most} bans on addresses (allowances.bans). Lift one first."));
    }
    let ban = Ban { network: network.to_string(), made: world.now().stamp(), reason };
    world.bans.append(ban);
    Ok(())
}

/// Lifts the ban on exactly this network, and returns whether there was one.
pub fn lift(world: &mut World, network: IpNet) -> bool {
    let network = network.to_string();
    let key = world.bans.iter().find(|(_, ban)| ban.network == network).map(|(key, _)| key);
    key.inspect(|&key| world.bans.remove(key)).is_some()
}

/// A sentence about what the deity has done, followed by the reason if there is one.
pub fn with_reason(deed: &str, reason: &str) -> String {
    if reason.is_empty() { format!("{deed}.") } else { format!("{deed}: {reason}") }
}

/// What somebody at this address is told, if it is banned.
pub fn against_address(world: &World, address: IpAddr) -> Option<String> {
    world.ban_on(address).map(|ban| with_reason(ON_ADDRESS, &ban.reason))
}

/// What a person who plays this country from this address is told, if either is banned. No ban holds for a deity.
pub fn against(world: &World, country: CountryId, address: IpAddr) -> Option<String> {
    if world.countries[country].status == Status::Deity {
        return None;
    }
    let of_country = world.accounts[country].ban.as_ref();
    of_country.map(|reason| with_reason(ON_COUNTRY, reason)).or(against_address(world, address))
}

#[cfg(test)]
mod tests {
    use super::parse_network;

    #[test]
    fn an_address_or_network_has_one_spelling() {
        for (word, network) in [
            ("192.0.2.7", "192.0.2.7/32"),
            ("192.0.2.7/24", "192.0.2.0/24"),
            ("::ffff:192.0.2.7", "192.0.2.7/32"),
            ("::ffff:192.0.2.7/120", "192.0.2.0/24"),
            ("2001:DB8:1:2:3::4", "2001:db8:1:2::/64"),
            ("2001:db8:1:2::4/128", "2001:db8:1:2::4/128"),
            ("fd00:1::/16", "fd00::/16"),
        ] {
            assert_eq!(parse_network(word).unwrap().unwrap().to_string(), network);
        }
        assert!(
            ["192.0.2", "192.0.2.0/33", "192.0.2.*", ":::"].iter().all(|word| parse_network(word).unwrap().is_err())
        );
        assert!(["7", "Arden", "St.Kilda"].iter().all(|word| parse_network(word).is_none()));
    }
}
