//! The net in floating point, and how it learns from examples.

use tamarack_engine::lab::{Dice, Inputs, LARGEST_HEAD, MOVE, ONE, Role, Weights};
use tamarack_engine::{Hole, Marbles, Position, Seat};

use super::learner::Material;

/// The inputs of the fullest board.
const MOST_MARBLES: usize = 60;

/// In a duel only the lead decides a move, so an error that both estimates share counts for this much of one.
const SHARED_ERROR: f32 = 0.1;

/// Errors beyond this many moves pull no harder, so that a freak game cannot swamp a batch.
const LARGEST_ERROR: f32 = 2.0;

const FIRST_BIAS: f32 = 0.25;

/// How many moves one seat turned out to need from a position.
#[derive(Clone, Copy)]
pub struct Lesson {
    inputs: [u16; MOST_MARBLES],
    marbles: u8,
    role: Role,
    needed: f32,
}

impl Lesson {
    pub fn new(inputs: Inputs, position: &Position, seat: Seat, role: Role, needed: f32) -> Self {
        let mut lesson = Self { inputs: [0; MOST_MARBLES], marbles: 0, role, needed };
        inputs.of(position, seat).for_each(|input| {
            lesson.inputs[usize::from(lesson.marbles)] = input as u16;
            lesson.marbles += 1;
        });
        lesson
    }
}

/// The lesson of one seat, or of both seats of a duel.
#[derive(Clone, Copy)]
pub struct Example(pub Lesson, pub Option<Lesson>);

impl Material for Example {
    const BATCH: usize = 512;

    fn study(&self, model: &Model, gradient: &mut Model, units: &mut [f32]) -> f32 {
        let Self(first, second) = self;
        let (first_units, second_units) = units.split_at_mut(2 * model.width);
        let first_error = model.estimate(first, first_units) - first.needed;
        let Some(second) = second else {
            model.blame(first, pull(first_error), first_units, gradient);
            return first_error.abs();
        };
        let second_error = model.estimate(second, second_units) - second.needed;
        let (lead, shared) = (pull(first_error - second_error), SHARED_ERROR * pull(first_error + second_error));
        model.blame(first, shared + lead, first_units, gradient);
        model.blame(second, shared - lead, second_units, gradient);
        (first_error - second_error).abs()
    }
}

/// The fields of [`Weights`] end to end, or a number for each of them, such as its gradient.
#[derive(Clone, PartialEq, Debug)]
pub struct Model {
    pub values: Vec<f32>,
    inputs: Inputs,
    width: usize,
    mirrored: Vec<u16>,
}

impl Model {
    /// Where the weights straight from the inputs begin, after the constant of each role.
    pub const DIRECT: usize = 2;

    fn zeroed(inputs: Inputs, width: usize) -> Self {
        let values = vec![0.0; Self::DIRECT + inputs.count() + (3 + inputs.count()) * width];
        let mirrored = (0..inputs.count()).map(|input| inputs.mirrored(input) as u16).collect();
        Self { values, inputs, width, mirrored }
    }

