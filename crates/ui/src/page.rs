//! The one loop: a report from the browser becomes an event for the app, its view is shown, and its effects are carried out.

use std::cell::RefCell;
use std::mem::discriminant;

use js_sys::Function;
use tamarack_play::app::guard::Tap;
use tamarack_play::app::{Action, App, Event, Page as PageView, View};
use tamarack_play::board::Input;
use tamarack_play::context::{Effect, Language, LinkTarget, Visit};
use wasm_bindgen::UnwrapThrowExt;

use crate::browser::{
    self, Alarm, Caller, Camper, Device, Embedder, Focus, Frames, History, Loaders, Pointers, Report, Response, Screen,
    Sender, Socket, Speaker, Stage, Taps, Transfer, Words, controls, device, dom,
};
use crate::frame;
use crate::markup::Mounted;
use crate::paint::Scene;

/// What the adapters in `browser` send their reports to.
pub const SENDER: Sender = Sender::new(receive);

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

struct Page {
    app: App,
    /// As it was last shown.
    view: View,
    markup: Mounted,
    words: Words,
    host: Embedder,
    loaders: Loaders,
    stage: Stage,
    frames: Frames,
    camper: Camper,
    speaker: Speaker,
    history: History,
    pointers: Pointers,
    transfer: Transfer,
    socket: Socket,
    alarm: Alarm,
    caller: Caller,
}

pub fn start(words: Words, host: Embedder, start_camper: Function, loaders: Loaders, caller: Caller) {
    let mut app = App::new(Box::new(Device::new(host.clone())), &visit(&host, &words, &caller));
    // With the sizes known beforehand, the browser styles the holes once instead of three times.
    let mut markup = Mounted::on(dom::by_id("page").into());
    markup.patch(frame::blank(), &words).unwrap_throw();
    let screen = Screen::measure();
    let first_effects = app.update(Event::Resize(screen.size, screen.rem));
    let view = app.view();
    // The adapters below look for elements of the markup.
    markup.patch(frame::page(&view.page), &words).unwrap_throw();
    let mut stage = Stage::new(SENDER, &words);
    stage.size_board(view.page.layout.spacing);

    let taps = Taps::listen();
    controls::listen(SENDER, &taps);
    browser::listen(SENDER);
    let mut page = Page {
        frames: Frames::new(SENDER),
        camper: Camper::new(SENDER, start_camper),
        speaker: Speaker::new(),
        history: History::new(SENDER),
        pointers: Pointers::new(SENDER, &taps),
        transfer: Transfer::new(SENDER),
        socket: Socket::new(SENDER),
        alarm: Alarm::new(SENDER),
        caller,
        app,
        view,
        stage,
        markup,
        words,
        host,
        loaders,
    };
    // A private link to the player's seats begins with a sheet.
    if page.view.page.sheet.is_some() {
        controls::open_dialog();
    }
    for effect in &first_effects {
        page.carry_out(effect);
    }
    PAGE.set(Some(page));
    SENDER.send(Report::Visible(device::is_visible()));
}

/// How the page was opened.
fn visit(host: &Embedder, words: &Words, caller: &Caller) -> Visit {
    Visit {
        parameters: device::address_parameters(),
        fragment: host.fragment().unwrap_or_else(device::address_fragment),
        defaults: device::defaults(host),
        link_target: link_target(host),
        // The portals that make links allow no server of ours.
        server: device::server().filter(|_| !host.makes_links()),
        push_obstacle: caller.obstacle(),
        may_be_returning: device::may_be_returning(),
        languages: device::languages(),
        language: language(words),
        wanted_language: words.wanted(),
        reduced_motion: device::prefers_reduced_motion(),
        has_fullscreen: device::has_fullscreen(),
    }
}

fn link_target(host: &Embedder) -> LinkTarget {
    if host.makes_links() {
        return LinkTarget::Portal;
    }
    device::public_address().map_or(LinkTarget::Nowhere, LinkTarget::Address)
}

fn language(words: &Words) -> Language {
    Language { code: words.language(), vocabulary: words.vocabulary(), first_weekday: words.first_weekday() }
}

fn scene(view: &View) -> Scene<'_> {
    Scene { layout: view.page.layout, homes: &view.homes, picture: &view.picture }
}

/// A report that comes in the middle of an update is dropped: the page has set it off itself, by moving the focus.
fn receive(report: Report) -> Response {
    PAGE.with(|page| match page.try_borrow_mut().as_deref_mut() {
        Ok(Some(page)) => page.receive(report),
        _ => Response::Proceed,
    })
}

