//! What has the board. Each screen is a folder with its own state, actions, offers, update and view, and knows no other.

pub mod analysis;
pub mod editor;
pub mod exercise;
pub mod game;
pub mod home;
pub mod online;
pub mod quiz;
pub mod review;
mod screen;

pub use screen::{CaughtUp, Screen};

crate::context::one_of! {
    AnyScreen, ScreenAction, ScreenView, dyn Screen:
    Home => home,
    Game => game,
    Online => online,
    Review => review,
    Quiz => quiz,
    Analysis => analysis,
    Editor => editor,
    Exercise => exercise,
}
