//! What the page reads from the app.

use tamarack_engine::{Level, Outcome};

use super::entry::rated_level;
use super::{App, Honours};
use crate::address::Address;
use crate::host::Host;
use crate::review::Review;
use crate::session::{Question, Session, Sound};
use crate::settings::{Settings, Switch};
use crate::setup::{PLAYER, Setup};
use crate::statistics::Statistics;
use crate::store::{Export, List, Save};

/// After this many wins running, the next level is offered.
const WINS_TO_MOVE_UP: u32 = 3;

impl<H: Host> App<H> {
    /// All that is stored.
    pub fn export(&mut self) -> Export {
        self.store.export()
    }

    /// Whether a game is on the board, rather than the start screen.
    pub fn is_playing(&self) -> bool {
        self.entry.is_some() || self.session.is_by_link()
    }

    /// The review that has the board.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The statistics.
    pub fn statistics(&mut self) -> Statistics {
        self.store.statistics()
    }

    /// In the solo crossing, the moves to beat: the player's best, and Hard's once it is across.
    pub fn solo_targets(&mut self) -> Option<[Option<u32>; 2]> {
        self.is_crossing().then(|| [self.store.statistics().solo, self.pacemaker.moves()])
    }

    fn is_crossing(&self) -> bool {
        self.entry.as_ref().is_some_and(|entry| entry.is_crossing(&self.session))
    }

    /// Hard crosses whenever the worker has no hint to give.
    pub(super) fn pacemaker_question(&self) -> Option<Question> {
        self.pacemaker
            .question()
            .filter(|_| self.is_crossing() && self.session.question().is_none() && !self.session.is_paused())
    }

    /// The game on the board.
    pub fn session(&self) -> &Session {
        self.review.as_ref().map_or(&self.session, Review::session)
    }

    /// What a camper should be working on.
    pub fn question(&self) -> Option<Question> {
        match &self.review {
            Some(review) => review.question(),
            None => self.pacemaker_question().or_else(|| self.session.question().filter(|_| self.is_playing())),
        }
    }

    /// The sounds to play now.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        let sounds = self.review.as_mut().map_or(&mut self.session, |review| &mut review.session).take_sounds();
        if self.settings.sound == Switch::On && !self.is_muted() { sounds } else { Vec::new() }
    }

    /// The settings as the player should see them: those that apply at once show what is in force.
    pub fn settings(&self) -> Settings {
        Settings { level: self.session.level, speed: Some(self.style().speed), ..self.settings }
    }

    /// Whether the settings ask for other seats or rules than the game being played has.
    pub fn settings_await_new_game(&self) -> bool {
        let shape = |setup: Setup| (setup.record.start.players(), setup.first(), setup.record.rules, setup.friends);
        shape(Setup::new(&self.settings, 0)) != shape(self.session.setup())
    }

    /// The saved games other than the one being played, newest first.
    pub fn unfinished_games(&mut self) -> Vec<Save> {
        let mut games = self.store.games(List::Unfinished);
        games.retain(|save| self.entry.as_ref().is_none_or(|entry| entry.id() != save.id));
        games
    }

    /// The games kept for review, newest first.
    pub fn finished_games(&mut self) -> Vec<Save> {
        self.store.games(List::Finished)
    }

    /// If Restart should ask first, the streak that it would end.
    pub fn restart_stake(&mut self) -> Option<u32> {
        let is_under_way = self.session.is_under_way() && self.session.history().decided().outcome().is_none();
        let entry = self.entry.as_ref().filter(|_| is_under_way)?;
        Some(entry.streak_at_stake(&mut self.store, &self.session))
    }

    /// What the statistics made of the game that has just ended.
    pub fn honours(&self) -> Honours {
        self.entry.as_ref().map(|entry| entry.honours.clone()).unwrap_or_default()
    }

    /// The level to offer after a run of wins.
    pub fn next_level(&mut self) -> Option<Level> {
        let has_won = matches!(self.session.outcome(), Some(Outcome::Win(PLAYER, _)));
        self.entry.as_ref().filter(|entry| has_won && entry.is_rated(&self.session))?;
        let level = rated_level(&self.session);
        let streak = self.store.statistics().tally(self.session.players(), level).streak;
        Level::ALL.into_iter().find(|&next| next > level && streak >= WINS_TO_MOVE_UP)
    }

    /// What the player has yet to read.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// What the address asks for.
    pub fn address(&self) -> &Address {
        &self.address
    }
}
