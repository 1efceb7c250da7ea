//! Routing. The app hands each event to the screen or the sheet that is open, and knows nothing of what they do.

mod announcer;
mod arrival;
mod board_input;
mod event;
mod following;
pub mod guard;
mod loading;
mod notices;
mod online;
mod opening;
mod puzzle_files;
mod stack;
mod tools;
mod update;
mod view;

pub use event::{Action, Event};
pub use notices::NoticeAction;
pub use stack::Stack;
pub use update::App;
pub use view::{Page, View};
