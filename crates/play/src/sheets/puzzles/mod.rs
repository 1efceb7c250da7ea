//! Today's puzzle with the streak, the solo crossing, and the way to the packs and the calendar.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route, SheetRoute};
use crate::exercises::Subject;
use crate::exercises::day::Day;
use crate::exercises::puzzles::Pack;
use crate::kinds::solo;
use crate::profile::progress::Streak;
use crate::say;
use crate::words::Message;

pub struct Puzzles;

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    DailyPuzzle,
    PlaySolo,
    ShowPack(Pack),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub today: Day,
    pub has_solved_today: bool,
    pub streak: Streak,
    /// The fewest moves in which the player has made the solo crossing.
    pub solo: Option<u32>,
    /// Each with a line of small print.
    pub packs: Vec<(Pack, Message)>,
}

impl Interactive for Puzzles {
    type Action = Action;
    type View = View;

    fn offer(&self, _action: &Action, _context: &Context) -> Offer {
        Offer::OPEN
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        Some(match action {
            Action::DailyPuzzle => Route::Exercise(Subject::Daily(context.profile.today())),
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
        View {
            offers: self.offers([Action::DailyPuzzle, Action::PlaySolo], context),
            today: profile.today(),
            has_solved_today: profile.has_solved(Subject::Daily(profile.today())),
            streak: profile.streak(),
            solo: profile.statistics().solo,
            packs,
        }
    }
}

impl Sheet for Puzzles {}
