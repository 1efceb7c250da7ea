//! The moves of a game that are worth a look: those that did most to the chance of winning, while there was one.

use std::cmp::Reverse;

use strum::IntoStaticStr;
use tamarack_engine::{MOST_MISTAKES, Players, Seat};

use super::findings::{Appraised, Findings};
use crate::advice::slip::{SMALLEST_SLIP, SOUND};

/// With a chance of this many percent or less, a game is as good as lost.
const HOPELESS: u32 = 2;
/// How many mistakes a quiz asks about.
const MOST_QUESTIONS: usize = 5;
const MOST_GOOD_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Its place among the game's turns.
    pub turn: usize,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MomentKind {
    /// The player's.
    Best,
    /// One of the winner's, if that is somebody else.
    Good,
    Mistake,
    /// Of several mistakes, the one that did most harm.
    Worst,
}

/// The player's chance in percent, before one of their moves and after it.
pub fn chances(findings: Findings, appraised: &Appraised) -> [u32; 2] {
    [appraised.standing, appraised.standing_after()].map(|standing| standing.chance(findings.seat))
}

/// The turn from which the result was never in doubt again.
fn decided_at(findings: Findings) -> usize {
    let Some(last) = findings.own().next_back().filter(|_| findings.table.players() != Players::Solo) else {
        return usize::MAX;
    };
    let is_lost = chances(findings, last)[1] < 50;
    let is_settled = |chance: u32| if is_lost { chance <= HOPELESS } else { chance >= 100 - HOPELESS };
    let settled = findings.own().rev().take_while(|own| chances(findings, own).into_iter().all(is_settled));
    settled.last().map_or(usize::MAX, |first| first.turn)
}

/// The player's mistakes while the game was open, the most harmful first.
pub fn key_mistakes(findings: Findings<'_>) -> Vec<&Appraised> {
    let decided_at = decided_at(findings);
    let mut mistakes: Vec<&Appraised> =
        findings.own().filter(|appraised| appraised.cost >= SOUND && appraised.turn < decided_at).collect();
    mistakes.sort_by_key(|mistake| {
        let [before, after] = chances(findings, mistake);
        Reverse((before.saturating_sub(after), mistake.cost))
    });
    mistakes.truncate(MOST_MISTAKES);
    mistakes
}

/// What a quiz asks about: the key mistakes, and then the costliest others. They are in the game's order.
pub fn questions(findings: Findings<'_>) -> Vec<&Appraised> {
    let key = key_mistakes(findings);
    let has_answer = |appraised: &&Appraised| !findings.game_before(appraised.turn).route(appraised.better).is_empty();
    let mut mistakes: Vec<&Appraised> = findings.own().filter(|own| own.cost >= SOUND).filter(has_answer).collect();
    mistakes.sort_by_key(|mistake| (!key.contains(mistake), Reverse(mistake.cost)));
    mistakes.truncate(MOST_QUESTIONS);
    mistakes.sort_by_key(|mistake| mistake.turn);
    mistakes
}

/// In the game's order. There are none until all the player's moves have been appraised.
pub fn of(findings: Findings) -> Vec<Moment> {
    if !findings.knows_own_moves() {
        return Vec::new();
    }
    let mistakes = key_mistakes(findings);
    let mut moments = Vec::new();
    for (rank, mistake) in mistakes.iter().enumerate() {
        let kind = if rank == 0 && mistakes.len() > 1 { MomentKind::Worst } else { MomentKind::Mistake };
        moments.push(Moment { turn: mistake.turn, kind });
    }
    moments.extend(good_moves(findings, findings.seat).take(1).map(|turn| Moment { turn, kind: MomentKind::Best }));
    if let Some(winner) = findings.other().filter(|&other| findings.table.has_won(other))
        && findings.pending().is_none()
    {
        let good = good_moves(findings, winner).take(MOST_GOOD_MOVES);
        moments.extend(good.map(|turn| Moment { turn, kind: MomentKind::Good }));
    }
    moments.sort_by_key(|moment| moment.turn);
    moments
}

/// A seat's chains that cost nothing to speak of, while the game was open. Those that gained most come first.
fn good_moves(findings: Findings, seat: Seat) -> impl Iterator<Item = usize> {
    let decided_at = decided_at(findings);
    let sound = findings.of(seat).filter(|appraised| appraised.cost < SMALLEST_SLIP).map(|appraised| appraised.turn);
    let mut turns: Vec<usize> = sound.filter(|&turn| turn < decided_at && findings.turn(turn).hops() >= 2).collect();
    turns.sort_by_key(|&turn| Reverse(findings.turn(turn).played().advance(seat)));
    turns.into_iter()
}
