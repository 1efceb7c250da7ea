//! A game on a good network, from its first move to its rematch.

use tamarack_play::app::Event;
use tamarack_play::board::sound::Sound;
use tamarack_play::context::Effect;
use tamarack_play::profile::settings::{Setting, Switch};
use tamarack_play::screens::ScreenView;
use tamarack_play::screens::online::Phase;
use tamarack_protocol::Phrase;

use super::browser::*;
use super::world::World;

const MIA: usize = 0;
const TOM: usize = 1;

fn score(game: &Game) -> String {
    let Phase::Result(outcome) = screen!(game, Online).phase else { panic!("no result: {}", game.status()) };
    english(&outcome.score)
}

#[tokio::test]
async fn a_finished_game_is_kept_and_reviewed_without_the_server_and_there_is_no_help_before() {
    let mut world = World::duel().await;
    while !world[MIA].followed().unwrap().is_over() {
        for tool in [Tool::Hint, Tool::Review, Tool::Share, Tool::Pause, Tool::Restart] {
            assert!(!world[MIA].offers(tool), "{tool:?}");
        }
        world.play(1).await;
    }
    let record = world[MIA].record();
    world[MIA].press(Tool::Review);
    world.reload(MIA);
    assert!(matches!(world[MIA].screen(), ScreenView::Review(_)));

    world.kill_server().await;
    let mut offline = world.pages[TOM].tab.another().open("");
    assert!(offline.finished_games()[0].starts_with("2 players, online, "));
    let id = offline.profile().games().finished()[0].id.clone();
    offline.menu(InMenu::YourGames);
    offline.press(InGames::Review(id));
    assert_eq!(offline.profile().games().finished()[0].game, record);
    assert!(offline.question().is_some());
    assert_eq!(offline.profile().statistics().played(), 0);
}

#[tokio::test]
async fn a_rematch_that_both_press_twice_is_one_game_with_the_score_and_the_next_opener() {
    let mut world = World::duel().await;
    world.play(2).await;
    assert_eq!(world[TOM].resign(), "Give up this game? The game ends here. Mia wins. This cannot be undone.");
    world.deliver().await;
    assert_eq!(score(&world[MIA]), "Wins at this table: You 1, Tom 0");

    world.weather.doubled = 100;
    world[MIA].press(AtTable::Rematch);
    world.deliver().await;
    world[MIA].assert_status_has("waiting for Tom");
    world[TOM].assert_status_has("Mia wants a rematch.");
    world[TOM].press(AtTable::Rematch);
    world.deliver().await;
    assert_eq!(world[MIA].followed().unwrap().table().round, 2);
    world[TOM].assert_status_starts("Your move.");

    world.play(2).await;
    world[MIA].resign();
    world.deliver().await;
    assert_eq!(score(&world[TOM]), "Wins at this table: Mia 1, You 1");
    assert_eq!(world[TOM].finished_games().len(), 2);

    let ids = |game: &Game| game.profile().games().finished().iter().map(|save| save.id.clone()).collect::<Vec<_>>();
    assert_eq!(ids(&world[MIA]), ids(&world[TOM]));
    assert!(!world.pages[TOM].tab.profile().export().text().contains(&world[TOM].table_id().as_str()[..12]));
}

#[tokio::test]
async fn a_game_can_be_called_off_until_everybody_has_moved_and_is_not_kept() {
    let mut world = World::duel().await;
    world.play(1).await;
    world[TOM].menu(Tool::CallOff);
    world[TOM].press(InConfirm::Confirm);
    world.deliver().await;
    world[MIA].assert_status_starts("The game was called off.");
    assert_eq!(world[MIA].finished_games(), [""; 0]);

    let mut world = World::duel().await;
    world.play(2).await;
    assert!(!world[TOM].offers(Tool::CallOff));
}

#[tokio::test]
async fn undo_asks_the_others_and_lapses_at_the_next_move() {
    let mut world = World::duel().await;
    world.play(3).await;
    world[MIA].press(Tool::Undo);
    world.deliver().await;
    world[TOM].assert_status_has("Mia asks to take a move back.");
    world[TOM].press(AtTable::AllowTakeback);
    world.deliver().await;
    assert_eq!([MIA, TOM].map(|page| world[page].record().moves.len()), [2, 2]);

    world[TOM].press(Tool::Undo);
    world.deliver().await;
    world[MIA].press(AtTable::RefuseTakeback);
    world.deliver().await;
    world[TOM].assert_status_has("your move stands");
    assert!(!world[TOM].offers(Tool::Undo));

    world.play(1).await;
    world[MIA].press(Tool::Undo);
    world.deliver().await;
    world.play(1).await;
    assert!(!world[TOM].offers(AtTable::AllowTakeback));
    assert_eq!(world[MIA].record().moves.len(), 4);
}

