//! Which files of `crates/ui` may import which. That crate runs only in a browser, so its source is checked from here.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from the crate's root, as in `["browser", "dom"]`.
type Module = Vec<String>;

fn read_modules(folder: &Path, parent: &[String], sources: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let mut module = parent.to_vec();
        if name != "mod" && name != "lib" {
            module.push(name);
        }
        if path.is_dir() {
            read_modules(&path, &module, sources);
        } else {
            sources.insert(module, fs::read_to_string(path).unwrap());
        }
    }
}

/// The paths that `text` begins with: one, or those in a pair of braces.
fn paths_at(text: &str) -> Vec<&str> {
    match text.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').map(str::trim).collect(),
        None => text.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).take(1).collect(),
    }
}

/// The modules that each module declares or names.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut sources = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/src"), &[], &mut sources);
    let mut imports = BTreeMap::new();
    for (module, source) in &sources {
        let parent = &module[..module.len().saturating_sub(1)];
        let is_child = |other: &&Module| other.split_last().is_some_and(|(_, rest)| rest == module);
        let mut used: BTreeSet<Module> = sources.keys().filter(is_child).cloned().collect();
        for (prefix, base) in [("crate::", &[][..]), ("super::", parent)] {
            for path in source.split(prefix).skip(1).flat_map(paths_at).filter(|path| !path.is_empty()) {
                let mut target = base.to_vec();
                target.extend(path.split("::").map(str::to_owned));
                while !sources.contains_key(&target) {
                    target.pop();
                }
                used.insert(target);
            }
        }
        imports.insert(module.clone(), used);
    }
    imports
}

#[test]
fn the_browser_the_markup_and_the_painter_know_neither_the_page_nor_its_screens() {
    let is_in = |module: &Module, folders: &[&str]| module.first().is_some_and(|top| folders.contains(&top.as_str()));
    for (module, used) in imports() {
        if is_in(&module, &["browser", "markup", "paint"]) {
            assert_eq!(used.iter().find(|used| is_in(used, &["page", "screens"])), None, "{module:?}");
        }
    }
}

#[test]
fn no_file_of_the_page_is_in_a_circle() {
    let mut left = imports();
    loop {
        let names: BTreeSet<Module> = left.keys().cloned().collect();
        left.retain(|_, used| !used.is_disjoint(&names));
        if left.len() == names.len() {
            break;
        }
    }
    assert!(left.is_empty(), "in a circle, or importing one: {:?}", left.keys());
}
