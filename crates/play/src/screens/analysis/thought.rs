//! What Hard has made of one position so far.

use tamarack_engine::{Game, Hole, Move, Reason, Seat, Standing, reason};

use crate::advice::question::{Answer, LINES};

pub struct Thought {
    pub of: Game,
    /// How many answers it has had.
    pub answers: u32,
    pub standing: Standing,
    /// Best first. There is at least one.
    pub lines: Vec<Line>,
    pub can_think_on: bool,
}

pub struct Line {
    pub first: Move,
    /// Those of the move and of the likely replies, each with its seat. Passes are left out.
    pub routes: Vec<(Seat, Vec<Hole>)>,
    /// In hundredths of a move.
    pub cost: u32,
    pub reason: Option<Reason>,
}

impl Thought {
    /// `None` if the answer does not fit the game.
    pub fn new(game: &Game, answers: u32, answer: &Answer) -> Option<Self> {
        let lines = answer.lines.iter().take(LINES).map(|line| Line::new(game, &line.moves, line.cost));
        let lines: Vec<Line> = lines.collect::<Option<_>>()?;
        let fits = !lines.is_empty() && answer.needs.len() == game.position().players().count();
        let standing = Standing::new(game, &answer.needs);
        fits.then_some(Self { of: *game, answers, standing, lines, can_think_on: answer.can_think_on })
    }
}

impl Line {
    fn new(start: &Game, moves: &[Move], cost: u32) -> Option<Self> {
        let (mut game, mut routes) = (*start, Vec::new());
        for &played in moves {
            if played != Move::Pass {
                routes.push((game.position().turn(), game.route(played)));
            }
            game.play(played).ok()?;
        }
        let first = *moves.first().filter(|&&first| first != Move::Pass)?;
        Some(Self { first, routes, cost, reason: reason(start, first, None) })
    }
}
