//! Hundreds of runs of events, sensible and senseless, through the page's own entry.

use proptest::prelude::*;
use strum::VariantArray;
use tamarack_engine::{Hole, HomeRule, Hops, Level, Marbles, Move, Players, Seat};
use tamarack_play::app::frame::{FromHost, ToHost};
use tamarack_play::app::guard::Tap;
use tamarack_play::app::keys::{Focused, Key};
use tamarack_play::app::{Action, Command, Effect, Event, Handover, TableChange};
use tamarack_play::board::Input;
use tamarack_play::board::geometry::point;
use tamarack_play::board::motion::Speed;
use tamarack_play::board::pointer::Pointer;
use tamarack_play::modes::Playing;
use tamarack_play::modes::exercise::Subject;
use tamarack_play::profile::settings::{First, Setting};
use tamarack_play::table::question::{Answer, CamperFault};
use tamarack_play::table::{Colour, Controller};
use tamarack_play::view::View;
use tamarack_play::view::status::for_the_eye;

use crate::support::{Game, Tab, english, last_moves, seeded};

const KEYS: [&str; 14] =
    ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "n", "n", "Enter", " ", "e", "u", "y", "h", "Escape", "End"];

fn one_of<T: Clone>(options: &[T], pick: usize) -> T {
    options[pick % options.len()].clone()
}

fn setting(pick: usize) -> Setting {
    let settings = [
        Setting::Speed(one_of(Speed::VARIANTS, pick / 7)),
        Setting::Camper(one_of(&Level::ALL, pick / 7).into()),
        Setting::Players(one_of(&Players::ALL[1..], pick / 7)),
        Setting::Friend(one_of(&Seat::ALL[1..], pick / 7)),
        Setting::Hops(one_of(&[Hops::Classic, Hops::Long], pick / 7)),
        Setting::First(one_of(First::VARIANTS, pick / 7)),
        Setting::Colour(one_of(Colour::VARIANTS, pick / 7)),
        Setting::Marbles(one_of(Marbles::ALL, pick / 13)),
        Setting::KeepOut(pick.is_multiple_of(2)),
        Setting::Teams(pick.is_multiple_of(2)),
        Setting::HeadStart(pick as u8 % 4),
        Setting::ChainMarks,
        Setting::Home(one_of(&[HomeRule::Thirty, HomeRule::AllTen], pick / 13)),
    ];
    one_of(&settings, pick)
}

/// Often a hole that does something, since any other seldom gets a game anywhere.
fn some_hole(view: &View, pick: usize) -> Hole {
    let active: Vec<_> = view.page.holes.iter().filter(|hole| hole.is_active).map(|hole| hole.hole).collect();
    if active.is_empty() || pick.is_multiple_of(5) {
        Hole::from_index(pick % Hole::COUNT)
    } else {
        one_of(&active, pick / 5)
    }
}

fn answer(view: &View, pick: usize) -> Command {
    let Some(question) = view.question.clone() else { return Action::Retry.into() };
    let best = match pick % 20 {
        0 => Err(CamperFault::Failed),
        1 => Ok(Move::Pass),
        _ => Ok(one_of(&question.game.replay().unwrap().moves(), pick / 20)),
    };
    let needs = (0..question.game.start.players().count()).map(|seat| (pick >> (3 * seat)) as u16).collect();
    Command::Answer(Box::new(question), best.map(|best| Answer { best, cost: pick as u16 % 400, needs }))
}

fn event(game: &Game, view: &View, (kind, pick): (u8, usize), ms: f64, links: &[String]) -> Event {
    let near = view.page.holes[some_hole(view, pick).index()].at + point(0.1, 0.05) * (pick % 7) as f64;
    let tap = Tap { ms, at: near * 24.0, ..Tap::default() };
    let pointer = |pointer| Command::Board(Input::Pointer(pick as i32 % 9 / 8, pointer));
    let saved =
        |saves: Vec<tamarack_play::profile::Save>| saves.get(pick % 3).map(|save| save.id.clone()).unwrap_or_default();
    Event::Command(match kind {
        0..30 if view.page.sheet.is_some() => {
            one_of(&[Command::Back, Command::HandedOver(Handover::Copied), Action::Close.into()], pick)
        }
        0..20 => Command::Board(Input::Tap(some_hole(view, pick))),
        20..23 => {
            let holes = format!("{} {}", some_hole(view, pick), some_hole(view, pick / 7));
            Command::Type(one_of(&[&holes, "moves", "last", "board", "i5", "?"], pick).to_owned())
        }
        23..40 => answer(view, pick),
        40..50 => Command::Tick((pick % 900) as f64),
        50..56 => return Event::Tap(tap, Some(pointer(Pointer::Down(near, 0.3)))),
        56..60 => pointer(one_of(&[Pointer::Move(near), Pointer::Move(near), Pointer::Cancel], pick)),
        60..66 => pointer(Pointer::Up(near)),
        66..78 => {
            let on = one_of(&[Focused::Hole(view.page.focus), Focused::Other], pick / 14);
            return Event::Key(Key {
                name: one_of(&KEYS, pick).to_owned(),
                has_shift: pick.is_multiple_of(3),
                is_repeat: pick.is_multiple_of(11),
                on,
            });
        }
        78..88 => return Event::Tap(tap, Some(one_of(Action::VARIANTS, pick).into())),
        88..90 => Command::Choose(setting(pick)),
        90 => Command::Obey(one_of(&[FromHost::Pause, FromHost::Resume, FromHost::Resume, FromHost::Mute], pick)),
        91..93 => Command::Visible(!pick.is_multiple_of(8)),
        93 => Command::Continue(saved(game.app.profile.unfinished_games())),
        94 => Command::ReviewFinished(saved(game.app.profile.finished_games())),
        95 => {
            let changes = [
                TableChange::Size(one_of(&Players::ALL[1..], pick / 4)),
                TableChange::Colour(one_of(Colour::VARIANTS, pick / 4)),
                TableChange::Controller(Controller::Camper(Level::Medium.into())),
                TableChange::Name("Zoë".to_owned()),
            ];
            one_of(
                &[
                    Command::Seek(pick % 12),
                    Command::ChooseSeat(one_of(&Seat::ALL, pick / 3)),
                    Command::SetTable(one_of(&changes, pick)),
                ],
                pick / 16,
            )
        }
        97 => Command::Open(one_of(
            &["chain-2", "home-3", "ladder-4", "lesson-step", "lesson-block"].map(|id| Subject::read(id).unwrap()),
            pick,
        )),
        96 if !links.is_empty() => Command::Navigate(one_of(links, pick)),
        _ if game.app.session().is_none() => Action::Play.into(),
        _ => one_of(&[Action::Resume, Action::EndTurn, Action::Done], pick).into(),
    })
}

