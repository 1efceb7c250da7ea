//! From Invite to the first move.

use tamarack_engine::{Level, Players, Seat};
use tamarack_play::app::{Action, Event};
use tamarack_play::context::{Effect, LinkTarget, Visit};
use tamarack_play::profile::named_game::NamedGame;
use tamarack_play::profile::settings::Setting;
use tamarack_play::screens::online::{Lobby, Phase};
use tamarack_play::sheets::SheetView;
use tamarack_protocol::Occupant;

use super::browser::*;
use super::world::World;

fn lobby(game: &Game) -> Lobby {
    let Phase::Lobby(lobby) = screen!(game, Online).phase else { panic!("no lobby: {}", game.status()) };
    lobby
}

fn names(game: &Game) -> Vec<String> {
    lobby(game).seats.iter().map(|seat| english([&seat.sitter.name])).collect()
}

fn code(game: &Game) -> String {
    lobby(game).invitation.unwrap().code.unwrap()
}

#[tokio::test]
async fn one_press_makes_a_table_and_no_seat_is_taken_until_join() {
    let mut world = World::new(1).await;
    let mia = world.invite("Mia").await;
    let invitation = lobby(&world[mia]).invitation.unwrap();
    assert_eq!(invitation.link, format!("{SITE}{}", world[mia].address()));
    assert_eq!((invitation.note, invitation.qr.size > 0), (None, true));

    let tom = world.follow_link_of(mia).await;
    world[tom].assert_status_starts("Mia invites you to play.");
    assert_eq!(names(&world[mia]), ["Mia (you)", "Open seat"]);

    world[tom].press(AtTable::Join);
    world.deliver().await;
    world[mia].assert_status_starts("Your move.");
    world[tom].assert_status_starts("Mia is thinking");
    assert_eq!(world[tom].session().board.orientation.bottom, Seat::ALL[3]);

    let late = world.follow_link_of(mia).await;
    world[late].assert_status_has("You are watching.");
    assert!(!world[late].offers(AtTable::Join) && !world[late].offers(Tool::Resign) && !world[late].can_move());
}

#[tokio::test]
async fn invite_that_is_pressed_or_sent_twice_makes_one_table() {
    let mut world = World::new(1).await;
    world.weather.doubled = 100;
    let mia = world.open(Tab::default(), "");
    world[mia].press(AtHome::Friends);
    world[mia].press(InFriends::Invite);
    assert!(!world[mia].offers(InFriends::Invite));
    world.deliver().await;
    world.go_to(mia, "");
    world.deliver().await;
    world[mia].menu(InMenu::YourGames);
    assert_eq!(sheet!(world[mia], Games).online.len(), 1);
}

#[tokio::test]
async fn a_code_joins_however_it_is_typed_and_a_wrong_one_says_why() {
    let mut world = World::new(1).await;
    let mia = world.invite("Mia").await;
    world[mia].press(AtTable::TableRules);
    world[mia].press(InTableRules::Choose(Setting::Players(Players::Six)));
    world[mia].close_sheets();
    world.deliver().await;
    let code = code(&world[mia]);
    let in_full_width =
        code.chars().map(|sign| if sign == ' ' { '\u{3000}' } else { char::from_u32(sign as u32 + 0xfee0).unwrap() });
    let link = format!("Come and play: {SITE}{}.", world[mia].address());
    for typed in [code.to_lowercase(), format!(" {}. ", code.replace(' ', "-")), in_full_width.collect(), link] {
        let friend = world.open(Tab::default(), "");
        world[friend].press(AtHome::Friends);
        world[friend].press(InFriends::WriteCode(typed.clone()));
        world[friend].press(InFriends::Join);
        world.deliver().await;
        assert_eq!(world[friend].table_id(), world[mia].table_id(), "{typed}");
    }

    let other = if code == "BBB BBB" { "CCCCCC" } else { "BBBBBB" };
    for (typed, cause) in [("hello", "That is not a code."), (other, "No open table has that code.")] {
        let friend = world.open(Tab::default(), "");
        world[friend].press(AtHome::Friends);
        world[friend].press(InFriends::WriteCode(typed.to_owned()));
        world[friend].press(InFriends::Join);
        world.deliver().await;
        assert!(english(&sheet!(world[friend], Friends).warning).starts_with(cause), "{typed}");
    }
}

#[tokio::test]
async fn the_refusal_of_a_code_does_not_follow_a_latecomer_to_the_table() {
    let mut world = World::duel().await;
    let late = world.open(Tab::default(), "");
    world[late].press(AtHome::Friends);
    world[late].press(InFriends::WriteCode("BBBBBB".to_owned()));
    world[late].press(InFriends::Join);
    world.deliver().await;
    let fragment = world[0].address().trim_start_matches('#').to_owned();
    world[late].send(Event::Navigate(fragment));
    world.deliver().await;
    world[late].assert_status_has("You are watching");
    assert!(!world[late].status().contains("code"), "{}", world[late].status());
}

