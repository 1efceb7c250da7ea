//! The bookkeeping of the game being played: saving it after every move, and counting it once.

use tamarack_engine::Level;

use crate::host::Host;
use crate::session::{Session, Style};
use crate::setup::{PLAYER, Setup};
use crate::statistics::{Finished, NewRecord, Verdict};
use crate::store::{List, Save, Source, Store, TabGame};

/// Restarting after this many moves of the player's ends a streak.
const MOVES_THAT_COMMIT: u32 = 10;

/// What the statistics made of a game that has just ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Honours {
    /// The bests it improved.
    pub records: Vec<NewRecord>,
    /// Whether it was a win with help, which sets no record.
    pub assisted_win: bool,
}

/// Links a session to its save.
pub(super) struct Entry {
    /// As this tab last wrote or read it.
    save: Save,
    /// The parameters that this tab was opened with.
    address: String,
    has_ended: bool,
    pub honours: Honours,
}

fn new_id(host: &impl Host) -> String {
    format!("{:016x}", host.random())
}

/// The save of a game that is just beginning.
pub(super) fn first_save(host: &impl Host, setup: Setup, source: Source) -> Save {
    let id = new_id(host);
    Save {
        first_id: id.clone(),
        id,
        saved_at: host.now(),
        source,
        game: setup.record,
        friends: setup.friends,
        level: setup.level,
        lowest_level: None,
        seed: setup.seed,
        assisted: false,
        counted: false,
    }
}

impl Entry {
    /// Makes `save` this tab's game.
    pub fn open<H: Host>(store: &mut Store<H>, save: Save, address: String, style: Style) -> (Self, Session) {
        let mut session = Session::new(&save.setup(), style);
        session.lowest_level = save.lowest_level;
        session.assisted = save.assisted;
        let entry = Self { save, address, has_ended: false, honours: Honours::default() };
        entry.remember_in_tab(store);
        (entry, session)
    }

    pub fn id(&self) -> &str {
        &self.save.id
    }

    pub fn first_id(&self) -> &str {
        &self.save.first_id
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn source(&self) -> Source {
        self.save.source
    }

    fn remember_in_tab<H: Host>(&self, store: &mut Store<H>) {
        store.set_tab_game(Some(&TabGame { address: self.address.clone(), save: self.save.clone() }));
    }

    /// Brings storage up to date with the session.
    pub fn follow<H: Host>(&mut self, store: &mut Store<H>, session: &Session) {
        let has_ended = session.outcome().is_some();
        let has_just_ended = has_ended && !std::mem::replace(&mut self.has_ended, true);
        if !has_ended {
            (self.has_ended, self.honours) = (false, Honours::default());
        } else if self.will_count(session) {
            self.count(store, session);
        } else if has_just_ended && self.is_crossing(session) {
            self.note_crossing(store, session);
        }
        let save = Save {
            game: session.history().record(),
            level: session.level,
            lowest_level: session.lowest_level,
            assisted: session.assisted,
            counted: self.save.counted || has_ended,
            ..self.save.clone()
        };
        // A game that ends for the second time changes nothing in its save, but must leave the list again.
        if save != self.save || (has_just_ended && self.is_listed(store)) {
            self.write(store, save, session);
        }
    }

    fn write<H: Host>(&mut self, store: &mut Store<H>, mut save: Save, session: &Session) {
        let listed = store.game(List::Unfinished, &save.id);
        if listed.as_ref().is_some_and(|listed| *listed != self.save) {
            // Another tab has played on from this save, which is now its own.
            save.id = new_id(store.host());
        }
        save.saved_at = store.host().now();
        let is_unfinished = session.is_under_way() && session.outcome().is_none();
        if is_unfinished && (listed.is_some() || session.has_been_played() || save.source != Source::Given) {
            store.keep_game(List::Unfinished, &save);
        } else {
            store.drop_game(List::Unfinished, &save.id);
        }
        if session.outcome().is_some() && (session.has_been_played() || save.source != Source::Given) {
            store.keep_game(List::Finished, &Save { id: save.first_id.clone(), ..save.clone() });
        }
        self.save = save;
        self.remember_in_tab(store);
    }

    fn is_listed<H: Host>(&self, store: &mut Store<H>) -> bool {
        store.game(List::Unfinished, &self.save.id).is_some_and(|listed| listed == self.save)
    }

    /// Whether games like this one go into the statistics.
    pub fn is_rated(&self, session: &Session) -> bool {
        self.save.source != Source::Given && !session.has_friends() && session.players().count() > 1
    }

    /// Whether the game is the solo crossing, from its real start.
    pub fn is_crossing(&self, session: &Session) -> bool {
        self.save.source != Source::Given && session.players().count() == 1
    }

    fn note_crossing<H: Host>(&mut self, store: &mut Store<H>, session: &Session) {
        let moves = session.history().turns_of(PLAYER);
        let record = (!session.assisted).then(|| store.update_statistics(|statistics| statistics.cross(moves)));
        self.honours = Honours { records: record.flatten().into_iter().collect(), assisted_win: session.assisted };
    }

    fn will_count(&self, session: &Session) -> bool {
        self.is_rated(session) && !self.save.counted
    }

    fn count<H: Host>(&mut self, store: &mut Store<H>, session: &Session) {
        let history = session.history();
        let Some(verdict) = session.outcome().map(|outcome| Verdict::of(outcome, PLAYER)) else { return };
        let game = Finished {
            id: self.save.first_id.clone(),
            players: session.players(),
            level: rated_level(session),
            hops: history.start().rules().hops,
            verdict,
            assisted: session.assisted,
            moves: history.turns_of(PLAYER),
            longest_chain: history.longest_chain(PLAYER) as u32,
        };
        let records = store.update_statistics(|statistics| statistics.count(&game));
        self.honours = Honours { records, assisted_win: game.assisted && verdict == Verdict::Won };
    }

    /// The streak that giving up now would end.
    pub fn streak_at_stake<H: Host>(&self, store: &mut Store<H>, session: &Session) -> u32 {
        let is_committed = self.will_count(session) && session.history().turns_of(PLAYER) >= MOVES_THAT_COMMIT;
        if is_committed { store.statistics().tally(session.players(), rated_level(session)).streak } else { 0 }
    }

    /// Gives the game up for good.
    pub fn abandon<H: Host>(self, store: &mut Store<H>, session: &Session) {
        if self.streak_at_stake(store, session) > 0 {
            store.update_statistics(|statistics| statistics.end_streak(session.players(), rated_level(session)));
        }
        if self.is_listed(store) {
            store.drop_game(List::Unfinished, &self.save.id);
        }
    }
}

/// The level under which the game is counted.
pub(super) fn rated_level(session: &Session) -> Level {
    session.lowest_level.unwrap_or(session.level)
}
