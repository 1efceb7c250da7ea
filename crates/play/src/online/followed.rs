//! A table as this device last heard of it.

use std::hash::Hasher;

use serde_json::Value;
use tamarack_engine::Seat;
use tamarack_protocol::{Chair, EndCause, News, Path, Said, Snapshot, Table, TableId};
use tamarack_table::{Holder, Match, Player, Resignations, Seating};

use super::memory::{PendingMove, StoredTable};
use crate::advice::question::Seed;
use crate::profile::{Mode, Save, SavedHeadStart};
use crate::session::{Company, Viewer};

pub struct Followed {
    pub snapshot: Snapshot,
    /// What the server has confirmed.
    pub game: Match,
    pub viewer: Viewer,
    /// A phrase that has not been shown yet.
    pub(super) unheard: Option<Said>,
    pub(super) pending: Option<PendingMove>,
    pub(super) stored: StoredTable,
    /// Whether storage took it, so that its absence there means that another tab has removed it.
    pub(super) was_stored: bool,
}

/// `None` for a message that this release cannot understand.
pub(super) fn read_news(message: &str) -> Option<News> {
    // Going by way of a value spares the page a second copy of the readers.
    let value: Value = serde_json::from_str(message).ok()?;
    serde::Deserialize::deserialize(&value).ok()
}

/// The table that a message is about, though the rest of it may be unreadable.
pub(super) fn table_named_in(message: &str) -> Option<TableId> {
    let value: Value = serde_json::from_str(message).ok()?;
    TableId::read(value["table"]["id"].as_str()?)
}

/// A save's id is exported, and the table's is a secret. As the key of a hash, it cannot be worked out from that.
#[allow(deprecated, reason = "its successor takes no key, and may change from one Rust to the next")]
fn game_id(table: &Table) -> String {
    let key = u128::from_str_radix(table.id.as_str(), 16).expect("an id is hexadecimal");
    let mut hasher = std::hash::SipHasher::new_with_keys((key >> 64) as u64, key as u64);
    hasher.write(&table.round.to_le_bytes());
    format!("{:016x}", hasher.finish())
}

impl Followed {
    /// `None` if its game cannot be replayed.
    pub(super) fn new(snapshot: Snapshot, stored: StoredTable) -> Option<Self> {
        let game = snapshot.table.to_match().ok()?;
        let has_seat = |seat: &Seat| game.seating().has(*seat);
        let side = snapshot.yours.iter().copied().find(has_seat).unwrap_or_default();
        let is_played_here = |&seat: &Seat| snapshot.table.chair(seat).is_some_and(|chair| !chair.is_minded());
        let seats = snapshot.yours.iter().copied().filter(has_seat).filter(is_played_here).collect();
        Some(Self {
            viewer: Viewer { seats, side },
            snapshot,
            game,
            unheard: None,
            pending: None,
            stored,
            was_stored: false,
        })
    }

    pub(super) fn from_stored(stored: StoredTable) -> Option<Self> {
        let News::Table(snapshot) = read_news(&stored.message)? else { return None };
        Some(Self { was_stored: true, ..Self::new(snapshot, stored)? })
    }

    pub fn table(&self) -> &Table {
        &self.snapshot.table
    }

