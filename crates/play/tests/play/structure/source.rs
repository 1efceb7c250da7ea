//! Reading a crate's source, and what each of its files imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The path and the text of every file at or under `path`.
pub fn files(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_file() {
        return vec![(path.to_owned(), fs::read_to_string(path).unwrap())];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files(&entry.unwrap().path())).collect()
}

/// The text without its comment lines and its unit tests.
pub fn code_of(text: &str) -> String {
    let before_tests = text.split("#[cfg(test)]\nmod tests").next().unwrap();
    let lines: Vec<&str> = before_tests.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
    lines.join("\n")
}

/// The code of a crate's modules, by their paths, such as `screens::game::view`. The root's is empty.
pub struct Source(BTreeMap<String, String>);

impl Source {
    pub fn of(folder_of_crate: &str) -> Self {
        let root = in_project(&format!("crates/{folder_of_crate}/src"));
        let mut modules = BTreeMap::new();
        for (path, text) in files(&root) {
            let path = path.strip_prefix(&root).unwrap().with_extension("");
            let mut names: Vec<&str> = path.iter().map(|name| name.to_str().unwrap()).collect();
            names.pop_if(|name| matches!(*name, "mod" | "lib"));
            modules.insert(names.join("::"), code_of(&text));
        }
        Self(modules)
    }

    /// The same with one more line in a module, to show that a check can fail.
    pub fn with(mut self, module: &str, line: &str) -> Self {
        self.0.get_mut(module).expect(module).push_str(line);
        self
    }

    pub fn code(&self, module: &str) -> &str {
        &self.0[module]
    }

    /// Each module with each other that it declares, or names by a path from `crate` or `super`.
    pub fn imports(&self) -> BTreeSet<(&str, &str)> {
        let mut imports = BTreeSet::new();
        for (module, code) in &self.0 {
            imports.insert((parent_of(module), module.as_str()));
            for path in paths_in(code) {
                imports.insert((module.as_str(), self.resolve(&path, module)));
            }
        }
        imports.retain(|(user, used)| user != used);
        imports
    }

    /// The last module along a path that is written in `module`.
    fn resolve(&self, path: &str, module: &str) -> &str {
        // A macro is exported at the root, wherever it is written.
        let path = if path == "crate::say" { "crate::words::message" } else { path };
        let mut reached = module.to_owned();
        for name in path.split("::") {
            let next = match name {
                "crate" => String::new(),
                "super" => parent_of(&reached).to_owned(),
                _ if reached.is_empty() => name.to_owned(),
                _ => format!("{reached}::{name}"),
            };
            if !self.0.contains_key(&next) {
                break;
            }
            reached = next;
        }
        self.0.get_key_value(&reached).unwrap().0
    }
}

fn parent_of(module: &str) -> &str {
    module.rsplit_once("::").map_or("", |(parent, _)| parent)
}

/// The paths from `crate` or `super`. Those from `$crate` belong to whoever calls the macro.
fn paths_in(code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if !code[..start].ends_with(['$', ':']) {
            read_tree(&code[start..], "", &mut paths);
        }
    }
    paths
}

/// Adds the paths of a tree such as `a::{b, c::{d, e}}` at the start of `text`, and returns what follows it.
fn read_tree<'a>(text: &'a str, prefix: &str, paths: &mut Vec<String>) -> &'a str {
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_:*".contains(c));
    let path = format!("{prefix}{}", &text[..text.len() - rest.len()]);
    if !(path.ends_with("::") && rest.starts_with('{')) {
        paths.push(path);
        return rest;
    }
    let mut rest = rest[1..].trim_start();
    while !rest.starts_with('}') {
        rest = read_tree(rest, &path, paths);
        rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',').trim_start();
    }
    &rest[1..]
}
