//! From a head start into its game, and back.

use super::preparing::Preparing;
use super::state::{App, Screen};
use crate::profile::Save;
use crate::table::history::Turn;
use crate::table::house::Variant;

impl App {
    /// Notes the moves that have been seen, and after the last begins the game.
    pub(super) fn follow_head_start(&mut self) {
        let Screen::HeadStart(preparing) = &mut self.screen else { return };
        let Preparing { session, save } = &mut **preparing;
        let (history, made) =
            (&session.table.history, session.table.history.shown_turns().iter().map(Turn::played).collect());
        let Some(head_start) = save.head_start.as_mut().filter(|head_start| head_start.made != made) else { return };
        head_start.made = made;
        if head_start.is_over() {
            let start = history.shown().position().as_start(save.game.start.turn());
            let save = Save { game: Variant::of(&save.game.first_game()).game(start, Vec::new()), ..save.clone() };
            self.open(save);
            self.keep_unplayed();
        } else {
            let is_new = self.profile.unfinished_game(&save.id).is_none();
            let has_moves = !history.shown_turns().is_empty();
            self.profile.set_unfinished(&save.id, Some(&*save).filter(|_| has_moves));
            (is_new && has_moves).then(|| self.note_added_game());
        }
        self.remember_game();
    }

    /// Whether Undo, with no move of the game's to take back, would take back the last of its head start.
    pub(super) fn can_undo_head_start(&self) -> bool {
        let is_untouched = self.playing().is_some_and(|playing| {
            playing.mode.allows().restart
                && playing.undoable_turn().is_none()
                && !playing.session.board.has_open_chain()
        });
        is_untouched && self.current().is_some_and(|current| current.save.head_start.is_some())
    }

    pub(super) fn undo_head_start(&mut self) {
        let Some(mut save) = self.current().map(|current| current.save.clone()) else { return };
        let start = save.game.first_game();
        save.head_start.iter_mut().for_each(|head_start| _ = head_start.made.pop());
        self.open(Save {
            game: Variant::of(&start).opening(start.position().players(), start.position().turn()),
            ..save
        });
    }
}
