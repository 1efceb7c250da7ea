//! Opening a game from a pasted link or text.

use tamarack_play::sheets::paste::{Action, View};
use tamarack_play::{app, say};
use tamarack_table::MOST_MOVES;

use super::markup::SheetMarkup;
use crate::parts::buttons::{self, primary, row};
use crate::parts::fields;
use crate::parts::words::warning;

pub fn markup(view: &View) -> SheetMarkup {
    let help = say!("paste-help", moves = MOST_MOVES);
    let [label, area] = fields::text_to_paste(help, |text| app::Action::of_sheet(Action::Write(text)));
    let buttons = buttons::of_sheet(&view.offers);
    let is_new_game = buttons.offer(Action::Analyse).is_shown;
    let open = buttons.bare(Action::OpenPasted).text(if is_new_game { say!("play") } else { say!("open-pasted") });
    let open = row([primary(open), buttons.plain(Action::Analyse)]);
    SheetMarkup::new(say!("paste"), [label, area.first(), warning(&view.fault), open])
}
