//! The calendar of daily puzzles, the packs, and the solo crossing.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Behind, Context, Interactive, Offer, Offers, Route};
use crate::exercises::Subject;
use crate::exercises::day::Day;
use crate::exercises::puzzles::{FIRST_DAY, Pack};
use crate::kinds::solo;
use crate::profile::Profile;
use crate::profile::progress::Streak;
use crate::views::entry::{Entry, State};

pub struct Puzzles {
    /// The pack that is listed.
    pack: Pack,
    /// A day of the month that the calendar shows. Without one, it shows this month.
    month: Option<Day>,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    ShowPack(Pack),
    EarlierMonth,
    LaterMonth,
    Open(Subject),
    PlaySolo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub pack: Pack,
    /// Its puzzles or, of the daily ones, a month's.
    pub entries: Vec<Entry>,
    /// The first day of that month.
    pub month: Day,
    pub today: Day,
    /// From 0 for Monday.
    pub first_weekday: usize,
    pub streak: Streak,
    pub solo: Option<u32>,
}

impl Puzzles {
    /// It opens at the puzzle on the board, or else at today's.
    pub fn open(behind: &Behind) -> Self {
        match behind.exercise {
            Some(Subject::Puzzle(id)) => Self { pack: id.pack, month: None },
            other => Self { pack: Pack::Daily, month: other.and_then(Subject::day) },
        }
    }

    fn month(&self, profile: &Profile) -> std::ops::Range<Day> {
        self.month.unwrap_or(profile.today()).month()
    }
}

impl Interactive for Puzzles {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let profile = &context.profile;
        match *action {
            Action::ShowPack(_) | Action::PlaySolo => Offer::OPEN,
            Action::EarlierMonth => Offer::OPEN.enabled_if(self.month(profile).start > FIRST_DAY),
            Action::LaterMonth => Offer::OPEN.enabled_if(self.month(profile).end <= profile.today()),
            Action::Open(subject) => Offer::OPEN.enabled_if(entry(subject, profile).state != State::Closed),
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::ShowPack(pack) => *self = Self { pack, month: None },
            Action::EarlierMonth => self.month = Some(self.month(&context.profile).start.before()),
            Action::LaterMonth => self.month = Some(self.month(&context.profile).end),
            Action::Open(subject) => return Some(Route::Exercise(subject)),
            Action::PlaySolo => return Some(Route::new_game(solo::begin(context.profile.host()))),
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let profile = &context.profile;
        let month = self.month(profile);
        let subjects: Vec<Subject> = match self.pack {
            Pack::Daily => (month.start.0..month.end.0).map(|day| Subject::Daily(Day(day))).collect(),
            pack => pack.puzzles().map(Subject::Puzzle).collect(),
        };
        View {
            offers: self.offers([Action::EarlierMonth, Action::LaterMonth, Action::PlaySolo], context),
            pack: self.pack,
            entries: subjects.into_iter().map(|subject| entry(subject, profile)).collect(),
            month: month.start,
            today: profile.today(),
            first_weekday: context.languages.spoken.first_weekday,
            streak: profile.streak(),
            solo: profile.statistics().solo,
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::EarlierMonth | Action::LaterMonth)
    }
}

impl Sheet for Puzzles {}

/// The calendar goes back to the first daily puzzle, and gives away none to come.
fn entry(subject: Subject, profile: &Profile) -> Entry {
    let today = profile.today();
    let is_out = match subject {
        Subject::Daily(day) => (FIRST_DAY.min(today)..=today).contains(&day),
        Subject::Puzzle(id) => id.pack != Pack::Daily,
        Subject::Lesson(_) => false,
    };
    let entry = Entry::of(subject, profile);
    if is_out || entry.state == State::Solved { entry } else { Entry { subject, state: State::Closed } }
}
