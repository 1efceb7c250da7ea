//! Why one move is better than another. A reason is given only where the position bears it out.

use alloc::vec::Vec;

use crate::game::Game;
use crate::hole::Hole;
use crate::holeset::HoleSet;
use crate::moves::Move;
use crate::position::Position;
use crate::route::Routes;
use crate::rules::Rules;
use crate::seat::Seat;

/// A difference of fewer steps than this is a reason only if there is no better one.
const MARGIN: i32 = 2;
/// A marble this many steps behind all the others has been left behind.
const STRAGGLER_GAP: u32 = 2;
/// A marble this many steps behind another is well behind it.
const REAR_GAP: i32 = 3;
/// From this many half holes beside the line from tip to tip, there is little to hop over.
const EDGE: i8 = 3;
/// With no more marbles than this outside the home, all that matters is the order in which they go in.
const LAST_MARBLES: usize = 3;

/// What the better of two moves has that the other lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The better move is a chain of this many hops, and gains more.
    Chain(usize),
    /// After the better move the player has this chain, and after the other nothing like it.
    Ladder {
        /// The holes of the chain.
        route: Vec<Hole>,
        /// Whether it could be made already.
        was_open: bool,
    },
    /// After the other move the next player has this chain, and after the better one nothing like it.
    RivalChain {
        /// Whose chain it is.
        rival: Seat,
        /// Its holes.
        route: Vec<Hole>,
        /// Whether it could be made already.
        was_open: bool,
    },
    /// The better move brings this marble along, and the other leaves it behind.
    Straggler(Hole),
    /// The better move advances this marble, which is at the back, and the other moves one far ahead of it.
    Rear(Hole),
    /// The other move goes outwards, and ends farther from the middle than the better one.
    Edge,
    /// The other move shuts the way to this hole of the home. With no other move, the better one fills it.
    Home(Hole),
    /// The better move gains this many steps more.
    Ground(i32),
    /// The other move goes backwards.
    Retreat,
    /// With the two best moves that follow it, the better move gains this many steps more.
    Plan(i32),
    /// After the other move, this rival can gain this many steps more in two moves.
    RivalPlan(Seat, i32),
    /// Only the last few marbles are out, so the moves differ in how those get in.
    Finish,
}

/// What `better` has that `other` lacks, or with no other what it achieves. Both are legal in `game`.
pub fn reason(game: &Game, better: Move, other: Option<Move>) -> Option<Reason> {
    if other == Some(better) {
        return None;
    }
    let moves = Comparison {
        game,
        seat: game.position().turn(),
        better: Leap::of(better)?,
        other: other.and_then(Leap::of),
        now: Outlook::after(game, None),
        after_better: Outlook::after(game, Some(better)),
        after_other: Outlook::after(game, other),
    };
    // The weightiest reasons come first.
    moves
        .retreat_reason(MARGIN)
        .or_else(|| moves.best_chain_reason(MARGIN))
        .or_else(|| moves.home().map(Reason::Home))
        .or_else(|| moves.straggler().map(Reason::Straggler))
        .or_else(|| moves.retreat_reason(1))
        .or_else(|| moves.ground_reason(MARGIN))
        .or_else(|| moves.rear().map(Reason::Rear))
        .or_else(|| moves.best_chain_reason(1))
        .or_else(|| moves.edge_reason())
        .or_else(|| moves.ground_reason(1))
        .or_else(|| moves.finish_reason())
        .or_else(|| moves.plan_reason())
}

/// A move that is no pass.
#[derive(Clone, Copy)]
struct Leap {
    from: Hole,
    to: Hole,
}

impl Leap {
    fn of(played: Move) -> Option<Self> {
        match played {
            Move::Marble { from, to } => Some(Self { from, to }),
            Move::Pass => None,
        }
    }

    fn as_move(self) -> Move {
        Move::Marble { from: self.from, to: self.to }
    }
}

/// A position that might come about.
struct Outlook {
    position: Position,
    rules: Rules,
}

impl Outlook {
    fn after(game: &Game, played: Option<Move>) -> Self {
        let mut position = *game.position();
        if let Some(played) = played {
            position.apply(played);
        }
        Self { position, rules: game.rules() }
    }

