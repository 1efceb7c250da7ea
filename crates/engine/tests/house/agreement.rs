//! The engine and the plain implementation agree, move by move, on seeded random games.

use std::collections::BTreeSet;

use tamarack_engine::lab::Dice;
use tamarack_engine::{EndReason, Game, IllegalMove, Move, Rules, Seat};

use crate::plain::Plain;
use crate::support::{after, every_start, heading, late};

/// What `tamarack-lab judge` would say.
fn result(game: &Game) -> Option<String> {
    let outcome = game.outcome()?;
    let (word, seats) = match outcome.places() {
        Some(places) => {
            assert_eq!(outcome.winners(), &places[..1]);
            ("places", places)
        }
        None => (if outcome.is_draw() { "draw" } else { "win" }, outcome.winners()),
    };
    Some(seats.iter().fold(word.into(), |text, seat| format!("{text} {}", seat.index())))
}

/// The rule that ended the game, as the plain implementation names it.
fn ending(game: &Game) -> Option<&'static str> {
    Some(match game.outcome()?.reason() {
        EndReason::AllHome | EndReason::FullHome => "Home",
        EndReason::Stall => "Stall",
        EndReason::Passes => "Passes",
    })
}

/// Plays a game on both. Each seat is eager for home, or dawdles, so that games end in every way. Notes in `seen` what
/// has occurred.
fn compare(mut game: Game, most_moves: usize, dice: &mut Dice, seen: &mut BTreeSet<String>) {
    let (mut line, rules) = (format!("{} ;", heading(&game)), game.rules());
    let mut plain = Plain::new(&heading(&game));
    let kind =
        [(rules.places, "places"), (rules.teams, "teams"), (true, "single")].into_iter().find(|kind| kind.0).unwrap().1;
    let eagerness = [0; 6].map(|_| [0, 50, 95, 95][dice.below(4)]);
    for _ in 0..most_moves {
        let (seat, moves, (legal, forbidden)) = (game.position().turn(), game.moves(), plain.moves());
        assert_eq!(moves.iter().map(Move::to_string).collect::<Vec<_>>(), legal, "{line}");
        assert_eq!(game.movable().is_empty(), legal == ["pass"], "{line}");
        assert_eq!({ game }.play(Move::Pass).is_ok(), legal == ["pass"], "{line}");
        for play in forbidden {
            let play @ Move::Marble { to, .. } = play.parse().unwrap() else { unreachable!() };
            assert!({ game }.play(play) == Err(IllegalMove::KeepOut) && game.forbidden().contains(to), "{line} {play}");
        }
        if game.has_finished(seat) {
            let from = game.position().marbles(seat).iter().next().unwrap();
            assert_eq!({ game }.play(Move::Marble { from, to: seat.tip() }), Err(IllegalMove::Finished), "{line}");
        }

        let is_eager = dice.below(100) < eagerness[seat.index()];
        let merit = |play: &Move| if is_eager { play.advance(seat) } else { -play.advance(seat).abs() };
        let play = moves.iter().copied().max_by_key(|play| (merit(play), dice.roll())).unwrap();
        let route = game.route(play);
        if route.iter().any(|&hole| hole != route[0] && game.forbidden().contains(hole)) {
            seen.insert("a chain through a forbidden hole".into());
        }
        let before = game.finished().len();
        line += &format!(" {play}");
        game = after(game, play);
        plain.play(&play.to_string());

        let is_all_home = |seat: Seat| game.position().marbles(seat) == game.position().home_of(seat);
        let finished: Vec<_> = game.finished().map(|seat| (seat.index(), is_all_home(seat))).collect();
        assert_eq!(finished, plain.finished, "{line}");
        let ending = ending(&game);
        if let Some(outcome) = game.outcome().filter(|_| ending == Some("Home")) {
            let is_by_own_marbles = outcome.winners().iter().all(|&seat| is_all_home(seat));
            assert_eq!(outcome.reason() == EndReason::AllHome, is_by_own_marbles, "{line}");
        }
        assert_eq!(
            result(&game).zip(ending),
            plain.result.as_ref().map(|(text, rule)| (text.clone(), *rule)),
            "{line}"
        );
        for seat in game.finished().skip(before) {
            let reason = if is_all_home(seat) { EndReason::AllHome } else { EndReason::FullHome };
            seen.insert(format!("{kind}: {reason:?}"));
            seen.insert(format!("{} marbles: {reason:?}", game.position().marbles_each().count()));
        }
        if finished.len() > before + 1 {
            seen.insert(format!("{kind}: two finish at once"));
        }
        if let Some(ending) = ending {
            let drawn = if game.outcome().unwrap().is_draw() { ", drawn" } else { "" };
            let late =
                if ending == "Stall" && !finished.is_empty() && drawn.is_empty() { " after a finish" } else { "" };
            seen.insert(format!("{kind}: {ending}{drawn}{late}"));
            assert!(game.moves().is_empty());
            return;
        }
    }
}

