//! Game links, and playing by them.

use proptest::prelude::*;
use tamarack_engine::{Game as Rulebook, HomeRule, Hops, Move, Players, Position, Rules, Seat};
use tamarack_play::app::{Action, Command, Handover};
use tamarack_play::profile::settings::Setting;
use tamarack_play::table::house::Variant;
use tamarack_play::table::link::{Link, LinkFault, Tag};
use tamarack_play::view::sheets::SheetView;

use crate::support::{Game, Tab, english, ladder, last_moves, playing, seeded};

const TAG_DIGITS: usize = 6;

/// Every setup, from its start or from a later position, with up to 200 moves.
fn any_link() -> impl Strategy<Value = Link> {
    let setup = (prop::sample::select(&Players::ALL[..]), any::<[bool; 4]>(), any::<usize>());
    (setup, prop::collection::vec(any::<usize>(), 0..=200)).prop_map(
        |((players, [second, all_ten, long, later], seat), picks)| {
            let home = if all_ten { HomeRule::AllTen } else { HomeRule::Thirty };
            let rules = Rules { home, hops: if long { Hops::Long } else { Hops::Classic }, ..Rules::default() };
            let mut game = Rulebook::new(
                Variant::default()
                    .opening(players, if second { players.after(Seat::default()) } else { Seat::default() })
                    .start,
                rules,
            );
            if later {
                game.play(game.moves()[0]).unwrap();
                game = Rulebook::new(*game.position(), rules);
            }
            let start = *game.position();
            let play = |pick: usize| {
                let chosen = game.moves()[pick.checked_rem(game.moves().len())?];
                game.play(chosen).ok().map(|()| chosen)
            };
            let record =
                Variant { rules, ..Variant::default() }.game(start, picks.into_iter().map_while(play).collect());
            Link {
                record,
                seat: players.seats()[seat % players.count()],
                tag: Some(Tag::of(&seat.to_string())),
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
        for text in [format!("{url}."), format!("({url})."), format!("Game #2! {url}&from=chat see you"), format!("{url}%29"), escaped, folded, url.replace('=', "%253D"), url] {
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
    assert_eq!((link.record.moves.len(), link.tag, &*link.names.join(" ")), (1, Some(Tag::of("sample")), "Ann 小明"));
    let plain = Link { tag: None, names: Vec::new(), ..link };
    let end = whole.find('#').unwrap() + 1 + plain.fragment().len();
    (end + 1..whole.len()).for_each(|cut| assert_eq!(Link::read(&whole[..cut]), Some(Err(LinkFault::CutShort))));
    assert_eq!(Link::read(&format!("{} see you later", &whole[..end])), Some(Ok(plain)));
}

#[test]
fn a_link_of_version_1_opens_in_every_later_release() {
    let link = Link::read(include_str!("../../../../tests/samples/v1/link.txt")).unwrap().unwrap();
    assert_eq!(
        (link.record.to_string(), link.seat.index()),
        (format!("{} long ; N1-M5 D1-E5 O1-M7", Position::start(Players::Two)), 3)
    );
}

#[test]
fn a_link_that_cannot_be_shown_says_why() {
    let fragment = |moves: Vec<Move>| {
        Link {
            record: Variant::default().game(Position::start(Players::Two), moves),
            seat: Seat::default(),
            tag: None,
            names: Vec::new(),
        }
        .fragment()
    };
    for (fragment, cause) in [
        (fragment(vec!["N1-A1".parse().unwrap()]), "move 1 (N1-A1) is illegal"),
        (fragment(vec![Move::Pass; 20_001]), "more than 20000 moves"),
        ("game=2anything".to_owned(), "a newer version"),
    ] {
        let mut game = Tab::default().open("players=2");
        game.round();
        game.send(Command::Navigate(fragment));
        assert!(game.notices()[0].contains(cause) && !game.moves().is_empty(), "{:?}", game.notices());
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
        assert!(matches!(game.sheet(), Some(SheetView::Paste(fault)) if english(&fault).contains(cause)), "{message}");
    }
}

fn owner(game: &Game) -> usize {
    game.app
        .view()
        .homes
        .iter()
        .position(|home| home.outlined && home.bearing == 0)
        .map(|place| game.session().table.players().seats()[place].index())
        .unwrap()
}

fn by_link(tab: &Tab) -> Game {
    let mut game = tab.open("");
    game.send(Action::PlayByLink);
    game
}

#[test]
fn by_link_there_is_no_advice_and_only_the_unsent_move_can_be_undone() {
    let tab = Tab::default();
    let (mut red, mut blue) = (by_link(&tab), Tab::default().open("speed=normal"));
    red.tap("N2 M6");
    red.send(Action::Undo);
    red.tap("N1 M5");
    red = tab.open(&format!("#{}", red.app.view().fragment.unwrap()));
    assert_eq!((&*red.status(), red.app.question()), ("Blue is next. Tap Share to send your move.", None));
    red.send(Action::Share);
    red.send(Command::HandedOver(Handover::Cancelled));
    assert!(red.offers(Action::Undo));
    blue.send(Command::Navigate(red.share(Action::Share)));
    assert!(!red.offers(Action::Undo) && blue.app.view().is_animating);
    blue.send(Command::Tick(1000.0));
    assert!(
        owner(&blue) == 3 && [Action::Undo, Action::Hint, Action::Review].iter().all(|&action| !blue.offers(action))
    );
    blue.tap("D1 E5");
    red.send(Command::Navigate(blue.share(Action::Share)));
    assert!(red.status().starts_with("Your move. Blue moved D1 to E5."));
}

#[test]
fn each_side_keeps_its_seat_and_one_save_whichever_link_or_text_it_opens() {
    for (how, invites) in
        [(Action::Share, true), (Action::Share, false), (Action::CopyText, true), (Action::CopyText, false)]
    {
        let devices = [Tab::default(), Tab::default()];
        let (mut sender, mut sent) = (by_link(&devices[0]), Vec::new());
        if invites {
            let mut friend = devices[1].open("");
            friend.paste(&sender.share(how));
            assert_eq!((owner(&friend), &*friend.status()), (3, "Red is next. Open their reply when it comes."));
        }
        for turn in 0..6 {
            sender.round();
            sent.push(sender.share(how));
            // Each message is opened in a new tab, by both sides.
            for (side, seat) in [(turn % 2, 3 * (turn % 2)), (1 - turn % 2, 3 - 3 * (turn % 2))] {
                sender = devices[side].another().open("");
                sender.paste(&sent[turn]);
                assert_eq!(
                    (owner(&sender), sender.history().turns().len(), devices[side].stored().len()),
                    (seat, turn + 1, 1)
                );
            }
        }
    }
}

#[test]
fn an_old_link_of_a_game_opens_it_as_it_stands_and_a_strangers_alike_is_another_game() {
    let tab = Tab::default();
    let [mut own, mut stranger] = [&tab, &Tab::default()].map(by_link);
    let invitation = own.share(Action::Share);
    [&mut own, &mut stranger].into_iter().for_each(|game| game.tap("N1 M5"));
    own.send(Command::Navigate(invitation));
    assert_eq!((owner(&own), &*own.moves()), (0, "N1-M5"));
    own.send(Command::Navigate(stranger.share(Action::Share)));
    own.tap("D1 E5");
    assert_eq!((owner(&own), tab.stored().len()), (3, 2));
}

#[test]
fn the_reply_in_a_game_for_three_opens_in_ones_own_seat() {
    for has_friends in [true, false] {
        let (mut own, mut friend) = (Tab::default().open(""), Tab::default().open(""));
        own.choose(Setting::Players(Players::Three));
        [2, 4].into_iter().filter(|_| has_friends).for_each(|seat| own.choose(Setting::Friend(Seat::ALL[seat])));
        own.send(Action::Play);
        own.round();
        friend.send(Command::Navigate(own.share(Action::Share)));
        friend.round();
        own.send(Command::Navigate(friend.share(Action::Share)));
        assert_eq!((owner(&own), own.moves()), (0, friend.moves()));
    }
}

#[test]
fn an_open_chain_must_be_finished_before_the_game_is_shared() {
    let mut game = playing(&ladder());
    game.tap("I1 I3");
    game.press([Action::Menu, Action::Share]);
    assert_eq!(
        (game.sheet(), &*game.status()),
        (None, "Your move. Finish your move first. Hop again, or tap End turn.")
    );
}

#[test]
fn a_won_game_is_won_for_whoever_opens_it_and_can_be_shared_from_its_review() {
    let tab = Tab::default();
    tab.continue_from("a", &last_moves()).tap("E5 D1");
    let mut game = tab.another().open("");
    game.send(Command::ReviewFinished("a".to_owned()));
    for text in [Action::Share, Action::CopyText].map(|how| game.share(how)) {
        let mut friend = Tab::default().open("");
        friend.paste(&text);
        assert!(friend.status().starts_with("You win!"), "{}", friend.status());
        // Trying again needs somebody to play against.
        friend.press([Action::Review, Action::TryAgain]);
        friend.tap("E5 E4");
        assert!(friend.app.question().is_some());
    }
}

#[test]
fn a_portal_that_hides_share_hides_it_in_a_game_by_link_too() {
    let link = by_link(&Tab::default()).share(Action::Share);
    let game = Tab::default().open(&format!("share=off#{}", link.split_once('#').unwrap().1));
    assert!(!game.app.view().page.is_by_link && !game.offers(Action::Share));
}
