//! Picking a marble up, moving it and putting it back. Taps, drags, keys and typed moves all end in the same few steps.

use tamarack_engine::{Game, Hole, HoleSet, Seat};

use super::focus::{Arrow, Focus, Way, farthest_first};
use super::geometry::{Orientation, Point};
use super::hand::{Hand, Mark, Obstacle};
use super::motion::Motion;
use super::pointer::{Grip, Pointer, Press};
use super::sound::Sound;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A finger, pen or mouse, with the browser's number for it.
    Pointer(i32, Pointer),
    /// Enter, Space or a screen reader's click on a hole.
    Tap(Hole),
    /// The browser moved the focus to a hole.
    Focus(Hole),
    Walk(Arrow),
    /// Focus on another movable marble or, with one in hand, another mark.
    Jump(Way),
    PutBack,
    /// Commit the open chain.
    EndTurn,
    /// A whole move, as the holes that were typed.
    Path(Vec<Hole>),
}

/// What came of an input that was meant to do something with a marble.
#[derive(Clone, Debug, PartialEq)]
pub enum Handled {
    /// The marble is in hand, or back in its hole.
    Done,
    Refused(Refusal),
    /// A whole, legal move along this route.
    Moved(Vec<Hole>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NothingInHand,
    NotYours(Seat),
    HemmedIn,
    Obstacle(Obstacle),
    /// A typed move starts here.
    NoMarbleOn(Hole),
    /// A typed move has this leg.
    CannotGo(Hole, Hole, Obstacle),
    /// A typed move goes on after a step.
    GoesOnAfterStep(Hole, Hole),
}

/// What a tap on a hole would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapMeaning {
    PickUp,
    PutDown,
    EndTurn,
    Go(Mark),
}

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
    hand: Option<Hand>,
    press: Option<Press>,
    pointed: Option<Hole>,
}

impl Board {
    pub fn facing(bottom: Seat) -> Self {
        let (orientation, focus) = (Orientation { bottom }, Focus::on(Hole::from_index(Hole::COUNT / 2)));
        let (hides_chains, hand, press, pointed, sounds) = Default::default();
        Self { orientation, motion: Motion::RESTING, sounds, focus, hides_chains, hand, press, pointed }
    }

    /// Follows an input. `game` is the position in which a person may move, or `None` while nobody may.
    pub fn handle(&mut self, input: &Input, game: Option<&Game>) -> Option<Handled> {
        match *input {
            Input::Pointer(id, pointer) => return self.follow_pointer(id, pointer, game),
            Input::Focus(hole) if hole == self.focus.hole() => return None,
            Input::Focus(hole) => self.focus = Focus::on(hole),
            Input::Walk(arrow) => self.focus.walk(arrow, self.orientation),
            Input::Jump(way) => {
                let stops = self.hand.as_ref().map_or(game?.movable(), |hand| self.marked(hand));
                self.focus.jump(&farthest_first(game?.position().turn(), stops), way);
            }
            Input::Tap(hole) => return self.let_go().tap(hole, game),
            Input::PutBack => return Some(self.put_back()),
            Input::EndTurn => return game.filter(|_| self.has_open_chain()).map(|_| self.commit()),
            Input::Path(ref holes) => return Some(self.follow_path(holes, game?).unwrap_or_else(Handled::Refused)),
        }
        self.pointed = Some(self.focus.hole());
        None
    }

    /// Forgets any press, whose release would mean something else after a key or a button.
    pub fn let_go(&mut self) -> &mut Self {
        self.press = None;
        self
    }

    pub fn put_back(&mut self) -> Handled {
        if let Some(hand) = self.hand.take() {
            self.motion = Motion::RESTING;
            if hand.has_hopped() {
                self.focus = Focus::on(hand.origin());
            }
        }
        (self.press, self.pointed) = (None, None);
        Handled::Done
    }

    pub fn meaning(&self, hole: Hole, game: &Game) -> Option<TapMeaning> {
        let position = game.position();
        let can_lift = || {
            position.seat_at(hole) == Some(position.turn())
                && !(game.generator().destinations(hole) - game.forbidden()).is_empty()
        };
        match &self.hand {
            Some(hand) if hand.at() == hole && hand.has_hopped() => Some(TapMeaning::EndTurn),
            Some(hand) if hand.at() == hole => Some(TapMeaning::PutDown),
            Some(hand) if hand.has_hopped() || position.seat_at(hole).is_none() => hand.mark(hole).map(TapMeaning::Go),
            _ => can_lift().then_some(TapMeaning::PickUp),
        }
    }