fn check(game: &Game, view: &View) {
    let (page, picture) = (&view.page, &view.picture);
    let start = *game
        .app
        .session()
        .map_or(&page.settings.opening().replay().unwrap(), |session| session.table.history.start())
        .position();
    for &seat in page.players.seats() {
        assert_eq!(page.holes.iter().filter(|hole| hole.seat == Some(seat)).count(), start.marbles(seat).len());
    }
    assert_eq!(picture.marbles.len() + picture.raised.iter().count(), start.occupied().len());
    // Putting a message into words fails if it, or one of its variables, is missing.
    let status = english([&page.status.headline, &page.status.detail, &page.status.spoken].into_iter().flatten());
    assert!(english([&page.holes[page.focus.index()].label]).starts_with(&format!("{},", page.focus)));
    assert_eq!(status.contains("Your move"), page.holes.iter().any(|hole| hole.is_active), "{status}");
    let seen =
        english(&page.status.detail.iter().map(|said| for_the_eye(said).unwrap_or(said.clone())).collect::<Vec<_>>());
    let names_a_hole = seen.split(|c: char| !c.is_alphanumeric()).any(|word| word.parse::<Hole>().is_ok());
    assert!(page.names_holes || !names_a_hole || seen.contains("against the rules"), "{seen}");
    assert!(!english(&page.notices).contains("could not be read"));
    if let Some(Playing { session, .. }) = game.app.playing() {
        assert_eq!(session.table.history.record().replay().as_ref(), Ok(session.table.history.decided()));
    }
}

/// With only what the screen offers, and by keys, the game gets to its next move.
fn check_way_on(game: &mut Game) {
    game.send(Command::Visible(true));
    game.press([Action::Close, Action::BackToReview, Action::Done, Action::Resume]);
    game.send(Command::Tick(1e9));
    game.send(Action::Retry);
    let Some(playing) = game.app.playing().filter(|playing| playing.table().outcome().is_none()) else { return };
    let turns = game.history().turns().len();
    if playing.session.open_position().is_some() {
        for name in ["Escape", "n", "Enter", "n", "Enter", "e", "n", "Enter", "e"] {
            let on = Focused::Hole(game.app.view().page.focus);
            game.update(Event::Key(Key { name: name.to_owned(), has_shift: false, is_repeat: false, on }));
        }
    } else if playing.mode.is_by_link() {
        return assert!(game.offers(Action::Share));
    } else {
        game.answer(&game.history().decided().moves()[0].to_string());
    }
    assert!(game.history().turns().len() > turns, "stuck at: {}", game.status());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_run_of_events_breaks_the_game(steps in prop::collection::vec((0..100_u8, any::<u32>()), 250), near_end: bool) {
        let (tab, mut links) = (Tab::default(), Vec::new());
        let mut game = if near_end { tab.continue_from("a", &last_moves()) } else { tab.open("") };
        let mut view = game.app.view();
        for ((kind, pick), count) in steps.into_iter().zip(0..) {
            game.update(event(&game, &view, (kind, pick as usize), 150.0 * f64::from(count), &links));
            if let Some(Effect::Share(link)) = game.effects.last() {
                links.push(link.clone());
            }
            if pick.is_multiple_of(40) {
                check_way_on(&mut game);
            }
            if pick.is_multiple_of(50) {
                let kept = |game: &Game| (game.app.current().map(|current| current.playing.table().history.record()), game.app.review().is_some(), game.app.exercise().map(|exercise| exercise.subject));
                let before = kept(&game);
                game = tab.open(&format!("#{}", game.app.fragment().unwrap_or_default()));
                prop_assert_eq!(kept(&game), before);
            }
            view = game.app.view();
            check(&game, &view);
        }
        let starts = game.effects.iter().filter_map(|effect| match effect {
            Effect::Tell(ToHost::Start) => Some(true),
            Effect::Tell(ToHost::End { .. }) => Some(false),
            _ => None,
        });
        prop_assert!(starts.zip([true, false].into_iter().cycle()).all(|(is_start, expected)| is_start == expected));
    }

    #[test]
    fn undo_retraces_every_turn(players in prop::sample::select(&["2", "3", "4", "6"][..]), rounds in 1..15_usize) {
        let mut game = Tab::default().open(&format!("players={players}"));
        let mut earlier = Vec::new();
        for _ in 0..rounds {
            earlier.push(*game.history().shown());
            game.round();
        }
        while let Some(expected) = earlier.pop() {
            game.send(Action::Undo);
            prop_assert_eq!(game.session().open_position(), Some(&expected));
        }
        prop_assert!(!game.offers(Action::Undo));
    }
}
