//! Telling the host what has changed. Starts and ends alternate, and so do `Playing` and `Idle`.

use tamarack_engine::Camper;
use tamarack_table::standings;

use crate::context::GameOnBoard;
use crate::context::framing::ToHost;
use crate::profile::Save;
use crate::profile::statistics::Verdict;

/// What the host has heard.
#[derive(Default)]
pub struct Announcer {
    has_said_ready: bool,
    has_said_playing: bool,
    /// The game that it was last told has started, as that last stood on the board.
    last_game: Option<Save>,
    is_last_game_running: bool,
    /// Whether a person has moved in any game. One that was left untouched is no first game.
    has_played: bool,
}

impl Announcer {
    /// `is_playing` says whether the player is at play, in the `game` or in anything else.
    pub fn news(&mut self, game: Option<&GameOnBoard>, is_playing: bool) -> Vec<ToHost> {
        let mut news = Vec::new();
        if !self.has_said_ready {
            self.has_said_ready = true;
            news.push(ToHost::Ready);
        }
        let game = game.filter(|game| !game.save.is_in_head_start());
        self.has_played |= game.is_some_and(|game| game.was_played);
        if self.is_last_game_running {
            news.extend(self.end(game));
        }
        if let Some(game) = game.filter(|game| !game.is_over && !self.is_last_game_running) {
            news.extend(self.start(&game.save));
        }
        if self.has_said_playing != is_playing {
            self.has_said_playing = is_playing;
            news.push(if is_playing { ToHost::Playing } else { ToHost::Idle });
        }
        news
    }

    fn is_last_game(&self, save: &Save) -> bool {
        self.last_game.as_ref().is_some_and(|last| last.first_id == save.first_id)
    }

    fn end(&mut self, on_board: Option<&GameOnBoard>) -> Vec<ToHost> {
        let news = match on_board.filter(|game| self.is_last_game(&game.save)) {
            Some(game) if game.is_over => result(&game.save).to_vec(),
            Some(game) => {
                self.last_game = Some(game.save.clone());
                return Vec::new();
            }
            // An end that was still in the air counts, as it does in the statistics.
            None => match self.last_game.as_ref().filter(|last| last.ending().is_some()) {
                Some(last) => result(last).to_vec(),
                None => vec![ToHost::End { result: Verdict::Left }],
            },
        };
        self.is_last_game_running = false;
        news
    }

    fn start(&mut self, save: &Save) -> Vec<ToHost> {
        let is_another_game = self.last_game.is_some() && !self.is_last_game(save);
        self.last_game = Some(save.clone());
        self.is_last_game_running = true;
        if is_another_game && self.has_played { vec![ToHost::BetweenGames, ToHost::Start] } else { vec![ToHost::Start] }
    }
}

fn result(save: &Save) -> [ToHost; 2] {
    let table = save.table();
    let side = save.viewer.side;
    // To the host, `left` is a game without a result. One who resigns has lost.
    let result = if save.resignations.has(side) { Verdict::Lost } else { Verdict::of(save, side) };
    // A camper that has won in the player's seat is listed before them.
    let own_rank = standings::ranking(&table).into_iter().rfind(|rank| rank.seat == side);
    let details = ToHost::Result {
        result,
        camper: save.counted_camper().map(Camper::number),
        moves: table.turns_of(side),
        place: own_rank.map_or(1, |rank| rank.place),
    };
    [ToHost::End { result }, details]
}
