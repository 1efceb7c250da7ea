//! Settings.

use strum::VariantArray;
use tamarack_play::board::motion::Speed;
use tamarack_play::profile::settings::{Setting, Switch};
use tamarack_play::sheets::settings::{Action, View};
use tamarack_play::{app, say};

use super::markup::SheetMarkup;
use crate::markup::tag;
use crate::parts::buttons::{self, primary, row};
use crate::parts::choices::{SettingControls, choices, colours, levels, player_counts};
use crate::parts::pictures::icon;
use crate::parts::words::{aside, text};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let values = &view.values;
    let controls = SettingControls { values, choose };
    let speed =
        |&speed: &Speed| controls.option(Setting::Speed(speed)).text(say!("speed-value", speed = <&str>::from(speed)));
    let sounds = [
        controls.option(Setting::Sound(Switch::Off)).text(say!("off")),
        controls.option(Setting::Sound(Switch::On)).text(say!("on")),
    ];
    let level_note = view.level_applies_now.then(|| say!("level-note"));
    let body = [
        buttons.bare(Action::Language).with([icon("globe"), text(" "), text(say!("language"))]),
        levels(Some(values.camper), level_note, |camper| choose(Setting::Camper(camper))),
        choices(say!("speed"), None, Speed::VARIANTS.iter().map(speed)),
        choices(say!("sound"), None, sounds),
        colours(values.colour, |colour| choose(Setting::Colour(colour))),
        controls.switch(say!("easy-to-see"), values.easy_to_see, Setting::EasyToSee),
        controls.switch(say!("chain-marks"), values.chain_marks, Setting::ChainMarks),
        controls.switch(say!("remarks"), values.remarks, Setting::Remarks),
        tag("h3").text(say!("next-game")),
        aside(&view.next_level).shown(view.next_level.is_some()),
        player_counts(values.players, |players| choose(Setting::Players(players))),
        aside(&view.left_out).shown(!view.left_out.is_empty()),
        controls.first_move(),
        controls.home_rule().with([aside(controls.home_rule_in_words())]),
        controls.hops().with([aside(controls.hops_in_words())]),
        tag("h3").text(say!("backup")),
        row([buttons.plain(Action::Export), buttons.plain(Action::Import)]),
    ];
    // It appears once a setting has been changed that the game on the board cannot follow.
    let footer = tag("footer")
        .set("aria-live", "polite")
        .shown(buttons.offer(Action::StartNewGame).is_shown)
        .with([tag("p").text(say!("applies-to-next-game")), primary(buttons.plain(Action::StartNewGame))]);
    SheetMarkup::new(say!("settings"), body).footer(footer)
}

fn choose(setting: Setting) -> app::Action {
    app::Action::of_sheet(Action::Choose(setting))
}
