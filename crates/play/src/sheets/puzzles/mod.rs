//! Today's puzzle with the streak, the rated ones, the player's own mistakes, the solo crossing, and
//! the way to the packs and the calendar.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route, SheetRoute};
use crate::exercises::Subject;
use crate::exercises::day::Day;
use crate::exercises::puzzles::{Pack, PuzzleId};
use crate::kinds::solo;
use crate::profile::progress::Streak;
use crate::say;
use crate::words::Message;

pub struct Puzzles;

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    DailyPuzzle,
    RatedPuzzle,
    OwnMistakes,
    PlaySolo,
    ShowPack(Pack),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub today: Day,
    pub has_solved_today: bool,
    pub streak: Streak,
    pub rating: Option<u32>,
    /// How many are due.
    pub mistakes: usize,
    /// How many more will come back.
    pub later_mistakes: usize,
    /// The fewest moves in which the player has made the solo crossing.
    pub solo: Option<u32>,
    /// Each with a line of small print.
    pub packs: Vec<(Pack, Message)>,
}

impl Interactive for Puzzles {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let profile = &context.profile;
        match *action {
            Action::OwnMistakes => Offer::shown_if(profile.mistakes().any(|(_, mistake)| !mistake.is_mended))
                .enabled_if(profile.due_mistakes().next().is_some()),
            Action::ShowPack(pack) => Offer::shown_if(pack != Pack::Rated),
            Action::DailyPuzzle | Action::RatedPuzzle | Action::PlaySolo => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        Some(match action {
            Action::DailyPuzzle => Route::Exercise(Subject::Daily(context.profile.today())),
            Action::RatedPuzzle => Route::RatedPuzzles(None),
            Action::OwnMistakes => Route::Mistakes,
            Action::PlaySolo => Route::new_game(solo::begin(context.profile.host())),
            Action::ShowPack(pack) => Route::InnerSheet(SheetRoute::Pack(pack)),
        })
    }

    fn view(&self, context: &Context) -> View {
        let profile = &context.profile;
        let with_progress = |pack: Pack| {
            let solved = pack.puzzles().filter(|&id| profile.has_solved(Subject::Puzzle(id))).count();
            (pack, say!("pack-progress", solved = solved, all = pack.size()))
        };
        let mut packs = Vec::from(Pack::KINDS.map(with_progress));
        packs.push((Pack::Daily, say!("calendar")));
        let mistakes = profile.due_mistakes().count();
        View {
            offers: self
                .offers([Action::DailyPuzzle, Action::RatedPuzzle, Action::OwnMistakes, Action::PlaySolo], context),
            today: profile.today(),
            has_solved_today: profile.has_solved(Subject::Daily(profile.today())),
            streak: profile.streak(),
            rating: profile.puzzle_rating().value(),
            mistakes,
            later_mistakes: profile.mistakes().filter(|(_, mistake)| !mistake.is_mended).count() - mistakes,
            solo: profile.statistics().solo,
            packs,
        }
    }
}

impl Sheet for Puzzles {
    fn next_puzzle(&self, context: &Context) -> Option<PuzzleId> {
        context.profile.puzzle_rating().next(None)
    }
}
