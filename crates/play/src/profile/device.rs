//! All that the device remembers, as it was last read.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::bookmark::Bookmark;
use super::collection::{Collection, MISTAKE, RESULT, REVIEWED, STUDY};
use super::export::{Export, Refusal};
use super::format::{decode, encode};
use super::games::Games;
use super::host::Host;
use super::import::{self, Imported};
use super::insights::Reviewed;
use super::mistake::Mistake;
use super::progress::{Attempt, Progress, Streak};
use super::puzzle_rating::PuzzleRating;
use super::save::Save;
use super::settings::{SETTINGS, Setting, Settings};
use super::statistics::{GameResult, NewRecord, STATISTICS, Statistics};
use super::storage::{self, Storage, Trouble};
use super::study::Study;
use crate::exercises::Subject;
use crate::exercises::day::Day;
use crate::exercises::lessons::{LESSONS, Lesson};
use crate::exercises::puzzles::{Pack, PuzzleId, PuzzleKind};
use crate::exercises::quiz::Problem;

pub struct Profile {
    storage: Storage,
    /// For a player who has chosen nothing.
    default_settings: Settings,
    settings: Settings,
    games: Games,
    results: Collection<GameResult>,
    /// Worked out from the results.
    statistics: Statistics,
    progress: Progress,
    studies: Collection<Study>,
    reviews: Collection<Reviewed>,
    mistakes: Collection<Mistake>,
    has_added_game: bool,
}

impl Profile {
    pub fn new(host: Box<dyn Host>, default_settings: Settings) -> Self {
        let mut profile = Self {
            storage: Storage::new(host),
            settings: default_settings.clone(),
            default_settings,
            games: Games::new(),
            results: Collection::new(RESULT),
            statistics: Statistics::default(),
            progress: Progress::new(),
            studies: Collection::new(STUDY),
            reviews: Collection::new(REVIEWED),
            mistakes: Collection::new(MISTAKE),
            has_added_game: false,
        };
        profile.read_all();
        profile
    }

    pub fn host(&self) -> &dyn Host {
        &*self.storage.host
    }

    pub fn today(&self) -> Day {
        Day::at(self.host().now(), self.host().zone())
    }

    pub fn is_newcomer(&self) -> bool {
        self.games.finished_count() == 0 && self.statistics.played() == 0
    }

    // Keeping up with storage.

    /// Catches up with everything that other tabs have stored or removed.
    pub fn read_all(&mut self) {
        let mut names = self.storage.names();
        names.extend(self.games.names().chain(self.results.names()).chain(self.progress.names()));
        names.extend([self.studies.names(), self.reviews.names(), self.mistakes.names()].into_iter().flatten());
        names.extend([SETTINGS.to_owned(), STATISTICS.to_owned()]);
        self.read(&names);
    }

    /// Catches up with these keys of the browser's, which another tab has changed.
    pub fn read_keys(&mut self, keys: &[String]) {
        self.read(&keys.iter().filter_map(|key| storage::name_in(key)).map(str::to_owned).collect());
    }

    fn read(&mut self, names: &BTreeSet<String>) {
        self.storage.retry_soon();
        let mut has_new_results = names.contains(STATISTICS);
        for name in names {
            self.games.read(&mut self.storage, name);
            self.progress.read(&mut self.storage, name);
            self.studies.read_name(&mut self.storage, name);
            self.reviews.read_name(&mut self.storage, name);
            self.mistakes.read_name(&mut self.storage, name);
            if let Some(id) = self.results.id_in(name) {
                self.results.read(&mut self.storage, id);
                has_new_results = true;
            }
        }
        if names.contains(SETTINGS) {
            self.read_settings();
        }
        if has_new_results {
            self.work_out_statistics();
        }
    }

    /// Stores whatever has waited for room and now fits. Returns the troubles that the player has yet to hear of.
    pub fn flush(&mut self) -> Vec<Trouble> {
        self.storage.retry();
        self.rescue_overtaken();
        self.storage.retry();
        if self.is_all_stored() {
            self.storage.forget_trouble(Trouble::Unavailable);
        }
        self.storage.take_troubles()
    }

