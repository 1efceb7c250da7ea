//! The analysis board as a [`Screen`]: its tools, and its part in each step of an update.

use tamarack_table::{Match, Turn};

use super::action::Action;
use super::state::Analysis;
use super::view;
use crate::advice::question::{Question, Reply};
use crate::board::Input;
use crate::board::pointer::Pointer;
use crate::context::{Behind, Context, Interactive, Offer, Route, SheetRoute, Tool};
use crate::profile::bookmark::{Bookmark, TabStudy};
use crate::screens::screen::{Layer, Screen};
use crate::session::{Pace, Session};
use crate::views::house_rules;
use crate::views::moves::{self, ListedMove};
use crate::views::scene::Stage;

impl Screen for Analysis {
    fn offer_tool(&self, tool: Tool, context: &Context) -> Offer {
        match tool {
            Tool::Undo => self.offer(&Action::PreviousMove, context),
            Tool::Redo => self.offer(&Action::NextMove, context),
            Tool::EndTurn => {
                Offer::shown_if(self.session.board.has_open_chain()).enabled_if(self.session.can_end_turn())
            }
            Tool::TypeMove | Tool::GoToTurn(_) => Offer::OPEN.enabled_if(!self.session.is_paused()),
            Tool::TurnBoard | Tool::MoveList | Tool::Back | Tool::More => Offer::OPEN,
            Tool::Share => Offer::shown_if(context.can_share()),
            _ => Offer::HIDDEN,
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) -> Option<Route> {
        match tool {
            Tool::Undo => self.update(Action::PreviousMove, context),
            Tool::Redo => self.update(Action::NextMove, context),
            Tool::GoToTurn(turn) => {
                self.go_to(self.study.board.line, turn + 1);
                None
            }
            Tool::Share => Some(Route::Sheet(SheetRoute::ShareStudy(self.study.clone().into()))),
            _ => None,
        }
    }

    fn handle(&mut self, input: &Input) {
        // A finger's release says nothing about where the player looks.
        if !matches!(input, Input::Pointer(_, Pointer::Up(_) | Pointer::Cancel)) {
            self.pointed = None;
        }
        self.session.handle(input);
    }

    fn hear(&mut self, reply: Reply) {
        self.take_reply(reply);
    }

    fn go_back(&mut self, context: &mut Context) -> Option<Route> {
        self.leave(context);
        Some(Route::CloseScreen)
    }

    /// An analysis opens where it was left.
    fn leave(&mut self, context: &mut Context) {
        self.keep_in_step(&mut context.profile);
        let stored = self.study.id.as_ref().and_then(|id| context.profile.study(id));
        if stored.is_some_and(|stored| stored.board != self.study.board) {
            self.store(&mut context.profile);
        }
    }

    fn advance(&mut self, ms: f64, pace: Pace, _context: &Context) {
        self.pass_time(ms, pace);
    }

    fn keep(&mut self, context: &mut Context) {
        self.keep_in_step(&mut context.profile);
    }

    fn mark(&self, bookmark: &mut Bookmark, address: &str) {
        bookmark.analysis = Some(TabStudy::new(address, self.study.clone()));
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn stage(&self, _context: &Context) -> Stage {
        let mut stage = Stage::new(&self.session, view::status(self), view::picture(self));
        stage.scene.house_rules = house_rules::of_variant(self.session.table().variant(), false);
        stage
    }

    fn listed_moves(&self) -> Vec<ListedMove> {
        let record = self.study.board.variations.record(self.line());
        let whole = Match::from_record(&record, self.session.table().seating().clone()).expect("its lines are legal");
        let turns: Vec<&Turn> = whole.turns().iter().collect();
        moves::list(&self.session, &whole, &turns, self.made())
    }

    /// It rests while the tab is hidden, or a sheet is open.
    fn question(&self) -> Option<Question> {
        self.next_question().filter(|_| self.session.is_running())
    }

    fn layer(&self) -> Option<Layer> {
        Some(Layer::Study)
    }

    fn depth(&self) -> u32 {
        1
    }

    fn describe(&self, behind: &mut Behind) {
        behind.players = Some(self.session.table().players());
    }
}
