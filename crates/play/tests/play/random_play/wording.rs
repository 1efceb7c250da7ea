//! Every message of every view can be put into English: it exists, and has all of its variables.

use tamarack_engine::Hole;
use tamarack_play::app::Page;
use tamarack_play::screens::game::Phase;
use tamarack_play::screens::{ScreenView, game};
use tamarack_play::sheets::SheetView;
use tamarack_play::views::listed_game::ListedGame;
use tamarack_play::views::players::CamperCard;
use tamarack_play::views::scene::Scene;
use tamarack_play::views::standing::Standing;
use tamarack_play::views::status::for_the_eye;
use tamarack_play::views::task::TaskHeading;
use tamarack_play::words::Message;

use crate::support::english;

/// `english` panics over a message that is missing or incomplete.
fn say<'a>(messages: impl IntoIterator<Item = &'a Message>) {
    english(messages);
}

pub fn check(page: &Page) {
    let notices = english(&page.notices);
    assert!(!notices.contains("could not be read"), "{notices}");
    for listed in page.moves.iter().rev().take(2) {
        say([&listed.mover, &listed.notation, &listed.kind]);
    }
    check_scene(&page.scene);
    check_screen(&page.screen);
    if let Some(sheet) = &page.sheet {
        check_sheet(sheet);
    }
}

fn check_scene(scene: &Scene) {
    let status = &scene.status;
    say(status.headline.iter().chain(&status.detail).chain(&status.spoken).chain(&scene.house_rules));
    for hole in scene.holes.iter().filter(|hole| hole.is_active || hole.hole == scene.focus) {
        say([&hole.label.message()]);
    }
    if let Some(remark) = &scene.joy.remark {
        say([&remark.speaker, &remark.words]);
    }
    let written: Vec<Message> = status.detail.iter().map(|said| for_the_eye(said).unwrap_or(said.clone())).collect();
    let written = english(&written);
    let names_hole = written.split(|c: char| !c.is_alphanumeric()).any(|word| word.parse::<Hole>().is_ok());
    assert!(scene.names_holes || !names_hole || written.contains("against the rules"), "{written}");
}

fn check_screen(screen: &ScreenView) {
    match screen {
        ScreenView::Home(home) => {
            say([&home.rival.name].into_iter().chain(&home.rival.about).chain(&home.rival.unusual));
            check_games(&home.newest_game);
        }
        ScreenView::Game(game) => check_game(game),
        ScreenView::Online(_) => panic!("a table is open, with no server"),
        ScreenView::Exercise(exercise) => {
            check_heading(&exercise.panel.heading);
            say([&exercise.panel.hint_label, &exercise.panel.next_label, &exercise.panel.play_label]);
        }
        ScreenView::Review(review) => {
            let course = &review.course;
            say([&course.caption, &course.move_number, &course.watch_label]);
            say(course.accuracy.iter().chain(course.next_person.iter().map(|(_, label)| label)));
            say(course.people.iter().map(|person| &person.name));
        }
        ScreenView::Quiz(quiz) => check_heading(&quiz.heading),
        ScreenView::Analysis(analysis) => {
            let panel = &analysis.panel;
            say(panel.chances_in_words.iter().chain([&panel.move_number]));
            say(panel.variations.iter().map(|variation| &variation.name));
            for line in &panel.lines {
                say([&line.first, &line.reason, &line.cost].into_iter().chain(&line.replies));
            }
        }
        ScreenView::Editor(editor) => say(editor.seats.iter().map(|seat| &seat.name)),
    }
}

fn check_game(game: &game::View) {
    let check_standing = |standing: &Standing| say([&standing.name, &standing.figure]);
    match &game.phase {
        Phase::HeadStart(heading) => check_heading(heading),
        Phase::Play(scoreboard) => {
            say([&scoreboard.move_number].into_iter().chain(&scoreboard.sent_name).chain(&scoreboard.targets));
            scoreboard.players.iter().for_each(check_standing);
        }
        Phase::Result(result) => {
            say(result.remarks.iter().chain(&result.figures));
            say([&result.next_steps.natural].into_iter().chain(&result.next_steps.quiet).map(|step| &step.label));
            for (place, standing) in &result.ranking {
                say([place]);
                check_standing(standing);
            }
        }
    }
}

fn check_sheet(sheet: &SheetView) {
    match sheet {
        SheetView::Campers(view) => {
            view.campers.iter().for_each(check_card);
            say(&view.rating);
        }
        SheetView::Confirm(view) => say([&view.title].into_iter().chain(&view.question).chain(&view.confirm)),
        SheetView::Export(view) => say(&view.result),
        SheetView::Setup(view) => {
            say(view.seats.iter().flat_map(|seat| [&seat.name, &seat.label]));
            say(view.score.iter().chain(&view.house_rules).chain(&view.link_note));
            say(view.people.iter().map(|person| &person.name).chain(&view.left_out));
        }
        SheetView::Games(view) => check_games(view.unfinished.iter().chain(&view.finished)),
        SheetView::Seat(view) => say([&view.title]),
        SheetView::Import(view) => say(&view.message),
        SheetView::MakeRoom(view) => {
            say([&view.need]);
            check_games(view.unfinished.iter().chain(&view.finished));
        }
        SheetView::Learn(view) => say([&view.play_label]),
        SheetView::Puzzles(view) => say(view.packs.iter().map(|(_, note)| note)),
        SheetView::PlayOn(play_on) => say(play_on.sides.iter().map(|side| &side.name)),
        SheetView::PositionRules(rules) => say(&rules.warnings),
        SheetView::Paste(view) => say(&view.fault),
        SheetView::Settings(view) => say(view.left_out.iter().chain(&view.next_level)),
        SheetView::Share(view) => say(view.result.iter().chain(&view.names).chain([&view.contents])),
        SheetView::ShareDaily(view) => say(view.line.iter().chain(&view.result)),
        SheetView::Statistics(view) => say(&view.rating),
        SheetView::Help(_)
        | SheetView::Language(_)
        | SheetView::Menu(_)
        | SheetView::More(_)
        | SheetView::Moves(_)
        | SheetView::Pack(_) => {}
        SheetView::Chair(_)
        | SheetView::Friends(_)
        | SheetView::MakePass(_)
        | SheetView::Say(_)
        | SheetView::Search(_)
        | SheetView::Table(_)
        | SheetView::TableRules(_)
        | SheetView::UsePass(_) => panic!("a sheet of online play is open, with no server"),
    }
}

fn check_heading(heading: &TaskHeading) {
    say([&heading.title].into_iter().chain(&heading.note).chain(heading.beads.as_ref().map(|beads| &beads.label)));
}

fn check_card(card: &CamperCard) {
    say([&card.name, &card.strength, &card.manner, &card.score]);
}

fn check_games<'a>(games: impl IntoIterator<Item = &'a ListedGame>) {
    for game in games {
        say([&game.rivals, &game.summary].into_iter().chain(&game.notes).chain(&game.turn));
    }
}
