//! Everything that can be pressed, named after where it is: `AtHome::Play`, `InMenu::Settings`, `Tool::Undo`.

use tamarack_play::app::{Action, NoticeAction};
pub use tamarack_play::context::Tool;
use tamarack_play::{screens, sheets};

pub trait Control {
    fn action(self) -> Action;
}

impl Control for Action {
    fn action(self) -> Action {
        self
    }
}

impl Control for Tool {
    fn action(self) -> Action {
        Action::Tool(self)
    }
}

impl Control for NoticeAction {
    fn action(self) -> Action {
        Action::Notice(self)
    }
}

macro_rules! controls {
    ($wrap:path: $($name:ident = $action:ty,)+) => {
        $(pub type $name = $action;

        impl Control for $name {
            fn action(self) -> Action {
                $wrap(self)
            }
        })+
    };
}

controls! {
    Action::of_screen:
    AtHome = screens::home::Action,
    InGame = screens::game::Action,
    AtTable = screens::online::Action,
    InReview = screens::review::Action,
    InQuiz = screens::quiz::Action,
    InAnalysis = screens::analysis::Action,
    InEditor = screens::editor::Action,
    InExercise = screens::exercise::Action,
}

controls! {
    Action::of_sheet:
    InCampers = sheets::campers::Action,
    InChair = sheets::chair::Action,
    InConfirm = sheets::confirm::Action,
    InExport = sheets::export::Action,
    InFriends = sheets::friends::Action,
    InGames = sheets::games::Action,
    InHelp = sheets::help::Action,
    InImport = sheets::import::Action,
    InLanguage = sheets::language::Action,
    InLearn = sheets::learn::Action,
    InMakeRoom = sheets::make_room::Action,
    InMenu = sheets::menu::Action,
    InPack = sheets::pack::Action,
    InPaste = sheets::paste::Action,
    InPlayOn = sheets::play_on::Action,
    InPositionRules = sheets::position_rules::Action,
    InPuzzles = sheets::puzzles::Action,
    InSay = sheets::say::Action,
    InSearch = sheets::search::Action,
    InSeat = sheets::seat::Action,
    InSettings = sheets::settings::Action,
    InSetup = sheets::setup::Action,
    InShare = sheets::share::Action,
    InShareDaily = sheets::share_daily::Action,
    InStatistics = sheets::statistics::Action,
    InTable = sheets::table::Action,
    InTableRules = sheets::table_rules::Action,
    InUsePass = sheets::use_pass::Action,
}
