//! When storage is full, or there are too many unfinished games. No game goes unless the player chooses it here.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Behind, Context, Interactive, Loss, Offer, Offers, Route, SheetRoute};
use crate::profile::{MOST_UNFINISHED, Save};
use crate::say;
use crate::views::listed_game::ListedGame;
use crate::words::Message;

/// So many of the oldest finished games are listed, and can be removed together.
const OLDEST: usize = 50;

pub struct MakeRoom {
    /// The id of the game on the board. It cannot be removed from under the player.
    on_board: Option<String>,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Export,
    /// These two take a game's id.
    RemoveUnfinished(String),
    RemoveFinished(String),
    RemoveOldest,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    /// What is short, or that nothing is any more.
    pub need: Message,
    pub is_short: bool,
    /// Both oldest first.
    pub unfinished: Vec<ListedGame>,
    pub finished: Vec<ListedGame>,
}

impl MakeRoom {
    pub fn open(behind: &Behind) -> Self {
        Self { on_board: behind.save().map(|save| save.id.clone()) }
    }

    fn can_remove(&self, id: &str) -> bool {
        self.on_board.as_deref() != Some(id)
    }

    /// Removing finished games helps only where storage is full.
    fn oldest_finished<'a>(&self, context: &'a Context) -> Vec<&'a Save> {
        if context.profile.is_all_stored() {
            return Vec::new();
        }
        let oldest_first = context.profile.games().finished().into_iter().rev();
        oldest_first.filter(|save| self.can_remove(&save.id)).take(OLDEST).collect()
    }
}

impl Interactive for MakeRoom {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        Offer::shown_if(match action {
            Action::Export => true,
            Action::RemoveUnfinished(id) => self.can_remove(id),
            Action::RemoveFinished(id) => self.oldest_finished(context).iter().any(|save| save.id == *id),
            Action::RemoveOldest => self.oldest_finished(context).len() > 1,
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let loss = match action {
            Action::Export => return Some(Route::InnerSheet(SheetRoute::Export)),
            Action::RemoveUnfinished(id) => Loss::UnfinishedGame(id),
            Action::RemoveFinished(id) => Loss::FinishedGames(vec![id]),
            Action::RemoveOldest => {
                Loss::FinishedGames(self.oldest_finished(context).iter().map(|save| save.id.clone()).collect())
            }
        };
        Some(Route::InnerSheet(SheetRoute::Confirm(loss)))
    }

    fn view(&self, context: &Context) -> View {
        let profile = &context.profile;
        let need = if profile.games().has_too_many_unfinished() {
            Some(say!("full-question", most = MOST_UNFINISHED))
        } else {
            (!profile.is_all_stored()).then(|| say!("storage-is-full"))
        };
        let unfinished = profile.games().unfinished().into_iter().rev().filter(|save| self.can_remove(&save.id));
        View {
            offers: self.offers([Action::Export, Action::RemoveOldest], context),
            is_short: need.is_some(),
            unfinished: if need.is_some() { unfinished.map(ListedGame::of).collect() } else { Vec::new() },
            finished: self.oldest_finished(context).into_iter().map(ListedGame::of).collect(),
            need: need.unwrap_or(say!("there-is-room")),
        }
    }
}

impl Sheet for MakeRoom {}
