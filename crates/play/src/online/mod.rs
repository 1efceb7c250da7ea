//! The page's side of online play. It has no socket or timer of its own: it is told what has happened, and says what
//! to send and when to wake it.

mod client;
mod connection;
mod followed;
mod following;
mod hearing;
mod link;
mod memory;
mod requests;
mod watching;

pub use client::{Client, ClientEvent, Search};
pub use connection::{Reach, SocketNews, SocketOrder};
pub use followed::Followed;
pub use link::OnlineLink;
pub use watching::InView;
