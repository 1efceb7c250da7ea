//! A line about a solved daily puzzle, with nothing of its solution.

use strum::IntoStaticStr;

use super::sheet::{News, Sheet};
use crate::context::{Context, Effect, Interactive, Offer, Offers, Route, ShareResult};
use crate::exercises::Subject;
use crate::exercises::day::Day;
use crate::exercises::puzzles::{FIRST_DAY, PuzzleId};
use crate::profile::progress::can_be_finished;
use crate::say;
use crate::words::Message;

const MOST_MISS_MARKS: u32 = 5;
const MOST_HINT_MARKS: u32 = 3;

pub struct ShareDaily {
    day: Day,
    result: Option<ShareResult>,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    CopyResult,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub line: Vec<Message>,
    pub result: Option<Message>,
}

impl ShareDaily {
    pub fn open(day: Day, context: &mut Context) -> Self {
        context.ask(Effect::CopyShown);
        Self { day, result: None }
    }

    fn line(&self, context: &Context) -> Vec<Message> {
        let profile = &context.profile;
        let attempt = profile.attempt(Subject::Daily(self.day)).unwrap_or_default();
        let misses = "🟠".repeat(attempt.misses.min(MOST_MISS_MARKS) as usize);
        let hints = "💡".repeat(attempt.hints.min(MOST_HINT_MARKS) as usize);
        let mut line = vec![say!(
            "daily-result",
            number = self.day - FIRST_DAY + 1,
            marks = format!("{misses}{hints}🟢"),
            tries = attempt.misses.saturating_add(1),
            hints = attempt.hints
        )];
        let is_part_of_streak = attempt.begun_on() <= self.day && can_be_finished(self.day, profile.today());
        let days = profile.streak().current;
        if is_part_of_streak && days > 1 {
            line.push(say!("solved-streak", days = days));
        }
        // By its id, it is the same puzzle whenever the link is opened.
        if let Some(link) = context.link_target.with_parameter(&format!("puzzle={}", PuzzleId::of_day(self.day))) {
            line.push(say!("verbatim", text = link));
        }
        line
    }
}

impl Interactive for ShareDaily {
    type Action = Action;
    type View = View;

    fn offer(&self, Action::CopyResult: &Action, _context: &Context) -> Offer {
        Offer::OPEN
    }

    fn update(&mut self, Action::CopyResult: Action, context: &mut Context) -> Option<Route> {
        *self = Self::open(self.day, context);
        None
    }

    fn view(&self, context: &Context) -> View {
        View {
            offers: self.offers([Action::CopyResult], context),
            line: self.line(context),
            result: self.result.map(ShareResult::in_words),
        }
    }
}

impl Sheet for ShareDaily {
    fn hear(&mut self, news: News, _context: &mut Context) -> Option<Route> {
        if let News::Shared(result) = news {
            self.result = Some(result);
        }
        None
    }
}
