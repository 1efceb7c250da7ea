//! What a player is called.

use unicode_segmentation::UnicodeSegmentation;

/// A name in any script. It is not empty, fits the limits, and has nothing that would break or reverse a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// A letter is what a reader sees as one: `é`, `🇸🇪` and `क्षि` are one each.
    pub const MOST_LETTERS: usize = 20;
    /// In UTF-8. Without this limit, one letter could carry any number of accents.
    pub const MOST_BYTES: usize = 600;

    /// As much of `text` as can be a name, or `None` if nothing is left of it.
    pub fn new(text: &str) -> Option<Self> {
        let allowed = Self::allowed_part(text.trim());
        let name = allowed.trim();
        if name.is_empty() { None } else { Some(Self(name.to_owned())) }
    }

    /// As much of `text` as fits the limits, in whole letters. It keeps spaces, for a name that is still being typed.
    pub fn allowed_part(text: &str) -> String {
        let harmless: String = text.chars().filter(|&character| !disturbs_line(character)).collect();
        let mut allowed = String::new();
        for letter in harmless.graphemes(true).take(Self::MOST_LETTERS) {
            if allowed.len() + letter.len() > Self::MOST_BYTES {
                break;
            }
            allowed.push_str(letter);
        }
        allowed
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Control characters, line separators, and marks that change the direction of the text after them.
fn disturbs_line(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