    /// Keeps the moves, solutions and lines that waited for room while another tab stored something under their names.
    fn rescue_overtaken(&mut self) {
        for (name, text) in self.storage.take_overtaken() {
            self.games.rescue(&mut self.storage, &name, &text);
            self.progress.rescue(&mut self.storage, &name, &text);
            if self.studies.id_in(&name).is_some()
                && let Ok(mut copy) = decode::<Study>(&text)
            {
                self.store_study(&mut copy);
            }
            self.read(&BTreeSet::from([name]));
        }
    }

    /// Whether all that the game has written would outlast this tab.
    pub fn is_all_stored(&self) -> bool {
        !self.storage.has_waiting_changes() && !self.is_blocked()
    }

    pub fn is_blocked(&self) -> bool {
        self.storage.is_blocked()
    }

    // Settings.

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn choose(&mut self, setting: Setting) {
        // Another tab may have changed another setting.
        self.read_settings();
        self.settings.set(setting);
        self.storage.write(SETTINGS, encode(&self.settings));
    }

    fn read_settings(&mut self) {
        self.settings = self.storage.load(SETTINGS).unwrap_or_else(|| self.default_settings.clone());
    }

    // Games.

    pub fn games(&self) -> &Games {
        &self.games
    }

    /// What has become of a game, as storage has it just now. News of another tab's move can come late.
    pub fn latest_version(&mut self, save: &Save) -> Option<&Save> {
        let was_unfinished = self.games.unfinished_game(&save.id).is_some();
        self.games.read_versions_of(&mut self.storage, save);
        if was_unfinished && self.games.unfinished_game(&save.id).is_none() {
            // A second ending has an id of its own.
            self.read_all();
        }
        self.games.latest_version(save)
    }

    pub fn keep_unfinished(&mut self, save: Save) {
        self.has_added_game |= self.games.unfinished_game(&save.id).is_none();
        self.games.keep_unfinished(&mut self.storage, save);
    }

    /// Whether this tab has added an unfinished game since the last call.
    pub fn take_added_game(&mut self) -> bool {
        std::mem::take(&mut self.has_added_game)
    }

    /// Moves a game to the finished ones, and returns its id there.
    pub fn keep_finished(&mut self, save: Save) -> String {
        if !self.is_blocked() {
            // A player who has dismissed the notice of full storage must hear that this game is at stake too.
            self.storage.forget_trouble(Trouble::Unavailable);
        }
        self.games.keep_finished(&mut self.storage, save)
    }

    pub fn remove_unfinished(&mut self, id: &str) {
        self.games.remove_unfinished(&mut self.storage, id);
    }

    /// Its result stays.
    pub fn remove_finished(&mut self, id: &str) {
        self.games.remove_finished(&mut self.storage, id);
    }

    // Results.

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Logs the result of the game that began under `id`, unless it has one. Returns the records that it sets.
    pub fn count(&mut self, id: &str, mut result: GameResult) -> Vec<NewRecord> {
        if self.has_result(id) || self.games.finished_game(id).is_some() {
            return Vec::new();
        }
        // A clock that was set back must not reorder a streak.
        for (_, earlier) in self.results.iter() {
            result.at = result.at.max(earlier.at.saturating_add(1));
        }
        let records = self.statistics.add(&result);
        self.results.write(&mut self.storage, id, result);
        records
    }

    /// Whether the statistics hold a result of the game that began under this id.
    pub fn has_result(&self, id: &str) -> bool {
        self.results.get(id).is_some() || self.statistics.counted.iter().any(|counted| counted == id)
    }

    pub fn reset_statistics(&mut self) {
        self.read_all();
        for name in self.results.names().into_iter().chain(self.reviews.names()) {
            self.storage.remove(&name);
        }
        self.storage.remove(STATISTICS);
        self.read_all();
    }

    fn work_out_statistics(&mut self) {
        self.statistics = self.storage.load(STATISTICS).unwrap_or_default();
        let mut results: Vec<&GameResult> = self.results.iter().map(|(_, result)| result).collect();
        results.sort_by_key(|result| result.at);
        for result in results {
            self.statistics.add(result);
        }
    }

    // Puzzles and lessons.

    pub fn attempt(&self, subject: Subject) -> Option<Attempt> {
        self.progress.attempt(subject)
    }

    pub fn has_solved(&self, subject: Subject) -> bool {
        self.attempt(subject).is_some_and(|attempt| attempt.solved)
    }

