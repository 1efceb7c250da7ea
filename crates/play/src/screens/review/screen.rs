//! The review as a [`Screen`]: its tools, and its part in each step of an update.

use tamarack_table::Turn;

use super::quiz::Judgement;
use super::state::{Origin, Review, Showing};
use super::{picture, status};
use crate::advice::question::{Question, Reply};
use crate::context::{Behind, Context, Offer, Place, Route, SheetRoute, Tool};
use crate::exercises::Help;
use crate::profile::bookmark::{Bookmark, TabReview};
use crate::screens::screen::Screen;
use crate::session::{Pace, Session};
use crate::views::house_rules;
use crate::views::moves::{self, ListedMove};
use crate::views::scene::Stage;

impl Screen for Review {
    fn offer_tool(&self, tool: Tool, context: &Context) -> Offer {
        let session = self.on_board();
        let (can_move, can_undo, has_hint) = match &self.showing {
            Showing::Exploration(exploration) => (true, exploration.undoable_turn().is_some(), false),
            Showing::Quiz(quiz) => {
                let has_hint = quiz.help < Help::Move && quiz.judgement() != Some(Judgement::Solved);
                (quiz.judgement().is_none(), false, has_hint)
            }
            Showing::Summary | Showing::Move | Showing::PlayingThrough => (false, false, false),
        };
        let is_running = !session.is_paused();
        match tool {
            Tool::Undo => {
                Offer::shown_if(can_move).enabled_if(is_running && (can_undo || session.board.has_open_chain()))
            }
            Tool::Hint => Offer::shown_if(has_hint).enabled_if(is_running),
            Tool::EndTurn => Offer::shown_if(can_move).enabled_if(session.can_end_turn()),
            Tool::TypeMove => Offer::shown_if(can_move).enabled_if(is_running),
            Tool::TurnBoard | Tool::MoveList => Offer::shown_if(self.is_on_course()),
            Tool::GoToTurn(_) => Offer::shown_if(self.is_on_course()).enabled_if(is_running),
            Tool::Share => Offer::shown_if(self.is_on_course() && context.can_share()),
            _ => Offer::HIDDEN,
        }
    }

    fn use_tool(&mut self, tool: Tool, _context: &mut Context) -> Option<Route> {
        let has_open_chain = self.on_board().board.has_open_chain();
        match (tool, &mut self.showing) {
            (Tool::Undo, _) if has_open_chain => self.on_board_mut().take_back_chain(),
            (Tool::Undo, Showing::Exploration(exploration)) => exploration.undo(),
            (Tool::Hint, Showing::Quiz(quiz)) => quiz.ask_for_hint(),
            (Tool::GoToTurn(turn), _) => self.seek(turn),
            (Tool::Share, _) => return Some(Route::Sheet(SheetRoute::Share(self.save.clone().into()))),
            _ => {}
        }
        None
    }

    fn hear(&mut self, reply: Reply) {
        self.take_reply(reply);
    }

    fn go_back(&mut self, context: &mut Context) -> Option<Route> {
        if self.is_on_course() {
            return Some(Route::CloseScreen);
        }
        self.showing = Showing::Move;
        context.focus(Place::Screen);
        None
    }

    fn advance(&mut self, ms: f64, pace: Pace, _context: &Context) {
        self.pass_time(ms, pace);
    }

    /// A quiz's verdict takes the focus to the way on.
    fn keep(&mut self, context: &mut Context) {
        if let Showing::Quiz(quiz) = &mut self.showing
            && quiz.take_new_judgement()
        {
            context.focus(Place::Screen);
        }
    }

    fn mark(&self, bookmark: &mut Bookmark, address: &str) {
        bookmark.review = Some(TabReview {
            address: address.to_owned(),
            finished: (self.origin == Origin::FinishedGames).then(|| self.save.id.clone()),
            cursor: match self.showing {
                // At its move, the review would give a quiz's answer away.
                Showing::Summary | Showing::Quiz(_) => None,
                Showing::Move | Showing::PlayingThrough | Showing::Exploration(_) => Some(self.cursor()),
            },
            seat: Some(self.seat),
        });
    }

    fn session(&self) -> Option<&Session> {
        Some(self.on_board())
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(self.on_board_mut())
    }

    fn stage(&self, _context: &Context) -> Stage {
        let mut stage = Stage::new(self.on_board(), status::of(self), picture::of(self));
        stage.scene.house_rules = house_rules::of_game(&self.save);
        stage
    }

    /// The current row is the move that comes next on the board.
    fn listed_moves(&self) -> Vec<ListedMove> {
        let turns: Vec<&Turn> = self.whole.turns().iter().collect();
        moves::list(&self.session, &self.whole, &turns, self.session.timeline.shown_turns().len() + 1)
    }

    fn question(&self) -> Option<Question> {
        self.next_question().filter(|_| self.on_board().is_running())
    }

    fn takes_board_keys(&self) -> bool {
        !self.is_on_course()
    }

    fn depth(&self) -> u32 {
        if self.is_on_course() { 1 } else { 2 }
    }

    fn describe(&self, behind: &mut Behind) {
        behind.players = Some(self.whole.players());
    }
}
