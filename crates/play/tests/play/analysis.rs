//! The analysis board: Hard's lines, variations, and keeping and sharing them.

use proptest::prelude::*;
use tamarack_engine::{Camper, Players, Position, Record, Rules, Seat};
use tamarack_play::advice::question::{Answer, CamperFault, Task};
use tamarack_play::app::Event;
use tamarack_play::kinds;
use tamarack_play::notation::link::LinkFault;
use tamarack_play::notation::study_link::StudyLink;
use tamarack_play::notation::variations::{MOST_LINES, Variations};
use tamarack_play::screens::analysis::Panel;

use crate::support::*;

/// These must open in every later release.
const LINK: &str = include_str!("../../../../tests/samples/v3/link-analysis.txt");
const EXPORT: &str = include_str!("../../../../tests/samples/v3/export-study.json");

const LINES: [(&str, u32); 3] = [("N1-M6 D1-E6 P1-L6", 0), ("N4-M8", 4), ("O1-M5", 32)];

fn panel(game: &Game) -> Panel {
    screen!(game, Analysis).panel
}

fn variations(game: &Game) -> Vec<String> {
    panel(game).variations.iter().map(|variation| english([&variation.name])).collect()
}

fn play(game: &mut Game, moves: &str) {
    for played in moves.split(' ') {
        game.write(played);
    }
}

/// A main line of three moves, and a variation at the second, which is in view.
fn with_variation(tab: &Tab) -> Game {
    let mut game = tab.analysing();
    play(&mut game, "N1-M5 D1-E5 P1-L4");
    game.press(InAnalysis::PreviousMove);
    game.press(InAnalysis::PreviousMove);
    play(&mut game, "D4-E8 N4-M9");
    game
}

#[track_caller]
fn assert_has_variation(game: &mut Game) {
    assert_eq!(variations(game), ["Main line", "1. D4-E8"]);
    assert_eq!(game.moves(), "N1-M5 D4-E8 N4-M9");
    game.press(InAnalysis::ShowVariation(0));
    game.press(InAnalysis::NextMove);
    assert_eq!(game.moves(), "N1-M5 D1-E5 P1-L4");
}

#[test]
fn it_says_who_leads_and_gives_three_moves_with_their_reasons_costs_and_replies() {
    let mut game = Tab::default().analysing();
    game.suggest(&LINES, &[4400, 4200]);
    game.assert_status_starts("Blue is 1.5 moves ahead");
    let rows: Vec<String> =
        panel(&game).lines.iter().map(|row| english([&row.first, &row.reason, &row.cost])).collect();
    assert_eq!(rows, ["N1-M6 Builds a ladder best", "N4-M8 Builds a ladder best", "O1-M5 Builds a ladder −0.3"]);
    assert!(english(&panel(&game).lines[0].replies).contains("P1-L6"));
    assert_eq!(english(&panel(&game).chances_in_words), "Red: 7% to win. Blue: 93% to win.");
}

#[test]
fn a_first_press_draws_a_line_and_a_second_makes_its_move() {
    let mut game = Tab::default().analysing();
    assert!(!game.offers(InAnalysis::PressLine(0)));
    game.suggest(&LINES, &[4400, 4400]);
    assert!(game.view().picture.chances.is_empty());
    game.press(InAnalysis::PressLine(0));
    assert_eq!((game.view().picture.chances.len(), game.moves()), (2, String::new()));
    game.press(InAnalysis::PointAt(2));
    game.press(InAnalysis::PressLine(2));
    assert_eq!(game.moves(), "O1-M5");
    assert!(panel(&game).lines.is_empty(), "the old lines are of another position");
}

#[test]
fn it_thinks_on_until_its_limit_but_not_in_a_hidden_tab() {
    let mut game = Tab::default().analysing();
    game.reply(Answer { can_think_on: true, ..analysis_answer(&LINES, &[4400, 4400]) });
    assert_eq!(game.question().unwrap().task, Task::Analyse(1));
    game.send(Event::Visible(false));
    assert_eq!(game.question(), None);
    game.send(Event::Visible(true));
    game.suggest(&LINES, &[4400, 4400]);
    assert_eq!(game.question(), None);
}

