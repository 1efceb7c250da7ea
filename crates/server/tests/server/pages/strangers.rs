//! Find an opponent.

use tamarack_play::app::{Action, NoticeAction};
use tamarack_play::screens::ScreenView;

use super::browser::*;
use super::world::World;

async fn seek(world: &mut World) -> usize {
    let page = world.open(Tab::default(), "");
    world[page].press(AtHome::Friends);
    world[page].press(InFriends::Rename("Secret".to_owned()));
    world[page].press(InFriends::FindOpponent);
    world.pass(1000).await;
    page
}

fn is_at_table(game: &Game) -> bool {
    matches!(game.screen(), ScreenView::Online(_))
}

#[tokio::test]
async fn two_who_look_are_paired_under_camp_names_and_a_third_hears_how_many_are_here() {
    let mut world = World::new(1).await;
    let first = seek(&mut world).await;
    assert_eq!(english(&sheet!(world[first], Search).news), "Nobody else is online just now.");
    let second = seek(&mut world).await;
    let third = seek(&mut world).await;
    assert_eq!(world[first].table_id(), world[second].table_id());
    world[first].assert_status_starts("Your move.");
    assert!(english(&sheet!(world[third], Search).news).starts_with("2 other players are online"));

    assert!(!format!("{:?}", world[second].followed().unwrap().snapshot).contains("Secret"));
    world[first].press(Tool::Table);
    assert!(!world[first].offers(InTable::SendLink) && !world[first].offers(InTable::TellMeMyTurn));
}

#[tokio::test]
async fn if_nobody_comes_a_camper_is_offered_and_the_search_goes_on_during_that_game() {
    let mut world = World::new(1).await;
    let first = seek(&mut world).await;
    assert!(!world[first].offers(InSearch::PlayAndKeepLooking));
    world.pass(8000).await;
    world[first].press(InSearch::PlayAndKeepLooking);
    world[first].rounds(2);
    assert!(world[first].notices()[0].starts_with("Still looking"));
    world.break_socket(first);
    world.pass(2000).await;

    let second = seek(&mut world).await;
    assert_eq!(world[first].table_id(), world[second].table_id());
    assert_eq!(world[first].notices(), [""; 0]);
    assert_eq!(world[first].unfinished_games().len(), 1);
}

#[tokio::test]
async fn whoever_has_stopped_looking_is_not_paired() {
    let stops: [fn(&mut Game); 3] = [
        |game| game.press(Action::Close),
        |game| game.press(InSearch::PlayCamperInstead),
        |game| {
            game.press(InSearch::PlayAndKeepLooking);
            game.press(NoticeAction::StopLooking);
        },
    ];
    for stop in stops {
        let mut world = World::new(1).await;
        let first = seek(&mut world).await;
        world.pass(8000).await;
        stop(&mut world[first]);
        world.deliver().await;
        let second = seek(&mut world).await;
        assert!(!is_at_table(&world[first]) && !is_at_table(&world[second]));
    }
}

#[tokio::test]
async fn a_stranger_who_never_moves_or_leaves_holds_nobody_for_a_minute() {
    for (moves, ending) in [(0, "The game was called off."), (2, "You win!")] {
        let mut world = World::new(1).await;
        let [first, second] = [seek(&mut world).await, seek(&mut world).await];
        world.play(moves).await;
        world.go_to(first, "");
        world.pass(35_000).await;
        world[second].assert_status_starts(ending);
        world[second].press(AtTable::NewOpponent);
    }
}

#[tokio::test]
async fn a_search_in_the_background_ends_when_another_table_opens() {
    let mut world = World::new(1).await;
    let first = seek(&mut world).await;
    world.pass(8000).await;
    world[first].press(InSearch::PlayAndKeepLooking);
    world[first].go_home();
    world[first].press(AtHome::Friends);
    world[first].press(InFriends::Invite);
    world.deliver().await;
    let table = world[first].table_id();
    assert_eq!(world[first].notices(), [""; 0]);
    let second = seek(&mut world).await;
    assert!(world[first].table_id() == table && !is_at_table(&world[second]));
}
