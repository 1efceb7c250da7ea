//! The board of an online table, and keeping it in step with the server.

use tamarack_engine::Players;
use tamarack_protocol::{Cause, Path, Said, TableId};
use tamarack_table::{Holder, Match, Seating, Variant};

use super::clocks;
use crate::board::sound::Sound;
use crate::context::{Context, Place, ShareResult};
use crate::online::Followed;
use crate::profile::Save;
use crate::session::{Movers, Replay, Session, Viewer};

/// How long a phrase stays.
pub(super) const PHRASE_MS: u64 = 6000;

pub struct Online {
    pub(super) id: TableId,
    pub(super) session: Session,
    pub(super) replay: Option<Replay>,
    /// What the board was last given. It is `None` until the table has arrived.
    shown: Option<Shown>,
    /// The player's game, once it has begun, for the host and the review.
    pub(super) on_board: Option<Save>,
    pub(super) part: Part,
    /// The step at which the player's move came back, unmade.
    pub(super) move_failed_at: Option<u32>,
    /// With the device's time at which it was first shown.
    pub(super) phrase: Option<(Said, u64)>,
    pub(super) share_result: Option<ShareResult>,
    /// The last of the player's last seconds that has been sounded.
    ticked: Option<u64>,
}

struct Shown {
    number: u32,
    step: u32,
    round: u32,
    turns: usize,
    /// The move on its way, which is the last of those turns.
    pending: Option<Path>,
}

/// Which part of a table's life the player sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// The table has not arrived.
    Missing,
    /// The table waits, and the player could join.
    Joining,
    Lobby,
    Game,
    Result,
}

impl Online {
    pub fn open(id: TableId, context: &mut Context) -> Self {
        let empty = Match::new(Variant::default(), Default::default(), Seating::new(Players::Two, |_| Holder::Nobody));
        let mut session = Session::new(empty, Viewer { seats: Vec::new(), side: Default::default() });
        session.movers = Movers::Nobody;
        let mut screen = Self {
            id,
            session,
            replay: None,
            shown: None,
            on_board: None,
            part: Part::Missing,
            move_failed_at: None,
            phrase: None,
            share_result: None,
            ticked: None,
        };
        context.online.make_key(context.profile.host());
        screen.follow(context);
        screen.part = screen.part_now(context);
        screen
    }

    pub(super) fn table<'a>(&self, context: &'a Context) -> Option<&'a Followed> {
        context.online.table(self.id)
    }

    /// A turn beyond those that the board was given has just been made on it.
    pub(super) fn send_own_move(&mut self, context: &mut Context) {
        let Some(shown) = &mut self.shown else { return };
        let Some(turn) = self.session.timeline.turns().get(shown.turns) else { return };
        let path = Path(turn.route.clone());
        context.online.make_move(self.id, shown.step, path.clone(), context.profile.host());
        shown.turns += 1;
        shown.pending = Some(path);
        self.move_failed_at = None;
    }

    pub(super) fn follow(&mut self, context: &mut Context) {
        if let Some(said) = context.online.take_phrase(self.id) {
            self.phrase = Some((said, context.online.now()));
        }
        self.phrase.take_if(|&mut (_, since)| context.online.now().abs_diff(since) >= PHRASE_MS);
        let Some(table) = self.table(context) else {
            self.session.movers = Movers::Nobody;
            self.shown = None;
            self.on_board = None;
            return;
        };
        let is_current = |shown: &Shown| {
            shown.number == table.table().number
                && shown.pending.as_ref() == table.pending_path()
                && self.session.viewer == table.viewer
        };
        if !self.shown.as_ref().is_some_and(is_current) {
            self.show(table);
        }
        let is_readable = context.online.refusal_to_show(self.id) != Some(Cause::OtherVersion);
        // Only one move can be on its way.
        let can_move = is_readable && table.table().turn.is_some() && table.pending_path().is_none();
        self.session.movers = if can_move { Movers::Viewer } else { Movers::Nobody };
    }

    fn show(&mut self, table: &Followed) {
        let game = table.hoped_for();
        let shown = Shown {
            number: table.table().number,
            step: table.table().step,
            round: table.table().round,
            turns: game.turns().len(),
            pending: table.pending_path().cloned(),
        };
        let is_same_view =
            self.session.viewer.side == table.viewer.side && self.session.table().players() == game.players();
        match self.shown.take().filter(|before| before.round == shown.round && is_same_view) {
            Some(before) => {
                let hoped_for = self.session.timeline.turns().last().filter(|_| before.pending.is_some());
                if hoped_for.is_some_and(|turn| game.turns().get(before.turns - 1) != Some(turn)) {
                    self.replay = Replay::of_retreat(&self.session);
                    self.move_failed_at = Some(shown.step);
                }
                self.session.viewer = table.viewer.clone();
                self.session.follow(game);
            }
            None => {
                self.session = Session::new(game, table.viewer.clone());
                self.replay = None;
                if !table.is_over() {
                    self.session.show_others_last_turns_again();
                }
            }
        }
        self.shown = Some(shown);
        let has_game = table.has_finished_game() || (table.is_seated() && table.table().turn.is_some());
        self.on_board = has_game.then(|| table.save());
    }

    fn part_now(&self, context: &Context) -> Part {
        let Some(table) = self.table(context) else { return Part::Missing };
        if table.is_over() && self.session.ending().is_some() {
            Part::Result
        } else if table.table().is_waiting() && table.free_chair().is_some() {
            Part::Joining
        } else if table.table().is_waiting() {
            Part::Lobby
        } else {
            Part::Game
        }
    }

    /// Marks what has just begun or ended, for the eye and the ear.
    pub(super) fn notice_changes(&mut self, context: &mut Context) {
        let part = self.part_now(context);
        let before = std::mem::replace(&mut self.part, part);
        let sounds = &mut self.session.board.sounds;
        match (before, part) {
            (Part::Lobby, Part::Game) => sounds.push(Sound::Call),
            // An end on the board has had its sound as the last marble landed.
            (Part::Game, Part::Result) if self.session.timeline.decided().outcome().is_none() => {
                sounds.push(Sound::End)
            }
            _ => {}
        }
        if before != part {
            context.display.zoom = Default::default();
            context.focus(Place::Screen);
        }
        let last_second = self.table(context).and_then(|table| clocks::own_last_second(table, context));
        if last_second.is_some() && last_second != self.ticked && !context.host.is_paused {
            self.session.board.sounds.push(Sound::Tick);
        }
        self.ticked = last_second;
    }
}