#[test]
fn a_failed_or_illegal_answer_is_said_and_the_next_position_is_tried_again() {
    for reply in [Err(CamperFault::Failed), Ok(analysis_answer(&[("N1-M6 N2-M7", 0)], &[4400, 4400]))] {
        let mut game = Tab::default().analysing();
        game.send(Event::Answer(game.question().unwrap().into(), reply));
        game.assert_status_starts("The moves could not be checked");
        assert_eq!(game.question(), None);
        game.write("N1-M5");
        assert!(game.question().is_some());
    }
}

#[test]
fn going_back_and_trying_another_move_keeps_both_until_one_is_removed() {
    let mut game = with_variation(&Tab::default());
    assert_has_variation(&mut game);
    assert!(!game.offers(InAnalysis::RemoveVariation));
    game.press(InAnalysis::ShowVariation(1));
    game.press(InAnalysis::RemoveVariation);
    assert_eq!((variations(&game).len(), game.moves()), (0, "N1-M5".to_owned()));
}

#[test]
fn it_outlasts_a_reload_and_leaving_it() {
    let tab = Tab::default();
    let mut game = with_variation(&tab);
    assert_has_variation(&mut tab.open(""));
    game.press(Tool::Back);
    assert!(game.is_at_home());
    assert_has_variation(&mut tab.another().analysing());
}

#[test]
fn a_changed_analysis_is_in_your_games_follows_other_tabs_and_can_be_removed() {
    let tab = Tab::default();
    let mut game = with_variation(&tab);

    let mut other = tab.another().open("");
    other.menu(InMenu::YourGames);
    let [listed] = &sheet!(other, Games).studies[..] else { panic!("there is not one analysis") };
    assert_eq!(english([&listed.summary]), "2 players, move 2, 2 lines");
    other.press(InGames::OpenStudy(listed.id.clone()));
    assert_has_variation(&mut other);
    other.press(InAnalysis::PreviousMove);
    other.write("N2-M6");
    game.send(Event::StorageChanged(None));
    assert_eq!(variations(&game), ["Main line", "2. N2-M6", "1. D4-E8"]);
    assert_eq!(game.moves(), "N1-M5 D4-E8 N4-M9");

    other.menu(InMenu::YourGames);
    other.press(InGames::RemoveStudy(listed.id.clone()));
    other.press(InConfirm::Confirm);
    game.send(Event::StorageChanged(None));
    assert!(game.offers(InAnalysis::KeepAnalysis), "the open board stays, and can be kept again");
    assert!(tab.profile().kept_studies().is_empty());
}

#[test]
fn lines_that_two_tabs_add_before_they_hear_of_each_other_are_both_kept() {
    let tab = Tab::default();
    let mut game = with_variation(&tab);
    let mut other = tab.another().analysing();
    other.write("D1-E5");
    game.write("D2-E6");
    let [study] = &tab.profile().kept_studies()[..] else { panic!("there is not one analysis") };
    let last_moves: Vec<String> =
        study.board.variations.lines().iter().map(|line| line.last().unwrap().to_string()).collect();
    assert!(last_moves.contains(&"D2-E6".to_owned()) && last_moves.len() == 3, "{last_moves:?}");
}

#[test]
fn a_new_board_leaves_the_last_one_in_your_games_and_is_kept_when_asked() {
    let tab = Tab::default();
    let mut game = with_variation(&tab);
    game.press(InAnalysis::NewAnalysis);
    assert_eq!(tab.profile().kept_studies().len(), 1);
    game.press(InAnalysis::KeepAnalysis);
    let mut lines: Vec<usize> =
        tab.profile().kept_studies().iter().map(|study| study.board.variations.lines().len()).collect();
    lines.sort_unstable();
    assert_eq!(lines, [1, 2]);
}

#[test]
fn its_link_and_its_text_bring_all_the_variations_to_another_device() {
    let mut game = with_variation(&Tab::default());
    let link = game.share();
    assert_eq!(link, LINK.trim());
    assert_has_variation(&mut Tab::default().open(&link["https://example.com/".len()..]));
    for text in [format!("Look: {link}."), game.share_text()] {
        let mut friend = Tab::default().open("");
        friend.paste(&text);
        assert_has_variation(&mut friend);
    }
}

#[test]
fn a_link_that_is_cut_short_or_changed_is_refused() {
    let link = LINK.trim();
    let code_at = link.find('=').unwrap() + 1;
    for place in code_at..link.len() {
        assert_eq!(StudyLink::read(&link[..place]), Some(Err(LinkFault::CutShort)), "{place}");
        let other = if &link[place..=place] == "2" { "3" } else { "2" };
        let changed = format!("{}{other}{}", &link[..place], &link[place + 1..]);
        assert!(matches!(StudyLink::read(&changed), Some(Err(_))), "{changed}");
    }
}

