//! One seat of the set-up: a person or a camper, with a name, a badge and a colour.

use tamarack_engine::{self as engine, Camper};
use tamarack_table::{Badge, Colour};

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Route};
use crate::profile::settings::{Rivals, Setting, Settings};
use crate::profile::table_plan::TablePlan;
use crate::say;
use crate::session::{Company, Viewer};
use crate::views::players::{CamperCard, Face};
use crate::words::Message;

pub struct Seat {
    seat: engine::Seat,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// `None` seats a person.
    SetHolder(Option<Camper>),
    Rename(String),
    SetBadge(Badge),
    SetColour(Colour),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub title: Message,
    pub face: Face,
    pub camper: Option<CamperCard>,
    /// Who would take the seat from a person. The last person cannot leave.
    pub substitute: Option<Camper>,
    /// As it was typed. A person who plays alone is "You", and needs none.
    pub name: Option<String>,
    pub has_colours: bool,
}

impl Seat {
    pub fn new(seat: engine::Seat) -> Self {
        Self { seat }
    }

    /// Another tab may have made the table smaller.
    fn seat_in(&self, settings: &Settings) -> engine::Seat {
        if settings.players.seats().contains(&self.seat) { self.seat } else { engine::Seat::default() }
    }

    /// The chair of whoever plays this seat.
    fn chair_in(&self, settings: &Settings) -> engine::Seat {
        let seat = self.seat_in(settings);
        if settings.has_two_colours_each() { settings.lineup().chair_for_pair(seat) } else { seat }
    }

    fn is_only_person(&self, settings: &Settings) -> bool {
        let seating = settings.seating();
        Company { seating: &seating, viewer: &Viewer::of_everybody(&seating) }.is_you(self.seat_in(settings))
    }

    fn changed_lineup(&self, action: Action, settings: &Settings) -> TablePlan {
        let mut lineup = settings.lineup();
        let chair = self.chair_in(settings);
        match action {
            Action::SetHolder(camper) => {
                lineup.set_holder(chair, camper);
                if settings.has_two_colours_each() && camper.is_some() {
                    lineup.set_holder(chair.opposite(), camper);
                }
            }
            Action::Rename(name) => lineup.rename(chair, &name),
            Action::SetBadge(badge) => lineup.set_badge(chair, badge),
            Action::SetColour(colour) => lineup.set_colour(self.seat_in(settings), colour),
        }
        lineup
    }
}

impl Interactive for Seat {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let settings = context.settings();
        Offer::shown_if(match action {
            Action::SetHolder(_) => !self.is_only_person(&settings),
            Action::Rename(_) => !self.is_only_person(&settings) && settings.rivals != Rivals::Campers,
            Action::SetBadge(_) => settings.seating().camper_at(self.seat_in(&settings)).is_none(),
            // On the ladder, a camper's colour follows from the player's.
            Action::SetColour(_) => {
                settings.rivals != Rivals::Campers || self.seat_in(&settings) == engine::Seat::default()
            }
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let settings = context.settings();
        context.choose(match action {
            Action::SetColour(colour) if settings.rivals == Rivals::Campers => Setting::Colour(colour),
            _ => Setting::Lineup(self.changed_lineup(action, &settings)),
        });
        None
    }

    fn view(&self, context: &Context) -> View {
        let settings = context.settings();
        let seating = settings.seating();
        let seat = self.seat_in(&settings);
        let company = Company { seating: &seating, viewer: &Viewer::of_everybody(&seating) };
        let camper = seating.camper_at(seat);
        let has_company = !self.is_only_person(&settings);
        let name = settings.lineup().chair(self.chair_in(&settings)).map(|chair| chair.name().to_owned());
        View {
            title: say!("player").about(company, seat),
            face: Face::of(&seating, seat),
            camper: camper.map(|camper| CamperCard::of(camper, context.profile.statistics())),
            substitute: has_company.then(|| camper.unwrap_or(settings.camper)),
            name: name.filter(|name| self.offer(&Action::Rename(name.clone()), context).is_shown),
            has_colours: self.offer(&Action::SetColour(Colour::default()), context).is_shown,
        }
    }
}

impl Sheet for Seat {}
