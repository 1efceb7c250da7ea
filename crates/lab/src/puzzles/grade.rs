//! How hard a puzzle is: how often a simulated casual player solves it at the first try.
//!
//! That player overlooks hops, above all those that lead away from home. It thinks two moves ahead, but only from the
//! few first moves that catch its eye.

use std::cmp::Ordering;

use tamarack_engine::lab::Dice;
use tamarack_engine::{Hops, MoveGenerator, Players};

use super::block;
use super::board::{Board, Play};
use super::puzzle::{Kind, Puzzle};

pub const GRADES: usize = 5;
pub const TRIES: usize = 200;

/// The percentages of forward, sideways and backward hops that the player sees.
const SIGHT: [usize; 3] = [95, 70, 30];
/// How many first moves the player thinks through.
const IDEAS: usize = 12;
/// How many ways to block the player compares.
const BLOCKS: usize = 3;
/// The most hops of any move in a puzzle of the first grade.
const PLAIN_HOPS: usize = 4;

/// The least percentage of tries that succeed, for each grade but the hardest. The more moves a kind takes, the more
/// chances there are to slip, so each kind has its own scale.
fn floors(kind: Kind) -> [usize; GRADES - 1] {
    match kind {
        Kind::Home => [40, 25, 12, 4],
        Kind::Chain => [75, 55, 35, 20],
        Kind::Ladder => [60, 40, 25, 10],
        Kind::Block => [85, 65, 45, 25],
    }
}

/// A puzzle with its measure.
pub struct Graded {
    pub puzzle: Puzzle,
    /// How many of the [`TRIES`] met par.
    pub solved: usize,
    /// From 1 for easy to [`GRADES`].
    pub grade: usize,
}

impl Graded {
    pub fn new(puzzle: Puzzle, dice: &mut Dice) -> Self {
        let (board, moves, gain) = (Board::of(&puzzle.position), puzzle.solution.len(), puzzle.gain());
        let is_solved = |dice: &mut Dice| match puzzle.kind {
            Kind::Block => attempt_to_block(board, dice) == Some(puzzle.par()),
            Kind::Home | Kind::Chain | Kind::Ladder => attempt(board, moves, dice) == Some(gain),
        };
        let solved = (0..TRIES).filter(|_| is_solved(dice)).count();
        let measured = 1 + floors(puzzle.kind).into_iter().filter(|floor| 100 * solved < floor * TRIES).count();
        Self { grade: measured.max(lowest_grade(&puzzle)), puzzle, solved }
    }
}

/// The simulated player never tires or loses its place, as a person does in a long solution or on a crowded board.
/// So five moves are at least grade 2, and six at least grade 3. Grade 1 is a duel with short moves, none backward.
pub fn lowest_grade(puzzle: &Puzzle) -> usize {
    let mut board = Board::of(&puzzle.position);
    let is_plain = |&play: &Play| {
        let is_step = play.from.steps_to(play.to) == 1;
        let is_short = is_step || board.hops(play, |hop| hop.rise() >= 0).is_some_and(|hops| hops <= PLAIN_HOPS);
        board = board.after(play);
        is_short && play.rise() >= 0
    };
    match puzzle.solution.len() {
        ..=4 if puzzle.position.players() == Players::Two && puzzle.solution.iter().all(is_plain) => 1,
        ..=5 => 2,
        _ => 3,
    }
}

/// The steps that the player gains in so many moves.
fn attempt(board: Board, moves: usize, dice: &mut Dice) -> Option<i32> {
    if moves == 1 {
        return best_seen(board, dice);
    }
    let plans = ideas(board, dice).into_iter().filter_map(|first| Some((first, best_seen(board.after(first), dice)?)));
    let (first, then) = plans.max_by_key(|(first, then)| first.gain() + then)?;
    Some(first.gain() + if moves == 2 { then } else { attempt(board.after(first), moves - 1, dice)? })
}

/// What the rival can still gain after the player's block. The player is shown the threat, and overlooks other routes.
fn attempt_to_block(board: Board, dice: &mut Dice) -> Option<i32> {
    let shown = *board.for_rival().greediest().first()?;
    let stops_it = |&play: &Play| {
        let generator = MoveGenerator::new(board.after(play).for_rival().occupied(), Hops::Classic);
        !generator.destinations(shown.from).contains(shown.to)
    };
    let mut blocks: Vec<Play> = seen(board, dice).into_iter().filter(stops_it).collect();
    let compared: Vec<Play> =
        (0..BLOCKS.min(blocks.len())).map(|_| blocks.swap_remove(dice.below(blocks.len()))).collect();
    let chosen = compared.into_iter().min_by_key(|&play| best_seen(board.after(play).for_rival(), dice))?;
    Some(block::threat(board.after(chosen)))
}

/// The moves that catch the eye, drawn by lot. A forward move has far more lots than any other.
fn ideas(board: Board, dice: &mut Dice) -> Vec<Play> {
    let appeal = |play: Play| match play.gain() {
        1.. => 16,
        0 => 4,
        _ => 1,
    };
    let mut lots: Vec<Play> =
        seen(board, dice).into_iter().flat_map(|play| std::iter::repeat_n(play, appeal(play))).collect();
    let draw = || dice.pick(&lots).inspect(|drawn| lots.retain(|lot| lot != drawn));
    std::iter::from_fn(draw).take(IDEAS).collect()
}

fn best_seen(board: Board, dice: &mut Dice) -> Option<i32> {
    seen(board, dice).into_iter().map(Play::gain).max()
}

/// Every step, and the chains of which the player sees each hop.
fn seen(board: Board, dice: &mut Dice) -> Vec<Play> {
    let mut sees = |hop: Play| {
        let [forward, sideways, backward] = SIGHT;
        dice.below(100)
            < match hop.rise().cmp(&0) {
                Ordering::Greater => forward,
                Ordering::Equal => sideways,
                Ordering::Less => backward,
            }
    };
    let (generator, mut plays) = (MoveGenerator::new(board.occupied(), Hops::Classic), Vec::with_capacity(64));
    for from in board.own {
        let chains = board.chains(from, &mut sees).into_iter().map(|(to, _)| to);
        plays.extend(generator.steps(from).iter().chain(chains).map(|to| Play { from, to }));
    }
    plays
}