#[test]
fn an_export_brings_analyses_reviews_mistakes_and_the_puzzle_rating() {
    let tab = Tab::default();
    let mut game = tab.open("");
    game.import(EXPORT);
    let profile = tab.profile();
    assert_eq!((profile.reviews().len(), profile.due_mistakes().count()), (1, 2));
    assert!(profile.puzzle_rating().value().is_some());
    game.menu(InMenu::YourGames);
    game.press(InGames::OpenStudy(profile.kept_studies()[0].id.clone().unwrap()));
    assert_has_variation(&mut game);
    let as_json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(as_json(&game.export()), as_json(EXPORT));
}

#[test]
fn a_pasted_game_can_be_analysed_but_a_reply_just_goes_on() {
    let mut game = Tab::default().open("");
    game.menu(InMenu::YourGames);
    game.press(InGames::Paste);
    assert!(!game.offers(InPaste::Analyse));
    game.press(InPaste::Write(format!("{} ; N1-M5", ladder())));
    game.press(InPaste::Analyse);
    assert_eq!((game.moves(), game.question().unwrap().task), ("N1-M5".to_owned(), Task::Analyse(0)));
    assert!(game.profile().games().unfinished().is_empty());

    let mut sender = Tab::default().open("");
    sender.play_by_link();
    let mut friend = Tab::default().open("");
    sender.close_sheets();
    sender.write("N1-M5");
    friend.paste(&sender.share());
    friend.write("D1-E5");
    sender.menu(InMenu::YourGames);
    sender.press(InGames::Paste);
    sender.press(InPaste::Write(friend.share()));
    assert!(!sender.offers(InPaste::Analyse));
}

#[test]
fn playing_on_is_practice_from_either_side_against_any_camper() {
    let mut game = with_variation(&Tab::default());
    let fox = Camper::from_number(9).unwrap();
    game.press(InAnalysis::PlayFromHere);
    game.press(InPlayOn::TakeSide(Seat::ALL[3]));
    game.press(InPlayOn::Choose(fox));
    game.press(InPlayOn::Play);
    game.assert_status_starts("Your move.");
    assert!(!game.offers(Tool::Undo) && !kinds::will_count(&game.save()));
    game.write("D1-E5");
    assert_eq!(game.question().unwrap().task, Task::Move(fox));
    assert_eq!(game.moves(), "N1-M5 D4-E8 N4-M9 D1-E5");
}

#[test]
fn one_variation_too_many_is_refused_and_said() {
    let mut game = Tab::default().analysing();
    let mut tried = 0;
    for first in game.table().game().moves() {
        game.write(&first.to_string());
        for second in game.table().game().moves() {
            game.write(&second.to_string());
            tried += 1;
            if tried > MOST_LINES {
                game.assert_status_has("A board holds 100 lines.");
                return assert_eq!((variations(&game).len(), game.moves()), (MOST_LINES, first.to_string()));
            }
            game.press(InAnalysis::PreviousMove);
        }
        game.press(InAnalysis::PreviousMove);
    }
    panic!("there were too few lines");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_line_that_was_added_is_found_again_and_a_link_holds_them_all(seed: u64) {
        let mut dice = Dice::new(seed);
        let start = Record { start: Position::start(dice.pick(&Players::ALL)), rules: Rules::default(), moves: Vec::new() };
        let (mut variations, mut added) = (Variations::new(&start), Vec::new());
        for _ in 0..20 {
            let mut moves = variations.lines()[dice.below(variations.lines().len())].clone();
            moves.truncate(dice.below(moves.len() + 1));
            for _ in 0..dice.below(4) {
                moves.push(dice.pick(&variations.record(&moves).replay().unwrap().moves()[..3]));
            }
            let line = variations.add(&moves).unwrap();
            prop_assert!(variations.lines()[line].starts_with(&moves));
            added.push(moves);
        }
        prop_assert!(added.iter().all(|moves| variations.find(moves).is_some()));
        let link = StudyLink { line: variations.lines().len() - 1, made: 0, side: Seat::default(), variations };
        prop_assert_eq!(StudyLink::read(&link.fragment()), Some(Ok(link)));
    }
}
