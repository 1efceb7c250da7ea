//! What is on an analysis board, as it is kept.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use tamarack_engine::{Game, Players, Record, Seat};
use tamarack_table::{Colour, Holder, Match, Player, Seating};

use super::format::{Damage, Kind, Stored, read_fields};
use super::settings::Settings;
use crate::notation::study_link::StudyLink;
use crate::notation::variations::{Branch, Variations};
use crate::session::Viewer;

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// It has one once it has been changed or kept, and so is in Your games. That is in its key, and not in its value.
    pub id: Option<String>,
    /// In milliseconds since 1970.
    pub saved_at: u64,
    pub board: StudyLink,
    pub colours: Colours,
}

/// Those of the players, in the order of their seats. Unless each has one of their own, they get the usual ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Colours(Vec<Colour>);

impl Colours {
    pub fn of(seating: &Seating) -> Self {
        Self(seating.players().iter().map(|player| player.colour).collect())
    }

    /// People with no names.
    pub fn seating(&self, players: Players) -> Seating {
        let mut seating = Seating::new(players, |_| Holder::Person);
        if self.0.len() == players.count() {
            for (&seat, &colour) in players.seats().iter().zip(&self.0) {
                seating.seat(Player { colour, ..seating.player(seat).clone() });
            }
        }
        seating
    }
}

impl Study {
    /// A legal game, with this many of its moves made.
    pub fn of_game(game: &Record, made: usize, side: Seat, colours: Colours) -> Self {
        Self { colours, ..StudyLink { variations: Variations::new(game), side, line: 0, made }.into() }
    }

    /// The start of a duel by the player's rules, in their colours.
    pub fn at_start(settings: &Settings) -> Self {
        let opening = settings.variant().opening(Players::Two, Seat::default());
        Self::of_position(&opening, Seat::default(), Colours::of(&settings.against_campers(Players::Two)))
    }

    pub fn of_position(game: &Game, side: Seat, colours: Colours) -> Self {
        Self::of_game(&Record { start: *game.position(), rules: game.rules(), moves: Vec::new() }, 0, side, colours)
    }

    /// The match up to the position in view.
    pub fn table(&self) -> Match {
        let record = self.board.record();
        Match::from_record(&record, self.colours.seating(record.start.players())).expect("its lines are legal")
    }

    /// Whoever studies moves for everybody.
    pub fn viewer(&self) -> Viewer {
        Viewer { seats: self.board.record().start.players().seats().to_vec(), side: self.board.side }
    }
}

impl From<StudyLink> for Study {
    fn from(board: StudyLink) -> Self {
        Self { id: None, saved_at: 0, board, colours: Colours::default() }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct JsonStudy {
    saved_at: u64,
    /// The main line.
    game: Option<Record>,
    variations: Vec<Branch>,
    side: Seat,
    line: usize,
    made: usize,
    colours: Colours,
}

impl Serialize for Study {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let StudyLink { ref variations, side, line, made } = self.board;
        let json = JsonStudy {
            saved_at: self.saved_at,
            game: Some(variations.record(&variations.lines()[0])),
            variations: variations.branches(),
            side,
            line,
            made,
            colours: self.colours.clone(),
        };
        json.serialize(serializer)
    }
}

impl Stored for Study {
    const KIND: Kind = Kind::Game;

    fn read(_: u64, value: &Value) -> Result<Self, Damage> {
        let JsonStudy { saved_at, game, variations, side, line, made, colours } = read_fields(value, &["game"])?;
        let main = game.ok_or(Damage::in_field("game"))?;
        let variations = Variations::from_branches(&main, &variations).map_err(Damage::Game)?;
        let board = StudyLink { variations, side, line, made }.checked().ok_or(Damage::Broken)?;
        Ok(Self { id: None, saved_at, board, colours })
    }
}
