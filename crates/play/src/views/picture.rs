//! What the board shows, as places and colours. The painter needs nothing else, and knows no rules.

use tamarack_engine::{Hole, Marbles, Reason, Seat};
use tamarack_table::{Colour, Turn, standings};

use crate::board::geometry::{BOARD_SIZE, Point, point};
use crate::board::hand::Mark;
use crate::exercises::Help;
use crate::session::Session;

/// How high a marble is held.
const HELD_HEIGHT: f64 = 0.16;
/// How high a dragged marble is, so that it peeps out from under the finger.
const CARRIED_HEIGHT: f64 = 0.55;

/// A point of the star that is somebody's home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    /// Sixths of a turn clockwise from the top.
    pub bearing: usize,
    pub colour: Colour,
    /// The viewer's homes are outlined. Any other is only tinted.
    pub outlined: bool,
    pub marbles: Marbles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marble {
    /// The place under it.
    pub at: Point,
    pub height: f64,
    pub colour: Colour,
}

/// A route that a marble took.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub colour: Colour,
    pub points: Vec<Point>,
}

/// Everything on the board that changes during a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// Marbles in their holes.
    pub marbles: Vec<Marble>,
    /// The marble in hand or in flight.
    pub raised: Option<Marble>,
    /// Marbles that can move.
    pub ringed: Vec<Point>,
    /// The hole under the marble in hand.
    pub held: Option<Point>,
    /// Marbles that count for a rival.
    pub flagged: Vec<Point>,
    /// What the marble in hand can do.
    pub marks: Vec<(Point, Mark)>,
    /// Holes within its reach where keep-out lets no move end.
    pub barred: Vec<Point>,
    /// The last moves of the others, and the open chain.
    pub trails: Vec<Trail>,
    /// Chains that could be made next.
    pub chances: Vec<Trail>,
    /// Holes that a lesson wants filled, or that a reason is about.
    pub stars: Vec<Point>,
    /// A marble that a hint or a reason is about.
    pub singled_out: Option<Point>,
    /// The route to the mark being pointed at, or else the advice.
    pub route: Vec<Point>,
    /// The bearing of the home to label, until its owner has moved.
    pub labelled_home: Option<usize>,
}

pub fn homes(session: &Session) -> Vec<Home> {
    let home = |&seat: &Seat| Home {
        bearing: session.board.orientation.home_bearing(seat),
        colour: session.colour_of(seat),
        outlined: session.viewer.holds(seat),
        marbles: session.table().variant().marbles,
    };
    session.table().players().seats().iter().map(home).collect()
}

pub fn centres(session: &Session, holes: &[Hole]) -> Vec<Point> {
    holes.iter().map(|&hole| session.board.orientation.centre(hole)).collect()
}

/// `None` unless the route goes anywhere.
pub fn trail(session: &Session, seat: Seat, route: &[Hole]) -> Option<Trail> {
    (route.len() > 1).then(|| Trail { colour: session.colour_of(seat), points: centres(session, route) })
}

impl Picture {
    /// The marbles that are at rest.
    pub fn still(session: &Session) -> Self {
        let position = session.timeline.shown().position();
        let mut marbles = Vec::new();
        for hole in Hole::all().filter(|hole| session.flown().first() != Some(hole)) {
            if let Some(seat) = position.seat_at(hole) {
                let at = session.board.orientation.centre(hole);
                marbles.push(Marble { at, height: 0.0, colour: session.colour_of(seat) });
            }
        }
        Self { marbles, ..Self::default() }
    }

    /// With the marble that moves, and the trails of `turns`.
    pub fn moving(session: &Session, turns: &[Turn]) -> Self {
        let mut trails: Vec<Trail> = turns.iter().filter_map(|turn| trail(session, turn.seat, &turn.route)).collect();
        trails.extend(trail(session, session.timeline.shown().position().turn(), session.flown()));
        Self { trails, raised: raised(session), flagged: centres(session, &flagged(session)), ..Self::still(session) }
    }

    /// With what the person on turn can do, and the route of the `advice` unless they point at something else.
    pub fn open(session: &Session, turns: &[Turn], advice: &[Hole]) -> Self {
        let mut picture = Self::moving(session, turns);
        let Some(game) = session.open_position() else { return picture };
        let board = &session.board;
        let centre = |hole| board.orientation.centre(hole);
        match board.hand() {
            Some(hand) => picture.held = Some(centre(hand.at())),
            None => picture.ringed = game.movable().iter().map(centre).collect(),
        }
        picture.barred = board.barred().iter().map(centre).collect();
        picture.marks = Hole::all().filter_map(|hole| Some((centre(hole), board.mark(hole)?))).collect();
        picture.route = match board.previewed_route() {
            Some(route) => centres(session, &route),
            None => centres(session, board.rest_of(advice).unwrap_or_default()),
        };
        picture
    }

    /// With the marble or the whole `route` of a move, as far as the player has asked for it.
    pub fn helping(session: &Session, turns: &[Turn], help: Help, route: &[Hole]) -> Self {
        let mut picture = Self::open(session, turns, if help == Help::Move { route } else { &[] });
        if help == Help::Marble && !picture.ringed.is_empty() {
            picture.ringed = centres(session, route.get(..1).unwrap_or_default());
            picture.singled_out = picture.ringed.first().copied();
        }
        picture
    }

    /// Draws what the reason for a move is about, beyond the move itself.
    pub fn explain(&mut self, session: &Session, reason: Option<&Reason>) {
        let game = session.timeline.shown();
        let centre = |hole| session.board.orientation.centre(hole);
        match reason.cloned() {
            Some(Reason::Ladder { route, .. }) => self.chances.extend(trail(session, game.position().turn(), &route)),
            Some(Reason::RivalChain { rival, route, .. }) => self.chances.extend(trail(session, rival, &route)),
            Some(Reason::Straggler(hole) | Reason::Rear(hole)) => self.singled_out = Some(centre(hole)),
            Some(Reason::Home(hole)) => self.stars.push(centre(hole)),
            _ => {}
        }
    }
}

fn raised(session: &Session) -> Option<Marble> {
    let colour = session.colour_of(session.timeline.shown().position().seat_at(*session.flown().first()?)?);
    if let Some(at) = session.board.carried_to() {
        return Some(Marble { at: over_board(at), height: CARRIED_HEIGHT, colour });
    }
    if let Some((at, height)) = session.flight() {
        return Some(Marble { at, height, colour });
    }
    let &hole = session.flown().last()?;
    Some(Marble { at: session.board.orientation.centre(hole), height: HELD_HEIGHT, colour })
}

/// Nothing is painted beyond the board, so a marble that is dragged off it waits at the edge.
fn over_board(at: Point) -> Point {
    let reach = BOARD_SIZE * 0.5 - point(0.0, CARRIED_HEIGHT);
    point(at.x.clamp(-reach.x, reach.x), at.y.clamp(-reach.y, reach.y))
}

/// The holes whose marbles count for a rival: the viewer's during the game, and at its end those that decided it.
pub(super) fn flagged(session: &Session) -> Vec<Hole> {
    let game = session.timeline.shown();
    let at_risk = session.viewer.seats.iter().flat_map(|&seat| standings::marbles_at_risk(game, seat));
    let mut holes: Vec<Hole> = at_risk.map(|(hole, _)| hole).chain(standings::marbles_that_counted(game)).collect();
    if let &[left, _, ..] = session.flown() {
        holes.retain(|&hole| hole != left);
    }
    holes
}
