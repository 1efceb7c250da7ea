//! The catalogues beside each other, and changing from one to another.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use tamarack_play::app::{Event, NoticeAction};
use tamarack_play::board::typed::Vocabulary;
use tamarack_play::context::{Effect, Language};
use tamarack_play::say;

use crate::support::{Catalogue, ENGLISH, Game, InLanguage, InMenu, InSettings, Tab, Tool, ladder, playing};

/// Each catalogue's code and text.
fn catalogues() -> Vec<(String, String)> {
    let paths =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales")).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| (path.file_stem().unwrap().to_string_lossy().into_owned(), fs::read_to_string(path).unwrap()))
        .collect()
}

type Patterns<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn patterns(source: &str) -> Patterns<'_> {
    let entries = fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap().body.into_iter();
    let pattern = |entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    };
    entries.filter_map(pattern).collect()
}

/// The variables that a pattern uses, as `$name`, and the words that it selects by, also through other messages.
fn needs(pattern: &Pattern<&str>, all: &Patterns) -> BTreeSet<String> {
    let inline = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => BTreeSet::from([format!("${}", id.name)]),
        InlineExpression::MessageReference { id, .. } => needs(&all[id.name], all),
        _ => BTreeSet::new(),
    };
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(expression) } => {
                found.extend(inline(expression))
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.extend(
                    inline(selector).into_iter().chain(variants.iter().flat_map(|variant| needs(&variant.value, all))),
                );
                found.extend(variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name }
                        if !["zero", "one", "two", "few", "many", "other"].contains(&name) =>
                    {
                        Some(name.to_owned())
                    }
                    _ => None,
                }));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
    found
}

fn language(code: &str, source: &str) -> Language {
    let catalogue = Catalogue::new(code, source.to_owned());
    let [marbles, moves, last, board, fillers] =
        ["typed-marbles", "typed-moves", "typed-last", "typed-board", "typed-fillers"]
            .map(|id| catalogue.text([&say!(id)]));
    Language {
        code: code.to_owned(),
        vocabulary: Vocabulary { queries: [marbles, moves, last, board], fillers },
        first_weekday: 0,
    }
}

fn pick_german(game: &mut Game) {
    game.menu(InMenu::Settings);
    game.press(InSettings::Language);
    game.press(InLanguage::Pick("de".to_owned()));
}

fn german_has_loaded() -> Event {
    Event::LanguageLoaded(Language { code: "de".to_owned(), ..Language::default() })
}

#[test]
fn every_catalogue_has_every_message_with_the_same_variables_and_variants() {
    let english = patterns(ENGLISH);
    assert!(catalogues().len() >= 10);
    for (code, source) in catalogues() {
        let translated = patterns(&source);
        assert_eq!(translated.keys().collect::<Vec<_>>(), english.keys().collect::<Vec<_>>(), "{code}");
        for (id, pattern) in &english {
            assert_eq!(needs(&translated[id], &translated), needs(pattern, &english), "{code}: {id}");
        }
        assert!(source.trim_end().lines().last().unwrap().starts_with("end-of-catalogue"), "{code}");
    }
}

#[test]
fn in_every_language_its_own_words_and_the_english_ones_can_be_typed() {
    let answers = ["marbles", "moves", "last", "board"].map(|query| {
        let mut game = playing(&ladder());
        game.write(query);
        (query, game.session().note)
    });
    for (code, source) in catalogues() {
        let language = language(&code, &source);
        let mut game = playing(&ladder());
        game.send(Event::LanguageLoaded(language.clone()));
        for (own, (english, note)) in language.vocabulary.queries.iter().zip(answers) {
            for word in own.split(' ').chain([english]) {
                game.write(&format!(" {word}? "));
                assert_eq!(game.session().note, note, "{code}: {word}");
            }
        }
        for filler in language.vocabulary.fillers.split(' ').chain(["to"]) {
            game.write(&format!("i 1 {filler} i7"));
            assert_eq!(game.moves(), "I1-I7", "{code}: {filler}");
            game.press(Tool::Undo);
        }
    }
}

#[test]
fn a_language_is_stored_once_it_has_loaded_and_a_failure_can_be_retried() {
    let tab = Tab::default();
    let mut game = tab.open("players=2");
    game.round();
    let moves = game.moves();
    pick_german(&mut game);
    game.send(Event::LanguageFailed);
    assert_eq!(game.notices().len(), 1);
    assert_eq!(game.profile().settings().language, None);
    game.effects.clear();
    game.press(NoticeAction::LoadAgain);
    assert!(game.effects.contains(&Effect::LoadLanguage("de".to_owned())));
    assert!(game.notices().is_empty());
    game.send(german_has_loaded());
    assert_eq!(game.moves(), moves);
    assert_eq!(tab.profile().settings().language.as_deref(), Some("de"));

    let mut elsewhere = Tab::default().open("");
    elsewhere.import(&game.export());
    assert!(elsewhere.effects.contains(&Effect::LoadLanguage("de".to_owned())));
}

#[test]
fn a_language_picked_in_one_tab_reaches_those_whose_address_names_none() {
    for news in [Event::StorageChanged(None), Event::Visible(true)] {
        let tab = Tab::default();
        let others = [("", 1), ("lang=xx", 1), ("lang=en", 0)].map(|(address, n)| (tab.another().open(address), n));
        let mut game = tab.open("");
        pick_german(&mut game);
        game.send(german_has_loaded());
        for (mut other, switches) in others {
            other.send(news.clone());
            other.send(news.clone());
            let spoken = other.effects.iter().filter(|&effect| *effect == Effect::LoadLanguage("de".to_owned()));
            assert_eq!(spoken.count(), switches);
        }
    }
}

#[test]
fn only_a_language_that_the_build_lacks_gets_a_notice() {
    for lang in ["de", "DE", "de-AT", "de_CH", "de-Latn-CH", " en "] {
        assert_eq!(Tab::default().open(&format!("lang={lang}")).notices(), [""; 0]);
    }
    assert_eq!(
        Tab::default().open("lang=xx").notices(),
        [r#"Ignored "lang" in the address: "xx" is not one of de, en."#]
    );
}
