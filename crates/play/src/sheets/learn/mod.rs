//! The list of lessons, with the one to do next in front.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route};
use crate::exercises::Subject;
use crate::exercises::lessons::LESSONS;
use crate::kinds;
use crate::views::entry::{Entry, play_label};
use crate::words::Message;

pub struct Learn;

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// The first that is not done.
    NextLesson,
    /// Once they are all done.
    Play,
    Open(Subject),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub play_label: Message,
    pub lessons: Vec<Entry>,
}

impl Interactive for Learn {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        Offer::shown_if(match action {
            Action::NextLesson => context.profile.next_lesson().is_some(),
            Action::Play => context.profile.next_lesson().is_none(),
            Action::Open(subject) => matches!(subject, Subject::Lesson(_)),
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        Some(match action {
            Action::NextLesson => Route::Exercise(Subject::Lesson(context.profile.next_lesson()?)),
            Action::Play => Route::new_game(kinds::next_game(&context.settings(), context.profile.host())),
            Action::Open(subject) => Route::Exercise(subject),
        })
    }

    fn view(&self, context: &Context) -> View {
        View {
            offers: self.offers([Action::NextLesson, Action::Play], context),
            play_label: play_label(&context.profile),
            lessons: LESSONS.iter().map(|lesson| Entry::of(Subject::Lesson(lesson), &context.profile)).collect(),
        }
    }
}

impl Sheet for Learn {}