    /// A gradient of nothing, for this model.
    pub fn blank(&self) -> Self {
        Self::zeroed(self.inputs, self.width)
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// A table of distances, with hidden units that have no say yet. From random weights no game would ever end.
    pub fn untrained(inputs: Inputs, width: usize, marbles: Marbles, dice: &mut Dice) -> Self {
        const MOVES_PER_STEP: f32 = 0.35;
        let mut model = Self::zeroed(inputs, width);
        let (heads, hidden) = (model.head(Role::ToMove), model.row(0));
        model.values[..Self::DIRECT].fill(-MOVES_PER_STEP * marbles.home_distance() as f32);
        for (weight, hole) in model.values[Self::DIRECT..].iter_mut().zip(Hole::all()) {
            // Half comes from the plain board and half from the mirrored one.
            *weight = MOVES_PER_STEP / 2.0 * Seat::ALL[0].steps_left(hole) as f32;
        }
        model.values[heads - width..heads].fill(FIRST_BIAS);
        // The rows of rivals stay zero until there are any, which keeps the solo nets small.
        model.values[hidden..][..Hole::COUNT * width].fill_with(|| first_weight(dice));
        model
    }

    /// A net that estimates just what `smaller` does, with room to learn more: its new hidden units have no say yet,
    /// and each rival's inputs start as those that all rivals shared.
    pub fn grown(smaller: &Weights, inputs: Inputs, width: usize, dice: &mut Dice) -> Self {
        // The number of marbles only sets the offsets, which are overwritten.
        let (mut model, kept, one) =
            (Self::untrained(inputs, width, Marbles::default(), dice), smaller.biases.len(), f32::from(ONE));
        let (biases, heads) = (model.biases(), [Role::ToMove, Role::Waiting].map(|role| model.head(role)));
        copy(&mut model.values, &smaller.offsets, MOVE as f32);
        copy(&mut model.values[biases..], &smaller.biases, one);
        for (head, weights) in heads.into_iter().zip(smaller.heads.chunks(kept)) {
            copy(&mut model.values[head..], weights, one);
        }
        for input in 0..inputs.count() {
            let old = if input < smaller.inputs.count() { input } else { Hole::COUNT + input % Hole::COUNT };
            let row = model.row(input);
            copy(&mut model.values[Self::DIRECT + input..], &smaller.direct[old..=old], MOVE as f32);
            copy(&mut model.values[row..], &smaller.hidden[old * kept..][..kept], one);
        }
        model
    }

    /// Keeps every weight within what its integer can hold.
    pub fn clip(&mut self) {
        let (heads, hidden) = (self.head(Role::ToMove), self.row(0));
        for (range, largest) in [(heads..hidden, LARGEST_HEAD), (hidden..self.values.len(), i8::MAX.into())] {
            let largest = f32::from(largest) / f32::from(ONE);
            self.values[range].iter_mut().for_each(|weight| *weight = weight.clamp(-largest, largest));
        }
    }

    pub fn rounded(&self) -> Weights {
        let (heads, hidden, one) = (self.head(Role::ToMove), self.row(0), f32::from(ONE));
        let words = |values: &[f32], unit: f32| values.iter().map(|value| (value * unit).round() as i16).collect();
        Weights {
            inputs: self.inputs,
            name: String::new(),
            offsets: words(&self.values[..Self::DIRECT], MOVE as f32),
            direct: words(&self.values[Self::DIRECT..self.biases()], MOVE as f32),
            biases: words(&self.values[self.biases()..heads], one),
            heads: words(&self.values[heads..hidden], one),
            hidden: self.values[hidden..].iter().map(|value| (value * one).round() as i8).collect(),
        }
    }

    /// Leaves the clipped hidden units in `units`: the plain ones, then the mirrored ones.
    fn estimate(&self, lesson: &Lesson, units: &mut [f32]) -> f32 {
        let mut needed = self.values[lesson.role as usize];
        for (side, units) in units.chunks_exact_mut(self.width).enumerate() {
            let mut rows = [0; MOST_MARBLES];
            for (row, input) in rows.iter_mut().zip(self.inputs(lesson, side)) {
                needed += self.values[Self::DIRECT + input];
                *row = self.row(input);
            }
            let rows = &rows[..lesson.marbles.into()];
            let done = self.sum_rows::<64>(rows, units, 0);
            let done = self.sum_rows::<32>(rows, units, done);
            self.sum_rows::<8>(rows, units, done);
            needed += self.output(units, lesson.role);
        }
        needed
    }

    /// What the clipped `units` of one side add to the estimate.
    pub fn output(&self, units: &[f32], role: Role) -> f32 {
        // Eight running sums, because the compiler may not reorder one.
        let (mut sums, head) = ([0.0; 8], &self.values[self.head(role)..]);
        for (units, weights) in units.as_chunks::<8>().0.iter().zip(head.as_chunks::<8>().0) {
            (0..8).for_each(|lane| sums[lane] += units[lane] * units[lane] * weights[lane]);
        }
        sums.iter().sum()
    }

    /// Works out the units from `first` on, `N` at a time so that the sums stay in registers. Returns how far it got.
    fn sum_rows<const N: usize>(&self, rows: &[usize], units: &mut [f32], mut first: usize) -> usize {
        for units in units[first..].as_chunks_mut::<N>().0 {
            let part = |start: usize| self.values[start + first..].first_chunk::<N>().expect("it is within a row");
            let mut sums = *part(self.biases());
            rows.iter().for_each(|&row| add(&mut sums, part(row)));
            *units = sums.map(|sum| sum.clamp(0.0, 1.0));
            first += N;
        }
        first
    }

    /// Back-propagates `error`, using up the `units` that [`estimate`](Self::estimate) left.
    fn blame(&self, lesson: &Lesson, error: f32, units: &mut [f32], gradient: &mut Self) {
        gradient.values[lesson.role as usize] += error;
        let head = self.head(lesson.role);
        for (side, units) in units.chunks_exact_mut(self.width).enumerate() {
            for ((unit, weight), slope) in units.iter_mut().zip(&self.values[head..]).zip(&mut gradient.values[head..])
            {
                *slope += error * *unit * *unit;
                *unit = if *unit < 1.0 { 2.0 * error * weight * *unit } else { 0.0 };
            }
            add(&mut gradient.values[self.biases()..], units);
            for input in self.inputs(lesson, side) {
                gradient.values[Self::DIRECT + input] += error;
                add(&mut gradient.values[self.row(input)..], units);
            }
        }
    }

    /// The lesson's inputs as they are, on `side` 0, or in the mirror.
    fn inputs(&self, lesson: &Lesson, side: usize) -> impl Iterator<Item = usize> {
        let plain = lesson.inputs[..lesson.marbles.into()].iter().map(|&input| usize::from(input));
        plain.map(move |input| if side == 0 { input } else { self.mirrored[input].into() })
    }

    /// An input, and the same in the mirror.
    pub fn with_mirrored(&self, input: usize) -> [usize; 2] {
        [input, self.mirrored[input].into()]
    }

    pub fn biases(&self) -> usize {
        Self::DIRECT + self.inputs.count()
    }

    pub fn head(&self, role: Role) -> usize {
        self.biases() + (1 + role as usize) * self.width
    }

    pub fn row(&self, input: usize) -> usize {
        self.biases() + (3 + input) * self.width
    }
}

/// How hard an error pulls at the weights.
pub fn pull(error: f32) -> f32 {
    error.clamp(-LARGEST_ERROR, LARGEST_ERROR)
}

fn first_weight(dice: &mut Dice) -> f32 {
    (dice.below(2001) as f32 - 1000.0) / 10_000.0
}

/// Overwrites the start of `values` with `integers`, in which `unit` stands for 1.
fn copy(values: &mut [f32], integers: &[impl Copy + Into<f32>], unit: f32) {
    values.iter_mut().zip(integers).for_each(|(value, &integer)| *value = integer.into() / unit);
}

#[inline]
pub fn add(sums: &mut [f32], terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
