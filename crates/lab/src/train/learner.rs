//! A model under the Adam optimiser, and its checkpoint.

use tamarack_engine::lab::{Dice, Weights};

use super::model::Model;
use super::rounding::round_coarsely;

/// Something to learn from.
pub trait Material {
    /// How many of these make one step of the optimiser.
    const BATCH: usize;

    /// Adds the gradient of its loss to `gradient`, and returns the size of the error that matters to a search, in
    /// moves. `units` is room for four times the model's width.
    fn study(&self, model: &Model, gradient: &mut Model, units: &mut [f32]) -> f32;
}

/// All that training carries from one round to the next, so a run that resumes from it ends with the same weights.
#[derive(Clone, PartialEq, Debug)]
pub struct Learner {
    pub model: Model,
    pub rounds_done: u32,
    /// Running means of each weight's gradient, and of its square.
    momentum: Vec<f32>,
    energy: Vec<f32>,
}

impl Learner {
    pub fn new(model: Model) -> Self {
        // Starting with much energy makes the first steps small.
        let (momentum, energy) = (vec![0.0; model.values.len()], vec![1.0; model.values.len()]);
        Self { model, rounds_done: 0, momentum, energy }
    }

    /// Goes through `examples` once in a random order, since in the order of play each game would undo the last.
    /// Returns the mean size of the error, in moves.
    pub fn learn<M: Material>(&mut self, examples: &mut [M], rate: f32, dice: &mut Dice) -> f32 {
        (1..examples.len()).for_each(|last| examples.swap(last, dice.below(last + 1)));
        let (mut gradient, mut units, mut errors) = (self.model.blank(), vec![0.0; 4 * self.model.width()], 0.0);
        for batch in examples.chunks(M::BATCH) {
            errors += batch.iter().map(|example| example.study(&self.model, &mut gradient, &mut units)).sum::<f32>();
            let means = self.momentum.iter_mut().zip(&mut self.energy);
            for ((weight, slope), (momentum, energy)) in
                self.model.values.iter_mut().zip(&mut gradient.values).zip(means)
            {
                // The tiny terms keep the means of unused weights out of the slow subnormal range.
                *momentum += 0.1 * (*slope + 1e-20 - *momentum);
                *energy += 0.002 * (*slope * *slope + 1e-4 - *energy);
                *weight -= rate * (*momentum / energy.sqrt());
                *slope = 0.0;
            }
            self.model.clip();
        }
        errors / examples.len() as f32
    }

    /// The weights to ship.
    pub fn weights(&self, rounding_step: f32) -> Weights {
        let rounded = self.model.rounded();
        let hidden = self.energy.len() - rounded.hidden.len();
        Weights {
            hidden: round_coarsely(&self.model.values[hidden..], &self.energy[hidden..], rounding_step),
            ..rounded
        }
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let numbers = [&self.model.values, &self.momentum, &self.energy].into_iter().flatten();
        self.rounds_done.to_le_bytes().into_iter().chain(numbers.flat_map(|number| number.to_le_bytes())).collect()
    }

    /// This learner as it was at `checkpoint`, if that is one of a net as wide.
    pub fn resumed(mut self, checkpoint: &[u8]) -> Option<Self> {
        let ([rounds_done, numbers @ ..], []) = checkpoint.as_chunks() else { return None };
        if numbers.len() != 3 * self.model.values.len() {
            return None;
        }
        self.rounds_done = u32::from_le_bytes(*rounds_done);
        let slots = [&mut self.model.values, &mut self.momentum, &mut self.energy].into_iter().flatten();
        slots.zip(numbers).for_each(|(slot, bytes)| *slot = f32::from_le_bytes(*bytes));
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use tamarack_engine::lab::{Inputs, MOVE, Role};
    use tamarack_engine::{Marbles, Net, Players, Position};

    use super::super::model::{Example, Lesson};
    use super::*;

    /// Two positions at the same distance from home, which the untrained table cannot tell apart.
    fn cases() -> [(Position, f32); 2] {
        [("N1-M5", 30.0), ("N2-M7", 31.5)].map(|(play, needed)| {
            let mut position = Position::start(Players::Two);
            position.apply(play.parse().unwrap());
            (position, needed)
        })
    }

    fn fresh(width: usize) -> Learner {
        Learner::new(Model::untrained(Inputs::OwnAndRivals, width, Marbles::Ten, &mut Dice::new(0, 0)))
    }

    fn study(learner: &mut Learner, round: u64) {
        let lesson = |(position, needed): (Position, f32)| {
            Lesson::new(Inputs::OwnAndRivals, &position, position.turn().opposite(), Role::Waiting, needed)
        };
        learner.learn(&mut cases().map(|case| Example(lesson(case), None)), 0.002, &mut Dice::new(0, round));
    }

    #[test]
    fn the_engine_estimates_what_the_learner_was_taught() {
        let mut learner = fresh(8);
        (0..2000).for_each(|round| study(&mut learner, round));
        let net = Net::new(&learner.weights(1.0));
        for (position, needed) in cases() {
            let estimate = net.needed(&net.view(&position, position.turn().opposite()), Role::Waiting);
            assert!((estimate as f32 / MOVE as f32 - needed).abs() < 0.25, "{estimate} for {needed}");
        }
    }

    #[test]
    fn a_grown_net_starts_with_the_estimates_of_the_smaller_one() {
        let mut learner = fresh(8);
        (0..200).for_each(|round| study(&mut learner, round));
        let smaller = learner.weights(1.0);
        let grown = Model::grown(&smaller, Inputs::EachSeat, 24, &mut Dice::new(1, 0)).rounded();
        let grown = Weights::from_bytes(&grown.to_bytes()).unwrap();
        assert_eq!((grown.inputs, grown.biases.len()), (Inputs::EachSeat, 24));
        for position in [cases()[0].0, Position::start(Players::Six)] {
            let estimate = |net: Net| net.needed(&net.view(&position, position.turn()), Role::Waiting);
            assert_eq!(estimate(Net::new(&grown)), estimate(Net::new(&smaller)));
        }
    }

    #[test]
    fn a_checkpoint_holds_everything() {
        let mut learner = Learner { rounds_done: 3, ..fresh(8) };
        study(&mut learner, 0);
        assert_eq!(fresh(16).resumed(&learner.checkpoint()), None);
        assert_eq!(fresh(8).resumed(&learner.checkpoint()), Some(learner));
    }
}
