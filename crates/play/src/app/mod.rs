//! The whole game around the board: the start screen, beginning and leaving games, settings and storage.

mod beginning;
mod command;
mod entry;
mod portal;
mod queries;
mod rehearsal;
mod sharing;

pub use command::Command;
use entry::Entry;
pub use entry::Honours;
pub use portal::{News, Order};
use tamarack_engine::Players;

use crate::address::Address;
use crate::host::Host;
use crate::motion::Speed;
use crate::review::Review;
use crate::session::{Intent, Session, Style};
use crate::settings::{Choice, Settings, Tips};
use crate::setup::{First, Setup};
use crate::solo::Pacemaker;
use crate::store::{Export, List, Source, Store};
use crate::text::notices;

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
            Command::Game(intent) => self.apply(intent),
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

    /// Carries out an intent, and leaves the storing to `settle`.
    pub fn apply(&mut self, intent: Intent) {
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

    /// Brings storage, statistics and notices up to date with the game.
    pub fn settle(&mut self) {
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
}
