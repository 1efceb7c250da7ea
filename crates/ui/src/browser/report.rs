//! What the adapters have to report, and how they send it.

use std::collections::BTreeSet;

use tamarack_play::advice::question::{Answer, CamperFault, Question};
use tamarack_play::app::guard::Tap;
use tamarack_play::board::Input;
use tamarack_play::board::pointer::Pointer;
use tamarack_play::context::framing::FromHost;
use tamarack_play::context::keys::Key;
use tamarack_play::context::{PushObstacle, ShareResult};
use tamarack_play::online::SocketNews;
use tamarack_play::profile::export::Refusal;
use tamarack_protocol::Subscription;
use web_sys::{Element, Event};

/// Something that has happened in the browser. An `Option<Tap>` is `None` if a key or a screen reader did it.
pub enum Report {
    // The player.
    /// A click on anything but the board.
    Clicked(Element, Option<Tap>),
    /// The mouse or the keyboard's focus has come to an element that heeds that.
    Pointed(Element),
    ClickedBackdrop(Option<Tap>),
    /// This slider has this value now.
    Slid(Element, String, Option<Tap>),
    /// The pointer with this number has come down on the board.
    PressedBoard(i32, Pointer, Tap),
    /// Anything else on the board.
    Board(Input),
    Key(Key),
    /// This field holds this text now.
    Wrote(Element, String),
    MoveFieldFocused(bool),
    /// The browser has closed the dialog by itself.
    DialogClosed,
    Back,
    /// The address has this new fragment.
    Navigated(String),

    // The surroundings.
    /// A frame that was asked for is due, at this time.
    Frame(f64),
    /// The local date is another one.
    DayChanged,
    Visible(bool),
    Fullscreen(bool),
    Resized,
    CanvasesLost,
    /// Other tabs have changed these keys or, with `None`, cleared the storage.
    StorageChanged(Option<BTreeSet<String>>),
    HostAsked(FromHost),
    AlarmRang,
    Socket(SocketNews),
    NetworkChanged,

    // Replies.
    Answered(Box<Question>, Result<Answer, CamperFault>),
    Shared(ShareResult),
    FileRead(Result<String, Refusal>),
    LinkMade {
        fragment: String,
        link: Option<String>,
    },
    /// With the file's text, if it has arrived whole.
    PuzzlesFetched {
        file: String,
        text: Option<String>,
    },
    PortraitsFailed,
    CatalogueArrived,
    CatalogueFailed,
    Subscribed(Result<Subscription, PushObstacle>),
}

/// Whether the browser should go on to do what it usually does with the event behind a report.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Response {
    Proceed,
    PreventDefault,
}

/// Delivers reports at once. The receiver may call back into the adapter, which must hold no borrow while it sends.
#[derive(Clone, Copy)]
pub struct Sender {
    receive: fn(Report) -> Response,
}

impl Sender {
    pub const fn new(receive: fn(Report) -> Response) -> Self {
        Self { receive }
    }

    pub fn send(self, report: Report) {
        (self.receive)(report);
    }

    /// Sends a report, and prevents the default of its event if the receiver asks for that.
    pub fn send_for(self, event: &Event, report: Report) {
        if (self.receive)(report) == Response::PreventDefault {
            event.prevent_default();
        }
    }
}
