//! Two tabs of one browser and a friend's, and the checks around each thing that happens in one of them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use tamarack_play::app::{Action, Event};
use tamarack_play::context::framing::ToHost;
use tamarack_play::context::{Effect, GameOnBoard};
use tamarack_play::exercises::puzzles::FIRST_DAY;
use tamarack_play::profile::settings::Settings;
use tamarack_play::profile::{Profile, Save};

use super::losses::{self, Excuse};
use super::{agreement, wording};
use crate::support::{Control, Device, Game, InGames, InMakeRoom, Tab};

/// The page on another device.
pub const FRIEND: usize = 2;
const STEPS_SHOWN: usize = 60;

type Values = BTreeMap<String, String>;

pub struct Page {
    pub tab: Tab,
    game: Game,
    parameters: String,
    /// The keys that other tabs have changed since it last heard of any.
    unheard: BTreeSet<String>,
    /// What the player has asked to lose since then, in any tab.
    excuses: Vec<Excuse>,
    /// The id of the game whose Remove was last pressed.
    asked_about: String,
    /// Whether the host was last told that a game has started.
    has_started: bool,
    /// Whether storage has been blocked since it was loaded, so that it may not find its way back after a reload.
    has_been_blocked: bool,
}

/// Reads a device's storage even while pages cannot, and never changes it.
struct Witness {
    copy: Tab,
    profile: Profile,
    /// Whether every game that has ended must still have the result that it ended with.
    has_all_results: bool,
}

pub struct World {
    seed: u64,
    pub pages: [Page; 3],
    witnesses: [Witness; 2],
    pub links: Vec<String>,
    pub exports: Vec<String>,
    pub log: Vec<String>,
    /// The names of the screens, sheets and kinds of ending that have come up.
    pub seen: BTreeSet<String>,
}

impl Page {
    fn new(tab: Tab) -> Self {
        Self {
            game: tab.open(""),
            tab,
            parameters: String::new(),
            unheard: BTreeSet::new(),
            excuses: Vec::new(),
            asked_about: String::new(),
            has_started: false,
            has_been_blocked: false,
        }
    }

    pub fn on_board(&self) -> Option<GameOnBoard> {
        self.game.app.stack().describe().game
    }

    /// The games that it lists, and the one on its board once a person has moved in that.
    fn games(&self) -> Vec<Save> {
        let mut games = losses::games_of(self.game.profile());
        games.extend(self.on_board().filter(|game| game.was_played).map(|game| game.save));
        games
    }

    fn is_blocked(&self) -> bool {
        self.tab.device.is_blocked.get()
    }

    fn load(&mut self, address: &str) {
        self.game = self.tab.open(address);
        self.parameters = address.split('#').next().unwrap().to_owned();
        self.has_started = false;
        self.has_been_blocked = self.is_blocked();
        if !self.is_blocked() {
            self.unheard.clear();
        }
    }
}

impl Witness {
    fn new() -> Self {
        let copy = Tab::default();
        Self { profile: Profile::new(Box::new(copy.clone()), Settings::default()), copy, has_all_results: true }
    }

    /// Returns the keys that have changed.
    fn follow(&mut self, now: Values) -> Vec<String> {
        let before = self.copy.device.values.replace(now.clone());
        let keys: BTreeSet<&String> = before.keys().chain(now.keys()).collect();
        let changed: Vec<String> = keys.into_iter().filter(|&key| before.get(key) != now.get(key)).cloned().collect();
        self.profile.read_keys(&changed);
        assert_eq!(self.profile.flush(), [], "what was stored cannot be read: {changed:?}");
        changed
    }
}

fn device_of(page: usize) -> usize {
    usize::from(page == FRIEND)
}

impl World {
    pub fn new(seed: u64) -> Self {
        let [own, friends] = [1, 2].map(|number| {
            let device = Device::numbered(number);
            device.clock.set((FIRST_DAY + 30).start_ms());
            Tab { device: Rc::new(device), values: Rc::default() }
        });
        Self {
            seed,
            pages: [own.another(), own, friends].map(Page::new),
            witnesses: [Witness::new(), Witness::new()],
            links: Vec::new(),
            exports: Vec::new(),
            log: Vec::new(),
            seen: BTreeSet::new(),
        }
    }

