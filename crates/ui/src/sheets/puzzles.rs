//! Today's puzzle, the next rated one, the player's mistakes, the solo crossing, and the packs.

use tamarack_engine::Seat;
use tamarack_play::board::geometry::Orientation;
use tamarack_play::exercises::puzzles::Pack;
use tamarack_play::sheets::puzzles::{Action, View};
use tamarack_play::words::Message;
use tamarack_play::{app, say};
use tamarack_table::Colour;

use super::markup::SheetMarkup;
use crate::markup::{DateStyle, Tag, tag};
use crate::parts::buttons::{self, primary, with_note};
use crate::parts::listed_game::thumbnail;
use crate::parts::pictures::icon;
use crate::parts::words::{date, two_lines};

pub fn markup(view: &View) -> SheetMarkup {
    let packs = tag("section#packs")
        .with([tag("h3").text(say!("more-puzzles"))])
        .with(view.packs.iter().map(pack))
        .with([solo(view)]);
    SheetMarkup::new(say!("puzzles"), [today(view), practice(view), packs])
}

fn today(view: &View) -> Tag {
    let streak = say!("streak", days = view.streak.current);
    let note = if view.has_solved_today { say!("solved-today") } else { say!("streak-best", days = view.streak.best) };
    let best = (view.has_solved_today && view.streak.best > view.streak.current).then_some(view.streak.best);
    let notes: Vec<Message> = [note].into_iter().chain(best.map(|days| say!("streak-best", days = days))).collect();
    let open = buttons::of_sheet(&view.offers).plain(Action::DailyPuzzle).set("aria-description", &streak);
    tag("section#today").with([
        tag("h3").text(date(view.today, DateStyle::Day)),
        primary(open).first(),
        tag("p#streak").flag("data-lit", view.streak.current > 0).with([icon("flame")]).with(two_lines(streak, &notes)),
    ])
}

fn practice(view: &View) -> Tag {
    let buttons = buttons::of_sheet(&view.offers);
    let wide = |action, picture| buttons.bare(action).set("class", "wide").with([icon(picture)]);
    let mistakes = say!("own-mistakes-note", due = view.mistakes, later = view.later_mistakes);
    tag("section#practice").with([
        with_note(
            wide(Action::RatedPuzzle, "puzzle"),
            say!("next-puzzle"),
            say!("puzzle-rating", rating = view.rating),
        ),
        with_note(wide(Action::OwnMistakes, "review"), say!("own-mistakes"), mistakes),
    ])
}

fn solo(view: &View) -> Tag {
    let start = Seat::default().point().iter().map(|hole| Orientation::default().centre(hole)).collect();
    let picture = thumbnail(&[(Colour::Red, start)]).with([tag("path.way").set("d", "M0 2.6V-5M-1.7-3.2 0-5l1.7 1.8")]);
    let button = buttons::of_sheet(&view.offers).bare(Action::PlaySolo).set("id", "solo").with([picture]);
    with_note(button, say!("play-solo"), say!("solo-note", best = view.solo))
}

fn pack((pack, note): &(Pack, Message)) -> Tag {
    let button = tag("button").on_click(app::Action::of_sheet(Action::ShowPack(*pack)));
    with_note(button, say!("pack-name", pack = <&str>::from(*pack)), note.clone())
}
