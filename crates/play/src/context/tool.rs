//! The buttons that many screens share: those of the shelf, the toolbar and the list of moves.

use strum::IntoStaticStr;

/// A tool has the same name and key everywhere, and a sheet can show it without knowing the screen behind.
/// Its name in kebab case is its label's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    // Each screen says whether it offers these, and what they do there.
    Undo,
    Redo,
    Hint,
    Pause,
    Restart,
    Resign,
    Review,
    Share,
    ShowLastMove,
    ShowBestChain,
    /// Who is at an online table, and what can be done about it.
    Table,
    CallOff,
    Home,
    /// A row of the list of moves.
    GoToTurn(usize),
    // Each screen says whether it offers these, but they do the same everywhere.
    EndTurn,
    TypeMove,
    TurnBoard,
    MoveList,
    Back,
    More,
    // These are the page's own.
    Resume,
    Notation,
    WholeBoard,
    Menu,
    Help,
    Language,
    Sound,
    Fullscreen,
}

impl Tool {
    pub const BUTTONS: [Self; 27] = [
        Self::Undo,
        Self::Redo,
        Self::Hint,
        Self::Pause,
        Self::Restart,
        Self::Resign,
        Self::Review,
        Self::Share,
        Self::ShowLastMove,
        Self::ShowBestChain,
        Self::Table,
        Self::CallOff,
        Self::Home,
        Self::EndTurn,
        Self::TypeMove,
        Self::TurnBoard,
        Self::MoveList,
        Self::Back,
        Self::More,
        Self::Resume,
        Self::Notation,
        Self::WholeBoard,
        Self::Menu,
        Self::Help,
        Self::Language,
        Self::Sound,
        Self::Fullscreen,
    ];

    pub const TOOLBAR: [Self; 6] =
        [Self::MoveList, Self::Restart, Self::Pause, Self::Help, Self::Sound, Self::Fullscreen];

    /// Whether two quick presses mean two steps, and not one double tap.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo)
    }

    /// The letter that uses it while the board takes keys.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Undo => Some("u"),
            Self::Redo => Some("y"),
            Self::Hint => Some("h"),
            Self::EndTurn => Some("e"),
            Self::ShowLastMove => Some("l"),
            Self::TypeMove => Some("t"),
            _ => None,
        }
    }

    pub fn with_key(name: &str) -> Option<Self> {
        Self::BUTTONS.into_iter().find(|tool| tool.key() == Some(name))
    }

    /// Whether the sheet in which it was pressed stays open.
    pub fn keeps_sheet_open(self) -> bool {
        matches!(self, Self::Sound | Self::Notation)
    }
}
