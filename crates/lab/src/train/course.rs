//! Learning from one seat's whole way through a game at once.
//!
//! Among six, a position sets 60 inputs, but a round changes only 12. Following the moves, instead of adding up each
//! position afresh, makes a lesson five times cheaper.

use tamarack_engine::lab::{Inputs, Role};
use tamarack_engine::{Move, Position, Seat};

use super::learner::Material;
use super::model::{Model, add, pull};

/// A game as one seat saw it, with the moves that it turned out to need after each of its own.
pub struct Course {
    inputs: Inputs,
    seat: Seat,
    start: Vec<u16>,
    events: Vec<Event>,
}

enum Event {
    /// Somebody's marble has gone from one input to another.
    Moved {
        left: u16,
        entered: u16,
    },
    Needed(f32),
}

impl Course {
    pub fn new(inputs: Inputs, start: &Position, seat: Seat) -> Self {
        Self { inputs, seat, start: inputs.of(start, seat).map(|input| input as u16).collect(), events: Vec::new() }
    }

    pub fn follow(&mut self, mover: Seat, play: Move) {
        if let Move::Marble { from, to } = play {
            let [left, entered] = [from, to].map(|hole| self.inputs.of_marble(self.seat, mover, hole) as u16);
            self.events.push(Event::Moved { left, entered });
        }
    }

    /// Notes how many moves the seat needed from here.
    pub fn teach(&mut self, needed: f32) {
        self.events.push(Event::Needed(needed));
    }
}

impl Material for Course {
    const BATCH: usize = 64;

    fn study(&self, model: &Model, gradient: &mut Model, _: &mut [f32]) -> f32 {
        let mut walk = Walk::new(model, gradient);
        let mut inputs = self.start.clone();
        for &input in &inputs {
            walk.switch(input, 1.0);
        }
        let (mut errors, mut lessons) = (0.0, 0);
        for event in &self.events {
            match *event {
                Event::Moved { left, entered } => {
                    walk.switch(left, -1.0);
                    walk.switch(entered, 1.0);
                    *inputs.iter_mut().find(|input| **input == left).expect("a marble was there") = entered;
                }
                Event::Needed(needed) => {
                    errors += walk.learn(needed).abs();
                    lessons += 1;
                }
            }
        }
        for input in inputs {
            walk.switch(input, -1.0);
        }
        walk.finish();
        errors / lessons.max(1) as f32
    }
}

/// The model's sums at one point of a course, and the blame for all lessons so far.
///
/// An input is owed the blame of the lessons during which it is set: the total when it is cleared, less the total when
/// it was set.
struct Walk<'a> {
    model: &'a Model,
    gradient: &'a mut Model,
    direct: f32,
    direct_blame: f32,
    /// The plain units, then the mirrored ones.
    sums: Vec<f32>,
    blames: Vec<f32>,
}

impl<'a> Walk<'a> {
    fn new(model: &'a Model, gradient: &'a mut Model) -> Self {
        let sums = model.values[model.biases()..][..model.width()].repeat(2);
        let direct = model.values[Role::Waiting as usize];
        Self { model, gradient, direct, direct_blame: 0.0, blames: vec![0.0; sums.len()], sums }
    }

    /// Sets an input with a `sign` of 1, or clears it with -1.
    fn switch(&mut self, input: u16, sign: f32) {
        let (model, width) = (self.model, self.model.width());
        let sides = self.sums.chunks_exact_mut(width).zip(self.blames.chunks_exact(width));
        for (input, (sums, blames)) in model.with_mirrored(input.into()).into_iter().zip(sides) {
            self.direct += sign * model.values[Model::DIRECT + input];
            self.gradient.values[Model::DIRECT + input] -= sign * self.direct_blame;
            for (sum, weight) in sums.iter_mut().zip(&model.values[model.row(input)..]) {
                *sum += sign * weight;
            }
            for (slope, blame) in self.gradient.values[model.row(input)..].iter_mut().zip(blames) {
                *slope -= sign * blame;
            }
        }
    }

    /// Adds the blame for the estimate here, and returns its error.
    fn learn(&mut self, needed: f32) -> f32 {
        let (model, width, head) = (self.model, self.model.width(), self.model.head(Role::Waiting));
        let units: Vec<f32> = self.sums.iter().map(|sum| sum.clamp(0.0, 1.0)).collect();
        let hidden: f32 = units.chunks_exact(width).map(|units| model.output(units, Role::Waiting)).sum();
        let error = self.direct + hidden - needed;
        let pull = pull(error);
        self.direct_blame += pull;
        for (units, blames) in units.chunks_exact(width).zip(self.blames.chunks_exact_mut(width)) {
            let weights = model.values[head..].iter().zip(&mut self.gradient.values[head..]);
            for ((&unit, blame), (weight, slope)) in units.iter().zip(blames).zip(weights) {
                *slope += pull * unit * unit;
                *blame += if unit < 1.0 { 2.0 * pull * weight * unit } else { 0.0 };
            }
        }
        error
    }

    /// The constant and the biases take part in every lesson.
    fn finish(self) {
        self.gradient.values[Role::Waiting as usize] += self.direct_blame;
        for blames in self.blames.chunks_exact(self.model.width()) {
            add(&mut self.gradient.values[self.model.biases()..], blames);
        }
    }
}

#[cfg(test)]
mod tests {
    use tamarack_engine::lab::{Dice, Weights, legal_moves};
    use tamarack_engine::{Game, Hops, Players, Rules};

    use super::super::model::{Example, Lesson};
    use super::*;

    #[test]
    fn a_course_teaches_what_its_positions_would_one_by_one() {
        let (mut position, mut dice) = (Position::start(Players::Six), Dice::new(3, 0));
        let weights = Weights::shipped(&Game::new(position, Rules::default()));
        let (inputs, seat) = (weights.inputs, Seat::ALL[2]);
        let model = Model::grown(&weights, inputs, weights.biases.len(), &mut dice);
        let mut units = vec![0.0; 4 * model.width()];
        let (mut course, mut one_by_one) = (Course::new(inputs, &position, seat), model.blank());
        for _ in 0..60 {
            let (mover, play) = (position.turn(), dice.pick(&legal_moves(&position, Hops::Classic)).unwrap());
            position.apply(play);
            course.follow(mover, play);
            if mover == seat {
                let needed = 30.0 + dice.below(10) as f32;
                course.teach(needed);
                let lesson = Lesson::new(inputs, &position, seat, Role::Waiting, needed);
                Example(lesson, None).study(&model, &mut one_by_one, &mut units);
            }
        }
        let mut at_once = model.blank();
        course.study(&model, &mut at_once, &mut units);
        assert!(one_by_one.values.iter().any(|slope| slope.abs() > 1.0));
        for (found, expected) in at_once.values.iter().zip(&one_by_one.values) {
            assert!((found - expected).abs() < 0.01, "{found} for {expected}");
        }
    }
}
