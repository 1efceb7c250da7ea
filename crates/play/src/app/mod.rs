//! The whole game around the board: the start screen, beginning and leaving games, settings and storage.

mod entry;
mod portal;

pub use entry::Honours;
use entry::{Entry, first_save, rated_level};
pub use portal::{News, Order};
use tamarack_engine::{Level, Outcome, Record};

use crate::address::Address;
use crate::host::Host;
use crate::motion::Speed;
use crate::session::{Intent, Question, Session, Sound, Style};
use crate::settings::{Choice, ChosenSpeed, Settings, Switch};
use crate::setup::{First, PLAYER, Setup, opening};
use crate::store::{Export, Save, Source, Store};
use crate::text::notices;

/// After this many wins running, the next level is offered.
const WINS_TO_MOVE_UP: u32 = 3;

/// How the page was opened.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// The address's decoded parameters.
    pub parameters: Vec<(String, String)>,
    /// Those that a portal has written into the page.
    pub defaults: Vec<(String, String)>,
    /// Whether the page may be coming back after a reload or a crash.
    pub may_be_returning: bool,
    /// Whether the system asks for reduced motion.
    pub reduced_motion: bool,
}

/// Something that the player asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Something in the game being played.
    Game(Intent),
    /// Start a game as the settings describe it.
    Play,
    /// Start such a game, with the camper opening.
    PlaySecond,
    /// Resume the saved game with this id.
    Continue(String),
    /// Go to the start screen. The game being played stays among the unfinished ones.
    NewGame,
    /// Give the game up, and begin it again with a new seed.
    Restart,
    /// After the end: a game like the last one.
    PlayAgain,
    /// After the end: the same, with the other side opening.
    SwapSides,
    /// After the end: the same, one level up.
    NextLevel,
    /// Change a setting.
    Choose(Choice),
    /// Forget every result.
    ResetStatistics,
    /// The player has read the notices.
    DismissNotices,
    /// Do as the framing page asks.
    Obey(Order),
}

/// All of the page's state.
pub struct App<H> {
    store: Store<H>,
    /// What is stored, under what the address asks for in this visit.
    settings: Settings,
    visit: Visit,
    address: Address,
    /// The game being played or, on the start screen, a picture of the next one.
    session: Session,
    /// `None` on the start screen.
    entry: Option<Entry>,
    notices: Vec<String>,
    portal: portal::Portal,
}

impl<H: Host> App<H> {
    /// Goes back to the tab's game, or starts what the address asks for, or shows the start screen.
    pub fn new(host: H, visit: Visit) -> Self {
        let mut store = Store::new(host);
        // Reading everything now finds any damage now.
        let mut settings = store.export().settings;
        // A portal's speed is only a default, so it gives way to the player's.
        let defaults = visit.defaults.iter().filter(|(name, _)| name != "speed" || settings.speed.is_none());
        let mut address = Address::parse(&defaults.chain(&visit.parameters).cloned().collect::<Vec<_>>());
        settings.speed = address.speed.map(ChosenSpeed).or(settings.speed);
        let session = Session::new(&Setup::new(&settings, 0), Style::default());
        let notices = std::mem::take(&mut address.notices);
        let mut app =
            Self { store, settings, visit, address, session, entry: None, notices, portal: Default::default() };

        let tab_game =
            app.store.tab_game().filter(|tab| app.visit.may_be_returning && tab.address == app.address_text());
        match (tab_game, app.address.settings) {
            (Some(tab), _) => app.open(tab.save),
            (None, Some(settings)) => {
                let setup = Setup::new(&settings, app.next_seed());
                match app.address.game.take() {
                    Some(record) => app.begin(Setup { record, ..setup }, Source::Given),
                    None => app.begin(setup, Source::Address),
                }
            }
            (None, None) => app.store.set_tab_game(None),
        }
        app.settle();
        app
    }

    /// Carries out a command, and stores what it changed.
    pub fn handle(&mut self, command: Command) {
        match command {
            Command::Game(intent) if self.is_playing() => self.session.handle(intent),
            Command::Game(_) => {}
            Command::Play => self.play(self.settings),
            Command::PlaySecond => self.play(self.settings.with(Choice::First(First::Camper))),
            Command::Continue(id) => {
                self.leave();
                match self.store.game(&id) {
                    Some(save) => self.open(save),
                    None => self.notices.push(notices::GAME_IS_GONE.to_owned()),
                }
            }
            Command::NewGame => drop(self.leave()),
            Command::Restart => self.restart(),
            Command::PlayAgain => self.play_again(self.session.setup().first(), self.session.level),
            Command::SwapSides => self.play_again(self.session.setup().first().other(), self.session.level),
            Command::NextLevel => {
                if let Some(level) = self.next_level() {
                    self.choose(Choice::Level(level));
                    self.play_again(self.session.setup().first(), level);
                }
            }
            Command::Choose(choice) => self.choose(choice),
            Command::ResetStatistics => self.store.update_statistics(|statistics| statistics.reset()),
            Command::Obey(order) => self.obey(order),
            Command::DismissNotices => self.notices.clear(),
        }
        self.settle();
    }

