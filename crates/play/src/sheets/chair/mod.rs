//! One seat of an online table: who has it, the player's own name and badge, and the seat of somebody who is away.

use strum::IntoStaticStr;
use tamarack_engine::{Camper, Seat};
use tamarack_protocol::{self as protocol, AWAY_MS, Act, Cause, Command, Introduction, Occupant, TableId};
use tamarack_table::{Badge, Name};

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route};
use crate::online::Followed;
use crate::profile::settings::Setting;
use crate::say;
use crate::views::online::{self, Sitter};
use crate::views::players::CamperCard;
use crate::words::Message;

pub struct Chair {
    table: TableId,
    seat: Seat,
    /// As it was typed. The server has it without its outer spaces, and a moment later.
    name: String,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Seat(Occupant),
    Rename(String),
    SetBadge(Badge),
    GiveToCamper,
    ReopenSeat,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub sitter: Option<Sitter>,
    /// For the maker.
    pub choice: Option<Choice>,
    pub camper: Option<CamperCard>,
    /// For a seat of the player's own.
    pub name: Option<String>,
    /// For that of somebody else.
    pub absence_help: Option<Message>,
    pub warning: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// `None` for a person elsewhere.
    pub present: Option<Occupant>,
    /// Who would sit down if a camper were chosen.
    pub camper: Camper,
}

impl Chair {
    pub fn open(table: TableId, seat: Seat, context: &Context) -> Self {
        let mut sheet = Self { table, seat, name: String::new() };
        let name = sheet.find(context).and_then(|(_, chair)| chair.person.as_ref()?.name.clone());
        sheet.name = name.unwrap_or_default();
        sheet
    }

    fn find<'a>(&self, context: &'a Context) -> Option<(&'a Followed, &'a protocol::Chair)> {
        let table = context.online.table(self.table)?;
        Some((table, table.table().chair(self.seat)?))
    }

    /// The player's first seat has the name and the badge that the device remembers.
    fn introduce(&self, badge: Option<Badge>, context: &mut Context) {
        let is_first_seat = self.find(context).is_some_and(|(table, _)| table.viewer.side == self.seat);
        if is_first_seat {
            context.choose(Setting::Name(self.name.clone()));
        }
        if let Some(badge) = badge.filter(|_| is_first_seat) {
            context.choose(Setting::Badge(badge));
        }
        let who = Introduction { name: Some(self.name.clone()), badge };
        context.online.withdraw(
            |command| matches!(command, Command::Act { act: Act::Rename { seat, .. }, .. } if *seat == self.seat),
        );
        context.online.act(self.table, Act::Rename { seat: self.seat, who });
    }
}

impl Interactive for Chair {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let Some((table, chair)) = self.find(context) else { return Offer::HIDDEN };
        let is_own = table.is_own(self.seat);
        let person = chair.person.as_ref();
        let absence = table.table().check_is_absent(self.seat, context.online.time_at(table));
        let could_be_absent = !is_own && absence != Err(Cause::NotNow);
        match action {
            Action::Seat(_) => Offer::shown_if(table.can_arrange() && !person.is_some_and(|person| person.is_maker)),
            Action::Rename(_) | Action::SetBadge(_) => Offer::shown_if(is_own),
            Action::GiveToCamper => {
                Offer::shown_if(could_be_absent && chair.camper.is_none()).enabled_if(absence.is_ok())
            }
            Action::ReopenSeat => {
                let is_closed = person.is_some_and(|person| !person.is_reopened);
                Offer::shown_if(could_be_absent && is_closed && !table.is_over()).enabled_if(absence.is_ok())
            }
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let seat = self.seat;
        match action {
            Action::Seat(occupant) => {
                self.name.clear();
                let step = self.find(context)?.0.table().step;
                // An earlier choice that is sent again must not undo this one.
                context.online.withdraw(|command| {
                    matches!(command, Command::Act { act: Act::Seat { seat: other, .. }, .. } if *other == seat)
                });
                context.online.act(self.table, Act::Seat { step, seat, occupant });
            }
            Action::Rename(name) => {
                self.name = Name::allowed_part(&name);
                let badge = self.find(context)?.1.person.as_ref()?.badge;
                self.introduce(badge, context);
            }
            Action::SetBadge(badge) => self.introduce(Some(badge), context),
            Action::GiveToCamper => {
                context.online.act(self.table, Act::GiveToCamper { seat });
                return Some(Route::CloseSheets);
            }
            Action::ReopenSeat => {
                context.online.act(self.table, Act::Reopen { seat });
                return Some(Route::CloseSheet);
            }
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let Some((table, chair)) = self.find(context) else { return View::default() };
        let offers = self.offers([Action::GiveToCamper, Action::ReopenSeat], context);
        let is_own = table.is_own(self.seat);
        let seated_camper = chair.camper.filter(|_| chair.person.is_none());
        let present = match seated_camper {
            Some(camper) => Some(Occupant::Camper(camper)),
            None if chair.is_open() => Some(Occupant::Open),
            None => is_own.then_some(Occupant::Companion),
        };
        let choice = Choice { present, camper: seated_camper.unwrap_or(context.settings().camper) };
        let has_absence_choices = offers.actions().next().is_some();
        let name = online::name_of(self.seat, table);
        let seconds = AWAY_MS / 1000;
        let absence_help = if table.is_over() {
            say!("rematch-absence-help", name = name, seconds = seconds)
        } else {
            say!("absence-help", name = name, seconds = seconds)
        };
        View {
            offers,
            sitter: Some(Sitter::of(chair, table)),
            choice: self.offer(&Action::Seat(Occupant::Open), context).is_shown.then_some(choice),
            camper: seated_camper.map(|camper| CamperCard::of(camper, context.profile.statistics())),
            name: is_own.then(|| self.name.clone()),
            absence_help: has_absence_choices.then_some(absence_help),
            warning: online::trouble(context),
        }
    }
}

impl Sheet for Chair {
    fn is_still_possible(&self, context: &Context) -> bool {
        self.find(context).is_some_and(|(table, chair)| table.has_choices_for(chair))
    }
}
