//! The game screen's state, and how a game ends or begins again.

use tamarack_engine::Seat;
use tamarack_table::Resignations;

use super::keeper::{self, Keeper};
use super::playing::Playing;
use crate::context::{Context, Place, Route};
use crate::kinds::{self, Counted, Due, Resignation};
use crate::profile::settings::{Setting, Tips};
use crate::profile::{Profile, Save};
use crate::words::Message;

pub struct Game {
    pub(super) playing: Playing,
    pub(super) keeper: Keeper,
    /// By the player.
    pub(super) is_paused: bool,
    /// While the end is shown.
    pub(super) ending: Option<Ending>,
    /// The friend to whom the board was last turned.
    faced: Option<Seat>,
}

/// What is worked out once, as a game ends.
pub(super) struct Ending {
    pub counted: Counted,
    pub table_score: Option<Message>,
    /// How many finished games there were for that score. Another tab may add to them.
    finished_games: usize,
}

impl Game {
    pub fn new(save: &Save) -> Self {
        Self { playing: Playing::new(save), keeper: Keeper::new(save), is_paused: false, ending: None, faced: None }
    }

    /// For the tab's own copy of a game, after a reload. `None` if the game has been given up meanwhile.
    pub fn returning(copy: Save, profile: &mut Profile) -> Option<Self> {
        Some(Self::new(&keeper::reconcile(copy, profile)?))
    }

    /// For a game that has arrived by link: the moves since the player's own last one fly again.
    pub fn showing_last_round(save: &Save) -> Self {
        let mut game = Self::new(save);
        game.playing.session.show_others_last_turns_again();
        game
    }

    pub fn save(&self) -> Save {
        self.keeper.save(&self.playing)
    }

    pub(super) fn is_over(&self) -> bool {
        self.playing.session.ending().is_some()
    }

    /// `None` unless the game goes back and forth, and has begun.
    pub(super) fn due(&self) -> Option<Due> {
        self.playing.kind.due(&self.save()).filter(|_| !self.playing.table().is_in_head_start())
    }

    /// Among friends, the board may turn to each as their turn comes. Turn board still works in between.
    pub(super) fn face_friend_on_turn(&mut self, is_wanted: bool) {
        let session = &mut self.playing.session;
        let on_turn = session.viewer_on_turn().filter(|_| is_wanted && session.company().has_friends_here());
        if let Some(seat) = on_turn
            && self.faced != on_turn
        {
            session.board.orientation.bottom = seat;
        }
        self.faced = on_turn;
    }

    pub(super) fn store(&mut self, context: &mut Context) {
        let counted = self.keeper.store(&self.playing, &mut context.profile);
        if !self.is_over() {
            self.ending = None;
            return;
        }
        if self.ending.is_none() {
            self.show_end(context);
        }
        if let Some(counted) = counted {
            self.ending = Some(self.work_out_ending(counted, context));
        }
        let finished_games = context.profile.games().finished_count();
        if let Some(stale) = self.ending.take_if(|ending| ending.finished_games != finished_games) {
            self.ending = Some(self.work_out_ending(stale.counted, context));
        }
    }

    fn show_end(&mut self, context: &mut Context) {
        self.ending = Some(self.work_out_ending(Counted::default(), context));
        self.is_paused = false;
        context.display.zoom = Default::default();
        context.focus(Place::Screen);
        if context.profile.settings().tips == Tips::On {
            context.choose(Setting::Tips(Tips::FirstGame));
        }
    }

    fn work_out_ending(&self, counted: Counted, context: &Context) -> Ending {
        let finished_games = context.profile.games().finished_count();
        let table_score = self.playing.kind.score(self.save().company(), &context.profile);
        Ending { counted, table_score, finished_games }
    }

    /// An end that is decided, but still in the air, counts.
    pub(super) fn finish_showing(&mut self, context: &mut Context) {
        self.playing.session.show_all();
        self.store(context);
    }

    /// What Resign would do, if it means anything.
    pub(super) fn resignation(&self, context: &Context) -> Option<Resignation> {
        let playing = &self.playing;
        playing.kind.resignation(playing.table(), &playing.session.viewer, context.settings().camper)
    }

    pub(super) fn resign(&mut self, confirmed: Resignation, context: &mut Context) {
        if self.resignation(context) == Some(confirmed) {
            self.playing.resign(confirmed);
            context.focus(Place::Screen);
        }
    }

    /// Whether Restart should ask first.
    pub(super) fn has_moves_to_lose(&self) -> bool {
        let table = self.playing.table();
        let has_own_move = self.playing.undoable_turn().is_some_and(|turn| turn >= table.head_start_length());
        let is_playing_on =
            self.keeper.has_ended_before() && table.rules().places && table.turns().len() > table.fixed_turns();
        let has_hand_over = !table.resignations().is_empty();
        table.ending().is_none() && (has_own_move || is_playing_on || has_hand_over || self.playing.can_redo())
    }

    /// Gives the game up, and begins it again from its fixed turns, with a new seed.
    pub(super) fn restart(&mut self, context: &mut Context) -> Route {
        if self.playing.table().ending().is_some() {
            self.finish_showing(context);
        }
        let mut save = self.save();
        kinds::give_up(&save, &mut context.profile);
        self.keeper.stop_storing();

        let table = self.playing.table();
        let kept = self.playing.kind.fixed_turns(table).clamp(table.head_start_length(), table.turns().len());
        save.game = table.record_until(kept);
        save.resignations = Resignations::default();
        // Places were added by playing on, unless the game began with them.
        if save.has_ended_before && table.game_after(kept).finished().len() == 0 {
            save.game.rules.places = false;
        }
        Route::new_game(Save::new(context.profile.host(), &save.table(), save.viewer, save.mode))
    }
}
