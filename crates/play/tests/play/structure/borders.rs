//! Which files of a crate may import which. Each check is also shown a fault, which it must find.

use std::collections::BTreeSet;

use super::source::Source;

const NONE: [&str; 0] = [];

/// What lies directly in `screens` or `sheets` for all of them to use.
const SHARED_PARTS: [&str; 3] = ["screen", "sheet", "markup"];

fn folder_of(module: &str) -> &str {
    module.split("::").next().unwrap()
}

/// The screen or the sheet that a module belongs to.
fn screen_of(module: &str) -> Option<(&str, &str)> {
    let mut names = module.split("::");
    let folder = names.next().filter(|folder| matches!(*folder, "screens" | "sheets"))?;
    let name = names.next().filter(|name| !SHARED_PARTS.contains(name))?;
    Some((folder, name))
}

fn imports_where(source: &Source, is_wrong: impl Fn(&str, &str) -> bool) -> Vec<String> {
    let wrong = source.imports().into_iter().filter(|&(user, used)| !user.is_empty() && is_wrong(user, used));
    wrong.map(|(user, used)| format!("{user} -> {used}")).collect()
}

fn imports_of_later_folders(source: &Source) -> Vec<String> {
    let declared = source.code("").lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    let order: Vec<&str> = declared.collect();
    let place = |module: &str| order.iter().position(|&folder| folder == folder_of(module)).expect(module);
    imports_where(source, |user, used| place(used) > place(user))
}

#[test]
fn each_folder_of_play_uses_only_those_declared_above_it() {
    assert_eq!(imports_of_later_folders(&Source::of("play")), NONE);

    let faulty = Source::of("play").with("board::hand", "use crate::{words::Message, profile::{Save, settings}};");
    assert_eq!(imports_of_later_folders(&faulty), ["board::hand -> profile", "board::hand -> profile::settings"]);
}

fn imports_between_screens(source: &Source) -> Vec<String> {
    imports_where(source, |user, used| match (screen_of(user), screen_of(used)) {
        (Some(own), Some(other)) => own != other,
        _ => false,
    })
}

#[test]
fn no_screen_or_sheet_imports_another() {
    assert_eq!(imports_between_screens(&Source::of("play")), NONE);
    assert_eq!(imports_between_screens(&Source::of("ui")), NONE);

    for (module, line, found) in [
        ("screens::review::story", "use crate::screens::game::Game;", "screens::review::story -> screens::game"),
        ("screens::review::story", "use super::super::home as start;", "screens::review::story -> screens::home"),
        ("sheets::menu", "use super::{sheet::Sheet, help};", "sheets::menu -> sheets::help"),
    ] {
        assert_eq!(imports_between_screens(&Source::of("play").with(module, line)), [found]);
    }
}

fn screens_named_outside_app(source: &Source) -> Vec<String> {
    imports_where(source, |user, used| {
        matches!(folder_of(used), "screens" | "sheets") && ![folder_of(used), "app"].contains(&folder_of(user))
    })
}

#[test]
fn only_app_names_the_screens_and_the_sheets() {
    assert_eq!(screens_named_outside_app(&Source::of("play")), NONE);

    let faulty = Source::of("play").with("sheets::menu", "fn peek(_: &crate::screens::AnyScreen) {}");
    assert_eq!(screens_named_outside_app(&faulty), ["sheets::menu -> screens"]);
}

fn imports_of_the_page(source: &Source) -> Vec<String> {
    imports_where(source, |user, used| {
        ["browser", "markup", "paint", "parts"].contains(&folder_of(user))
            && ["page", "frame", "screens", "sheets"].contains(&folder_of(used))
    })
}

#[test]
fn the_browser_the_markup_and_the_painter_know_neither_the_page_nor_its_screens() {
    assert_eq!(imports_of_the_page(&Source::of("ui")), NONE);

    let faulty = Source::of("ui").with("browser::dom", "use crate::page::SENDER;");
    assert_eq!(imports_of_the_page(&faulty), ["browser::dom -> page"]);
}

/// Drops each import that leads from or to a dead end, until only circles are left.
fn imports_in_circles(source: &Source) -> Vec<String> {
    let mut imports = source.imports();
    loop {
        let users: BTreeSet<&str> = imports.iter().map(|&(user, _)| user).collect();
        let all_used: BTreeSet<&str> = imports.iter().map(|&(_, used)| used).collect();
        let before = imports.len();
        imports.retain(|(user, used)| all_used.contains(user) && users.contains(used));
        if imports.len() == before {
            return imports.iter().map(|(user, used)| format!("{user} -> {used}")).collect();
        }
    }
}

#[test]
fn no_file_is_in_a_circle() {
    for name in ["engine", "table", "play", "ui"] {
        assert_eq!(imports_in_circles(&Source::of(name)), NONE, "{name}");
    }

    let faulty = Source::of("table").with("name", "use crate::seating::Player;");
    assert_eq!(imports_in_circles(&faulty), ["name -> seating", "seating -> name"]);
}
