//! The learned evaluation: how many more moves a seat needs.
//!
//! The net sees the board from the seat's side: its own marbles and the rival's, or in a crowd those of each seat. It
//! has one hidden layer of clipped, squared units. Every unit sees the board twice, once in a mirror, which doubles the
//! net for no more weights and makes it exactly symmetric. A move changes the sums by two rows of 16-bit integers,
//! eight at a time with SIMD.

use alloc::vec::Vec;

use super::inputs::Inputs;
use super::kernel::{self, Lanes, lanes};
use super::weights::{MOVE, ONE, Weights};
use crate::moves::Move;
use crate::position::Position;
use crate::seat::Seat;

/// Divides the kernel's output, which has three factors of [`ONE`], down to [`MOVE`]s.
const OUTPUT_SHIFT: u32 = 3 * ONE.ilog2() - MOVE.ilog2();

/// Whose turn it is, for the seat whose moves are estimated. Only the nets for two players learn `ToMove`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The seat is about to move.
    ToMove,
    /// It has just moved.
    Waiting,
}

/// What the net has summed up of one position for one seat. A move changes it by two rows of weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    seat: Seat,
    direct: i32,
    sums: Vec<Lanes>,
}

/// A small neural net that estimates how many more moves a seat needs. Each kind of game has its own.
///
/// It never changes, so any number of [`Thinker`](crate::Thinker)s and threads can share one.
//
// These are the `Weights`, laid out for speed: every row has the plain units followed by the mirrored ones. The hidden
// methods are for the lab's trainer.
pub struct Net {
    inputs: Inputs,
    offsets: [i32; 2],
    direct: Vec<i32>,
    biases: Vec<Lanes>,
    heads: [Vec<Lanes>; 2],
    rows: Vec<Lanes>,
}

impl Net {
    /// Reads the contents of a `.net` file, unless they are not those of a net.
    pub fn from_bytes(file: &[u8]) -> Option<Self> {
        Weights::from_bytes(file).map(|weights| Self::new(&weights))
    }

    /// Lays out `weights`.
    #[doc(hidden)]
    pub fn new(weights: &Weights) -> Self {
        let (inputs, width) = (weights.inputs, weights.biases.len());
        let mut rows = Vec::with_capacity(2 * weights.hidden.len());
        for input in (0..inputs.count()).flat_map(|input| [input, inputs.mirrored(input)]) {
            rows.extend(weights.hidden[input * width..][..width].iter().map(|&weight| i16::from(weight)));
        }
        let direct = |input: usize| i32::from(weights.direct[input]);
        Self {
            inputs,
            offsets: [0, 1].map(|role| weights.offsets[role].into()),
            direct: (0..inputs.count()).map(|input| direct(input) + direct(inputs.mirrored(input))).collect(),
            biases: lanes(&weights.biases.repeat(2)),
            heads: [0, 1].map(|role| lanes(&weights.heads[role * width..][..width].repeat(2))),
            rows: lanes(&rows),
        }
    }

    /// Sums up `position` for `seat`.
    #[doc(hidden)]
    pub fn view(&self, position: &Position, seat: Seat) -> View {
        let mut view = View { seat, direct: 0, sums: self.biases.clone() };
        for input in self.inputs.of(position, seat) {
            view.direct += self.direct[input];
            view.sums.iter_mut().zip(self.row(input)).for_each(|(sum, &weight)| *sum += weight);
        }
        view
    }

    /// Updates `view` for a move by `mover`.
    #[inline]
    #[doc(hidden)]
    pub fn play(&self, view: &mut View, mover: Seat, play: Move) {
        let (left, entered) = self.changed_inputs(view.seat, mover, play);
        view.direct += self.direct[entered] - self.direct[left];
        for ((sum, &left), &entered) in view.sums.iter_mut().zip(self.row(left)).zip(self.row(entered)) {
            *sum += entered - left;
        }
    }

    /// As [`play`](Self::play), but leaves `before` as it is and overwrites `after`, a view of the same seat.
    #[inline]
    pub(crate) fn play_into(&self, before: &View, after: &mut View, mover: Seat, play: Move) {
        let (left, entered) = self.changed_inputs(before.seat, mover, play);
        after.direct = before.direct + self.direct[entered] - self.direct[left];
        let changes = self.row(left).iter().zip(self.row(entered));
        for ((sum, &old), (&left, &entered)) in after.sums.iter_mut().zip(&before.sums).zip(changes) {
            *sum = old - left + entered;
        }
    }

    /// The moves that the view's seat needs, in [`MOVE`]s.
    #[doc(hidden)]
    pub fn needed(&self, view: &View, role: Role) -> i32 {
        self.needed_after(view, role, view.seat, Move::Pass)
    }

    /// What [`needed`](Self::needed) would be after a move by `mover`.
    #[inline]
    #[doc(hidden)]
    pub fn needed_after(&self, view: &View, role: Role, mover: Seat, play: Move) -> i32 {
        let (left, entered) = self.changed_inputs(view.seat, mover, play);
        let hidden = kernel::output(&view.sums, self.row(left), self.row(entered), &self.heads[role as usize]);
        self.offsets[role as usize] + view.direct + self.direct[entered] - self.direct[left] + (hidden >> OUTPUT_SHIFT)
    }

    /// The input that a move clears and the one that it sets. For a pass they cancel out.
    #[inline]
    fn changed_inputs(&self, seat: Seat, mover: Seat, play: Move) -> (usize, usize) {
        match play {
            Move::Marble { from, to } => [from, to].map(|hole| self.inputs.of_marble(seat, mover, hole)).into(),
            Move::Pass => (0, 0),
        }
    }

    #[inline]
    fn row(&self, input: usize) -> &[Lanes] {
        &self.rows[input * self.biases.len()..][..self.biases.len()]
    }
}
