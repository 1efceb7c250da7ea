//! What stands beside the board: at home, during a game, and at its end.

use tamarack_engine::Seat;

use super::company::{Rung, table_score};
use super::games::ListedGame;
use super::house;
use super::names::{self, Face};
use crate::app::{App, Current};
use crate::modes::{Mode, solo};
use crate::profile::settings::First;
use crate::profile::statistics::NewRecord;
use crate::say;
use crate::table::history::hops_in;
use crate::table::standings::{self, Rank};
use crate::table::{Player, Table};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    pub rival: Rung,
    pub face: Face,
    /// The settings that Play will use and that have no control here, where they are not the default.
    pub unusual: Vec<Message>,
    pub newest_game: Option<ListedGame>,
    /// The daily streak, and whether today's puzzle is solved.
    pub streak: u32,
    pub has_solved_today: bool,
}

impl HomeView {
    pub(super) fn of(app: &App) -> Self {
        let settings = app.settings();
        let (seating, next) = (settings.seating(settings.players), settings.players.after(Seat::default()));
        let friends: Vec<_> = seating.people().filter(|&seat| seat != seating.owner).collect();
        let unusual = [
            friends.first().map(|&friend| say!("with-friends", friends = friends.len()).about(&seating, friend)),
            (settings.first == First::Camper).then(|| say!("moves-first").about(&seating, next)),
        ];
        Self {
            rival: Rung::of(settings.camper, app.profile.statistics()),
            face: Face { camper: Some(settings.camper), colour: seating.player(next).colour },
            unusual: unusual.into_iter().flatten().chain(house::summary(&settings, settings.players)).collect(),
            newest_game: app.profile.unfinished_games().first().and_then(ListedGame::of),
            streak: app.profile.streak().current,
            has_solved_today: app.profile.has_solved(app.today()),
        }
    }
}

/// A player, with a figure that says how they stand.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub face: Face,
    pub name: Message,
    pub figure: Message,
    /// How much of the way home they have come, in percent.
    pub progress: u32,
    /// Whether nobody else has come as far.
    pub leads: bool,
    pub is_on_turn: bool,
    /// A letter that partners share.
    pub team: Option<char>,
}

impl Standing {
    fn of(table: &Table, player: &Player, figure: Message) -> Self {
        let (game, seat) = (table.history.shown(), player.seat);
        let is_behind =
            |&other: &Seat| other == seat || game.position().distance(other) > game.position().distance(seat);
        Self {
            face: Face::of(player),
            name: say!("player").about(&table.seating, seat),
            figure,
            progress: standings::progress(game, seat),
            leads: table.players().seats().iter().all(is_behind),
            team: table
                .players()
                .seats()
                .iter()
                .zip('A'..)
                .find(|&(&first, _)| game.rules().teams && game.rules().are_allies(first, seat))
                .map(|(_, letter)| letter),
            is_on_turn: seat == game.position().turn() && game.outcome().is_none(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scoreboard {
    pub move_number: Message,
    /// Whether the game looks like one that counts, but does not.
    pub is_practice: bool,
    pub players: Vec<Standing>,
    /// In the solo crossing, the moves to beat.
    pub targets: Option<Message>,
}

impl Scoreboard {
    pub(super) fn of(app: &App, current: &Current) -> Self {
        let (table, mode) = (current.playing.table(), current.playing.mode);
        let standing = |player: &Player| {
            let count = standings::home_count(table.history.shown(), player.seat);
            let (game, all) = (table.history.shown(), table.history.start().position().marbles_each().count());
            let figure = match game.finished().position(|seat| seat == player.seat) {
                Some(_) if game.rules().teams => say!("rank-home"),
                Some(earlier) => say!("place", place = earlier + 1),
                None => say!("home-count", own = count.own, counted = count.counted, all = all),
            };
            Standing::of(table, player, figure)
        };
        Self {
            move_number: say!("move-number", number = standings::move_number(table.history.shown())),
            is_practice: matches!(mode, Mode::Practice { .. })
                || (mode.allows().counting && current.save.is_replayed()),
            players: table.seating.players.iter().map(standing).collect(),
            targets: targets(app, current),
        }
    }
}

fn targets(app: &App, current: &Current) -> Option<Message> {
    let hard = current.playing.pacemaker.as_ref()?.moves();
    Some(say!("solo-targets", best = app.profile.statistics().solo, hard = hard, least = solo::FEWEST_MOVES))
}

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    /// New records, or why there are none.
    pub remarks: Vec<Message>,
    pub has_record: bool,
    /// The player's rating, the table's score, or the moves to beat.
    pub figures: Option<Message>,
    /// Each with their place.
    pub ranking: Vec<(Message, Standing)>,
    pub best_chain: Option<Message>,
    pub swap_sides: Message,
    pub other_camper: Option<Message>,
    pub next_level: Option<Message>,
}

impl ResultView {
    pub(super) fn of(app: &App, current: &Current) -> Option<Self> {
        let (table, playing, ending) = (current.playing.table(), &current.playing, current.ending.as_ref()?);
        let (game, seating) = (table.outcome().map(|_| table.history.shown())?, &table.seating);
        let has_won = game.outcome().is_some_and(|outcome| outcome.is_winner(seating.owner));
        // A record is kept in any game, but only a winner wants to hear of it.
        let records = if has_won { &ending.records[..] } else { &[] };
        let first_ending = app.profile.finished_game(&current.save.first_id);
        let remark = match playing.mode {
            Mode::Practice { .. } => Some(say!("result-of-practice")),
            mode if !mode.allows().counting => None,
            _ if !current.save.is_classic() => Some(say!("result-of-house-rules")),
            _ if game.rules().places => None,
            _ if first_ending.is_some_and(|first| first.game != current.save.game) => Some(say!("first-result-stands")),
            _ if !records.is_empty() => Some(say!("new-records", records = records.len())),
            _ => (playing.assisted && has_won).then(|| say!("assisted-win")),
        };
        let record = |&record| match record {
            NewRecord::FewestMoves(moves) => say!("record-fewest-moves", moves = moves),
            NewRecord::LongestChain(hops) => say!("record-longest-chain", hops = hops),
            NewRecord::BestStreak(wins) => say!("record-best-streak", wins = wins),
        };
        let ranked = |Rank { place, seat, steps_left }| {
            let figure =
                if game.has_finished(seat) { say!("rank-home") } else { say!("rank-steps-left", steps = steps_left) };
            (say!("rank-place", place = place), Standing::of(table, seating.player(seat), figure))
        };
        let rating = ending
            .rating
            .map(|(old, new)| say!("rating-change", up = new >= old, by = new.abs_diff(old), rating = new));
        let score = || seating.is_set.then(|| table_score(&app.profile, seating)).flatten();
        let chain = table.best_chain().map(|place| &table.history.turns()[place]);
        let try_out = |camper| say!("try-camper", camper = names::level(camper));
        Some(Self {
            remarks: remark.into_iter().chain(records.iter().map(record)).collect(),
            has_record: !records.is_empty(),
            figures: targets(app, current).or_else(score).or(rating),
            ranking: standings::ranking(table.history.shown()).into_iter().map(ranked).collect(),
            best_chain: chain.map(|turn| say!("best-chain", hops = hops_in(&turn.route)).about(seating, turn.seat)),
            swap_sides: say!(if table.history.start().position().turn() == seating.owner {
                "play-second"
            } else {
                "play-first"
            }),
            other_camper: app.other_camper().map(try_out),
            next_level: app.next_level().map(try_out),
        })
    }
}
