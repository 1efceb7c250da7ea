//! A match accepts what the rules allow, and a refusal changes nothing.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tamarack_engine::{Hole, Level, Move, Players, Record, Rules, Seat};
use tamarack_table::{
    Colour, Ending, Event, Holder, Match, Name, Player, Refusal, Seating, TurnKind, Variant, standings,
};

const RED: Seat = Seat::ALL[0];
const BLUE: Seat = Seat::ALL[3];

fn people(players: Players) -> Seating {
    Seating::new(players, |_| Holder::Person)
}

fn new_match(players: Players) -> Match {
    Match::new(Variant::default(), RED, people(players))
}

fn play(table: &mut Match, moves: &str) {
    for played in moves.split(' ') {
        table.apply(table.move_event(played.parse().unwrap())).unwrap();
    }
}

fn holes(names: &str) -> Vec<Hole> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

/// Three players, of whom Red wins by E5-D1.
fn red_is_about_to_win() -> Match {
    let rows = "0/00/000/.000/22220....4444/222......444/22.......44/2........4/........./\
                ........../.........../............/............./..../.../../.";
    let record = Record::parse(&format!("{rows} 0 60"), Rules::default()).unwrap();
    Match::from_record(&record, people(Players::Three)).unwrap()
}

#[test]
fn a_head_start_is_made_alone_and_its_position_is_the_start_of_the_record() {
    let mut table = new_match(Players::Two);
    table.apply(Event::GiveHeadStart { seat: BLUE, moves: 2 }).unwrap();
    play(&mut table, "D1-E5");
    assert_eq!(table.record(), new_match(Players::Two).record());
    play(&mut table, "E5-F5 N1-M5");

    let record = table.record();
    assert_eq!((record.start.seat_at(holes("F5")[0]), record.start.played()), (Some(BLUE), 0));
    assert_eq!((record.moves.len(), table.turns_of(BLUE), table.turns_of(RED)), (1, 0, 1));
    table.apply(Event::TakeBack { keep: 1 }).unwrap();
    assert!(table.is_in_head_start());
    assert_eq!(table.apply(Event::GiveHeadStart { seat: RED, moves: 1 }), Err(Refusal::Begun));
}

#[test]
fn a_route_must_be_one_that_the_marble_can_take() {
    let mut table = new_match(Players::Two);
    play(&mut table, "N1-M5 D1-E5 N2-M6 E5-F5");
    let along = |route| Event::MoveAlong { seat: RED, route: holes(route) };
    assert_eq!(table.apply(along("P1 I5 N1")), Err(Refusal::NoSuchRoute));
    assert_eq!(table.apply(along("P1 N1")), Ok(()));
}

#[test]
fn playing_on_for_places_keeps_the_first_finish() {
    let mut table = red_is_about_to_win();
    assert_eq!(table.apply(Event::PlayOn), Err(Refusal::NothingToPlayOn));
    play(&mut table, "E5-D1");
    assert_eq!(table.winners(), [RED]);
    table.apply(Event::PlayOn).unwrap();
    assert_eq!(table.ending(), None);
    assert_eq!(table.apply(Event::TakeBack { keep: 0 }), Err(Refusal::FinishStands));

    for _ in 0..3 {
        table.apply(table.move_event(table.game().moves()[0])).unwrap();
    }
    assert_eq!(table.turns()[3].kind, TurnKind::Skipped);
    assert_eq!(table.apply(Event::TakeBack { keep: 1 }), Ok(()));
}

#[test]
fn resigning_or_running_out_of_time_has_a_winner_only_where_one_side_is_left() {
    let teams = Variant { rules: Rules { teams: true, ..Rules::default() }, ..Variant::default() };
    for (start, winners) in [
        (new_match(Players::Two), vec![BLUE]),
        (new_match(Players::Three), vec![]),
        (Match::new(teams, RED, people(Players::Four)), vec![Seat::ALL[1], Seat::ALL[4]]),
    ] {
        for (event, ending) in
            [(Event::Resign(RED), Ending::Resigned(RED)), (Event::TimeOut(RED), Ending::TimedOut(RED))]
        {
            let mut table = start.clone();
            table.apply(event).unwrap();
            assert_eq!((table.ending(), table.winners()), (Some(ending), winners.clone()));
            assert_eq!(table.apply(table.move_event(table.game().moves()[0])), Err(Refusal::Over));
            let ranks = standings::ranking(&table);
            let place_of = |seat| ranks.iter().find(|rank| rank.seat == seat).unwrap().place;
            assert!(place_of(RED) > 1 && ranks.iter().all(|rank| rank.place <= place_of(RED)));
        }
    }
}