    fn settle(&mut self) {
        self.session.style = self.style();
        match &mut self.entry {
            Some(entry) => entry.follow(&mut self.store, &self.session),
            None => self.session = Session::new(&Setup::new(&self.settings, 0), self.style()),
        }
        self.notices.extend(self.store.take_troubles().iter().map(|&trouble| notices::trouble(trouble)));
    }

    fn style(&self) -> Style {
        let default = if self.visit.reduced_motion { Speed::Instant } else { Speed::default() };
        Style { speed: self.settings.speed.map_or(default, |chosen| chosen.0), colour: self.settings.colour }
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
    }

    fn begin(&mut self, setup: Setup, source: Source) {
        self.open(first_save(self.store.host(), setup, source));
    }

    /// Steps away from the game. An end that was decided but not yet shown still counts.
    fn leave(&mut self) -> Option<Entry> {
        let mut entry = self.entry.take()?;
        self.session.catch_up();
        entry.follow(&mut self.store, &self.session);
        self.store.set_tab_game(None);
        Some(entry)
    }

    fn play(&mut self, settings: Settings) {
        self.leave();
        let setup = Setup::new(&settings, self.next_seed());
        self.begin(setup, Source::Menu);
    }

    fn restart(&mut self) {
        let Some(entry) = self.leave() else { return };
        let source = entry.source();
        entry.abandon(&mut self.store, &self.session);
        let setup = self.session.setup();
        let record = Record { moves: Vec::new(), ..setup.record };
        self.begin(Setup { record, seed: self.store.host().random(), ..setup }, source);
    }

    fn play_again(&mut self, first: First, level: Level) {
        let Some(entry) = self.leave() else { return };
        let setup = self.session.setup();
        let record = opening(self.session.players(), first, setup.record.rules);
        let source = if entry.source() == Source::Menu { Source::Menu } else { Source::Address };
        self.begin(Setup { record, level, seed: self.store.host().random(), ..setup }, source);
    }

    fn choose(&mut self, choice: Choice) {
        self.store.choose(choice);
        self.settings = self.settings.with(choice);
        if let Choice::Level(level) = choice {
            self.session.level = level;
        }
    }

    /// Replaces all that is stored. Returns whether storage took it, so that it will outlast this visit.
    pub fn import(&mut self, export: &Export) -> bool {
        let is_stored = self.store.import(export);
        self.settings = export.settings;
        self.settle();
        is_stored
    }

    /// All that is stored.
    pub fn export(&mut self) -> Export {
        self.store.export()
    }

    /// Whether a game is on the board, rather than the start screen.
    pub fn is_playing(&self) -> bool {
        self.entry.is_some()
    }

    /// The game on the board.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What a camper should be working on.
    pub fn question(&self) -> Option<Question> {
        self.session.question().filter(|_| self.is_playing())
    }

    /// The sounds to play now.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        let sounds = self.session.take_sounds();
        if self.settings.sound == Switch::On && !self.is_muted() { sounds } else { Vec::new() }
    }

    /// The settings as the player should see them: those that apply at once show what is in force.
    pub fn settings(&self) -> Settings {
        Settings { level: self.session.level, speed: Some(ChosenSpeed(self.style().speed)), ..self.settings }
    }

    /// Whether the settings ask for other seats or rules than the game being played has.
    pub fn settings_await_new_game(&self) -> bool {
        let shape = |setup: Setup| (setup.record.start.players(), setup.first(), setup.record.rules, setup.friends);
        shape(Setup::new(&self.settings, 0)) != shape(self.session.setup())
    }

    /// The saved games other than the one being played, newest first.
    pub fn unfinished_games(&mut self) -> Vec<Save> {
        let mut games = self.store.games();
        games.retain(|save| self.entry.as_ref().is_none_or(|entry| entry.id() != save.id));
        games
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

    /// Whether a portal wants no Fullscreen button.
    pub fn hides_fullscreen(&self) -> bool {
        self.address.hides_fullscreen
    }
}
