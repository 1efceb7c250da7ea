//! The list of the kinds, and which of them a new game is.

use tamarack_engine::{Hops, Players};
use tamarack_table::{Event, HeadStart, Match};

use super::against_campers::AgainstCampers;
use super::at_table::AtTable;
use super::by_link::ByLink;
use super::kind::{Kind, Sides};
use super::online::Online;
use super::practice::Practice;
use super::solo::Solo;
use super::with_friends::WithFriends;
use crate::profile::settings::{Rivals, Settings};
use crate::profile::{Host, Mode, Save, Seats};
use crate::session::{Company, Viewer};

pub fn of(save: &Save) -> Box<dyn Kind> {
    match save.mode {
        Mode::AgainstCampers => Box::new(AgainstCampers),
        Mode::WithFriends => Box::new(WithFriends),
        Mode::AtTable => Box::new(AtTable),
        Mode::Online => Box::new(Online),
        Mode::Solo => Box::new(Solo::default()),
        Mode::Practice { from, seats } => Box::new(Practice { from, seats }),
        Mode::ByLink { tag, settled } => Box::new(ByLink::new(tag, settled, save)),
    }
}

/// The game that Play begins.
pub fn next_game(settings: &Settings, host: &dyn Host) -> Save {
    let table = settings.next_match();
    let seats = match settings.rivals {
        Rivals::Campers => Seats::FromSettings,
        Rivals::Mixed | Rivals::Friends => Seats::FromTable,
    };
    ordinary_game(&table, Viewer::of_everybody(table.seating()), seats, host)
}

/// A game at this device from the ordinary start.
pub fn ordinary_game(table: &Match, viewer: Viewer, seats: Seats, host: &dyn Host) -> Save {
    let is_crossing = table.rules().hops == Hops::Classic && table.variant().is_classic();
    let company = Company { seating: table.seating(), viewer: &viewer };
    let mode = match (table.players(), seats) {
        (Players::Solo, _) if is_crossing => Mode::Solo,
        (Players::Solo, _) => Mode::Practice { from: 0, seats },
        (_, Seats::FromTable) => Mode::AtTable,
        (_, Seats::FromSettings) if company.has_friends_here() => Mode::WithFriends,
        (_, Seats::FromSettings) => Mode::AgainstCampers,
    };
    Save::new(host, table, viewer, mode)
}

/// Another game between the players of the `last`, under its rules.
pub fn play_again(last: &Save, sides: Sides, host: &dyn Host) -> Save {
    let rematch = of(last).rematch(last, sides, host);
    let side = last.viewer.side;
    let has_opened = last.game.start.turn() == side;
    let opens = if sides == Sides::Same { has_opened } else { !has_opened };
    let usual_opener = if opens { side } else { last.players().after(side) };

    let opener = rematch.map_or(usual_opener, |(_, opener)| opener);
    let mut table = Match::new(last.variant().without_places(), opener, last.seating.clone());
    if let Some(HeadStart { seat, moves }) = last.table().head_start() {
        table.apply(Event::GiveHeadStart { seat, moves }).expect("the last game had this head start");
    }
    match rematch {
        Some((mode, _)) => Save::new(host, &table, last.viewer.clone(), mode),
        None => ordinary_game(&table, last.viewer.clone(), last.mode.seats(), host),
    }
}
