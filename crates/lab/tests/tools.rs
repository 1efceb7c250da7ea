//! The arena, the bench and the trainer, through the binary.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

fn lab(arguments: &[&str], threads: u32) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tamarack-lab"));
    command.args(arguments).env("RAYON_NUM_THREADS", threads.to_string()).output().unwrap()
}

fn report(arguments: &str, threads: u32) -> String {
    let output = lab(&arguments.split(' ').collect::<Vec<_>>(), threads);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// A refactoring must leave this alone. A change of strength updates it, and quotes its match.
#[test]
fn the_bench_count_is_pinned() {
    let report = report("bench --depth 8", 1);
    assert!(report.lines().last().unwrap().starts_with("3512339 nodes, "), "{report}");
}

#[test]
fn a_match_repeats_on_any_number_of_cores() {
    let arguments = "arena easy greedy --players 3 --games 12 --seed 5";
    assert_eq!(report(arguments, 1), report(arguments, 3));
}

#[test]
fn each_level_beats_the_one_below() {
    for players in ["medium easy", "hard:3000nodes medium", "hard:3000nodes textbook:4plies"] {
        let report = report(&format!("arena {players} --games 10"), 2);
        assert!(report.starts_with("won 10 of 10") || report.starts_with("won 9 of 10"), "{players}: {report}");
    }
}

#[test]
fn easy_and_medium_are_as_strong_as_intended() {
    for (players, intended) in
        [("easy greedy", 15..=40), ("medium greedy", 80..=97), ("medium textbook:3plies", 40..=65)]
    {
        let report = report(&format!("arena {players} --games 100"), 2);
        assert!(intended.contains(&report.split(' ').nth(1).unwrap().parse().unwrap()), "{players}: {report}");
    }
}

#[test]
fn medium_and_hard_beat_the_spoilers() {
    for home in ["thirty", "all-ten"] {
        for players in ["medium parker", "medium waller", "hard:3000nodes parker", "hard:3000nodes waller"] {
            let report = report(&format!("arena {players} --home {home} --games 4"), 2);
            assert!(report.starts_with("won 4 of 4"), "{players}, {home}: {report}");
            // Only under the 30-move rule can a home be filled around a blocker, and never around a wall.
            let stalls = if home == "thirty" && players.ends_with("parker") { "; 0 stalled" } else { "; 4 stalled" };
            assert!(report.contains(stalls), "{players}, {home}: {report}");
        }
    }
}

#[test]
fn a_player_that_does_not_exist_is_refused() {
    for (player, cause) in [
        ("expert", "A player is"),
        ("easy:5ms", "A player is"),
        ("hard:5s", "a limit is like"),
        ("hard@Cargo.toml", "not a file of weights"),
    ] {
        let output = lab(&["arena", player], 1);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn training_repeats_from_its_seed_and_gives_weights_that_play() {
    let train = |folder: &str, seed: &str, threads: u32| {
        let out = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(folder);
        let _ = fs::remove_dir_all(&out);
        let arguments = ["train", "solo-long", "--effort", "1", "--seed", seed, "--out", out.to_str().unwrap()];
        assert!(lab(&arguments, threads).status.success());
        out.join("solo-long.net")
    };
    let files = [train("first", "1", 1), train("again", "1", 2), train("other", "2", 2)];
    let [first, again, other] = files.each_ref().map(|file| fs::read(file).unwrap());
    assert!(first == again && first != other);
    let player = format!("hard:2000nodes@{}", files[0].display());
    let output = lab(&["arena", &player, "--players", "1", "--hops", "long", "--games", "2"], 2);
    assert!(output.stdout.starts_with(b"won 2 of 2"), "{output:?}");
}
