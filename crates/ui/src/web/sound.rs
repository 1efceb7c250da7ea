//! Plays the synthesised sounds through Web Audio.

use tamarack_play::session::Sound;
use tamarack_play::synth::{SAMPLE_RATE, render};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

/// Has no audio context until sound is asked for.
#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
}

impl Speaker {
    /// Call during a tap or a key press: browsers let audio start at no other time.
    pub fn wake(&mut self) {
        self.context = self.context.take().or_else(|| AudioContext::new().ok());
        if let Some(context) = self.context.as_ref().filter(|context| context.state() != AudioContextState::Running) {
            let _ = context.resume();
        }
    }

    pub fn play(&self, sounds: Vec<Sound>) {
        for (context, &sound) in
            self.context.iter().flat_map(|context| sounds.iter().map(move |sound| (context, sound)))
        {
            // A game without sound is still a game.
            let _ = start(context, sound);
        }
    }
}

fn start(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let samples = render(sound, js_sys::Math::random() as f32);
    let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()
}
