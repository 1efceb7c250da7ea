//! What can happen to the app.

use tamarack_protocol::Subscription;

use super::guard::Tap;
use super::notices::NoticeAction;
use crate::advice::question::{Question, Reply};
use crate::board::Input;
use crate::board::geometry::Point;
use crate::board::pointer::Pointer;
use crate::context::framing::FromHost;
use crate::context::keys::Key;
use crate::context::{Interactive, Language, PushObstacle, ShareResult, Tool};
use crate::online::SocketNews;
use crate::profile::export::Refusal;
use crate::screens::{AnyScreen, ScreenAction};
use crate::sheets::{AnySheet, SheetAction};

/// Something that the player asks for. It happens only while it is on offer.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Screen(ScreenAction),
    Sheet(SheetAction),
    Tool(Tool),
    Notice(NoticeAction),
    Board(Input),
    /// A typed move or question.
    Type(String),
    /// Closes the sheet in front.
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    // The player.
    /// A finger or the mouse pressed a control, the board, or with `None` anything else.
    Tap(Tap, Option<Action>),
    /// A finger or the mouse is moving a slider.
    Slide(Tap, Action),
    Key(Key),
    /// Anything that cannot be half of a double tap.
    Act(Action),
    /// The browser's Back.
    Back,
    /// The address has this new fragment.
    Navigate(String),

    // The surroundings.
    /// This many milliseconds have passed.
    Tick(f64),
    /// The screen's size, and that of its text, in pixels.
    Resize(Point, f64),
    Visible(bool),
    Fullscreen(bool),
    /// Whether the field for typed moves has the focus.
    Typing(bool),
    /// Other tabs have changed these keys or, with `None`, any.
    StorageChanged(Option<Vec<String>>),
    Obey(FromHost),
    Socket(SocketNews),
    /// The device has gone on or off a network.
    NetworkChanged,

    // What has come of an effect or a question.
    Answer(Box<Question>, Reply),
    Shared(ShareResult),
    LinkMade {
        fragment: String,
        link: Option<String>,
    },
    FileRead(Result<String, Refusal>),
    /// The file's text, if it has arrived whole.
    PuzzlesFetched {
        file: String,
        text: Option<String>,
    },
    LanguageLoaded(Language),
    LanguageFailed,
    PortraitsFailed,
    Subscribed(Result<Subscription, PushObstacle>),
}

impl Event {
    /// Whether it shows that the player has turned to this tab. A mouse that only passes over it does not.
    pub(super) fn is_attention(&self) -> bool {
        match self {
            Self::Act(Action::Board(Input::Pointer(_, pointer))) => matches!(pointer, Pointer::Down(..)),
            Self::Tap(..) | Self::Slide(..) | Self::Key(_) | Self::Act(_) | Self::Back | Self::Navigate(_) => true,
            Self::Visible(is_visible) => *is_visible,
            _ => false,
        }
    }
}

impl Action {
    pub fn of_screen(action: impl Into<ScreenAction>) -> Self {
        Self::Screen(action.into())
    }

    pub fn of_sheet(action: impl Into<SheetAction>) -> Self {
        Self::Sheet(action.into())
    }

    /// Whether two quick presses mean two steps, and not one double tap.
    pub(super) fn repeats(&self) -> bool {
        match self {
            Self::Screen(action) => AnyScreen::repeats(action),
            Self::Sheet(action) => AnySheet::repeats(action),
            Self::Tool(tool) => tool.repeats(),
            Self::Notice(_) | Self::Board(_) | Self::Type(_) | Self::Close => false,
        }
    }
}

impl From<Tool> for Action {
    fn from(tool: Tool) -> Self {
        Self::Tool(tool)
    }
}
