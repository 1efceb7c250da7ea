//! The player's rating, and the way up the ladder of campers.

use proptest::prelude::*;
use tamarack_engine::{Camper, Level, Players, Seat};
use tamarack_play::profile::settings::Setting;
use tamarack_play::profile::statistics::Statistics;
use tamarack_play::views::players::CamperCard;

use crate::storage::tab_with_samples;
use crate::support::{AtHome, Game, InCampers, InGame, Tab, Tool, english, last_moves, position, seeded, sheet};

#[derive(Clone, Copy, Debug)]
enum Ending {
    Win,
    WinWithHint,
    Loss,
    LossWithHint,
    Restart,
    Removal,
}

const ENDINGS: [Ending; 6] =
    [Ending::Win, Ending::WinWithHint, Ending::Loss, Ending::LossWithHint, Ending::Restart, Ending::Removal];

fn duel(tab: &Tab, camper: u8, ending: Ending) -> Game {
    let id = format!("g{}", tab.stored().len());
    let mut game = tab.continue_from(&id, &last_moves());
    game.choose(Setting::Camper(Camper::from_number(camper).unwrap()));
    if matches!(ending, Ending::WinWithHint | Ending::LossWithHint) {
        game.press(Tool::Hint);
        game.answer("E5-D1");
    }
    game.tap(if matches!(ending, Ending::Win | Ending::WinWithHint) { "E5 D1" } else { "E5 E4" });
    game.wait(1000.0);
    match ending {
        Ending::Loss | Ending::LossWithHint => game.answer("M5-N1"),
        Ending::Restart => game.restart(),
        Ending::Removal => {
            game.go_home();
            game.remove_game(&id);
        }
        Ending::Win | Ending::WinWithHint => {}
    }
    game
}

fn rating(tab: &Tab) -> u32 {
    *tab.profile().statistics().rating.history.last().unwrap()
}

fn card(game: &mut Game, camper: Camper) -> CamperCard {
    game.go_home();
    game.press(AtHome::Campers);
    sheet!(game, Campers).campers.into_iter().find(|card| card.camper == camper).unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn only_a_win_without_help_raises_the_rating_and_every_loss_counts(
        duels in prop::collection::vec((1..=12_u8, prop::sample::select(&ENDINGS[..])), 8),
    ) {
        let tab = Tab::default();
        for (camper, ending) in duels {
            let rated = |tab: &Tab| tab.profile().statistics().rating.history.len();
            let rating_before = rating(&tab);
            let rated_before = rated(&tab);
            duel(&tab, camper, ending);
            match ending {
                Ending::Win => prop_assert!(rating(&tab) >= rating_before && rated(&tab) == rated_before + 1),
                Ending::WinWithHint => prop_assert!(rating(&tab) == rating_before && rated(&tab) == rated_before),
                _ => prop_assert!(rating(&tab) <= rating_before && rated(&tab) == rated_before + 1),
            }
        }
    }
}

#[test]
fn a_first_win_moves_the_rating_as_glicko_2_says() {
    // From 500 ± 350 against 400 ± 50, worked out by the formulas of Glickman's paper.
    let result = duel(&Tab::default(), 1, Ending::Win).result();
    assert_eq!(english(&result.figures), "Rating 632 (+132)");
}

#[test]
fn a_result_counts_by_the_rating_that_its_camper_had_then() {
    let result = r#"{"at":1,"players":2,"camper":"hard","rating":400,"hops":"classic","verdict":"won","moves":30}"#;
    let mut statistics = Statistics::default();
    statistics.add(&serde_json::from_str(result).unwrap());
    assert_eq!(statistics.rating.value(), Some(632));
}

#[test]
fn a_win_offers_the_next_camper_and_three_losses_an_easier_one() {
    let tab = Tab::default();
    for (camper, ending, offered) in [
        (4, Ending::Win, Some(5)),
        (12, Ending::Win, None),
        (4, Ending::Loss, None),
        (4, Ending::Loss, None),
        (4, Ending::Loss, Some(3)),
        (8, Ending::Win, Some(9)),
    ] {
        let mut game = duel(&tab, camper, ending);
        assert_eq!(game.offers(InGame::OtherCamper), offered.is_some(), "{camper}, {ending:?}");
        if offered.is_some() {
            game.press(InGame::OtherCamper);
            assert_eq!(game.table().seating().weakest_camper().map(Camper::number), offered);
            assert_eq!(game.moves(), "");
        }
    }
}

#[test]
fn a_badge_takes_a_win_without_help_and_old_tallies_carry_over() {
    let tab = tab_with_samples();
    let frog = Camper::from_number(2).unwrap();
    for (ending, score, has_badge) in
        [(Ending::WinWithHint, "You won 1, lost 0", false), (Ending::Win, "You won 2, lost 0", true)]
    {
        let card = card(&mut duel(&tab, 2, ending), frog);
        assert_eq!(english([&card.score]), score);
        assert_eq!(card.has_badge, has_badge);
    }
    let medium = card(&mut tab.open(""), Level::Medium.into());
    assert_eq!(english([&medium.score]), "You won 7, lost 4");
    assert!(medium.has_badge);
}

#[test]
fn a_record_is_kept_but_not_trumpeted_over_a_loss() {
    let tab = Tab::default();
    let marbles = [('0', "I1 I2 I4 A1 B1 B2 C1 C2 C3 D1"), ('3', "Q1 P1 P2 O1 O2 O3 N2 N3 N4 M5")];
    let mut game = tab.continue_from("a", &position(&marbles, 0, 80));
    game.tap("I1 I5");
    game.answer("M5-N1");
    assert_eq!(game.remarks(), "");
    assert_eq!(tab.tally(Level::Easy).classic.longest_chain, Some(2));
}

#[test]
fn the_catalogue_calls_each_camper_what_the_engine_does() {
    let mut game = Tab::default().open("");
    for camper in Camper::all() {
        assert_eq!(english([&card(&mut game, camper).name]), camper.name());
    }
}

#[test]
fn a_challenge_is_a_duel_with_that_camper_whatever_the_settings() {
    let mut game = Tab::default().open("");
    let fox = Camper::from_number(9).unwrap();
    game.choose(Setting::Players(Players::Four));
    game.seat_friend(3);
    game.choose(Setting::Camper(fox));
    game.press(AtHome::Campers);
    game.press(InCampers::Challenge);
    let table = game.table();
    assert_eq!(table.players(), Players::Two);
    assert_eq!(table.seating().camper_at(Seat::ALL[3]), Some(fox));
}
