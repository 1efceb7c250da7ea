//! All of the page's state.

use tamarack_engine::{Players, Record, Seat};

use super::address::{Address, Ignored};
use super::command::{Effect, Handover, Language};
use super::current::Current;
use super::frame::Frame;
use super::guard::Guard;
use super::layout::Layout;
use super::preparing::Preparing;
use crate::board::motion::Speed;
use crate::board::zoom::Zoom;
use crate::modes::day::Day;
use crate::modes::exercise::Exercise;
use crate::modes::puzzles::Pack;
use crate::modes::review::Review;
use crate::modes::{Playing, Session};
use crate::profile::export::{Contents, Export, Refusal};
use crate::profile::settings::Settings;
use crate::profile::{Profile, Save, TabExercise, TabReview, Trouble};
use crate::table::link::LinkFault;

/// How the page was opened.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// The address's decoded parameters.
    pub parameters: Vec<(String, String)>,
    /// What follows the `#`.
    pub fragment: String,
    /// The parameters that a portal has written into the page.
    pub defaults: Vec<(String, String)>,
    /// The page's address without its parameters, if somebody else could open it. `link-base` replaces it.
    pub public_address: Option<String>,
    /// Whether the page may be coming back after a reload or a crash.
    pub may_be_returning: bool,
    /// The code and the own name of each language that the build has.
    pub languages: Vec<(String, String)>,
    pub language: Language,
    /// The code of the one that was asked for. It differs while that loads, and if it could not.
    pub wanted_language: String,
    pub reduced_motion: bool,
    pub has_fullscreen: bool,
}

pub enum Screen {
    Home,
    Game(Box<Current>),
    Review(Box<Reviewing>),
    Exercise(Box<Exercise>),
    HeadStart(Box<Preparing>),
}

pub struct Reviewing {
    pub review: Review,
    /// The game under review.
    pub save: Save,
    /// Whether that is one of the finished games, and not the one that waits behind.
    pub is_from_list: bool,
    pub behind: Option<Box<Current>>,
}

/// A dialog. One is open at a time.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    /// With whether a setting has been changed that needs a new game.
    Settings(bool),
    /// The same, and whether it was opened for the table in Friends.
    HouseRules {
        was_changed: bool,
        is_for_table: bool,
    },
    Statistics(Players),
    Reset,
    Help,
    Language,
    Campers,
    /// With the pack that is listed, and a day of the month that the calendar shows.
    Puzzles(Pack, Day),
    Learn,
    /// The line to share about this day's puzzle.
    Boast(Day, Option<Handover>),
    /// With the seat that is being changed.
    Friends(Seat),
    /// With whether it lists only the finished ones.
    Games(bool),
    /// Where the screen has no room for the list.
    Moves,
    Share(String, Option<Handover>),
    Paste(String, Option<LinkFault>),
    Export(String, Option<Handover>),
    Import(ImportStep),
    Restart,
    /// Asks before it removes the unfinished game with this id.
    Remove(String),
    /// There are too many unfinished games.
    Full,
}

/// The question is about what is stored and the file. The end says whether the import will outlast this visit.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportStep {
    Choosing { text: String, refusal: Option<Refusal> },
    Asking(Contents, Export),
    Done(bool),
}

/// Something that stays on the screen until it is dismissed.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Storage(Trouble),
    Address(Ignored),
    Link(LinkFault),
    /// Another tab has finished or removed it.
    GameIsGone,
    ReviewIsHelp,
    FriendMovedForYou,
    NoPortraits,
    NoPuzzles,
    NoLanguage,
}

impl Notice {
    pub(super) fn is_about_loading(&self) -> bool {
        matches!(self, Self::NoPortraits | Self::NoPuzzles | Self::NoLanguage)
    }
}

