//! The address that invitations point to.

use std::net::{IpAddr, SocketAddr};

use url::Url;

/// Interfaces with these names lead to containers, virtual machines and tunnels, and not to the phones in the room.
const VIRTUAL: [&str; 10] = ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "bridge", "tun", "utun", "wg"];

/// Where other devices can reach a server that listens at `listen`, on a machine with these named `interfaces`.
pub fn reachable_address(listen: SocketAddr, interfaces: &[(String, IpAddr)]) -> Option<String> {
    let host = if listen.ip().is_unspecified() { best_interface(interfaces, listen.is_ipv6())? } else { listen.ip() };
    (!host.is_loopback()).then(|| format!("http://{}/", SocketAddr::new(host, listen.port())))
}

fn best_interface(interfaces: &[(String, IpAddr)], takes_ipv6: bool) -> Option<IpAddr> {
    let is_usable = |address: &IpAddr| match address {
        IpAddr::V4(address) => !address.is_loopback() && !address.is_link_local(),
        IpAddr::V6(address) => takes_ipv6 && !address.is_loopback() && !address.is_unicast_link_local(),
    };
    let usable = interfaces.iter().filter(|(_, address)| is_usable(address));
    let best = usable.min_by_key(|(name, address)| {
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        let is_of_home = matches!(address, IpAddr::V4(address) if address.is_private());
        (is_virtual, !is_of_home, address.is_ipv6())
    });
    best.map(|&(_, address)| address)
}

/// Reads the address of a site. Its path ends in a slash, so that the page's own addresses stay beneath it.
pub fn web_address(text: &str) -> Result<Url, String> {
    let address = Url::parse(text.trim()).ok().filter(|address| matches!(address.scheme(), "http" | "https"));
    let mut address = address.ok_or("an address starts with https:// or http://")?;
    if address.query().is_some() || address.fragment().is_some() || !address.username().is_empty() {
        return Err("an address has no user, ? or #".to_owned());
    }
    address.set_path(&format!("{}/", address.path().trim_end_matches('/')));
    Ok(address)
}