    pub fn company(&self) -> Company<'_> {
        Company { seating: self.game.seating(), viewer: &self.viewer }
    }

    /// Everybody by their own name, whoever plays for them just now.
    pub fn people(&self) -> Seating {
        let mut table = self.table().clone();
        for chair in table.chairs.iter_mut().filter(|chair| chair.person.is_some()) {
            chair.camper = None;
        }
        table.seating()
    }

    pub fn is_seated(&self) -> bool {
        !self.snapshot.yours.is_empty()
    }

    pub fn is_own(&self, seat: Seat) -> bool {
        self.snapshot.yours.contains(&seat)
    }

    pub fn own_chairs(&self) -> impl Iterator<Item = &Chair> {
        self.table().chairs.iter().filter(|chair| self.is_own(chair.seat))
    }

    pub fn maker(&self) -> Option<&Chair> {
        self.table().chairs.iter().find(|chair| chair.person.as_ref().is_some_and(|person| person.is_maker))
    }

    pub fn can_arrange(&self) -> bool {
        self.table().can_be_arranged() && self.maker().is_some_and(|maker| self.is_own(maker.seat))
    }

    /// Whether the player has anything to decide about this chair. After the game, that is whether to wait for it.
    pub fn has_choices_for(&self, chair: &Chair) -> bool {
        if !self.is_seated() || self.table().among_strangers {
            false
        } else if self.is_over() {
            !self.is_own(chair.seat) && chair.camper.is_none() && chair.holds_up_rematch()
        } else {
            self.can_arrange() || chair.person.is_some()
        }
    }

    /// The chair that a spectator could take.
    pub fn free_chair(&self) -> Option<&Chair> {
        let place = self.table().free_place().filter(|_| !self.is_seated())?;
        Some(&self.table().chairs[place])
    }

    pub fn is_over(&self) -> bool {
        self.table().result.is_some()
    }

    /// The move that is on its way, if it follows this position.
    pub fn pending_path(&self) -> Option<&Path> {
        self.pending.as_ref().filter(|pending| pending.step == self.table().step).map(|pending| &pending.path)
    }

    /// With the move that is on its way.
    pub fn hoped_for(&self) -> Match {
        let mut game = self.game.clone();
        if let (Some(path), Some(seat)) = (self.pending_path(), self.table().turn) {
            // The server will refuse one that does not fit.
            game.apply(path.clone().made_by(seat)).ok();
        }
        game
    }

    pub fn is_own_turn(&self) -> bool {
        let chair = self.table().turn.and_then(|seat| self.table().chair(seat));
        chair.is_some_and(|chair| self.is_own(chair.seat) && chair.camper.is_none()) && self.pending_path().is_none()
    }

    pub fn is_asked_for_takeback(&self) -> bool {
        self.table().takeback.as_ref().is_some_and(|asked| asked.waits_for.iter().any(|&seat| self.is_own(seat)))
    }

    /// The seats of those who want one.
    pub fn rematch_wishes(&self) -> Vec<Seat> {
        let wishing =
            self.table().chairs.iter().filter(|chair| chair.person.as_ref().is_some_and(|person| person.wants_rematch));
        wishing.map(|chair| chair.seat).collect()
    }

    pub fn wants_rematch(&self) -> bool {
        self.rematch_wishes().iter().any(|&seat| self.is_own(seat))
    }

    /// Whether the player has anything to come back for.
    pub fn is_live(&self) -> bool {
        self.is_seated() && (!self.is_over() || !self.rematch_wishes().is_empty())
    }

    pub fn waits_for_player(&self) -> bool {
        self.is_own_turn()
            || self.is_asked_for_takeback()
            || (self.is_live() && self.is_over() && !self.wants_rematch())
    }

    pub fn changed_at(&self) -> u64 {
        self.stored.changed_at
    }

    /// Whether it has a game worth keeping, and that is over.
    pub fn has_finished_game(&self) -> bool {
        let has_result = self.table().result.as_ref().is_some_and(|result| result.cause != EndCause::CalledOff);
        has_result && self.is_seated() && !self.game.game_turns().is_empty()
    }

    /// The confirmed game, as the device would keep it. Every device and tab gives it the same id.
    pub fn save(&self) -> Save {
        let id = game_id(self.table());
        let viewer = Viewer { seats: self.snapshot.yours.clone(), side: self.viewer.side };
        let mut seating = self.game.first_seating();
        // A save belongs to a person, though a camper has minded their seat.
        for chair in self.own_chairs().filter(|chair| chair.is_minded()) {
            seating.seat(Player { holder: Holder::Person, ..self.people().player(chair.seat).clone() });
        }
        let has_begun = !self.game.is_in_head_start();
        Save {
            first_id: id.clone(),
            id,
            saved_at: self.changed_at(),
            game: self.game.record(),
            head_start: SavedHeadStart::of(&self.game).filter(|head_start| viewer.holds(head_start.seat)),
            resignations: if has_begun { self.game.resignations() } else { Resignations::default() },
            seating,
            viewer,
            mode: Mode::Online,
            seed: Seed::default(),
            weakest: None,
            assisted: false,
            has_ended_before: false,
        }
    }
}
