//! Things that stay on the screen until they are dismissed, or are no longer true.

use super::address::Ignored;
use crate::kinds::received_links::Surprise;
use crate::notation::link::LinkFault;
use crate::profile::Trouble;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Storage(Trouble),
    Address(Ignored),
    BadLink(LinkFault),
    SurprisingLink(Surprise),
    /// The address names a daily puzzle whose date has not begun anywhere.
    PuzzleIsNotOut,
    /// Another tab has finished or removed it.
    GameIsGone,
    ReviewIsHelp,
    NoPortraits,
    NoPuzzles,
    NoLanguage,
    /// The address leads to a table, and this copy of the game has no server.
    NoServer,
    /// For an opponent, while the player does something else.
    StillLooking,
    /// The server has removed the player's name and key.
    Forgotten,
}

impl Notice {
    /// Whether Try again could mend it.
    pub fn is_about_loading(&self) -> bool {
        matches!(self, Self::NoPortraits | Self::NoPuzzles | Self::NoLanguage)
    }

    /// Whether it would mislead once another game or puzzle has the board.
    pub fn ends_with_screen(&self) -> bool {
        !matches!(self, Self::Storage(_) | Self::NoPortraits | Self::NoLanguage)
    }
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.0
    }

    pub fn has(&self, notice: &Notice) -> bool {
        self.0.contains(notice)
    }

    pub fn add(&mut self, notice: Notice) {
        if !self.has(&notice) {
            self.0.push(notice);
        }
    }

    pub fn remove(&mut self, notice: &Notice) {
        self.remove_if(|other| other == notice);
    }

    pub fn remove_if(&mut self, is_unwanted: impl Fn(&Notice) -> bool) {
        self.0.retain(|notice| !is_unwanted(notice));
    }
}
