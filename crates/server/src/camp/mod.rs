//! One process at work: its visitors, the tables that they watch, and its chores. It knows nothing of sockets.

mod changing;
mod chores;
mod outbox;
mod pairing;
mod room;
mod state;
mod visitor;

pub use outbox::Inbox;
pub use state::{Camp, Config};
pub use visitor::Visitor;
