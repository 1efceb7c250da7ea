//! The shape of the source: no file imports itself by way of others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The text of each module, by its path, such as `crate::search::duel`.
type Sources = BTreeMap<String, String>;

fn read_modules(folder: &Path, module: &str, sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = match path.file_stem().unwrap().to_str().unwrap() {
            "lib" | "mod" => module.to_owned(),
            stem => format!("{module}::{stem}"),
        };
        if path.is_dir() {
            read_modules(&path, &name, sources);
        } else {
            sources.insert(name, fs::read_to_string(path).unwrap());
        }
    }
}

/// The paths in a module's code, without its comments and tests. `a::{b, c}` gives `a::b` and `a::c`.
fn paths_in(text: &str) -> Vec<String> {
    let lines = text.lines().map(str::trim).take_while(|&line| line != "#[cfg(test)]");
    let code = lines.filter(|line| !line.starts_with("//")).collect::<Vec<_>>().join(" ");
    let mut paths = Vec::new();
    // For each brace that is open, the path before it. A block has none.
    let mut prefixes = vec![String::new()];
    let mut word = String::new();
    for c in code.chars() {
        if c.is_alphanumeric() || c == '_' || c == ':' {
            word.push(c);
            continue;
        }
        let path = format!("{}{word}", prefixes.last().unwrap());
        if c == '{' {
            prefixes.push(if path.ends_with("::") { path } else { String::new() });
        } else if path.contains("::") && (!word.is_empty() || c == '*') {
            paths.push(path);
        }
        if c == '}' {
            prefixes.pop();
        }
        word.clear();
    }
    paths
}

/// The module of the crate that `path` leads to when it stands in `module`.
fn resolve(path: &str, module: &str, sources: &Sources) -> String {
    let mut reached = module.to_owned();
    for step in path.split("::") {
        reached = match step {
            "crate" => step.to_owned(),
            "super" => reached.rsplit_once("::").unwrap().0.to_owned(),
            _ if sources.contains_key(&format!("{reached}::{step}")) => format!("{reached}::{step}"),
            _ => break,
        };
    }
    reached
}

/// The modules that are in a circle or import one, each with what it imports.
fn circles(sources: &Sources) -> BTreeMap<String, BTreeSet<String>> {
    let mut imports = BTreeMap::new();
    for (module, text) in sources {
        let mut used: BTreeSet<String> = paths_in(text).iter().map(|path| resolve(path, module, sources)).collect();
        used.remove(module);
        imports.insert(module.clone(), used);
    }
    loop {
        let left: BTreeSet<String> = imports.keys().cloned().collect();
        imports.retain(|_, used| !used.is_disjoint(&left));
        if imports.len() == left.len() {
            return imports;
        }
    }
}

fn engine() -> Sources {
    let mut sources = Sources::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate", &mut sources);
    sources
}

#[test]
fn no_file_is_in_an_import_circle() {
    let found = circles(&engine());
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for (module, import) in [
        ("crate::position", "use crate::movegen::MoveGenerator;"),
        ("crate::hole", "use crate::Seat;"),
        ("crate::game::end", "use super::Game;"),
        ("crate::search::duel", "use super::{beam, hard::choose};"),
        ("crate::camper", "fn limit() { crate::search::Limit::Depth(1); }"),
    ] {
        let mut sources = engine();
        sources.get_mut(module).unwrap().insert_str(0, &format!("{import}\n"));
        assert!(circles(&sources).contains_key(module), "{import}");
    }
}
