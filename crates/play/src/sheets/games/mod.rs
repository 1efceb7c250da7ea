//! Your games: the unfinished ones to play on, and the finished ones to review.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Behind, Context, Interactive, Loss, Offer, Offers, Route, SheetRoute};
use crate::views::listed_game::ListedGame;
use crate::views::online;

/// The list grows by this many finished games at a time, since each has a picture.
const PAGE: usize = 200;

pub struct Games {
    tab: Tab,
    finished_shown: usize,
    /// The id of the game on the board. It cannot be removed from under the player.
    on_board: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    All,
    Finished,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    AllGames,
    FinishedGames,
    ShowOlder,
    /// These three take a game's id.
    Continue(String),
    Review(String),
    Remove(String),
    /// These two take the id of a kept analysis.
    OpenStudy(String),
    RemoveStudy(String),
    Paste,
    Export,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub tab: Tab,
    pub online: Vec<ListedGame>,
    /// The game on the board comes first.
    pub unfinished: Vec<ListedGame>,
    pub on_board: Option<String>,
    pub studies: Vec<ListedGame>,
    pub finished: Vec<ListedGame>,
}

impl Games {
    pub fn open(behind: &Behind) -> Self {
        Self { tab: Tab::All, finished_shown: PAGE, on_board: behind.save().map(|save| save.id.clone()) }
    }

    fn is_on_board(&self, id: &str) -> bool {
        self.on_board.as_deref() == Some(id)
    }
}

impl Interactive for Games {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        match action {
            Action::AllGames => Offer::OPEN.pressed_if(self.tab == Tab::All),
            Action::FinishedGames => Offer::OPEN.pressed_if(self.tab == Tab::Finished),
            Action::ShowOlder => Offer::shown_if(context.profile.games().finished().len() > self.finished_shown),
            Action::Continue(_) | Action::OpenStudy(_) | Action::RemoveStudy(_) => {
                Offer::shown_if(self.tab == Tab::All)
            }
            Action::Remove(id) => Offer::shown_if(self.tab == Tab::All && !self.is_on_board(id)),
            Action::Review(_) | Action::Paste | Action::Export => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::AllGames => self.tab = Tab::All,
            Action::FinishedGames => self.tab = Tab::Finished,
            Action::ShowOlder => self.finished_shown += PAGE,
            Action::Continue(id) => return Some(Route::SavedGame(id)),
            Action::Review(id) => return Some(Route::FinishedGame(id)),
            Action::Remove(id) => {
                let loss = context.online.listed_table(&id).map_or(Loss::UnfinishedGame(id), Loss::Seat);
                return Some(Route::InnerSheet(SheetRoute::Confirm(loss)));
            }
            Action::OpenStudy(id) => return Some(Route::Analysis(context.profile.study(&id)?.into())),
            Action::RemoveStudy(id) => return Some(Route::InnerSheet(SheetRoute::Confirm(Loss::Study(id)))),
            Action::Export => return Some(Route::InnerSheet(SheetRoute::Export)),
            Action::Paste => return Some(Route::Sheet(SheetRoute::Paste)),
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let games = context.profile.games();
        let mut unfinished = if self.tab == Tab::All { games.unfinished() } else { Vec::new() };
        unfinished.sort_by_key(|save| !self.is_on_board(&save.id));
        let studies = if self.tab == Tab::All { context.profile.kept_studies() } else { Vec::new() };
        View {
            offers: self.offers(
                [Action::AllGames, Action::FinishedGames, Action::ShowOlder, Action::Paste, Action::Export],
                context,
            ),
            tab: self.tab,
            online: if self.tab == Tab::All { online::listed_tables(context) } else { Vec::new() },
            unfinished: unfinished.into_iter().map(ListedGame::of).collect(),
            on_board: self.on_board.clone(),
            studies: studies.iter().map(ListedGame::of_study).collect(),
            finished: games.finished().into_iter().take(self.finished_shown).map(ListedGame::of).collect(),
        }
    }
}

impl Sheet for Games {}
