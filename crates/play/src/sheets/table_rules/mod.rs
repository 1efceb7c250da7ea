//! The rules of an online table: how many seats, which game, and the clock.

use strum::IntoStaticStr;
use tamarack_engine::{Marbles, Players, Seat};
use tamarack_protocol::{Act, Clock, Command, HouseRules, TableId};

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route};
use crate::online::Followed;
use crate::profile::named_game::NamedGame;
use crate::profile::settings::{Setting, Settings};
use crate::views::house_rules::{self, Person};
use crate::views::online;
use crate::words::Message;

pub const CLOCKS: [Option<Clock>; 6] = [
    None,
    Some(Clock::Quick { minutes: 2, seconds: 3 }),
    Some(Clock::USUAL),
    Some(Clock::Quick { minutes: 15, seconds: 10 }),
    Some(Clock::Days(1)),
    Some(Clock::Days(3)),
];

pub struct TableRules {
    table: TableId,
    shows_single_rules: bool,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Choose(Setting),
    SetClock(Option<Clock>),
    MoreRules,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    /// The rules, in the form that their controls take.
    pub values: Settings,
    pub game: Option<NamedGame>,
    pub clock: Option<Clock>,
    pub shows_single_rules: bool,
    /// Those who could have the head start.
    pub people: Vec<Person>,
    pub warning: Option<Message>,
}

impl TableRules {
    pub fn new(table: TableId) -> Self {
        Self { table, shows_single_rules: false }
    }

    fn rules(&self, context: &Context) -> HouseRules {
        context.online.table(self.table).map(|table| context.online.rules_at(table)).unwrap_or_default()
    }
}

fn as_settings(rules: HouseRules) -> Settings {
    let HouseRules {
        players, marbles, hops, home, keep_out, teams, two_colours_each, head_start, head_start_for, ..
    } = rules;
    Settings {
        players,
        marbles,
        hops,
        home,
        keep_out,
        teams,
        two_colours_each,
        head_start,
        head_start_for,
        ..Settings::default()
    }
}

/// Whatever was chosen last holds, and the rest gives way to it.
fn with(rules: HouseRules, setting: Setting) -> HouseRules {
    let mut settings = as_settings(rules);
    settings.set(setting.clone());
    if !settings.variant().conflicts(settings.players).is_empty() {
        match setting {
            Setting::Marbles(Marbles::Fifteen) => settings.players = Players::Two,
            Setting::Teams(true) => settings.players = Players::Four,
            _ => {}
        }
    }
    let variant = settings.variant().suited_to(settings.players);
    let Settings { players, hops, home, keep_out, head_start, head_start_for, .. } = settings;
    let mut changed = HouseRules {
        players,
        marbles: variant.marbles,
        hops,
        home,
        keep_out,
        teams: variant.rules.teams,
        two_colours_each: settings.has_two_colours_each(),
        head_start,
        head_start_for,
        clock: rules.clock,
    };
    if !changed.seats().contains(&head_start_for) {
        changed.head_start_for = Seat::default();
    }
    changed
}

impl Interactive for TableRules {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        Offer::shown_if(match action {
            Action::Choose(setting) => with(self.rules(context), setting.clone()).are_sound(),
            Action::SetClock(clock) => CLOCKS.contains(clock),
            Action::MoreRules => true,
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let rules = match action {
            Action::Choose(setting) => with(self.rules(context), setting),
            Action::SetClock(clock) => HouseRules { clock, ..self.rules(context) },
            Action::MoreRules => {
                self.shows_single_rules = !self.shows_single_rules;
                return None;
            }
        };
        context.online.withdraw(
            |command| matches!(command, Command::Act { act: Act::Arrange { .. }, table } if *table == self.table),
        );
        context.online.act(self.table, Act::Arrange { rules });
        None
    }

    fn view(&self, context: &Context) -> View {
        let Some(table) = context.online.table(self.table) else { return View::default() };
        let rules = self.rules(context);
        let values = as_settings(rules);
        let is_in_step = rules.head_start > 0 && rules.seats() == table.table().rules.seats();
        View {
            offers: self.offers([Action::MoreRules], context),
            game: values.named_game(),
            values,
            clock: rules.clock,
            shows_single_rules: self.shows_single_rules,
            people: if is_in_step { house_rules::people(table.company(), rules.head_start_for) } else { Vec::new() },
            warning: online::trouble(context),
        }
    }
}

impl Sheet for TableRules {
    fn is_still_possible(&self, context: &Context) -> bool {
        context.online.table(self.table).is_some_and(Followed::can_arrange)
    }
}
