//! Puts messages into words natively, as `www/words.js` does on the page. A missing message or variable fails the test.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use tamarack_play::words::{Argument, Message};

pub const ENGLISH: &str = include_str!("../../../../../locales/en.ftl");

/// The messages as English sentences, one after another.
pub fn english<'a>(messages: impl IntoIterator<Item = &'a Message>) -> String {
    thread_local!(static CATALOGUE: Catalogue = Catalogue::new("en", ENGLISH.to_owned()));
    CATALOGUE.with(|catalogue| catalogue.text(messages))
}

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    pub fn new(language: &str, source: String) -> Self {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
        Self(bundle)
    }

    pub fn text<'a>(&self, sentences: impl IntoIterator<Item = &'a Message>) -> String {
        sentences.into_iter().map(|message| self.format(message)).collect::<Vec<_>>().join(" ")
    }

    fn format(&self, message: &Message) -> String {
        let arguments: FluentArgs = message.arguments.iter().map(|(name, value)| (*name, self.value(value))).collect();
        let pattern = self.0.get_message(message.id).and_then(|found| found.value()).expect(message.id);
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors).replace('\n', " ");
        assert!(errors.is_empty(), "{message:?}: {errors:?}");
        text
    }

    fn value(&self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Text(text) => text.clone().into(),
            Argument::Message(message) => self.format(message).into(),
            Argument::List(items) => {
                let item = |item: &Argument| self.format(&Message::new("verbatim").with("text", item.clone()));
                items.iter().map(item).collect::<Vec<_>>().join(", ").into()
            }
        }
    }
}