    /// What the seat could do here, if it were its turn.
    fn moves(&self, seat: Seat) -> Vec<Leap> {
        let game = Game::new(self.position.with_turn(seat), self.rules);
        let generator = game.generator();
        let mut moves = Vec::new();
        for from in self.position.marbles(seat) {
            for to in generator.destinations(from) - game.forbidden() {
                moves.push(Leap { from, to });
            }
        }
        moves
    }

    /// The most that a move of the seat's gains, and its route if it hops.
    fn best(&self, seat: Seat) -> (i32, Vec<Hole>) {
        let Some(best) = self.moves(seat).into_iter().max_by_key(|leap| leap.as_move().advance(seat)) else {
            return (0, Vec::new());
        };
        let route = Routes::continuing(&self.position, self.rules.hops, &[best.from]).to(best.to);
        (best.as_move().advance(seat), route.unwrap_or_default())
    }

    /// The most that the seat gains in two moves in a row.
    fn best_of_two(&self, seat: Seat) -> i32 {
        let with_next = |leap: Leap| {
            let mut position = self.position.with_turn(seat);
            position.apply(leap.as_move());
            let next =
                Self { position, ..*self }.moves(seat).into_iter().map(|next| next.as_move().advance(seat)).max();
            leap.as_move().advance(seat) + next.unwrap_or(0)
        };
        self.moves(seat).into_iter().filter(|leap| leap.as_move().advance(seat) >= 0).map(with_next).max().unwrap_or(0)
    }

    fn allows(&self, seat: Seat, route: &[Hole]) -> bool {
        self.moves(seat).iter().any(|leap| route.first() == Some(&leap.from) && route.last() == Some(&leap.to))
    }

    /// The holes of the seat's home that a marble from outside can reach.
    fn entrances(&self, seat: Seat) -> HoleSet {
        let home = self.position.home_of(seat);
        let coming_in = self.moves(seat).into_iter().filter(|leap| !home.contains(leap.from) && home.contains(leap.to));
        coming_in.map(|leap| leap.to).collect()
    }

    fn straggler(&self, seat: Seat) -> Option<Hole> {
        let marbles = self.position.marbles(seat);
        let is_far_behind = |hole: Hole| {
            let mut others = marbles.iter().filter(|&other| other != hole);
            others.all(|other| seat.steps_left(other) + STRAGGLER_GAP <= seat.steps_left(hole))
        };
        (marbles - self.position.home_of(seat)).iter().find(|&hole| is_far_behind(hole))
    }
}

/// A reason, with the steps that it is worth.
struct Weighed {
    steps: i32,
    reason: Reason,
}

/// Two moves side by side. Each method looks for one kind of reason.
struct Comparison<'a> {
    game: &'a Game,
    seat: Seat,
    better: Leap,
    other: Option<Leap>,
    now: Outlook,
    after_better: Outlook,
    after_other: Outlook,
}

