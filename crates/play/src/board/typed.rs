//! Moves and questions that are typed, for play without sight or without a pointer.

use tamarack_engine::Hole;

use crate::notation::text::narrowed;

/// Words that people put between holes, and that change nothing.
const FILLERS: [&str; 11] = ["to", "x", "from", "my", "via", "then", "move", "hop", "jump", "step", "and"];

/// Something that a player can ask about the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// Where their marbles are.
    Marbles,
    /// What moves they have.
    Moves,
    /// What was played last.
    Last,
    /// Where everybody's marbles are.
    Board,
    /// What is in a hole, and where it can go.
    Hole(Hole),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// Two or more holes.
    Move(Vec<Hole>),
    Query(Query),
}

/// What can be typed in the player's language. Each text is words in lower case, with spaces between.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary {
    /// For `marbles`, `moves`, `last` and `board`.
    pub queries: [String; 4],
    pub fillers: String,
}

impl Vocabulary {
    /// The same in English, which every language understands. `text` is in lower case, at least outside ASCII.
    pub fn in_english(&self, text: &str) -> String {
        let text = narrowed(text).to_ascii_lowercase();
        let is_separator = |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "¿¡。、".contains(c);
        let words: Vec<_> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        if let Some(query) = words.first().and_then(|first| self.english_query(first)) {
            return query.to_owned();
        }
        let mut kept = Vec::new();
        for (place, &word) in words.iter().enumerate() {
            // A filler such as the Spanish "a" is a row when its number follows.
            let number_follows = words.get(place + 1).is_some_and(|next| next.as_bytes()[0].is_ascii_digit());
            let is_row = word.len() == 1 && number_follows;
            if is_row || !has_word(&self.fillers, word) {
                kept.push(word);
            }
        }
        if kept.is_empty() { text } else { kept.join(" ") }
    }

    fn english_query(&self, word: &str) -> Option<&'static str> {
        let place = self.queries.iter().position(|known| has_word(known, word))?;
        Some(["marbles", "moves", "last", "board"][place])
    }
}

fn has_word(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Reads `n1m5`, `N1-M5`, `n 1 → m 5`, `n1xm5` and `from n1 to m5` alike.
pub fn read(text: &str) -> Option<Typed> {
    let text = narrowed(text).to_ascii_lowercase();
    let words: Vec<_> = letters_and_numbers(&text).filter(|word| !FILLERS.contains(word)).collect();
    let query = match *words.first()? {
        "marbles" => Query::Marbles,
        "moves" => Query::Moves,
        "last" => Query::Last,
        "board" => Query::Board,
        _ => {
            let holes: Vec<Hole> = words.chunks(2).map(read_hole).collect::<Option<_>>()?;
            if holes.len() > 1 {
                return Some(Typed::Move(holes));
            }
            Query::Hole(holes[0])
        }
    };
    Some(Typed::Query(query))
}

/// Splits `n1-m12` into `n`, `1`, `m` and `12`.
fn letters_and_numbers(text: &str) -> impl Iterator<Item = &str> {
    let is_same_kind = |a: &u8, b: &u8| a.is_ascii_digit() == b.is_ascii_digit();
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    words.flat_map(move |word| word.as_bytes().chunk_by(is_same_kind)).flat_map(str::from_utf8)
}

/// Reads a row and a number. A filler may be stuck to the row, as in the `xm` of `n1xm5`.
fn read_hole(words: &[&str]) -> Option<Hole> {
    let &[row, number] = words else { return None };
    let row = FILLERS.iter().find_map(|filler| row.strip_prefix(filler)).unwrap_or(row);
    format!("{row}{number}").parse().ok()
}
