//! The one way in, and the order of an update.

use super::announcer::Announcer;
use super::event::{Action, Event};
use super::guard::{Guard, Tap, Target};
use super::loading::Loading;
use super::stack::Stack;
use super::{arrival, board_input, following, notices, online, tools};
use crate::board::Input;
use crate::board::pointer::Pointer;
use crate::context::keys::Key;
use crate::context::layout::Layout;
use crate::context::{Context, Effect, Interactive, Notice, Route, ShareResult, SheetRoute, Visit};
use crate::kinds;
use crate::profile::bookmark::Bookmark;
use crate::profile::{Host, Trouble};
use crate::session::Pace;
use crate::sheets::News;

pub struct App {
    context: Context,
    stack: Stack,
    guard: Guard<Action>,
    announcer: Announcer,
    pub(super) loading: Loading,
    /// As the tab last stored it.
    bookmark: Bookmark,
}

impl App {
    /// Its first effects come out of the first update.
    pub fn new(host: Box<dyn Host>, visit: &Visit) -> Self {
        let mut context = Context::new(host, visit);
        let bookmark = context.profile.load_bookmark();
        let way_back =
            if visit.may_be_returning { bookmark.made_at(&context.address.text) } else { Bookmark::default() };
        let stack = arrival::first_stack(way_back, &visit.fragment, &mut context);
        for ignored in context.address.ignored.clone() {
            context.notices.add(Notice::Address(ignored));
        }

        let mut app = Self {
            context,
            stack,
            guard: Guard::default(),
            announcer: Announcer::default(),
            loading: Loading::default(),
            bookmark,
        };
        app.context.online.read_clock(app.context.profile.host());
        app.exchange();
        app.advance(0.0);
        app.keep();
        app.announce();
        // A page that has just loaded leaves the focus alone.
        app.context.withdraw_focus();
        app
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// Returns what the browser should do, once it has shown the new view.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let ms = if let Event::Tick(ms) = event { ms } else { 0.0 };
        self.catch_up(&event);
        self.receive(event);
        self.exchange();
        self.advance(ms);
        self.keep();
        self.announce();
        self.context.take_effects()
    }

    // 1. Catch up with other tabs, so that nothing acts on an old game.

    fn catch_up(&mut self, event: &Event) {
        self.context.online.read_clock(self.context.profile.host());
        match event {
            Event::StorageChanged(keys) => self.context.read_storage(keys.as_deref()),
            // A page that was frozen has missed the news.
            Event::Visible(true) => self.context.read_storage(None),
            _ => {}
        }
        self.stack.catch_up(&mut self.context);
        if event.is_attention() {
            for screen in self.stack.screens_mut() {
                screen.take_lead();
            }
        }
    }

    // 2. Hand the event to whatever it is for.

    fn receive(&mut self, event: Event) {
        let Self { context, stack, .. } = self;
        match event {
            Event::Tap(tap, action) => self.tap(tap, self.target_of(action.as_ref()), action),
            Event::Slide(tap, action) => self.tap(tap, Target::Slider, Some(action)),
            Event::Key(key) => self.press_key(&key),
            Event::Act(action) => self.act(action),
            Event::Back if stack.sheet().is_some() => stack.go(Route::CloseSheet, context),
            Event::Back => {
                let route = stack.screen_mut().go_back(context);
                stack.follow(route, context);
            }
            Event::Navigate(fragment) => arrival::navigate(stack, &fragment, context),

            Event::Tick(_) | Event::StorageChanged(_) => {}
            Event::Resize(screen, rem) => context.display.layout = Layout::new(screen, rem),
            Event::Visible(is_visible) => {
                context.display.is_visible = is_visible;
                if is_visible {
                    context.online.wake(context.profile.host());
                }
            }
            Event::NetworkChanged => context.online.wake(context.profile.host()),
            Event::Socket(news) => online::hear(news, stack, context),
            Event::Subscribed(answer) => online::hear_of_subscription(answer, stack, context),
            Event::Fullscreen(is_fullscreen) => context.display.is_fullscreen = is_fullscreen,
            Event::Typing(is_typing) => context.display.is_typing = is_typing,
            Event::Obey(message) => context.obey_host(message),

            Event::Answer(question, reply) if stack.screen().question().as_ref() == Some(&question) => {
                stack.screen_mut().hear(reply);
            }
            Event::Answer(..) => {}
            Event::Shared(result) => {
                if let Some(shared) = context.being_shared.take().filter(|_| result != ShareResult::Cancelled) {
                    kinds::of(&shared).note_shared(&shared, &mut context.profile);
                    stack.catch_up_with_own_change(context);
                }
                if stack.sheet().is_none() {
                    stack.screen_mut().hear_of_sharing(result);
                }
                stack.tell_sheet(News::Shared(result), context);
            }
            Event::LinkMade { fragment, link } => stack.tell_sheet(News::LinkMade { fragment, link }, context),
            Event::FileRead(text) => stack.tell_sheet(News::FileRead(text), context),
            Event::PuzzlesFetched { file, text } => stack.receive_puzzles(file, text, context),
            Event::LanguageLoaded(language) => {
                let was_picked = context.languages.is_picked;
                context.set_language(language);
                if was_picked {
                    stack.tell_sheet(News::LanguageLoaded, context);
                }
            }
            Event::LanguageFailed => {
                context.languages.is_loading = false;
                context.notices.add(Notice::NoLanguage);
                stack.tell_sheet(News::LanguageFailed, context);
            }
            Event::PortraitsFailed => context.notices.add(Notice::NoPortraits),
        }
    }

