//! When each of the screen's buttons is offered, and what it asks of the server.

use tamarack_protocol::{Act, Chair};

use super::action::Action;
use super::state::{Online, Part};
use super::view::View;
use crate::context::keys::{Focused, Key};
use crate::context::{Context, Effect, Interactive, Offer, Route, SheetRoute};
use crate::online::Followed;
use crate::profile::settings::Setting;

impl Online {
    fn is_shown(&self, action: &Action, table: &Followed, context: &Context) -> bool {
        let is_in_lobby = self.part == Part::Lobby && table.is_seated();
        let is_in_game = self.part == Part::Game && table.is_seated();
        let is_at_end = self.part == Part::Result && table.is_seated();
        let is_maker_away = table.table().is_maker_long_away(context.online.time_at(table));
        match action {
            Action::Rename(_) => self.part == Part::Joining,
            Action::Join => matches!(self.part, Part::Joining | Part::Game) && table.free_chair().is_some(),
            Action::SendLink => is_in_lobby && context.can_share(),
            Action::ChangeSeat(seat) => {
                is_in_lobby && table.table().chair(*seat).is_some() && (table.can_arrange() || table.is_own(*seat))
            }
            Action::TableRules => is_in_lobby && table.can_arrange(),
            Action::Start => is_in_lobby && (table.can_arrange() || is_maker_away),
            Action::Say => is_in_game || is_at_end,
            Action::AllowTakeback | Action::RefuseTakeback => is_in_game && table.is_asked_for_takeback(),
            Action::TakeSeatBack => is_in_game && table.own_chairs().any(Chair::is_minded),
            Action::Rematch => is_at_end && !table.table().has_stranger_left(),
            Action::NewOpponent => is_at_end && table.table().among_strangers,
        }
    }

    /// What the button asks of the server, if anything.
    fn act_of(action: &Action, table: &Followed, context: &Context) -> Option<Act> {
        let step = table.table().step;
        Some(match action {
            Action::Join => Act::Join { who: context.introduction() },
            Action::Start => Act::Start,
            Action::AllowTakeback => Act::AnswerTakeback { step, agree: true },
            Action::RefuseTakeback => Act::AnswerTakeback { step, agree: false },
            Action::TakeSeatBack => Act::TakeSeatBack,
            Action::Rematch => Act::Rematch { round: table.table().round },
            _ => return None,
        })
    }
}

impl Interactive for Online {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let Some(table) = self.table(context) else { return Offer::HIDDEN };
        let is_asked = Self::act_of(action, table, context)
            .is_some_and(|act| context.online.asked_at(self.id).any(|asked| *asked == act));
        let is_enabled = match action {
            Action::Say => context.online.is_connected(),
            Action::Rematch => !is_asked && !table.wants_rematch(),
            _ => !is_asked,
        };
        Offer::shown_if(self.is_shown(action, table, context)).enabled_if(is_enabled)
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        if let Some(act) = Self::act_of(&action, self.table(context)?, context) {
            context.online.act(self.id, act);
        }
        match action {
            Action::Rename(name) => context.choose(Setting::Name(name)),
            Action::SendLink => context.ask(Effect::Share(context.link_to_table(self.id))),
            Action::ChangeSeat(seat) => return Some(Route::Sheet(SheetRoute::Chair(self.id, seat))),
            Action::TableRules => return Some(Route::Sheet(SheetRoute::TableRules(self.id))),
            Action::Say => return Some(Route::Sheet(SheetRoute::Say(self.id))),
            Action::NewOpponent => return Some(Route::Sheet(SheetRoute::Search)),
            _ => {}
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        View::of(self, context)
    }

    fn action_for_key(&self, key: &Key) -> Option<Action> {
        (self.part == Part::Joining && key.name == "Enter" && key.on == Focused::TextArea).then_some(Action::Join)
    }
}
