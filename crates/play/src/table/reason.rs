//! Why one move is better than another. A reason is given only where the position bears it out.

use tamarack_engine::{Game, Hole, HoleSet, Move, MoveGenerator, Position, Routes, Seat};

use super::history::hops_in;

/// A difference of fewer steps than this is a reason only for want of a better one.
const MARGIN: i32 = 2;
/// A marble this many steps behind all the others has been left behind.
const STRAGGLER_GAP: u32 = 2;
/// A marble this many steps behind another is well behind it.
const REAR_GAP: i32 = 3;
/// From this many half holes beside the line from tip to tip, there is little to hop over.
const EDGE: i8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The better move is a chain of this many hops, and gains more.
    Chain(usize),
    /// After the better move the player has this chain, and after the other nothing like it.
    Ladder { route: Vec<Hole>, was_open: bool },
    /// After the other move the next player has this chain, and after the better one nothing like it.
    RivalChain { rival: Seat, route: Vec<Hole>, was_open: bool },
    /// The better move brings this marble along, and the other leaves it behind.
    Straggler(Hole),
    /// The better move advances this marble, one of the rear four in ten, and the other moves one far ahead of it.
    Rear(Hole),
    /// The other move goes outwards, and ends farther from the middle than the better one.
    Edge,
    /// The other move shuts the way to this hole of the home. With no other, the better move fills it, as the deepest.
    Home(Hole),
    /// The better move gains this many steps more.
    Ground(i32),
}

/// A position that might come about.
struct Outlook<'a> {
    game: &'a Game,
    position: Position,
}

impl<'a> Outlook<'a> {
    fn after(game: &'a Game, played: Option<Move>) -> Self {
        let mut position = *game.position();
        played.into_iter().for_each(|played| position.apply(played));
        Self { game, position }
    }

    fn moves(&self, seat: Seat) -> impl Iterator<Item = (Hole, Hole)> + use<> {
        let generator = MoveGenerator::new(self.position.occupied(), self.game.rules().hops);
        let forbidden = Game::new(self.position.with_turn(seat), self.game.rules()).forbidden();
        self.position
            .marbles(seat)
            .iter()
            .flat_map(move |from| (generator.destinations(from) - forbidden).iter().map(move |to| (from, to)))
    }

    /// The most that a move of the seat's gains, and its route if it hops.
    fn best(&self, seat: Seat) -> (i32, Vec<Hole>) {
        let gain = |&(from, to): &(Hole, Hole)| Move::Marble { from, to }.advance(seat);
        let route = |(from, to)| Routes::continuing(&self.position, self.game.rules().hops, &[from]).to(to);
        self.moves(seat).max_by_key(gain).map_or((0, Vec::new()), |best| (gain(&best), route(best).unwrap_or_default()))
    }

    fn allows(&self, seat: Seat, route: &[Hole]) -> bool {
        self.moves(seat).any(|(from, to)| route.first() == Some(&from) && route.last() == Some(&to))
    }

    /// The holes of the seat's home that a marble from outside can reach.
    fn entrances(&self, seat: Seat) -> HoleSet {
        self.moves(seat)
            .filter(|&(from, _)| !self.position.home_of(seat).contains(from))
            .map(|(_, to)| to)
            .collect::<HoleSet>()
            & self.position.home_of(seat)
    }

    fn straggler(&self, seat: Seat) -> Option<Hole> {
        let marbles = self.position.marbles(seat);
        let is_ahead_of =
            |hole, other| other == hole || seat.steps_left(other) + STRAGGLER_GAP <= seat.steps_left(hole);
        (marbles - self.position.home_of(seat))
            .iter()
            .find(|&hole| marbles.iter().all(|other| is_ahead_of(hole, other)))
    }
}

/// Two moves side by side. Each method gives one kind of reason, with the steps that it is worth where that can be said.
struct Comparison<'a> {
    game: &'a Game,
    seat: Seat,
    better: (Hole, Hole),
    other: Option<(Hole, Hole)>,
    now: Outlook<'a>,
    good: Outlook<'a>,
    bad: Outlook<'a>,
}

