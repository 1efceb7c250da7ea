//! What the board shows, as places and colours. The painter needs nothing else, and knows no rules.

use tamarack_engine::{Hole, Marbles, Move, Seat};

use crate::board::geometry::{BOARD_SIZE, Point, point};
use crate::board::hand::Mark;
use crate::modes::exercise::{Exercise, Help};
use crate::modes::findings::SOUND;
use crate::modes::review::{Aside, Review};
use crate::modes::{Playing, Session};
use crate::table::history::Turn;
use crate::table::reason::{Reason, reason};
use crate::table::{Colour, standings};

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
    /// A person's home is outlined. Any other is only tinted.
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
    let home = |&seat| Home {
        bearing: session.board.orientation.home_bearing(seat),
        colour: session.table.seating.player(seat).colour,
        outlined: session.table.seating.is_person(seat),
        marbles: session.table.history.start().position().marbles_each(),
    };
    session.table.players().seats().iter().map(home).collect()
}

fn centres(session: &Session, holes: &[Hole]) -> Vec<Point> {
    holes.iter().map(|&hole| session.board.orientation.centre(hole)).collect()
}

fn trail(session: &Session, seat: Seat, route: &[Hole]) -> Option<Trail> {
    (route.len() > 1)
        .then(|| Trail { colour: session.table.seating.player(seat).colour, points: centres(session, route) })
}

impl Picture {
    /// The marbles that are at rest.
    pub fn still(session: &Session) -> Self {
        let (position, moving) = (session.table.history.shown().position(), session.flown().first());
        let resting = |hole: Hole| {
            let colour = session.table.seating.player(position.seat_at(hole).filter(|_| moving != Some(&hole))?).colour;
            Some(Marble { at: session.board.orientation.centre(hole), height: 0.0, colour })
        };
        Self { marbles: Hole::all().filter_map(resting).collect(), ..Self::default() }
    }

    /// With the marble that moves, and the trails of `turns`.
    fn moving(session: &Session, turns: &[Turn]) -> Self {
        let routes = turns.iter().map(|turn| (turn.seat, &turn.route[..]));
        let routes = routes.chain([(session.table.history.shown().position().turn(), session.flown())]);
        let trails = routes.filter_map(|(seat, route)| trail(session, seat, route)).collect();
        Self { trails, raised: raised(session), flagged: centres(session, &flagged(session)), ..Self::still(session) }
    }

    /// With what the person on turn can do, and the `advice` unless they point at something else.
    fn open(session: &Session, turns: &[Turn], advice: &[Hole]) -> Self {
        let mut picture = Self::moving(session, turns);
        let Some(game) = session.open_position() else { return picture };
        let (board, hand) = (&session.board, session.board.hand());
        let centre = |hole| board.orientation.centre(hole);
        picture.barred = board.barred().iter().map(centre).collect();
        picture.held = hand.map(|hand| centre(hand.at()));
        picture.ringed = game.movable().iter().filter(|_| hand.is_none()).map(centre).collect();
        picture.marks = Hole::all().filter_map(|hole| Some((centre(hole), board.mark(hole)?))).collect();
        picture.route =
            centres(session, board.previewed_route().as_deref().or(board.rest_of(advice)).unwrap_or_default());
        picture
    }

    /// With the marble or the whole route of a move, as far as the player has asked for it.
    fn helping(session: &Session, turns: &[Turn], help: Help, route: &[Hole]) -> Self {
        let mut picture = Self::open(session, turns, if help == Help::Move { route } else { &[] });
        if help == Help::Marble && !picture.ringed.is_empty() {
            picture.ringed = centres(session, route.get(..1).unwrap_or_default());
            picture.singled_out = picture.ringed.first().copied();
        }
        picture
    }

    /// Draws what the reason for a move is about, beyond the move itself.
    fn explain(&mut self, session: &Session, better: Move, other: Option<Move>) {
        let (game, centre) = (session.table.history.shown(), |hole| session.board.orientation.centre(hole));
        match reason(game, better, other) {
            Some(Reason::Ladder { route, .. }) => self.chances.extend(trail(session, game.position().turn(), &route)),
            Some(Reason::RivalChain { rival, route, .. }) => self.chances.extend(trail(session, rival, &route)),
            Some(Reason::Straggler(hole) | Reason::Rear(hole)) => self.singled_out = Some(centre(hole)),
            Some(Reason::Home(hole)) => self.stars.push(centre(hole)),
            Some(Reason::Chain(_) | Reason::Ground(_) | Reason::Edge) | None => {}
        }
    }

