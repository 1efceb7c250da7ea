//! What the player, the campers and the browser do next.

use tamarack_engine::{Hole, Move};
use tamarack_play::advice::question::{Answer, CamperFault, Line};
use tamarack_play::app::guard::Tap;
use tamarack_play::app::{Action, Event, NoticeAction};
use tamarack_play::board::Input;
use tamarack_play::board::geometry::point;
use tamarack_play::board::pointer::Pointer;
use tamarack_play::context::framing::FromHost;
use tamarack_play::context::keys::{Focused, Key};
use tamarack_play::context::{Language, ShareResult};
use tamarack_play::screens::AnyScreen;

use super::controls::{self, some_finished, some_unfinished};
use super::prepared::nearly_finished_game;
use super::world::{FRIEND, World};
use crate::support::*;

const KEYS: [&str; 14] =
    ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "n", "n", "Enter", " ", "e", "u", "y", "h", "Escape", "End"];
const ADDRESSES: [&str; 6] =
    ["", "", "players=3&marbles=6", "level=hard&speed=slow", "puzzle=daily", "puzzle=daily-40"];
const HOUR: u64 = 60 * 60 * 1000;

/// One thing that a player sets out to do, in one event or in several.
pub fn run_errand(world: &mut World, page: usize, has_storage_trouble: bool, dice: &mut Dice) {
    // News of other tabs mostly comes at once, and sometimes late.
    if !dice.one_in(4) {
        world.hear_news(page);
    }
    let has_sheet = world.game(page).app.stack().sheet().is_some();
    match dice.below(100) {
        0..50 if has_sheet => press_anything(world, page, dice),
        0..28 => {
            for _ in 0..=dice.below(5) {
                play_on(world, page, dice);
            }
        }
        28..44 => press_anything(world, page, dice),
        44..48 => touch_board(world, page, dice),
        48..50 => resign(world, page, dice),
        50..56 => world.press(page, dice.pick(&[Tool::Undo, Tool::Undo, Tool::Redo])),
        56..60 => world.press(page, dice.pick(&[InGame::PlayOn, InGame::PlayOn, InGame::Rematch])),
        60..66 => continue_game(world, page, dice),
        66..70 => continue_prepared_game(world, page, dice),
        70..76 => share(world, page, dice),
        76..80 => follow_link(world, page, dice),
        80..84 => world.reload(page),
        84..88 => rare_errand(world, page, dice),
        88..93 if has_storage_trouble && page != FRIEND => trouble_storage(world, page, dice),
        88..96 => world.send(page, browser_event(dice)),
        _ => open_menu(world, page),
    }
}

fn rare_errand(world: &mut World, page: usize, dice: &mut Dice) {
    match dice.below(12) {
        0 | 1 => export(world, page),
        2 => import(world, page, dice),
        3 => world.open_new_tab(page, dice.pick(&ADDRESSES)),
        4 => world.open_new_tab(page, &format!("game={}", last_moves())),
        5 => {
            let clock = &world.game(page).device.clock;
            clock.set(clock.get() + dice.pick(&[0, 40, 60]) * HOUR - 30 * HOUR);
        }
        6 => {
            open_menu(world, page);
            world.press(page, InMenu::YourGames);
            world.press(page, InGames::Review(some_finished(world.game(page).profile(), dice)));
        }
        7 => {
            world.open_new_tab(page, "puzzle=daily");
            for _ in 0..4 {
                play_on(world, page, dice);
            }
            world.press(page, InExercise::ShareResult);
        }
        8 => world.press(page, NoticeAction::MakeRoom),
        _ => {
            open_menu(world, page);
            world.press(page, InMenu::NewGame);
            close_sheets(world, page);
            world.press(page, dice.pick(&[AtHome::Friends, AtHome::Friends, AtHome::Play, AtHome::Campers]));
        }
    }
}

/// Mostly something that is offered.
fn press_anything(world: &mut World, page: usize, dice: &mut Dice) {
    let texts = if dice.one_in(2) { &world.links } else { &world.exports };
    let text = dice.pick_recent(texts).unwrap_or_default();
    let game = world.game(page);
    let mut actions = controls::all(game.profile(), &text, dice);
    if !dice.one_in(8) {
        actions.retain(|action| game.app.is_offered(action));
    }
    world.press(page, dice.pick(&actions));
}

