//! Plays the synthesised sounds through Web Audio. The game goes on without sound, so failures are dropped.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_utils::document;
use tamarack_play::board::sound::{SAMPLE_RATE, Sound, render};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, Event};

use super::dom::on;

#[derive(Clone, Default)]
pub struct Speaker {
    /// There is none until sound is asked for.
    context: Rc<RefCell<Option<AudioContext>>>,
    is_enabled: Rc<Cell<bool>>,
}

impl Speaker {
    pub fn new() -> Self {
        let speaker = Self::default();
        // Browsers let audio start only during a gesture.
        for gesture in ["pointerdown", "pointerup", "keydown"] {
            let speaker = speaker.clone();
            on(&document(), gesture, move |_: &Event| {
                if speaker.is_enabled.get() {
                    speaker.running_context().ok();
                }
            });
        }
        speaker
    }

    /// Says whether gestures should get audio ready.
    pub fn set_enabled(&self, is_enabled: bool) {
        self.is_enabled.set(is_enabled);
    }

    pub fn play(&self, sound: Sound) {
        self.try_to_play(sound).ok();
    }

    /// Ends whatever is sounding. The next sound gets a new context.
    pub fn stop(&self) {
        if let Some(context) = self.context.take() {
            context.close().ok();
        }
    }

    fn try_to_play(&self, sound: Sound) -> Result<(), JsValue> {
        let context = self.running_context()?;
        let samples = render(sound, js_sys::Math::random() as f32);
        let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }

    fn running_context(&self) -> Result<AudioContext, JsValue> {
        // iOS leaves a context `interrupted` after a call, and may never resume it.
        let state = self.context.borrow().as_ref().map(AudioContext::state);
        if !matches!(state, Some(AudioContextState::Running | AudioContextState::Suspended)) {
            self.stop();
        }
        let context = match self.context.take() {
            Some(context) => context,
            None => AudioContext::new()?,
        };
        if context.state() == AudioContextState::Suspended {
            // There is no need to wait: a sound that is started meanwhile plays once it has resumed.
            let _resuming = context.resume()?;
        }
        self.context.replace(Some(context.clone()));
        Ok(context)
    }
}
