//! What a puzzle or a lesson asks for. The player is seat 0, and the other marbles stand still.

use tamarack_engine::{Game, Hole, HoleSet, Move, Position, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Have a marble in each of these holes.
    Fill(HoleSet),
    /// Come this many steps nearer home.
    Gain(i32),
    /// Leave the rival no move that gains more than this many steps.
    Block(i32),
}

pub struct Threat {
    pub steps: i32,
    pub route: Vec<Hole>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub start: Game,
    pub goal: Goal,
    /// How many moves may be made.
    pub moves: usize,
    /// One way to do it. Any other counts too.
    pub solution: Vec<Move>,
}

impl Task {
    /// The steps that the player has gained by `position`.
    pub fn gain(&self, position: &Position) -> i32 {
        self.start.position().distance(Seat::default()) as i32 - position.distance(Seat::default()) as i32
    }

    /// The holes that must have a marble in the end.
    pub fn targets(&self) -> HoleSet {
        match self.goal {
            Goal::Fill(holes) => holes,
            Goal::Gain(_) | Goal::Block(_) => HoleSet::EMPTY,
        }
    }

    /// Those that are still to be filled.
    pub fn unfilled(&self, position: &Position) -> HoleSet {
        self.targets() - position.marbles(Seat::default())
    }

    pub fn is_done(&self, position: &Position) -> bool {
        match self.goal {
            Goal::Fill(_) => self.unfilled(position).is_empty(),
            Goal::Gain(steps) => self.gain(position) >= steps,
            Goal::Block(steps) => self.threat(position).steps <= steps,
        }
    }

    /// The move that would gain the rival most in `position`.
    pub fn threat(&self, position: &Position) -> Threat {
        let rival = Seat::default().opposite();
        let game = Game::new(position.with_turn(rival), self.start.rules());
        let best = game.moves().into_iter().max_by_key(|played| played.advance(rival)).unwrap_or(Move::Pass);
        Threat { steps: best.advance(rival), route: game.route(best) }
    }

    /// The steps that the solution gains.
    pub fn par_gain(&self) -> i32 {
        self.solution.iter().map(|played| played.advance(Seat::default())).sum()
    }
}