impl Page {
    fn receive(&mut self, report: Report) -> Response {
        self.prepare_for(&report);
        let is_frame = matches!(report, Report::Frame(_));
        let has_written = matches!(report, Report::Wrote(..));
        let response = match self.event_for(report) {
            Some(event) => self.update(event),
            None => Response::Proceed,
        };
        // A field must not keep what the app has refused, though nothing in the view has changed then.
        if has_written {
            self.markup.patch(frame::page(&self.view.page), &self.words).unwrap_throw();
        }
        if is_frame {
            self.stage.paint(&scene(&self.view));
        }
        // No frame is asked for while nothing changes.
        if self.view.is_animating || self.stage.is_behind(&scene(&self.view)) {
            self.frames.request();
        }
        response
    }

    /// Does the page's own part, before the app hears of a report.
    fn prepare_for(&mut self, report: &Report) {
        match report {
            Report::Resized => self.measure(),
            Report::AlarmRang => self.alarm.has_rung(),
            Report::CanvasesLost => self.stage.forget_painting(),
            // Safari may have emptied the canvases of a hidden page and frozen its sound, and says neither.
            Report::Visible(_) => {
                self.stage.forget_painting();
                self.speaker.stop();
                self.measure();
            }
            Report::CatalogueArrived => {
                self.markup.reword(&self.words).unwrap_throw();
                self.stage.reword(&self.words);
            }
            _ => {}
        }
    }

    /// What the app is told about a report, if anything.
    fn event_for(&mut self, report: Report) -> Option<Event> {
        Some(match report {
            Report::Clicked(target, tap) => tapped(tap, self.markup.action_at(&target))?,
            Report::Pointed(target) => Event::Act(self.markup.action_for_pointing(&target)?),
            Report::ClickedBackdrop(tap) => tapped(tap, Some(Action::Close))?,
            Report::Slid(slider, value, Some(tap)) => Event::Slide(tap, self.markup.action_for_slide(&slider, value)?),
            Report::Slid(field, text, None) | Report::Wrote(field, text) => {
                Event::Act(self.markup.action_for_text(&field, text)?)
            }
            Report::PressedBoard(id, down, tap) => Event::Tap(tap, Some(Action::Board(Input::Pointer(id, down)))),
            Report::Key(key) => Event::Key(key),
            Report::Board(input) => Event::Act(Action::Board(input)),
            Report::MoveFieldFocused(is_focused) => Event::Typing(is_focused),
            Report::DialogClosed => Event::Act(Action::Close),
            Report::Back => Event::Back,
            Report::Navigated(fragment) => Event::Navigate(fragment),

            Report::Frame(now) => Event::Tick(self.frames.advance_to(now)?),
            Report::DayChanged | Report::AlarmRang => Event::Tick(0.0),
            Report::Socket(news) => Event::Socket(news),
            Report::NetworkChanged => Event::NetworkChanged,
            Report::Subscribed(answer) => Event::Subscribed(answer),
            Report::Visible(is_visible) => Event::Visible(is_visible),
            Report::Fullscreen(is_fullscreen) => Event::Fullscreen(is_fullscreen),
            Report::StorageChanged(keys) => Event::StorageChanged(keys.map(Vec::from_iter)),
            Report::HostAsked(request) => Event::Obey(request),
            Report::Resized | Report::CanvasesLost => return None,

            Report::Answered(question, answer) => Event::Answer(question, answer),
            Report::Shared(result) => Event::Shared(result),
            Report::LinkMade { fragment, link } => Event::LinkMade { fragment, link },
            Report::FileRead(text) => Event::FileRead(text),
            Report::PuzzlesFetched { file, text } => Event::PuzzlesFetched { file, text },
            Report::PortraitsFailed => Event::PortraitsFailed,
            Report::CatalogueArrived => Event::LanguageLoaded(language(&self.words)),
            Report::CatalogueFailed => Event::LanguageFailed,
        })
    }

    /// The board's room is known only once the controls have been laid out for the screen.
    fn measure(&mut self) {
        let screen = self.stage.measure_screen();
        self.update(Event::Resize(screen.size, screen.rem));
        self.stage.fit_board();
        self.pointers.set_view(self.stage.spacing(), self.view.page.lens);
    }

