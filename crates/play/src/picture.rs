//! What the board shows, as places and colours. The painter needs nothing else, and knows no rules.

use tamarack_engine::Hole;

use crate::colour::Colour;
use crate::geometry::{Point, point};
use crate::hand::Mark;
use crate::layout::BOARD_SIZE;
use crate::review::{Review, SOUND, hundredths};
use crate::session::{Hint, Session};
use crate::standings;

/// How high a marble is held.
const HELD_HEIGHT: f64 = 0.16;
/// How high a dragged marble is, so that it peeps out from under the finger.
const CARRIED_HEIGHT: f64 = 0.55;

/// A point of the star that is somebody's home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home {
    /// Sixths of a turn clockwise from the top.
    pub bearing: usize,
    /// Its owner's colour.
    pub colour: Colour,
    /// A person's home is outlined. A camper's is only tinted.
    pub outlined: bool,
}

/// A marble, in a hole or above the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marble {
    /// The place under it.
    pub at: Point,
    /// How far above the board it is.
    pub height: f64,
    /// Its colour.
    pub colour: Colour,
}

/// A route that a marble took.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// The marble's colour.
    pub colour: Colour,
    /// The holes it stood on.
    pub points: Vec<Point>,
}

/// Everything on the board that changes during a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// Marbles in their holes.
    pub marbles: Vec<Marble>,
    /// The marble in hand or in flight.
    pub raised: Option<Marble>,
    /// The hole under the marble in hand.
    pub held: Option<Point>,
    /// Marbles that can move.
    pub ringed: Vec<Point>,
    /// Marbles that count for a rival.
    pub flagged: Vec<Point>,
    /// What the marble in hand can do.
    pub marks: Vec<(Point, Mark)>,
    /// The last moves of the others, and the open chain.
    pub trails: Vec<Trail>,
    /// The route to the mark being pointed at, or else the hint.
    pub route: Vec<Point>,
    /// The bearing of the home to label, until its owner has moved.
    pub labelled_home: Option<usize>,
}

/// The homes of those who play.
pub fn homes(session: &Session) -> Vec<Home> {
    let home = |&seat| Home {
        bearing: session.view().home_bearing(seat),
        colour: session.colour(seat),
        outlined: session.is_person(seat),
    };
    session.players().seats().iter().map(home).collect()
}

/// The route that a tap on the hole being pointed at would take.
pub fn previewed_route(session: &Session) -> Option<Vec<Hole>> {
    session.hand()?.route_to(session.pointed()?)
}

/// The hinted route, unless the player has taken up another idea.
pub fn hinted_route(session: &Session) -> Option<&[Hole]> {
    let Hint::Shown(route) = session.hint() else { return None };
    let path = session.hand().map_or(&route[..1], |hand| hand.path());
    route.starts_with(path).then(|| &route[path.len() - 1..]).filter(|rest| rest.len() > 1)
}

impl Picture {
    /// The marbles alone, for the start screen.
    pub fn still(session: &Session) -> Self {
        let position = session.history().shown().position();
        let moving = session.flown().first();
        let resting = |hole: Hole| {
            let colour = session.colour(position.seat_at(hole).filter(|_| moving != Some(&hole))?);
            Some(Marble { at: session.view().centre(hole), height: 0.0, colour })
        };
        Self { marbles: Hole::all().filter_map(resting).collect(), ..Self::default() }
    }

    /// A position under review, with the move that was played from it, and a better one.
    pub fn reviewed(review: &Review) -> Self {
        let (session, mut picture) = (review.session(), Self::of(review.session()));
        let centres = |holes: &[Hole]| holes.iter().map(|&hole| session.view().centre(hole)).collect();
        if let Some(turn) =
            session.history().line().get(review.cursor()).filter(|_| session.history().showing().is_none())
        {
            picture.trails = vec![Trail { colour: session.colour(turn.seat), points: centres(&turn.route) }];
            picture.held = turn.route.first().map(|&hole| session.view().centre(hole));
        } else {
            picture.trails.retain(|_| session.flown().is_empty());
        }
        if let Some(appraisal) = review.upcoming().filter(|appraisal| hundredths(appraisal.cost) >= SOUND) {
            picture.route = centres(&session.history().shown().route(appraisal.best));
        }
        picture
    }

    /// The game as it is shown now.
    pub fn of(session: &Session) -> Self {
        let game = session.history().shown();
        let centre = |hole: Hole| session.view().centre(hole);
        let centres = |holes: &[Hole]| holes.iter().copied().map(centre).collect::<Vec<_>>();
        let mut picture = Self { raised: raised(session), flagged: centres(&flagged(session)), ..Self::still(session) };

        let is_moving = session.history().showing().is_some_and(|turn| session.is_person(turn.seat) && !turn.is_pass());
        let recent = if is_moving { &[] } else { session.recent_turns() };
        let routes = recent.iter().map(|turn| (turn.seat, &turn.route[..]));
        let routes = routes.chain([(game.position().turn(), session.flown())]).filter(|(_, route)| route.len() > 1);
        picture.trails =
            routes.map(|(seat, route)| Trail { colour: session.colour(seat), points: centres(route) }).collect();

        let Some(seat) = session.person_to_move() else { return picture };
        match session.hand() {
            Some(hand) => {
                picture.held = Some(centre(hand.at()));
                picture.marks = Hole::all().filter_map(|hole| Some((centre(hole), hand.mark(hole)?))).collect();
            }
            None => picture.ringed = game.movable().iter().map(centre).collect(),
        }
        picture.route = centres(previewed_route(session).as_deref().or(hinted_route(session)).unwrap_or_default());
        picture.labelled_home = (standings::move_number(game) == 1).then(|| session.view().home_bearing(seat));
        picture
    }
}

/// Nothing is painted beyond the board, so a marble that is dragged off it waits at the edge.
fn over_board(at: Point) -> Point {
    let reach = BOARD_SIZE * 0.5 - point(0.0, CARRIED_HEIGHT);
    point(at.x.max(-reach.x).min(reach.x), at.y.max(-reach.y).min(reach.y))
}

fn raised(session: &Session) -> Option<Marble> {
    let colour = session.colour(session.history().shown().position().turn());
    let standing = session.flown().last().map(|&hole| (session.view().centre(hole), HELD_HEIGHT));
    let (at, height) =
        session.carried_to().map(|at| (over_board(at), CARRIED_HEIGHT)).or(session.flight()).or(standing)?;
    Some(Marble { at, height, colour })
}

/// The holes whose marbles count for a rival: people's during the game, and at its end those that decided it.
pub fn flagged(session: &Session) -> Vec<Hole> {
    let game = session.history().shown();
    let people = session.players().seats().iter().filter(|&&seat| session.is_person(seat));
    let at_risk = people.flat_map(|&seat| standings::marbles_at_risk(game, seat)).map(|(hole, _)| hole);
    let has_left = |hole: &Hole| session.flown().len() > 1 && session.flown()[0] == *hole;
    at_risk.chain(standings::marbles_that_counted(game)).filter(|hole| !has_left(hole)).collect()
}
