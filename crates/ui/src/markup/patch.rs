//! Changes the document only where it differs, so that the focus stays put and screen readers hear no repeats.

use gloo_utils::document;
use js_sys::{Date, JSON, Reflect};
use tamarack_play::app::Action;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlElement, Node};

use super::tag::{Content, DateStyle, Tag};
use crate::browser::Words;

const SVG_NAMES: [&str; 5] = ["svg", "use", "path", "linearGradient", "stop"];

/// A node of the document, and the tag that it was last made to match.
pub struct Mounted {
    node: Node,
    tag: Tag,
    children: Vec<Mounted>,
}

impl Mounted {
    pub fn on(node: Node) -> Self {
        Self { node, tag: Tag::default(), children: Vec::new() }
    }

    /// What a click on `target` asks for.
    pub fn action_at(&self, target: &Node) -> Option<Action> {
        self.find_at(target, |tag| tag.on_click.clone())
    }

    pub fn action_for_pointing(&self, target: &Node) -> Option<Action> {
        self.find_at(target, |tag| tag.on_point.clone())
    }

    /// What writing `text` into `field` asks for.
    pub fn action_for_text(&self, field: &Node, text: String) -> Option<Action> {
        let on_input = self.find_at(field, |tag| tag.on_input)?;
        Some(on_input(text))
    }

    /// What pointing at `value` on `slider` asks for.
    pub fn action_for_slide(&self, slider: &Node, value: String) -> Option<Action> {
        let on_slide = self.find_at(slider, |tag| tag.on_slide.or(tag.on_input))?;
        Some(on_slide(value))
    }

    /// What `pick` finds in the innermost tag around `target` that has it.
    fn find_at<T>(&self, target: &Node, pick: fn(&Tag) -> Option<T>) -> Option<T> {
        let child = self.children.iter().find(|child| child.node.contains(Some(target)));
        child.and_then(|child| child.find_at(target, pick)).or_else(|| pick(&self.tag))
    }

    pub fn patch(&mut self, mut tag: Tag, words: &Words) -> Result<(), JsValue> {
        self.patch_attributes(&tag, words)?;
        if tag.text != self.tag.text
            && let Some(text) = &tag.text
        {
            self.write_text(text, words)?;
        }
        self.patch_children(std::mem::take(&mut tag.children), words)?;
        self.tag = tag;
        Ok(())
    }

    fn patch_attributes(&self, tag: &Tag, words: &Words) -> Result<(), JsValue> {
        // Most elements have not changed, and searching their attributes by name would be most of a patch's work.
        if tag.attributes == self.tag.attributes && tag.attributes.iter().all(|(name, _)| *name != "value") {
            return Ok(());
        }
        for (old, _) in &self.tag.attributes {
            if tag.attributes.iter().all(|(name, _)| name != old) {
                self.element().remove_attribute(old)?;
            }
        }
        for attribute @ (name, value) in &tag.attributes {
            // A field may hold more than the app took from it, so its value is always checked.
            if *name == "value" || !self.tag.attributes.contains(attribute) {
                self.write_attribute(name, value, words)?;
            }
        }
        Ok(())
    }

    fn patch_children(&mut self, tags: Vec<Tag>, words: &Words) -> Result<(), JsValue> {
        let kept = tags.len().min(self.children.len());
        for spare in self.children.drain(kept..) {
            self.node.remove_child(&spare.node)?;
        }
        for (place, tag) in tags.into_iter().enumerate() {
            if place == self.children.len() {
                let node = self.node.append_child(&create(tag.selector)?)?;
                self.children.push(Self::on(node));
            } else if !self.children[place].tag.can_become(&tag) {
                let node = create(tag.selector)?;
                self.node.replace_child(&node, &self.children[place].node)?;
                self.children[place] = Self::on(node);
            }
            self.children[place].patch(tag, words)?;
        }
        Ok(())
    }

    /// Puts every message, date and number into words again.
    pub fn reword(&self, words: &Words) -> Result<(), JsValue> {
        for (name, value) in &self.tag.attributes {
            if !matches!(value, Content::Plain(_) | Content::Number(_)) {
                self.write_attribute(name, value, words)?;
            }
        }
        if let Some(text) = &self.tag.text
            && !matches!(text, Content::Plain(_))
        {
            self.write_text(text, words)?;
        }
        for child in &self.children {
            child.reword(words)?;
        }
        Ok(())
    }

    fn element(&self) -> &HtmlElement {
        self.node.unchecked_ref()
    }

    fn write_attribute(&self, name: &str, value: &Content, words: &Words) -> Result<(), JsValue> {
        let text = match value {
            Content::Number(number) => number.to_string(),
            _ => text_of(value, words),
        };
        if name == "value" {
            // Writing what a field already holds would break off an input method.
            if Reflect::get(&self.node, &"value".into())? != text {
                Reflect::set(&self.node, &"value".into(), &text.into())?;
            }
            Ok(())
        } else if name.starts_with("--") {
            // The security policy forbids the `style` attribute.
            self.element().style().set_property(name, &text)
        } else {
            self.element().set_attribute(name, &text)
        }
    }

    fn write_text(&self, content: &Content, words: &Words) -> Result<(), JsValue> {
        let text = text_of(content, words);
        let Content::Marked(_, marker) = content else {
            self.node.set_text_content(Some(&text));
            return Ok(());
        };
        self.node.set_text_content(None);
        for (place, piece) in text.split('*').enumerate() {
            let is_between_stars = place % 2 == 1;
            let node = create(if is_between_stars { marker } else { "" })?;
            node.set_text_content(Some(piece));
            self.node.append_child(&node)?;
        }
        Ok(())
    }
}

/// The content as the player reads it.
fn text_of(content: &Content, words: &Words) -> String {
    match content {
        Content::Plain(text) => text.clone(),
        Content::Number(number) => words.number(*number),
        Content::Words(messages) => words.text(messages),
        Content::Hole(label) => words.text(&[label.message()]),
        Content::Marked(message, _) => words.text(std::slice::from_ref(message)),
        Content::Date(ms, style) => {
            let options = JSON::parse(date_options(*style)).unwrap_or_default();
            Date::new(&(*ms as f64).into()).to_locale_string(&words.locale(), &options).into()
        }
    }
}

/// For `Intl.DateTimeFormat`.
fn date_options(style: DateStyle) -> &'static str {
    match style {
        DateStyle::Moment => r#"{"dateStyle": "medium", "timeStyle": "short"}"#,
        DateStyle::Day => r#"{"timeZone": "UTC", "weekday": "short", "day": "numeric", "month": "long"}"#,
        DateStyle::Month => r#"{"timeZone": "UTC", "month": "long", "year": "numeric"}"#,
        DateStyle::Weekday => r#"{"timeZone": "UTC", "weekday": "narrow"}"#,
    }
}

fn create(selector: &str) -> Result<Node, JsValue> {
    let (head, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let (name, id) = head.split_once('#').unwrap_or((head, ""));
    if name.is_empty() {
        return Ok(document().create_text_node("").into());
    }
    let element = if SVG_NAMES.contains(&name) {
        document().create_element_ns(Some("http://www.w3.org/2000/svg"), name)?
    } else {
        document().create_element(name)?
    };
    if !id.is_empty() {
        element.set_attribute("id", id)?;
    }
    if !classes.is_empty() {
        element.set_attribute("class", &classes.replace('.', " "))?;
    }
    Ok(element.into())
}
