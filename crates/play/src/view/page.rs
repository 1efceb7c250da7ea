//! The whole view, and the one function that makes it.

use strum::VariantArray;
use tamarack_engine::{Hole, Players};

use super::exercise::TaskView;
use super::holes::{HoleView, holes};
use super::joy::Joy;
use super::moves::{ListedMove, listed_moves};
use super::panels::{HomeView, ResultView, Scoreboard};
use super::picture::{Home, Picture, homes};
use super::review::ReviewView;
use super::sheets::SheetView;
use super::status::Status;
use super::{aside, exercise, faults, house, review};
use crate::app::layout::Layout;
use crate::app::{Action, App, Offer, Screen};
use crate::board::zoom::Lens;
use crate::modes::{Note, Session};
use crate::profile::Save;
use crate::profile::settings::Settings;
use crate::table::house::Variant;
use crate::table::question::Question;
use crate::table::{Colour, Table};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// For the markup.
    pub page: Page,
    /// For the canvases.
    pub homes: Vec<Home>,
    pub picture: Picture,
    /// Whether ticks are wanted.
    pub is_animating: bool,
    /// Whether fingers are pinching or panning, so that sharper pictures can wait.
    pub is_steering: bool,
    pub question: Option<Question>,
    /// For the address.
    pub fragment: Option<String>,
    /// How many times Back would close something.
    pub depth: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub layout: Layout,
    pub lens: Lens,
    pub screen: ScreenView,
    pub players: Players,
    pub holes: Vec<HoleView>,
    pub focus: Hole,
    pub status: Status,
    pub notices: Vec<Message>,
    pub moves: Option<Vec<ListedMove>>,
    /// Whether the board shows its coordinates.
    pub names_holes: bool,
    /// Among friends, the colour of whoever should move.
    pub on_turn: Option<Colour>,
    /// The house rules of the game on the board.
    pub house_rules: Vec<Message>,
    pub joy: Joy,
    /// Whether something that was asked for is still on its way.
    pub is_loading: bool,
    /// Whether the framing page has stopped everything.
    pub is_frozen: bool,
    pub sheet: Option<SheetView>,
    pub settings: Settings,
    /// Whether Share belongs on the shelf, and whether it is due.
    pub is_by_link: bool,
    pub has_unsent_move: bool,
    offers: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ScreenView {
    Start(HomeView),
    Play(Scoreboard),
    Result(ResultView),
    Review(ReviewView),
    Task(TaskView),
}

impl Page {
    pub fn offer(&self, action: Action) -> Offer {
        self.offers[action as usize]
    }
}

impl App {
    pub fn view(&self) -> View {
        let settings = self.settings();
        let next_game = Session::new(Table::new(&settings.opening(), settings.seating(settings.players)));
        let (session, playing) = (self.session().unwrap_or(&next_game), self.playing());
        let (screen, status, picture) = match &self.screen {
            Screen::Home => (ScreenView::Start(HomeView::of(self)), Status::default(), Picture::still(session)),
            Screen::Game(current) => {
                let result = ResultView::of(self, current).map(ScreenView::Result);
                let screen = result.unwrap_or_else(|| ScreenView::Play(Scoreboard::of(self, current)));
                (screen, Status::of_game(self, &current.playing), Picture::of_game(&current.playing))
            }
            Screen::Exercise(exercise) => (
                ScreenView::Task(TaskView::of(exercise)),
                exercise::status(self, exercise),
                Picture::of_exercise(exercise),
            ),
            Screen::HeadStart(preparing) => (
                ScreenView::Task(TaskView::of_head_start(preparing)),
                exercise::head_start_status(preparing),
                Picture::of_head_start(&preparing.session),
            ),
            Screen::Review(reviewing) => {
                let review = &reviewing.review;
                let (screen, status) = match &review.aside {
                    Some(aside) => (ScreenView::Task(aside::heading(review, aside)), aside::status(review, aside)),
                    None => (ScreenView::Review(ReviewView::of(review)), review::status(review)),
                };
                (screen, status, Picture::of_review(review))
            }
        };
        let joy = match (playing, self.exercise().filter(|_| self.has_motion())) {
            (Some(playing), _) => Joy::of(playing, self.has_motion(), settings.remarks),
            (_, exercise) => exercise.map(Joy::of_exercise).unwrap_or_default(),
        };
        let stars = self.exercise().map(|exercise| exercise.stars()).unwrap_or_default();
        let save = match &self.screen {
            Screen::Game(current) => Some(&current.save),
            Screen::Review(reviewing) => Some(&reviewing.save),
            Screen::HeadStart(preparing) => Some(&preparing.save),
            Screen::Home | Screen::Exercise(_) => None,
        };
        let names = |save: &Save| {
            house::names(Variant::of(&save.game.first_game()), save.has_head_start(), !session.board.hides_chains)
        };
        let (house_rules, seating) = (save.map(names).unwrap_or_default(), &session.table.seating);
        let page = Page {
            layout: self.layout,
            lens: self.zoom.lens,
            screen,
            players: session.table.players(),
            holes: holes(session, self.session().and_then(Session::open_position), &stars),
            focus: session.board.focus.hole(),
            status: status.answering(session),
            notices: self.notices.iter().map(|notice| faults::notice(self, notice)).collect(),
            moves: (self.shows_moves && self.layout.has_moves && self.offer(Action::MoveList).is_shown)
                .then(|| listed_moves(self)),
            names_holes: self.shows_notation || self.is_typing || session.note.is_some_and(Note::is_about_typing),
            on_turn: playing
                .and_then(|playing| playing.table().person_on_turn())
                .filter(|_| seating.has_friends())
                .map(|seat| seating.player(seat).colour),
            house_rules,
            joy,
            is_loading: self.is_loading(),
            is_frozen: self.frame.has_paused,
            sheet: self.sheet.as_ref().map(|sheet| SheetView::of(self, sheet)),
            settings,
            is_by_link: self.offer(Action::Share).is_shown && playing.is_some_and(|playing| playing.mode.is_by_link()),
            has_unsent_move: playing.is_some_and(|playing| playing.has_unsent_move()),
            offers: Action::VARIANTS.iter().map(|&action| self.offer(action)).collect(),
        };
        View {
            page,
            homes: homes(session),
            picture,
            is_animating: session.is_animating()
                || (session.is_running() && playing.is_some_and(|playing| playing.replay.is_some())),
            is_steering: self.zoom.is_steering(),
            question: self.question(),
            fragment: self.fragment(),
            depth: self.depth(),
        }
    }
}
