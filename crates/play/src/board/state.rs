//! What a board holds between inputs, and what is shown of it.

use tamarack_engine::{Game, Hole, HoleSet, Seat};

use super::focus::Focus;
use super::geometry::{Orientation, Point};
use super::hand::{Hand, Mark};
use super::motion::Motion;
use super::pointer::Press;
use super::sound::Sound;

#[derive(Clone, Debug)]
pub struct Board {
    pub orientation: Orientation,
    /// Of the one marble that moves. It goes on unbroken when the marble in hand becomes a move that was made.
    pub motion: Motion,
    /// Those that have yet to be played.
    pub sounds: Vec<Sound>,
    pub focus: Focus,
    /// Whether the player must find chains unaided. Their ends can still be tapped.
    pub hides_chains: bool,
    /// Whether any marble can be put in any empty hole.
    pub is_free: bool,
    pub(super) hand: Option<Hand>,
    pub(super) press: Option<Press>,
    /// What was in hand before the press lifted another marble, in case the press turns out to be part of a pinch.
    pub(super) hand_before_press: Option<Hand>,
    /// The hole that the pointer or the focus is on.
    pub(super) pointed: Option<Hole>,
}

impl Board {
    pub fn facing(bottom: Seat) -> Self {
        Self {
            orientation: Orientation { bottom },
            motion: Motion::RESTING,
            sounds: Vec::new(),
            focus: Focus::on(Hole::from_index(Hole::COUNT / 2)),
            hides_chains: false,
            is_free: false,
            hand: None,
            press: None,
            hand_before_press: None,
            pointed: None,
        }
    }

    /// After a key or a button, its release would mean something else.
    pub fn forget_press(&mut self) {
        self.press = None;
    }

    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    pub(super) fn lift(&self, game: &Game, hole: Hole) -> Hand {
        if self.is_free { Hand::lift_freely(game, hole) } else { Hand::lift(game, hole) }
    }

    /// The marbles that the player may try to move.
    pub(super) fn own_marbles(&self, game: &Game) -> HoleSet {
        let position = game.position();
        if self.is_free { position.occupied() } else { position.marbles(position.turn()) }
    }

    /// The mark that is shown on a hole.
    pub fn mark(&self, hole: Hole) -> Option<Mark> {
        self.hand.as_ref()?.mark(hole).filter(|&mark| self.shows(mark))
    }

    /// The holes that are crossed out. Without chain marks, they would give chains away.
    pub fn barred(&self) -> HoleSet {
        match &self.hand {
            Some(hand) if !self.hides_chains => hand.barred(),
            _ => HoleSet::EMPTY,
        }
    }

    fn shows(&self, mark: Mark) -> bool {
        !self.hides_chains || !matches!(mark, Mark::Chain(_))
    }

    /// The destinations that would be marked for a marble in hand.
    pub fn marked(&self, hand: &Hand) -> HoleSet {
        Hole::all()
            .filter(|&hole| hand.mark(hole).is_some_and(|mark| mark != Mark::Visited && self.shows(mark)))
            .collect()
    }

    /// Whether the marble in hand has hopped and waits for more.
    pub fn has_open_chain(&self) -> bool {
        self.hand.as_ref().is_some_and(Hand::has_hopped)
    }

    /// Where the marble in hand is, while it is being dragged.
    pub fn carried_to(&self) -> Option<Point> {
        self.press.filter(Press::has_carried).map(|press| press.now)
    }

    /// The route that a tap would take to the hole that the pointer or the focus is on.
    pub fn previewed_route(&self) -> Option<Vec<Hole>> {
        let hole = self.pointed.filter(|&hole| self.mark(hole).is_some())?;
        self.hand.as_ref()?.route_to(hole)
    }

    /// What is left of a route, unless the marble in hand has gone another way.
    pub fn rest_of<'a>(&self, route: &'a [Hole]) -> Option<&'a [Hole]> {
        let start = route.get(..1)?;
        let path = self.hand.as_ref().map_or(start, Hand::path);
        let has_more = route.starts_with(path) && route.len() > path.len();
        has_more.then(|| &route[path.len() - 1..])
    }

    /// Whose marble is seen in `hole`. That of an open chain is where it has hopped to.
    pub fn seat_at(&self, hole: Hole, game: &Game) -> Option<Seat> {
        match &self.hand {
            Some(hand) if hand.at() == hole => game.position().seat_at(hand.origin()),
            Some(hand) if hand.origin() == hole => None,
            _ => game.position().seat_at(hole),
        }
    }
}
