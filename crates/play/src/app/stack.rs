//! The screens and sheets that are open, and following a [`Route`] to others.

use super::puzzle_files::{PuzzleFiles, WantedExercise};
use crate::context::{Behind, Context, Notice, Place, Request, Route, SheetRoute, Tool};
use crate::profile::bookmark::Bookmark;
use crate::screens::analysis::Analysis;
use crate::screens::editor::Editor;
use crate::screens::game::Game;
use crate::screens::home::Home;
use crate::screens::online::Online;
use crate::screens::quiz::Quiz;
use crate::screens::review::{Origin, Review};
use crate::screens::{AnyScreen, CaughtUp};
use crate::sheets::{AnySheet, News};

pub struct Stack {
    /// It has the board.
    screen: AnyScreen,
    /// Those behind it, from back to front: a game behind its review, and that behind an analysis.
    pub(super) waiting: Vec<AnyScreen>,
    /// The last is in front.
    pub(super) sheets: Vec<AnySheet>,
    pub(super) puzzles: PuzzleFiles,
}

impl Stack {
    pub(super) fn at_home() -> Self {
        Self { screen: Home.into(), waiting: Vec::new(), sheets: Vec::new(), puzzles: PuzzleFiles::default() }
    }

    pub fn screen(&self) -> &AnyScreen {
        &self.screen
    }

    pub(super) fn screen_mut(&mut self) -> &mut AnyScreen {
        &mut self.screen
    }

    /// From back to front.
    pub(super) fn screens(&self) -> impl Iterator<Item = &AnyScreen> {
        self.waiting.iter().chain([&self.screen])
    }

    pub(super) fn screens_mut(&mut self) -> impl Iterator<Item = &mut AnyScreen> {
        self.waiting.iter_mut().chain([&mut self.screen])
    }

    pub fn sheet(&self) -> Option<&AnySheet> {
        self.sheets.last()
    }

    pub(super) fn sheet_mut(&mut self) -> Option<&mut AnySheet> {
        self.sheets.last_mut()
    }

    /// How many times Back would close something.
    pub(super) fn depth(&self) -> u32 {
        self.sheets.len() as u32 + self.screens().map(|screen| screen.depth()).sum::<u32>()
    }

    pub(super) fn fragment(&self) -> Option<String> {
        self.screens().find_map(|screen| screen.fragment())
    }

    /// What the screens say of themselves.
    pub fn describe(&self) -> Behind {
        let mut behind = Behind::default();
        for screen in self.screens() {
            screen.describe(&mut behind);
        }
        behind
    }

    /// Follows what other tabs have done to the game that is open here.
    pub(super) fn catch_up(&mut self, context: &mut Context) {
        let game = self.waiting.first_mut().unwrap_or(&mut self.screen);
        match game.catch_up(context) {
            CaughtUp::Unchanged => return,
            CaughtUp::Changed => {}
            CaughtUp::Gone => {
                if self.waiting.is_empty() {
                    self.screen = Home.into();
                    self.sheets.clear();
                    context.display.zoom = Default::default();
                } else {
                    self.waiting.remove(0);
                }
                context.notices.add(Notice::GameIsGone);
            }
        }
        self.tell_sheet(News::GameChanged, context);
    }

    /// The same after this tab has changed the stored game, so that it goes on leading.
    pub(super) fn catch_up_with_own_change(&mut self, context: &mut Context) {
        self.catch_up(context);
        for screen in self.screens_mut() {
            screen.take_lead();
        }
    }

    /// The way back to here after a reload.
    pub(super) fn bookmark(&self, address: &str) -> Bookmark {
        let mut bookmark = Bookmark::default();
        for screen in self.screens() {
            screen.mark(&mut bookmark, address);
        }
        if let Some(before_reload) = self.puzzles.awaited().and_then(|wanted| wanted.bookmark.clone()) {
            bookmark.exercise = Some(before_reload);
        }
        bookmark
    }

    /// A button has been pressed, so the player has moved on.
    pub(super) fn notice_press(&mut self, context: &Context) {
        // A puzzle that is slow to load must not take the screen from whatever the player has turned to.
        if self.puzzles.is_loading(context) {
            self.puzzles.stop_waiting();
        }
        if let Some(session) = self.screen.session_mut() {
            session.board.forget_press();
        }
        self.screen.notice_press();
    }

    pub(super) fn tell_sheet(&mut self, news: News, context: &mut Context) {
        let route = self.sheet_mut().and_then(|sheet| sheet.hear(news, context));
        self.follow(route, context);
    }

