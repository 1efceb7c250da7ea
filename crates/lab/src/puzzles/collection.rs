//! The places in the packs and the calendar, and the puzzles that fill them.

use std::cmp::Reverse;
use std::fmt;

use tamarack_engine::{Hole, HoleSet};

use super::board::SOLVER;
use super::grade::{GRADES, Graded, TRIES, lowest_grade};
use super::puzzle::{Kind, Puzzle};

/// The grades from Monday to Sunday.
const WEEK: [usize; 7] = [1, 2, 2, 3, 3, 4, 5];
/// A puzzle is a near repeat unless at least this many of the solver's marbles stand elsewhere.
const FEWEST_CHANGES: usize = 2;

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
    /// The solver's marbles in each puzzle so far, and their mirror images.
    taken: Vec<HoleSet>,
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
        let packs = Kind::ALL
            .into_iter()
            .flat_map(|kind| (0..pack).map(move |index| place(&kind.to_string(), index, kind, grade_in_pack(index))));
        // Three kinds take turns through seven days, so each weekday gets every kind.
        let days = (0..7 * weeks).map(|day| place("daily", day, Kind::ALL[day % 3], WEEK[day % 7]));
        Self { pack, places: packs.chain(days).collect(), taken: Vec::new() }
    }

    fn vacant(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(|place| place.filling.is_none())
    }

    pub fn vacancies(&self) -> usize {
        self.vacant().count()
    }

    /// Whether `puzzle` is worth grading: it may have a place, and neither it nor its mirror image is a near repeat.
    pub fn may_want(&self, puzzle: &Puzzle) -> bool {
        let (own, lowest) = (puzzle.position.marbles(SOLVER), lowest_grade(puzzle));
        self.vacant().any(|place| place.kind == puzzle.kind && place.grade >= lowest)
            && self.taken.iter().all(|&taken| (own - taken).len() >= FEWEST_CHANGES)
    }

    /// Takes a puzzle that it [may want](Self::may_want) if there is a place for its grade, and says whether it did.
    pub fn accept(&mut self, offer: Graded) -> bool {
        let fits =
            |place: &Place| place.filling.is_none() && (place.kind, place.grade) == (offer.puzzle.kind, offer.grade);
        let Some(index) = self.places.iter().position(fits) else { return false };
        let own = offer.puzzle.position.marbles(SOLVER);
        self.taken.extend([own, own.iter().map(mirrored).collect()]);
        self.places[index].filling = Some(offer);
        true
    }

    /// Orders each grade of a pack from the most often solved to the least.
    pub fn sort_packs(&mut self) {
        for pack in self.places.chunks_mut(self.pack).take(Kind::ALL.len()) {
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
        Kind::ALL.into_iter().flat_map(|kind| (1..=GRADES).filter_map(move |grade| line(kind, grade))).collect()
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

fn mirrored(hole: Hole) -> Hole {
    let (column, row) = hole.grid();
    Hole::all().find(|other| other.grid() == (-column, row)).expect("the board is symmetrical")
}
