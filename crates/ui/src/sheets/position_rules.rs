//! The players and the rules of a position that is being set up.

use tamarack_engine::Players;
use tamarack_play::profile::settings::Setting;
use tamarack_play::sheets::position_rules::{Action, View};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::buttons::{self, primary};
use crate::parts::choices::{SettingControls, player_counts_from, switch};
use crate::parts::rules;
use crate::parts::words::warning;

pub fn markup(view: &View) -> SheetMarkup {
    let controls = SettingControls { values: &view.values, choose };
    let places = switch(say!("rule-places"), view.places, app::Action::of_sheet(Action::PlayForPlaces(!view.places)));
    let body = [
        player_counts_from(Players::Solo, view.values.players, |players| choose(Setting::Players(players))),
        tag("div.group").with(rules::of_play(controls)).with([places]),
    ];
    let done = primary(buttons::of_sheet(&view.offers).plain(Action::Done));
    SheetMarkup::new(say!("rules"), body).footer(tag("footer").with([warning(&view.warnings), done]))
}

fn choose(setting: Setting) -> app::Action {
    app::Action::of_sheet(Action::Choose(setting))
}