    pub fn game(&self, page: usize) -> &Game {
        &self.pages[page].game
    }

    pub fn note(&mut self, step: String) {
        self.log.push(step.chars().take(150).collect());
    }

    // What can happen.

    pub fn send(&mut self, page: usize, event: Event) {
        self.note(format!("page {page}: {event:?}"));
        let Page { game, asked_about, .. } = &self.pages[page];
        let excuse = Excuse::of(&event, game, asked_about);
        self.watch(page, excuse, |page| page.game.send(event));
    }

    pub fn press(&mut self, page: usize, control: impl Control) {
        let action = control.action();
        if !self.game(page).app.is_offered(&action) {
            return self.press_unoffered(page, action);
        }
        for save in losses::games_of(self.game(page).profile()) {
            let removals = [
                InGames::Remove(save.id.clone()).action(),
                InMakeRoom::RemoveUnfinished(save.id.clone()).action(),
                InMakeRoom::RemoveFinished(save.id.clone()).action(),
            ];
            if removals.contains(&action) {
                self.pages[page].asked_about = save.first_id;
            }
        }
        self.send(page, Event::Act(action));
    }

    fn press_unoffered(&mut self, page: usize, action: Action) {
        // Any press makes a tab catch up and take the lead. This lets that happen first.
        self.send(page, Event::Visible(true));
        if self.game(page).app.is_offered(&action) {
            return;
        }
        self.note(format!("page {page}, not offered: {action:?}"));
        self.watch(page, Excuse::None, |page| {
            let view = page.game.view();
            let stored = page.tab.stored();
            page.game.try_press(action);
            assert_eq!(page.game.effects, []);
            assert!(page.game.view() == view, "what was not offered has changed the view");
            assert!(page.tab.stored() == stored, "what was not offered has changed storage");
        });
    }

    pub fn hear_news(&mut self, page: usize) {
        if self.pages[page].unheard.is_empty() || self.pages[page].is_blocked() {
            return;
        }
        let keys = std::mem::take(&mut self.pages[page].unheard);
        self.send(page, Event::StorageChanged(Some(keys.into_iter().collect())));
    }

    pub fn reload(&mut self, page: usize) {
        self.note(format!("page {page} is reloaded"));
        // A tab that cannot store anything has said so.
        let excuse = if self.pages[page].is_blocked() { Excuse::TabIsLost } else { Excuse::None };
        self.watch(page, excuse, |page| {
            let address = format!("{}#{}", page.parameters, page.game.view().fragment.unwrap_or_default());
            let is_up_to_date = page.unheard.is_empty() && !page.has_been_blocked;
            let before = page.on_board().filter(|game| is_up_to_date && game.was_played);
            page.load(&address);
            if let Some(before) = before {
                let course = |game: GameOnBoard| (game.save.game, game.save.resignations);
                assert_eq!(page.on_board().map(course), Some(course(before)));
            }
        });
    }

    /// In place of this one, whose own storage goes with it.
    pub fn open_new_tab(&mut self, page: usize, address: &str) {
        self.note(format!("page {page} is closed, and another opened at {address}"));
        let excuse = if self.game(page).profile().is_all_stored() { Excuse::None } else { Excuse::TabIsLost };
        self.watch(page, excuse, |page| {
            page.tab = page.tab.another();
            page.load(address);
        });
    }

    /// That is done in the browser's settings, from where the player comes back to each tab.
    pub fn block_storage(&mut self, page: usize, is_blocked: bool) {
        if self.pages[page].tab.device.is_blocked.replace(is_blocked) == is_blocked {
            return;
        }
        self.note(format!("blocked: {is_blocked}"));
        for page in self.pages_beside(page) {
            self.pages[page].has_been_blocked = true;
            self.send(page, Event::Visible(true));
        }
    }

    /// As a third tab would.
    pub fn store_from_elsewhere(&mut self, page: usize, save: Save) {
        self.note(format!("another tab stores {}: {:?}, {:?}", save.id, save.mode, save.players()));
        self.pages[page].tab.profile().keep_unfinished(save);
        let changed = self.witnesses[device_of(page)].follow(self.pages[page].tab.stored());
        for other in self.pages_beside(page) {
            self.pages[other].unheard.extend(changed.iter().cloned());
        }
    }

