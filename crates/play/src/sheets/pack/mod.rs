//! The puzzles of one pack, or the calendar of the daily ones.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Behind, Context, Interactive, Offer, Offers, Route};
use crate::exercises::Subject;
use crate::exercises::day::Day;
use crate::exercises::puzzles::{self, FIRST_DAY};
use crate::profile::Profile;
use crate::views::entry::{Entry, State};

pub struct Pack {
    pack: puzzles::Pack,
    /// A day of the month that the calendar shows. Without one, it shows this month.
    month: Option<Day>,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    EarlierMonth,
    LaterMonth,
    Open(Subject),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub pack: puzzles::Pack,
    /// Its puzzles or, of the daily ones, a month's.
    pub entries: Vec<Entry>,
    /// The first day of that month.
    pub month: Day,
    pub today: Day,
    /// From 0 for Monday.
    pub first_weekday: usize,
}

impl Pack {
    /// The calendar opens at the daily puzzle on the board, or else at today's.
    pub fn open(pack: puzzles::Pack, behind: &Behind) -> Self {
        Self { pack, month: behind.exercise.and_then(Subject::day) }
    }

    fn month(&self, profile: &Profile) -> std::ops::Range<Day> {
        self.month.unwrap_or(profile.today()).month()
    }
}

impl Interactive for Pack {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let profile = &context.profile;
        match *action {
            Action::EarlierMonth => Offer::OPEN.enabled_if(self.month(profile).start > FIRST_DAY),
            Action::LaterMonth => Offer::OPEN.enabled_if(self.month(profile).end <= profile.today()),
            Action::Open(subject) => Offer::OPEN.enabled_if(entry(subject, profile).state != State::Closed),
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::EarlierMonth => self.month = Some(self.month(&context.profile).start.before()),
            Action::LaterMonth => self.month = Some(self.month(&context.profile).end),
            Action::Open(subject) => return Some(Route::Exercise(subject)),
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let profile = &context.profile;
        let month = self.month(profile);
        let subjects: Vec<Subject> = match self.pack {
            puzzles::Pack::Daily => (month.start.0..month.end.0).map(|day| Subject::Daily(Day(day))).collect(),
            pack => pack.puzzles().map(Subject::Puzzle).collect(),
        };
        View {
            offers: self.offers([Action::EarlierMonth, Action::LaterMonth], context),
            pack: self.pack,
            entries: subjects.into_iter().map(|subject| entry(subject, profile)).collect(),
            month: month.start,
            today: profile.today(),
            first_weekday: context.languages.spoken.first_weekday,
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::EarlierMonth | Action::LaterMonth)
    }
}

impl Sheet for Pack {}

/// The calendar goes back to the first daily puzzle, and gives away none to come.
fn entry(subject: Subject, profile: &Profile) -> Entry {
    let today = profile.today();
    let is_out = match subject {
        Subject::Daily(day) => (FIRST_DAY.min(today)..=today).contains(&day),
        Subject::Puzzle(id) => id.pack != puzzles::Pack::Daily,
        Subject::Lesson(_) => false,
    };
    let entry = Entry::of(subject, profile);
    if is_out || entry.state == State::Solved { entry } else { Entry { subject, state: State::Closed } }
}