impl Comparison<'_> {
    fn steps_left(&self, hole: Hole) -> i32 {
        self.seat.steps_left(hole) as i32
    }

    /// How many steps more the better move gains.
    fn ground(&self) -> i32 {
        let gain = |leap: Leap| leap.as_move().advance(self.seat);
        gain(self.better) - self.other.map_or(0, gain)
    }

    fn ground_reason(&self, least_steps: i32) -> Option<Reason> {
        (self.ground() >= least_steps).then(|| Reason::Ground(self.ground()))
    }

    fn retreat_reason(&self, least_steps: i32) -> Option<Reason> {
        let steps_back = |leap: Leap| -leap.as_move().advance(self.seat);
        (steps_back(self.other?) >= least_steps && steps_back(self.better) <= 0).then_some(Reason::Retreat)
    }

    fn finish_reason(&self) -> Option<Reason> {
        let position = &self.now.position;
        ((position.marbles(self.seat) - position.home_of(self.seat)).len() <= LAST_MARBLES).then_some(Reason::Finish)
    }

    fn plan_reason(&self) -> Option<Reason> {
        let more_after_better = |seat| self.after_better.best_of_two(seat) - self.after_other.best_of_two(seat);
        let own = self.ground() + more_after_better(self.seat);
        match self.next_rival().map(|rival| (rival, -more_after_better(rival))) {
            Some((rival, steps)) if steps > own.max(0) => Some(Reason::RivalPlan(rival, steps)),
            _ => (own > 0).then_some(Reason::Plan(own)),
        }
    }

    fn best_chain_reason(&self, least_steps: i32) -> Option<Reason> {
        let reasons = [self.ladder(), self.rival_chain(), self.chain()].into_iter().flatten();
        let best = reasons.max_by_key(|weighed| weighed.steps)?;
        (best.steps >= least_steps).then_some(best.reason)
    }

    fn chain(&self) -> Option<Weighed> {
        let hops_of = |leap: Leap| hops_in(&self.game.route(leap.as_move()));
        let hops = hops_of(self.better);
        if hops < 2 || hops <= self.other.map_or(0, hops_of) {
            return None;
        }
        Some(Weighed { steps: self.ground(), reason: Reason::Chain(hops) })
    }

    fn ladder(&self) -> Option<Weighed> {
        let (gain, route) = self.after_better.best(self.seat);
        if hops_in(&route) < 2 {
            return None;
        }
        let was_open = self.now.allows(self.seat, &route);
        // A move that uses the ladder does not break it.
        if was_open && self.other.is_some_and(|other| other.from == route[0]) {
            return None;
        }
        let (other_gain, _) = self.after_other.best(self.seat);
        Some(Weighed { steps: gain - other_gain, reason: Reason::Ladder { route, was_open } })
    }

    fn next_rival(&self) -> Option<Seat> {
        let is_rival = |&seat: &Seat| !self.game.rules().are_allies(self.seat, seat) && !self.game.has_finished(seat);
        self.game.position().players().round_from(self.seat).find(is_rival)
    }

    fn rival_chain(&self) -> Option<Weighed> {
        let rival = self.next_rival()?;
        let (gain, route) = self.after_other.best(rival);
        if hops_in(&route) < 2 {
            return None;
        }
        let was_open = self.now.allows(rival, &route);
        let (gain_after_better, _) = self.after_better.best(rival);
        Some(Weighed { steps: gain - gain_after_better, reason: Reason::RivalChain { rival, route, was_open } })
    }

    fn home(&self) -> Option<Hole> {
        let Leap { from, to } = self.better;
        let home = self.now.position.home_of(self.seat);
        let Some(other) = self.other else {
            let empty = home - self.now.position.occupied();
            let is_deepest =
                empty.contains(to) && empty.iter().all(|hole| self.steps_left(to) <= self.steps_left(hole));
            return (is_deepest && self.steps_left(to) < self.steps_left(from)).then_some(to);
        };
        if !home.contains(other.to) {
            return None;
        }
        let still_open = self.after_other.entrances(self.seat) | self.after_other.position.occupied();
        let shut = self.now.entrances(self.seat) - still_open;
        let is_saved = |hole| hole == to || self.after_better.entrances(self.seat).contains(hole);
        let deeper = shut.iter().filter(|&hole| self.steps_left(hole) < self.steps_left(other.to) && is_saved(hole));
        deeper.min_by_key(|&hole| self.steps_left(hole))
    }

    fn straggler(&self) -> Option<Hole> {
        let Leap { from, to } = self.better;
        self.after_other
            .straggler(self.seat)
            .filter(|&hole| hole == from && self.steps_left(to) < self.steps_left(from))
    }

    fn rear(&self) -> Option<Hole> {
        let Leap { from, to } = self.better;
        let marbles = self.now.position.marbles(self.seat);
        let behind = marbles.iter().filter(|&hole| self.steps_left(hole) > self.steps_left(from)).count();
        let is_at_back = 2 * behind < marbles.len() - 2;
        let goes_forward = self.steps_left(to) < self.steps_left(from);
        let is_other_far_ahead =
            self.other.is_none_or(|other| self.steps_left(from) >= self.steps_left(other.from) + REAR_GAP);
        (is_at_back && goes_forward && is_other_far_ahead).then_some(from)
    }

    fn edge_reason(&self) -> Option<Reason> {
        let Leap { from, to } = self.other?;
        let off_middle = |hole: Hole| self.seat.view(hole).grid().0.abs();
        let strays =
            off_middle(to) >= EDGE && off_middle(to) > off_middle(from) && off_middle(to) > off_middle(self.better.to);
        strays.then_some(Reason::Edge)
    }
}

fn hops_in(route: &[Hole]) -> usize {
    route.windows(2).filter(|leg| leg[0].steps_to(leg[1]) > 1).count()
}
