//! What the page shows.

use tamarack_engine::{Move, Record};
use tamarack_play::advice::question::Question;
use tamarack_play::app::View;
use tamarack_play::profile::{Profile, Save};
use tamarack_play::screens::ScreenView;
use tamarack_play::screens::game::{Phase, ResultView, Scoreboard};
use tamarack_play::sheets::SheetView;
use tamarack_table::Match;

use super::catalogue::english;
use super::game::Game;

/// The view of the sheet in front, which must be this one: `sheet!(game, Settings)`.
macro_rules! sheet {
    ($game:expr, $name:ident) => {
        match $game.sheet() {
            Some(tamarack_play::sheets::SheetView::$name(view)) => *view,
            other => panic!("{} is not open, but {:?}", stringify!($name), other.map(<&str>::from)),
        }
    };
}
pub(crate) use sheet;

/// The view of the screen, which must be this one: `screen!(game, Home)`.
macro_rules! screen {
    ($game:expr, $name:ident) => {
        match $game.screen() {
            tamarack_play::screens::ScreenView::$name(view) => *view,
            other => panic!("{} is not open, but {}", stringify!($name), <&str>::from(other)),
        }
    };
}
pub(crate) use screen;

impl Game {
    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn screen(&self) -> ScreenView {
        self.view().page.screen
    }

    pub fn sheet(&self) -> Option<SheetView> {
        self.view().page.sheet
    }

    pub fn is_at_home(&self) -> bool {
        matches!(self.screen(), ScreenView::Home(_))
    }

    /// All that is written or spoken.
    pub fn status(&self) -> String {
        let status = self.view().page.scene.status;
        english(status.headline.iter().chain(&status.detail).chain(&status.spoken))
    }

    #[track_caller]
    pub fn assert_status_starts(&self, start: &str) {
        let status = self.status();
        assert!(status.starts_with(start), "{status:?} does not start with {start:?}");
    }

    #[track_caller]
    pub fn assert_status_has(&self, part: &str) {
        let status = self.status();
        assert!(status.contains(part), "{status:?} lacks {part:?}");
    }

    pub fn notices(&self) -> Vec<String> {
        self.view().page.notices.iter().map(|notice| english([notice])).collect()
    }

    /// What a camper should be working on.
    pub fn question(&self) -> Option<Question> {
        self.app.stack().screen().question()
    }

    #[track_caller]
    pub fn scoreboard(&self) -> Scoreboard {
        let Phase::Play(scoreboard) = screen!(self, Game).phase else { panic!("no play: {}", self.status()) };
        scoreboard
    }

    #[track_caller]
    pub fn result(&self) -> ResultView {
        let Phase::Result(result) = screen!(self, Game).phase else { panic!("the game goes on: {}", self.status()) };
        result
    }

    /// What the result says about records.
    #[track_caller]
    pub fn remarks(&self) -> String {
        english(&self.result().remarks)
    }

    // The board.

    pub fn table(&self) -> &Match {
        self.session().table()
    }

    pub fn record(&self) -> Record {
        self.table().record()
    }

    /// The decided moves, after any head start.
    pub fn moves(&self) -> String {
        self.record().moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Where the marble in hand is.
    pub fn held(&self) -> Option<String> {
        self.session().board.hand().map(|hand| hand.at().to_string())
    }

    /// The game on the board, as it would be stored.
    #[track_caller]
    pub fn save(&self) -> Save {
        self.app.stack().describe().game.expect("a game is on the board").save
    }

    /// What this page knows of storage.
    pub fn profile(&self) -> &Profile {
        &self.app.context().profile
    }
}
