//! The sounds, and when they are made.

use std::f32::consts::TAU;

use tamarack_play::board::sound::{SAMPLE_RATE, Sound, render};
use tamarack_play::context::Effect;
use tamarack_play::profile::settings::{Setting, Switch};

use crate::support::{Tab, ladder};

/// The strongest frequency once the knock has died away.
fn ringing_pitch(samples: &[f32]) -> u16 {
    let tail = &samples[4_000..8_000];
    let strength = |hertz: u16| {
        let turn = TAU * f32::from(hertz) / SAMPLE_RATE;
        let along = |wave: fn(f32) -> f32| {
            (0_u16..).zip(tail).map(|(tick, sample)| sample * wave(turn * f32::from(tick))).sum::<f32>()
        };
        along(f32::sin).hypot(along(f32::cos))
    };
    (300..1700).step_by(10).max_by_key(|&hertz| (strength(hertz) * 1000.0) as u32).unwrap()
}

#[test]
fn hops_rise_along_a_chain() {
    let pitches: Vec<u16> = (1..=8).map(|hop| ringing_pitch(&render(Sound::Hop(hop), 0.5))).collect();
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
}

#[test]
fn no_sound_clips_or_clicks() {
    for sound in [Sound::PickUp, Sound::Step, Sound::Hop(1), Sound::Hop(30), Sound::Win, Sound::End] {
        for samples in [0.0, 1.0].map(|chance| render(sound, chance)) {
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.03..0.8).contains(&peak), "{sound:?} peaks at {peak}");
            assert_eq!(samples[0], 0.0);
            assert!(samples[samples.len() - 1].abs() < 0.001);
        }
    }
}

#[test]
fn each_landing_is_heard_once_sound_is_on() {
    for (switch, expected) in
        [(Switch::Off, &[][..]), (Switch::On, &[Sound::PickUp, Sound::Hop(1), Sound::Hop(2), Sound::Hop(3)])]
    {
        let mut game = Tab::default().open(&format!("speed=normal&game={}", ladder()));
        game.choose(Setting::Sound(switch));
        game.effects.clear();
        game.tap("I1 I7");
        game.effects.retain(|effect| *effect != Effect::KeepStorage);
        for _ in 0..40 {
            game.wait(16.0);
        }
        assert_eq!(game.effects, expected.iter().copied().map(Effect::Sound).collect::<Vec<_>>());
    }
}
