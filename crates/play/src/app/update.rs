//! The one way in: an event becomes a command, the command changes the state, and effects come out.

use super::address::Address;
use super::command::{Command, Effect, Place};
use super::guard::{self, Tap, Target};
use super::keys::Key;
use super::layout::Layout;
use super::state::{App, ImportStep, Notice, Screen, Sheet, Visit};
use crate::board::Input;
use crate::board::geometry::point;
use crate::board::motion::Speed;
use crate::board::pointer::Pointer;
use crate::modes::{Note, Playing};
use crate::profile::{Host, Profile};
use crate::table::question::Question;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A finger or the mouse pressed a control, the board, or with `None` anything else.
    Tap(Tap, Option<Command>),
    Key(Key),
    /// Anything that cannot be half of a double tap.
    Command(Command),
}

impl App {
    pub fn new(host: Box<dyn Host>, mut visit: Visit) -> Self {
        let (mut address, defaults) = Address::read(&visit.parameters, &visit.defaults, &visit.languages);
        visit.public_address = address.link_base.take().or(visit.public_address);
        let mut app = Self {
            profile: Profile::new(host, defaults),
            screen: Screen::Home,
            sheet: None,
            notices: address.ignored.drain(..).map(Notice::Address).collect(),
            visit,
            address,
            layout: Layout::new(point(1.0, 1.0), 1.0),
            shows_moves: true,
            shows_notation: false,
            is_typing: false,
            zoom: Default::default(),
            frame: Default::default(),
            guard: Default::default(),
            is_paused: false,
            is_visible: true,
            has_picked_language: false,
            is_fullscreen: false,
            offered: None,
            faced: None,
            puzzles: None,
            awaited: None,
            tab_review: None,
            tab_exercise: None,
            effects: vec![Effect::LoadPortraits],
        };
        app.notices.extend((app.visit.language.code != app.visit.wanted_language).then_some(Notice::NoLanguage));
        app.arrive();
        app.settle();
        // A page that has just loaded leaves the focus alone.
        app.effects.retain(|effect| !matches!(effect, Effect::Focus(_)));
        app
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        if let Some(command) = self.interpret(event) {
            self.carry_out(command);
        }
        self.settle();
        std::mem::take(&mut self.effects)
    }

    /// What a camper should be working on.
    pub fn question(&self) -> Option<Question> {
        self.playing().and_then(Playing::question).or_else(|| self.review()?.question())
    }

    fn interpret(&mut self, event: Event) -> Option<Command> {
        let (command, is_consumed) = match event {
            Event::Command(command) => (Some(command), false),
            Event::Tap(tap, command) if self.guard.admits(tap, self.target_of(command.as_ref())) => (command, false),
            Event::Tap(_, command) => (command.and_then(guard::without_tap), true),
            Event::Key(key) if key.is_held_too_long() => (None, true),
            Event::Key(key) => {
                let command = match &self.screen {
                    _ if self.sheet.is_some() => key.in_sheet(),
                    Screen::Home => None,
                    Screen::Review(reviewing) if reviewing.review.aside.is_none() => key.in_review(),
                    Screen::Review(reviewing) if reviewing.review.shown().board.hand().is_none() && key.is_back() => {
                        Some(Command::Back)
                    }
                    _ => key.in_game(self.session()?.board.focus.hole()),
                }?;
                (Some(command), true)
            }
        };
        self.effects.extend(is_consumed.then_some(Effect::Consume));
        command
    }

