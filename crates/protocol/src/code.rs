//! The short code of a table, which can be read aloud.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);

impl Code {
    pub const LENGTH: usize = 6;
    /// No vowels, so that it spells no words, and no two signs that look alike.
    const SIGNS: &str = "BCDFGHJKMNPQRTVWX34679";

    /// `pick` chooses a number below the one that it is given.
    pub fn draw(mut pick: impl FnMut(usize) -> usize) -> Self {
        Self((0..Self::LENGTH).map(|_| char::from(Self::SIGNS.as_bytes()[pick(Self::SIGNS.len())])).collect())
    }

    /// Reads it in any letter case and width, with any spaces and punctuation.
    pub fn read(typed: &str) -> Option<Self> {
        let signs = typed.chars().map(narrowed).filter(char::is_ascii_alphanumeric);
        let code = signs.map(|sign| if sign == '8' { 'B' } else { sign.to_ascii_uppercase() }).collect::<String>();
        (code.len() == Self::LENGTH && code.chars().all(|sign| Self::SIGNS.contains(sign))).then_some(Self(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// In two halves, as it is shown.
    pub fn spaced(&self) -> String {
        let (first, second) = self.0.split_at(Self::LENGTH / 2);
        format!("{first} {second}")
    }
}

/// East Asian keyboards write Latin letters and digits in full width.
fn narrowed(sign: char) -> char {
    const TO_ASCII: u32 = '\u{ff01}' as u32 - '!' as u32;
    match sign {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(sign as u32 - TO_ASCII).unwrap_or(sign),
        _ => sign,
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("a code is six of the signs BCDFGHJKMNPQRTVWX34679")
    }
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn it_is_the_same_however_it_is_typed() {
        for typed in ["KTB4PX", "ktb 4px", " k-t-b.4,p x\n", "KT8 4PX", "ＫＴＢ　４ｐｘ", "“KTB\u{a0}4PX”"] {
            assert_eq!(Code::read(typed).unwrap().spaced(), "KTB 4PX", "{typed}");
        }
    }

    #[test]
    fn other_signs_and_lengths_are_no_code() {
        for typed in ["", "KTB4P", "KTB4PXX", "KTA4PX", "KTB0PX", "КТВ4РХ"] {
            assert_eq!(Code::read(typed), None, "{typed}");
        }
    }
}
