//! One puzzle, or one stage of a lesson, being solved: tries, hints and the verdict.

use tamarack_engine::{Hole, Move, Seat};
use tamarack_table::{Holder, Match, Seating, Turn};

use crate::board::focus::Focus;
use crate::board::sound::Sound;
use crate::exercises::Help;
use crate::exercises::lessons::{Lesson, Stage};
use crate::exercises::puzzles::{Puzzle, PuzzleKind};
use crate::exercises::task::{Goal, Task};
use crate::session::{Movers, Note, Pace, Session, Viewer};

#[derive(Clone, Debug, PartialEq)]
pub enum Material {
    Puzzle(Box<Puzzle>),
    Lesson { lesson: &'static Lesson, stage: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Missed,
    /// The solution was played out.
    Shown,
}

pub struct Solving {
    pub material: Material,
    pub task: Task,
    pub session: Session,
    /// Once the try is over, and its last move has been seen.
    pub verdict: Option<Verdict>,
    /// Until the screen has taken note of it.
    pub has_new_verdict: bool,
    pub misses: u32,
    pub hints: u32,
    help: Help,
    /// How many moves had been made when that help was given.
    helped_at: usize,
}

impl Solving {
    pub fn new(material: Material) -> Self {
        let task = match &material {
            Material::Puzzle(puzzle) => puzzle.task.clone(),
            Material::Lesson { lesson, stage } => lesson.stages[*stage].task(),
        };
        let player = Seat::default();
        let holder_of = |seat| if seat == player { Holder::Person } else { Holder::Nobody };
        let seating = Seating::new(task.start.position().players(), holder_of);
        let table = Match::alone(task.start, seating).expect("the seats are the position's");
        let mut session = Session::new(table, Viewer::in_seat(player));
        if let Some(marble) = task.start.movable().iter().next() {
            session.board.focus = Focus::on(marble);
        }
        session.board.hides_chains = matches!(&material, Material::Puzzle(puzzle) if puzzle.kind == PuzzleKind::Chain);
        Self {
            material,
            task,
            session,
            verdict: None,
            has_new_verdict: false,
            misses: 0,
            hints: 0,
            help: Help::None,
            helped_at: 0,
        }
    }

    pub fn turns(&self) -> &[Turn] {
        self.session.timeline.turns()
    }

    pub fn stage(&self) -> Option<&'static Stage> {
        match self.material {
            Material::Lesson { lesson, stage } => Some(&lesson.stages[stage]),
            Material::Puzzle(_) => None,
        }
    }

    pub fn next_stage(&self) -> Option<Material> {
        let Material::Lesson { lesson, stage } = self.material else { return None };
        (stage + 1 < lesson.stages.len()).then_some(Material::Lesson { lesson, stage: stage + 1 })
    }

    /// The empty holes that are to be filled.
    pub fn stars(&self) -> Vec<Hole> {
        let unfilled = self.task.unfilled(self.session.timeline.shown().position());
        unfilled.iter().filter(|&hole| self.session.seat_at(hole).is_none()).collect()
    }

    /// Where the task is to block, the rival's best route as the board stands, until that is blocked.
    pub fn threat(&self) -> Option<Vec<Hole>> {
        let position = self.session.timeline.shown().position();
        let is_open = matches!(self.task.goal, Goal::Block(_)) && !self.task.is_done(position);
        is_open.then(|| self.task.threat(position).route)
    }

    /// Whether the puzzle is solved, or the lesson's last stage.
    pub fn is_complete(&self) -> bool {
        self.verdict == Some(Verdict::Solved) && self.next_stage().is_none()
    }

    fn is_done(&self) -> bool {
        self.task.is_done(self.session.timeline.decided().position())
    }

    pub fn has_used_all_moves(&self) -> bool {
        self.turns().len() >= self.task.moves
    }

    /// In a lesson, a move onto a star is never a miss, even if it leaves another star empty.
    fn is_try_over(&self) -> bool {
        let has_reached_star =
            self.stage().is_some() && self.turns().last().is_some_and(|turn| self.ends_on_star(turn));
        self.is_done() || (self.has_used_all_moves() && !has_reached_star)
    }

    fn ends_on_star(&self, turn: &Turn) -> bool {
        turn.route.last().is_some_and(|&hole| self.task.targets().contains(hole))
    }

