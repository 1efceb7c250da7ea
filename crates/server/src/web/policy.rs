//! Whose word counts: which pages may connect, and which proxies may say who is calling.

use std::net::IpAddr;

use axum::http::{HeaderMap, header};
use ipnet::IpNet;

#[derive(Clone, Debug, Default)]
pub struct Policy {
    /// Besides the server's own, each as in `https://example.com`.
    pub origins: Vec<String>,
    pub proxies: Vec<IpNet>,
}

impl Policy {
    /// A bot names no origin, and may connect.
    pub fn allows_origin(&self, headers: &HeaderMap) -> bool {
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let origin = origin.to_str().unwrap_or_default();
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let is_own =
            origin.split_once("://").zip(host).is_some_and(|((_, named), own)| named.eq_ignore_ascii_case(own));
        is_own || self.origins.iter().any(|allowed| allowed == origin)
    }

    /// The caller behind any trusted proxies. Each of those adds an address; anything before them may be made up.
    pub fn caller(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").into_iter().map(|line| line.to_str().unwrap_or_default());
        let mut forwarded: Vec<&str> = lines.flat_map(|line| line.split(',')).collect();
        let mut caller = peer.to_canonical();
        while self.proxies.iter().any(|proxy| proxy.contains(&caller))
            && let Some(earlier) = forwarded.pop().and_then(|address| address.trim().parse::<IpAddr>().ok())
        {
            caller = earlier.to_canonical();
        }
        caller
    }
}
