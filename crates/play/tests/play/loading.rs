//! The sign that something is on its way.

use tamarack_play::app::{Action, Event, NoticeAction};
use tamarack_play::context::Language;

use crate::support::*;

fn sign(game: &Game) -> String {
    english(&game.view().page.loading)
}

#[test]
fn the_file_of_puzzles_gets_a_sign_only_after_a_moment_and_until_it_arrives_or_fails() {
    for file in [Some(PUZZLES.to_owned()), None] {
        let mut game = Tab::default().open("");
        game.menu(InMenu::Puzzles);
        // Unlike a press of the test's own, this leaves the request for the file unanswered.
        game.app.update(Event::Act(Action::of_sheet(InPuzzles::DailyPuzzle)));
        game.wait(200.0);
        assert_eq!(sign(&game), "");
        assert!(game.view().is_animating, "time must go on passing");
        game.wait(200.0);
        assert_eq!(sign(&game), "Loading the puzzles…");
        assert!(!game.view().is_animating);
        game.send(Event::PuzzlesFetched { file: "puzzles.tsv".into(), text: file });
        assert_eq!(sign(&game), "");
    }
}

#[test]
fn a_language_has_its_sign_until_it_arrives_or_fails() {
    let german = Language { code: "de".to_owned(), ..Language::default() };
    for end in [Event::LanguageLoaded(german), Event::LanguageFailed] {
        let mut game = Tab::default().open("");
        game.press(Tool::Language);
        game.press(InLanguage::Pick("de".to_owned()));
        game.wait(400.0);
        assert_eq!(sign(&game), "Loading the language…");
        game.send(end);
        game.try_press(NoticeAction::Dismiss);
        game.wait(400.0);
        assert_eq!(sign(&game), "");
    }
}