/// A camper answers, or marbles land, or the player moves.
fn play_on(world: &mut World, page: usize, dice: &mut Dice) {
    let game = world.game(page);
    let screen = game.app.stack().screen();
    let open_position = screen.session().and_then(|session| session.open_position().copied());
    if let Some(question) = game.question().filter(|_| open_position.is_none() || dice.one_in(2)) {
        let position = question.game.replay().unwrap();
        let needs = position.position().players().seats().iter().map(|_| dice.below(3000) as u32).collect();
        let reply = match dice.below(60) {
            0 => Err(CamperFault::Failed),
            1 => Ok(Move::Pass),
            _ => Ok(good_move(&position, dice)),
        };
        let reply = reply.map(|best| {
            let lines = vec![Line { moves: vec![best], cost: 0 }];
            Answer { best, cost: dice.below(300) as u32, needs, lines, can_think_on: dice.one_in(2) }
        });
        world.send(page, Event::Answer(question.into(), reply));
    } else if let Some(position) = open_position {
        let made = game.table().turns().len();
        let solution = match screen {
            AnyScreen::Exercise(exercise) if !dice.one_in(8) => exercise.task().solution.get(made).copied(),
            _ => None,
        };
        let played = solution.unwrap_or_else(|| good_move(&position, dice));
        world.press(page, Action::Type(played.to_string()));
    } else if game.offers(Tool::Resume) {
        world.press(page, Tool::Resume);
    } else if game.offers(InGame::Retry) {
        world.press(page, InGame::Retry);
    } else if !game.app.context().display.is_visible {
        world.send(page, Event::Visible(true));
    } else if screen.session().is_some_and(|session| session.is_animating()) {
        world.send(page, Event::Tick(dice.pick(&[100.0, 5000.0])));
    } else if game.offers(AtHome::Play) {
        world.press(page, AtHome::Play);
    } else if dice.one_in(3) {
        press_anything(world, page, dice);
    }
}

fn touch_board(world: &mut World, page: usize, dice: &mut Dice) {
    for _ in 0..3 {
        let scene = world.game(page).view().page.scene;
        let active: Vec<_> = scene.holes.iter().filter(|hole| hole.is_active).collect();
        let hole = if active.is_empty() || dice.one_in(5) {
            &scene.holes[dice.below(Hole::COUNT)]
        } else {
            dice.pick(&active)
        };
        let near = hole.at + point(0.1, 0.05) * dice.below(7) as f64;
        let finger = dice.pick(&[0, 0, 0, 1]);
        let pointer = |pointer| Action::Board(Input::Pointer(finger, pointer));
        let tap = Tap { ms: 150.0 * world.log.len() as f64, at: near * 24.0, ..Tap::default() };
        let event = match dice.below(9) {
            0 | 1 => Event::Act(Action::Board(Input::Tap(hole.hole))),
            2 => Event::Act(Action::Type(dice.pick(&["moves", "last", "board", "i5", "?", "A1 Q1"]).into())),
            3 => Event::Tap(tap, Some(pointer(Pointer::Down(near, 0.3)))),
            4 => Event::Act(pointer(dice.pick(&[Pointer::Move(near), Pointer::Cancel, Pointer::TakenOver]))),
            5 => Event::Act(pointer(Pointer::Up(near))),
            _ => Event::Key(Key {
                name: dice.pick(&KEYS).to_owned(),
                has_shift: dice.one_in(3),
                is_repeat: dice.one_in(10),
                on: dice.pick(&[Focused::Hole(scene.focus), Focused::Other]),
            }),
        };
        world.send(page, event);
    }
}

fn browser_event(dice: &mut Dice) -> Event {
    match dice.below(12) {
        0 | 1 => Event::Back,
        2 | 3 => Event::Visible(!dice.one_in(3)),
        4 => Event::Obey(dice.pick(&[FromHost::Pause, FromHost::Resume, FromHost::Mute, FromHost::Unmute])),
        5 => Event::Resize(dice.pick(&[point(360.0, 640.0), point(1600.0, 900.0)]), 16.0),
        6 => Event::Shared(dice.pick(&[ShareResult::Shared, ShareResult::ByHand, ShareResult::Cancelled])),
        7 => Event::LanguageLoaded(Language { code: "en".to_owned(), ..Language::default() }),
        8 => dice.pick(&[Event::LanguageFailed, Event::PortraitsFailed, Event::StorageChanged(None)]),
        9 => Event::Navigate(dice.pick(&["", "game=1", "top"]).to_owned()),
        _ => Event::Tick(dice.below(900) as f64),
    }
}

