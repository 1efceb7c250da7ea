//! The position that is being set up, and its buttons.

use strum::IntoStaticStr;
use tamarack_engine::{Game, Players, Seat};
use tamarack_table::{Match, Variant};

use super::faults::{self, Fault};
use crate::context::{Behind, Context, Interactive, Offer, Offers, Request, Route, SheetRoute, Tool};
use crate::profile::bookmark::{Bookmark, TabStudy};
use crate::profile::study::{Colours, Study};
use crate::say;
use crate::screens::screen::{Layer, Screen};
use crate::session::{Movers, Pace, Session};
use crate::views::house_rules;
use crate::views::picture::{Picture, centres};
use crate::views::players::{SeatChoice, seat_choices};
use crate::views::scene::Stage;
use crate::views::status::{Status, Tone};

pub struct Editor {
    session: Session,
    /// The position that it was opened with.
    original: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// This seat is to move.
    GiveTurn(Seat),
    Rules,
    /// Every marble goes back to its start.
    ToStart,
    Cancel,
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    /// Who could be on turn.
    pub seats: Vec<SeatChoice>,
}

fn free_session(game: &Game, side: Seat, colours: Colours) -> Session {
    let study = Study::of_position(game, side, colours);
    let mut session = Session::new(study.table(), study.viewer());
    session.movers = Movers::Everyone;
    session.board.is_free = true;
    session
}

impl Editor {
    pub fn new(study: &Study) -> Self {
        let session = free_session(study.table().game(), study.board.side, study.colours.clone());
        Self { original: *session.table().game(), session }
    }

    /// Goes back to where it was before a reload.
    pub fn restore(&mut self, edited: &Study) {
        self.session = free_session(edited.table().game(), edited.board.side, edited.colours.clone());
    }

    fn table(&self) -> &Match {
        self.session.table()
    }

    fn study(&self) -> Study {
        Study::of_position(self.table().game(), self.session.viewer.side, Colours::of(self.table().seating()))
    }

    fn faults(&self) -> Vec<Fault> {
        faults::of(self.table().game(), self.session.company())
    }

    fn put(&mut self, game: &Game) {
        let side = Some(self.session.viewer.side).filter(|side| game.position().players().seats().contains(side));
        self.session = free_session(game, side.unwrap_or_default(), Colours::of(self.table().seating()));
    }

    /// The marbles stay where they are, unless there are to be other ones.
    fn arrange(&mut self, players: Players, variant: Variant) {
        let variant = variant.suited_to(players);
        let position = *self.table().game().position();
        if (players, variant.marbles) == (position.players(), position.marbles_each()) {
            self.put(&Game::new(position, variant.rules));
        } else {
            self.put(&variant.opening(players, Seat::default()));
        }
    }
}

impl Interactive for Editor {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        match *action {
            Action::GiveTurn(seat) => Offer::shown_if(self.table().seating().has(seat)),
            Action::Rules | Action::ToStart | Action::Cancel => Offer::OPEN,
            Action::Done => Offer::OPEN.enabled_if(self.faults().is_empty()),
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let (game, players, variant) = (*self.table().game(), self.table().players(), self.table().variant());
        match action {
            Action::GiveTurn(seat) => self.put(&Game::new(game.position().with_turn(seat), game.rules())),
            Action::Rules => return Some(Route::Sheet(SheetRoute::PositionRules(players, variant))),
            Action::ToStart => self.put(&variant.opening(players, Seat::default())),
            Action::Done if game != self.original => {
                let mut study = self.study();
                context.profile.store_study(&mut study);
                return Some(Route::AnalysisInFront(study.into()));
            }
            // With nothing changed, the variations stay.
            Action::Done | Action::Cancel => return Some(Route::CloseScreen),
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let seats = self.table().players().seats().iter().copied();
        View {
            offers: self.offers([Action::Rules, Action::ToStart, Action::Cancel, Action::Done], context),
            seats: seat_choices(self.session.company(), seats, self.table().game().position().turn()),
        }
    }
}

impl Screen for Editor {
    fn offer_tool(&self, tool: Tool, _context: &Context) -> Offer {
        Offer::shown_if(tool == Tool::TypeMove)
    }

    fn obey(&mut self, request: Request, _context: &mut Context) -> Option<Route> {
        if let Request::Arrange(players, variant) = request {
            self.arrange(players, variant);
        }
        None
    }

    fn go_back(&mut self, _context: &mut Context) -> Option<Route> {
        Some(Route::CloseScreen)
    }

    fn advance(&mut self, ms: f64, pace: Pace, _context: &Context) {
        self.session.set_pace(pace);
        self.session.advance(ms);
    }

    fn mark(&self, bookmark: &mut Bookmark, address: &str) {
        bookmark.editor = Some(TabStudy::new(address, self.study()));
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn stage(&self, _context: &Context) -> Stage {
        let session = &self.session;
        let fault = self.faults().into_iter().next();
        // Every empty hole would have a mark, and every marble a ring.
        let mut picture = Picture { marks: Vec::new(), ringed: Vec::new(), ..Picture::open(session, &[], &[]) };
        picture.flagged = centres(session, &fault.iter().flat_map(|fault| fault.marbles).collect::<Vec<_>>());
        let status = Status::new(say!("editor-title"));
        let status = match fault {
            Some(fault) => status.detail([fault.words]).tone(Tone::Warning),
            None => status.detail([say!("editor-help")]),
        };
        let mut stage = Stage::new(session, status, picture);
        stage.scene.house_rules = house_rules::of_variant(self.table().variant(), false);
        stage
    }

    fn layer(&self) -> Option<Layer> {
        Some(Layer::Editor)
    }

    fn depth(&self) -> u32 {
        1
    }

    fn describe(&self, behind: &mut Behind) {
        behind.players = Some(self.table().players());
    }
}
