//! The file of puzzles. It is fetched when the first one is wanted.

use crate::context::{Context, Effect, Notice};
use crate::exercises::Subject;
use crate::exercises::puzzles::Puzzle;
use crate::profile::bookmark::TabExercise;
use crate::screens::exercise::{Exercise, Material};

#[derive(Clone)]
pub struct WantedExercise {
    pub subject: Subject,
    /// Where it was before a reload.
    pub bookmark: Option<TabExercise>,
}

impl WantedExercise {
    pub fn new(subject: Subject) -> Self {
        Self { subject, bookmark: None }
    }
}

#[derive(Default)]
pub struct PuzzleFile {
    text: Option<String>,
    /// It stays after a failure, for Try again.
    awaited: Option<WantedExercise>,
}

impl PuzzleFile {
    /// `None` while the file is on its way, and if it lacks the puzzle.
    pub fn open(&mut self, wanted: WantedExercise, context: &mut Context) -> Option<Exercise> {
        let Some(material) = self.material(&wanted, context) else {
            self.awaited = Some(wanted);
            return None;
        };
        self.awaited = None;
        let mut exercise = Exercise::open(wanted.subject, material, &mut context.profile);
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
        let Some(text) = &self.text else {
            context.notices.remove(&Notice::NoPuzzles);
            context.ask(Effect::LoadPuzzles);
            return None;
        };
        let puzzle = Puzzle::find(text, wanted.subject.puzzle()?);
        if puzzle.is_none() {
            // The file is damaged, so Try again fetches it anew.
            self.text = None;
            context.notices.add(Notice::NoPuzzles);
        }
        Some(Material::Puzzle(puzzle?.into()))
    }

    /// Takes the file's text, or `None` for a failure. Returns whether there is a text now.
    pub fn receive(&mut self, text: Option<String>) -> bool {
        self.text = self.text.take().or(text);
        self.text.is_some()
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
