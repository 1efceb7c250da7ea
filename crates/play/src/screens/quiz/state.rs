//! Going from one mistake to the next.

use strum::{IntoStaticStr, VariantArray};
use tamarack_table::standings::move_number;

use super::view;
use crate::advice::question::{Question, Reply};
use crate::context::{Behind, Context, Interactive, Offer, Offers, Place, Route, SheetRoute, Tool};
use crate::exercises::Help;
use crate::exercises::quiz::{Judgement, Problem, Try};
use crate::profile::bookmark::{Bookmark, TabQuiz};
use crate::say;
use crate::screens::screen::{Layer, Screen};
use crate::session::{Pace, Session};
use crate::views::house_rules;
use crate::views::scene::Stage;
use crate::views::task::TaskHeading;

pub struct Quiz {
    problems: Vec<Problem>,
    place: usize,
    present: Try,
    /// Whether the present one was missed, or needed a hint.
    has_faltered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    TryOver,
    Next,
    BackToReview,
    Puzzles,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub heading: TaskHeading,
}

impl Quiz {
    /// There is at least one problem.
    pub fn new(problems: Vec<Problem>) -> Self {
        Self { present: Try::new(problems[0].clone()), problems, place: 0, has_faltered: false }
    }

    fn stored_id(&self) -> Option<&str> {
        self.present.problem.stored_as.as_deref()
    }
}

impl Interactive for Quiz {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        let judgement = self.present.judgement();
        let has_next = self.place + 1 < self.problems.len();
        let is_shown = match action {
            Action::TryOver => judgement.is_some_and(|judgement| judgement != Judgement::Solved),
            // A mistake may be too hard to mend, and must not bar the way to the next.
            Action::Next => judgement.is_some() && has_next,
            Action::BackToReview => self.stored_id().is_none(),
            Action::Puzzles => self.stored_id().is_some() && judgement.is_some() && !has_next,
        };
        Offer::shown_if(is_shown).enabled_if(!self.present.session.is_paused())
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::TryOver => self.present.try_again(),
            Action::Next => {
                self.place += 1;
                self.present = Try::new(self.problems[self.place].clone());
                self.has_faltered = false;
                context.display.zoom = Default::default();
            }
            Action::BackToReview => return Some(Route::CloseScreen),
            Action::Puzzles => return Some(Route::Sheet(SheetRoute::Puzzles)),
        }
        context.focus(Place::Board);
        None
    }

    fn view(&self, context: &Context) -> View {
        let turn = move_number(self.present.game());
        let number = say!("mistake-number", number = self.place + 1, all = self.problems.len(), turn = turn);
        View {
            offers: self.offers(Action::VARIANTS.iter().copied(), context),
            heading: TaskHeading::new(say!("find-better"), Some(number)),
        }
    }
}

impl Screen for Quiz {
    fn offer_tool(&self, tool: Tool, _context: &Context) -> Offer {
        let Try { session, help, .. } = &self.present;
        let judgement = self.present.judgement();
        let while_trying = Offer::shown_if(judgement.is_none());
        let is_running = !session.is_paused();
        match tool {
            Tool::Undo => while_trying.enabled_if(is_running && session.board.has_open_chain()),
            Tool::Hint => {
                Offer::shown_if(*help < Help::Move && judgement != Some(Judgement::Solved)).enabled_if(is_running)
            }
            Tool::EndTurn => while_trying.enabled_if(session.can_end_turn()),
            Tool::TypeMove => while_trying.enabled_if(is_running),
            _ => Offer::HIDDEN,
        }
    }

    fn use_tool(&mut self, tool: Tool, _context: &mut Context) -> Option<Route> {
        match tool {
            Tool::Undo => self.present.session.take_back_chain(),
            Tool::Hint => self.present.ask_for_hint(),
            _ => {}
        }
        None
    }

    fn hear(&mut self, reply: Reply) {
        self.present.hear(reply);
    }

    fn go_back(&mut self, _context: &mut Context) -> Option<Route> {
        Some(Route::CloseScreen)
    }

    fn advance(&mut self, ms: f64, pace: Pace, _context: &Context) {
        self.present.session.set_pace(pace);
        self.present.advance(ms);
    }

    fn keep(&mut self, context: &mut Context) {
        let is_new = self.present.take_new_judgement();
        let judgement = self.present.judgement().filter(|_| is_new);
        let falters =
            self.present.help > Help::None || matches!(judgement, Some(Judgement::Same | Judgement::Worse(_)));
        if let Some(id) = self.stored_id()
            && !self.has_faltered
            && (falters || judgement == Some(Judgement::Solved))
        {
            context.profile.note_try(id, !falters);
        }
        self.has_faltered |= falters;
        if is_new {
            context.focus(Place::Screen);
        }
    }

    fn mark(&self, bookmark: &mut Bookmark, address: &str) {
        bookmark.quiz = self.stored_id().map(|id| TabQuiz { address: address.to_owned(), mistake: id.to_owned() });
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.present.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.present.session)
    }

    fn stage(&self, _context: &Context) -> Stage {
        let present = &self.present;
        let status = view::status(present, self.has_faltered && self.stored_id().is_some());
        let mut stage = Stage::new(&present.session, status, view::picture(present));
        stage.scene.house_rules = house_rules::of_variant(present.problem.table.variant(), false);
        stage
    }

    fn question(&self) -> Option<Question> {
        self.present.question().filter(|_| self.present.session.is_running())
    }

    fn layer(&self) -> Option<Layer> {
        Some(Layer::Study)
    }

    fn depth(&self) -> u32 {
        1
    }

    fn describe(&self, behind: &mut Behind) {
        behind.players = Some(self.present.problem.table.players());
    }
}