    fn tap(&mut self, hole: Hole, game: Option<&Game>) -> Option<Handled> {
        self.focus = Focus::on(hole);
        Some(match self.meaning(hole, game?) {
            Some(TapMeaning::PickUp) => {
                self.hand = Some(Hand::lift(game?, hole));
                self.motion = Motion::at_end_of(&[hole]);
                self.sounds.push(Sound::PickUp);
                Handled::Done
            }
            Some(TapMeaning::PutDown) => self.put_back(),
            Some(TapMeaning::EndTurn) => self.commit(),
            Some(TapMeaning::Go(Mark::Visited)) => self.place(hole)?,
            Some(TapMeaning::Go(mark)) => {
                let hand = self.hand.insert(self.hand.as_ref()?.moved_to(hole));
                if mark == Mark::Hop && hand.can_hop_on() { Handled::Done } else { self.commit() }
            }
            None => self.refusal(hole, game?).map_or(Handled::Done, Handled::Refused),
        })
    }

    fn refusal(&self, hole: Hole, game: &Game) -> Option<Refusal> {
        Some(match (&self.hand, game.position().seat_at(hole)) {
            // The status goes on saying how to finish the chain.
            (Some(hand), Some(_)) if hand.has_hopped() => return None,
            (_, Some(seat)) if seat == game.position().turn() && !game.generator().destinations(hole).is_empty() => {
                Refusal::Obstacle(Obstacle::KeepOut)
            }
            (_, Some(seat)) if seat == game.position().turn() => Refusal::HemmedIn,
            (Some(hand), _) => Refusal::Obstacle(hand.obstacle(hole)),
            (None, Some(seat)) => Refusal::NotYours(seat),
            (None, None) => Refusal::NothingInHand,
        })
    }

    /// Sets the marble in hand on a marked hole, with no flight.
    fn place(&mut self, hole: Hole) -> Option<Handled> {
        let hand = self.hand.insert(self.hand.as_ref()?.moved_to(hole));
        (self.motion, self.focus) = (Motion::at_end_of(hand.path()), Focus::on(hole));
        Some(Handled::Done)
    }

    fn commit(&mut self) -> Handled {
        (self.press, self.pointed) = (None, None);
        if self.hand.as_ref().is_some_and(|hand| !hand.may_stay()) {
            return Handled::Refused(Refusal::Obstacle(Obstacle::KeepOut));
        }
        self.hand.take().map_or(Handled::Done, |hand| Handled::Moved(hand.path().to_vec()))
    }

    /// Checks every hole that was named. An open chain goes on from where its marble stands.
    fn follow_path(&mut self, holes: &[Hole], game: &Game) -> Result<Handled, Refusal> {
        let mut hand = match &self.hand {
            Some(hand) if hand.at() == holes[0] => hand.clone(),
            _ if game.position().seat_at(holes[0]) == Some(game.position().turn()) => Hand::lift(game, holes[0]),
            _ => return Err(Refusal::NoMarbleOn(holes[0])),
        };
        let motion = if self.hand.as_ref().is_some_and(|held| held.path() == hand.path()) { hand.path() } else { &[] };
        let motion = Motion::at_end_of(motion);
        for (&to, is_last) in holes[1..].iter().zip((2..).map(|named| named == holes.len())) {
            match hand.mark(to) {
                Some(Mark::Step) if !is_last => return Err(Refusal::GoesOnAfterStep(hand.at(), to)),
                Some(Mark::Visited) if is_last && to == hand.origin() => return Ok(self.put_back()),
                Some(_) if is_last && game.forbidden().contains(to) => {
                    return Err(Refusal::CannotGo(hand.at(), to, Obstacle::KeepOut));
                }
                Some(_) => hand = hand.moved_to(to),
                None if to == hand.at() => return Err(Refusal::CannotGo(to, to, Obstacle::Taken)),
                None => return Err(Refusal::CannotGo(hand.at(), to, hand.obstacle(to))),
            }
        }
        (self.motion, self.focus, self.hand) = (motion, Focus::on(hand.at()), Some(hand));
        Ok(self.commit())
    }

