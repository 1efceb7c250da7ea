//! Rows of buttons of which one is pressed, and switches. A setting has the same control wherever it is shown.

use strum::VariantArray;
use tamarack_engine::{Camper, HomeRule, Hops, Level, Players, Seat};
use tamarack_play::app::Action;
use tamarack_play::profile::settings::{First, Setting, Settings};
use tamarack_play::say;
use tamarack_play::session::{colour_name, level_name};
use tamarack_play::views::players::SeatChoice;
use tamarack_play::words::Message;
use tamarack_table::Colour;

use super::pictures::marble;
use super::words::two_lines;
use crate::markup::{Tag, tag};

pub fn choices(legend: Message, note: Option<Message>, buttons: impl IntoIterator<Item = Tag>) -> Tag {
    tag("fieldset").with([tag("legend").with(two_lines(legend, &note)), tag("div.choices").with(buttons)])
}

pub fn choice(action: Action, is_chosen: bool) -> Tag {
    tag("button").on_click(action).set("aria-pressed", is_chosen)
}

/// Pressing it does `toggle`.
pub fn switch(label: Message, is_on: bool, toggle: Action) -> Tag {
    choice(toggle, is_on).set("class", "switch").text(label)
}

pub fn player_counts(chosen: Players, choose: fn(Players) -> Action) -> Tag {
    player_counts_from(Players::Two, chosen, choose)
}

pub fn player_counts_from(fewest: Players, chosen: Players, choose: fn(Players) -> Action) -> Tag {
    let button = |players: Players| {
        let label = say!("count-of-players", players = players.count());
        choice(choose(players), players == chosen).text(players.count()).label(label)
    };
    choices(say!("players"), None, Players::ALL.into_iter().filter(|&players| players >= fewest).map(button))
}

/// Each with its marble and its name.
pub fn seats(legend: Message, seats: &[SeatChoice], choose: fn(Seat) -> Action) -> Tag {
    let button = |seat: &SeatChoice| {
        choice(choose(seat.seat), seat.is_chosen).with([marble(seat.colour), tag("span.name").text(&seat.name)])
    };
    choices(legend, None, seats.iter().map(button)).set("class", "seat-choices").shown(seats.len() > 1)
}

pub fn levels(chosen: Option<Camper>, note: Option<Message>, choose: fn(Camper) -> Action) -> Tag {
    let button = |camper: Camper| choice(choose(camper), Some(camper) == chosen).text(level_name(camper));
    choices(say!("level"), note, Level::ALL.map(Camper::from).map(button))
}

pub fn colours(chosen: Colour, choose: fn(Colour) -> Action) -> Tag {
    let button =
        |&colour: &Colour| choice(choose(colour), colour == chosen).label(colour_name(colour)).with([marble(colour)]);
    choices(say!("own-colour"), None, Colour::VARIANTS.iter().map(button))
}

/// Makes the controls for the settings' values.
#[derive(Clone, Copy)]
pub struct SettingControls<'a> {
    pub values: &'a Settings,
    pub choose: fn(Setting) -> Action,
}

impl SettingControls<'_> {
    pub fn option(self, setting: Setting) -> Tag {
        let is_chosen = self.values.has(&setting);
        choice((self.choose)(setting), is_chosen)
    }

    pub fn switch(self, label: Message, is_on: bool, setting: fn(bool) -> Setting) -> Tag {
        switch(label, is_on, (self.choose)(setting(!is_on)))
    }

    pub fn first_move(self) -> Tag {
        let you = self.option(Setting::First(First::You)).text(say!("first-you"));
        let is_camper = self.values.seating().camper_at(self.values.players.after(Seat::default())).is_some();
        let rival = self.option(Setting::First(First::Camper)).text(if is_camper {
            say!("a-camper")
        } else {
            say!("a-friend")
        });
        choices(say!("first"), None, [you, rival])
    }

    pub fn hops(self) -> Tag {
        let classic = self.option(Setting::Hops(Hops::Classic)).text(say!("hops-classic"));
        let long = self.option(Setting::Hops(Hops::Long)).text(say!("hops-long"));
        choices(say!("hops"), None, [classic, long])
    }

    pub fn home_rule(self) -> Tag {
        let marbles = self.values.marbles;
        let thirty =
            self.option(Setting::Home(HomeRule::Thirty)).text(say!("home-thirty", turns = marbles.home_rule_turns()));
        let all = self.option(Setting::Home(HomeRule::AllTen)).text(say!("home-all-ten", marbles = marbles.count()));
        choices(say!("home-rule"), None, [thirty, all])
    }

    /// What the chosen hops mean.
    pub fn hops_in_words(self) -> Message {
        say!("hops-text", long = self.values.hops == Hops::Long)
    }

    /// What the chosen way to win means.
    pub fn home_rule_in_words(self) -> Message {
        match self.values.home {
            HomeRule::Thirty => say!("home-thirty-text", turns = self.values.marbles.home_rule_turns()),
            HomeRule::AllTen => say!("home-all-text"),
        }
    }
}