    pub(super) fn follow(&mut self, route: Option<Route>, context: &mut Context) {
        if let Some(route) = route {
            self.go(route, context);
        }
    }

    pub(super) fn go(&mut self, route: Route, context: &mut Context) {
        if route.replaces_screens() {
            context.notices.remove_if(Notice::ends_with_screen);
            self.puzzles.stop_waiting();
            // The address's level holds only for its own games.
            if !matches!(route, Route::NewGame(_) | Route::Invitation(_)) {
                context.address.camper = None;
            }
        }
        match route {
            Route::Home => self.show(Home.into(), context),
            Route::NewGame(mut save) => {
                save.seed = context.address.seed.take().unwrap_or(save.seed);
                self.show(Game::new(&save).into(), context);
            }
            Route::Invitation(save) => {
                self.go(Route::NewGame(save), context);
                // A head start must be made first, since it is the start of every link.
                if self.screen.offer_tool(Tool::Share, context).is_open() {
                    let route = self.screen.use_tool(Tool::Share, context);
                    self.follow(route, context);
                }
            }
            Route::SavedGame(id) => self.open_saved_game(&id, context),
            Route::Link(link) => self.open_link(*link, context),
            Route::OnlineLink(link) => self.open_online_link(Ok(link), context),
            Route::Table(table) => self.show(Online::open(table, context).into(), context),
            Route::Review(save) => self.show_in_front(Review::new(*save, Origin::GameOnBoard).into(), context),
            Route::FinishedGame(id) => match context.profile.games().finished_game(&id).cloned() {
                Some(save) => self.show_in_front(Review::new(save, Origin::FinishedGames).into(), context),
                None => self.report_missing_game(context),
            },
            Route::Exercise(subject) => self.open_exercise(WantedExercise::new(subject), context),
            Route::RatedPuzzles(kind) => self.open_rated_puzzles(kind, context),
            Route::Mistakes => self.open_mistake(None, context),
            Route::Quiz(problems) => self.show_in_front(Quiz::new(problems).into(), context),
            Route::Analysis(study) => self.show(Analysis::new(*study).into(), context),
            Route::AnalysisInFront(study) => self.show_in_front(Analysis::new(*study).into(), context),
            Route::Editor(study) => self.show_in_front(Editor::new(&study).into(), context),
            Route::CloseScreen => match self.waiting.pop() {
                Some(behind) => self.put_on_board(behind, context),
                None => self.show(Home.into(), context),
            },
            Route::Imported => {
                self.waiting.clear();
                self.screen = Home.into();
                self.sheets = self.sheets.pop().into_iter().collect();
                context.display.zoom = Default::default();
            }

            Route::Sheet(sheet) => {
                self.sheets.clear();
                self.open_sheet(sheet, context);
            }
            Route::InnerSheet(sheet) => self.open_sheet(sheet, context),
            Route::CloseSheet => drop(self.sheets.pop()),
            Route::CloseSheets => self.sheets.clear(),
            Route::Ask(request) => self.ask_screens(request, context),
            Route::CloseAndAsk(request) => {
                self.sheets.clear();
                self.ask_screens(request, context);
            }
        }
    }

    fn open_sheet(&mut self, route: SheetRoute, context: &mut Context) {
        let sheet = AnySheet::open(route, &self.describe(), context);
        self.sheets.push(sheet);
    }

    fn ask_screens(&mut self, request: Request, context: &mut Context) {
        let route = self.screens_mut().find_map(|screen| screen.obey(request, context));
        self.follow(route, context);
    }

    /// Takes the place of every screen and sheet.
    pub(super) fn show(&mut self, screen: AnyScreen, context: &mut Context) {
        self.leave_screens(context);
        self.waiting.clear();
        self.put_on_board(screen, context);
    }

    /// The same, but the screens of earlier layers wait behind it.
    pub(super) fn show_in_front(&mut self, screen: AnyScreen, context: &mut Context) {
        self.screen.leave(context);
        let before = std::mem::replace(&mut self.screen, Home.into());
        self.waiting.push(before);
        self.waiting.retain(|behind| behind.layer().is_some() && behind.layer() < screen.layer());
        self.put_on_board(screen, context);
    }

    pub(super) fn leave_screens(&mut self, context: &mut Context) {
        for screen in self.screens_mut() {
            screen.leave(context);
        }
    }

    pub(super) fn put_on_board(&mut self, screen: AnyScreen, context: &mut Context) {
        self.screen = screen;
        self.sheets.clear();
        context.display.zoom = Default::default();
        context.focus(Place::Screen);
    }
}
