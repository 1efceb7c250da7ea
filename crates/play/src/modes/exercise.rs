//! A puzzle or a lesson on the board: tries, hints and the verdict.

use std::fmt;

use tamarack_engine::{Hole, Move, Seat};

use super::day::Day;
use super::lessons::{LESSONS, Lesson, Stage};
use super::puzzles::{Pack, Puzzle, PuzzleId};
use super::session::{Movers, Session};
use super::task::Task;
use crate::board::focus::Focus;
use crate::board::sound::Sound;
use crate::table::history::{History, Turn};
use crate::table::{Controller, Seating, Table};

/// What can be practised. It is written as `chain-7`, `day-20813` or `lesson-hop`, which names its progress in storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Puzzle(PuzzleId),
    Daily(Day),
    Lesson(&'static Lesson),
}

impl Subject {
    pub fn read(text: &str) -> Option<Self> {
        match text.split_once('-')? {
            ("day", number) => Some(Self::Daily(Day(number.parse().ok()?))),
            ("lesson", name) => LESSONS.iter().find(|lesson| lesson.name == name).map(Self::Lesson),
            _ => PuzzleId::read(text).map(Self::Puzzle),
        }
    }

    pub fn puzzle(self) -> Option<PuzzleId> {
        match self {
            Self::Puzzle(id) => Some(id),
            Self::Daily(day) => Some(PuzzleId::of_day(day)),
            Self::Lesson(_) => None,
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Puzzle(id) => id.fmt(f),
            Self::Daily(day) => write!(f, "day-{}", day.0),
            Self::Lesson(lesson) => write!(f, "lesson-{}", lesson.name),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Material {
    Puzzle(Box<Puzzle>),
    /// With the place of the stage.
    Lesson(&'static Lesson, usize),
}

/// How much has been given away. Each press of Hint gives the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    Marble,
    Move,
    Solution,
}

impl Help {
    #[must_use]
    pub fn next(self) -> Self {
        match self {
            Self::None => Self::Marble,
            Self::Marble => Self::Move,
            Self::Move | Self::Solution => Self::Solution,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Solved,
    Missed,
    /// The solution was played out.
    Shown,
}

pub struct Exercise {
    pub subject: Subject,
    pub material: Material,
    pub task: Task,
    pub session: Session,
    /// Once the try is over, and its last move has been seen.
    pub mark: Option<Mark>,
    /// Until the app has taken note of it.
    pub has_new_mark: bool,
    pub misses: u32,
    pub hints: u32,
    /// With how many moves had been made when it was given.
    help: (Help, usize),
}

impl Exercise {
    pub fn new(subject: Subject, material: Material) -> Self {
        let task = match &material {
            Material::Puzzle(puzzle) => puzzle.task.clone(),
            Material::Lesson(lesson, stage) => lesson.stages[*stage].task(),
        };
        let seating = Seating::new(task.start.position().players(), Seat::default(), |_| Controller::Remote);
        let mut session = Session::new(Table { history: History::alone(task.start), seating });
        session.board.focus = task.start.movable().iter().next().map_or(session.board.focus, Focus::on);
        session.board.hides_chains = matches!(&material, Material::Puzzle(puzzle) if puzzle.kind == Pack::Chain);
        Self {
            subject,
            material,
            task,
            session,
            mark: None,
            has_new_mark: false,
            misses: 0,
            hints: 0,
            help: (Help::None, 0),
        }
    }

    pub fn history(&self) -> &History {
        &self.session.table.history
    }

    pub fn stage(&self) -> Option<&'static Stage> {
        if let Material::Lesson(lesson, stage) = self.material { Some(&lesson.stages[stage]) } else { None }
    }

    /// The holes that a lesson wants filled.
    pub fn stars(&self) -> Vec<Hole> {
        self.task
            .unfilled(self.history().shown().position())
            .iter()
            .filter(|&hole| self.stage().is_some() && self.session.seat_at(hole).is_none())
            .collect()
    }

    pub fn next_stage(&self) -> Option<Material> {
        let Material::Lesson(lesson, stage) = self.material else { return None };
        (stage + 1 < lesson.stages.len()).then_some(Material::Lesson(lesson, stage + 1))
    }

    /// Whether the puzzle is solved, or the lesson's last stage.
    pub fn is_complete(&self) -> bool {
        self.mark == Some(Mark::Solved) && self.next_stage().is_none()
    }

    /// Lets `ms` pass, and marks a try that has come to its end.
    pub fn advance(&mut self, ms: f64) {
        let is_over = |history: &History| {
            self.task.is_done(history.decided().position()) || history.turns().len() >= self.task.moves
        };
        self.session.movers = if is_over(self.history()) { Movers::Nobody } else { Movers::People };
        self.session.advance(ms);
        let mark = match self.history().showing() {
            None if self.session.movers == Movers::Nobody => Some(match self.help.0 {
                Help::Solution => Mark::Shown,
                _ if self.task.is_done(self.history().decided().position()) => Mark::Solved,
                _ => Mark::Missed,
            }),
            _ => None,
        };
        self.has_new_mark |= self.mark.is_none() && mark.is_some();
        match (std::mem::replace(&mut self.mark, mark), mark) {
            (None, Some(Mark::Solved)) => self.session.board.sounds.push(Sound::Win),
            (None, Some(Mark::Missed | Mark::Shown)) => self.misses = self.misses.saturating_add(1),
            _ => {}
        }
    }

    /// The moves on the board, unless they are the solution's being played out.
    pub fn own_moves(&self) -> Vec<Move> {
        self.history().turns().iter().filter(|_| self.help.0 != Help::Solution).map(Turn::played).collect()
    }

    /// Makes moves that were made before a reload. Their mark has been counted.
    pub fn restore(&mut self, moves: &[Move]) {
        let misses = self.misses;
        let made = moves.iter().take_while(|&&played| self.session.table.history.decide(played).is_ok()).count();
        self.session.seek(made);
        self.advance(0.0);
        (self.misses, self.has_new_mark, self.session.board.sounds) = (misses, false, Vec::new());
    }

    /// Goes back to where this many moves had been made.
    pub fn go_to(&mut self, moves: usize) {
        self.session.seek(moves);
        self.help = (Help::None, 0);
    }

    pub fn undo(&mut self) {
        if self.session.take_back_move() {
            self.help = (Help::None, 0);
        }
    }

    /// A lesson draws its moves for beginners, and for anybody who has missed.
    pub fn help(&self) -> Help {
        let is_drawn = matches!(self.material, Material::Lesson(lesson, _) if lesson.is_guided() || self.misses > 0);
        match self.help {
            (Help::Solution, _) => Help::Solution,
            _ if is_drawn && self.next_move().is_some() => Help::Move,
            (help, moves) if moves == self.history().turns().len() => help,
            _ => Help::None,
        }
    }

    /// How many of the moves so far are the solution's.
    fn on_course(&self) -> usize {
        self.history()
            .turns()
            .iter()
            .map(Turn::played)
            .zip(&self.task.solution)
            .take_while(|(made, right)| made == *right)
            .count()
    }

    /// The solution's next move or, off its course, one that finishes. With moves to spare, it is the way to a star.
    fn next_move(&self) -> Option<Move> {
        let (game, made) = (self.history().decided(), self.history().turns().len());
        let finishes = |&played: &Move| {
            let mut position = *game.position();
            position.apply(played);
            self.task.is_done(&position)
        };
        let steps_to_go = |&played: &Move| match played {
            Move::Marble { to, .. } => self.task.unfilled(game.position()).iter().map(|star| star.steps_to(to)).min(),
            Move::Pass => None,
        };
        match self.task.solution.get(made) {
            Some(&next) if self.on_course() == made => Some(next),
            _ if made >= self.task.moves => None,
            _ if self.task.moves > self.task.solution.len() => game.moves().into_iter().min_by_key(steps_to_go),
            _ => game.moves().into_iter().find(finishes),
        }
    }

    /// The route of the move that the help is about.
    pub fn helped_route(&self) -> Vec<Hole> {
        self.next_move().map(|played| self.history().decided().route(played)).unwrap_or_default()
    }

    /// Gives the next hint, from the last position that it knows a way on from.
    pub fn ask_for_hint(&mut self) {
        let help = self.help().next();
        if self.next_move().is_none() || help == Help::Solution {
            self.go_to(self.on_course());
        }
        self.session.board.put_back();
        (self.help, self.hints, self.session.note) =
            ((help, self.history().turns().len()), self.hints.saturating_add(1), None);
        for &played in self.task.solution.iter().skip(self.help.1).filter(|_| help == Help::Solution) {
            let _ = self.session.table.history.decide(played);
        }
    }
}