fn trouble_storage(world: &mut World, page: usize, dice: &mut Dice) {
    let tab = &world.pages[page].tab;
    if dice.one_in(2) {
        tab.fill(dice.pick(&[0, 0, 10, 300, 1500]));
    } else {
        tab.device.room.set(None);
    }
    world.note(format!("room: {:?}", tab.device.room.get()));
    world.block_storage(page, dice.one_in(8));
}

fn close_sheets(world: &mut World, page: usize) {
    while world.game(page).offers(Action::Close) {
        world.press(page, Action::Close);
    }
}

fn open_menu(world: &mut World, page: usize) {
    close_sheets(world, page);
    world.press(page, Tool::Menu);
}

/// Often in a game that has just been opened, since those on the board are mostly duels.
fn resign(world: &mut World, page: usize, dice: &mut Dice) {
    if dice.one_in(2) {
        continue_prepared_game(world, page, dice);
    }
    open_menu(world, page);
    world.press(page, Tool::Resign);
    world.press(page, InConfirm::Confirm);
    if dice.one_in(2) {
        share(world, page, dice);
    }
}

fn open_listed_game(world: &mut World, page: usize, id: String) {
    open_menu(world, page);
    world.press(page, InMenu::YourGames);
    world.press(page, InGames::Continue(id));
}

/// Often the one that the other tab has open.
fn continue_game(world: &mut World, page: usize, dice: &mut Dice) {
    let in_other_tab = world.pages[usize::from(page == 0)].on_board().filter(|_| page != FRIEND && !dice.one_in(3));
    let id = in_other_tab.map_or_else(|| some_unfinished(world.game(page).profile(), dice), |game| game.save.id);
    open_listed_game(world, page, id);
}

fn continue_prepared_game(world: &mut World, page: usize, dice: &mut Dice) {
    let save = nearly_finished_game(&world.pages[page].tab, dice);
    let id = save.id.clone();
    world.store_from_elsewhere(page, save);
    world.hear_news(page);
    open_listed_game(world, page, id);
}

/// Whoever gets the link often opens it at once, replies, and sends that back.
fn share(world: &mut World, page: usize, dice: &mut Dice) {
    let mut sender = page;
    for _ in 0..3 {
        close_sheets(world, sender);
        if !world.game(sender).offers(Tool::Share) {
            return;
        }
        world.press(sender, Tool::Share);
        if world.game(sender).app.context().being_shared.is_none() {
            world.press(sender, InShare::SendLink);
        }
        let result =
            dice.pick(&[ShareResult::Copied, ShareResult::Shared, ShareResult::Shared, ShareResult::Cancelled]);
        world.send(sender, Event::Shared(result));
        close_sheets(world, sender);
        let Some(link) = world.links.last().cloned().filter(|_| !dice.one_in(3)) else { return };
        sender = if sender == FRIEND { dice.below(2) } else { FRIEND };
        world.send(sender, Event::Navigate(link));
        play_on(world, sender, dice);
    }
}

fn follow_link(world: &mut World, page: usize, dice: &mut Dice) {
    let Some(link) = dice.pick_recent(&world.links) else { return };
    match link.split_once('#') {
        Some((_, fragment)) if dice.one_in(2) => world.open_new_tab(page, &format!("#{fragment}")),
        _ => world.send(page, Event::Navigate(link)),
    }
}

pub fn export(world: &mut World, page: usize) {
    open_menu(world, page);
    world.press(page, InMenu::Settings);
    world.press(page, InSettings::Export);
}

fn import(world: &mut World, page: usize, dice: &mut Dice) {
    let Some(file) = dice.pick_recent(&world.exports) else { return };
    open_menu(world, page);
    world.press(page, InMenu::Settings);
    world.press(page, InSettings::Import);
    world.send(page, Event::FileRead(Ok(file)));
    world.press(page, InImport::ConfirmImport);
}
