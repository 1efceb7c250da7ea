//! The player's puzzle rating, and which rated puzzle comes next.

use std::collections::BTreeSet;

use skillratings::Outcomes;

use super::rating::Rating;
use crate::exercises::puzzles::{PuzzleId, PuzzleKind};

#[derive(Clone, Debug, Default)]
pub struct PuzzleRating {
    rating: Rating,
    /// The numbers of the puzzles that have been counted.
    counted: BTreeSet<u32>,
    /// The last of them, and by how much it changed the rating.
    last: Option<(PuzzleId, i32)>,
}

impl PuzzleRating {
    /// Counts a rated puzzle. It is won if it was solved at the first try, with no hint.
    pub fn add(&mut self, id: PuzzleId, is_won: bool) {
        let Some(difficulty) = id.rating() else { return };
        let before = self.rating.estimate();
        self.rating.add(difficulty, if is_won { Outcomes::WIN } else { Outcomes::LOSS });
        self.counted.insert(id.number);
        self.last = Some((id, self.rating.estimate() as i32 - before as i32));
    }

    /// `None` until a puzzle has been counted.
    pub fn value(&self) -> Option<u32> {
        self.rating.value()
    }

    /// What this puzzle did to the rating, if it was the last to be counted.
    pub fn change_by(&self, id: PuzzleId) -> Option<i32> {
        self.last.filter(|&(last, _)| last == id).map(|(_, change)| change)
    }

    /// The new puzzle that is nearest to the rating, of this kind or of the one whose turn it is. `None` once all of
    /// them have been counted.
    pub fn next(&self, kind: Option<PuzzleKind>) -> Option<PuzzleId> {
        let in_turn = PuzzleKind::ALL.into_iter().cycle().skip(self.counted.len()).take(PuzzleKind::ALL.len());
        let nearest = |kind: PuzzleKind| {
            let new = kind.rated().filter(|id| !self.counted.contains(&id.number));
            new.min_by_key(|id| id.rating().map(|rating| self.rating.estimate().abs_diff(rating.into())))
        };
        kind.into_iter().chain(in_turn).find_map(nearest)
    }
}
