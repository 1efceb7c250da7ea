//! The buttons beside the notices.

use strum::{IntoStaticStr, VariantArray};

use super::stack::Stack;
use crate::context::{Context, Effect, Notice, Offer, Route, SheetRoute};
use crate::kinds::received_links::{self, Surprise};
use crate::notation::link::Link;
use crate::profile::Trouble;
use crate::screens::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum NoticeAction {
    Dismiss,
    LoadAgain,
    /// Where storage is blocked.
    Export,
    /// Where it is full. That sheet offers an export too.
    MakeRoom,
    /// Opens a link whose moves differ from ours as a game of its own.
    OpenAsNewGame,
    StopLooking,
}

pub fn offer(action: NoticeAction, context: &Context) -> Offer {
    let notices = &context.notices;
    let cannot_store = notices.has(&Notice::Storage(Trouble::Unavailable));
    Offer::shown_if(match action {
        // A search must not go on unseen.
        NoticeAction::Dismiss => notices.all().iter().any(|notice| *notice != Notice::StillLooking),
        NoticeAction::LoadAgain => notices.all().iter().any(Notice::is_about_loading),
        NoticeAction::Export => cannot_store && context.profile.is_blocked(),
        NoticeAction::MakeRoom => cannot_store && !context.profile.is_blocked(),
        NoticeAction::OpenAsNewGame => refused_link(context).is_some(),
        NoticeAction::StopLooking => notices.has(&Notice::StillLooking),
    })
}

pub fn update(action: NoticeAction, stack: &mut Stack, context: &mut Context) {
    match action {
        NoticeAction::Dismiss => {
            if context.notices.has(&Notice::NoPuzzles) {
                stack.puzzles.stop_waiting();
            }
            context.notices.remove_if(|_| true);
        }
        NoticeAction::StopLooking => context.online.end_search(),
        NoticeAction::LoadAgain => load_again(stack, context),
        NoticeAction::Export => stack.go(Route::Sheet(SheetRoute::Export), context),
        NoticeAction::MakeRoom => stack.go(Route::Sheet(SheetRoute::MakeRoom), context),
        NoticeAction::OpenAsNewGame => {
            let Some(link) = refused_link(context).cloned() else { return };
            let save = received_links::receive_as_second_game(&link, &mut context.profile);
            context.notices.remove_if(Notice::ends_with_screen);
            stack.show(Game::showing_last_round(&save).into(), context);
        }
    }
}

fn load_again(stack: &mut Stack, context: &mut Context) {
    if context.notices.has(&Notice::NoPortraits) {
        context.ask(Effect::LoadPortraits);
    }
    if context.notices.has(&Notice::NoLanguage) {
        context.load_language(context.languages.wanted.clone());
    }
    context.notices.remove_if(Notice::is_about_loading);
    if let Some(wanted) = stack.puzzles.awaited().cloned() {
        stack.open_exercise(wanted, context);
    }
}

fn refused_link(context: &Context) -> Option<&Link> {
    context.notices.all().iter().find_map(|notice| match notice {
        Notice::SurprisingLink(Surprise::OtherMoves(link)) => Some(&**link),
        _ => None,
    })
}
