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
    assert!(report.lines().last().unwrap().starts_with("758454 nodes, "), "{report}");
}

#[test]
fn a_match_repeats_on_any_number_of_cores() {
    let arguments = "arena easy greedy --players 3 --games 12 --seed 5";
    assert_eq!(report(arguments, 1), report(arguments, 3));
}

/// The number that stands just before `words` in a report.
fn figure(report: &str, words: &str) -> f64 {
    report.split(words).next().unwrap().split_whitespace().last().unwrap().parse().unwrap()
}

#[test]
fn each_camper_beats_the_one_below_and_is_rated_higher() {
    let report = report("ladder --games 30 --up-to 10", 2);
    let ratings: Vec<f64> = report.lines().map(|line| figure(line, " ±")).collect();
    assert!(ratings.len() == 10 && ratings[0] == 400.0 && ratings.is_sorted_by(|a, b| a < b), "{report}");
}

#[test]
fn the_levels_are_as_strong_as_intended() {
    for (players, intended) in [
        ("easy greedy --games 100", 15.0..=40.0),
        ("medium textbook:3plies --games 100", 40.0..=65.0),
        ("hard:3000nodes textbook:4plies --games 10", 9.0..=10.0),
    ] {
        let report = report(&format!("arena {players}"), 2);
        assert!(intended.contains(&figure(&report, " of ")), "{players}: {report}");
    }
}

#[test]
fn styles_show_in_the_arenas_figures() {
    let [turtle, hare, raccoon, beaver, otter, moose] =
        [3, 4, 5, 6, 7, 8].map(|number| report(&format!("arena camper:{number} --games 100"), 2));
    for (more, less, words, factor) in [
        (&otter, &raccoon, " hops", 1.15),
        (&hare, &turtle, " steps behind", 1.3),
        (&beaver, &raccoon, " steps prepared", 1.15),
        (&moose, &raccoon, "% spoil", 1.5),
    ] {
        assert!(figure(more, words) > factor * figure(less, words), "{words}: {more}{less}");
        assert!(figure(more, "% take a move back") < 1.0, "{more}");
    }
}

#[test]
fn the_arena_warns_of_a_zero_limit_and_of_a_net_for_another_game() {
    let net = "hard:50nodes@../engine/weights/duel-long.net";
    for (player, hops, warning) in [
        ("hard:0ms", "classic", "warning: with a limit of zero"),
        ("camper:11:0nodes", "classic", "warning: with a limit of zero"),
        (net, "classic", "warning: the net is for duel-long, but this game is duel-classic"),
        (net, "long", ""),
    ] {
        let output = lab(&["arena", player, "easy", "--games", "1", "--hops", hops], 1);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && message.starts_with(warning) && message.is_empty() == warning.is_empty(),
            "{output:?}"
        );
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
fn a_parker_gets_nothing_under_random_rules() {
    assert_eq!(report("spoiler --games 100 --up-to 7", 2), "the parker won or drew 0 of 100\n");
}

#[test]
fn campers_keep_their_order_in_a_crowd() {
    let report = report("ladder --apart 2 --players 3 --games 48 --up-to 10", 2);
    assert!(report.lines().skip(1).all(|line| figure(line, " of ") > 16.0), "{report}");
}

#[test]
fn a_player_that_does_not_exist_is_refused() {
    for (player, cause) in [
        ("expert", "A player is"),
        ("easy:5ms", "A player is"),
        ("camper:13", "from 1 to 12"),
        ("camper:3:5ms", "takes no limit"),
        ("hard:5s", "a limit is like"),
        ("hard@Cargo.toml", "not a file of weights"),
    ] {
        let output = lab(&["arena", player], 1);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

/// Trains a net at the least effort, and returns its file.
fn trained(net: &str, folder: &str, seed: &str, threads: u32) -> PathBuf {
    let out = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(net).join(folder);
    let _ = fs::remove_dir_all(&out);
    let arguments = ["train", net, "--effort", "1", "--seed", seed, "--out", out.to_str().unwrap()];
    assert!(lab(&arguments, threads).status.success());
    out.join(format!("{net}.net"))
}

#[test]
fn training_repeats_from_its_seed_and_gives_weights_that_play() {
    let files = [("first", "1", 1), ("again", "1", 2), ("other", "2", 2)]
        .map(|(folder, seed, threads)| trained("solo-long", folder, seed, threads));
    let [first, again, other] = files.each_ref().map(|file| fs::read(file).unwrap());
    assert!(first == again && first != other);
    let player = format!("hard:2000nodes@{}", files[0].display());
    let output = lab(&["arena", &player, "--players", "1", "--hops", "long", "--games", "2"], 2);
    assert!(output.stdout.starts_with(b"won 2 of 2"), "{output:?}");
}

#[test]
fn a_crowds_net_trains_through_all_its_stages_and_beats_chance() {
    let player = format!("hard:1plies@{}", trained("crowd-long-six", "only", "1", 2).display());
    let output = lab(&["arena", &player, "greedy", "--players", "3", "--hops", "long", "--marbles", "6"], 2);
    assert!(figure(&String::from_utf8_lossy(&output.stdout), " of ") > 200.0 / 3.0, "{output:?}");
}
