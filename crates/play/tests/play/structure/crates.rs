//! What each crate may depend on.

use std::fs;

use super::source::{code_of, files, in_project};

/// The dependencies that a manifest names, other than those of its tests.
fn dependencies_in(manifest: &str) -> Vec<String> {
    let mut names = Vec::new();
    let mut is_listing = false;
    for line in manifest.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(table) = line.strip_prefix('[') {
            let table = table.trim_end_matches(']');
            is_listing = table.ends_with("dependencies") && !table.ends_with("dev-dependencies");
            if let Some(name) = table.strip_prefix("dependencies.") {
                names.push(name.to_owned());
            }
        } else if is_listing && line.starts_with(char::is_alphabetic) {
            names.push(line.split([' ', '.', '=']).next().unwrap().to_owned());
        }
    }
    names.sort();
    names
}

fn dependencies_of(folder: &str) -> Vec<String> {
    dependencies_in(&fs::read_to_string(in_project(&format!("crates/{folder}/Cargo.toml"))).unwrap())
}

#[test]
fn a_dependency_is_found_however_it_is_declared() {
    let manifest = "[dependencies]\na.workspace = true\n[dependencies.b]\nversion = \"1\"\n\
                    [target.'cfg(unix)'.dependencies]\nc = \"1\"\n[dev-dependencies]\nd = \"1\"";
    assert_eq!(dependencies_in(manifest), ["a", "b", "c"]);
}

#[test]
fn each_crate_depends_only_on_those_below_it() {
    for (folder, below) in [
        ("engine", &[][..]),
        ("table", &["tamarack-engine"]),
        ("lab", &["tamarack-engine"]),
        ("protocol", &["tamarack-engine", "tamarack-table"]),
        ("play", &["tamarack-engine", "tamarack-protocol", "tamarack-table"]),
        ("server", &["tamarack-engine", "tamarack-protocol", "tamarack-table"]),
    ] {
        let mut ours = dependencies_of(folder);
        ours.retain(|name| name.starts_with("tamarack-"));
        assert_eq!(ours, below, "{folder}");
    }
}

/// Add to this list only what reads no clock, draws no random number and does no I/O.
#[test]
fn the_table_depends_on_nothing_that_reaches_the_world() {
    assert_eq!(dependencies_of("table"), ["serde", "strum", "tamarack-engine", "thiserror", "unicode-segmentation"]);
}

#[test]
fn play_depends_on_no_browser() {
    for name in dependencies_of("play") {
        let is_for_browser = ["wasm", "web-", "js-", "gloo"].iter().any(|part| name.contains(part));
        assert!(!is_for_browser, "{name}");
    }
}

#[test]
fn neither_the_table_nor_play_reads_a_clock_or_a_file() {
    for folder in ["crates/table/src", "crates/play/src"] {
        for (path, text) in files(&in_project(folder)) {
            let code = code_of(&text);
            for name in ["SystemTime", "Instant::now", "now_utc", "std::fs", "std::net", "std::env", "std::thread"] {
                assert!(!code.contains(name), "{} uses {name}", path.display());
            }
        }
    }
}
