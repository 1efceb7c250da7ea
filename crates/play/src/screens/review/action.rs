//! The review's own buttons and keys.

use strum::IntoStaticStr;
use tamarack_engine::Seat;

use super::findings::SOUND;
use super::quiz::Judgement;
use super::state::{Analysis, Review, Showing};
use super::view::Panel;
use crate::board::focus::Way;
use crate::context::keys::{Focused, Key};
use crate::context::{Context, Interactive, Offer, Offers, Place, Route, SheetRoute};
use crate::kinds::practice;
use crate::screens::screen::Screen;

/// How many rounds Page Up and Page Down pass.
const PAGE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Summary,
    /// Sum up this seat's moves.
    ReviewSeat(Seat),
    /// Go to the position before this turn.
    Seek(usize),
    /// The same from the graph, where a key moment draws a tap that lands beside it.
    SeekNear(usize),
    PreviousMove,
    NextMove,
    PreviousMoment,
    NextMoment,
    PlayThrough,
    /// Stop the analysis, or start it again.
    Analyse,
    FindBetter,
    ShowLine,
    Explore,
    /// Play on from here, as practice.
    TryAgain,
    More,
    Done,
    // In a quiz or an exploration.
    TryOver,
    Next,
    BackToReview,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub panel: Panel,
}

impl Interactive for Review {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        let on_course = Offer::shown_if(self.is_on_course());
        let is_at_move = matches!(self.showing, Showing::Move);
        let is_paused = self.on_board().is_paused();
        let judgement = if let Showing::Quiz(quiz) = &self.showing { quiz.judgement() } else { None };
        match *action {
            Action::Summary => Offer::shown_if(self.is_on_course() && !self.is_at_summary()),
            Action::ReviewSeat(seat) => on_course.enabled_if(self.save.seating.people().any(|person| person == seat)),
            Action::Seek(_) | Action::SeekNear(_) | Action::More | Action::Done => on_course,
            Action::PreviousMoment | Action::NextMoment => on_course.enabled_if(!self.moments().is_empty()),
            Action::PreviousMove => on_course.enabled_if(!self.is_at_summary()),
            Action::NextMove => on_course.enabled_if(!self.is_at_end()),
            Action::PlayThrough => on_course.enabled_if(!is_paused),
            Action::Analyse => Offer::shown_if(self.is_on_course() && self.findings().pending().is_some()),
            // It keeps its place while the analysis may still find a mistake.
            Action::FindBetter => {
                let has_mistake = self.next_mistake().is_some();
                Offer::shown_if(self.is_at_summary() && (has_mistake || self.is_analysing())).enabled_if(has_mistake)
            }
            Action::ShowLine => {
                Offer::shown_if(is_at_move && self.upcoming().is_some_and(|appraisal| appraisal.cost >= SOUND))
            }
            Action::Explore | Action::TryAgain => {
                Offer::shown_if(is_at_move && self.session.table().ending().is_none())
            }
            Action::TryOver => Offer::shown_if(judgement.is_some_and(|judgement| judgement != Judgement::Solved))
                .enabled_if(!is_paused),
            // A mistake may be too hard to mend, and must not bar the way to the next.
            Action::Next => {
                Offer::shown_if(judgement.is_some() && self.next_mistake().is_some()).enabled_if(!is_paused)
            }
            Action::BackToReview => Offer::shown_if(!self.is_on_course()).enabled_if(!is_paused),
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Summary => self.sum_up(self.seat),
            Action::ReviewSeat(seat) => self.sum_up(seat),
            Action::Seek(turn) => self.seek(turn),
            Action::SeekNear(turn) => self.seek_near(turn),
            Action::PreviousMove => self.step_back(),
            Action::NextMove => self.step_on(),
            Action::PreviousMoment => self.jump(Way::Previous),
            Action::NextMoment => self.jump(Way::Next),
            Action::PlayThrough => self.toggle_playing(),
            Action::Analyse if self.analysis == Analysis::Running => self.analysis = Analysis::Cancelled,
            Action::Analyse => self.analysis = Analysis::Running,
            Action::FindBetter | Action::Next => self.ask_about_next_mistake(),
            Action::ShowLine => self.show_better_line(),
            Action::Explore => self.explore(),
            Action::TryAgain => {
                let record = self.session.table().record();
                let camper = context.settings().camper;
                return Some(Route::new_game(practice::from_position(
                    &record,
                    &self.save,
                    camper,
                    context.profile.host(),
                )));
            }
            Action::More => return Some(Route::Sheet(SheetRoute::More)),
            Action::TryOver => {
                if let Showing::Quiz(quiz) = &mut self.showing {
                    quiz.try_again();
                }
                context.focus(Place::Board);
            }
            Action::Done | Action::BackToReview => return self.go_back(context),
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        use Action::*;
        let buttons = [
            Summary,
            PreviousMove,
            NextMove,
            NextMoment,
            PlayThrough,
            Analyse,
            FindBetter,
            ShowLine,
            Explore,
            TryAgain,
            More,
            Done,
            TryOver,
            Next,
            BackToReview,
        ];
        View { offers: self.offers(buttons, context), panel: Panel::of(self) }
    }

    fn action_for_key(&self, key: &Key) -> Option<Action> {
        if !self.is_on_course() {
            // With a marble in hand, the same keys put that back.
            return (key.is_back() && self.on_board().board.hand().is_none()).then_some(Action::BackToReview);
        }
        let is_on_slider = key.on == Focused::Slider;
        let page = PAGE * self.whole.players().count();
        Some(match &*key.name {
            "ArrowLeft" => Action::PreviousMove,
            "ArrowRight" => Action::NextMove,
            "ArrowDown" if is_on_slider => Action::PreviousMove,
            "ArrowUp" if is_on_slider => Action::NextMove,
            "PageDown" if is_on_slider => Action::Seek(self.cursor().saturating_sub(page)),
            "PageUp" if is_on_slider => Action::Seek(self.cursor() + page),
            "Home" if key.on != Focused::List => Action::Seek(0),
            "End" if key.on != Focused::List => Action::Seek(usize::MAX),
            " " if !matches!(key.on, Focused::Button | Focused::List) => Action::PlayThrough,
            "n" if key.has_shift => Action::PreviousMoment,
            "n" => Action::NextMoment,
            _ if key.is_back() => Action::Done,
            _ => return None,
        })
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::PreviousMove | Action::NextMove | Action::NextMoment)
    }
}