    fn update(&mut self, event: Event) -> Response {
        let effects = self.app.update(event);
        let focus = Focus::remember();
        self.show(self.app.view());
        for effect in &effects {
            self.carry_out(effect);
        }
        focus.restore_if_lost();
        if effects.contains(&Effect::Consume) { Response::PreventDefault } else { Response::Proceed }
    }

    fn show(&mut self, view: View) {
        let before = std::mem::replace(&mut self.view, view);
        if self.view.page != before.page {
            self.show_markup(&before.page);
        }
        let view = &self.view;
        // While fingers pinch, the picture is only stretched.
        if !view.page.is_steering {
            self.stage.set_zoom(view.page.lens.scale);
        }
        self.stage.set_bold(view.page.is_easy_to_see);
        self.pointers.set_view(self.stage.spacing(), view.page.lens);
        self.speaker.set_enabled(view.wants_sound);
        self.history.follow(view.depth, view.fragment.as_deref());
        self.camper.follow(view.question.as_ref());
        // A lifted marble means that a camper will soon be asked.
        if view.picture.raised.is_some() {
            self.camper.preload();
        }
        self.frames.set_animating(view.is_animating);
        self.alarm.follow(view.wake_at);
        if view.call != before.call {
            self.caller.mark_tab(view.call.clone().map(|call| self.words.text(&[call])));
        }
    }

    /// Patches the document, and then does what attributes cannot.
    fn show_markup(&mut self, before: &PageView) {
        let page = &self.view.page;
        let screen_before = screen_name();
        let was_expanded = before.sheet.is_some() && controls::expanded_button().is_some();
        self.markup.patch(frame::page(page), &self.words).unwrap_throw();
        let is_other_screen = screen_name() != screen_before;

        let is_other_sheet = page.sheet.as_ref().map(discriminant) != before.sheet.as_ref().map(discriminant);
        if is_other_sheet {
            if page.sheet.is_some() { controls::open_dialog() } else { controls::close_dialog() }
        }
        if is_other_sheet || page.moves != before.moves {
            controls::scroll_lists_to_current();
        }
        if page.sheet.is_some() && !is_other_sheet && !was_expanded {
            controls::reveal_expanded_section();
        }
        if page.sheet != before.sheet {
            self.stage.look_for_diagrams();
        }
        // Where text is so large that the page scrolls, each screen begins with its board in view.
        if is_other_screen {
            dom::by_id("game").set_scroll_top(0);
        }
        // Measuring forces a layout, so it is done only if the controls may have moved.
        if page.layout != before.layout || is_other_screen {
            self.stage.fit_board();
        }
    }

    fn carry_out(&mut self, effect: &Effect) {
        match effect {
            Effect::Consume => {}
            Effect::Focus(place) => Focus::go_to(*place),
            Effect::Typed { was_used: true } => controls::clear_move_field(),
            Effect::Typed { was_used: false } => controls::select_move_field(),
            Effect::Sound(sound) => self.speaker.play(*sound),
            Effect::StopSounds => self.speaker.stop(),
            Effect::Share(link) => self.transfer.share(link.clone()),
            Effect::Copy(text) => self.transfer.copy(text),
            Effect::CopyWords(words) => self.transfer.copy(&self.words.text(words)),
            Effect::MakeLink(fragment) => self.host.make_link(SENDER, fragment.clone()),
            Effect::Download(text) => self.transfer.download(text),
            Effect::ToggleFullscreen => device::toggle_fullscreen(),
            Effect::LoadPortraits => self.loaders.load_portraits(SENDER),
            Effect::LoadPuzzles(file) => self.loaders.load_puzzles(file.clone(), SENDER),
            Effect::LoadLanguage(code) => self.words.switch_to(SENDER, code),
            Effect::ReplaceWorker => self.camper.replace_worker(),
            Effect::KeepStorage => browser::ask_to_keep_storage(),
            Effect::Socket(order) => self.socket.obey(order),
            Effect::Subscribe { key, text } => {
                self.caller.subscribe(SENDER, key, self.words.text(std::slice::from_ref(text)))
            }
            Effect::Tell(message) => self.host.tell(message),
        }
    }
}

/// As the document has it.
fn screen_name() -> Option<String> {
    dom::by_id("game").get_attribute("data-screen")
}

/// Only what a pointer did can be half of a double tap. The app hears of a tap even where there is no control.
fn tapped(tap: Option<Tap>, action: Option<Action>) -> Option<Event> {
    match tap {
        Some(tap) => Some(Event::Tap(tap, action)),
        None => action.map(Event::Act),
    }
}