    fn follow_pointer(&mut self, id: i32, pointer: Pointer, game: Option<&Game>) -> Option<Handled> {
        // A second finger does nothing, unless the first only rests somewhere.
        if let Some(press) = self.press.filter(|press| press.pointer != id)
            && (press.grip != Grip::Other || !matches!(pointer, Pointer::Down(..)))
        {
            return None;
        }
        match pointer {
            Pointer::Down(at, slack) => {
                let hole = self.orientation.hole_at(at)?;
                (self.press, self.pointed, self.focus) = (None, Some(hole), Focus::on(hole));
                let grip = match self.meaning(hole, game?) {
                    Some(TapMeaning::PickUp) => Grip::NewMarble,
                    Some(TapMeaning::PutDown | TapMeaning::EndTurn) => Grip::MarbleInHand,
                    Some(TapMeaning::Go(_)) => Grip::Mark,
                    None => Grip::Other,
                };
                self.press = Some(Press::new(id, grip, hole, at, slack));
                if grip == Grip::NewMarble { self.tap(hole, game) } else { None }
            }
            Pointer::Move(to) => {
                self.press.iter_mut().for_each(|press| press.slide(to));
                self.pointed = match self.press {
                    Some(press) => press.target(self.orientation).filter(|_| press.grip != Grip::Other),
                    None => self.orientation.hole_at(to),
                };
                None
            }
            Pointer::Up(at) => {
                self.pointed = None;
                let mut press = self.press.take()?;
                press.slide(at);
                self.release(press, game?)
            }
            Pointer::Cancel => {
                self.pointed = None;
                self.press.take().filter(Press::holds_marble).and_then(|_| self.drop_on(None))
            }
        }
    }

    fn release(&mut self, press: Press, game: &Game) -> Option<Handled> {
        let target = press.target(self.orientation);
        match press.grip {
            _ if press.has_carried() => self.drop_on(target),
            Grip::NewMarble => None,
            _ if press.is_tap() => self.tap(target?, Some(game)),
            Grip::Mark if matches!(self.meaning(target?, game), Some(TapMeaning::Go(_))) => {
                self.tap(target?, Some(game))
            }
            _ => None,
        }
    }

    fn drop_on(&mut self, target: Option<Hole>) -> Option<Handled> {
        let hand = self.hand.as_ref()?;
        match target {
            Some(hole) if hand.path().contains(&hole) => self.place(hole),
            Some(hole) if hand.destinations().contains(hole) => {
                self.place(hole);
                self.sounds.push(Sound::of_landing(self.hand.as_ref()?.path()));
                Some(self.commit())
            }
            _ => {
                let refusal = target.map(|hole| Refusal::Obstacle(hand.obstacle(hole)));
                if !hand.has_hopped() {
                    self.put_back();
                }
                Some(refusal.map_or(Handled::Done, Handled::Refused))
            }
        }
    }

    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    /// The mark that is shown on a hole.
    pub fn mark(&self, hole: Hole) -> Option<Mark> {
        self.hand.as_ref()?.mark(hole).filter(|&mark| self.shows(mark))
    }

    /// The holes that are crossed out. Without chain marks, they would give chains away.
    pub fn barred(&self) -> HoleSet {
        self.hand.as_ref().filter(|_| !self.hides_chains).map_or(HoleSet::EMPTY, Hand::barred)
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
        self.hand.as_ref()?.route_to(self.pointed.filter(|&hole| self.mark(hole).is_some())?)
    }

    /// What is left of a route, unless the marble in hand has gone another way.
    pub fn rest_of<'a>(&self, route: &'a [Hole]) -> Option<&'a [Hole]> {
        let path = self.hand.as_ref().map_or(route.get(..1)?, Hand::path);
        route.starts_with(path).then(|| &route[path.len() - 1..]).filter(|rest| rest.len() > 1)
    }

    /// Whose marble is seen in `hole`. That of an open chain is where it has hopped to.
    pub fn seat_at(&self, hole: Hole, game: &Game) -> Option<Seat> {
        match &self.hand {
            Some(hand) if hand.at() == hole => Some(game.position().turn()),
            Some(hand) if hand.origin() == hole => None,
            _ => game.position().seat_at(hole),
        }
    }
}
