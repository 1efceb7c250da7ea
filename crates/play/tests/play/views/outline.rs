//! A view as a short outline, with its messages in English. It is made from `Debug`, so it misses no new field.

use std::fmt::Debug;

use tamarack_play::words::{Argument, Message};

use crate::support::english;

const WIDTH: usize = 110;

pub fn outline(view: &impl Debug) -> String {
    Node::read(&mut format!("{view:?}").as_str()).shortened().lines(0)
}

/// One value of `Debug`'s text: `field: Name { parts }`, where all but one may be missing.
#[derive(Default)]
struct Node {
    field: String,
    name: String,
    brackets: Option<[char; 2]>,
    parts: Vec<Node>,
}

impl Node {
    fn read(text: &mut &str) -> Self {
        let mut node = Self::default();
        let mut head = take_head(text);
        if let Some(rest) = text.strip_prefix(": ") {
            node.field = format!("{head}: ");
            *text = rest;
            head = take_head(text);
        }
        node.name = head.to_owned();
        node.brackets = [['(', ')'], ['[', ']'], ['{', '}']].into_iter().find(|&[open, _]| text.starts_with(open));
        if let Some([_, close]) = node.brackets {
            *text = text[1..].trim_start();
            while !text.starts_with(close) {
                node.parts.push(Self::read(text));
                *text = text.trim_start_matches([',', ' ']);
            }
            *text = &text[1..];
        }
        node
    }

    fn shortened(mut self) -> Self {
        let word = |name: String| Self { field: self.field.clone(), name, ..Self::default() };
        match (self.name.as_str(), &self.parts[..]) {
            ("Message", _) => word(format!("“{}”", english([&self.message()]))),
            ("", [action, offer]) if offer.name == "Offer" => word(action.line() + &offer.state()),
            ("", [first, ..]) if first.name == "Point" => word(format!("{} points", self.parts.len())),
            ("Lesson", [name, _stages]) => word(name.name.clone()),
            ("Offers", [_]) if self.field.is_empty() => Self { field: "tools: ".to_owned(), ..self }.shortened(),
            ("Some" | "Offers", [_]) => Self { field: self.field, ..self.parts.remove(0).shortened() },
            _ => Self { parts: self.parts.into_iter().map(Self::shortened).collect(), ..self },
        }
    }

    /// What sets an offer apart from an ordinary button.
    fn state(&self) -> String {
        let [_, is_enabled, is_pressed] = &self.parts[..] else { panic!("an offer has three fields") };
        let disabled = if is_enabled.name == "true" { "" } else { " (disabled)" };
        let pressed = match is_pressed.parts.first() {
            Some(is_pressed) if is_pressed.name == "true" => " (on)",
            Some(_) => " (off)",
            None => "",
        };
        format!("{disabled}{pressed}")
    }

    fn message(&self) -> Message {
        let [id, arguments] = &self.parts[..] else { panic!("a message has two fields") };
        let mut message = Message::new(id.text().leak());
        for pair in &arguments.parts {
            message = message.with(pair.parts[0].text().leak(), pair.parts[1].argument());
        }
        message
    }

    fn argument(&self) -> Argument {
        let value = &self.parts[0];
        match self.name.as_str() {
            "Number" => Argument::Number(value.name.parse().unwrap()),
            "Text" => Argument::Text(value.text()),
            "Message" => Argument::Message(value.message()),
            "List" => Argument::List(value.parts.iter().map(Self::argument).collect()),
            other => panic!("{other} is no argument"),
        }
    }

    fn text(&self) -> String {
        serde_json::from_str(&self.name).unwrap()
    }

    fn line(&self) -> String {
        let parts: Vec<String> = self.parts.iter().map(Self::line).collect();
        match self.brackets {
            Some(['{', _]) => format!("{}{} {{ {} }}", self.field, self.name, parts.join(", ")),
            Some([open, close]) => format!("{}{}{open}{}{close}", self.field, self.name, parts.join(", ")),
            None => format!("{}{}", self.field, self.name),
        }
    }

    /// On one line if it fits, and otherwise with its parts indented below it.
    fn lines(&self, indent: usize) -> String {
        let line = format!("{:indent$}{}\n", "", self.line());
        if self.parts.is_empty() || line.chars().count() <= WIDTH {
            return line;
        }
        let head = format!("{}{}", self.field, self.name);
        let parts: String = self.parts.iter().map(|part| part.lines(indent + 2)).collect();
        format!("{:indent$}{}\n{parts}", "", if head.is_empty() { "-" } else { head.trim_end() })
    }
}

/// Takes everything up to the next punctuation that is outside quotes.
fn take_head<'a>(text: &mut &'a str) -> &'a str {
    let mut is_quoted = false;
    let mut is_escaped = false;
    let end = text.find(|character| {
        is_quoted ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        !is_quoted && ":,()[]{}".contains(character)
    });
    let (head, rest) = text.split_at(end.unwrap_or(text.len()));
    *text = rest;
    head.trim()
}