    // The checks.

    /// The pages of the same device, this one included.
    fn pages_beside(&self, page: usize) -> Vec<usize> {
        (0..self.pages.len()).filter(|&other| device_of(other) == device_of(page)).collect()
    }

    fn watch(&mut self, number: usize, excuse: Excuse, happen: impl FnOnce(&mut Page)) {
        let device = device_of(number);
        let stored_before = self.pages[number].tab.stored();
        let games_on_device = losses::games_of(&self.witnesses[device].profile);
        let games_in_page = self.pages[number].games();

        happen(&mut self.pages[number]);

        let stored = self.pages[number].tab.stored();
        let changed = self.witnesses[device].follow(stored.clone());
        for other in self.pages_beside(number) {
            if other != number {
                self.pages[other].unheard.extend(changed.iter().cloned());
            }
            if other == number || excuse != Excuse::TabIsLost {
                self.pages[other].excuses.push(excuse.clone());
            }
        }
        let page = &mut self.pages[number];
        let witness = &mut self.witnesses[device];

        let mut games = losses::games_of(&witness.profile);
        let on_device_excuses = if excuse == Excuse::TabIsLost { Vec::new() } else { vec![excuse.clone()] };
        losses::check_games(&games_on_device, &games, &on_device_excuses);
        losses::check_results(&stored_before, &stored, &excuse);
        games.extend(page.games());
        losses::check_games(&games_in_page, &games, &page.excuses);

        let is_all_stored = page.game.profile().is_all_stored();
        witness.has_all_results &= is_all_stored && !excuse.may_lose_results();
        if page.unheard.is_empty() && !page.is_blocked() {
            page.excuses.clear();
        }
        if witness.has_all_results {
            agreement::check_results(&witness.profile, &stored);
            if page.unheard.is_empty() {
                agreement::check_same_figures(page.game.profile(), &witness.profile);
            }
        }
        self.check_view(number, &changed);
        self.check_effects(number);
    }

    fn check_view(&mut self, page: usize, changed: &[String]) {
        let game = &self.pages[page].game;
        let view = game.view();
        wording::check(&view.page);
        agreement::check_board(game, &view, changed);

        self.seen.insert(<&str>::from(&view.page.screen).to_owned());
        self.seen.extend(view.page.sheet.as_ref().map(|sheet| <&str>::from(sheet).to_owned()));
        if let Some(GameOnBoard { save, is_over: true, .. }) = self.pages[page].on_board() {
            let resignations = &save.resignations;
            self.seen.extend(resignations.ended_by.map(|_| "resignation".to_owned()));
            self.seen.extend(resignations.hand_overs.first().map(|_| "hand-over".to_owned()));
            self.seen.insert(format!("{:?}", save.mode).split(' ').next().unwrap().to_owned());
            self.seen.extend(save.head_start.map(|_| "head-start".to_owned()));
            self.seen.extend(save.game.rules.places.then(|| "places".to_owned()));
        }
    }

    fn check_effects(&mut self, number: usize) {
        let page = &mut self.pages[number];
        for effect in std::mem::take(&mut page.game.effects) {
            match effect {
                Effect::Share(link) => {
                    agreement::check_names_are_shown(&link, &page.game);
                    self.links.push(link);
                }
                Effect::Download(file) => {
                    let mut games = page.games();
                    if !page.is_blocked() {
                        games.extend(losses::games_of(&self.witnesses[device_of(number)].profile));
                        losses::check_export_has_results(&file, &page.tab.stored(), page.game.profile());
                    }
                    losses::check_export_has_games(&file, &games);
                    self.exports.push(file);
                }
                Effect::Tell(news @ (ToHost::Start | ToHost::End { .. })) => {
                    assert_eq!(news == ToHost::Start, !page.has_started, "starts and ends alternate");
                    page.has_started = !page.has_started;
                }
                _ => {}
            }
        }
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let last_steps = &self.log[self.log.len().saturating_sub(STEPS_SHOWN)..];
            eprintln!("{}\nThose were the last steps of seed {}.", last_steps.join("\n"), self.seed);
        }
    }
}
