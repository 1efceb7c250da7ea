//! Settings.

use strum::VariantArray;
use tamarack_play::board::motion::Speed;
use tamarack_play::profile::settings::{First, Setting, Switch};
use tamarack_play::session::colour_name;
use tamarack_play::sheets::settings::{Action, View};
use tamarack_play::words::Message;
use tamarack_play::{app, say};
use tamarack_table::{Holder, Player};

use super::markup::{SheetMarkup, next_game_footer};
use crate::markup::{Tag, tag};
use crate::parts::buttons::{self, noted, row};
use crate::parts::choices::{choice, choices, colours, levels, player_counts, switch};
use crate::parts::pictures::{icon, marble};
use crate::parts::words::{aside, text, two_lines};

pub fn markup(view: &View) -> SheetMarkup {
    let buttons = buttons::of_sheet(&view.offers);
    let values = &view.values;
    let option = |setting: Setting, label: Message| choice(choose(setting.clone()), values.has(&setting)).text(label);
    let speed = |&speed: &Speed| option(Setting::Speed(speed), say!("speed-value", speed = <&str>::from(speed)));
    let sounds = [option(Setting::Sound(Switch::Off), say!("off")), option(Setting::Sound(Switch::On), say!("on"))];
    let openers = [
        option(Setting::First(First::You), say!("first-you")),
        option(Setting::First(First::Camper), say!("first-camper")),
    ];
    let rivals = tag("div#friends").with(view.seating.players()[1..].iter().map(rival));
    let level_note = view.level_applies_now.then(|| say!("level-note"));
    let body = [
        buttons.bare(Action::Language).with([icon("globe"), text(" "), text(say!("language"))]),
        levels(values.camper, level_note, |camper| choose(Setting::Camper(camper))),
        choices(say!("speed"), None, Speed::VARIANTS.iter().map(speed)),
        choices(say!("sound"), None, sounds),
        colours(values.colour, |colour| choose(Setting::Colour(colour))),
        switch(say!("easy-to-see"), values.easy_to_see, |is_on| choose(Setting::EasyToSee(is_on))),
        switch(say!("remarks"), values.remarks, |is_on| choose(Setting::Remarks(is_on))),
        tag("h3").text(say!("next-game")),
        aside(&view.next_level).shown(view.next_level.is_some()),
        player_counts(values.players, |players| choose(Setting::Players(players))),
        choices(say!("friends-here"), Some(say!("friends-note")), [rivals]),
        choices(say!("first"), None, openers),
        noted(buttons.plain(Action::HouseRules), &view.house_rules),
        tag("h3").text(say!("backup")),
        row([buttons.plain(Action::Export), buttons.plain(Action::Import)]),
    ];
    let footer = next_game_footer(buttons.plain(Action::StartNewGame), buttons.offer(Action::StartNewGame).is_shown);
    SheetMarkup::new(say!("settings"), body).footer(footer)
}

fn choose(setting: Setting) -> app::Action {
    app::Action::of_sheet(Action::Choose(setting))
}

/// A press gives the seat to a friend, or back to a camper.
fn rival(player: &Player) -> Tag {
    let is_friend = player.holder == Holder::Person;
    let holder = if is_friend { say!("seat-friend") } else { say!("seat-camper") };
    choice(choose(Setting::Friend { seat: player.seat, is_friend: !is_friend }), is_friend)
        .with([marble(player.colour)])
        .with(two_lines(colour_name(player.colour), holder))
}
