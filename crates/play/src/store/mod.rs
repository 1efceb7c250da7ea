//! Settings, statistics and unfinished games. Every change reads first, so that tabs add to each other's work.

mod export;
mod save;
mod vault;

pub use export::{Export, MOST_BYTES};
pub use save::{Notation, Save, Source, TabGame, UsedLevel};
pub use vault::{Kind, Trouble};
use vault::{Stored, Vault};

use crate::host::{Area, Host};
use crate::settings::{Choice, Settings};
use crate::statistics::Statistics;

/// How many unfinished games are kept.
const KEPT_GAMES: usize = 5;

const SETTINGS: &str = "settings";
const STATISTICS: &str = "statistics";
const GAME: &str = "game.";
const TAB: &str = "tab";

impl Stored for Settings {
    const KIND: Kind = Kind::Settings;
}

impl Stored for Statistics {
    const KIND: Kind = Kind::Statistics;

    fn check(&self) -> Result<(), String> {
        Self::check(self)
    }
}

/// All that the game keeps.
pub struct Store<H> {
    vault: Vault<H>,
}

impl<H: Host> Store<H> {
    /// A store in the host's storage.
    pub fn new(host: H) -> Self {
        Self { vault: Vault::new(host) }
    }

    /// The world around the game.
    pub fn host(&self) -> &H {
        self.vault.host()
    }

    /// The troubles met since the last call.
    pub fn take_troubles(&mut self) -> &[Trouble] {
        self.vault.take_troubles()
    }

    /// The settings.
    pub fn settings(&mut self) -> Settings {
        self.vault.load(Area::Device, SETTINGS).unwrap_or_default()
    }

    /// Changes one setting.
    pub fn choose(&mut self, choice: Choice) {
        let settings = self.settings().with(choice);
        self.vault.put(Area::Device, SETTINGS, Some(&settings));
    }

    /// The statistics.
    pub fn statistics(&mut self) -> Statistics {
        self.vault.load(Area::Device, STATISTICS).unwrap_or_default()
    }

    /// Changes the statistics.
    pub fn update_statistics<T>(&mut self, change: impl FnOnce(&mut Statistics) -> T) -> T {
        let mut statistics = self.statistics();
        let result = change(&mut statistics);
        self.vault.put(Area::Device, STATISTICS, Some(&statistics));
        result
    }

    /// The unfinished game with this id.
    pub fn game(&mut self, id: &str) -> Option<Save> {
        // The key has the last word, so that a save can always be found again.
        self.vault.load(Area::Device, &format!("{GAME}{id}")).map(|save| Save { id: id.to_owned(), ..save })
    }

    /// The unfinished games, newest first.
    pub fn games(&mut self) -> Vec<Save> {
        let mut games: Vec<Save> = Vec::new();
        for id in self.vault.names_after(GAME) {
            if let Some(save) = self.game(&id) {
                let newer = games.partition_point(|other| (other.saved_at, &other.id) > (save.saved_at, &save.id));
                games.insert(newer, save);
            }
        }
        games
    }

    fn put_game(&mut self, id: &str, save: Option<&Save>) -> bool {
        self.vault.put(Area::Device, &format!("{GAME}{id}"), save)
    }

    /// Saves an unfinished game. If it is one too many, the oldest goes.
    pub fn keep_game(&mut self, save: &Save) {
        let is_new = self.game(&save.id).is_none();
        if !self.put_game(&save.id, Some(save)) || !is_new {
            return;
        }
        let mut others = self.games();
        others.retain(|other| other.id != save.id);
        // Following a link must not cost the player a game of their own.
        let may_go = |other: &&Save| save.source == Source::Menu || other.source != Source::Menu;
        for oldest in others.iter().rev().filter(may_go).take((others.len() + 1).saturating_sub(KEPT_GAMES)) {
            self.drop_game(&oldest.id);
        }
    }

    /// Removes an unfinished game.
    pub fn drop_game(&mut self, id: &str) {
        self.put_game(id, None);
    }

    /// The game that this tab was playing.
    pub fn tab_game(&mut self) -> Option<TabGame> {
        self.vault.load(Area::Tab, TAB)
    }

    /// Notes the game that this tab is playing, or that it plays none.
    pub fn set_tab_game(&mut self, game: Option<&TabGame>) {
        self.vault.put(Area::Tab, TAB, game);
    }

    /// Everything, as it would be exported.
    pub fn export(&mut self) -> Export {
        Export::new(self.settings(), self.statistics(), self.games())
    }

    /// Replaces everything. Returns whether storage took all of it. If not, no stored game has been removed.
    pub fn import(&mut self, export: &Export) -> bool {
        let old_games = self.games();
        let mut is_stored = self.vault.put(Area::Device, SETTINGS, Some(&export.settings));
        is_stored &= self.vault.put(Area::Device, STATISTICS, Some(&export.statistics));
        for save in &export.games {
            is_stored &= self.put_game(&save.id, Some(save));
        }
        for old in old_games.iter().filter(|old| is_stored && export.games.iter().all(|new| new.id != old.id)) {
            self.drop_game(&old.id);
        }
        is_stored
    }
}
