//! People who are away, lose their browser, change their device, or leave.

use tamarack_engine::{Players, Seat};
use tamarack_play::app::Event;
use tamarack_play::context::{Effect, PushObstacle};
use tamarack_play::profile::settings::Setting;
use tamarack_protocol::AWAY_MS;

use super::browser::*;
use super::world::World;

const MIA: usize = 0;
const TOM: usize = 1;

fn open_chair(game: &mut Game, seat: usize) {
    game.press(Tool::Table);
    game.press(InTable::ChangeSeat(Seat::ALL[seat]));
}

#[tokio::test]
async fn a_table_goes_on_without_its_maker() {
    let mut world = World::new(1).await;
    world.invite("Mia").await;
    world[MIA].press(AtTable::TableRules);
    world[MIA].press(InTableRules::Choose(Setting::Players(Players::Three)));
    world.deliver().await;
    world.join(MIA, "Tom").await;
    world[MIA].go_home();
    world.pass(AWAY_MS + 4000).await;
    assert!(world[TOM].offers(AtTable::Start));

    let id = world[TOM].table_id().to_string();
    world[MIA].remove_game(&id);
    world.deliver().await;
    world[TOM].press(AtTable::TableRules);
    world[TOM].close_sheets();
    world[TOM].press(AtTable::Start);
    world.deliver().await;
    world[TOM].assert_status_starts("Your move.");
    world.go_to(MIA, "");
    assert_eq!(world[MIA].app.context().online.live_tables().len(), 0);
}

#[tokio::test]
async fn the_others_give_an_absent_seat_to_a_named_camper_and_its_person_takes_it_back() {
    let mut world = World::table_for(6, |_| {}).await;
    world.play(7).await;
    let link = world[TOM].address();
    world[TOM].go_home();
    world.deliver().await;
    open_chair(&mut world[MIA], 1);
    assert!(!world[MIA].offers(InChair::GiveToCamper));
    world.pass(AWAY_MS + 4000).await;
    world[MIA].press(InChair::GiveToCamper);
    world.deliver().await;
    assert_eq!(english([&world[MIA].race().racers[1].standing.name]), "Beaver");
    assert_eq!(world[MIA].record().moves.len(), 8);
    assert!(!world[MIA].offers(Tool::Undo));

    world.go_to(TOM, &link);
    world.deliver().await;
    world[TOM].assert_status_has("Beaver has been playing for you.");
    world[TOM].press(AtTable::TakeSeatBack);
    world.deliver().await;
    world.play(5).await;
    world[TOM].assert_status_starts("Your move.");
    assert_eq!(english([&world[MIA].race().racers[1].standing.name]), "Tom");
    assert!(world[MIA].offers(Tool::Undo));
}

#[tokio::test]
async fn a_rematch_goes_ahead_without_somebody_who_is_away() {
    let mut world = World::duel().await;
    world.play(2).await;
    world[TOM].resign();
    world.deliver().await;
    world[TOM].go_home();
    world[MIA].press(AtTable::Rematch);
    world.deliver().await;
    open_chair(&mut world[MIA], 3);
    assert!(english(&sheet!(world[MIA], Chair).absence_help).contains("can play the rematch"));
    assert!(!world[MIA].offers(InChair::GiveToCamper));
    world.pass(AWAY_MS + 4000).await;
    assert!(!world[MIA].offers(InChair::ReopenSeat));
    world[MIA].press(InChair::GiveToCamper);
    world.deliver().await;
    assert_eq!(english([&world[MIA].race().racers[1].standing.name]), "Beaver");
}

#[tokio::test]
async fn whoever_resigns_in_a_crowd_watches_a_camper_play_on() {
    let mut world = World::table_for(3, |_| {}).await;
    world.play(4).await;
    assert!(world[TOM].resign().contains("Beaver takes over"));
    world.deliver().await;
    world[2].assert_status_has("Tom gave up, and Beaver took over.");
    assert!(!world[TOM].offers(Tool::Resign) && !world[TOM].offers(AtTable::TakeSeatBack));
    world.play(4).await;
    assert_eq!(world[TOM].record(), world[MIA].record());
}

#[tokio::test]
async fn a_browser_that_has_forgotten_joins_again_once_the_seat_is_opened() {
    let mut world = World::duel().await;
    world.play(1).await;
    world.pages[TOM].tab.device.values.borrow_mut().clear();
    world.reload(TOM);
    world.pass(AWAY_MS + 4000).await;
    world[TOM].assert_status_has("You are watching.");
    open_chair(&mut world[MIA], 3);
    world[MIA].press(InChair::ReopenSeat);
    world.deliver().await;
    world[TOM].assert_status_has("Are you Tom?");
    assert_eq!(world[TOM].race().racers.len(), 2, "a spectator stays in the game");
    world[TOM].press(AtTable::Join);
    world.deliver().await;
    world[TOM].assert_status_starts("Your move.");
}

#[tokio::test]
async fn a_pass_carries_the_seats_once_and_only_when_pressed() {
    let mut world = World::duel().await;
    world[MIA].press(Tool::Table);
    world[MIA].press(InTable::OtherDevice);
    world.deliver().await;
    let link = sheet!(world[MIA], MakePass).invitation.unwrap().link;
    let [looker, tablet] = [(); 2].map(|()| world.open(Tab::default(), link.trim_start_matches(SITE)));
    world.deliver().await;
    assert_eq!(world[tablet].address(), "");
    world[tablet].press(InUsePass::BringSeats);
    world.deliver().await;
    world[tablet].assert_status_starts("Your move.");

    world[looker].press(InUsePass::BringSeats);
    world.deliver().await;
    assert!(english(&sheet!(world[looker], UsePass).warning).starts_with("This link has been used"));
}

#[tokio::test]
async fn removing_the_name_takes_it_from_the_table_and_the_key_from_the_device() {
    let mut world = World::duel().await;
    world.play(2).await;
    world[TOM].go_home();
    world[TOM].press(AtHome::Friends);
    world[TOM].press(InFriends::ForgetMe);
    world[TOM].press(InConfirm::Confirm);
    world.deliver().await;
    assert!(world[TOM].notices()[0].contains("have been removed"));
    assert!(!world.pages[TOM].tab.stored().keys().any(|name| name.starts_with("tamarack-online.")));
    assert_eq!(world[TOM].view().wake_at, None);
    world[MIA].assert_status_starts("You win! Blue gave up.");
}

#[tokio::test]
async fn leave_to_push_is_asked_only_at_a_press_and_nothing_dead_is_offered() {
    let mut world = World::duel().await;
    let asks = |game: &Game| game.effects.iter().any(|effect| matches!(effect, Effect::Subscribe { .. }));
    world[TOM].press(Tool::Table);
    assert!(!asks(&world[TOM]));
    world[TOM].press(InTable::TellMeMyTurn);
    assert!(asks(&world[TOM]));
    world[TOM].send(Event::Subscribed(Err(PushObstacle::Denied)));
    assert!(!world[TOM].offers(InTable::TellMeMyTurn));
    assert!(english(&sheet!(world[TOM], Table).push_note).contains("allow this site's notifications"));
}
