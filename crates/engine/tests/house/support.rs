//! Games to test on.

use tamarack_engine::lab::Dice;
use tamarack_engine::{Game, Hole, HoleSet, HomeRule, Hops, Marbles, Move, Players, Position, Record, Rules, Seat};

/// Every start that makes sense: all players, marbles, house rules, home rules and hops.
pub fn every_start() -> Vec<Game> {
    let mut starts = Vec::new();
    for (players, &each) in
        Players::ALL.into_iter().flat_map(|players| Marbles::ALL.iter().map(move |each| (players, each)))
    {
        for switches in 0..32 {
            let is_on = |bit: u32| switches >> bit & 1 == 1;
            let home = if is_on(3) { HomeRule::AllTen } else { HomeRule::Thirty };
            let hops = if is_on(4) { Hops::Long } else { Hops::Classic };
            let rules = Rules { home, hops, places: is_on(0), keep_out: is_on(1), teams: is_on(2) };
            starts.extend(Position::start_with(players, each).and_then(|start| Game::try_new(start, rules)));
        }
    }
    starts
}

/// The position and the words of a game.
pub fn heading(game: &Game) -> String {
    Record { start: *game.position(), rules: game.rules(), moves: Vec::new() }.to_string().trim_end_matches(" ;").into()
}

pub fn read(text: &str) -> Game {
    Record::parse(text, Rules::default()).unwrap().replay().unwrap()
}

pub fn after(mut game: Game, play: Move) -> Game {
    game.play(play).unwrap();
    game
}

fn rows(seat_at: impl Fn(Hole) -> Option<usize>) -> String {
    let cell = |hole: Hole| {
        let is_new_row = hole.index() > 0 && hole.to_string()[1..] == *"1";
        format!("{}{}", if is_new_row { "/" } else { "" }, seat_at(hole).map_or(".".into(), |seat| seat.to_string()))
    };
    Hole::all().map(cell).collect()
}

/// A game from the holes of each seat, and the rest of its line.
pub fn arranged(marbles: &[(usize, &str)], rest: &str) -> Game {
    let holds = |&&(_, holes): &&(usize, &str), hole: Hole| holes.split(' ').any(|name| name == hole.to_string());
    read(&format!("{} {rest}", rows(|hole| marbles.iter().find(|seat| holds(seat, hole)).map(|seat| seat.0))))
}

/// The game of `start` near its end: most marbles are home, and some lodge in other homes or stray about. In a few,
/// seats are packed into strangers' points, which under keep-out can leave them no move.
pub fn late(start: &Game, dice: &mut Dice) -> Game {
    let (position, seats) = (start.position(), start.position().players().seats());
    let (mut board, is_packed) = ([None; Hole::COUNT], dice.below(4) == 0);
    for &seat in seats {
        let turned = if is_packed && position.marbles_each() != Marbles::Fifteen { 1 } else { 0 };
        let place = position.home_of(Seat::ALL[(seat.index() + turned) % 6]);
        place.iter().for_each(|hole| board[hole.index()] = Some(seat.index()));
    }
    let homes: Vec<Hole> = seats.iter().flat_map(|&seat| position.home_of(seat)).collect();
    for _ in 0..dice.below(if is_packed { 2 } else { 2 * seats.len() + 2 }) {
        let hole = dice.pick(&homes).unwrap();
        let others: Vec<Hole> = match dice.below(5) {
            0 | 1 => homes.clone(),
            2 => Hole::all().collect(),
            _ => HoleSet::around(hole, 3).iter().collect(),
        };
        board.swap(hole.index(), dice.pick(&others).unwrap().index());
    }
    let played = (position.marbles_each().home_rule_turns() as usize - 3) * seats.len() + dice.below(5 * seats.len());
    let text = format!("{} {} {played}", rows(|hole| board[hole.index()]), dice.pick(seats).unwrap().index());
    Game::new(text.parse().unwrap(), start.rules())
}
