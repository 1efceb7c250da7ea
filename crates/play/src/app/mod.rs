//! The whole game around the board: the start screen, beginning and leaving games, settings and storage.

mod beginning;
mod entry;
mod portal;
mod sharing;

pub use entry::Honours;
use entry::{Entry, rated_level};
pub use portal::{News, Order};
use tamarack_engine::{Level, Outcome, Players};

use crate::address::Address;
use crate::host::Host;
use crate::link::Link;
use crate::motion::Speed;
use crate::review::{Browse, Review};
use crate::session::{Intent, Question, Session, Sound, Style};
use crate::settings::{Choice, Settings, Switch, Tips};
use crate::setup::{First, PLAYER, Setup};
use crate::solo::Pacemaker;
use crate::statistics::Statistics;
use crate::store::{Export, List, Save, Source, Store};
use crate::text::notices;

/// After this many wins running, the next level is offered.
const WINS_TO_MOVE_UP: u32 = 3;

/// How the page was opened.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// The address's decoded parameters.
    pub parameters: Vec<(String, String)>,
    /// What follows the `#`.
    pub fragment: String,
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
    /// Start the solo crossing.
    PlaySolo,
    /// Start a game for two that goes to and fro by link.
    PlayByLink,
    /// The address has this new fragment.
    Fragment(String),
    /// Show a game that was pasted.
    OpenLink(Box<Link>),
    /// The link of the game on the board has been handed over.
    Sent,
    /// Review the finished game with this id, or else the one on the board.
    Review(Option<String>),
    /// Something in the review.
    Browse(Browse),
    /// Play on from the position under review.
    TryAgain,
    /// Go back to what the review interrupted.
    EndReview,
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
    /// `None` on the start screen, and in a game by link.
    entry: Option<Entry>,
    /// While there is one, it has the board, and the game waits.
    review: Option<Review>,
    pacemaker: Pacemaker,
    /// Whether no game has been finished on this device.
    is_newcomer: bool,
    notices: Vec<String>,
    portal: portal::Portal,
}

impl<H: Host> App<H> {
    /// Goes back to the tab's game, or starts what the address asks for, or shows the start screen.
    pub fn new(host: H, visit: Visit) -> Self {
        let (address, defaults) = Address::defaults(&visit.defaults);
        let (mut address, mut store) = (address.with(&visit.parameters, defaults), Store::new(host, defaults));
        // Reading these now finds any damage now. Finished games are many, and wait until they are asked for.
        let (mut settings, _, _) = (store.settings(), store.statistics(), store.games(List::Unfinished));
        settings.speed = address.speed.or(settings.speed);
        let session = Session::new(&Setup::new(&settings, 0), Style::default());
        let (notices, is_newcomer) = (std::mem::take(&mut address.notices), !store.has_finished_a_game());
        let mut app = Self {
            store,
            settings,
            visit,
            address,
            session,
            entry: None,
            review: None,
            pacemaker: Pacemaker::default(),
            is_newcomer,
            notices,
            portal: Default::default(),
        };

        app.arrive();
        app.follow_fragment(&app.visit.fragment.clone());
        app.settle();
        app
    }

    /// Carries out a command, and stores what it changed.
    pub fn handle(&mut self, command: Command) {
        match command {
            Command::Game(intent) => self.intend(intent),
            Command::Play => self.play(self.settings),
            Command::PlaySecond => self.play(self.settings.with(Choice::First(First::Camper))),
            Command::PlaySolo => self.play_solo(),
            Command::PlayByLink => {
                self.play_by_link(&Setup::new(&self.settings.with(Choice::Players(Players::Two)), 0).record)
            }
            Command::Continue(id) => self.resume(&id),
            Command::NewGame => drop(self.leave()),
            Command::Restart => self.restart(),
            Command::Fragment(fragment) => self.follow_fragment(&fragment),
            Command::OpenLink(link) => self.open_link(&link),
            Command::Sent => self.session.mark_sent(),
            Command::Review(None) => self.review = self.is_playing().then(|| Review::new(self.session.clone())),
            Command::Review(Some(id)) => {
                let save = self.store.game(List::Finished, &id);
                self.review = save.map(|save| Review::new(Session::new(&save.setup(), self.style())));
            }
            Command::Browse(browse) => self.review.iter_mut().for_each(|review| review.browse(browse)),
            Command::TryAgain => self.try_again(),
            Command::EndReview => self.review = None,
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

    fn intend(&mut self, intent: Intent) {
        if let Some(review) = &mut self.review {
            return review.handle(intent);
        }
        match intent {
            Intent::Answer(question, answer) if self.pacemaker_question().as_ref() == Some(&question) => {
                self.pacemaker.hear(answer)
            }
            intent if self.is_playing() => self.session.handle(intent),
            _ => {}
        }
    }

    fn settle(&mut self) {
        let had_ended = self.entry.as_ref().is_some_and(Entry::has_ended);
        if let Some(entry) = &mut self.entry {
            entry.follow(&mut self.store, &self.session);
            if entry.has_ended() && !had_ended {
                self.end_coaching();
            }
        } else if !self.is_playing() {
            self.session = self.backdrop();
        }
        self.session.style = self.style();
        if let Some(review) = &mut self.review {
            review.session.style = self.session.style;
        }
        self.notices.extend(self.store.take_troubles().iter().map(|&trouble| notices::trouble(trouble)));
    }

    fn end_coaching(&mut self) {
        self.is_newcomer &= !self.store.has_finished_a_game();
        if self.settings.tips == Tips::On {
            self.choose(Choice::Tips(Tips::FirstGame));
        }
    }

    /// The next game, as the start screen pictures it.
    fn backdrop(&self) -> Session {
        Session::new(&Setup::new(&self.settings, 0), self.style())
    }

    fn style(&self) -> Style {
        let default = if self.visit.reduced_motion { Speed::Instant } else { Speed::default() };
        let is_first_game =
            self.is_newcomer && self.entry.as_ref().is_some_and(|entry| entry.source() != Source::Given);
        Style {
            speed: self.settings.speed.unwrap_or(default),
            colour: self.settings.colour,
            gives_tips: self.settings.tips == Tips::On || (self.settings.tips == Tips::FirstGame && is_first_game),
        }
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
    fn pacemaker_question(&self) -> Option<Question> {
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
