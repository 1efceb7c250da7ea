//! Thousands of intents in a row, sensible and senseless.

use proptest::prelude::*;
use tamarack_engine::{Hole, Move, Seat};
use tamarack_play::app::Command;
use tamarack_play::focus::{Arrow, Order};
use tamarack_play::geometry::point;
use tamarack_play::layout::Layout;
use tamarack_play::picture::Picture;
use tamarack_play::review::{Appraisal, Browse};
use tamarack_play::scene::{Fit, Scene};
use tamarack_play::session::{Answer, Intent, Pointer, Task};
use tamarack_play::settings::Choice;
use tamarack_play::text::holes::labels;

use crate::support::{Game, Playing, Tab, last_moves, seeded};

const CHOICES: [(&str, &str); 14] = [
    ("speed", "normal"),
    ("speed", "instant"),
    ("speed", "slow"),
    ("level", "hard"),
    ("level", "easy"),
    ("players", "2"),
    ("players", "6"),
    ("players", "3"),
    ("friend-3", "on"),
    ("friend-3", "off"),
    ("friend-2", "on"),
    ("hops", "long"),
    ("first", "camper"),
    ("colour", "blue"),
];

fn one_of<T: Clone>(options: &[T], pick: usize) -> T {
    options[pick % options.len()].clone()
}

/// Often a hole that does something, since any other seldom gets a game anywhere.
fn some_hole(game: &Game, pick: usize) -> Hole {
    let active: Vec<Hole> =
        Hole::all().zip(labels(game.session())).filter(|(_, label)| label.is_active).map(|(hole, _)| hole).collect();
    if active.is_empty() || pick.is_multiple_of(5) {
        Hole::from_index(pick % Hole::COUNT)
    } else {
        one_of(&active, pick / 5)
    }
}

fn answer(game: &Game, pick: usize) -> Intent {
    let Some(question) = game.question() else { return Intent::Retry };
    let answer = match pick % 20 {
        0 => Err("broken".to_owned()),
        1 => Ok(Move::Pass),
        _ => Ok(one_of(&question.record.replay().unwrap().moves(), pick / 20)),
    };
    let needs = (0..question.record.start.players().count()).map(|seat| (pick >> (5 * seat)) as u32).collect();
    let answer = answer.map(|best| match question.task {
        Task::Move(_) => Answer::Move(best),
        Task::Appraise(_) => Answer::Appraisal(Appraisal { best, cost: pick as u32 % 400, needs }),
    });
    Intent::Answer(Box::new(question), answer)
}

fn command(game: &mut Game, kind: u8, pick: usize) -> Command {
    let near = |game: &Game| game.session().view().centre(some_hole(game, pick)) + point(0.1, 0.05) * (pick % 7) as f64;
    Command::Game(match kind {
        0..25 if game.review().is_some() => {
            let (on, back) = (Order::Next, Order::Previous);
            let ways = [
                Browse::Step(on),
                Browse::Step(back),
                Browse::Jump(on),
                Browse::Jump(back),
                Browse::Seek(pick % 40),
                Browse::TogglePlaying,
                Browse::ToggleAnalysis,
            ];
            return one_of(
                &[&ways.map(Command::Browse)[..], &[Command::TryAgain, Command::EndReview]].concat(),
                pick / 40,
            );
        }
        0..23 => Intent::Tap(some_hole(game, pick)),
        23..25 => {
            let holes = format!("{} {}", some_hole(game, pick), some_hole(game, pick / 7));
            Intent::Typed(one_of(&[&holes, "moves", "last", "board", "i5", "?"], pick).to_owned())
        }
        25..45 => answer(game, pick),
        45..57 => Intent::Tick((pick % 900) as f64),
        57..63 => Intent::Pointer(Pointer::Down(near(game))),
        63..67 => Intent::Pointer(Pointer::Move(near(game))),
        67..74 => Intent::Pointer(Pointer::Up(near(game))),
        74..77 => Intent::Walk(one_of(&[Arrow::Up, Arrow::Down, Arrow::Left, Arrow::Right], pick)),
        77..80 => one_of(
            &[Intent::Jump(Order::Next), Intent::Jump(Order::Previous), Intent::Focus(some_hole(game, pick))],
            pick,
        ),
        80..90 => one_of(
            &[
                Intent::EndTurn,
                Intent::PutBack,
                Intent::Undo,
                Intent::Redo,
                Intent::Hint,
                Intent::Pointer(Pointer::Cancel),
                Intent::TurnBoard,
            ],
            pick,
        ),
        90..93 if game.session().is_paused() || pick.is_multiple_of(6) => Intent::TogglePause,
        90..97 => Intent::Hold(pick.is_multiple_of(8)),
        97 => {
            let (name, value) = one_of(&CHOICES, pick);
            return Command::Choose(Choice::parse(name, value).unwrap().unwrap());
        }
        _ if !game.is_playing() || pick.is_multiple_of(5) => {
            let saved = game.unfinished_games().first().map(|save| save.id.clone()).unwrap_or_default();
            let commands = [
                Command::Play,
                Command::PlaySecond,
                Command::NewGame,
                Command::Restart,
                Command::PlayAgain,
                Command::SwapSides,
                Command::PlaySolo,
                Command::PlayByLink,
                Command::Sent,
                Command::Review(None),
                Command::Review(None),
                Command::Continue(saved),
            ];
            return one_of(&commands, pick / 5);
        }
        _ => Intent::Tick(16.0),
    })
}