#[tokio::test]
async fn until_the_first_move_the_maker_can_add_seats_and_unseat_somebody() {
    let mut world = World::duel().await;
    let [mia, tom] = [0, 1];
    world[mia].press(Tool::Table);
    world[mia].press(InTable::TableRules);
    world[mia].press(InTableRules::Choose(Setting::Players(Players::Four)));
    world[mia].close_sheets();
    world.deliver().await;
    world[tom].assert_status_starts("Waiting for Mia to start.");
    assert!(!world[tom].offers(AtTable::Start) && !world[tom].offers(AtTable::TableRules));

    for (seat, occupant) in [(1, Occupant::Open), (3, Occupant::Camper(Level::Medium.into())), (4, Occupant::Companion)]
    {
        world[mia].press(AtTable::ChangeSeat(Seat::ALL[seat]));
        world[mia].press(InChair::Seat(occupant));
        world.deliver().await;
        world[mia].try_press(InChair::Rename("Pip ".to_owned()));
        world[mia].close_sheets();
    }
    world.deliver().await;
    assert_eq!(names(&world[mia]), ["Mia (you)", "Open seat", "Beaver", "Pip (you)"]);
    assert_eq!(world[mia].profile().settings().name, "Mia");
    assert!(world[tom].offers(AtTable::Join));

    world[mia].press(AtTable::Start);
    world.deliver().await;
    world.play(2).await;
    assert_eq!(world[mia].record().moves.len(), 4);
    world[mia].press(Tool::Table);
    assert!(!world[mia].offers(InTable::TableRules));
}

#[tokio::test]
async fn every_named_game_and_a_head_start_can_be_played() {
    for game in [NamedGame::Quick, NamedGame::LongHops, NamedGame::BigArmy, NamedGame::Teams, NamedGame::TwoColoursEach]
    {
        let mut world = World::table_for(2, |maker| {
            maker.press(InTableRules::Choose(Setting::Game(game)));
            maker.press(InTableRules::Choose(Setting::HeadStart(2)));
            assert_eq!(sheet!(maker, TableRules).game, Some(game));
        })
        .await;
        world.play(7).await;
        assert_eq!(world[0].record(), world[1].record(), "{game:?}");
        assert_eq!(world[1].table().head_start_length(), 2);
        world[1].resign();
        world.deliver().await;
        for page in [0, 1] {
            let kept = world.pages[page].tab.profile();
            assert_eq!(kept.games().finished()[0].game, world[page].record(), "{game:?}");
        }
    }
}

#[tokio::test]
async fn with_blocked_storage_the_player_is_told_before_join() {
    let mut world = World::new(1).await;
    let mia = world.invite("Mia").await;
    let tab = Tab::default();
    tab.device.is_blocked.set(true);
    let tom = world.open(tab, &world[mia].address());
    world.deliver().await;
    world[tom].assert_status_has("you would lose your seat");
    world[tom].press(AtTable::Join);
    world.deliver().await;
    world.play(2).await;
    assert_eq!(world[mia].record().moves.len(), 2);
}

#[tokio::test]
async fn a_bad_link_says_what_is_wrong() {
    let mut world = World::new(1).await;
    let page = world.open(Tab::default(), "#table=0123456789abcdef01234567");
    world.deliver().await;
    world[page].assert_status_starts("This table is gone.");
    world.go_to(page, "#table=0123456789ab");
    assert!(world[page].notices()[0].contains("cut short"));

    let mut without_server = Tab::default().open("#table=0123456789abcdef01234567");
    assert!(without_server.notices()[0].contains("no online play"));
    without_server.press(AtHome::Friends);
    assert!(matches!(without_server.sheet(), Some(SheetView::Setup(_))));
}

#[tokio::test]
async fn the_server_is_left_alone_until_the_player_asks_for_it() {
    let tab = Tab::default();
    let mut game = tab.open_visit(&visit(""));
    game.press(AtHome::Friends);
    game.press(Action::Close);
    game.press(AtHome::Play);
    game.rounds(2);
    assert!(!game.effects.iter().any(|effect| matches!(effect, Effect::Socket(_))));
    assert_eq!(game.view().wake_at, None);

    let mut game = tab.open_visit(&visit("share=off"));
    game.press(AtHome::Friends);
    assert!(matches!(game.sheet(), Some(SheetView::Setup(_))));
}

#[tokio::test]
async fn links_lead_where_others_can_follow_and_a_pass_never_to_a_link_base() {
    let mut world = World::new(1).await;
    let mia = world.invite("Mia").await;
    let address = world[mia].address();
    let on_this_computer =
        Visit { link_target: LinkTarget::Address("http://localhost:8080/".to_owned()), ..visit(&address) };
    let with_base = visit(&format!("link-base=https://portal.example/game{address}"));
    for (visit, base) in [(on_this_computer, SITE), (with_base, "https://portal.example/game")] {
        world.reload(mia);
        world[mia] = world.pages[mia].tab.open_visit(&visit);
        world.deliver().await;
        assert_eq!(lobby(&world[mia]).invitation.unwrap().link, format!("{base}{address}"));
        world[mia].press(Tool::Table);
        world[mia].press(InTable::OtherDevice);
        world.deliver().await;
        assert!(sheet!(world[mia], MakePass).invitation.unwrap().link.starts_with(&format!("{SITE}#seats=")));
    }
}