    pub fn of_game(playing: &Playing) -> Self {
        if let Some(copy) = playing.replayed() {
            let landed = &copy.table.history.shown_turns()[copy.fresh_from..];
            return Self::moving(copy, landed);
        }
        let (session, table) = (&playing.session, playing.table());
        let is_moving = table.history.showing().is_some_and(|turn| table.is_chosen_here(turn));
        let hint = playing.hinted_route().filter(|_| session.open_position().is_some());
        let trails = if is_moving || hint.is_some() { &[] } else { table.recent_turns() };
        let mut picture = Self::open(session, trails, playing.hint_route());
        if let (Some(&[from, .., to]), None) = (hint, session.board.hand()) {
            picture.explain(session, Move::Marble { from, to }, None);
        }
        let game = session.open_position().filter(|game| standings::move_number(game) == 1);
        Self {
            labelled_home: game.map(|game| session.board.orientation.home_bearing(game.position().turn())),
            ..picture
        }
    }

    pub fn of_head_start(session: &Session) -> Self {
        Self::open(session, session.table.history.shown_turns(), &[])
    }

    pub fn of_exercise(exercise: &Exercise) -> Self {
        let (session, made, seat) = (&exercise.session, exercise.history().shown_turns(), Seat::default());
        let trails = if session.open_position().is_some() { &[] } else { made };
        let mut picture = Self::helping(session, trails, exercise.help(), &exercise.helped_route());
        let position = exercise.history().shown().position();
        if let Some(stage) = exercise.stage() {
            picture.stars = centres(session, &exercise.stars());
            picture.singled_out = picture.route.first().copied().filter(|_| session.board.hand().is_none());
            picture.chances.extend(trail(session, seat.opposite(), &stage.threat()).filter(|_| made.is_empty()));
            picture.flagged =
                centres(session, &Vec::from_iter(position.marbles(seat.opposite()) & position.home_of(seat)));
        }
        picture
    }

    /// A position under review, with the move that was played from it, a better one, and why.
    pub fn of_review(review: &Review) -> Self {
        let (session, history) = (&review.session, review.history());
        match &review.aside {
            Some(aside) => return Self::of_aside(aside),
            None if review.is_at_summary => return Self::still(session),
            None => {}
        }
        let next = history.line().get(review.cursor()).filter(|_| history.showing().is_none());
        let last = if history.showing().is_some() { &[] } else { session.table.last_round() };
        let mut picture = Self::moving(session, next.map_or(last, std::slice::from_ref));
        picture.ringed = centres(session, next.and_then(|turn| turn.route.get(..1)).unwrap_or_default());
        if let Some(appraisal) = review.upcoming().filter(|appraisal| appraisal.cost >= SOUND) {
            picture.route = centres(session, &history.shown().route(appraisal.best));
            picture.explain(session, appraisal.best, next.map(Turn::played));
        }
        picture
    }

    fn of_aside(aside: &Aside) -> Self {
        match aside {
            Aside::Exploration(exploration) => {
                let (session, history) = (&exploration.session, &exploration.session.table.history);
                let choice = exploration.choice().and_then(Result::ok).map(|choice| history.decided().route(choice));
                let made = &history.shown_turns()[exploration.from..];
                Self::open(session, &made[made.len().saturating_sub(1)..], &choice.unwrap_or_default())
            }
            Aside::Quiz(quiz) => {
                let (session, history) = (&quiz.session, &quiz.session.table.history);
                let (game, tried) = (history.after(quiz.turn), &history.shown_turns()[quiz.turn..]);
                let mut picture = Self::helping(session, tried, quiz.help, &game.route(quiz.better));
                picture
                    .trails
                    .extend(trail(session, game.position().turn(), &quiz.mistake).filter(|_| quiz.tried().is_none()));
                picture
            }
        }
    }
}

/// Nothing is painted beyond the board, so a marble that is dragged off it waits at the edge.
fn over_board(at: Point) -> Point {
    let reach = BOARD_SIZE * 0.5 - point(0.0, CARRIED_HEIGHT);
    point(at.x.clamp(-reach.x, reach.x), at.y.clamp(-reach.y, reach.y))
}

fn raised(session: &Session) -> Option<Marble> {
    let colour = session.table.seating.player(session.table.history.shown().position().turn()).colour;
    let standing = session.flown().last().map(|&hole| (session.board.orientation.centre(hole), HELD_HEIGHT));
    let carried = session.board.carried_to().map(|at| (over_board(at), CARRIED_HEIGHT));
    carried.or(session.flight()).or(standing).map(|(at, height)| Marble { at, height, colour })
}

/// The holes whose marbles count for a rival: people's during the game, and at its end those that decided it.
pub(super) fn flagged(session: &Session) -> Vec<Hole> {
    let game = session.table.history.shown();
    let at_risk =
        session.table.seating.people().flat_map(|seat| standings::marbles_at_risk(game, seat)).map(|(hole, _)| hole);
    let has_left = |hole: &Hole| session.flown().len() > 1 && session.flown()[0] == *hole;
    at_risk.chain(standings::marbles_that_counted(game)).filter(|hole| !has_left(hole)).collect()
}
