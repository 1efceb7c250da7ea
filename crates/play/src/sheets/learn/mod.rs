//! The lessons, with the one to do next in front, and the way to the analysis board.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route};
use crate::exercises::Subject;
use crate::exercises::lessons::{LESSONS, STRATEGY};
use crate::kinds;
use crate::profile::study::Study;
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
    /// As it was last left.
    AnalysisBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub play_label: Message,
    pub lessons: Vec<Entry>,
    pub strategy: Vec<Entry>,
}

impl Interactive for Learn {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        Offer::shown_if(match action {
            Action::NextLesson => context.profile.next_lesson().is_some(),
            Action::Play => context.profile.next_lesson().is_none(),
            Action::Open(subject) => matches!(subject, Subject::Lesson(_)),
            Action::AnalysisBoard => true,
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        Some(match action {
            Action::NextLesson => Route::Exercise(Subject::Lesson(context.profile.next_lesson()?)),
            Action::Play => Route::new_game(kinds::next_game(&context.settings(), context.profile.host())),
            Action::Open(subject) => Route::Exercise(subject),
            Action::AnalysisBoard => {
                let last = context.profile.kept_studies().into_iter().next();
                Route::Analysis(last.unwrap_or_else(|| Study::at_start(&context.settings())).into())
            }
        })
    }

    fn view(&self, context: &Context) -> View {
        let entry = |lesson| Entry::of(Subject::Lesson(lesson), &context.profile);
        View {
            offers: self.offers([Action::NextLesson, Action::Play, Action::AnalysisBoard], context),
            play_label: play_label(&context.profile),
            lessons: LESSONS.iter().map(entry).collect(),
            strategy: STRATEGY.iter().map(entry).collect(),
        }
    }
}

impl Sheet for Learn {}