impl Comparison<'_> {
    fn depth(&self, hole: Hole) -> i32 {
        self.seat.steps_left(hole) as i32
    }

    fn ground(&self) -> i32 {
        let gain = |(from, to)| self.depth(from) - self.depth(to);
        gain(self.better) - self.other.map_or(0, gain)
    }

    fn chain(&self) -> Option<(i32, Reason)> {
        let hops = |(from, to)| hops_in(&self.game.route(Move::Marble { from, to }));
        let longer = Some(hops(self.better)).filter(|&longer| longer > self.other.map_or(0, hops).max(1));
        longer.map(|hops| (self.ground(), Reason::Chain(hops)))
    }

    fn ladder(&self) -> Option<(i32, Reason)> {
        let (gain, route) = self.good.best(self.seat);
        let was_open = self.now.allows(self.seat, &route);
        // To use a ladder is not to break it.
        let is_used = was_open && self.other.is_some_and(|(from, _)| route[0] == from);
        (hops_in(&route) >= 2 && !is_used)
            .then(|| (gain - self.bad.best(self.seat).0, Reason::Ladder { route, was_open }))
    }

    fn rival_chain(&self) -> Option<(i32, Reason)> {
        let is_rival =
            |&other: &Seat| !self.game.rules().are_allies(self.seat, other) && !self.game.has_finished(other);
        let rival = self.game.position().players().round_from(self.seat).find(is_rival)?;
        let (gain, route) = self.bad.best(rival);
        let was_open = self.now.allows(rival, &route);
        (hops_in(&route) >= 2).then(|| (gain - self.good.best(rival).0, Reason::RivalChain { rival, route, was_open }))
    }

    fn home(&self) -> Option<Hole> {
        let ((from, to), home) = (self.better, self.now.position.home_of(self.seat));
        let Some((_, stop)) = self.other else {
            let empty = home - self.now.position.occupied();
            let is_deepest = empty.contains(to) && empty.iter().all(|hole| self.depth(to) <= self.depth(hole));
            return (is_deepest && self.depth(to) < self.depth(from)).then_some(to);
        };
        let shut = self.now.entrances(self.seat) - self.bad.entrances(self.seat) - self.bad.position.occupied();
        let is_saved = |hole| hole == to || self.good.entrances(self.seat).contains(hole);
        let deeper =
            shut.iter().filter(|&hole| home.contains(stop) && self.depth(hole) < self.depth(stop) && is_saved(hole));
        deeper.min_by_key(|&hole| self.depth(hole))
    }

    fn straggler(&self) -> Option<Hole> {
        let (from, to) = self.better;
        self.bad.straggler(self.seat).filter(|&hole| hole == from && self.depth(to) < self.depth(from))
    }

    fn rear(&self) -> Option<Hole> {
        let ((from, to), (front, _)) = (self.better, self.other?);
        let marbles = self.now.position.marbles(self.seat);
        let is_at_back =
            2 * marbles.iter().filter(|&hole| self.depth(hole) > self.depth(from)).count() < marbles.len() - 2;
        (is_at_back && self.depth(to) < self.depth(from) && self.depth(from) >= self.depth(front) + REAR_GAP)
            .then_some(from)
    }

    fn strays(&self) -> bool {
        let aside = |hole: Hole| self.seat.view(hole).grid().0.abs();
        self.other
            .is_some_and(|(from, to)| aside(to) >= EDGE && aside(to) > aside(from) && aside(to) > aside(self.better.1))
    }
}

/// What `better` has that `other` lacks, or with no other what it achieves. Both are legal in `game`.
pub fn reason(game: &Game, better: Move, other: Option<Move>) -> Option<Reason> {
    let holes = |played| if let Move::Marble { from, to } = played { Some((from, to)) } else { None };
    let [now, good, bad] = [None, Some(better), other].map(|played| Outlook::after(game, played));
    let seat = game.position().turn();
    let moves = Comparison { game, seat, better: holes(better)?, other: other.and_then(holes), now, good, bad };
    let chains =
        [moves.ladder(), moves.rival_chain(), moves.chain()].into_iter().flatten().max_by_key(|&(steps, _)| steps);
    let worth = |least| chains.clone().filter(|&(steps, _)| steps >= least).map(|(_, reason)| reason);
    let ground = |least| (moves.ground() >= least).then(|| Reason::Ground(moves.ground()));
    let weighty =
        [worth(MARGIN), moves.home().map(Reason::Home), moves.straggler().map(Reason::Straggler), ground(MARGIN)];
    let slight = [moves.rear().map(Reason::Rear), worth(1), moves.strays().then_some(Reason::Edge), ground(1)];
    weighty.into_iter().chain(slight).flatten().next()
}
