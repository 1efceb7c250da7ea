//! Beginning, resuming and leaving games.

use tamarack_engine::{Level, Record};

use super::App;
use super::entry::{Entry, first_save};
use crate::host::Host;
use crate::link::Link;
use crate::review::Review;
use crate::session::{Intent, Session};
use crate::settings::Settings;
use crate::setup::{First, PLAYER, Setup, opening};
use crate::solo;
use crate::store::{List, Save, Source};
use crate::text::notices;

impl<H: Host> App<H> {
    /// Goes back to the tab's game, or starts what the address asks for.
    pub(super) fn arrive(&mut self) {
        let tab_game =
            self.store.tab_game().filter(|tab| self.visit.may_be_returning && tab.address == self.address_text());
        match (tab_game, self.address.settings) {
            (Some(tab), _) => self.open(tab.save),
            (None, Some(settings)) => {
                let setup = Setup::new(&settings, self.next_seed());
                match self.address.game.take() {
                    Some(record) => self.begin(Setup { record, ..setup }, Source::Given),
                    None => self.begin(setup, Source::Address),
                }
            }
            (None, None) => self.store.set_tab_game(None),
        }
    }

    fn address_text(&self) -> String {
        self.visit.parameters.iter().map(|(name, value)| format!("{name}={value}&")).collect()
    }

    fn next_seed(&mut self) -> u64 {
        self.address.seed.take().unwrap_or_else(|| self.store.host().random())
    }

    fn open(&mut self, save: Save) {
        let (address, style) = (self.address_text(), self.style());
        let (entry, session) = Entry::open(&mut self.store, save, address, style);
        (self.entry, self.session) = (Some(entry), session);
        self.pause_for_portal();
    }

    pub(super) fn begin(&mut self, setup: Setup, source: Source) {
        self.leave();
        self.open(first_save(self.store.host(), setup, source));
    }

    /// Steps away from the game, to the start screen. An end that was decided but not yet shown still counts.
    pub(super) fn leave(&mut self) -> Option<(Entry, Session)> {
        self.review = None;
        let backdrop = self.backdrop();
        let mut session = std::mem::replace(&mut self.session, backdrop);
        let mut entry = self.entry.take()?;
        session.catch_up();
        entry.follow(&mut self.store, &session);
        self.store.set_tab_game(None);
        Some((entry, session))
    }

    pub(super) fn play(&mut self, settings: Settings) {
        let setup = Setup::new(&settings, self.next_seed());
        self.begin(setup, Source::Menu);
    }

    pub(super) fn play_solo(&mut self) {
        let setup = Setup { record: solo::crossing(), ..Setup::new(&Settings::default(), 0) };
        self.begin(setup, Source::Menu);
    }

    pub(super) fn play_by_link(&mut self, like: &Record) {
        self.open_link(&Link { record: opening(like.start.players(), First::You, like.rules), seat: PLAYER });
    }

    pub(super) fn resume(&mut self, id: &str) {
        self.leave();
        match self.store.game(List::Unfinished, id) {
            Some(save) => self.open(save),
            None => self.notices.push(notices::GAME_IS_GONE.to_owned()),
        }
    }

    pub(super) fn restart(&mut self) {
        let Some((entry, session)) = self.entry.is_some().then(|| self.leave()).flatten() else { return };
        let (source, setup) = (entry.source(), session.setup());
        entry.abandon(&mut self.store, &session);
        let record = Record { moves: Vec::new(), ..setup.record };
        self.begin(Setup { record, seed: self.store.host().random(), ..setup }, source);
    }

    pub(super) fn play_again(&mut self, first: First, level: Level) {
        let setup = self.session.setup();
        let Some(entry) = &self.entry else { return self.play_by_link(&setup.record) };
        let source = if entry.source() == Source::Menu { Source::Menu } else { Source::Address };
        let record = opening(self.session.players(), first, setup.record.rules);
        self.begin(Setup { record, level, seed: self.store.host().random(), ..setup }, source);
    }

    /// Whether play can go on from the position under review. From the present of a game by link, that would be a hint.
    pub fn can_try_again(&self) -> bool {
        self.review.as_ref().map(Review::session).is_some_and(|session| {
            let history = session.history();
            history.decided().outcome().is_none()
                && !(session.is_by_link() && history.turns().len() == history.line().len())
        })
    }

    /// Plays on from the position under review, outside the statistics.
    pub(super) fn try_again(&mut self) {
        let Some(session) = self.review.as_ref().map(Review::session).filter(|_| self.can_try_again()) else { return };
        let (mut setup, you) = (Setup { seed: self.store.host().random(), ..session.setup() }, session.you());
        // Campers never take seat 0, so from any other seat the player tries both sides.
        setup.friends.set(you, true);
        let history = session.history();
        let is_of_game_under_way = self.entry.is_some()
            && self.session.outcome().is_none()
            && history.record_until(history.line().len()) == self.session.history().record();
        self.begin_practice(setup, is_of_game_under_way);
        while self.session.view().bottom != you {
            self.session.handle(Intent::TurnBoard);
        }
    }

    fn begin_practice(&mut self, setup: Setup, is_of_game_under_way: bool) {
        if is_of_game_under_way {
            // Trying moves out is as good as a hint.
            self.session.assisted = true;
            self.notices.retain(|notice| notice != notices::PRACTICE);
            self.notices.push(notices::PRACTICE.to_owned());
        }
        self.begin(setup, Source::Given);
    }
}