#[test]
fn a_hand_over_seats_a_camper_for_good_and_the_past_keeps_the_person() {
    let camper = Level::Easy.into();
    let mut table = new_match(Players::Three);
    play(&mut table, "N1-M5");
    table.apply(Event::HandOver { seat: RED, camper }).unwrap();
    assert_eq!((table.ending(), table.seating().camper_at(RED)), (None, Some(camper)));
    assert_eq!(table.first_seating(), people(Players::Three));
    assert_eq!(table.as_it_stood(0), new_match(Players::Three));

    let person = table.first_seating().player(RED).clone();
    assert_eq!(table.apply(Event::Sit(person)), Err(Refusal::ResignationStands));
    assert_eq!(table.apply(Event::TakeBack { keep: 0 }), Err(Refusal::ResignationStands));
    assert_eq!(table.apply(Event::HandOver { seat: RED, camper }), Err(Refusal::NoPerson(RED)));
}

#[test]
fn a_seat_that_is_home_has_nothing_to_give_up() {
    let mut table = red_is_about_to_win();
    play(&mut table, "E5-D1");
    table.apply(Event::PlayOn).unwrap();
    assert_eq!(table.apply(Event::Resign(RED)), Err(Refusal::IsHome(RED)));
    table.apply(Event::Resign(Seat::ALL[2])).unwrap();
    assert_eq!(table.winners(), [RED]);
}

#[test]
fn a_match_can_be_called_off_until_everybody_has_moved() {
    let mut table = new_match(Players::Two);
    play(&mut table, "N1-M5");
    let mut called_off = table.clone();
    called_off.apply(Event::CallOff).unwrap();
    assert_eq!((called_off.ending(), called_off.winners()), (Some(Ending::CalledOff), vec![]));
    play(&mut table, "D1-E5");
    assert_eq!(table.apply(Event::CallOff), Err(Refusal::Begun));
}

#[test]
fn an_empty_seat_cannot_move_until_somebody_sits_down() {
    let mut table = Match::new(Variant::default(), RED, Seating::new(Players::Two, |_| Holder::Nobody));
    let first_move = table.move_event("N1-M5".parse().unwrap());
    assert_eq!(table.apply(first_move.clone()), Err(Refusal::SeatIsEmpty(RED)));
    let player =
        Player { seat: RED, holder: Holder::Person, name: Name::new("Ann"), colour: Colour::Blue, badge: None };
    table.apply(Event::Sit(player)).unwrap();
    assert_eq!(table.apply(first_move), Ok(()));
    assert_eq!(table.seating().player(BLUE).colour, Colour::Red);
}

#[test]
fn a_name_is_cut_between_the_letters_that_a_reader_sees() {
    let name = |text: &str| Name::new(text).map(|name| name.as_str().to_owned());
    for letter in ["a", "🇸🇪", "e\u{301}", "👨‍👩‍👧‍👦", "क्षि", "\u{1112}\u{1161}\u{11ab}"]
    {
        assert_eq!(name(&letter.repeat(21)), Some(letter.repeat(20)));
        let last = format!("{}{letter}", "x".repeat(19));
        assert_eq!(name(&last), Some(last));
    }
    assert_eq!(name(&format!("Ann{}", "\u{301}".repeat(1000))).as_deref(), Some("An"));
    assert_eq!(name(" A\nn\u{202e}n ").as_deref(), Some("Ann"));
    assert_eq!(name(" \t"), None);
}

fn some_event(table: &Match, kind: u8, pick: usize) -> Event {
    let seat = Seat::ALL[pick % 6];
    let moves = table.game().moves();
    let legal = moves.get(pick % moves.len().max(1)).copied().unwrap_or(Move::Pass);
    match kind {
        0..5 => Event::GiveHeadStart { seat, moves: pick as u8 % 5 },
        5..15 => Event::Move { seat, played: legal },
        15..20 => {
            Event::MoveAlong { seat, route: (0..pick % 4).map(|n| Hole::from_index((pick >> n) % 121)).collect() }
        }
        20..30 => Event::TakeBack { keep: pick % (table.turns().len() + 2) },
        30..40 => Event::PlayOn,
        40 => [Event::Resign(seat), Event::TimeOut(seat), Event::CallOff][pick % 3].clone(),
        41..44 => Event::HandOver { seat, camper: Level::Easy.into() },
        44..60 => Event::MoveAlong { seat: table.game().position().turn(), route: table.game().route(legal) },
        _ => table.move_event(legal),
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_refusal_changes_nothing_and_the_record_always_replays(
        players in prop::sample::select(&Players::ALL[..]),
        has_been_won: bool,
        steps in prop::collection::vec((0..100_u8, any::<u32>()), 60),
    ) {
        let mut table = new_match(players);
        if has_been_won {
            table = red_is_about_to_win();
            play(&mut table, "E5-D1");
        }
        for (kind, pick) in steps {
            let before = table.clone();
            if table.apply(some_event(&before, kind, pick as usize)).is_err() {
                prop_assert_eq!(&table, &before);
            }
            prop_assert!(table.turns().len() >= before.fixed_turns());
            if !table.is_in_head_start() {
                prop_assert_eq!(&table.record().replay().unwrap(), table.game());
                let again = Match::with_resignations(&table.record(), &table.resignations(), table.first_seating());
                prop_assert_eq!(again.map(|again| again.resignations()), Ok(table.resignations()));
            }
        }
    }
}
