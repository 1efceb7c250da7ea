//! The list of lessons.

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Route};
use crate::exercises::Subject;
use crate::exercises::lessons::LESSONS;
use crate::views::entry::Entry;

pub struct Learn;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(Subject),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub lessons: Vec<Entry>,
}

impl Interactive for Learn {
    type Action = Action;
    type View = View;

    fn offer(&self, Action::Open(subject): &Action, _context: &Context) -> Offer {
        Offer::shown_if(matches!(subject, Subject::Lesson(_)))
    }

    fn update(&mut self, Action::Open(subject): Action, _context: &mut Context) -> Option<Route> {
        Some(Route::Exercise(subject))
    }

    fn view(&self, context: &Context) -> View {
        View { lessons: LESSONS.iter().map(|lesson| Entry::of(Subject::Lesson(lesson), &context.profile)).collect() }
    }
}

impl Sheet for Learn {}
