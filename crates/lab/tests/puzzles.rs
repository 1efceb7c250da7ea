//! The shipped puzzles, their miner, and the table of accuracy.
//!
//! Pars are checked by plain searches over the engine's list of legal moves, which share no code with the miner.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tamarack_engine::lab::legal_moves;
use tamarack_engine::{Camper, Direction, Game, Hole, Hops, Limit, Move, Players, Position, Rules, Seat};

const SHIPPED: &str = include_str!("../../../puzzles/puzzles.tsv");
const KINDS: [&str; 3] = ["home", "chain", "ladder"];
const SOLVER: Seat = Seat::ALL[0];

struct Puzzle {
    id: String,
    kind: String,
    par: i32,
    position: Position,
    solution: Vec<Move>,
    grade: u8,
}

fn read(file: &str) -> Vec<Puzzle> {
    let puzzle = |line: &str| {
        let [id, kind, par, position, solution, grade] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not six columns: {line}")
        };
        Puzzle {
            id: id.into(),
            kind: kind.into(),
            par: par.parse().unwrap(),
            position: position.parse().unwrap(),
            solution: solution.split(' ').map(|play| play.parse().unwrap()).collect(),
            grade: grade.parse().unwrap(),
        }
    };
    file.lines().map(puzzle).collect()
}

fn rated() -> Vec<Puzzle> {
    let file = |part| fs::read_to_string(format!("{}/../../puzzles/rated-{part}.tsv", env!("CARGO_MANIFEST_DIR")));
    (1..).map_while(|part| file(part).ok()).flat_map(|text| read(&text)).collect()
}

fn all_shipped() -> Vec<Puzzle> {
    read(SHIPPED).into_iter().chain(rated()).collect()
}

fn shipped(kind: &str) -> Vec<Puzzle> {
    let puzzles: Vec<Puzzle> = all_shipped().into_iter().filter(|puzzle| puzzle.kind == kind).collect();
    assert!(puzzles.len() > 200, "{kind}");
    puzzles
}

fn lab(arguments: &[&str], threads: u32) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tamarack-lab"));
    command.args(arguments).env("RAYON_NUM_THREADS", threads.to_string()).output().unwrap()
}

