//! What the game says is so.

use tamarack_engine::{Level, Marbles, Move, Players};
use tamarack_engine::{Reason, reason};
use tamarack_play::advice::question::{Answer, Task};
use tamarack_play::advice::slip::SOUND;
use tamarack_play::app::{Event, NoticeAction};
use tamarack_play::board::motion::Speed;
use tamarack_play::context::framing::ToHost;
use tamarack_play::context::{Effect, ShareResult};
use tamarack_play::profile::settings::Setting;
use tamarack_play::profile::statistics::{Tally, Verdict};
use tamarack_table::{Holder, move_along};

use super::scenes::*;
use crate::support::*;

fn shown_tally(game: &mut Game) -> Tally {
    game.menu(InMenu::Statistics);
    let tallies = sheet!(game, Statistics).tallies;
    game.close_sheets();
    tallies.into_iter().find(|tally| tally.camper == Level::Easy.into()).unwrap()
}

/// A review of 25 rounds, in which each of the player's moves has cost this much. Returns Hard's moves too.
fn reviewed_game(cost: u32) -> (Game, Vec<Move>) {
    let mut dice = Dice::new(3);
    let mut game = new_game(&Tab::default());
    for _ in 0..25 {
        game.write(&good_move(game.table().game(), &mut dice).to_string());
        game.answer(&good_move(game.table().game(), &mut dice).to_string());
    }
    game.press(Tool::Review);
    let mut better_moves = Vec::new();
    while let Some(question) = game.question() {
        let Task::Appraise(played) = question.task else { unreachable!() };
        let position = question.game.replay().unwrap();
        let mut others = position.moves().into_iter().filter(|&other| other != played);
        let blocks = |&other: &Move| matches!(reason(&position, other, Some(played)), Some(Reason::RivalChain { .. }));
        let best = others.clone().find(blocks).or(others.next()).unwrap();
        game.reply(Answer { cost, needs: vec![2000, 2000], ..best.into() });
        if position.position().turn().index() == 0 {
            better_moves.push(best);
        }
    }
    (game, better_moves)
}

#[test]
fn the_review_blames_a_rivals_chain_on_the_move_that_was_played() {
    for cost in [SOUND, 300] {
        let (mut game, better_moves) = reviewed_game(cost);
        let whole = game.save().table();
        let mut chains = 0;
        for (round, better) in better_moves.into_iter().enumerate() {
            let turn = 2 * round;
            let why = reason(whole.game_after(turn), better, Some(whole.turns()[turn].played()));
            let Some(Reason::RivalChain { route, .. }) = why else { continue };
            chains += 1;
            assert!(whole.game_after(turn + 1).moves().contains(&move_along(&route)));

            game.press(InReview::Seek(turn));
            let detail = game.view().page.scene.status.detail;
            let place = ids(&detail).iter().position(|id| ["gave-chain", "left-chain"].contains(id)).unwrap();
            // The chain's sentence begins with "It", which is the subject of the sentence before.
            let before = english([&detail[place - 1]]);
            assert!(before.starts_with("This "), "{}", english(&detail));
        }
        assert!(chains >= 3, "only {chains} chains came up");
    }
}

#[test]
fn statistics_show_a_game_that_was_given_up() {
    let mut game = new_game(&Tab::default());
    game.rounds(10);
    game.restart();
    let tally = shown_tally(&mut game);
    assert_eq!((tally.games(), tally.given_up, tally.won), (1, 1, 0));
    game.go_home();
    assert_eq!(english(screen!(game, Home).rival.about.last()), "You won 0, lost 1");
}

#[test]
fn statistics_show_a_win_with_help() {
    let mut game = Tab::default().continue_from("a", &last_moves());
    game.press(Tool::Hint);
    game.answer("E5-D1");
    game.write("E5-D1");
    let tally = shown_tally(&mut game);
    assert_eq!((tally.won, tally.won_with_help), (1, 1));
}

#[test]
fn a_winning_move_by_link_is_listed_as_unsent_until_it_is_shared_and_never_after() {
    let tab = Tab::default();
    let mut game = tab.open(&link_to(&last_moves()));
    game.write("E5-D1");
    game.press(Tool::Share);
    game.send(Event::Shared(ShareResult::Cancelled));
    let (unfinished, finished) = listed(&mut tab.another().open(""));
    assert_eq!((ids(&unfinished[0].turn), finished.len()), (vec!["listed-unsent"], 0));

    game.close_sheets();
    let link = game.share();
    for mut game in [game, tab.open(&link), tab.another().open(&link)] {
        assert!(!screen!(game, Game).has_unsent_move);
        let (unfinished, finished) = listed(&mut game);
        assert_eq!((unfinished.len(), finished.len(), &finished[0].turn), (0, 1, &None));
        assert_eq!(ids(&finished[0].notes), ["share-end-again"]);
        assert!(game.offers(Tool::Share));
    }
}

#[test]
fn the_share_sheet_is_not_taken_as_proof_of_sending() {
    let mut game = new_game_by_link(&Tab::default());
    game.write("N1-M5");
    game.press(Tool::Share);
    game.send(Event::Shared(ShareResult::Shared));
    assert_ne!(english(&sheet!(game, Share).result), "Sent.");
    assert!(game.offers(InShare::CopyLink));
}

