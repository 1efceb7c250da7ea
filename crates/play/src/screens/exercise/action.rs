//! The exercise screen's own buttons.

use strum::{IntoStaticStr, VariantArray};

use super::solving::{Solving, Verdict};
use super::state::Exercise;
use super::view::{Panel, thumbnail};
use crate::context::{Context, Interactive, Offer, Offers, Place, Route, SheetRoute};
use crate::kinds;

/// The most natural next step comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    TryOver,
    Next,
    ShareResult,
    /// After a lesson, a game is welcome.
    Play,
    /// The list that it is from. Until it is solved, the Menu leads there.
    Puzzles,
    Learn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub panel: Panel,
    /// The one button that is gold, once a try is over.
    pub way_on: Option<Action>,
}

impl Interactive for Exercise {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let solving = &self.solving;
        let is_solved = solving.verdict == Some(Verdict::Solved);
        let is_lesson = solving.stage().is_some();
        let is_running = !solving.session.is_paused();
        match action {
            Action::TryOver => Offer::shown_if(solving.verdict.is_some() && !is_solved).enabled_if(is_running),
            // A rated puzzle that is too hard must not bar the way to the next.
            Action::Next if self.rated_id().is_some() => {
                Offer::shown_if(solving.verdict.is_some()).enabled_if(is_running)
            }
            Action::Next => {
                let has_next = solving.next_stage().is_some() || self.next_subject(&context.profile).is_some();
                Offer::shown_if(is_solved && has_next).enabled_if(is_running)
            }
            Action::ShareResult => {
                let is_solved_daily = self.subject.day().is_some() && context.profile.has_solved(self.subject);
                Offer::shown_if(is_solved_daily && context.can_share()).enabled_if(is_running)
            }
            Action::Play => Offer::shown_if(is_lesson && solving.is_complete()),
            Action::Puzzles => Offer::shown_if(!is_lesson && is_solved),
            Action::Learn => Offer::shown_if(is_lesson && solving.is_complete()),
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::TryOver => {
                self.try_over(context);
                None
            }
            Action::Next if self.rated_id().is_some() => Some(Route::RatedPuzzles(self.only_kind)),
            Action::Next => {
                let Some(stage) = self.solving.next_stage() else {
                    return self.next_subject(&context.profile).map(Route::Exercise);
                };
                self.solving = Solving::new(stage);
                context.display.zoom = Default::default();
                context.focus(Place::Screen);
                None
            }
            Action::ShareResult => {
                let marbles = thumbnail(&self.solving);
                self.subject.day().map(|day| Route::Sheet(SheetRoute::ShareDaily { day, marbles }))
            }
            Action::Play => Some(Route::new_game(kinds::next_game(&context.settings(), context.profile.host()))),
            Action::Puzzles => Some(Route::Sheet(SheetRoute::Puzzles)),
            Action::Learn => Some(Route::Sheet(SheetRoute::Learn)),
        }
    }

    fn view(&self, context: &Context) -> View {
        let offers = self.offers(Action::VARIANTS.iter().copied(), context);
        let way_on = self.solving.verdict.and(offers.actions().next().copied());
        View { offers, panel: Panel::of(self, &context.profile), way_on }
    }
}
