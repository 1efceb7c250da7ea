//! Adapters for the browser. Each owns its state, and sends a [`Report`] when something happens. None knows who listens.

mod alarm;
mod calling;
mod camper;
pub mod controls;
pub mod device;
pub mod dom;
mod focus;
mod frames;
mod history;
mod host;
mod keyboard;
mod loaders;
mod midnight;
mod pointers;
mod report;
mod socket;
mod sound;
mod stage;
mod storage;
mod taps;
mod transfer;
mod words;

pub use alarm::Alarm;
pub use calling::Caller;
pub use camper::Camper;
pub use device::Device;
pub use focus::Focus;
pub use frames::Frames;
pub use history::History;
pub use host::Embedder;
pub use loaders::Loaders;
pub use pointers::Pointers;
pub use report::{Report, Response, Sender};
pub use socket::Socket;
pub use sound::Speaker;
pub use stage::{Screen, Stage};
pub use storage::ask_to_keep_storage;
pub use taps::Taps;
pub use transfer::Transfer;
pub use words::Words;

/// Starts the adapters that only listen.
pub fn listen(sender: Sender) {
    device::listen(sender);
    midnight::listen(sender);
    storage::listen(sender);
    host::listen();
    keyboard::listen();
}
