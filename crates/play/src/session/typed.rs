//! Moves and questions that are typed, for play without sight or without a pointer.

use tamarack_engine::{Hole, Move};

use super::{Remark, Session};
use crate::focus::Focus;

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

enum Typed {
    Move(Hole, Hole),
    Query(Query),
}

/// Splits `n1m5`, `N1-M5` and `n1 to m5` alike.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in text.chars().map(|c| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { ' ' }) {
        if c.is_ascii_alphabetic() && spaced.ends_with(|last: char| last.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced.split(' ').filter(|word| !["", "to", "my"].contains(word)).map(str::to_owned).collect()
}

fn parse(text: &str) -> Option<Typed> {
    let words = words(text);
    Some(match words.first()?.as_str() {
        "marbles" => Typed::Query(Query::Marbles),
        "moves" => Typed::Query(Query::Moves),
        "last" => Typed::Query(Query::Last),
        "board" => Typed::Query(Query::Board),
        _ => match words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<Hole>>>()?[..] {
            [from, .., to] => Typed::Move(from, to),
            [hole] => Typed::Query(Query::Hole(hole)),
            [] => return None,
        },
    })
}

impl Session {
    pub(super) fn read_typed(&mut self, text: &str) {
        // Whoever types has no need to watch marbles fly.
        self.play_back(f64::INFINITY);
        let before = self.remark.take();
        match parse(text) {
            Some(Typed::Query(query)) => self.remark = Some(Remark::Asked(query)),
            Some(Typed::Move(from, to)) => self.make_typed_move(from, to),
            None if text.trim().is_empty() => {}
            None => self.remark = Some(Remark::NotUnderstood),
        }
        self.repeated = self.remark.filter(|_| self.remark == before && self.repeated != before);
    }

    /// Whether the remark has just been asked for again. It alternates, since only a status that changes is spoken.
    pub fn is_repeating(&self) -> bool {
        self.remark.is_some() && self.remark == self.repeated
    }

    fn make_typed_move(&mut self, from: Hole, to: Hole) {
        if self.person_to_move().is_none() {
            self.remark = Some(Remark::NotYourTurn);
            return;
        }
        if self.history.shown().route(Move::Marble { from, to }).is_empty() {
            self.remark = Some(Remark::CannotGo(from, to));
            return;
        }
        self.pick_up(from);
        self.hand = self.hand.take().map(|hand| hand.moved_to(to));
        self.focus = Focus::on(to);
        self.end_turn();
    }
}
