//! The rating, what the reviews have shown, and the results against each camper.

use strum::IntoStaticStr;
use tamarack_engine::{Camper, Players};

use super::sheet::Sheet;
use crate::advice::slip::SlipKind;
use crate::context::{Behind, Context, Interactive, Loss, Offer, Offers, Route, SheetRoute};
use crate::exercises::Subject;
use crate::exercises::lessons::Lesson;
use crate::exercises::puzzles::PuzzleKind;
use crate::profile::insights::Insights;
use crate::profile::statistics::Tally;
use crate::views::house_rules;
use crate::words::Message;

pub struct Statistics {
    /// The size of the games that are shown.
    players: Players,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Show(Players),
    /// These two are practice against the most common kind of slip.
    TakeLesson,
    SolvePuzzles,
    Reset,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub players: Players,
    /// Those of the three levels, and of any other camper that has been played.
    pub tallies: Vec<Tally>,
    pub solo: Option<u32>,
    pub rating: Vec<Message>,
    /// Before the first rated duel, and after each.
    pub ratings: Vec<u32>,
    pub reviewed_games: usize,
    pub insights: Option<Insights>,
}

impl Statistics {
    pub fn open(behind: &Behind, context: &Context) -> Self {
        Self { players: behind.players.unwrap_or(context.profile.settings().players).max(Players::Two) }
    }
}

fn most_common_slip(context: &Context) -> Option<SlipKind> {
    Insights::of(context.profile.reviews())?.most_common
}

impl Interactive for Statistics {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        match *action {
            Action::Show(players) => Offer::shown_if(players != Players::Solo),
            Action::TakeLesson | Action::SolvePuzzles => Offer::shown_if(most_common_slip(context).is_some()),
            Action::Reset => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Show(players) => {
                self.players = players;
                None
            }
            Action::TakeLesson => Some(Route::Exercise(Subject::Lesson(Lesson::against(most_common_slip(context)?)))),
            Action::SolvePuzzles => Some(Route::RatedPuzzles(most_common_slip(context).map(PuzzleKind::against))),
            Action::Reset => Some(Route::InnerSheet(SheetRoute::Confirm(Loss::Statistics))),
        }
    }

    fn view(&self, context: &Context) -> View {
        let statistics = context.profile.statistics();
        let tallies = Camper::all().map(|camper| statistics.tally(self.players, camper));
        View {
            offers: self.offers([Action::TakeLesson, Action::SolvePuzzles, Action::Reset], context),
            players: self.players,
            tallies: tallies.filter(|tally| tally.games() > 0 || tally.camper.level().is_some()).collect(),
            solo: statistics.solo,
            rating: house_rules::rating(statistics.rating.value(), context.profile.settings()),
            ratings: statistics.rating.history.clone(),
            reviewed_games: context.profile.reviews().len(),
            insights: Insights::of(context.profile.reviews()),
        }
    }
}

impl Sheet for Statistics {}
