//! The Menu: the way to everything that the screen has no button for. It has the same entries on every screen.

use strum::{IntoStaticStr, VariantArray};

use super::sheet::Sheet;
use crate::context::{Behind, Context, Interactive, Offer, Offers, Route, SheetRoute, Tool};

/// What can be done with the game on the board. Those that its screen offers follow the entries.
pub const GAME_TOOLS: [Tool; 6] =
    [Tool::Table, Tool::Review, Tool::Share, Tool::ShowBestChain, Tool::CallOff, Tool::Resign];

pub struct Menu {
    is_at_home: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    NewGame,
    YourGames,
    Statistics,
    Puzzles,
    Learn,
    Settings,
    Rules,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
}

impl Menu {
    pub fn open(behind: &Behind) -> Self {
        Self { is_at_home: behind.players.is_none() }
    }
}

impl Interactive for Menu {
    type Action = Action;
    type View = View;

    fn offer(&self, _action: &Action, _context: &Context) -> Offer {
        Offer::OPEN
    }

    fn update(&mut self, action: Action, _context: &mut Context) -> Option<Route> {
        Some(match action {
            Action::NewGame if self.is_at_home => Route::Sheet(SheetRoute::Setup),
            Action::NewGame => Route::Home,
            Action::YourGames => Route::Sheet(SheetRoute::YourGames),
            Action::Statistics => Route::Sheet(SheetRoute::Statistics),
            Action::Puzzles => Route::Sheet(SheetRoute::Puzzles),
            Action::Learn => Route::Sheet(SheetRoute::Learn),
            Action::Settings => Route::Sheet(SheetRoute::Settings),
            Action::Rules => Route::Sheet(SheetRoute::Help),
        })
    }

    fn view(&self, context: &Context) -> View {
        View { offers: self.offers(Action::VARIANTS.iter().copied(), context) }
    }
}

impl Sheet for Menu {
    /// It also has whatever the toolbar has no room for.
    fn shows_tool(&self, tool: Tool) -> bool {
        GAME_TOOLS.contains(&tool) || Tool::TOOLBAR.contains(&tool)
    }
}
