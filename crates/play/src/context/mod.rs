//! What every screen and sheet borrows, and the words in which it answers: offers, routes and effects.

pub mod address;
mod borrowed;
mod display;
mod effect;
pub mod framing;
mod interactive;
mod invitations;
pub mod keys;
mod languages;
pub mod layout;
mod notice;
mod offer;
mod route;
mod tool;
mod visit;

pub use borrowed::Context;
pub use display::Display;
pub use effect::{Effect, Place, ShareResult};
pub use interactive::Interactive;
pub(crate) use interactive::one_of;
pub use languages::{Language, Languages};
pub use notice::{Notice, Notices};
pub use offer::{Offer, Offers};
pub use route::{Behind, GameOnBoard, Loss, Request, Route, SheetRoute};
pub use tool::Tool;
pub use visit::{LinkTarget, PushObstacle, Visit};