    fn target_of(&self, command: Option<&Command>) -> Target {
        let on_board = |at| {
            let session = self.session()?;
            let at = self.zoom.lens.on_board(at);
            let hole = session.board.orientation.hole_at(at)?;
            let meaning = session.open_position().and_then(|game| session.board.meaning(hole, game));
            let has_reply =
                session.table.history.turns().last().is_some_and(|turn| !session.table.is_chosen_here(turn));
            Some(Target::Hole { hole, at, meaning, is_new_turn: has_reply || self.speed() == Speed::Instant })
        };
        match command {
            Some(&Command::Board(Input::Pointer(_, Pointer::Down(at, _) | Pointer::DownAgain(at, _)))) => {
                on_board(at).unwrap_or(Target::Other)
            }
            Some(Command::Slide(_)) => Target::Slider,
            Some(command) => Target::Control(command.clone()),
            None => Target::Other,
        }
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Act(action) if self.offer(action).is_open() => self.act(action),
            Command::Act(_) => {}
            Command::Board(Input::Pointer(id, pointer)) => {
                let grips = matches!(self.target_of(Some(&command)), Target::Hole { meaning: Some(_), .. });
                for (id, pointer) in self.zoom.follow(id, pointer, self.guard.last_ms(), grips) {
                    self.handle(Input::Pointer(id, pointer));
                }
            }
            Command::Board(input) => self.handle(input),
            Command::Type(text) => {
                let was_used = self.read_typed(&text);
                self.effects.push(Effect::Typed { was_used });
            }
            Command::Typing(is_typing) => self.is_typing = is_typing,
            Command::Choose(setting) => self.choose(setting),
            Command::Continue(id) => {
                self.sheet = None;
                if !matches!(&self.screen, Screen::Game(current) if current.save.id == id) {
                    self.resume(&id);
                }
            }
            Command::ReviewFinished(id) => {
                self.sheet = None;
                self.open_review(Some(&id));
            }
            Command::AskToRemove(id) => self.sheet = Some(Sheet::Remove(id)),
            Command::Remove(id) => self.remove(&id),
            Command::Seek(turn) | Command::Slide(turn) => _ = self.in_review(|review| review.seek(turn)),
            Command::ReviewSeat(seat) => _ = self.in_review(|review| review.sum_up(seat)),
            Command::Open(subject) if self.can_open(subject) => self.open_exercise(subject),
            Command::Open(_) => {}
            Command::ShowPack(pack) => self.sheet = Some(Sheet::Puzzles(pack, self.profile.today())),
            Command::ShowTallies(players) => self.sheet = Some(Sheet::Statistics(players)),
            Command::Write(written) => {
                if let Some(Sheet::Paste(text, _) | Sheet::Import(ImportStep::Choosing { text, .. })) = &mut self.sheet
                {
                    *text = written;
                }
            }
            Command::ChooseSeat(seat) => self.sheet = Some(Sheet::Friends(seat)),
            Command::SetTable(change) => self.set_table(change),
            Command::Speak(code) => {
                self.has_picked_language = true;
                self.speak(code);
            }
            Command::Speaking(language) => self.note_language(language),
            Command::LanguageFailed => {
                self.sheet.take_if(|sheet| *sheet == Sheet::Language);
                self.notify(Notice::NoLanguage)
            }
            Command::PortraitsFailed => self.notify(Notice::NoPortraits),
            Command::Fetched(_, text) => self.receive_puzzles(text),
            Command::ImportFile(text) => self.check_import(text),
            Command::HandedOver(how) => self.note_handover(how),
            Command::Tick(ms) => self.advance(ms),
            Command::Answer(question, answer) if self.question().as_ref() == Some(&question) => {
                match &mut self.screen {
                    Screen::Review(reviewing) => reviewing.review.hear(answer),
                    _ => _ = self.in_game(|playing| playing.hear(answer)),
                }
            }
            Command::Answer(..) => {}
            Command::Obey(message) => {
                self.frame.obey(message);
                self.effects.extend((self.frame.has_paused || self.frame.has_muted).then_some(Effect::Hush));
            }
            Command::Navigate(fragment) => self.navigate(&fragment),
            Command::Back if self.sheet.is_none() => self.go_back(),
            Command::Back => self.sheet = self.sheet_behind(self.sheet.clone()),
            Command::Resize(screen, rem) => self.layout = Layout::new(screen, rem),
            Command::Visible(is_visible) => {
                self.is_visible = is_visible;
                // A page that was frozen has missed the news of other tabs.
                self.follow_other_tabs();
            }
            Command::Fullscreen(is_fullscreen) => self.is_fullscreen = is_fullscreen,
            Command::StorageChanged => self.follow_other_tabs(),
        }
    }

    fn follow_other_tabs(&mut self) {
        let language = self.settings().language;
        self.profile.refresh();
        if !self.address.names_language {
            self.follow_language(language);
        }
    }

    pub(super) fn handle(&mut self, input: Input) {
        let is_walking = matches!(input, Input::Walk(_) | Input::Jump(_));
        let is_pressing = matches!(input, Input::Pointer(_, Pointer::Down(..)));
        if is_walking || is_pressing || matches!(input, Input::Focus(_)) {
            self.effects.extend(self.session().map(|_| Effect::Focus(Place::Board)));
        }
        // The focus must not walk out of sight.
        if is_walking {
            self.zoom = Default::default();
        }
        if is_pressing || matches!(input, Input::Tap(_) | Input::PutBack) {
            self.in_game(Playing::calm_down);
        }
        match &mut self.screen {
            Screen::Game(current) if self.sheet.is_none() => _ = current.playing.handle(&input),
            _ if self.sheet.is_none() => _ = self.on_board(|session| session.handle(&input)),
            _ => {}
        }
    }

    /// Makes a typed move, or answers a typed question. Returns whether the text has served its purpose.
    fn read_typed(&mut self, text: &str) -> bool {
        // Whoever types has no need to watch marbles fly.
        self.advance(f64::INFINITY);
        let text = self.visit.language.vocabulary.in_english(text);
        let Some((before, typed)) = self.on_board(|session| (session.note.take(), session.read_typed(&text))) else {
            return false;
        };
        typed.into_iter().for_each(|typed| self.handle(typed));
        let note = self.on_board(|session| {
            session.is_repeating = before.is_some() && session.note == before && !session.is_repeating;
            session.note
        });
        matches!(note.flatten(), None | Some(Note::Asked(_)))
    }

    /// Among friends, the board may turn to each as their turn comes. Turn board still works in between.
    fn face_person_on_turn(&mut self) {
        let on_turn = self
            .playing()
            .filter(|playing| playing.table().seating.has_friends())
            .and_then(|playing| playing.table().person_on_turn());
        let wanted = on_turn.filter(|_| self.profile.settings().turns_board);
        if let Some(seat) = wanted.filter(|_| self.faced != wanted) {
            self.in_game(|playing| playing.session.board.orientation.bottom = seat);
        }
        self.faced = wanted;
    }

    /// Does what follows from any change: moves that take no time, storing, sounds, and news for the framing page.
    fn settle(&mut self) {
        let settings = self.profile.settings().clone();
        self.advance(0.0);
        self.follow_head_start();
        self.current_mut().into_iter().for_each(|current| current.follow(&settings));
        if let Screen::Exercise(exercise) = &mut self.screen {
            exercise.session.table.seating.deal_colours(settings.colour);
        }
        self.advance(0.0);
        self.store_game();
        // Storing may have opened a sheet or ended a pause.
        self.advance(0.0);
        self.store_exercise();
        self.remember_exercise();
        self.follow_quiz();
        self.remember_review();
        self.face_person_on_turn();
        self.renew_shared_link();

        let sounds = self.on_board(|session| std::mem::take(&mut session.board.sounds));
        let is_heard = self.has_sound();
        self.effects.extend(sounds.into_iter().flatten().filter(|_| is_heard).map(Effect::Sound));
        self.notices.extend(self.profile.take_troubles().iter().copied().map(Notice::Storage));
        let (is_playing, mut frame) = (self.is_playing(), std::mem::take(&mut self.frame));
        self.effects.extend(frame.news(self.current(), is_playing).into_iter().map(Effect::Tell));
        self.frame = frame;
    }

    /// As portals count it. They notice a hidden tab themselves.
    fn is_playing(&self) -> bool {
        let is_under_way = self.playing().is_some_and(|playing| playing.table().outcome().is_none())
            || self.exercise().is_some_and(|exercise| exercise.mark.is_none())
            || matches!(self.screen, Screen::HeadStart(_));
        is_under_way && self.sheet.is_none() && !self.is_paused && !self.frame.has_paused
    }
}
