//! Beginning, resuming, storing and leaving games.

use tamarack_engine::{Record, Seat};

use super::command::{Effect, Place};
use super::current::{Current, Stored};
use super::preparing::Preparing;
use super::state::{App, Notice, Screen, Sheet};
use crate::modes::Mode;
use crate::profile::settings::{Setting, Settings, Tips};
use crate::profile::{MOST_UNFINISHED, Save};
use crate::table::house::{HeadStart, Variant};
use crate::table::link::Tag;
use crate::table::{Controller, Seating};

/// How long the end stays on the board before the best chain is shown again.
const CELEBRATION_MS: f64 = 2200.0;

impl App {
    pub(super) fn play(&mut self, settings: &Settings) {
        let seating = settings.seating(settings.players);
        self.begin_with(settings.head_start(&seating), seating, settings.opening(), None);
    }

    /// Begins a game in this mode, or else in the one that its start and its seating call for.
    pub(super) fn begin(&mut self, seating: Seating, game: Record, mode: Option<Mode>) {
        self.begin_with(None, seating, game, mode);
    }

    pub(super) fn begin_with(
        &mut self,
        head_start: Option<HeadStart>,
        seating: Seating,
        game: Record,
        mode: Option<Mode>,
    ) {
        let mode = mode.unwrap_or_else(|| Mode::of_new_game(&game, &seating));
        let save = Save::new(self.profile.host(), game, seating, mode);
        let seed = self.address.seed.take().unwrap_or(save.seed);
        self.open(Save { seed, head_start, ..save });
    }

    /// Begins a game whose other seats are taken by friends elsewhere.
    pub(super) fn begin_by_link(&mut self, game: Record, seat: Seat, tag: Option<Tag>) {
        self.begin_by_link_with(None, game, seat, tag);
    }

    pub(super) fn begin_by_link_with(
        &mut self,
        head_start: Option<HeadStart>,
        game: Record,
        seat: Seat,
        tag: Option<Tag>,
    ) {
        let tag = tag.unwrap_or_else(|| Tag::of(&Save::new_id(self.profile.host())));
        let mode = Mode::ByLink { tag, settled: game.moves.len() };
        self.begin_with(head_start, Seating::new(game.start.players(), seat, |_| Controller::Remote), game, Some(mode));
    }

    pub(super) fn open(&mut self, save: Save) {
        self.leave();
        self.screen = Preparing::of(&save).map_or_else(
            || Screen::Game(Current::new(save.clone()).into()),
            |preparing| Screen::HeadStart(preparing.into()),
        );
        self.remember_game();
    }

    pub(super) fn resume(&mut self, id: &str) {
        match self.profile.unfinished_game(id) {
            Some(save) => self.open(save),
            None => self.notify(Notice::GameIsGone),
        }
    }

    /// Removing a game gives it up, as Restart does.
    pub(super) fn remove(&mut self, id: &str) {
        self.profile
            .unfinished_game(id)
            .into_iter()
            .for_each(|save| drop(Current::new(save).abandon(&mut self.profile)));
        self.sheet = Some(if self.profile.unfinished_games().len() > MOST_UNFINISHED {
            Sheet::Full
        } else {
            Sheet::Games(false)
        });
    }

    /// Goes home. An end that was decided but not yet shown still counts.
    pub(super) fn leave(&mut self) {
        if let Some(current) = self.current_mut() {
            current.playing.session.seek(current.playing.table().history.turns().len());
        }
        self.store_game();
        self.drop_game();
    }

    /// Goes home, and stores nothing more of the game.
    pub(super) fn drop_game(&mut self) {
        (self.screen, self.is_paused, self.zoom) = (Screen::Home, false, Default::default());
        self.notices
            .retain(|notice| !matches!(notice, Notice::ReviewIsHelp | Notice::FriendMovedForYou | Notice::NoPuzzles));
        self.awaited = None;
        self.effects.push(Effect::Focus(Place::Screen));
        self.remember_game();
    }

    pub(super) fn restart(&mut self) {
        let Screen::Game(current) = &mut self.screen else { return };
        if current.playing.table().history.decided().outcome().is_some() {
            current.playing.session.seek(usize::MAX);
            current.store(&mut self.profile);
        }
        let (game, Save { seating, mode, head_start, .. }) = (current.abandon(&mut self.profile), current.present());
        self.drop_game();
        self.begin_with(head_start, seating, game, Some(mode));
    }

    /// Another game like the last. If it `swaps`, the other side opens.
    pub(super) fn play_again(&mut self, swaps: bool) {
        let Some(Save { game, seating, mode, head_start, .. }) = self.current().map(Current::present) else { return };
        let (start, variant) = (game.start, Variant::of(&game.first_game()).with_places(false));
        let (players, owner) = (start.players(), seating.owner);
        let head_start = head_start.map(|given| HeadStart { made: Vec::new(), ..given });
        let opener = if (start.turn() == owner) != swaps { owner } else { players.after(owner) };
        match mode {
            Mode::ByLink { .. } => {
                let mode = Mode::ByLink { tag: Tag::of(&Save::new_id(self.profile.host())), settled: 0 };
                // A rematch is opened by whoever did not open the last game.
                let opener = if swaps { players.after(start.turn()) } else { owner };
                self.begin_with(head_start, seating, variant.opening(players, opener), Some(mode));
            }
            _ => self.begin_with(head_start, seating, variant.opening(players, opener), None),
        }
    }

    /// The result stands, and the others race for the places behind it.
    pub(super) fn play_on(&mut self) {
        self.in_game(|playing| {
            playing.session.table.history.play_on();
            playing.was_played = true;
        });
        self.effects.push(Effect::Focus(Place::Screen));
    }

    /// Plays on from a position, outside the statistics. Campers take the seats of friends elsewhere.
    pub(super) fn practise(&mut self, game: Record, mut seating: Seating) {
        seating.seat_camper(seating.camper().unwrap_or(self.settings().camper));
        let from = game.moves.len();
        self.begin(seating, game, Some(Mode::Practice { from }));
    }

    /// Stores what has changed in the game.
    pub(super) fn store_game(&mut self) {
        let current = match &mut self.screen {
            Screen::Game(current) => Some(current),
            Screen::Review(reviewing) => reviewing.behind.as_mut(),
            Screen::Home | Screen::Exercise(_) | Screen::HeadStart(_) => None,
        };
        match current.map_or(Stored::Unchanged, |current| current.store(&mut self.profile)) {
            Stored::Unchanged => return,
            Stored::Changed => {}
            Stored::Added => self.note_added_game(),
            Stored::Ended => {
                (self.is_paused, self.zoom) = (false, Default::default());
                let has_motion = self.has_motion();
                self.in_game(|playing| {
                    if has_motion && playing.session.fresh_from < playing.table().history.turns().len() {
                        playing.replay_best_chain(CELEBRATION_MS);
                    }
                });
                self.effects.push(Effect::Focus(Place::Screen));
                if self.profile.settings().tips == Tips::On {
                    self.profile.choose(Setting::Tips(Tips::FirstGame));
                }
            }
        }
        self.remember_game();
    }

    /// No game is ever dropped to make room: the player is asked.
    pub(super) fn note_added_game(&mut self) {
        self.effects.push(Effect::KeepStorage);
        if self.profile.unfinished_games().len() > MOST_UNFINISHED {
            self.sheet.get_or_insert(Sheet::Full);
        }
    }
}