#[tokio::test]
async fn a_takeback_that_crosses_a_move_leaves_everybody_on_one_position() {
    for (late, moves) in [(MIA, 1), (TOM, 3)] {
        let mut world = World::duel().await;
        world.play(2).await;
        world[TOM].press(Tool::Undo);
        world.deliver().await;
        // Mia agrees in one tab, and moves in another.
        let other_tab = world.open(world.pages[MIA].tab.another(), &world[MIA].address());
        world.deliver().await;
        let slow = if late == MIA { MIA } else { other_tab };
        world.pages[slow].is_cut_off = true;
        world[other_tab].press(AtTable::AllowTakeback);
        world[MIA].make_good_move(&mut Dice::new(1));
        world.deliver().await;
        world.pages[slow].is_cut_off = false;
        world.pass(10_000).await;
        for page in [MIA, TOM, other_tab] {
            assert_eq!(world[page].record(), world[TOM].record());
            assert_eq!(world[page].record().moves.len(), moves);
        }
    }
}

#[tokio::test]
async fn a_phrase_is_shown_for_a_while_unless_it_is_muted() {
    let mut world = World::duel().await;
    let remark =
        |game: &Game| game.view().page.scene.joy.remark.map(|remark| english([&remark.speaker, &remark.words]));
    world[MIA].press(AtTable::Say);
    world[MIA].press(InSay::Say(Phrase::GoodLuck));
    world.deliver().await;
    assert_eq!(remark(&world[TOM]).unwrap(), "Mia: Good luck!");
    world[TOM].assert_status_has("Mia: Good luck!");
    world.pass(7000).await;
    assert_eq!(remark(&world[TOM]), None);

    world[TOM].press(AtTable::Say);
    world[TOM].press(InSay::ShowPhrases(false));
    world[MIA].press(AtTable::Say);
    world[MIA].press(InSay::Say(Phrase::Oops));
    world.deliver().await;
    assert_eq!((remark(&world[TOM]), remark(&world[MIA]).is_some()), (None, true));
}

#[tokio::test]
async fn a_reload_and_a_second_tab_have_the_same_seat_and_follow_the_game() {
    let mut world = World::duel().await;
    world.play(2).await;
    world.reload(MIA);
    let second = world.open(world.pages[MIA].tab.another(), &world[MIA].address());
    world.deliver().await;
    world[second].make_good_move(&mut Dice::new(1));
    world[MIA].send(Event::StorageChanged(None));
    assert!(!world[MIA].can_move());
    world.deliver().await;
    assert_eq!(world[MIA].record().moves.len(), 3);
    assert_eq!(world[MIA].record(), world[TOM].record());
}

#[tokio::test]
async fn a_turn_is_told_at_home_in_the_list_and_by_a_hidden_tab() {
    let mut world = World::duel().await;
    world[TOM].choose(Setting::Sound(Switch::On));
    world[TOM].go_home();
    world[TOM].set_visible(false);
    world.deliver().await;
    world[TOM].effects.clear();
    assert_eq!((screen!(world[TOM], Home).waiting, world[TOM].view().call), (0, None));

    world.play(1).await;
    world[MIA].assert_status_starts("Tom is away.");
    assert_eq!(english(&world[TOM].view().call), "Your move");
    assert!(world[TOM].effects.contains(&Effect::Sound(Sound::Call)));

    world.go_to(TOM, "");
    let home = screen!(world[TOM], Home);
    assert_eq!((home.waiting, world[TOM].view().call), (1, None));
    let listed = home.newest_game.unwrap();
    assert_eq!(english([&listed.rivals].into_iter().chain(&listed.turn)), "Mia Your move");
    world[TOM].press(AtHome::Continue(listed.id));
    world[TOM].assert_status_starts("Your move.");
}

#[tokio::test]
async fn export_and_import_leave_the_key_and_the_tables_alone() {
    let mut world = World::duel().await;
    let tab = world.pages[MIA].tab.clone();
    let online =
        || tab.stored().into_iter().filter(|(name, _)| name.starts_with("tamarack-online.")).collect::<Vec<_>>();
    let before = online();
    assert_eq!(before.len(), 3);
    let export = tab.profile().export();
    assert!(!export.text().contains("online") && !export.text().contains(world[MIA].table_id().as_str()));
    tab.profile().import(&Tab::default().profile().export()).unwrap();
    assert_eq!(online(), before);
    world.reload(MIA);
    world.play(1).await;
    assert_eq!(world[TOM].record().moves.len(), 1);
}