fn check_position(game: &Game) {
    let session = game.session();
    assert_eq!(session.history().record().replay().as_ref(), Ok(session.history().decided()));
    for &seat in session.players().seats() {
        assert_eq!(Hole::all().filter(|&hole| session.seat_at(hole) == Some(seat)).count(), 10);
    }
    let picture = game.review().map_or_else(|| Picture::of(session), Picture::reviewed);
    assert_eq!(picture.marbles.len() + picture.raised.iter().count(), 10 * session.players().count());
    let screen = point(300.0 + 9.0 * session.focus().index() as f64, 640.0);
    let scene = Scene::of(game, Fit { layout: Layout::new(screen, 16.0, false), spacing: 24.5, pixel_ratio: 2.625 });
    assert_eq!(Scene::from_numbers(&scene.to_numbers()), scene);
    assert_eq!(game.status().contains("Your move"), session.person_to_move().is_some(), "{}", game.status());
}

/// With only what the screen offers, the game gets to its next move, or has ended.
fn check_way_on(game: &Game) {
    // A review always has Done, and a game by link has Share.
    if game.review().is_some() || (game.session().is_by_link() && game.session().person_to_move().is_none()) {
        return;
    }
    let mut session = game.session().clone();
    let turns = session.history().turns().len();
    session.handle(Intent::Hold(false));
    if session.is_paused() {
        session.handle(Intent::TogglePause);
    }
    session.handle(Intent::Tick(1e9));
    assert!(!session.is_animating());
    if session.camper_fault().is_some() {
        session.handle(Intent::Retry);
    }
    if session.person_to_move().is_some() {
        // Keys alone: N and Enter twice, then End turn.
        for _ in usize::from(session.hand().is_some())..2 {
            session.handle(Intent::Jump(Order::Next));
            session.handle(Intent::Tap(session.focus()));
        }
        session.handle(Intent::EndTurn);
    } else if let Some(question) = session.question() {
        let legal = question.record.replay().unwrap().moves()[0];
        session.handle(Intent::Answer(Box::new(question), Ok(Answer::Move(legal))));
    }
    assert!(session.outcome().is_some() || session.history().turns().len() > turns, "stuck at: {}", game.status());
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn no_run_of_intents_breaks_the_game(steps in prop::collection::vec((0..100_u8, any::<u32>()), 2500), near_end: bool) {
        let tab = Tab::default();
        let query = if near_end { format!("game={}", last_moves()) } else { "players=2".to_owned() };
        let mut game = tab.open(&query);
        for (kind, pick) in steps {
            let command = command(&mut game, kind, pick as usize);
            game.handle(command);
            check_position(&game);
            check_way_on(&game);
            if pick.is_multiple_of(200) && game.is_playing() && game.review().is_none() && !game.session().is_by_link() {
                let moves = game.moves();
                game = tab.open(&query);
                prop_assert_eq!(game.moves(), moves);
            }
        }
        prop_assert!(game.notices().iter().all(|notice| notice.contains("no longer saved")));
    }

    #[test]
    fn undo_retraces_every_turn(players in prop::sample::select(&["2", "3", "4", "6"][..]), rounds in 1..15_usize) {
        let mut game = Tab::default().open(&format!("players={players}"));
        let mut earlier = Vec::new();
        for _ in 0..rounds {
            earlier.push(*game.session().history().shown());
            game.round();
        }
        while let Some(expected) = earlier.pop() {
            game.intend(Intent::Undo);
            prop_assert_eq!(game.session().history().shown(), &expected);
            prop_assert_eq!(game.session().person_to_move(), Some(Seat::ALL[0]));
        }
        prop_assert!(!game.session().can_undo());
    }
}
