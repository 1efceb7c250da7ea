//! Playing on from the analysis board, as practice: from which side, and against whom.

use strum::IntoStaticStr;
use tamarack_engine::{Camper, Seat};

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route};
use crate::kinds::practice;
use crate::profile::study::Study;
use crate::session::Company;
use crate::views::players::{SeatChoice, seat_choices};

pub struct PlayOn {
    study: Study,
    side: Seat,
    camper: Camper,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    TakeSide(Seat),
    Choose(Camper),
    Play,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    /// A player who is alone has nothing to choose.
    pub sides: Vec<SeatChoice>,
    pub camper: Camper,
}

impl PlayOn {
    pub fn open(study: Study, context: &Context) -> Self {
        Self { side: study.board.side, study, camper: context.settings().camper }
    }
}

impl Interactive for PlayOn {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        match *action {
            Action::TakeSide(seat) => Offer::shown_if(self.study.viewer().holds(seat)),
            Action::Choose(_) | Action::Play => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::TakeSide(seat) => self.side = seat,
            Action::Choose(camper) => self.camper = camper,
            Action::Play => {
                return Some(Route::new_game(practice::from_study(
                    &self.study,
                    self.side,
                    self.camper,
                    context.profile.host(),
                )));
            }
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let (table, viewer) = (self.study.table(), self.study.viewer());
        let company = Company { seating: table.seating(), viewer: &viewer };
        View {
            offers: self.offers([Action::Play], context),
            sides: if viewer.is_shared() {
                seat_choices(company, viewer.seats.iter().copied(), self.side)
            } else {
                Vec::new()
            },
            camper: self.camper,
        }
    }
}

impl Sheet for PlayOn {}
