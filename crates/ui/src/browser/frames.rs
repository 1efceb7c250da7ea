//! Asks for frames, and keeps the time of an animation.

use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_utils::window;
use wasm_bindgen::UnwrapThrowExt;

use super::report::{Report, Sender};

pub struct Frames {
    sender: Sender,
    requested: Option<AnimationFrame>,
    /// The time up to which the running animation has been played.
    played_until: Option<f64>,
}

impl Frames {
    pub fn new(sender: Sender) -> Self {
        Self { sender, requested: None, played_until: None }
    }

    /// Asks for a `Report::Frame`, unless one is on its way.
    pub fn request(&mut self) {
        if self.requested.is_none() {
            let sender = self.sender;
            self.requested = Some(request_animation_frame(move |now| sender.send(Report::Frame(now))));
        }
    }

    pub fn set_animating(&mut self, is_animating: bool) {
        if !is_animating {
            self.played_until = None;
        } else if self.played_until.is_none() {
            self.played_until = Some(window().performance().unwrap_throw().now());
        }
    }

    /// Takes the frame that has come. Returns how many milliseconds to play, if an animation is running.
    pub fn advance_to(&mut self, now: f64) -> Option<f64> {
        self.requested = None;
        let before = self.played_until?;
        // A frame's time can be earlier than the event that started the animation.
        self.played_until = Some(now.max(before));
        Some(now - before)
    }
}
