//! The public commands, through the binary: every vector, and input that is untidy or wrong.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

const START: &str = "3/33/333/3333/............./............/.........../........../........./........../\
                     .........../............/............./0000/000/00/0 0 0";
const ONE_FROM_HOME: &str = "0/00/000/.000/....0......../............/.........../........../........./........../\
                             .........../............/............./..../.../../. 0 40";

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tamarack-lab"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit status, the output and the messages.
fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut child = spawn(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn answers(arguments: &str, input: impl Into<Vec<u8>>) -> Vec<String> {
    let (status, output, messages) = run(arguments, input);
    assert_eq!((status, messages.as_str()), (0, ""));
    output.lines().map(String::from).collect()
}

fn vectors(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(format!("{}/../../tests/vectors/{name}.tsv", env!("CARGO_MANIFEST_DIR"))).unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
fn moves_and_games_agree_with_the_vectors() {
    for (name, arguments) in [
        ("moves-classic", "moves"),
        ("moves-long", "moves --hops long"),
        ("games-thirty", "judge"),
        ("games-all-ten", "judge --home all-ten"),
    ] {
        let (lines, expected): (Vec<_>, Vec<_>) =
            vectors(name).into_iter().map(|r| (r[0].clone(), r[1].clone())).unzip();
        assert_eq!(answers(arguments, lines.join("\n")), expected, "{name}");
    }
}

#[test]
fn edge_cases_agree_with_the_vectors() {
    for row in vectors("edges") {
        let [home, hops, game, result, shows] = &row[..] else { panic!("{row:?}") };
        assert_eq!(answers(&format!("judge --home {home} --hops {hops}"), game.as_str()), [result.as_str()], "{shows}");
    }
}

#[test]
fn perft_agrees_with_the_vectors() {
    for row in vectors("perft") {
        let [hops, position, counts] = &row[..] else { panic!("{row:?}") };
        let arguments = format!("perft --hops {hops} --depth {}", counts.split(' ').count());
        assert_eq!(answers(&arguments, position.as_str()), [counts.as_str()]);
    }
}

#[test]
fn untidy_lines_read_like_tidy_ones() {
    let untidy = format!("\u{feff}\r\n\r\n  {}  ;n1-m5 \r\n \t\n", START.replace(' ', "   "));
    assert_eq!(answers("moves", untidy), answers("moves", format!("{START} ; N1-M5")));
}

#[test]
fn lines_may_end_in_lf_crlf_or_cr_alone() {
    for end in ["\n", "\r\n", "\r"] {
        let (status, output, message) = run("judge", [START, "", ONE_FROM_HOME, "hello", ""].join(end));
        assert_eq!((status, output.as_str()), (2, "playing\nplaying\n"), "{end:?}");
        assert!(message.contains("line 4: "), "{end:?}: {message}");
    }
}

#[test]
fn the_list_of_campers_says_which_number_plays_each_level() {
    let lines = answers("campers", "");
    let rows: Vec<Vec<&str>> = lines.iter().map(|line| line.split('\t').collect()).collect();
    assert_eq!((rows.len(), &rows[0][..]), (12, &["1", "Chipmunk", "400", "all-round", "easy"][..]));
    let games = ["", "N1-M5", "N2-M7 D1-E5", "O1-M7 D4-E8 N1-M5"].map(|moves| format!("{START} ; {moves}\n")).concat();
    let moves = |player: String| answers(&format!("best {player} --seed 4 --nodes 5000"), games.as_str());
    for level in ["easy", "medium", "hard"] {
        let row = rows.iter().find(|row| row[4] == level).unwrap();
        assert_eq!(moves(format!("--camper {}", row[0])), moves(format!("--level {level}")));
    }
}

#[test]
fn words_in_the_line_override_the_flags() {
    let game = |rules| format!("{START} {rules} ; N1-M5 D1-E5");
    assert_eq!(answers("perft --depth 2", game("long")), answers("perft --depth 2 --hops long", game("")));
    assert_ne!(answers("perft --depth 2", game("long")), answers("perft --depth 2", game("")));
}

#[test]
fn a_finished_game_is_over() {
    let input = format!("{ONE_FROM_HOME}\n{ONE_FROM_HOME} ; E5-D1");
    assert_eq!(answers("best --level easy", input.as_str()), ["E5-D1", "over"]);
    assert_eq!(answers("moves", input)[1], "over");
}

#[test]
fn a_bad_line_stops_the_command_with_its_number_and_cause() {
    for (line, cause) in [
        (b"hello".to_vec(), "17 rows"),
        (format!("{START} ; N1-A1").into_bytes(), "move 1 (N1-A1) is illegal"),
        (b"\xc3\x28".to_vec(), "not UTF-8"),
        (b"\xff\xfe3\0".to_vec(), "UTF-16"),
        (vec![b' '; (1 << 20) + 1], "longer than 1 MB"),
    ] {
        let (status, output, message) = run("moves", [START.as_bytes(), b"", &line, START.as_bytes()].join(&b'\n'));
        assert_eq!((status, output.lines().count()), (2, 1));
        assert!(message.contains("line 3: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn an_endless_line_is_refused_without_waiting_for_its_end() {
    let mut child = spawn("judge");
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'.'; 4096]).is_ok() {}
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn answers_come_at_once_and_a_closed_pipe_ends_the_command_quietly() {
    let mut child = spawn("judge");
    let (mut stdin, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(stdin, "{START}").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "playing\n");
    while writeln!(stdin, "{START}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn absurd_flags_are_refused() {
    for (arguments, named) in [
        ("perft --depth 0", "--depth"),
        ("perft --depth 4000000000", "--depth"),
        ("best --level grandmaster", "easy, medium or hard"),
        ("best --level hard --ms 18446744073709551615", "--ms"),
        ("best --level hard --seed 1.5", "--seed"),
        ("best --camper 13", "from 1 to 12"),
        ("best --camper -1", "from 1 to 12"),
        ("best --camper 3 --level easy", "cannot be used with"),
        ("best", "--level"),
        ("ladder --players 1", "no two campers"),
        ("moves --hops far", "classic or long"),
    ] {
        let (status, output, message) = run(arguments, START);
        assert_eq!((status, output.as_str()), (2, ""));
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn the_smallest_limits_still_give_a_legal_move() {
    for limit in ["--ms 0", "--nodes 0", "--nodes 1"] {
        let best = answers(&format!("best --level hard {limit}"), START).remove(0);
        assert_eq!(answers("judge", format!("{START} ; {best}")), ["playing"]);
    }
}

#[test]
fn analyse_prints_the_best_moves_with_their_leads() {
    let lines = answers("analyse --nodes 20000", format!("{START}\n{ONE_FROM_HOME} ; E5-D1\n"));
    let words: Vec<&str> = lines[0].split(' ').collect();
    let legal = &answers("moves", START)[0];
    let leads: Vec<f64> = words.iter().skip(1).step_by(2).map(|lead| lead.parse().unwrap()).collect();
    assert!(words.iter().step_by(2).all(|play| legal.contains(play)), "{words:?}");
    assert!(
        leads.len() == 3 && leads.is_sorted_by(|better, worse| better >= worse) && leads[0].abs() < 1.0,
        "{words:?}"
    );
    assert_eq!(lines[1], "over");
    assert_eq!(answers("analyse --moves 1 --lines", ONE_FROM_HOME), ["E5-D1 -1.00"]);
}