pub struct App {
    pub profile: Profile,
    pub screen: Screen,
    pub sheet: Option<Sheet>,
    pub notices: Vec<Notice>,
    pub(crate) visit: Visit,
    pub(crate) address: Address,
    pub(crate) layout: Layout,
    /// Whether the list of moves is wanted beside the board, and whether in notation.
    pub(crate) shows_moves: bool,
    pub(crate) shows_notation: bool,
    pub(crate) is_typing: bool,
    pub(crate) zoom: Zoom,
    pub(crate) frame: Frame,
    pub(super) guard: Guard,
    /// By the player. It ends with the game.
    pub(super) is_paused: bool,
    pub(super) is_visible: bool,
    pub(super) has_picked_language: bool,
    pub(super) is_fullscreen: bool,
    /// The friend to whom the board was last turned.
    pub(super) faced: Option<Seat>,
    /// The game that was last offered for sharing.
    pub(super) offered: Option<Record>,
    /// The file of puzzles, once it has been needed, and the puzzle that waits for it.
    pub(super) puzzles: Option<String>,
    pub(super) awaited: Option<TabExercise>,
    /// As the tab last stored them.
    pub(super) tab_review: Option<TabReview>,
    pub(super) tab_exercise: Option<TabExercise>,
    pub(super) effects: Vec<Effect>,
}

impl App {
    /// The game being played, also while it waits behind a review.
    pub fn current(&self) -> Option<&Current> {
        match &self.screen {
            Screen::Home | Screen::Exercise(_) | Screen::HeadStart(_) => None,
            Screen::Game(current) => Some(current),
            Screen::Review(reviewing) => reviewing.behind.as_deref(),
        }
    }

    pub(super) fn current_mut(&mut self) -> Option<&mut Current> {
        match &mut self.screen {
            Screen::Home | Screen::Exercise(_) | Screen::HeadStart(_) => None,
            Screen::Game(current) => Some(current),
            Screen::Review(reviewing) => reviewing.behind.as_deref_mut(),
        }
    }

    /// The game, while it has the board.
    pub fn playing(&self) -> Option<&Playing> {
        if let Screen::Game(current) = &self.screen { Some(&current.playing) } else { None }
    }

    pub fn review(&self) -> Option<&Review> {
        if let Screen::Review(reviewing) = &self.screen { Some(&reviewing.review) } else { None }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Screen::Exercise(exercise) = &self.screen { Some(exercise) } else { None }
    }

    pub(super) fn in_game<T>(&mut self, change: impl FnOnce(&mut Playing) -> T) -> Option<T> {
        if let Screen::Game(current) = &mut self.screen { Some(change(&mut current.playing)) } else { None }
    }

    pub(super) fn in_review<T>(&mut self, change: impl FnOnce(&mut Review) -> T) -> Option<T> {
        if let Screen::Review(reviewing) = &mut self.screen { Some(change(&mut reviewing.review)) } else { None }
    }

    /// What is on the board, anywhere but at home.
    pub fn session(&self) -> Option<&Session> {
        match &self.screen {
            Screen::Home => None,
            Screen::Game(current) => Some(&current.playing.session),
            Screen::Review(reviewing) => Some(reviewing.review.shown()),
            Screen::Exercise(exercise) => Some(&exercise.session),
            Screen::HeadStart(preparing) => Some(&preparing.session),
        }
    }

    pub(super) fn on_board<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        Some(change(match &mut self.screen {
            Screen::Home => return None,
            Screen::Game(current) => &mut current.playing.session,
            Screen::Review(reviewing) => reviewing.review.shown_mut(),
            Screen::Exercise(exercise) => &mut exercise.session,
            Screen::HeadStart(preparing) => &mut preparing.session,
        }))
    }

    /// How many times Back would close something.
    pub(crate) fn depth(&self) -> u32 {
        let has_aside = self.review().is_some_and(|review| review.aside.is_some());
        [self.sheet.is_some(), has_aside, self.review().is_some(), self.exercise().is_some()]
            .into_iter()
            .map(u32::from)
            .sum()
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.awaited.is_some() && !self.notices.contains(&Notice::NoPuzzles)
    }

    /// The settings as they are shown, and as the next game will have them: what applies at once shows what is in force.
    pub fn settings(&self) -> Settings {
        let stored = self.profile.settings().clone();
        let camper = self.current().and_then(|current| current.playing.table().seating.camper());
        Settings { camper: camper.unwrap_or(stored.camper), speed: Some(self.speed()), ..stored }
    }

    pub(super) fn speed(&self) -> Speed {
        let default = if self.visit.reduced_motion { Speed::Instant } else { Speed::default() };
        self.address.speed.or(self.profile.settings().speed).unwrap_or(default)
    }

    /// Whether anything moves merely for the joy of it.
    pub(crate) fn has_motion(&self) -> bool {
        self.speed() != Speed::Instant && !self.visit.reduced_motion
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
