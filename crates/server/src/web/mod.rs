//! HTTP and WebSocket: the site, the socket at `/play`, `/healthz`, and the figures on their own address.

mod address;
mod listener;
mod policy;
mod routes;
mod site;
mod socket;

pub use address::{reachable_address, web_address};
pub use listener::serve;
pub use policy::Policy;
pub use routes::{Web, metrics_routes};
pub use site::Site;
