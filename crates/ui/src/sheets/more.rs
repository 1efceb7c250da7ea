//! The rarer buttons of the screen behind.

use tamarack_play::app::{self, Page};
use tamarack_play::context::Tool;
use tamarack_play::say;
use tamarack_play::screens::{ScreenView, analysis, review};
use tamarack_play::words::Message;

use super::markup::SheetMarkup;
use crate::markup::{Tag, tag};
use crate::parts::buttons;
use crate::parts::choices::{choice, choices, seats};
use crate::parts::pictures::icon;
use crate::parts::words::aside;

pub fn markup(page: &Page) -> SheetMarkup {
    let body = match &page.screen {
        ScreenView::Review(view) => of_review(page, view),
        ScreenView::Analysis(view) => of_analysis(page, view),
        _ => Vec::new(),
    };
    SheetMarkup::new(say!("more"), body)
}

fn of_review(page: &Page, view: &review::View) -> Vec<Tag> {
    use review::Action;
    let course = &view.course;
    let buttons = buttons::of_screen(&view.offers);
    let (check_picture, check_label) =
        if course.is_analysing { ("close", say!("stop-analysing")) } else { ("review", say!("check-moves")) };
    let watch_picture = if course.is_playing { "pause" } else { "play" };
    let entries = tag("div#more.menu").with([
        entry(buttons.bare(Action::Summary), "back", say!("summary")),
        entry(buttons.bare(Action::PlayThrough), watch_picture, course.watch_label.clone()),
        entry(buttons.bare(Action::CheckMoves), check_picture, check_label),
        entry(buttons.bare(Action::AnalysisBoard), "branch", say!("analysis-board")).shown(course.is_at_summary),
        entry(buttons.bare(Action::TryAgain), "again", say!("try-again")),
    ]);
    let people = seats(say!("whose-moves"), &course.people, |seat| app::Action::of_screen(Action::ReviewSeat(seat)));
    vec![entries.with(tools(page)), people]
}

fn of_analysis(page: &Page, view: &analysis::View) -> Vec<Tag> {
    use analysis::{Action, Variation};
    let buttons = buttons::of_screen(&view.offers);
    let variation = |(line, variation): (usize, &Variation)| {
        choice(app::Action::of_screen(Action::ShowVariation(line)), variation.is_in_view).text(&variation.name)
    };
    let variations = &view.panel.variations;
    let entries = tag("div#more.menu").with([
        entry(buttons.bare(Action::RemoveVariation), "remove", say!("remove-variation")),
        entry(buttons.bare(Action::KeepAnalysis), "games", say!("keep-analysis")),
        entry(buttons.bare(Action::NewAnalysis), "plus", say!("new-analysis")),
        entry(buttons::tools(page).bare(Tool::Notation), "keyboard", say!("notation")),
    ]);
    vec![
        choices(say!("variations"), None, variations.iter().enumerate().map(variation))
            .set("id", "variation-list")
            .shown(!variations.is_empty()),
        entries.with(tools(page)),
        aside(say!("analysis-help", millions = tamarack_engine::ANALYSIS_NODES / 1_000_000)),
    ]
}

fn tools(page: &Page) -> [Tag; 4] {
    let tools = buttons::tools(page);
    [
        entry(tools.bare(Tool::MoveList), "list", say!("move-list"))
            .shown(!page.has_move_panel)
            .without("aria-pressed"),
        entry(tools.bare(Tool::TurnBoard), "turn", say!("turn-board")),
        entry(tools.bare(Tool::Share), "share", say!("share")),
        entry(tools.bare(Tool::Menu), "menu", say!("menu")),
    ]
}

fn entry(button: Tag, picture: &str, label: Message) -> Tag {
    button.with([icon(picture), tag("span").text(label)])
}
