//! Positions that many tests start from.

use tamarack_engine::Hole;

use super::game::Game;
use super::tab::Tab;

pub fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

/// A position with each seat's marbles on the named holes.
pub fn position(marbles: &[(char, &str)], turn: u8, played: u32) -> String {
    let mut text = String::new();
    for hole in Hole::all() {
        let name = hole.to_string();
        if hole.index() > 0 && &name[1..] == "1" {
            text.push('/');
        }
        let owner = marbles.iter().find(|(_, holes)| holes.split(' ').any(|held| held == name));
        text.push(owner.map_or('.', |&(seat, _)| seat));
    }
    format!("{text} {turn} {played}")
}

/// Red can hop from I1 to I3, I5 and I7, and from L1 to L3 alone.
pub fn ladder() -> String {
    position(&[('0', "I1 L1 N1 N2 O1 O2 O3 P1 P2 Q1"), ('3', "I2 I4 I6 L2 A1 B1 B2 C1 C2 C3")], 0, 20)
}

/// Red, to move, wins by E5-D1. Blue would then win by M5-N1.
pub fn last_moves() -> String {
    position(&[('0', "A1 B1 B2 C1 C2 C3 D2 D3 D4 E5"), ('3', "Q1 P1 P2 O1 O2 O3 N2 N3 N4 M5")], 0, 80)
}

/// A practice game on a new device.
pub fn playing(game: &str) -> Game {
    Tab::default().open(&format!("game={game}"))
}
