//! The moves of a game, with two cursors: what has been decided, and what has been shown.

use tamarack_engine::{Game, Hole, IllegalMove, Move, Record, Seat};

use super::house::Variant;
use super::notation::MOST_MOVES;

#[derive(Clone, Debug)]
pub struct Turn {
    pub seat: Seat,
    /// The holes the marble visited. Empty for a pass.
    pub route: Vec<Hole>,
    /// Whether it is the pass of a seat that has finished, which is never shown.
    pub is_silent: bool,
    after: Game,
}

impl Turn {
    /// The move, without its route.
    pub fn played(&self) -> Move {
        move_along(&self.route)
    }

    pub fn is_pass(&self) -> bool {
        self.route.is_empty()
    }
}

pub fn move_along(route: &[Hole]) -> Move {
    match *route {
        [from, .., to] => Move::Marble { from, to },
        _ => Move::Pass,
    }
}

/// How many hops a route has: none if it is a step or a pass.
pub fn hops_in(route: &[Hole]) -> usize {
    route.windows(2).filter(|leg| leg[0].steps_to(leg[1]) > 1).count()
}

/// A game's turns. Campers and saves follow the decided game, so campers think while marbles still fly.
/// Everything that the player sees follows the shown game.
#[derive(Clone, Debug)]
pub struct History {
    start: Game,
    /// The decided turns, then any that were undone and can be redone.
    line: Vec<Turn>,
    decided: usize,
    shown: usize,
    /// Whether the other seats stand still, and nobody wins.
    is_alone: bool,
}

impl History {
    /// For an exercise, in which the seat to move makes every move.
    pub fn alone(start: Game) -> Self {
        Self { start, line: Vec::new(), decided: 0, shown: 0, is_alone: true }
    }

    /// Replays a record up to its first illegal move, with everything shown.
    pub fn replay(record: &Record) -> Self {
        let mut history = Self { is_alone: false, ..Self::alone(record.first_game()) };
        history.shown = record.moves.iter().take_while(|&&played| history.decide(played).is_ok()).count();
        history
    }

    /// The decided game, written down.
    pub fn record(&self) -> Record {
        self.record_until(self.decided)
    }

    /// The first `turns` of the line, written down.
    pub fn record_until(&self, turns: usize) -> Record {
        let moves = self.line[..turns].iter().map(Turn::played).collect();
        Record { start: *self.start.position(), rules: self.start.rules(), moves }
    }

    /// Lets a game that somebody has won go on for places.
    pub fn play_on(&mut self) {
        let (routes, variant) =
            (self.turns().iter().map(|turn| turn.route.clone()).collect::<Vec<_>>(), Variant::of(&self.start));
        *self = Self::replay(&variant.with_places(true).game(*self.start.position(), Vec::new()));
        self.shown = routes.iter().take_while(|route| self.decide_along(route).is_ok()).count();
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The game after every decided turn.
    pub fn decided(&self) -> &Game {
        self.after(self.decided)
    }

    /// The game as the player sees it.
    pub fn shown(&self) -> &Game {
        self.after(self.shown)
    }

    /// The game after the first `turns` of the line.
    pub fn after(&self, turns: usize) -> &Game {
        self.line[..turns].last().map_or(&self.start, |turn| &turn.after)
    }

    pub fn turns(&self) -> &[Turn] {
        &self.line[..self.decided]
    }

    /// Every decided turn, then those that were undone.
    pub fn line(&self) -> &[Turn] {
        &self.line
    }

    pub fn shown_turns(&self) -> &[Turn] {
        &self.line[..self.shown]
    }

    /// The turn being shown, if the shown game is behind.
    pub fn showing(&self) -> Option<&Turn> {
        self.turns().get(self.shown)
    }

    /// Whether the game is as long as a game may be.
    pub fn is_full(&self) -> bool {
        self.decided >= MOST_MOVES
    }

    /// Adds a move by a shortest route.
    pub fn decide(&mut self, played: Move) -> Result<(), IllegalMove> {
        if self.is_full() {
            return Err(IllegalMove::GameOver);
        }
        let mut after = *self.decided();
        let (seat, route) = (after.position().turn(), after.route(played));
        after.play(played)?;
        if self.is_alone {
            after = Game::new(after.position().with_turn(seat), after.rules());
        }
        self.forget_undone();
        self.line.push(Turn { seat, route, is_silent: self.decided().has_finished(seat), after });
        self.decided += 1;
        self.pass_over_silence();
        Ok(())
    }

    /// Adds a move by the route that the player took.
    pub fn decide_along(&mut self, route: &[Hole]) -> Result<(), IllegalMove> {
        self.decide(move_along(route))?;
        if let Some(turn) = self.line.last_mut() {
            turn.route = route.to_vec();
        }
        Ok(())
    }

    /// Counts the turn being shown as seen.
    pub fn finish_showing(&mut self) {
        self.shown = self.decided.min(self.shown + 1);
        self.pass_over_silence();
    }

    fn pass_over_silence(&mut self) {
        while self.showing().is_some_and(|turn| turn.is_silent) {
            self.shown += 1;
        }
    }

    /// Undoes or redoes turns, until this many are decided.
    pub fn seek(&mut self, turns: usize) {
        self.decided = turns.min(self.line.len());
        self.shown = self.shown.min(self.decided);
        self.pass_over_silence();
    }

    /// Counts this many turns as seen, and no more.
    pub fn show_again_from(&mut self, turns: usize) {
        self.shown = turns.min(self.decided);
        self.pass_over_silence();
    }

    pub fn forget_undone(&mut self) {
        self.line.truncate(self.decided);
    }

    /// The most hops in one of the seat's moves, each by its shortest route.
    pub fn longest_chain(&self, seat: Seat) -> usize {
        let own = self.turns().iter().enumerate().filter(|(_, turn)| turn.seat == seat);
        own.map(|(place, turn)| hops_in(&self.after(place).route(turn.played()))).max().unwrap_or(0)
    }

    /// How many turns the seat has had, those before the starting position included.
    pub fn turns_of(&self, seat: Seat) -> u32 {
        let start = self.start.position();
        let here = self.turns().iter().filter(|turn| turn.seat == seat && !turn.is_silent).count();
        (start.played() / start.players().count() as u32).saturating_add(here as u32)
    }
}
