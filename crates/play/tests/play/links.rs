//! Game links, and playing by them.

use proptest::prelude::*;
use tamarack_engine::Record;
use tamarack_engine::{HomeRule, Hops, Move, Players, Position, Rules, Seat};
use tamarack_play::app::Event;
use tamarack_play::context::{Effect, ShareResult};
use tamarack_play::notation::link::{Link, LinkFault, Tag};
use tamarack_play::profile::settings::Setting;
use tamarack_table::{Resignations, Variant};

use crate::support::{
    AtHome, Game, InGames, InMenu, InReview, InShare, Tab, Tool, english, ladder, last_moves, playing, screen, seeded,
    sheet,
};

const TAG_DIGITS: usize = 6;

/// Every setup, from its start or from a later position, with up to 200 moves.
fn any_link() -> impl Strategy<Value = Link> {
    let players = prop::sample::select(&Players::ALL[..]);
    let picks = prop::collection::vec(any::<usize>(), 0..=200);
    (players, any::<[bool; 4]>(), any::<usize>(), picks).prop_map(
        |(players, [second, all_ten, long, later], seat, picks)| {
            let home = if all_ten { HomeRule::AllTen } else { HomeRule::Thirty };
            let hops = if long { Hops::Long } else { Hops::Classic };
            let rules = Rules { home, hops, ..Rules::default() };
            let opener = if second { players.after(Seat::default()) } else { Seat::default() };
            let mut game = Variant { rules, ..Variant::default() }.opening(players, opener);
            if later {
                game.play(game.moves()[0]).unwrap();
            }
            let mut record = Record { start: *game.position(), rules, moves: Vec::new() };
            let mut game = record.replay().unwrap();
            for pick in picks {
                if game.outcome().is_some() {
                    break;
                }
                let moves = game.moves();
                let chosen = moves[pick % moves.len()];
                game.play(chosen).unwrap();
                record.moves.push(chosen);
            }
            let tag = Some(Tag::of(&seat.to_string()));
            Link {
                record,
                resignations: Resignations::default(),
                has_two_colours_each: false,
                seat: players.seats()[seat % players.count()],
                tag,
                names: Vec::new(),
            }
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_round_trips_whatever_a_chat_program_does_around_it(link in any_link()) {
        let url = format!("https://example.com/games/tamarack-lake/#{}", link.fragment());
        prop_assert!(url.len() + 3 * (200 - link.record.moves.len()) <= 1000);
        let escaped: String = url.bytes().map(|byte| format!("%{byte:02x}")).collect();
        let folded = format!("{}\r\n{}", &url[..50], &url[50..]);
        for text in [
            format!("{url}."),
            format!("({url})."),
            format!("Game #2! {url}&from=chat see you"),
            format!("{url}%29"),
            escaped,
            folded,
            url.replace('=', "%253D"),
            url,
        ] {
            prop_assert_eq!(Link::read(&text), Some(Ok(link.clone())));
        }
    }

    #[test]
    fn a_link_that_is_cut_or_changed_is_never_taken_as_whole(link in any_link(), at: usize, digit in "[0-9A-Za-z]") {
        let fragment = link.fragment();
        let at = "game=".len() + at % (fragment.len() - "game=".len() - TAG_DIGITS);
        prop_assert_eq!(Link::read(&fragment[..at]), Some(Err(LinkFault::CutShort)));
        let changed = format!("{}{digit}{}", &fragment[..at], &fragment[at + 1..]);
        prop_assert_eq!(Link::read(&changed).unwrap().is_ok(), changed == fragment);
    }
}

#[test]
fn a_tag_and_names_arrive_whole_or_not_at_all() {
    let whole = include_str!("../../../../tests/samples/v1/link-with-names.txt").trim();
    let link = Link::read(whole).unwrap().unwrap();
    assert_eq!(link.record.moves.len(), 1);
    assert_eq!(link.tag, Some(Tag::of("sample")));
    assert_eq!(link.names.join(" "), "Ann 小明");
    let plain = Link { tag: None, names: Vec::new(), ..link };
    let end = whole.find('#').unwrap() + 1 + plain.fragment().len();
    for cut in end + 1..whole.len() {
        assert_eq!(Link::read(&whole[..cut]), Some(Err(LinkFault::CutShort)));
    }
    assert_eq!(Link::read(&format!("{} see you later", &whole[..end])), Some(Ok(plain)));
}

#[test]
fn a_link_of_version_1_opens_in_every_later_release() {
    let link = Link::read(include_str!("../../../../tests/samples/v1/link.txt")).unwrap().unwrap();
    assert_eq!(link.record.to_string(), format!("{} long ; N1-M5 D1-E5 O1-M7", Position::start(Players::Two)));
    assert_eq!(link.seat.index(), 3);
}

#[test]
fn a_link_that_cannot_be_shown_says_why() {
    let fragment = |moves: Vec<Move>| {
        Link {
            record: Record { start: Position::start(Players::Two), rules: Rules::default(), moves },
            resignations: Resignations::default(),
            has_two_colours_each: false,
            seat: Seat::default(),
            tag: None,
            names: Vec::new(),
        }
        .fragment()
    };
    for (fragment, cause) in [
        (fragment(vec!["N1-A1".parse().unwrap()]), "move 1 (N1-A1) is illegal"),
        (fragment(vec![Move::Pass; 20_001]), "more than 20000 moves"),
        ("game=3anything".to_owned(), "a newer version"),
    ] {
        let mut game = Tab::default().open("players=2");
        game.round();
        game.navigate(&fragment);
        assert!(game.notices()[0].contains(cause), "{:?}", game.notices());
        assert!(!game.moves().is_empty(), "{:?}", game.notices());
    }
    assert_eq!(Link::read("#top"), None);
}

#[test]
fn a_games_text_opens_with_any_words_around_it() {
    let text = format!("{} long ; I1-I5 C1-D1", ladder());
    for message in [
        format!("\u{feff}{}\r\n", text.to_lowercase()),
        format!("Here it is: {text}. Your turn, and/or mine!"),
        format!("Hi,\n\n> \"{text}\"\n\nSent from https://example.com/ at 10:30"),
        format!("見て：{}。", text.replace(';', "；")),
    ] {
        assert_eq!(Link::read_pasted(&message).map(|link| link.record.to_string()), Ok(text.clone()), "{message}");
    }
    assert_eq!(
        Link::read_pasted(&format!("Try ({}) now", ladder())).unwrap().record.to_string(),
        format!("{} ;", ladder())
    );
    for (message, cause) in [
        ("hello".to_owned(), "neither a game's link nor its text"),
        (format!("See {} ; I1-I5 C1D1 L1-L3 ok", ladder()), "move 2"),
    ] {
        let mut game = Tab::default().open("");
        game.paste(&message);
        assert!(english(&sheet!(game, Paste).fault).contains(cause), "{message}");
    }
}

fn owner(game: &Game) -> usize {
    let homes = game.view().homes;
    let place = homes.iter().position(|home| home.outlined && home.bearing == 0).unwrap();
    game.table().players().seats()[place].index()
}

fn by_link(tab: &Tab) -> Game {
    let mut game = tab.open("");
    game.play_by_link();
    game
}

#[test]
fn by_link_there_is_no_advice_and_only_the_unsent_move_can_be_undone() {
    let tab = Tab::default();
    let mut red = by_link(&tab);
    let mut blue = Tab::default().open("speed=normal");
    red.tap("N2 M6");
    red.press(Tool::Undo);
    red.tap("N1 M5");
    red = tab.open(&format!("#{}", red.view().fragment.unwrap()));
    assert_eq!(red.status(), "Blue is next. Tap Share to send your move.");
    assert_eq!(red.question(), None);
    red.press(Tool::Share);
    red.send(Event::Shared(ShareResult::Cancelled));
    red.close_sheets();
    assert!(red.offers(Tool::Undo));
    blue.navigate(&red.share());
    assert!(!red.offers(Tool::Undo));
    assert!(blue.view().is_animating);
    blue.wait(1000.0);
    assert_eq!(owner(&blue), 3);
    assert!([Tool::Undo, Tool::Hint, Tool::Review].iter().all(|&action| !blue.offers(action)));
    blue.tap("D1 E5");
    red.navigate(&blue.share());
    red.assert_status_starts("Your move. Blue moved D1 to E5.");
}

#[test]
fn each_side_keeps_its_seat_and_one_save_whichever_link_or_text_it_opens() {
    let as_link: fn(&mut Game) -> String = Game::share;
    let as_text: fn(&mut Game) -> String = Game::share_text;
    for (share, invites) in [(as_link, true), (as_link, false), (as_text, true), (as_text, false)] {
        let devices = [Tab::default(), Tab::default()];
        let mut sender = by_link(&devices[0]);
        let mut sent = Vec::new();
        if invites {
            let mut friend = devices[1].open("");
            friend.paste(&share(&mut sender));
            assert_eq!(owner(&friend), 3);
            assert_eq!(friend.status(), "Red is next. Open their reply when it comes. You can share the link again.");
        }
        for turn in 0..6 {
            sender.round();
            sent.push(share(&mut sender));
            // Each message is opened in a new tab, by both sides.
            for (side, seat) in [(turn % 2, 3 * (turn % 2)), (1 - turn % 2, 3 - 3 * (turn % 2))] {
                sender = devices[side].another().open("");
                sender.paste(&sent[turn]);
                assert_eq!(owner(&sender), seat);
                assert_eq!(sender.table().turns().len(), turn + 1);
                assert_eq!(devices[side].stored().len(), 1);
            }
        }
    }
}

#[test]
fn an_old_link_of_a_game_opens_it_as_it_stands_and_a_strangers_alike_is_another_game() {
    let tab = Tab::default();
    let [mut own, mut stranger] = [&tab, &Tab::default()].map(by_link);
    let invitation = own.share();
    for game in [&mut own, &mut stranger] {
        game.tap("N1 M5");
    }
    own.navigate(&invitation);
    assert_eq!(owner(&own), 0);
    assert_eq!(own.moves(), "N1-M5");
    own.navigate(&stranger.share());
    own.tap("D1 E5");
    assert_eq!(owner(&own), 3);
    assert_eq!(tab.stored().len(), 2);
}

#[test]
fn the_reply_in_a_game_for_three_opens_in_ones_own_seat() {
    for has_friends in [true, false] {
        let mut own = Tab::default().open("");
        let mut friend = Tab::default().open("");
        own.choose(Setting::Players(Players::Three));
        if has_friends {
            own.seat_friend(2);
            own.seat_friend(4);
        }
        own.press(AtHome::Play);
        own.round();
        friend.navigate(&own.share());
        friend.round();
        own.navigate(&friend.share());
        assert_eq!(owner(&own), 0);
        assert_eq!(own.moves(), friend.moves());
    }
}

#[test]
fn an_open_chain_must_be_finished_before_the_game_is_shared() {
    let mut game = playing(&ladder());
    game.tap("I1 I3");
    game.press(Tool::Menu);
    game.press(Tool::Share);
    assert_eq!(game.sheet(), None);
    assert_eq!(game.status(), "Your move. Finish your move first. Hop again, or tap End turn.");
}

#[test]
fn a_won_game_is_won_for_whoever_opens_it_and_can_be_shared_from_its_review() {
    let tab = Tab::default();
    tab.continue_from("a", &last_moves()).tap("E5 D1");
    let mut game = tab.another().open("");
    game.menu(InMenu::YourGames);
    game.press(InGames::Review("a".to_owned()));
    for text in [game.share(), game.share_text()] {
        let mut friend = Tab::default().open("");
        friend.paste(&text);
        friend.assert_status_starts("You win!");
        // Trying again needs somebody to play against.
        friend.press(Tool::Review);
        friend.press(InReview::Seek(0));
        friend.press(InReview::TryAgain);
        friend.tap("E5 E4");
        assert!(friend.question().is_some());
    }
}

#[test]
fn a_portal_that_hides_share_hides_it_in_a_game_by_link_too() {
    let link = by_link(&Tab::default()).share();
    let game = Tab::default().open(&format!("share=off#{}", link.split_once('#').unwrap().1));
    assert!(!screen!(game, Game).shares_from_shelf);
    assert!(!game.offers(Tool::Share));
}

#[test]
fn share_says_what_it_will_send_and_only_a_waiting_move_leaves_at_once() {
    let has_sent = |game: &Game| game.effects.iter().any(|effect| matches!(effect, Effect::Share(_) | Effect::Copy(_)));
    let mut game = Tab::default().open("players=2");
    game.press(Tool::Share);
    assert!(english([&sheet!(game, Share).contents]).contains("They can make the next move"));
    assert!(!has_sent(&game));
    game.press(InShare::SendLink);
    assert!(has_sent(&game));
    for (result, is_shown) in [(ShareResult::Copied, false), (ShareResult::ByHand, true)] {
        game.send(Event::Shared(result));
        assert_eq!(sheet!(game, Share).is_copied_by_hand, is_shown);
    }

    let mut friend = Tab::default().open("");
    friend.navigate(&game.finish_sharing());
    friend.press(Tool::Share);
    assert!(english([&sheet!(friend, Share).contents]).contains("when it is their turn"));
    assert!(!has_sent(&friend));
    friend.close_sheets();
    friend.tap("N1 M5");
    friend.press(Tool::Share);
    assert!(has_sent(&friend));
}