fn report(arguments: &[&str], threads: u32) -> String {
    let output = lab(arguments, threads);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn moves(position: &Position) -> Vec<Move> {
    legal_moves(position, Hops::Classic)
}

/// The position after a move, with the solver to move again.
fn after(mut position: Position, play: Move) -> Position {
    position.apply(play);
    position.with_turn(SOLVER)
}

fn gain(play: Move) -> i32 {
    play.advance(SOLVER)
}

fn most_gain(position: &Position) -> i32 {
    moves(position).into_iter().map(gain).max().unwrap()
}

/// The most that the rival could gain.
fn threat(position: &Position) -> i32 {
    let rival = SOLVER.opposite();
    moves(&position.with_turn(rival)).into_iter().map(|play| play.advance(rival)).max().unwrap()
}

fn greediest(position: &Position) -> Vec<Move> {
    let most = most_gain(position);
    moves(position).into_iter().filter(|&play| gain(play) == most).collect()
}

fn outside(position: &Position) -> usize {
    (position.marbles(SOLVER) - SOLVER.home()).len()
}

/// Whether so many moves from among `choices` bring every marble home.
fn gets_home(start: Position, allowed: i32, choices: fn(&Position) -> Vec<Move>) -> bool {
    let (mut level, mut seen) = (vec![start], HashSet::new());
    for left in (0..allowed as usize).rev() {
        let next = level.iter().flat_map(|&at| choices(&at).into_iter().map(move |play| after(at, play)));
        level = next.filter(|next| outside(next) <= left && seen.insert(next.marbles(SOLVER))).collect();
        if level.iter().any(|at| outside(at) == 0) {
            return true;
        }
    }
    false
}

/// Every route of hops from the end of `path` to `goal` that visits no hole twice.
fn routes(position: &Position, path: &[Hole], goal: Hole) -> Vec<Vec<Hole>> {
    let at = path[path.len() - 1];
    if at == goal {
        return vec![path.to_vec()];
    }
    let hop = |way| {
        let over = at.neighbour(way).filter(|&over| position.seat_at(over).is_some())?;
        over.neighbour(way).filter(|&to| position.seat_at(to).is_none() && !path.contains(&to))
    };
    let landings = Direction::ALL.into_iter().filter_map(hop);
    landings.flat_map(|to| routes(position, &[path, &[to]].concat(), goal)).collect()
}

fn assert_solves(Puzzle { id, kind, par, position, solution, .. }: &Puzzle) {
    assert_eq!((position.turn(), position.played()), (SOLVER, 0), "{id}");
    let end = solution.iter().fold(*position, |at, &play| {
        assert!(moves(&at).contains(&play), "{id}: {play}");
        after(at, play)
    });
    let gained = position.distance(SOLVER) as i32 - end.distance(SOLVER) as i32;
    let found = (solution.len() as i32, gained, outside(&end) == 0);
    match kind.as_str() {
        "home" => assert_eq!(found, (*par, gained, true), "{id}"),
        "chain" => assert_eq!(found, (1, *par, false), "{id}"),
        "ladder" => assert_eq!(found, (2, *par, false), "{id}"),
        "block" => assert_eq!((found.0, threat(&end)), (1, *par), "{id}"),
        _ => panic!("{id} is of no known kind"),
    }
}

#[test]
fn the_list_is_the_file_without_its_grades() {
    let list = report(&["puzzles"], 1);
    assert_eq!(list.lines().count(), 3 * 40 + 735);
    for (listed, filed) in list.lines().zip(SHIPPED.lines()) {
        assert!(listed.split('\t').eq(filed.split('\t').take(5)), "{listed}");
    }
}

#[test]
fn every_solution_replays_and_meets_par() {
    all_shipped().iter().for_each(assert_solves);
}

#[test]
fn the_kinds_of_rated_puzzles_take_turns_and_each_runs_from_easy_to_hard() {
    let puzzles = rated();
    assert!(puzzles.iter().map(|puzzle| puzzle.id.clone()).eq((1..=5000).map(|number| format!("rated-{number}"))));
    for (first, kind) in ["chain", "ladder", "block", "home"].into_iter().enumerate() {
        let of_kind = || puzzles.iter().skip(first).step_by(4);
        assert!(of_kind().all(|puzzle| puzzle.kind == kind) && of_kind().is_sorted_by_key(|puzzle| puzzle.grade));
    }
}

#[test]
fn no_block_leaves_the_rival_less_than_par_and_few_leave_that() {
    for Puzzle { id, par, position, .. } in shipped("block") {
        let left: Vec<i32> = moves(&position).into_iter().map(|play| threat(&after(position, play))).collect();
        assert_eq!(left.iter().min(), Some(&par), "{id}");
        assert!(threat(&position) >= (par + 4).max(8) && left.iter().filter(|&&gain| gain == par).count() <= 2, "{id}");
    }
}

#[test]
fn each_pack_runs_from_easy_to_hard() {
    for (kind, pack) in KINDS.into_iter().zip(read(SHIPPED).chunks(40)) {
        for (index, puzzle) in pack.iter().enumerate() {
            assert_eq!(puzzle.id, format!("{kind}-{}", index + 1));
            assert_eq!((puzzle.kind.as_str(), puzzle.grade), (kind, 1 + index as u8 / 8), "{}", puzzle.id);
        }
    }
}

#[test]
fn each_week_runs_from_easy_to_hard_with_the_kinds_mixed() {
    let days = &read(SHIPPED)[3 * 40..];
    assert!(days.iter().map(|day| day.id.clone()).eq((1..=735).map(|number| format!("daily-{number}"))));
    for week in days.chunks(7) {
        assert!(week.iter().map(|day| day.grade).eq([1, 2, 2, 3, 3, 4, 5]), "{}", week[0].id);
        assert!(KINDS.iter().all(|kind| week.iter().any(|day| day.kind == *kind)), "{}", week[0].id);
    }
    for run in days.windows(3) {
        assert!(run.iter().any(|day| day.kind != run[0].kind), "{}", run[0].id);
    }
}

#[test]
fn no_puzzle_nearly_repeats_another_or_its_mirror_image() {
    // A bit for each hole with one of the solver's marbles, with each row read forwards or backwards.
    let bits = |puzzle: &Puzzle, backwards: bool| {
        let text = puzzle.position.to_string();
        let rows = text.split(' ').next().unwrap().split('/');
        let cells = rows.flat_map(|row| if backwards { row.bytes().rev().collect() } else { row.as_bytes().to_vec() });
        cells.fold(0_u128, |bits, cell| bits << 1 | u128::from(cell == b'0'))
    };
    let puzzles = all_shipped();
    let boards: Vec<[u128; 2]> = puzzles.iter().map(|puzzle| [bits(puzzle, false), bits(puzzle, true)]).collect();
    for (later, [own, _]) in boards.iter().enumerate() {
        for (earlier, images) in boards[..later].iter().enumerate() {
            let is_new = images.iter().all(|image| (own & !image).count_ones() >= 2);
            assert!(is_new, "{} and {}", puzzles[earlier].id, puzzles[later].id);
        }
    }
}

#[test]
fn home_puzzles_defeat_greed_and_have_no_rival_in_the_home() {
    for Puzzle { id, par, position, .. } in shipped("home") {
        assert!((2..=6).contains(&par), "{id}");
        assert!(SOLVER.home().iter().all(|hole| position.seat_at(hole).is_none_or(|seat| seat == SOLVER)), "{id}");
        assert!(!gets_home(position, par, greediest), "{id}");
    }
}

#[test]
fn no_way_home_is_shorter_than_par() {
    for Puzzle { id, par, position, .. } in shipped("home") {
        assert!(!gets_home(position, par - 1, moves), "{id}");
        // This shows that the plain search does find a way where there is one. Longer ways take it too long.
        assert!(par > 4 || gets_home(position, par, moves), "{id}");
    }
}

#[test]
fn every_route_of_every_best_chain_is_long_and_has_a_detour() {
    for Puzzle { id, par, position, .. } in shipped("chain") {
        assert_eq!(most_gain(&position), par, "{id}");
        for best in greediest(&position) {
            let Move::Marble { from, to } = best else { panic!("{id} has a pass") };
            let routes = routes(&position, &[from], to);
            assert!(!routes.is_empty(), "{id}: {best}");
            for route in routes {
                let is_detour = |hop: &[Hole]| SOLVER.steps_left(hop[1]) >= SOLVER.steps_left(hop[0]);
                assert!(route.len() > 4 && route.windows(2).any(is_detour), "{id}: {route:?}");
            }
        }
    }
}

#[test]
fn every_best_ladder_begins_poorly_and_greed_falls_short() {
    for Puzzle { id, par, position, .. } in shipped("ladder") {
        let total = |first: Move| gain(first) + most_gain(&after(position, first));
        assert_eq!(moves(&position).into_iter().map(total).max(), Some(par), "{id}");
        for first in moves(&position).into_iter().filter(|&first| total(first) == par) {
            assert!(gain(first) <= 2 && gain(first) <= most_gain(&position) - 2, "{id}: {first}");
        }
        assert!(greediest(&position).into_iter().all(|first| total(first) <= par - 2), "{id}");
    }
}

#[test]
fn the_first_grade_is_short_and_plain() {
    for Puzzle { id, position, solution, .. } in read(SHIPPED).into_iter().filter(|puzzle| puzzle.grade == 1) {
        assert!(position.players() == Players::Two && solution.len() <= 4, "{id}");
        solution.into_iter().fold(position, |at, play| {
            assert!(Game::new(at, Rules::default()).route(play).len() <= 5, "{id}: {play}");
            after(at, play)
        });
    }
}

/// The campers take no part in grading, so one is a second opinion on it. Hare plans two moves of its own.
#[test]
fn hare_solves_easy_puzzles_more_often_than_hard_ones() {
    let hare = Camper::from_number(4).unwrap();
    let solves = |puzzle: &Puzzle, seed: u64| {
        let turn = |at: Position, count: u64| {
            let game = Game::new(at, Rules::default());
            after(at, hare.choose_move(&game, 10 * seed + count, Limit::Nodes(1000)).unwrap())
        };
        let end = (0..puzzle.solution.len() as u64).fold(puzzle.position, turn);
        end.distance(SOLVER) == puzzle.solution.iter().copied().fold(puzzle.position, after).distance(SOLVER)
    };
    for kind in KINDS {
        let puzzles = shipped(kind);
        let percents = [1, 2, 3, 4, 5].map(|grade| {
            let graded = puzzles.iter().filter(|puzzle| puzzle.grade == grade);
            let tries: Vec<bool> = graded.flat_map(|puzzle| (0..10).map(|seed| solves(puzzle, seed))).collect();
            (100.0 * tries.iter().filter(|&&solved| solved).count() as f64 / tries.len() as f64).round()
        });
        println!("{kind}: {percents:?}");
        // Neighbouring grades are too close for so few tries.
        assert!(percents.windows(3).all(|grades| grades[0] > grades[2]), "{kind}: {percents:?}");
    }
}

#[test]
fn mining_repeats_on_any_number_of_cores_and_follows_its_seed() {
    let mine = |seed: &str, threads| {
        let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("puzzles-{seed}-{threads}.tsv"));
        let flags =
            ["mine", "--pack", "1", "--weeks", "0", "--games", "30", "--seed", seed, "--out", out.to_str().unwrap()];
        (report(&flags, threads), fs::read_to_string(out).unwrap())
    };
    let first = mine("1", 1);
    assert_eq!(first, mine("1", 2));
    assert_ne!(first.1, mine("2", 1).1);
    let puzzles = read(&first.1);
    assert!(puzzles.iter().map(|puzzle| &puzzle.id).eq(["home-1", "chain-1", "ladder-1"]));
    puzzles.iter().for_each(assert_solves);
}

