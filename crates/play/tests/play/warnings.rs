//! The 30-move rule and the stall rule never come as a surprise.

use tamarack_play::board::geometry::Orientation;
use tamarack_table::standings::ranking;

use crate::support::{Tab, english, hole, playing, position};

/// Red has left a marble on its own tip, and Blue needs M5-N1 to fill its home around it.
fn straggler(played: u32) -> String {
    position(&[('0', "Q1 I1 I2 I3 I4 I5 I6 I7 I8 I9"), ('3', "P1 P2 O1 O2 O3 N2 N3 N4 M5 E5")], 0, played)
}

#[test]
fn a_marble_in_a_rivals_home_is_flagged_from_move_25_and_counted_once_all_have_had_30_turns() {
    for (played, home, flags, count) in [
        (46, "thirty", 0, "8/10"),
        (48, "thirty", 1, "8/10"),
        (56, "thirty", 1, "8/10"),
        (58, "thirty", 1, "8/10"),
        (60, "thirty", 1, "8+1/10"),
        (60, "all-ten", 0, "8/10"),
    ] {
        let game = playing(&format!("{} {home}", straggler(played)));
        assert_eq!(game.view().picture.flagged.len(), flags);
        let scoreboard = game.scoreboard();
        assert_eq!(english([&scoreboard.players[1].figure]), count);
    }
    assert_eq!(
        playing(&straggler(48)).status(),
        "Your move. From move 30, your marble with a flag counts for Chipmunk."
    );
}

#[test]
fn the_result_points_at_the_marbles_that_counted() {
    let mut game = playing(&straggler(58));
    game.tap("I1 H1");
    game.answer("M5-N1");
    game.assert_status_starts(
        "Chipmunk wins. Home filled in 30 moves. From move 30, the marble of another colour counts too.",
    );
    assert_eq!(game.view().picture.flagged, [Orientation::default().centre(hole("Q1"))]);
    let places: Vec<_> = ranking(game.table()).iter().map(|rank| (rank.place, rank.seat.index())).collect();
    assert_eq!(places, [(1, 3), (2, 0)]);
}

#[test]
fn the_stall_rule_is_announced_ten_rounds_ahead() {
    let mut game = Tab::default().open("home=all-ten");
    // The first round makes progress. The rest only go to and fro.
    for round in 0..=30 {
        let warning = format!("ends in {} move", 31 - round);
        assert_eq!(game.status().contains(&warning), round > 20, "round {round}: {}", game.status());
        game.tap(["N1 M5", "M5 N1"][round % 2]);
        game.answer(["D1-E5", "E5-D1"][round % 2]);
    }
    game.assert_status_starts("It's a draw. Equally near home when the game got stuck, after 31 moves.");
}
