//! The lessons. Each stage is a few marbles, and stars to reach.

use tamarack_engine::{Game, Hole, HomeRule, Hops, Position, Rules};

use super::task::{Goal, Task};

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// It names the lesson in storage and in the catalogue.
    pub name: &'static str,
    pub stages: [Stage; 2],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    /// The id of its sentence.
    pub words: &'static str,
    own: &'static str,
    others: &'static str,
    /// A star under a marble shows once that marble has left, and must be filled again.
    stars: &'static str,
    solution: &'static str,
    /// Moves that are allowed beyond the solution's.
    spare: usize,
    hops: Hops,
    /// A route of the rival's to draw.
    threat: &'static str,
}

const fn stage(words: &'static str, [own, others, stars]: [&'static str; 3], solution: &'static str) -> Stage {
    Stage { words, own, others, stars, solution, spare: 0, hops: Hops::Classic, threat: "" }
}

const HOME: &str = "A1 B1 B2 C1 C2 C3 D1 D2 D3 D4";

pub static LESSONS: [Lesson; 8] = [
    Lesson {
        name: "step",
        stages: [
            Stage { spare: 8, ..stage("lesson-step-1", ["K6", "", "J6"], "K6-J6") },
            Stage { spare: 8, ..stage("lesson-step-2", ["J6", "", "G6"], "J6-I5 I5-H6 H6-G6") },
        ],
    },
    Lesson {
        name: "hop",
        stages: [
            stage("lesson-hop-1", ["K6", "J6", "I6"], "K6-I6"),
            stage("lesson-hop-2", ["I6 I5", "", "I5 I4"], "I6-I4"),
        ],
    },
    Lesson {
        name: "chain",
        stages: [
            stage("lesson-chain-1", ["M7", "L7 J7", "I7"], "M7-I7"),
            stage("lesson-chain-2", ["M7", "L7 J6 I4 H4", "G5"], "M7-G5"),
        ],
    },
    Lesson {
        name: "ladder",
        stages: [
            stage("lesson-ladder-1", ["M7 L7 K6", "H5", "J6 G5"], "K6-J6 M7-G5"),
            stage("lesson-ladder-2", ["N2 M7 L8", "I6 G6", "F6"], "L8-K7 N2-F6"),
        ],
    },
    Lesson {
        name: "together",
        stages: [
            stage("lesson-together-1", ["M7 L7 J6", "H5", "G5"], "M7-G5"),
            stage("lesson-together-2", ["L6 K6", "", "H7 G8"], "L6-J6 K6-I6 J6-H7 I6-G8"),
        ],
    },
    Lesson {
        name: "home",
        stages: [
            stage("lesson-home-1", ["E7 D2 B1", "", "A1"], "E7-A1"),
            stage("lesson-home-2", ["A1 B1 B2 C1 C3 D2 D3 D4 E5 E6", "", HOME], "E6-C2 E5-D1"),
        ],
    },
    Lesson {
        name: "block",
        stages: [
            Stage { threat: "G6 I6 K6 M6", ..stage("lesson-block-1", ["I7 J6 L6", "G6 H6", "I6"], "I7-I6") },
            stage("lesson-block-2", ["B1 B2 C1 C2 C3 D2 D3 D4 E5", "A1", "B1 B2 C1 C2 C3 D1 D2 D3 D4"], "E5-D1"),
        ],
    },
    Lesson {
        name: "long",
        stages: [
            Stage { hops: Hops::Long, ..stage("lesson-long-1", ["M5", "K5", "I5"], "M5-I5") },
            Stage { hops: Hops::Long, ..stage("lesson-long-2", ["M5", "J5 G5", "G3"], "M5-G3") },
        ],
    },
];

/// So that a child who cannot read yet gets through these, their moves are always drawn.
const GUIDED: usize = 3;

impl Lesson {
    pub fn number(&self) -> usize {
        1 + LESSONS.iter().take_while(|lesson| *lesson != self).count()
    }

    pub fn is_guided(&self) -> bool {
        self.number() <= GUIDED
    }
}

fn holes<T: FromIterator<Hole>>(names: &str) -> T {
    names.split(' ').flat_map(str::parse).collect()
}

impl Stage {
    pub fn task(&self) -> Task {
        let position = Position::arranged(holes(self.own), holes(self.others));
        let solution: Vec<_> = self.solution.split(' ').flat_map(str::parse).collect();
        let start = Game::new(position, Rules { home: HomeRule::AllTen, hops: self.hops, ..Rules::default() });
        Task { start, goal: Goal::Fill(holes(self.stars)), moves: solution.len() + self.spare, solution }
    }

    pub fn threat(&self) -> Vec<Hole> {
        holes(self.threat)
    }
}
