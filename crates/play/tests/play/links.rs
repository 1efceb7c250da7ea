//! Game links, and playing by them.

use proptest::prelude::*;
use tamarack_engine::{Game as Rulebook, HomeRule, Hops, Move, Players, Position, Record, Rules, Seat};
use tamarack_play::app::Command;
use tamarack_play::link::Link;
use tamarack_play::session::Intent;
use tamarack_play::setup::{First, opening};
use tamarack_play::text::notices::LinkFault;

use crate::support::{Game, Playing, Tab, ladder, seeded};

/// Every setup, from its start or from a later position, with up to 200 moves.
fn any_link() -> impl Strategy<Value = Link> {
    let setup = (prop::sample::select(&Players::ALL[..]), any::<[bool; 4]>(), any::<usize>());
    (setup, prop::collection::vec(any::<usize>(), 0..=200)).prop_map(
        |((players, [second, all_ten, long, later], seat), picks)| {
            let home = if all_ten { HomeRule::AllTen } else { HomeRule::Thirty };
            let rules = Rules { home, hops: if long { Hops::Long } else { Hops::Classic } };
            let mut game =
                Rulebook::new(opening(players, if second { First::Camper } else { First::You }, rules).start, rules);
            if later {
                game.play(game.moves()[0]).unwrap();
                game = Rulebook::new(*game.position(), rules);
            }
            let start = *game.position();
            let play = |pick: usize| {
                let chosen = game.moves()[pick.checked_rem(game.moves().len())?];
                game.play(chosen).ok().map(|()| chosen)
            };
            let record = Record { start, rules, moves: picks.into_iter().map_while(play).collect() };
            Link { record, seat: players.seats()[seat % players.count()] }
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
        let at = "game=".len() + at % (fragment.len() - "game=".len());
        prop_assert_eq!(Link::read(&fragment[..at]), Some(Err(LinkFault::CutShort)));
        let changed = format!("{}{digit}{}", &fragment[..at], &fragment[at + 1..]);
        prop_assert_eq!(Link::read(&changed).unwrap().is_ok(), changed == fragment);
    }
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
        Link { record: Record { moves, ..opening(Players::Two, First::You, Rules::default()) }, seat: Seat::ALL[0] }
            .fragment()
    };
    for (fragment, cause) in [
        (fragment(vec!["N1-A1".parse().unwrap()]), "move 1 (N1-A1) is illegal"),
        (fragment(vec![Move::Pass; 20_001]), "more than 20000 moves"),
        ("game=2anything".to_owned(), "a newer version"),
    ] {
        let mut game = Tab::default().open("players=2");
        game.round();
        game.handle(Command::Fragment(fragment));
        assert!(game.notices()[0].contains(cause) && !game.moves().is_empty(), "{:?}", game.notices());
    }
    assert_eq!(Link::read("#top"), None);
}

#[test]
fn pasted_notation_opens_for_whoever_is_on_turn() {
    assert_eq!(Link::read_pasted(&format!("\u{feff}{} ; i1-i5\r\n", ladder())).unwrap().seat.index(), 3);
    assert!(Link::read_pasted("hello").unwrap_err().to_string().contains("neither a game's link nor its text"));
}

fn send(from: &mut Game, to: &mut Game) {
    let fragment = from.link_to_send().fragment();
    from.handle(Command::Sent);
    to.handle(Command::Fragment(fragment));
}

#[test]
fn by_link_there_is_no_hint_and_only_the_unsent_move_can_be_undone() {
    let (tab, friends_tab) = (Tab::default(), Tab::default());
    let (mut red, mut blue) = (tab.open("players=3"), friends_tab.open("speed=normal"));
    red.round();
    let stored = tab.stored();
    red.handle(Command::PlayByLink);
    red.tap("N2 M6");
    red.intend(Intent::Undo);
    red.tap("N1 M5");
    assert_eq!((red.status().as_str(), red.question()), ("Blue is next. Tap Share to send your move.", None));
    let (to_send, own_side) = red.fragments().unwrap();
    red = tab.another().open("");
    red.handle(Command::Fragment(own_side.clone()));
    assert!(red.session().has_unsent_move());
    assert_eq!(red.fragments(), Some((to_send, own_side)));
    send(&mut red, &mut blue);
    assert!(!red.session().can_undo() && blue.session().is_animating());
    blue.intend(Intent::Tick(1000.0));
    assert_eq!(
        (blue.session().view().bottom.index(), blue.session().can_undo(), blue.session().can_hint()),
        (3, false, false)
    );
    blue.tap("D1 E5");
    send(&mut blue, &mut red);
    assert!(red.status().starts_with("Your move. Blue moved D1 to E5."));
    assert_eq!((tab.stored(), friends_tab.stored().len()), (stored, 0));
}
