//! The places in the packs and the calendar, and the puzzles that fill them.

use std::cmp::Reverse;
use std::fmt;

use super::grade::{GRADES, Graded, TRIES, lowest_grade};
use super::puzzle::{Kind, Puzzle};
use super::repeats::Taken;

/// The grades from Monday to Sunday.
const WEEK: [usize; 7] = [1, 2, 2, 3, 3, 4, 5];

struct Place {
    id: String,
    kind: Kind,
    grade: usize,
    filling: Option<Graded>,
}

/// Displays as the file of puzzles.
pub struct Collection {
    pack: usize,
    /// The three packs, and then the days.
    places: Vec<Place>,
    taken: Taken,
}

impl Collection {
    /// Empty places for `pack` puzzles of each kind, and for so many `weeks` from a Monday.
    pub fn new(pack: usize, weeks: usize) -> Self {
        let place = |name: &str, index: usize, kind, grade| Place {
            id: format!("{name}-{}", index + 1),
            kind,
            grade,
            filling: None,
        };
        // The grades share a pack equally, and each place takes the grade at its middle.
        let grade_in_pack = |index: usize| 1 + (2 * index + 1) * GRADES / (2 * pack);
        let packs = Kind::OF_PACKS
            .into_iter()
            .flat_map(|kind| (0..pack).map(move |index| place(&kind.to_string(), index, kind, grade_in_pack(index))));
        // Three kinds take turns through seven days, so each weekday gets every kind.
        let days = (0..7 * weeks).map(|day| place("daily", day, Kind::OF_PACKS[day % 3], WEEK[day % 7]));
        Self { pack, places: packs.chain(days).collect(), taken: Taken::default() }
    }

    fn vacant(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(|place| place.filling.is_none())
    }

    pub fn vacancies(&self) -> usize {
        self.vacant().count()
    }

    /// Whether `puzzle` is worth grading: it may have a place, and neither it nor its mirror image is a near repeat.
    pub fn may_want(&self, puzzle: &Puzzle) -> bool {
        let lowest = lowest_grade(puzzle);
        self.vacant().any(|place| place.kind == puzzle.kind && place.grade >= lowest)
            && self.taken.is_new(&puzzle.position)
    }

    /// Takes a puzzle that it [may want](Self::may_want) if there is a place for its grade, and says whether it did.
    pub fn accept(&mut self, offer: Graded) -> bool {
        let fits =
            |place: &Place| place.filling.is_none() && (place.kind, place.grade) == (offer.puzzle.kind, offer.grade);
        let Some(index) = self.places.iter().position(fits) else { return false };
        self.taken.add(&offer.puzzle.position);
        self.places[index].filling = Some(offer);
        true
    }

    /// Orders each grade of a pack from the most often solved to the least.
    pub fn sort_packs(&mut self) {
        for pack in self.places.chunks_mut(self.pack).take(Kind::OF_PACKS.len()) {
            let mut fillings: Vec<Option<Graded>> = pack.iter_mut().map(|place| place.filling.take()).collect();
            fillings.sort_by_key(|filling| filling.as_ref().map(|graded| (graded.grade, Reverse(graded.solved))));
            pack.iter_mut().zip(fillings).for_each(|(place, filling)| place.filling = filling);
        }
    }

    /// A line for each kind and grade: the puzzles found and wanted, and the share of tries that solved them.
    pub fn summary(&self) -> String {
        let line = |kind, grade| {
            let places = self.places.iter().filter(move |place| (place.kind, place.grade) == (kind, grade));
            let solved: Vec<usize> = places.clone().filter_map(|place| Some(place.filling.as_ref()?.solved)).collect();
            let share = 100.0 * solved.iter().sum::<usize>() as f64 / (TRIES * solved.len().max(1)) as f64;
            let wanted = places.count();
            (wanted > 0).then(|| format!("{kind}\tgrade {grade}\t{} of {wanted}\t{share:.0}% solved\n", solved.len()))
        };
        Kind::OF_PACKS.into_iter().flat_map(|kind| (1..=GRADES).filter_map(move |grade| line(kind, grade))).collect()
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Place { id, grade, filling, .. } in &self.places {
            if let Some(Graded { puzzle, .. }) = filling {
                writeln!(f, "{id}\t{puzzle}\t{grade}")?;
            }
        }
        Ok(())
    }
}