    /// Lets `ms` pass, and judges a try that has come to its end.
    pub fn advance(&mut self, ms: f64, pace: Pace) {
        self.session.set_pace(if self.help == Help::Solution { pace.for_watching() } else { pace });
        self.session.movers = if self.is_try_over() { Movers::Nobody } else { Movers::Viewer };
        self.session.advance(ms);
        let verdict = self.judge();
        if self.verdict.is_none() && verdict.is_some() {
            self.has_new_verdict = true;
            if verdict == Some(Verdict::Solved) {
                self.session.board.sounds.push(Sound::Win);
            } else {
                self.misses = self.misses.saturating_add(1);
            }
        }
        self.verdict = verdict;
    }

    fn judge(&self) -> Option<Verdict> {
        if !self.is_try_over() || self.session.timeline.showing().is_some() {
            None
        } else if self.help == Help::Solution {
            Some(Verdict::Shown)
        } else if self.is_done() {
            Some(Verdict::Solved)
        } else {
            Some(Verdict::Missed)
        }
    }

    /// The moves on the board, unless they are the solution's being played out.
    pub fn own_moves(&self) -> Vec<Move> {
        if self.help == Help::Solution { Vec::new() } else { self.turns().iter().map(Turn::played).collect() }
    }

    /// Makes moves that were made before a reload. Their verdict has been counted.
    pub fn restore(&mut self, moves: &[Move]) {
        self.make(moves);
        self.session.show_all();
        self.verdict = self.judge();
    }

    fn make(&mut self, moves: &[Move]) {
        for &played in moves {
            if self.session.timeline.decide(played).is_err() {
                break;
            }
        }
    }

    /// Goes back to where this many moves had been made.
    pub fn go_back_to(&mut self, moves: usize) {
        self.session.rewind(moves);
        self.help = Help::None;
    }

    pub fn undo(&mut self) {
        if self.session.board.has_open_chain() {
            return self.session.take_back_chain();
        }
        let Some(last) = self.turns().last() else { return };
        let note = Note::TookBack { seat: last.seat, played: last.played(), replies: 0 };
        self.go_back_to(self.turns().len() - 1);
        self.session.note = Some(note);
    }

    // Hints.

    /// How much is given away just now. A lesson draws its moves for beginners, and for anybody who has missed.
    pub fn help(&self) -> Help {
        let is_drawn =
            matches!(self.material, Material::Lesson { lesson, .. } if lesson.is_guided() || self.misses > 0);
        if self.help == Help::Solution {
            Help::Solution
        } else if is_drawn && self.next_move().is_some() {
            Help::Move
        } else if self.helped_at == self.turns().len() {
            self.help
        } else {
            Help::None
        }
    }

    /// How many of the moves so far are the solution's.
    fn moves_on_course(&self) -> usize {
        self.turns().iter().zip(&self.task.solution).take_while(|&(made, &right)| made.played() == right).count()
    }

    /// The solution's next move or, off its course, one that finishes. With moves to spare, it is the way to a star.
    fn next_move(&self) -> Option<Move> {
        let made = self.turns().len();
        if let Some(&next) = self.task.solution.get(made)
            && self.moves_on_course() == made
        {
            return Some(next);
        }
        if self.is_try_over() {
            return None;
        }
        let game = self.session.timeline.decided();
        if self.task.moves > self.task.solution.len() {
            let stars = self.task.unfilled(game.position());
            return game.moves().into_iter().min_by_key(|&played| match played {
                Move::Marble { to, .. } => stars.iter().map(|star| star.steps_to(to)).min(),
                Move::Pass => None,
            });
        }
        game.moves().into_iter().find(|&played| {
            let mut position = *game.position();
            position.apply(played);
            self.task.is_done(&position)
        })
    }

    /// The route of the move that the help is about.
    pub fn helped_route(&self) -> Vec<Hole> {
        self.next_move().map(|played| self.session.timeline.decided().route(played)).unwrap_or_default()
    }

    /// Gives the next hint, from the last position that it knows a way on from.
    pub fn ask_for_hint(&mut self) {
        let help = self.help().next();
        if self.next_move().is_none() || help == Help::Solution {
            self.go_back_to(self.moves_on_course());
        }
        self.session.board.put_back();
        self.session.note = None;
        self.help = help;
        self.helped_at = self.turns().len();
        self.hints = self.hints.saturating_add(1);
        if help == Help::Solution {
            let rest = self.task.solution[self.helped_at..].to_vec();
            self.make(&rest);
        }
    }
}
