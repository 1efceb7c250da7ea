//! When the game screen offers its own buttons, and what they do.

use strum::VariantArray;
use tamarack_engine::{Camper, Players};

use super::action::Action;
use super::ladder;
use super::state::Game;
use super::view::Phase;
use crate::context::{Context, Effect, Interactive, Offer, Offers, Place, Route};
use crate::kinds::{self, Due, Sides};
use crate::profile::settings::{Setting, Tips};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub phase: Phase,
    /// Whether Share belongs on the shelf, and whether it is due.
    pub shares_from_shelf: bool,
    pub has_unsent_move: bool,
}

impl Interactive for Game {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let playing = &self.playing;
        let session = &playing.session;
        let is_over = self.is_over();
        match action {
            Action::Retry => {
                Offer::shown_if(playing.fault.is_some() && session.timeline.showing().is_none() && !session.is_paused())
            }
            Action::DismissTips => Offer::shown_if(!is_over),
            Action::SkipToEnd => Offer::shown_if(playing.has_only_campers_left())
                .enabled_if(!session.is_paused() && !playing.is_skipping),
            // A friend who waits for the last move must get it first.
            Action::PlayAgain => Offer::shown_if(is_over && !(context.can_share() && self.due() == Some(Due::Sending))),
            Action::SwapSides => {
                let is_duel = playing.table().players() == Players::Two;
                Offer::shown_if(is_over && is_duel && playing.table().seating().weakest_camper().is_some())
            }
            Action::PlayOn => Offer::shown_if(is_over && playing.table().can_play_on()),
            Action::Rematch => {
                Offer::shown_if(is_over && context.can_share() && self.due().is_some_and(|due| due != Due::Sending))
            }
            Action::OtherCamper => Offer::shown_if(ladder::other_camper(self, &context.profile).is_some()),
            Action::NextLevel => Offer::shown_if(ladder::next_level(self, &context.profile).is_some()),
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Retry => {
                self.playing.fault = None;
                context.ask(Effect::ReplaceWorker);
            }
            Action::DismissTips => context.choose(Setting::Tips(Tips::Off)),
            Action::SkipToEnd => self.playing.is_skipping = true,
            Action::PlayOn => {
                self.playing.play_on();
                context.focus(Place::Screen);
            }
            Action::PlayAgain => return Some(self.play_again(Sides::Same, context)),
            Action::SwapSides => return Some(self.play_again(Sides::Swapped, context)),
            Action::Rematch => {
                let rematch = kinds::play_again(&self.save(), Sides::Swapped, context.profile.host());
                return Some(Route::Invitation(rematch.into()));
            }
            Action::OtherCamper => return Some(self.challenge(ladder::other_camper(self, &context.profile)?, context)),
            Action::NextLevel => return Some(self.challenge(ladder::next_level(self, &context.profile)?, context)),
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let due = self.due().filter(|_| context.can_share());
        View {
            offers: self.offers(Action::VARIANTS.iter().copied(), context),
            phase: Phase::of(self, context),
            shares_from_shelf: due.is_some(),
            has_unsent_move: due == Some(Due::Sending),
        }
    }
}

impl Game {
    fn play_again(&self, sides: Sides, context: &Context) -> Route {
        Route::new_game(kinds::play_again(&self.save(), sides, context.profile.host()))
    }

    fn challenge(&mut self, camper: Camper, context: &mut Context) -> Route {
        context.choose(Setting::Rival(camper));
        self.playing.seat_camper(camper);
        self.play_again(Sides::Same, context)
    }
}