#[test]
fn games_from_the_start_agree() {
    let (starts, mut seen) = (every_start(), BTreeSet::new());
    assert_eq!(starts.len(), 176);
    for (start, number) in starts.into_iter().zip(0..) {
        compare(start, 60 * start.position().players().count(), &mut Dice::new(1, number), &mut seen);
    }
    assert!(seen.contains("a chain through a forbidden hole"), "{seen:#?}");
}

#[test]
fn games_from_late_positions_agree_and_end_in_every_way() {
    let mut seen = BTreeSet::new();
    for (start, number) in every_start().iter().cycle().zip(0..8 * 176) {
        let dice = &mut Dice::new(2, number);
        compare(late(start, dice), 50 * start.position().players().count(), dice, &mut seen);
    }
    for (kinds, events) in [
        (&["6 marbles", "10 marbles", "15 marbles", "single", "places", "teams"][..], &["AllHome", "FullHome"][..]),
        (&["single", "places", "teams"], &["Home", "Stall"]),
        (&["single", "teams"], &["Stall, drawn", "Passes, drawn"]),
        (&["places", "teams"], &["two finish at once", "Stall after a finish"]),
        (&["places"], &["Passes"]),
    ] {
        for event in kinds.iter().flat_map(|kind| events.iter().map(move |event| format!("{kind}: {event}"))) {
            assert!(seen.contains(&event), "no game had {event}: {seen:#?}");
        }
    }
}

#[test]
fn move_trees_agree() {
    for (start, number) in every_start().iter().zip(0..) {
        let game = late(start, &mut Dice::new(3, number));
        // Without places or teams the tree ignores wins, which the plain game does not.
        let plays_on = game.rules().places || game.rules().teams;
        let depth = if plays_on { 3 } else { 1 };
        assert_eq!(game.perft(depth), Plain::new(&heading(&game)).perft(depth), "{}", heading(&game));
        assert_eq!(start.perft(3), Plain::new(&heading(start)).perft(3), "{}", heading(start));
    }
}

#[test]
fn a_won_game_goes_on_when_it_is_replayed_for_places() {
    let mut won = 0;
    for (start, number) in every_start().iter().filter(|start| start.rules().places).zip(0..) {
        let mut for_places = late(start, &mut Dice::new(4, number));
        let mut game = Game::new(*for_places.position(), Rules { places: false, ..start.rules() });
        while let Some(play) = game.moves().into_iter().max_by_key(|play| play.advance(game.position().turn())) {
            (game, for_places) = (after(game, play), after(for_places, play));
        }
        if ending(&game) == Some("Home") {
            let others = for_places.position().players().count() - for_places.finished().len();
            assert_eq!(for_places.finished().next(), game.finished().next());
            assert_eq!(for_places.outcome().is_none(), others > 1);
            won += usize::from(others > 1);
        }
    }
    assert!(won >= 10, "{won}");
}
