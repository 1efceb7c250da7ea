//! The lessons. Each stage is a few marbles, and stars to reach.

use tamarack_engine::{Game, Hole, HomeRule, Hops, Position, Rules};

use super::task::{Goal, Task};
use crate::advice::slip::SlipKind;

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
    /// In a stage without stars, the most steps that the rival may be left.
    leaves: Option<i32>,
}

const fn stage(words: &'static str, [own, others, stars]: [&'static str; 3], solution: &'static str) -> Stage {
    Stage { words, own, others, stars, solution, spare: 0, hops: Hops::Classic, threat: "", leaves: None }
}

const HOME: &str = "A1 B1 B2 C1 C2 C3 D1 D2 D3 D4";
const START: &str = "N1 N2 N3 N4 O1 O2 O3 P1 P2 Q1";

/// How to play. Doing them all earns the medal.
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

/// How to play well.
pub static STRATEGY: [Lesson; 4] = [
    Lesson {
        name: "openings",
        stages: [
            stage("lesson-openings-1", [START, "", "M6 L6"], "N1-M6 P1-L6"),
            stage("lesson-openings-2", [START, "", "M5 L4"], "N1-M5 P1-L4"),
        ],
    },
    Lesson {
        name: "rear",
        stages: [
            stage("lesson-rear-1", ["N2 M7 K7 I6", "", "H6"], "N2-H6"),
            stage("lesson-rear-2", ["O2 N3 L8 J7", "", "I6 K8"], "O2-I6 N3-M8 M8-K8"),
        ],
    },
    Lesson {
        name: "blocking",
        stages: [
            Stage { leaves: Some(2), ..stage("lesson-blocking-1", ["J6 L6 M9", "G6 H6", ""], "J6-I5") },
            Stage { leaves: Some(2), ..stage("lesson-blocking-2", ["I7 J6 J7 L6 L8", "G6 H6", ""], "I7-I6") },
        ],
    },
    Lesson {
        name: "filling",
        stages: [
            stage("lesson-filling-1", ["B1 B2 C1 C2 C3 D1 D2 D3 D4 E7", "", HOME], "C1-A1 E7-C1"),
            stage("lesson-filling-2", ["A1 B1 B2 C1 C3 D1 D2 D4 F6 G6", "", HOME], "G6-C2 F6-E7 E7-D3"),
        ],
    },
];

/// So that a child who cannot read yet gets through these, their moves are always drawn.
const GUIDED: usize = 3;

impl Lesson {
    pub fn named(name: &str) -> Option<&'static Self> {
        LESSONS.iter().chain(&STRATEGY).find(|lesson| lesson.name == name)
    }

    /// The one that teaches how to avoid such slips.
    pub fn against(slip: SlipKind) -> &'static Self {
        let name = match slip {
            SlipKind::Chain => "chain",
            SlipKind::Ladder | SlipKind::Edge => "ladder",
            SlipKind::Block => "blocking",
            SlipKind::Rear => "rear",
            SlipKind::Home => "filling",
        };
        Self::named(name).expect("it is a lesson's name")
    }

    pub fn is_basic(&self) -> bool {
        LESSONS.contains(self)
    }

    /// The lessons that it is one of.
    pub fn course(&self) -> &'static [Self] {
        if self.is_basic() { &LESSONS } else { &STRATEGY }
    }

    pub fn number(&self) -> usize {
        1 + self.course().iter().take_while(|lesson| *lesson != self).count()
    }

    pub fn is_guided(&self) -> bool {
        LESSONS[..GUIDED].contains(self)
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
        let goal = self.leaves.map_or_else(|| Goal::Fill(holes(self.stars)), Goal::Block);
        Task { start, goal, moves: solution.len() + self.spare, solution }
    }

    pub fn threat(&self) -> Vec<Hole> {
        holes(self.threat)
    }
}
