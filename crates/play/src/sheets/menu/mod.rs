//! The Menu: the way to everything that the screen has no button for.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Behind, Context, Interactive, MenuKind, Offer, Offers, Route, SheetRoute, Tool};
use crate::kinds::by_link;

pub struct Menu {
    kind: MenuKind,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    NewGame,
    YourGames,
    Puzzles,
    Learn,
    HouseRules,
    PlayByLink,
    Paste,
    Settings,
    Statistics,
    Rules,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
}

impl Menu {
    pub fn open(behind: &Behind) -> Self {
        Self { kind: behind.menu }
    }
}

impl Interactive for Menu {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        Offer::shown_if(match action {
            Action::NewGame => self.kind != MenuKind::Home,
            Action::Puzzles => self.kind != MenuKind::Game,
            Action::Learn => self.kind == MenuKind::Exercise,
            Action::HouseRules | Action::Paste => self.kind == MenuKind::Home,
            Action::PlayByLink => self.kind == MenuKind::Home && context.can_share(),
            Action::YourGames | Action::Settings | Action::Statistics | Action::Rules => true,
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        Some(match action {
            Action::NewGame => Route::Home,
            Action::PlayByLink => Route::new_game(by_link::begin_duel(&context.settings(), context.profile.host())),
            Action::YourGames => Route::Sheet(SheetRoute::YourGames),
            Action::Puzzles => Route::Sheet(SheetRoute::Puzzles),
            Action::Learn => Route::Sheet(SheetRoute::Learn),
            Action::HouseRules => Route::Sheet(SheetRoute::HouseRules),
            Action::Paste => Route::Sheet(SheetRoute::Paste),
            Action::Settings => Route::Sheet(SheetRoute::Settings),
            Action::Statistics => Route::Sheet(SheetRoute::Statistics),
            Action::Rules => Route::Sheet(SheetRoute::Help),
        })
    }

    fn view(&self, context: &Context) -> View {
        use Action::*;
        let entries = [NewGame, YourGames, Puzzles, Learn, HouseRules, PlayByLink, Paste, Settings, Statistics, Rules];
        View { offers: self.offers(entries, context) }
    }
}

impl Sheet for Menu {
    /// A short screen folds the toolbar into the Menu.
    fn shows_tool(&self, tool: Tool) -> bool {
        matches!(tool, Tool::Review | Tool::Share) || Tool::TOOLBAR.contains(&tool)
    }
}
