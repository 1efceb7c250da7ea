//! Settings, statistics and games. Every change reads first, so that tabs add to each other's work.

mod export;
mod save;
mod vault;

pub use export::{Export, MOST_BYTES};
pub use save::{Save, Source, TabGame};
pub use vault::{Kind, Trouble};
use vault::{Stored, Vault};

use crate::host::{Area, Host};
use crate::settings::{Choice, Settings};
use crate::statistics::Statistics;

/// The two lists of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// To be continued.
    Unfinished,
    /// To be reviewed.
    Finished,
}

impl List {
    /// How its keys start, and how many games it keeps.
    fn shape(self) -> (&'static str, usize) {
        match self {
            Self::Unfinished => ("game.", 5),
            Self::Finished => ("finished.", 20),
        }
    }

    fn name(self, id: &str) -> String {
        format!("{}{id}", self.shape().0)
    }
}

const SETTINGS: &str = "settings";
const STATISTICS: &str = "statistics";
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
    defaults: Settings,
}

impl<H: Host> Store<H> {
    /// A store in the host's storage, with the settings for a player who has chosen none.
    pub fn new(host: H, defaults: Settings) -> Self {
        Self { vault: Vault::new(host), defaults }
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
        self.vault.load(Area::Device, SETTINGS).unwrap_or(self.defaults)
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

    /// The game with this id.
    pub fn game(&mut self, list: List, id: &str) -> Option<Save> {
        // The key has the last word, so that a save can always be found again.
        self.vault.load(Area::Device, &list.name(id)).map(|save| Save { id: id.to_owned(), ..save })
    }

    /// The games of a list, newest first.
    pub fn games(&mut self, list: List) -> Vec<Save> {
        let mut games: Vec<Save> = Vec::new();
        for id in self.vault.names_after(list.shape().0) {
            if let Some(save) = self.game(list, &id) {
                let newer = games.partition_point(|other| (other.saved_at, &other.id) > (save.saved_at, &save.id));
                games.insert(newer, save);
            }
        }
        games
    }

    /// Whether any game has ever been finished here.
    pub fn has_finished_a_game(&mut self) -> bool {
        !self.vault.names_after(List::Finished.shape().0).is_empty() || self.statistics().played() > 0
    }

    /// Saves a game. If it is one too many, the oldest goes.
    pub fn keep_game(&mut self, list: List, save: &Save) {
        let ids = self.vault.names_after(list.shape().0);
        let is_stored = self.vault.put(Area::Device, &list.name(&save.id), Some(save));
        if !is_stored || ids.contains(&save.id) || ids.len() < list.shape().1 {
            return;
        }
        let mut others = self.games(list);
        others.retain(|other| other.id != save.id);
        // Following a link must not cost the player an unfinished game of their own.
        let may_go =
            |other: &&Save| list == List::Finished || save.source == Source::Menu || other.source != Source::Menu;
        for oldest in others.iter().rev().filter(may_go).take((others.len() + 1).saturating_sub(list.shape().1)) {
            self.drop_game(list, &oldest.id);
        }
    }

    /// Removes a game.
    pub fn drop_game(&mut self, list: List, id: &str) {
        self.vault.put::<Save>(Area::Device, &list.name(id), None);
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
        Export::new(self.settings(), self.statistics(), self.games(List::Unfinished), self.games(List::Finished))
    }

    /// Replaces everything. Returns whether storage took all of it. If not, no stored game has been removed.
    pub fn import(&mut self, export: &Export) -> bool {
        let lists = [(List::Unfinished, &export.games), (List::Finished, &export.finished)];
        let mut is_stored = self.vault.put(Area::Device, SETTINGS, Some(&export.settings));
        is_stored &= self.vault.put(Area::Device, STATISTICS, Some(&export.statistics));
        for (list, games) in lists {
            games.iter().for_each(|save| is_stored &= self.vault.put(Area::Device, &list.name(&save.id), Some(save)));
        }
        for (list, games) in lists.into_iter().filter(|_| is_stored) {
            for old in self.games(list).iter().filter(|old| games.iter().all(|new| new.id != old.id)) {
                self.drop_game(list, &old.id);
            }
        }
        is_stored
    }
}
