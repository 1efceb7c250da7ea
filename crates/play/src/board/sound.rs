//! The sounds, as samples. A struck object is a few damped sine waves, so that is all there is here.

use std::f32::consts::TAU;

use tamarack_engine::Hole;

use tamarack_table::hops_in;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    PickUp,
    Step,
    /// This hop of a chain lands, counting from 1.
    Hop(usize),
    /// A person wins.
    Win,
    /// The game ends in any other way.
    End,
    /// A game online has come to wait for the player.
    Call,
    /// One of the last seconds on the player's clock.
    Tick,
}

impl Sound {
    pub fn of_landing(route: &[Hole]) -> Self {
        match hops_in(route) {
            0 => Self::Step,
            hops => Self::Hop(hops),
        }
    }
}

/// Samples per second.
pub const SAMPLE_RATE: f32 = 44_100.0;

/// A major pentatonic scale over two octaves, on which no two notes clash.
const SCALE: [f32; 11] = [1.0, 1.125, 1.25, 1.5, 1.667, 2.0, 2.25, 2.5, 3.0, 3.333, 4.0];
const KEYNOTE: f32 = 392.0;

/// One way in which an object rings.
#[derive(Clone, Copy)]
struct Mode {
    hertz: f32,
    loudness: f32,
    /// The seconds in which it falls to about a third.
    ring: f32,
}

const WOOD: [Mode; 4] = [
    Mode { hertz: 196.0, loudness: 0.2, ring: 0.028 },
    Mode { hertz: 415.0, loudness: 0.17, ring: 0.018 },
    Mode { hertz: 742.0, loudness: 0.1, ring: 0.011 },
    Mode { hertz: 1310.0, loudness: 0.06, ring: 0.006 },
];
const GLASS: [Mode; 3] = [
    Mode { hertz: 2630.0, loudness: 0.06, ring: 0.009 },
    Mode { hertz: 4170.0, loudness: 0.04, ring: 0.006 },
    Mode { hertz: 6320.0, loudness: 0.02, ring: 0.003 },
];

/// The samples of a sound. `chance`, from 0 to 1, varies it as no two real knocks are alike.
pub fn render(sound: Sound, chance: f32) -> Vec<f32> {
    let mut samples = Vec::new();
    let knock = 0.94 + 0.12 * chance;
    match sound {
        Sound::PickUp => strike(&mut samples, 0.0, &GLASS, 0.8 * knock, 0.7),
        Sound::Step => land(&mut samples, knock),
        Sound::Hop(number) => {
            land(&mut samples, knock);
            chime(&mut samples, 0.0, SCALE[number.clamp(1, SCALE.len()) - 1], 0.07);
        }
        Sound::Win => tune(&mut samples, &[0, 2, 3, 5, 7, 8]),
        Sound::End => tune(&mut samples, &[3, 2, 0]),
        Sound::Call => tune(&mut samples, &[3, 5]),
        Sound::Tick => strike(&mut samples, 0.0, &WOOD, 2.5, 0.8),
    }
    samples
}

/// The knock, and the marble's small bounce in its hole.
fn land(samples: &mut Vec<f32>, pitch: f32) {
    strike(samples, 0.0, &WOOD, pitch, 1.0);
    strike(samples, 0.0, &GLASS, pitch, 1.0);
    strike(samples, 0.038 * pitch, &GLASS, pitch, 0.3);
}

fn chime(samples: &mut Vec<f32>, at: f32, note: f32, ring: f32) {
    let tone = Mode { hertz: KEYNOTE, loudness: 0.16, ring };
    let overtone = Mode { hertz: 4.0 * KEYNOTE, loudness: 0.025, ring: ring / 3.0 };
    strike(samples, at, &[tone, overtone], note, 1.0);
}

fn tune(samples: &mut Vec<f32>, degrees: &[usize]) {
    for (beat, &degree) in degrees.iter().enumerate() {
        chime(samples, 0.2 + 0.11 * beat as f32, SCALE[degree], 0.22);
    }
}

fn strike(samples: &mut Vec<f32>, at: f32, modes: &[Mode], pitch: f32, force: f32) {
    let start = (at * SAMPLE_RATE) as usize;
    for &Mode { hertz, loudness, ring } in modes {
        // After seven times its ring, a mode is too faint to click when it stops.
        let end = start + (7.0 * ring * SAMPLE_RATE) as usize;
        samples.resize(samples.len().max(end), 0.0);
        for (tick, sample) in samples[start..end].iter_mut().enumerate() {
            let time = tick as f32 / SAMPLE_RATE;
            *sample += loudness * force * (TAU * hertz * pitch * time).sin() * (-time / ring).exp();
        }
    }
}
