//! A line about a solved daily puzzle, with nothing of its solution.

use strum::IntoStaticStr;
use tamarack_table::Colour;

use super::sheet::{News, Sheet};
use crate::board::geometry::Point;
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
    marbles: Vec<(Colour, Vec<Point>)>,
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
    /// For a small picture of the puzzle.
    pub marbles: Vec<(Colour, Vec<Point>)>,
    pub words: Vec<Message>,
    pub has_link: bool,
    /// The words and the link together.
    pub line: Vec<Message>,
    /// Whether that is shown, because the browser would not copy it.
    pub is_copied_by_hand: bool,
    pub result: Option<Message>,
}

impl ShareDaily {
    pub fn new(day: Day, marbles: Vec<(Colour, Vec<Point>)>) -> Self {
        Self { day, marbles, result: None }
    }

    fn words(&self, context: &Context) -> Vec<Message> {
        let profile = &context.profile;
        let attempt = profile.attempt(Subject::Daily(self.day)).unwrap_or_default();
        let misses = "🟠".repeat(attempt.misses.min(MOST_MISS_MARKS) as usize);
        let hints = "💡".repeat(attempt.hints.min(MOST_HINT_MARKS) as usize);
        let mut words = vec![say!(
            "daily-result",
            number = self.day - FIRST_DAY + 1,
            marks = format!("{misses}{hints}🟢"),
            tries = attempt.misses.saturating_add(1),
            hints = attempt.hints
        )];
        let is_part_of_streak = attempt.begun_on() <= self.day && can_be_finished(self.day, profile.today());
        let days = profile.streak().current;
        if is_part_of_streak && days > 1 {
            words.push(say!("solved-streak", days = days));
        }
        words
    }

    /// By its id, it is the same puzzle whenever the link is opened.
    fn link(&self, context: &Context) -> Option<String> {
        context.link_target.with_parameter(&format!("puzzle={}", PuzzleId::of_day(self.day)))
    }

    fn line(&self, context: &Context) -> Vec<Message> {
        let mut line = self.words(context);
        line.extend(self.link(context).map(|link| say!("verbatim", text = link)));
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
        self.result = None;
        context.ask(Effect::CopyWords(self.line(context)));
        None
    }

    fn view(&self, context: &Context) -> View {
        View {
            offers: self.offers([Action::CopyResult], context),
            marbles: self.marbles.clone(),
            words: self.words(context),
            has_link: self.link(context).is_some(),
            line: self.line(context),
            is_copied_by_hand: self.result == Some(ShareResult::ByHand),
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
