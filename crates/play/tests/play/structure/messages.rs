//! The English catalogue beside the source.

use std::collections::BTreeSet;

use super::source::{code_of, files, in_project};
use crate::support::ENGLISH;

/// The names that follow `start` in the text.
fn names_after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    let is_end = |c: char| !c.is_alphanumeric() && !"-_".contains(c);
    text.split(start).skip(1).filter_map(move |rest| rest.trim_start().split(is_end).next())
}

fn defined_ids() -> BTreeSet<&'static str> {
    let first_lines = ENGLISH.lines().filter(|line| !line.starts_with([' ', '#', '}']));
    first_lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

/// All the code that can name a message.
fn code() -> String {
    let paths = ["crates/play/src", "crates/ui/src", "index.html", "www/words.js", "scripts/release/words.js"];
    let files = paths.into_iter().flat_map(|path| files(&in_project(path)));
    files.map(|(_, text)| code_of(&text)).collect::<String>().replace("say!(\n", "say!(")
}

/// A button's label is the message with its action's name in kebab case.
fn labels(code: &str) -> Vec<String> {
    let mut labels = Vec::new();
    for start in ["pub enum Action {\n", "pub enum NoticeAction {\n", "pub enum Tool {\n"] {
        for rest in code.split(start).skip(1) {
            labels.extend(rest.lines().take_while(|&line| line != "}").map(kebab_case));
        }
    }
    labels
}

fn kebab_case(variant: &str) -> String {
    let mut name = String::new();
    for letter in variant.chars().take_while(char::is_ascii_alphanumeric) {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('-');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

#[test]
fn every_message_that_is_named_exists() {
    let code = code();
    let defined = defined_ids();
    let named = names_after(&code, "say!(\"").chain(names_after(&code, "{{"));
    let missing: BTreeSet<&str> = named.filter(|id| !id.is_empty() && !defined.contains(id)).collect();
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn no_message_is_unused() {
    let code = code();
    let labels = labels(&code);
    let mut used: BTreeSet<&str> = labels.iter().map(String::as_str).collect();
    used.extend(names_after(&code, "\""));
    used.extend(names_after(&code, "{{"));
    used.extend(names_after(ENGLISH, "{ "));
    assert_eq!(&defined_ids() - &used, BTreeSet::new());
}
