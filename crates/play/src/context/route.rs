//! Where a screen or a sheet asks to go. This is all that they know of each other.

use tamarack_engine::{Camper, Players, Seat};
use tamarack_protocol::{PassId, TableId};
use tamarack_table::{Colour, Variant};

use crate::board::geometry::Point;
use crate::exercises::Subject;
use crate::exercises::day::Day;
use crate::exercises::puzzles::{Pack, PuzzleKind};
use crate::exercises::quiz::Problem;
use crate::kinds::Resignation;
use crate::notation::link::Link;
use crate::online::OnlineLink;
use crate::profile::Save;
use crate::profile::study::Study;

/// Going to a screen closes every sheet.
#[derive(Clone, Debug)]
pub enum Route {
    Home,
    NewGame(Box<Save>),
    /// A new game that is shared at once.
    Invitation(Box<Save>),
    /// The unfinished game with this id.
    SavedGame(String),
    Link(Box<Link>),
    /// It may be to a server that this copy of the game has not.
    OnlineLink(OnlineLink),
    Table(TableId),
    /// A review of the game on the board, which waits behind it.
    Review(Box<Save>),
    /// A review of the finished game with this id.
    FinishedGame(String),
    Exercise(Subject),
    /// Rated puzzles, one after another. With a kind, they are all of that.
    RatedPuzzles(Option<PuzzleKind>),
    /// The player's own mistakes that are due.
    Mistakes,
    /// Mistakes of the game under review, which waits behind them.
    Quiz(Vec<Problem>),
    Analysis(Box<Study>),
    /// The same, but a review and its game wait behind it.
    AnalysisInFront(Box<Study>),
    /// Setting up the position in view, while the analysis waits.
    Editor(Box<Study>),
    /// A sheet, in place of any that are open.
    Sheet(SheetRoute),
    /// A sheet that leads back to the open one.
    InnerSheet(SheetRoute),
    CloseSheet,
    CloseSheets,
    /// Goes back to the screen that waits behind, or else home.
    CloseScreen,
    /// A sheet has something for the screens behind it.
    Ask(Request),
    /// The same, and the sheets close.
    CloseAndAsk(Request),
    /// An import has replaced everything, so the screens behind the sheet go, and store nothing more.
    Imported,
}

impl Route {
    pub fn new_game(save: Save) -> Self {
        Self::NewGame(save.into())
    }

    /// Whether it leaves what is on the board behind for good.
    pub fn replaces_screens(&self) -> bool {
        matches!(
            self,
            Self::Home
                | Self::NewGame(_)
                | Self::Invitation(_)
                | Self::SavedGame(_)
                | Self::Link(_)
                | Self::Table(_)
                | Self::Exercise(_)
                | Self::RatedPuzzles(_)
                | Self::Mistakes
                | Self::Analysis(_)
                | Self::Imported
        )
    }
}

#[derive(Clone, Debug)]
pub enum SheetRoute {
    Menu,
    Settings,
    Setup,
    /// The same, with the table of friends seated.
    SetupForFriends,
    /// The ways to play others online.
    Friends,
    Search,
    /// Makes a pass for the player's other device.
    MakePass,
    UsePass(PassId),
    /// These four are of an online table: who is there, one seat, the rules, and the phrases.
    Table(TableId),
    Chair(TableId, Seat),
    TableRules(TableId),
    Say(TableId),
    /// One seat of the set-up.
    Seat(Seat),
    Statistics,
    Help,
    Language,
    Campers,
    Puzzles,
    Pack(Pack),
    Learn,
    YourGames,
    /// Storage is full, or there are too many unfinished games.
    MakeRoom,
    Confirm(Loss),
    Moves,
    /// The rarer buttons of the screen.
    More,
    Share(Box<Save>),
    ShareStudy(Box<Study>),
    /// Playing on from the position in view, against a camper.
    PlayOn(Box<Study>),
    /// The players and the rules of the position that is being set up.
    PositionRules(Players, Variant),
    /// With the puzzle's marbles, for its picture.
    ShareDaily {
        day: Day,
        marbles: Vec<(Colour, Vec<Point>)>,
    },
    Paste,
    Export,
    Import,
}

/// Something that cannot be brought back, so the player is asked first.
#[derive(Clone, Debug)]
pub enum Loss {
    /// The game on the board.
    Restart(Box<Save>),
    Resign(Box<Save>, Resignation),
    /// These take ids.
    Study(String),
    UnfinishedGame(String),
    FinishedGames(Vec<String>),
    Statistics,
    /// The player's seat at an online table.
    Seat(TableId),
    /// The game of this round.
    CallOff(TableId, u32),
    /// The player's name and key, and so all their seats.
    AllOnServer,
}

/// A screen ignores a request that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// The player has chosen a level in Settings.
    SeatCamper(Camper),
    /// The player has confirmed these two.
    Restart,
    Resign(Resignation),
    ShowTips,
    /// The position that is being set up is to have these players and rules.
    Arrange(Players, Variant),
}

/// What a sheet learns of the screens behind it as it opens.
#[derive(Clone, Debug, Default)]
pub struct Behind {
    pub game: Option<GameOnBoard>,
    /// Of whatever is on the board, anywhere but at home.
    pub players: Option<Players>,
    pub exercise: Option<Subject>,
}

impl Behind {
    pub fn save(&self) -> Option<&Save> {
        self.game.as_ref().map(|game| &game.save)
    }
}

#[derive(Clone, Debug)]
pub struct GameOnBoard {
    pub save: Save,
    /// Whether its end has been shown.
    pub is_over: bool,
    /// Whether a person has moved since it was opened.
    pub was_played: bool,
}
