//! The links that lead to the server, and whether the player is offered them.

use tamarack_protocol::{Introduction, PassId, TableId};
use tamarack_table::Name;

use super::borrowed::Context;
use super::visit::LinkTarget;
use crate::online::OnlineLink;

impl Context {
    pub fn can_invite(&self) -> bool {
        self.online.server().is_some() && self.can_share()
    }

    /// What the others at a table are told of the player.
    pub fn introduction(&self) -> Introduction {
        let settings = self.profile.settings();
        Introduction { name: Name::new(&settings.name).map(|name| name.as_str().to_owned()), badge: settings.badge }
    }

    pub fn link_to_table(&self, table: TableId) -> String {
        let base = self.address.link_base.clone().unwrap_or_else(|| self.address_for_others());
        link(base, OnlineLink::Table(table))
    }

    /// It never uses `link-base`, with which anybody could have the secret sent to their own page.
    pub fn link_to_seats(&self, pass: PassId) -> String {
        link(self.address_for_others(), OnlineLink::Seats(pass))
    }

    /// The server's port, if links work on this computer alone.
    pub fn port_of_private_server(&self) -> Option<String> {
        let address = self.address_for_others();
        let is_private = self.online.public_address() == Some(None) && is_loopback(&address);
        is_private.then(|| name_and_port(&address).1.to_owned())
    }

    /// This page, unless another device could not open it and the server knows better.
    fn address_for_others(&self) -> String {
        let own = self.own_address.as_deref().or(self.online.server()).unwrap_or_default();
        self.online.public_address().flatten().filter(|_| is_loopback(own)).unwrap_or(own).to_owned()
    }
}

fn link(base: String, link: OnlineLink) -> String {
    LinkTarget::Address(base).with_fragment(&link.fragment()).unwrap_or_default()
}

fn name_and_port(address: &str) -> (&str, &str) {
    let host = address.split('/').nth(2).unwrap_or_default();
    host.rsplit_once(':').filter(|(_, port)| !port.contains(']')).unwrap_or((host, "80"))
}

fn is_loopback(address: &str) -> bool {
    let (name, _) = name_and_port(address);
    let is_local_number =
        name.strip_prefix("127.").is_some_and(|rest| !rest.contains(|sign: char| sign.is_ascii_alphabetic()));
    is_local_number || name.ends_with(".localhost") || matches!(name, "localhost" | "[::1]" | "0.0.0.0" | "[::]")
}
