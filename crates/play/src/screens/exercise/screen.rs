//! The exercise as a [`Screen`]: its tools, and its part in each step of an update.

use tamarack_engine::Seat;
use tamarack_table::{Event, Player};

use super::solving::{Material, Verdict};
use super::state::Exercise;
use super::{distance, status, view};
use crate::context::{Behind, Context, Offer, Route, Tool};
use crate::exercises::Help;
use crate::exercises::puzzles::PuzzleId;
use crate::profile::bookmark::{Bookmark, TabExercise};
use crate::screens::screen::Screen;
use crate::session::{Pace, Session};
use crate::views::scene::Stage;

impl Screen for Exercise {
    fn offer_tool(&self, tool: Tool, _context: &Context) -> Offer {
        let solving = &self.solving;
        let session = &solving.session;
        let while_trying = Offer::shown_if(solving.verdict.is_none());
        let offer = match tool {
            Tool::Undo => while_trying.enabled_if(!solving.turns().is_empty() || session.board.has_open_chain()),
            Tool::Hint => Offer::shown_if(solving.help() != Help::Solution && solving.verdict != Some(Verdict::Solved)),
            Tool::EndTurn => while_trying.enabled_if(session.can_end_turn()),
            Tool::TypeMove => while_trying,
            Tool::Restart => Offer::OPEN,
            _ => Offer::HIDDEN,
        };
        offer.enabled_if(offer.is_enabled && !session.is_paused())
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) -> Option<Route> {
        match tool {
            Tool::Undo => self.solving.undo(),
            Tool::Hint => self.solving.ask_for_hint(),
            Tool::Restart => self.try_over(context),
            _ => {}
        }
        None
    }

    fn go_back(&mut self, _context: &mut Context) -> Option<Route> {
        Some(Route::Home)
    }

    fn advance(&mut self, ms: f64, pace: Pace, context: &Context) {
        let timeline = &mut self.solving.session.timeline;
        let player = timeline.table().seating().player(Seat::default());
        let colour = context.profile.settings().colour;
        if player.colour != colour {
            timeline.apply(Event::Sit(Player { colour, ..player.clone() })).expect("seat 0 is always in play");
        }
        self.solving.advance(ms, pace);
    }

    fn keep(&mut self, context: &mut Context) {
        self.store(context);
    }

    fn mark(&self, bookmark: &mut Bookmark, address: &str) {
        bookmark.exercise = Some(TabExercise {
            address: address.to_owned(),
            subject: self.subject.to_string(),
            stage: match self.solving.material {
                Material::Lesson { stage, .. } => stage,
                Material::Puzzle(_) => 0,
            },
            moves: self.solving.own_moves(),
            was_todays: self.was_todays,
        });
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.solving.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.solving.session)
    }

    fn stage(&self, context: &Context) -> Stage {
        let solving = &self.solving;
        let status = status::of(self, &context.profile);
        let mut stage = Stage::with_stars(&solving.session, status, view::picture(solving), &solving.stars());
        if solving.stage().is_none() {
            view::uncover_marks(&mut stage.picture);
        }
        stage.scene.course = distance::course(solving);
        if context.has_motion() {
            stage.scene.joy = view::joy(solving);
        }
        stage.scene.joy.has_medal = self.has_finished_lessons(&context.profile);
        stage
    }

    fn next_puzzle(&self, context: &Context) -> Option<PuzzleId> {
        self.rated_id().and(self.solving.verdict).and_then(|_| context.profile.puzzle_rating().next(self.only_kind))
    }

    fn is_under_way(&self) -> bool {
        self.solving.verdict.is_none()
    }

    fn depth(&self) -> u32 {
        1
    }

    fn describe(&self, behind: &mut Behind) {
        behind.players = Some(self.solving.session.table().players());
        behind.exercise = Some(self.subject);
    }
}