#[test]
fn a_reply_with_other_earlier_moves_is_reported_and_ours_are_kept() {
    let tab = Tab::default();
    let mut game = new_game_by_link(&tab);
    game.write("N1-M5");
    let mut forged = read_link(&reply(&game.share(), "D1-E5"));
    forged.record.moves[0] = "N2-M6".parse().unwrap();
    game.navigate(&forged.fragment());
    assert_eq!(notice_ids(&game), ["link-has-other-moves"]);
    assert_eq!(game.moves(), "N1-M5");
    assert_eq!(stored_moves(&tab), ["N1-M5"]);

    game.press(NoticeAction::OpenAsNewGame);
    assert_eq!(stored_moves(&tab), ["N1-M5", "N2-M6 D1-E5"]);
}

#[test]
fn a_reply_with_other_moves_is_reported_in_a_game_that_goes_on_for_places() {
    let mut winner = Tab::default().open(&link_to(&last_move_of_three()));
    winner.write("E5-D1");
    let won = winner.share();
    let tab = Tab::default();
    let mut game = tab.open(&won);
    game.press(InGame::PlayOn);
    let other_move = *game.table().game().moves().last().unwrap();
    game.round();
    let ours = game.moves();
    let mut forged = read_link(&game.share());
    forged.record.moves[1] = other_move;
    game.navigate(&forged.fragment());
    assert_eq!(notice_ids(&game), ["link-has-other-moves"]);
    assert_eq!(stored_moves(&tab), [ours]);
}

#[test]
fn the_host_is_told_the_result_of_a_player_who_is_not_in_seat_0() {
    for (reply, result) in [("E5-D1", Verdict::Lost), ("E5-E4", Verdict::Won)] {
        let mut game = open_at_table(&Tab::default(), &last_moves(), &[camper(Level::Easy), Holder::Person]);
        assert_eq!(game.session().viewer.side, BLUE);
        game.answer(reply);
        game.write("M5-N1");
        assert!(game.effects.contains(&Effect::Tell(ToHost::End { result })));
    }
}

#[test]
fn after_undo_at_the_end_the_result_says_that_the_first_stands_in_the_score() {
    let mut game = open_at_table(&Tab::default(), &last_moves(), &[Holder::Person; 2]);
    game.write("E5-D1");
    assert_eq!(game.table().winners(), [RED]);
    game.press(Tool::Undo);
    assert!(game.scoreboard().is_practice);
    game.write("E5-E4");
    game.write("M5-N1");
    assert_eq!(game.remarks(), "You finished this game before, and only that result counts.");
    assert_eq!(english(&game.result().figures), "Wins at this table: Red 1, Blue 0");
    assert!(game.finished_games()[0].starts_with("Practice"));
}

#[test]
fn the_ladder_promises_no_rating_that_house_rules_prevent() {
    let rules = [
        (Setting::Marbles(Marbles::Six), "rules-prevent-rating"),
        (Setting::KeepOut(true), "rules-prevent-rating"),
        (Setting::HeadStart(1), "rules-prevent-rating"),
        // A duel has no teams, so it is rated.
        (Setting::Teams(true), "your-rating"),
        (Setting::Players(Players::Six), "your-rating"),
    ];
    for (setting, said) in rules {
        let tab = Tab::default();
        tab.prefer(setting);
        let mut game = tab.open("");
        game.press(AtHome::Campers);
        assert_eq!(ids(&sheet!(game, Campers).rating), [said]);
    }
}

#[test]
fn a_game_whose_level_was_raised_is_listed_with_one_rival_and_says_how_it_counts() {
    let mut game = new_game(&Tab::default());
    game.round();
    game.choose(Setting::Camper(Level::Hard.into()));
    let listed = listed(&mut game).0.remove(0);
    assert_eq!(english([&listed.rivals]), "Against Loon");
    assert!(english([&listed.summary]).starts_with("2 players, Hard"));
    assert!(english(&listed.notes).contains("Easy"));
}

#[test]
fn a_notice_about_a_bad_link_goes_once_a_good_one_opens() {
    let good = link_to(&last_moves());
    let follows: [fn(&mut Game, &str); 2] = [Game::navigate, Game::paste];
    for follow in follows {
        let mut game = Tab::default().open(&good[..20]);
        assert_eq!(notice_ids(&game), ["cannot-show-game"]);
        follow(&mut game, &good);
        assert_eq!(notice_ids(&game), [""; 0]);
    }
}

#[test]
fn the_host_is_told_of_a_win_that_is_left_while_its_marble_still_flies() {
    let tab = Tab::default();
    tab.prefer(Setting::Speed(Speed::Slow));
    let mut game = tab.continue_from("a", &last_moves());
    game.write("E5-D1");
    assert_eq!(game.session().ending(), None);
    game.go_home();
    assert_eq!(tab.tally(Level::Easy).won, 1);
    assert!(game.effects.contains(&Effect::Tell(ToHost::End { result: Verdict::Won })));
}

#[test]
fn ones_own_link_to_a_finished_game_does_not_list_it_twice() {
    let mut winner = Tab::default().continue_from("a", &last_moves());
    winner.write("E5-D1");
    let link = winner.share();
    winner.go_home();
    winner.navigate(&link);
    assert_eq!(winner.finished_games().len(), 1);
}

#[test]
fn a_resignation_at_the_table_is_shared_as_text_too() {
    let mut game = Tab::default().open("");
    game.press(AtHome::Friends);
    game.press(InSetup::Play);
    game.rounds(2);
    game.menu(Tool::Resign);
    game.press(InConfirm::Confirm);
    let mut friend = Tab::default().open("");
    friend.paste(&game.share_text());
    assert_eq!(friend.table().ending(), game.table().ending());
    assert_eq!(game.finished_games(), ["2 players, with friends, Blue won in 1 move"]);
}
