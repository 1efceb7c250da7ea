//! The rules of an online table.

use tamarack_play::profile::settings::Setting;
use tamarack_play::sheets::table_rules::{Action, CLOCKS, View};
use tamarack_play::views::online::clock_name;
use tamarack_play::{app, say};
use tamarack_protocol::Clock;

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, primary};
use crate::parts::choices::{SettingControls, choice, choices, player_counts};
use crate::parts::rules;
use crate::parts::words::{aside, nothing, warning};

pub fn markup(view: &View) -> SheetMarkup {
    let controls = SettingControls { values: &view.values, choose };
    let single_rules = || {
        tag("div.group")
            .with(rules::of_play(controls))
            .with([rules::two_colours_each(controls)])
            .with([rules::head_start(controls), rules::head_start_for(controls, &view.people)])
    };
    let body = [
        warning(&view.warning),
        player_counts(view.values.players, |players| choose(Setting::Players(players))),
        clocks(view.clock),
        rules::named_games(controls, view.game),
        rules::more(buttons::of_sheet(&view.offers).bare(Action::MoreRules), view.shows_single_rules),
        if view.shows_single_rules { single_rules() } else { nothing() },
    ];
    let done = primary(buttons::close().key("done").text(say!("done")));
    SheetMarkup::new(say!("table-rules"), body).footer(tag("footer").with([done]))
}

fn choose(setting: Setting) -> app::Action {
    app::Action::of_sheet(Action::Choose(setting))
}

fn clocks(chosen: Option<Clock>) -> Tag {
    let option =
        |clock| choice(app::Action::of_sheet(Action::SetClock(clock)), clock == chosen).text(clock_name(clock));
    let help = match chosen {
        None => say!("no-clock-help"),
        Some(Clock::Quick { minutes, seconds }) => {
            say!("quick-clock-help", minutes = u32::from(minutes), seconds = u32::from(seconds))
        }
        Some(Clock::Days(_)) => say!("slow-clock-help"),
    };
    choices(say!("clock"), None, CLOCKS.map(option)).set("id", "clocks").with([aside(help)])
}
