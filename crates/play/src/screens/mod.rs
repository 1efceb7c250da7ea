//! What has the board. Each screen is a folder with its own state, actions, offers, update and view, and knows no other.

pub mod exercise;
pub mod game;
pub mod home;
pub mod review;
mod screen;

pub use screen::{CaughtUp, Screen};

crate::context::one_of! {
    AnyScreen, ScreenAction, ScreenView, dyn Screen:
    Home => home,
    Game => game,
    Review => review,
    Exercise => exercise,
}