#[test]
fn bad_flags_are_explained_and_leave_the_file_alone() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    let (kept, lost) = (format!("{folder}/kept.tsv"), format!("{folder}/no-such-folder/puzzles.tsv"));
    fs::write(&kept, "kept").unwrap();
    for (arguments, words) in [
        (&["mine", "--out", &kept, "--pack", "0"][..], "--pack"),
        (&["mine", "--out", &kept, "--weeks", "many"], "--weeks"),
        (&["mine", "--out", &kept, "--games", "1"], "--games 1 is too few"),
        (&["mine", "--out", &lost], "its folder does not exist"),
        (&["mine", "--out", folder], "it is a folder"),
        (&["accuracy", "--games", "1"], "--games"),
        (&["accuracy", "--review-nodes", "0"], "--review-nodes"),
    ] {
        let output = lab(arguments, 1);
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
    assert_eq!(fs::read_to_string(kept).unwrap(), "kept");
}

#[test]
fn accuracy_rises_from_easy_through_medium_to_hard() {
    let table = report(&["accuracy", "--games", "2", "--review-nodes", "6000", "--nodes", "3000"], 2);
    let mean = |line: &str| line.split(['\t', ' ']).nth(2).unwrap().parse().unwrap();
    let means: Vec<f64> = table.lines().map(mean).collect();
    assert!(means.len() == 12 && means[0] + 10.0 < means[5] && means[5] + 10.0 < means[11], "{table}");
}
