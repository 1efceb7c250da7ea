//! The files of puzzles. Each is fetched when one of its puzzles is wanted, or soon will be.

use std::collections::{BTreeMap, BTreeSet};

use crate::context::{Context, Effect, Notice};
use crate::exercises::Subject;
use crate::exercises::puzzles::{Puzzle, PuzzleId, PuzzleKind};
use crate::profile::bookmark::TabExercise;
use crate::screens::exercise::{Exercise, Material};

#[derive(Clone)]
pub struct WantedExercise {
    pub subject: Subject,
    /// Where it was before a reload.
    pub bookmark: Option<TabExercise>,
    /// The kind that the rated puzzles after it must have.
    pub only_kind: Option<PuzzleKind>,
}

impl WantedExercise {
    pub fn new(subject: Subject) -> Self {
        Self { subject, bookmark: None, only_kind: None }
    }
}

#[derive(Default)]
pub struct PuzzleFiles {
    /// By name.
    texts: BTreeMap<String, String>,
    /// Each file is fetched ahead only once, since a failure then goes unsaid.
    asked_for: BTreeSet<String>,
    /// It stays after a failure, for Try again.
    awaited: Option<WantedExercise>,
}

impl PuzzleFiles {
    /// `None` while the file is on its way, and if it lacks the puzzle.
    pub fn open(&mut self, wanted: WantedExercise, context: &mut Context) -> Option<Exercise> {
        let Some(material) = self.material(&wanted, context) else {
            self.awaited = Some(wanted);
            return None;
        };
        self.awaited = None;
        let mut exercise = Exercise::open(wanted.subject, material, &mut context.profile);
        exercise.only_kind = wanted.only_kind;
        if let Some(bookmark) = &wanted.bookmark {
            exercise.restore(bookmark);
        }
        Some(exercise)
    }

    fn material(&mut self, wanted: &WantedExercise, context: &mut Context) -> Option<Material> {
        if let Subject::Lesson(lesson) = wanted.subject {
            let stage = wanted.bookmark.as_ref().map_or(0, |bookmark| bookmark.stage);
            return Some(Material::Lesson { lesson, stage: stage.min(lesson.stages.len() - 1) });
        }
        let id = wanted.subject.puzzle()?;
        let Some(text) = self.texts.get(&id.file()) else {
            context.notices.remove(&Notice::NoPuzzles);
            self.asked_for.insert(id.file());
            context.ask(Effect::LoadPuzzles(id.file()));
            return None;
        };
        let puzzle = Puzzle::find(text, id);
        if puzzle.is_none() {
            // The file is damaged, so Try again fetches it anew.
            self.texts.remove(&id.file());
            context.notices.add(Notice::NoPuzzles);
        }
        Some(Material::Puzzle(puzzle?.into()))
    }

    pub fn fetch_ahead(&mut self, id: PuzzleId, context: &mut Context) {
        if self.asked_for.insert(id.file()) {
            context.ask(Effect::LoadPuzzles(id.file()));
        }
    }

    /// Takes a file's text, or `None` for a failure. Returns whether there is a text now.
    pub fn receive(&mut self, file: String, text: Option<String>) -> bool {
        let Some(text) = text else { return self.texts.contains_key(&file) };
        self.texts.entry(file).or_insert(text);
        true
    }

    pub fn awaited(&self) -> Option<&WantedExercise> {
        self.awaited.as_ref()
    }

    pub fn is_loading(&self, context: &Context) -> bool {
        self.awaited.is_some() && !context.notices.has(&Notice::NoPuzzles)
    }

    pub fn stop_waiting(&mut self) {
        self.awaited = None;
    }
}
