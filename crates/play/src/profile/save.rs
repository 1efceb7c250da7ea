//! A game as it is kept. `save_format.rs` has its JSON.

use tamarack_engine::{Camper, Game, Move, Players, Record, Seat};
use tamarack_table::{Ending, Event, Match, Refusal, Resignations, Seating, Variant};

use super::host::Host;
use crate::advice::question::Seed;
use crate::notation::link::Tag;
use crate::session::{Company, Viewer};

/// Which kind of game a save is, with what that kind must remember. `kinds/` says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    AgainstCampers,
    WithFriends,
    AtTable,
    Solo,
    Online,
    Practice { from: usize, seats: Seats },
    ByLink { tag: Tag, settled: usize },
}

impl Mode {
    pub fn seats(self) -> Seats {
        match self {
            Self::AtTable | Self::Online => Seats::FromTable,
            Self::Practice { seats, .. } => seats,
            Self::AgainstCampers | Self::WithFriends | Self::Solo | Self::ByLink { .. } => Seats::FromSettings,
        }
    }
}

/// Where a game's colours and campers come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// They follow the settings.
    FromSettings,
    /// They were chosen one by one in the set-up, and stay.
    FromTable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedHeadStart {
    pub seat: Seat,
    pub moves: u8,
    pub made: Vec<Move>,
}

/// Its moves are legal, and its seating and its viewer fit them: nothing else is ever read or made.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub id: String,
    /// The id that it began under. However often it ends, a game has one result.
    pub first_id: String,
    /// In milliseconds since 1970. It is 0 until the game is first stored.
    pub saved_at: u64,
    /// It starts after a head start, once that has been made.
    pub game: Record,
    pub head_start: Option<SavedHeadStart>,
    pub resignations: Resignations,
    /// As the game began. Those who have given up are still in it, for the next game and the table's score.
    pub seating: Seating,
    pub viewer: Viewer,
    pub mode: Mode,
    pub seed: Seed,
    /// The weakest camper that has moved.
    pub weakest: Option<Camper>,
    /// Whether the player has had help.
    pub assisted: bool,
    /// Undo, or playing on for places, may have taken it up again since.
    pub has_ended_before: bool,
}

impl Save {
    /// A game that is just beginning.
    pub fn new(host: &dyn Host, table: &Match, viewer: Viewer, mode: Mode) -> Self {
        let id = Self::new_id(host);
        Self {
            first_id: id.clone(),
            id,
            saved_at: 0,
            game: table.record(),
            head_start: SavedHeadStart::of(table),
            resignations: table.resignations(),
            seating: table.first_seating(),
            viewer,
            mode,
            seed: Seed(host.random()),
            weakest: None,
            assisted: false,
            has_ended_before: false,
        }
    }

    pub fn new_id(host: &dyn Host) -> String {
        format!("{:016x}", host.random())
    }

    pub fn players(&self) -> Players {
        self.seating.size()
    }

    pub fn variant(&self) -> Variant {
        Variant::of(&self.game)
    }

    pub fn company(&self) -> Company<'_> {
        Company { seating: &self.seating, viewer: &self.viewer }
    }

    /// The board after the last move.
    pub fn last_game(&self) -> Game {
        self.game.replay().expect("a save's moves are legal")
    }

    /// How its match ended, if it has. For a long list this is quicker than [`table`](Self::table).
    pub fn ending(&self) -> Option<Ending> {
        self.ending_on(&self.last_game())
    }

    /// The same, for a caller that has the [`last_game`](Self::last_game).
    pub fn ending_on(&self, last_game: &Game) -> Option<Ending> {
        self.resignations.ending().or(last_game.outcome().map(Ending::Played))
    }

    /// The seats whose first players have won it. The win of a camper that stood in is not theirs.
    pub fn winners(&self) -> Vec<Seat> {
        let game = self.last_game();
        let mut winners = self.ending_on(&game).map_or_else(Vec::new, |ending| ending.winners(&game));
        winners.retain(|&seat| !self.resignations.has(seat));
        winners
    }

    /// The whole match, with its head start.
    pub fn table(&self) -> Match {
        self.try_table().expect("a save's match is legal")
    }

    /// The match from the game's own start, as a review or a friend sees it.
    pub fn table_without_head_start(&self) -> Match {
        Match::with_resignations(&self.game, &self.resignations, self.seating.clone()).expect("a save's match is legal")
    }

    pub fn try_table(&self) -> Result<Match, Refusal> {
        let Some(SavedHeadStart { seat, moves, ref made }) = self.head_start else {
            return Match::with_resignations(&self.game, &self.resignations, self.seating.clone());
        };
        let mut table = Match::new(self.variant(), self.game.start.turn(), self.seating.clone());
        table.apply(Event::GiveHeadStart { seat, moves })?;
        for &played in made {
            table.apply(table.move_event(played))?;
        }
        table.replay(&self.game.moves, &self.resignations)?;
        Ok(table)
    }

    pub fn is_in_head_start(&self) -> bool {
        self.head_start.as_ref().is_some_and(|head_start| head_start.made.len() < head_start.moves.into())
    }

    /// Whether both have the same moves and resignations, after any head start.
    pub fn has_course_of(&self, other: &Self) -> bool {
        self.game == other.game && self.resignations == other.resignations
    }

    /// Whether it has all the moves and resignations of `earlier`, a head start's included, and perhaps more.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        match (&self.head_start, &earlier.head_start) {
            (Some(ours), Some(theirs)) if earlier.is_in_head_start() => ours.made.starts_with(&theirs.made),
            _ => {
                let moves = self.game.moves.len();
                let earlier_moves = earlier.game.moves.len();
                continues(&self.game, &earlier.game)
                    && self.resignations.go_on_from(moves, &earlier.resignations, earlier_moves)
            }
        }
    }

    /// Whether the rating and the records can compare it with other games.
    pub fn is_classic(&self) -> bool {
        self.variant().is_classic() && self.head_start.is_none()
    }

    /// The camper against whom the game counts.
    pub fn counted_camper(&self) -> Option<Camper> {
        self.weakest.or(self.seating.weakest_camper())
    }
}

impl SavedHeadStart {
    pub fn of(table: &Match) -> Option<Self> {
        let head_start = table.head_start()?;
        Some(Self { seat: head_start.seat, moves: head_start.moves, made: table.head_start_moves() })
    }
}

/// Whether `later` is the same game as `earlier`, with the same moves and perhaps more.
pub fn continues(later: &Record, earlier: &Record) -> bool {
    // Playing on for places continues a game too.
    let has_its_rules = later.rules == earlier.rules || Variant::of(later).without_places() == Variant::of(earlier);
    has_its_rules && later.start == earlier.start && later.moves.starts_with(&earlier.moves)
}