    /// The first lesson that is not done.
    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        LESSONS.iter().find(|&lesson| !self.has_solved(Subject::Lesson(lesson)))
    }

    pub fn set_attempt(&mut self, subject: Subject, attempt: Attempt) {
        self.progress.set(&mut self.storage, &subject.to_string(), attempt);
    }

    pub fn streak(&self) -> Streak {
        self.progress.streak(self.host().now(), self.host().zone())
    }

    pub fn puzzle_rating(&self) -> &PuzzleRating {
        self.progress.puzzle_rating()
    }

    /// Whoever has tried them all gets one of them again.
    pub fn next_rated_puzzle(&self, kind: Option<PuzzleKind>) -> PuzzleId {
        let any = || PuzzleId { pack: Pack::Rated, number: 1 + self.host().random() as u32 % Pack::Rated.size() };
        self.puzzle_rating().next(kind).unwrap_or_else(any)
    }

    // Analyses, and what reviews have found.

    pub fn study(&self, id: &str) -> Option<Study> {
        Some(Study { id: Some(id.to_owned()), ..self.studies.get(id)?.clone() })
    }

    /// As storage has it just now. News of another tab's line can come late.
    pub fn latest_study(&mut self, id: &str) -> Option<Study> {
        self.studies.read(&mut self.storage, id);
        self.study(id)
    }

    /// Newest first.
    pub fn kept_studies(&self) -> Vec<Study> {
        let mut kept: Vec<Study> = self.studies.iter().filter_map(|(id, _)| self.study(id)).collect();
        kept.sort_by_key(|study| Reverse(study.saved_at));
        kept
    }

    /// One that has no id gets one.
    pub fn store_study(&mut self, study: &mut Study) {
        study.saved_at = self.host().now();
        let id = study.id.get_or_insert_with(|| Save::new_id(self.host())).clone();
        self.studies.write(&mut self.storage, &id, study.clone());
    }

    pub fn remove_study(&mut self, id: &str) {
        self.studies.remove(&mut self.storage, id, Vec::new());
    }

    pub fn reviews(&self) -> Vec<&Reviewed> {
        self.reviews.iter().map(|(_, reviewed)| reviewed).collect()
    }

    /// Notes the review of the game that began under `id`.
    pub fn note_review(&mut self, id: &str, reviewed: Reviewed) {
        self.reviews.write(&mut self.storage, id, reviewed);
    }

    /// Notes a mistake in the game that began under `id`. One that is known already stays as it is.
    pub fn note_mistake(&mut self, id: &str, problem: &Problem) {
        let Some(mistake) = Mistake::of(problem) else { return };
        // A game that is taken up again can have another mistake at the same turn.
        let id = format!("{id}-{}-{}", problem.table.turns().len(), problem.played);
        if self.mistakes.get(&id).is_none() {
            self.mistakes.write(&mut self.storage, &id, mistake);
        }
    }

    pub fn mistakes(&self) -> impl Iterator<Item = (&str, &Mistake)> {
        self.mistakes.iter()
    }

    pub fn due_mistakes(&self) -> impl Iterator<Item = (&str, &Mistake)> {
        self.mistakes().filter(|(_, mistake)| mistake.is_due(self.host().now()))
    }

    /// Notes the first try at a mistake that has come back.
    pub fn note_try(&mut self, id: &str, is_mended: bool) {
        let now = self.host().now();
        let Some(mut mistake) = self.mistakes.read(&mut self.storage, id).cloned() else { return };
        if mistake.is_due(now) {
            mistake.is_mended = is_mended;
            mistake.missed_at = (!is_mended).then_some(now);
            self.mistakes.write(&mut self.storage, id, mistake);
        }
    }

    // The tab's way back after a reload.

    pub fn load_bookmark(&mut self) -> Bookmark {
        Bookmark::load(&mut self.storage)
    }

    pub fn store_bookmark(&self, bookmark: &Bookmark, before: &Bookmark) {
        bookmark.store(&self.storage, before);
    }

    // The exported file.

    pub fn export(&mut self) -> Export {
        self.read_all();
        self.rescue_overtaken();
        Export::of(&mut self.storage)
    }

    /// Replaces everything that can be read, or nothing.
    pub fn import(&mut self, file: &Export) -> Result<Imported, Refusal> {
        let present = self.export();
        let imported = import::replace(&mut self.storage, &present, file)?;
        self.read_all();
        Ok(imported)
    }
}
