//! The analysis board's own buttons and keys.

use strum::IntoStaticStr;

use super::state::Analysis;
use super::view::Panel;
use crate::context::keys::{Focused, Key};
use crate::context::{Context, Interactive, Offer, Offers, Route, SheetRoute};
use crate::profile::study::Study;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    PreviousMove,
    NextMove,
    /// The mouse or the focus is on the line in this place.
    PointAt(usize),
    /// Draws that line or, if it is drawn already, makes its move.
    PressLine(usize),
    ShowVariation(usize),
    RemoveVariation,
    SetUp,
    PlayFromHere,
    KeepAnalysis,
    NewAnalysis,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub panel: Panel,
}

impl Interactive for Analysis {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        let board = &self.study.board;
        let has_open_chain = self.session.board.has_open_chain();
        let offer = match *action {
            Action::PreviousMove => Offer::OPEN.enabled_if(self.last_choice().is_some() || has_open_chain),
            Action::NextMove => Offer::OPEN.enabled_if(self.made() < self.line().len()),
            Action::PointAt(_) | Action::NewAnalysis => Offer::OPEN,
            Action::PressLine(place) => {
                Offer::OPEN.enabled_if(self.present_thought().is_some_and(|thought| place < thought.lines.len()))
            }
            Action::ShowVariation(line) => Offer::shown_if(line < board.variations.lines().len()),
            Action::RemoveVariation => Offer::shown_if(board.line > 0),
            // End turn takes their place.
            Action::SetUp => Offer::shown_if(!has_open_chain),
            Action::PlayFromHere => {
                Offer::shown_if(!has_open_chain).enabled_if(self.session.table().ending().is_none())
            }
            Action::KeepAnalysis => Offer::shown_if(self.study.id.is_none()),
        };
        offer.enabled_if(offer.is_enabled && !self.session.is_paused())
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        self.is_full = false;
        match action {
            Action::PreviousMove if self.session.board.has_open_chain() => self.session.take_back_chain(),
            Action::PreviousMove => self.go_to(self.study.board.line, self.last_choice()?),
            Action::NextMove => self.play(*self.line().get(self.made())?),
            Action::PressLine(place) if self.pointed == Some(place) => {
                self.play(self.present_thought()?.lines.get(place)?.first);
            }
            Action::PointAt(place) | Action::PressLine(place) => self.pointed = Some(place),
            Action::ShowVariation(line) => {
                let variations = &self.study.board.variations;
                let fork = variations.fork_of(if line == 0 { self.study.board.line } else { line });
                self.go_to(line, fork + 1);
            }
            Action::RemoveVariation => self.remove_variation(),
            Action::SetUp => return Some(Route::Editor(self.study.clone().into())),
            Action::PlayFromHere => return Some(Route::Sheet(SheetRoute::PlayOn(self.study.clone().into()))),
            Action::KeepAnalysis => self.store(&mut context.profile),
            Action::NewAnalysis => return Some(Route::AnalysisInFront(Study::at_start(&context.settings()).into())),
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        use Action::*;
        let buttons = [PreviousMove, NextMove, RemoveVariation, SetUp, PlayFromHere, KeepAnalysis, NewAnalysis];
        View { offers: self.offers(buttons, context), panel: Panel::of(self) }
    }

    /// On the board and in the move field, the arrows have their usual work.
    fn action_for_key(&self, key: &Key) -> Option<Action> {
        match (&*key.name, &key.on) {
            (_, Focused::MoveField(_)) | ("ArrowLeft" | "ArrowRight", Focused::Hole(_)) => None,
            ("ArrowLeft" | "PageUp", _) => Some(Action::PreviousMove),
            ("ArrowRight" | "PageDown", _) => Some(Action::NextMove),
            _ => None,
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::PreviousMove | Action::NextMove)
    }
}
