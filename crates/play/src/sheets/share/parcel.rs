//! What is shared, and all that depends on whether it is a game or an analysis.

use tamarack_table::Event;

use crate::context::Context;
use crate::kinds::{self, Due};
use crate::notation::link::Link;
use crate::profile::Save;
use crate::profile::study::Study;
use crate::say;
use crate::views::listed_game::ListedGame;
use crate::words::Message;

pub enum Parcel {
    Game(Box<Save>),
    Study(Box<Study>),
}

impl Parcel {
    pub(super) fn save(&self) -> Option<&Save> {
        match self {
            Self::Game(save) => Some(save),
            Self::Study(_) => None,
        }
    }

    /// What a game that goes back and forth is waiting for.
    pub(super) fn due(&self) -> Option<Due> {
        self.save().and_then(|save| kinds::of(save).due(save))
    }

    pub(super) fn fragment(&self, context: &Context) -> String {
        match self {
            Self::Game(save) => link(save, context).fragment(),
            Self::Study(study) => study.board.fragment(),
        }
    }

    /// For where no link would work. Notation cannot hold variations.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Game(save) => kinds::of(save).text(save),
            Self::Study(study) if study.board.variations.lines().len() > 1 => format!("#{}", study.board.fragment()),
            Self::Study(study) => study.board.variations.record(&study.board.variations.lines()[0]).to_string(),
        }
    }

    /// Those that its link carries.
    pub(super) fn names(&self, context: &Context) -> Vec<String> {
        let names = self.save().map(|save| link(save, context).names).unwrap_or_default();
        names.into_iter().filter(|name| !name.is_empty()).collect()
    }

    pub(super) fn listed(&self) -> ListedGame {
        match self {
            Self::Game(save) => ListedGame::of(save),
            Self::Study(study) => ListedGame::of_study(study),
        }
    }

    /// What whoever gets its link can do with it.
    pub(super) fn contents(&self, context: &Context) -> Message {
        let Self::Game(save) = self else { return say!("share-study") };
        let game = save.last_game();
        let on_turn = game.position().turn();
        let link = link(save, context);
        // Whoever gets the link runs a camper that stands in, and moves after it.
        let is_stand_ins_turn = link.resignations.hand_over_of(on_turn).is_some();
        if link.resignations != save.resignations {
            say!("share-hand-over")
        } else if save.ending_on(&game).is_some() {
            say!("share-finished")
        } else if link.seat == on_turn || is_stand_ins_turn {
            say!("share-their-move")
        } else {
            say!("share-your-move")
        }
    }
}

/// With the name that the player has now.
fn link(save: &Save, context: &Context) -> Link {
    let kind = kinds::of(save);
    let mut renamed = save.clone();
    for event in kind.follow_settings(save.company(), context.profile.settings()) {
        if let Event::Sit(player) = event {
            renamed.seating.seat(player);
        }
    }
    kind.link(&renamed)
}
