//! The review's own buttons and keys.

use strum::IntoStaticStr;
use tamarack_engine::Seat;

use super::state::{Appraising, Review};
use super::view::Course;
use crate::board::focus::Way;
use crate::context::keys::{Focused, Key};
use crate::context::{Context, Interactive, Offer, Offers, Route};
use crate::kinds::practice;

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
    CheckMoves,
    FindBetter,
    AnalysisBoard,
    /// Play on from here with the same players, as practice.
    TryAgain,
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub course: Course,
}

impl Interactive for Review {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        let is_at_move = !self.is_at_summary();
        match *action {
            Action::Summary => Offer::shown_if(is_at_move),
            Action::ReviewSeat(seat) => Offer::OPEN.enabled_if(self.save.seating.people().any(|person| person == seat)),
            Action::Seek(_) | Action::SeekNear(_) | Action::AnalysisBoard | Action::Done => Offer::OPEN,
            Action::PreviousMoment | Action::NextMoment => Offer::OPEN.enabled_if(!self.moments().is_empty()),
            Action::PreviousMove => Offer::OPEN.enabled_if(is_at_move),
            Action::NextMove => Offer::OPEN.enabled_if(!self.is_at_end()),
            Action::PlayThrough => Offer::OPEN.enabled_if(!self.session.is_paused()),
            Action::CheckMoves => Offer::shown_if(self.findings().pending().is_some()),
            // It keeps its place while the analysis may still find a mistake.
            Action::FindBetter => {
                let has_mistake = !self.questions().is_empty();
                let may_find_one = self.is_analysing() && !self.findings().knows_own_moves();
                Offer::shown_if(has_mistake || may_find_one).enabled_if(has_mistake)
            }
            Action::TryAgain => Offer::shown_if(is_at_move && self.session.table().ending().is_none()),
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
            Action::CheckMoves if self.appraising == Appraising::Running => self.appraising = Appraising::Cancelled,
            Action::CheckMoves => self.appraising = Appraising::Running,
            Action::FindBetter => {
                let problems = self.problems();
                self.seek(problems.first()?.table.turns().len());
                self.has_quizzed = true;
                return Some(Route::Quiz(problems));
            }
            Action::AnalysisBoard => {
                self.stop_playing();
                return Some(Route::AnalysisInFront(self.study().into()));
            }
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
            Action::Done => return Some(Route::CloseScreen),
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
            CheckMoves,
            FindBetter,
            AnalysisBoard,
            TryAgain,
            Done,
        ];
        View { offers: self.offers(buttons, context), course: Course::of(self) }
    }

    fn action_for_key(&self, key: &Key) -> Option<Action> {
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
