//! Opening a puzzle or a lesson, and keeping the progress made in it.

use super::solving::{Material, Solving};
use crate::context::framing::ToHost;
use crate::context::{Context, Effect, Place};
use crate::exercises::Subject;
use crate::exercises::day::Day;
use crate::exercises::puzzles::{FIRST_DAY, Pack, PuzzleId, PuzzleKind};
use crate::exercises::task::Task;
use crate::profile::Profile;
use crate::profile::bookmark::TabExercise;
use crate::profile::progress::{Attempt, can_be_finished};

pub struct Exercise {
    pub(super) subject: Subject,
    pub(super) solving: Solving,
    /// Whether it was opened as the puzzle of the day, and not picked from the calendar later.
    pub(super) was_todays: bool,
    pub(super) was_solved_before: bool,
    /// The kind that the rated puzzles after it must have.
    pub only_kind: Option<PuzzleKind>,
}

impl Exercise {
    pub fn open(subject: Subject, material: Material, profile: &mut Profile) -> Self {
        let earlier = profile.attempt(subject);
        let mut solving = Solving::new(material);
        if let Some(Attempt { misses, hints, solved: false, .. }) = earlier
            && subject.puzzle().is_some()
        {
            solving.misses = misses;
            solving.hints = hints;
        }
        // A daily puzzle that was left too long is begun anew, and so is late.
        let is_stale = subject.day().is_some_and(|day| !can_be_finished(day, profile.today()));
        // A beginning in the future comes from a wrong clock, and does not count.
        let has_begun = earlier.is_some_and(|earlier| earlier.begun_at <= profile.host().now());
        let was_solved_before = profile.has_solved(subject);
        if !was_solved_before && (!has_begun || is_stale) {
            let begun_at = profile.host().now();
            let zone = profile.host().zone();
            profile.set_attempt(subject, Attempt { begun_at, zone, ..earlier.unwrap_or_default() });
        }
        Self {
            subject,
            solving,
            was_todays: subject.day() == Some(profile.today()),
            was_solved_before,
            only_kind: None,
        }
    }

    /// Goes back to where it was before a reload.
    pub fn restore(&mut self, bookmark: &TabExercise) {
        self.solving.restore(&bookmark.moves);
        self.was_todays |= bookmark.was_todays;
    }

    pub fn subject(&self) -> Subject {
        self.subject
    }

    pub fn task(&self) -> &Task {
        &self.solving.task
    }

    pub(super) fn try_over(&mut self, context: &mut Context) {
        self.solving.go_back_to(0);
        context.focus(Place::Board);
    }

    /// Whether the last lesson that was left has just been done. The last of the list can earn that again.
    pub(super) fn has_finished_lessons(&self, profile: &Profile) -> bool {
        let Subject::Lesson(lesson) = self.subject else { return false };
        let is_last = !self.was_solved_before || lesson.number() == lesson.course().len();
        lesson.is_basic() && is_last && self.solving.is_complete() && profile.next_lesson().is_none()
    }

    pub(super) fn rated_id(&self) -> Option<PuzzleId> {
        self.subject.puzzle().filter(|id| id.pack == Pack::Rated)
    }

    /// What follows, once the last stage is done.
    pub(super) fn next_subject(&self, profile: &Profile) -> Option<Subject> {
        let is_open = |subject: &Subject| *subject != self.subject && !profile.has_solved(*subject);
        match self.subject {
            Subject::Lesson(_) if self.has_finished_lessons(profile) => None,
            Subject::Lesson(lesson) => {
                let following = lesson.course().get(lesson.number());
                following.or_else(|| profile.next_lesson()).map(Subject::Lesson)
            }
            Subject::Puzzle(id) => id.pack.puzzles().skip(id.number as usize).map(Subject::Puzzle).find(is_open),
            Subject::Daily(_) => {
                let today = profile.today();
                let yesterday = Some(today.before()).filter(|&day| day >= FIRST_DAY).map(Subject::Daily);
                let begun_yesterday = yesterday.filter(|&subject| profile.attempt(subject).is_some());
                begun_yesterday.into_iter().chain([Subject::Daily(today)]).find(is_open)
            }
        }
    }

    /// The date of a daily puzzle whose solution adds to the streak: today's, or yesterday's if that was begun in time.
    pub(super) fn day_in_time(&self, profile: &Profile) -> Option<Day> {
        let day = self.subject.day()?;
        let today = profile.today();
        let was_begun_in_time = profile.attempt(self.subject).is_some_and(|attempt| attempt.begun_on() <= day);
        let is_finished_late = day == today.before() && was_begun_in_time && !self.was_solved_before;
        (day == today || is_finished_late).then_some(day)
    }

    /// Stores what has changed, and tells the host of a puzzle that has just been solved.
    pub(super) fn store(&mut self, context: &mut Context) {
        let solving = &mut self.solving;
        let stored = context.profile.attempt(self.subject).unwrap_or_default();
        let attempt = Attempt {
            misses: solving.misses.max(stored.misses),
            hints: solving.hints.max(stored.hints),
            solved: solving.is_complete(),
            ..stored
        };
        if attempt != stored && !stored.solved {
            context.profile.set_attempt(self.subject, attempt);
        }
        if !std::mem::take(&mut solving.has_new_verdict) {
            return;
        }
        if let (Material::Puzzle(puzzle), Some(id), true) =
            (&self.solving.material, self.subject.puzzle(), attempt.solved)
        {
            let kind = <&str>::from(puzzle.kind).to_owned();
            let daily = self.day_in_time(&context.profile).is_some();
            context.ask(Effect::Tell(ToHost::Solved { id: id.to_string(), kind, daily }));
            context.ask(Effect::KeepStorage);
        }
        context.focus(Place::Screen);
    }
}
