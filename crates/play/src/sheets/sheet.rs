//! What the app needs from every sheet, besides its own actions and view.

use tamarack_protocol::{Command, TableId};

use crate::context::{Context, Route, ShareResult, Tool};
use crate::exercises::puzzles::PuzzleId;
use crate::profile::export::Refusal;

/// Something that has happened while a sheet is open.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Shared(ShareResult),
    /// The portal's answer to `Effect::MakeLink`.
    LinkMade {
        fragment: String,
        link: Option<String>,
    },
    FileRead(Result<String, Refusal>),
    /// The language that the player picked has loaded.
    LanguageLoaded,
    LanguageFailed,
    /// Another tab has moved in the game behind.
    GameChanged,
    /// The server has granted this, and given the device a seat at these tables.
    Granted(Command, Vec<TableId>),
}

pub trait Sheet {
    /// Whether it shows this tool of the screen behind, so that it can be used while the sheet is open.
    fn shows_tool(&self, _tool: Tool) -> bool {
        false
    }

    /// Whether a press here is waiting for the portal to make a link.
    fn awaits_link(&self) -> bool {
        false
    }

    /// Whether it shows the screen's own buttons. Pressing one closes it.
    fn shows_screen_actions(&self) -> bool {
        false
    }

    /// Whether it is there for this request. One that no open sheet awaits is withdrawn, unless it is of a table.
    fn awaits(&self, _command: &Command) -> bool {
        false
    }

    /// Whether what it is about is still there. If not, it closes.
    fn is_still_possible(&self, _context: &Context) -> bool {
        true
    }

    /// The puzzle that is likely to be wanted next, so that its file can be fetched beforehand.
    fn next_puzzle(&self, _context: &Context) -> Option<PuzzleId> {
        None
    }

    fn hear(&mut self, _news: News, _context: &mut Context) -> Option<Route> {
        None
    }
}
