//! Opening what has to be found first: a saved game, a link's game, or a puzzle.

use super::puzzle_files::WantedExercise;
use super::stack::Stack;
use crate::context::{Context, Notice, Route, SheetRoute};
use crate::exercises::Subject;
use crate::exercises::puzzles::PuzzleKind;
use crate::kinds::received_links;
use crate::notation::link::{Link, LinkFault};
use crate::online::OnlineLink;
use crate::screens::game::Game;
use crate::screens::quiz::Quiz;

impl Stack {
    pub(super) fn open_saved_game(&mut self, id: &str, context: &mut Context) {
        if let Some(table) = context.online.listed_table(id) {
            return self.go(Route::Table(table), context);
        }
        if self.describe().save().is_some_and(|save| save.id == id) {
            self.sheets.clear();
            while !self.waiting.is_empty() {
                self.go(Route::CloseScreen, context);
            }
            return;
        }
        let listed = context.profile.games().unfinished_game(id).cloned();
        match listed.and_then(|listed| context.profile.latest_version(&listed).cloned()) {
            Some(save) => self.show(Game::new(&save).into(), context),
            None => self.report_missing_game(context),
        }
    }

    pub(super) fn report_missing_game(&mut self, context: &mut Context) {
        self.sheets.clear();
        context.notices.add(Notice::GameIsGone);
    }

    pub(super) fn open_link(&mut self, link: Link, context: &mut Context) {
        // The game on the board is stored first, since the link may go on from it.
        self.leave_screens(context);
        let camper = context.settings().camper;
        let received = received_links::receive(link, self.describe().save(), camper, &mut context.profile);
        self.waiting.clear();
        self.put_on_board(Game::showing_last_round(&received.save).into(), context);
        if let Some(surprise) = received.surprise {
            context.notices.add(Notice::SurprisingLink(surprise));
        }
    }

    pub(super) fn open_online_link(&mut self, link: Result<OnlineLink, LinkFault>, context: &mut Context) {
        match link {
            _ if context.online.server().is_none() => {
                self.go(Route::CloseSheets, context);
                context.notices.add(Notice::NoServer);
            }
            Ok(OnlineLink::Table(table)) => self.go(Route::Table(table), context),
            Ok(OnlineLink::Seats(pass)) => self.go(Route::Sheet(SheetRoute::UsePass(pass)), context),
            Err(fault) => context.notices.add(Notice::BadLink(fault)),
        }
    }

    /// A puzzle waits for its file, and the screen stays as it is meanwhile.
    pub(super) fn open_exercise(&mut self, wanted: WantedExercise, context: &mut Context) {
        match self.puzzles.open(wanted, context) {
            Some(exercise) => self.show(exercise.into(), context),
            None if context.notices.has(&Notice::NoPuzzles) => self.sheets.clear(),
            None => {}
        }
    }

    pub(super) fn open_rated_puzzles(&mut self, only_kind: Option<PuzzleKind>, context: &mut Context) {
        let subject = Subject::Puzzle(context.profile.next_rated_puzzle(only_kind));
        self.open_exercise(WantedExercise { only_kind, ..WantedExercise::new(subject) }, context);
    }

    /// The stored mistake with this id, or else the first that is due.
    pub(super) fn open_mistake(&mut self, id: Option<&str>, context: &mut Context) {
        let profile = &context.profile;
        let wanted = profile.mistakes().filter(|&(stored, _)| Some(stored) == id);
        let others = profile.due_mistakes().filter(|&(stored, _)| Some(stored) != id);
        let problems: Vec<_> = wanted.chain(others).map(|(id, mistake)| mistake.problem(id)).collect();
        if !problems.is_empty() {
            self.show(Quiz::new(problems).into(), context);
        }
    }

    /// So that nobody waits for the next one.
    pub(super) fn fetch_next_puzzles(&mut self, context: &mut Context) {
        let of_sheet = self.sheet().and_then(|sheet| sheet.next_puzzle(context));
        if let Some(id) = of_sheet.or_else(|| self.screen().next_puzzle(context)) {
            self.puzzles.fetch_ahead(id, context);
        }
    }

    pub(super) fn receive_puzzles(&mut self, file: String, text: Option<String>, context: &mut Context) {
        let is_for = |wanted: &&WantedExercise| wanted.subject.puzzle().is_some_and(|id| id.file() == file);
        let wanted = self.puzzles.awaited().filter(is_for).cloned();
        let has_file = self.puzzles.receive(file, text);
        let Some(wanted) = wanted else { return };
        if has_file {
            context.notices.remove(&Notice::NoPuzzles);
            self.open_exercise(wanted, context);
        } else {
            self.sheets.clear();
            context.notices.add(Notice::NoPuzzles);
        }
    }
}
