//! What the app needs from every screen, besides its own actions and view.

use tamarack_protocol::TableId;

use crate::advice::question::{Question, Reply};
use crate::board::Input;
use crate::context::{Behind, Context, Offer, Request, Route, ShareResult, Tool};
use crate::exercises::puzzles::PuzzleId;
use crate::profile::bookmark::Bookmark;
use crate::session::{Pace, Session};
use crate::views::moves::ListedMove;
use crate::views::scene::Stage;

/// What other tabs have done to what a screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaughtUp {
    Unchanged,
    /// It has other moves now.
    Changed,
    Gone,
}

/// A screen waits behind one of a later layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Game,
    Review,
    /// What is opened from a review: an analysis board or a quiz.
    Study,
    Editor,
}

/// An update calls these in the order in which they stand here.
pub trait Screen {
    /// Follows what other tabs have stored.
    fn catch_up(&mut self, _context: &mut Context) -> CaughtUp {
        CaughtUp::Unchanged
    }

    /// The player has turned to this tab.
    fn take_lead(&mut self) {}

    /// A button has been pressed, here or in a sheet.
    fn notice_press(&mut self) {}

    fn offer_tool(&self, _tool: Tool, _context: &Context) -> Offer {
        Offer::HIDDEN
    }

    fn use_tool(&mut self, _tool: Tool, _context: &mut Context) -> Option<Route> {
        None
    }

    /// Takes a tap, a drag, a key or a typed move on the board.
    fn handle(&mut self, input: &Input) {
        if let Some(session) = self.session_mut() {
            session.handle(input);
        }
    }

    fn obey(&mut self, _request: Request, _context: &mut Context) -> Option<Route> {
        None
    }

    /// Takes the answer to the present question.
    fn hear(&mut self, _reply: Reply) {}

    /// Takes what became of a link that it has shared.
    fn hear_of_sharing(&mut self, _result: ShareResult) {}

    /// Where Back leads, if it closes anything here.
    fn go_back(&mut self, _context: &mut Context) -> Option<Route> {
        None
    }

    /// Another screen is about to take its place.
    fn leave(&mut self, _context: &mut Context) {}

    /// Hands the player's move to the server, and takes over what that has said.
    fn exchange(&mut self, _context: &mut Context) {}

    /// Lets `ms` pass at the `pace` that the page asks for.
    fn advance(&mut self, _ms: f64, _pace: Pace, _context: &Context) {}

    /// Stores what has changed, and reacts to an end that has just been shown.
    fn keep(&mut self, _context: &mut Context) {}

    /// Notes the way back to here after a reload.
    fn mark(&self, _bookmark: &mut Bookmark, _address: &str) {}

    // What it shows and tells.

    /// What the board shows, unless that is only a picture.
    fn session(&self) -> Option<&Session>;

    fn session_mut(&mut self) -> Option<&mut Session>;

    fn stage(&self, context: &Context) -> Stage;

    fn listed_moves(&self) -> Vec<ListedMove> {
        Vec::new()
    }

    /// What a camper should be working on.
    fn question(&self) -> Option<Question> {
        None
    }

    fn online_table(&self) -> Option<TableId> {
        None
    }

    /// When it will look different though nothing has happened, by the device's clock.
    fn wake_at(&self, _context: &Context) -> Option<u64> {
        None
    }

    /// Without one, it never waits behind another screen.
    fn layer(&self) -> Option<Layer> {
        None
    }

    /// The puzzle that is likely to be wanted next, so that its file can be fetched beforehand.
    fn next_puzzle(&self, _context: &Context) -> Option<PuzzleId> {
        None
    }

    /// Whether keys move marbles and the focus on the board.
    fn takes_board_keys(&self) -> bool {
        self.session().is_some()
    }

    /// Whether the player is at play, as portals count it.
    fn is_under_way(&self) -> bool {
        false
    }

    /// How many times Back would close something here.
    fn depth(&self) -> u32 {
        0
    }

    /// What the address should have after its `#`.
    fn fragment(&self) -> Option<String> {
        None
    }

    /// Adds what sheets and the host may know of it.
    fn describe(&self, _behind: &mut Behind) {}
}
