//! The review as a [`Screen`]: its tools, and its part in each step of an update.

use tamarack_table::Turn;

use super::state::{Origin, Review};
use super::{picture, status};
use crate::advice::question::{Question, Reply};
use crate::context::{Behind, Context, Offer, Route, SheetRoute, Tool};
use crate::profile::bookmark::{Bookmark, TabReview};
use crate::screens::screen::{Layer, Screen};
use crate::session::{Pace, Session};
use crate::views::house_rules;
use crate::views::moves::{self, ListedMove};
use crate::views::scene::Stage;

impl Screen for Review {
    fn offer_tool(&self, tool: Tool, context: &Context) -> Offer {
        match tool {
            Tool::TurnBoard | Tool::MoveList | Tool::More => Offer::OPEN,
            Tool::GoToTurn(_) => Offer::OPEN.enabled_if(!self.session.is_paused()),
            Tool::Share => Offer::shown_if(context.can_share()),
            _ => Offer::HIDDEN,
        }
    }

    fn use_tool(&mut self, tool: Tool, _context: &mut Context) -> Option<Route> {
        match tool {
            Tool::GoToTurn(turn) => self.seek(turn),
            Tool::Share => return Some(Route::Sheet(SheetRoute::Share(self.save.clone().into()))),
            _ => {}
        }
        None
    }

    fn hear(&mut self, reply: Reply) {
        self.take_reply(reply);
    }

    fn go_back(&mut self, _context: &mut Context) -> Option<Route> {
        Some(Route::CloseScreen)
    }

    fn advance(&mut self, ms: f64, pace: Pace, _context: &Context) {
        self.pass_time(ms, pace);
    }

    fn keep(&mut self, context: &mut Context) {
        self.note_findings(&mut context.profile);
    }

    fn mark(&self, bookmark: &mut Bookmark, address: &str) {
        bookmark.review = Some(TabReview {
            address: address.to_owned(),
            finished: (self.origin == Origin::FinishedGames).then(|| self.save.id.clone()),
            cursor: (!self.is_at_summary()).then(|| self.cursor()),
            seat: Some(self.seat),
        });
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn stage(&self, _context: &Context) -> Stage {
        let mut stage = Stage::new(&self.session, status::of(self), picture::of(self));
        stage.scene.house_rules = house_rules::of_game(&self.save);
        stage
    }

    /// The current row is the move that comes next on the board.
    fn listed_moves(&self) -> Vec<ListedMove> {
        let turns: Vec<&Turn> = self.whole.turns().iter().collect();
        moves::list(&self.session, &self.whole, &turns, self.session.timeline.shown_turns().len() + 1)
    }

    fn question(&self) -> Option<Question> {
        self.next_question().filter(|_| self.session.is_running())
    }

    fn takes_board_keys(&self) -> bool {
        false
    }

    fn layer(&self) -> Option<Layer> {
        Some(Layer::Review)
    }

    fn depth(&self) -> u32 {
        1
    }

    fn describe(&self, behind: &mut Behind) {
        behind.players = Some(self.whole.players());
    }
}