    fn target_of(&self, action: Option<&Action>) -> Target<Action> {
        match action {
            Some(&Action::Board(Input::Pointer(_, Pointer::Down(at, _)))) => {
                board_input::target_at(at, self.stack.screen(), &self.context)
            }
            Some(action) => Target::Control { action: action.clone(), repeats: action.repeats() },
            None => Target::Other,
        }
    }

    fn tap(&mut self, tap: Tap, target: Target<Action>, mut action: Option<Action>) {
        if !self.guard.admits(tap, target) {
            self.context.ask(Effect::Consume);
            action = action.and_then(board_input::without_tap);
        }
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn press_key(&mut self, key: &Key) {
        if key.is_held_too_long() {
            self.context.ask(Effect::Consume);
        } else if let Some(action) = self.action_for_key(key) {
            self.context.ask(Effect::Consume);
            self.act(action);
        }
    }

    fn action_for_key(&self, key: &Key) -> Option<Action> {
        if let Some(sheet) = self.stack.sheet() {
            return sheet.action_for_key(key).map(Action::Sheet).or(key.is_back().then_some(Action::Close));
        }
        let screen = self.stack.screen();
        if let Some(action) = screen.action_for_key(key) {
            return Some(Action::Screen(action));
        }
        board_input::action_for_key(key, screen.session().filter(|_| screen.takes_board_keys())?)
    }

    /// Whether an action would be carried out.
    pub fn is_offered(&self, action: &Action) -> bool {
        let Self { context, stack, .. } = self;
        match (action, stack.sheet()) {
            (Action::Tool(tool), _) => tools::is_open(*tool, stack, context),
            (Action::Sheet(action), Some(sheet)) => sheet.offer(action, context).is_open(),
            (Action::Close, Some(_)) => true,
            (Action::Screen(action), sheet) => {
                sheet.is_none_or(|sheet| sheet.shows_screen_actions())
                    && stack.screen().offer(action, context).is_open()
            }
            (Action::Notice(action), None) => notices::offer(*action, context).is_open(),
            (Action::Board(_) | Action::Type(_), None) => true,
            _ => false,
        }
    }

    fn act(&mut self, action: Action) {
        if !self.is_offered(&action) {
            // A finger that was on the board as a sheet opened must not be counted for ever.
            if let Action::Board(input) = action {
                board_input::through_zoom(input, self.guard.last_ms(), self.stack.screen(), &mut self.context);
            }
            return;
        }
        let Self { context, stack, guard, .. } = self;
        if !matches!(action, Action::Board(_) | Action::Type(_)) {
            stack.notice_press(context);
            context.online.dismiss_refusal();
        }
        match action {
            Action::Screen(action) => {
                stack.go(Route::CloseSheets, context);
                let route = stack.screen_mut().update(action, context);
                stack.follow(route, context);
            }
            Action::Sheet(action) => {
                let route = stack.sheet_mut().and_then(|sheet| sheet.update(action, context));
                stack.follow(route, context);
            }
            Action::Tool(tool) => {
                if !tool.keeps_sheet_open() {
                    stack.go(Route::CloseSheets, context);
                }
                let route = tools::use_tool(tool, stack.screen_mut(), context);
                stack.follow(route, context);
            }
            Action::Notice(action) => notices::update(action, stack, context),
            Action::Board(input) => {
                for input in board_input::through_zoom(input, guard.last_ms(), stack.screen(), context) {
                    board_input::handle(&input, stack.screen_mut(), context);
                }
            }
            Action::Type(text) => board_input::read_typed(&text, stack.screen_mut(), context),
            Action::Close => stack.go(Route::CloseSheet, context),
        }
    }

    // 3. Let the screens and the server hear of each other.

    fn exchange(&mut self) {
        online::exchange(&mut self.stack, &mut self.context);
    }

    // 4. Let time pass on the board. Moves that take no time arrive here too.

    fn advance(&mut self, ms: f64) {
        let pace = if self.context.host.is_paused {
            Pace::Paused
        } else if self.stack.sheet().is_some() || !self.context.display.is_visible {
            Pace::Held
        } else {
            Pace::Running(self.context.speed())
        };
        self.stack.screen_mut().advance(ms, pace, &self.context);
        following::follow(self.stack.screen(), &mut self.context);
        self.loading.advance(ms, &self.stack, &self.context);
    }

    // 5. Store what has changed, and say so if that fails.

    fn keep(&mut self) {
        let Self { context, stack, .. } = self;
        for screen in stack.screens_mut() {
            screen.keep(context);
        }
        stack.fetch_next_puzzles(context);
        for trouble in context.profile.flush() {
            context.notices.add(Notice::Storage(trouble));
        }
        if context.profile.is_all_stored() {
            context.notices.remove(&Notice::Storage(Trouble::Unavailable));
        }
        if context.profile.take_added_game() {
            context.ask(Effect::KeepStorage);
            if context.profile.games().has_too_many_unfinished() && stack.sheet().is_none() {
                stack.go(Route::Sheet(SheetRoute::MakeRoom), context);
            }
        }

        let bookmark = stack.bookmark(&context.address.text);
        context.profile.store_bookmark(&bookmark, &self.bookmark);
        self.bookmark = bookmark;
    }

    // 6. Play the board's sounds, and tell the host.

    fn announce(&mut self) {
        let Self { context, stack, announcer, .. } = self;
        let sounds = stack.screen_mut().session_mut().map(|session| std::mem::take(&mut session.board.sounds));
        if context.has_sound() {
            for sound in sounds.unwrap_or_default() {
                context.ask(Effect::Sound(sound));
            }
        }
        // Portals notice a hidden tab themselves.
        let is_playing = stack.screen().is_under_way() && stack.sheet().is_none() && !context.host.is_paused;
        for message in announcer.news(stack.describe().game.as_ref(), is_playing) {
            context.ask(Effect::Tell(message));
        }
    }
}
