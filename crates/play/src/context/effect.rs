//! What the game asks of the browser.

use super::framing::ToHost;
use crate::board::sound::Sound;
use crate::online::SocketOrder;
use crate::say;
use crate::words::Message;

/// Where the focus should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// To what comes first on the screen.
    Screen,
    Board,
    MoveField,
}

/// What became of a text that was to be shared or copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareResult {
    /// The system's share sheet has it. That does not prove that it was sent: Windows says so as the sheet opens.
    Shared,
    Copied,
    /// The browser would not copy it, so it is selected.
    ByHand,
    /// The player closed the system's share sheet.
    Cancelled,
}

impl ShareResult {
    pub fn in_words(self) -> Message {
        match self {
            Self::Shared => say!("was-shared"),
            Self::Copied => say!("was-copied"),
            Self::ByHand => say!("copy-by-hand"),
            Self::Cancelled => say!("was-not-sent"),
        }
    }
}

/// Something for the browser to do, once it has shown the view.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The event has been dealt with, and the browser must do nothing more with it.
    Consume,
    Focus(Place),
    /// The move field is emptied if its text was used, and otherwise selected.
    Typed {
        was_used: bool,
    },
    Sound(Sound),
    StopSounds,
    /// Offer this link to the system's share sheet, or else copy it.
    Share(String),
    Copy(String),
    /// Copy these sentences, in the player's language.
    CopyWords(Vec<Message>),
    /// Ask the portal for a link with this fragment.
    MakeLink(String),
    Download(String),
    ToggleFullscreen,
    LoadPortraits,
    /// Load the language with this code, and switch to it.
    LoadLanguage(String),
    /// Fetch the file of puzzles that has this name.
    LoadPuzzles(String),
    /// Start the campers afresh.
    ReplaceWorker,
    /// There is something to lose now, so ask the browser not to clear it.
    KeepStorage,
    Tell(ToHost),
    Socket(SocketOrder),
    /// Ask the player's leave for notices with this text, and subscribe with the server's key.
    Subscribe {
        key: String,
        text: Message,
    },
}
