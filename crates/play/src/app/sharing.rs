//! Games that travel as links or as text, and which side each end of them is on.

use tamarack_engine::{Players, Record};

use super::command::{Effect, Handover};
use super::current::Current;
use super::state::{App, Notice, Screen, Sheet};
use crate::modes::day::Day;
use crate::modes::puzzles::PuzzleId;
use crate::modes::{Mode, Note, Session};
use crate::profile::Save;
use crate::table::Controller;
use crate::table::house::Variant;
use crate::table::link::Link;

/// The game as it is sent. Between people, the receiver never gets the sender's own seat by link.
fn link_of(save: &Save) -> Link {
    let (table, owner) = (save.table(), save.seating.owner);
    let game = table.history.decided();
    let seat = match game.position().turn() {
        turn if save.mode.is_by_link() && turn == owner => table.players().after(owner),
        _ if game.outcome().is_some() && save.seating.camper().is_some() && !save.seating.has_friends() => owner,
        turn => turn,
    };
    let names = save.seating.players.iter().map(|player| player.given_name().unwrap_or_default().to_owned()).collect();
    Link { record: save.game.clone(), seat, tag: Some(save.tag()), names }
}

fn continues(later: &Record, earlier: &Record) -> bool {
    let (theirs, ours) = (Variant::of(&later.first_game()), Variant::of(&earlier.first_game()));
    // Playing on for places continues a game too.
    let has_its_rules = theirs == ours || theirs == ours.with_places(true);
    has_its_rules && later.start == earlier.start && later.moves.starts_with(&earlier.moves)
}

/// Whether somebody else has made a move for the owner, in a link that continues a save.
fn moves_for_owner(link: &Link, save: &Save) -> bool {
    let table = Save { game: link.record.clone(), ..save.clone() }.table();
    table.history.turns()[save.game.moves.len()..].iter().any(|turn| turn.seat == save.seating.owner && !turn.is_pass())
}

/// Whether a link is of a game that this device has. Without a tag, only the moves can tell.
fn is_of(link: &Link, save: &Save) -> bool {
    let (theirs, ours) = (&link.record, &save.game);
    match (link.tag, save.mode) {
        (Some(tag), _) => tag == save.tag() && theirs.start == ours.start,
        (None, Mode::ByLink { settled, .. }) if continues(ours, theirs) => {
            theirs == ours || theirs.moves.len() == settled
        }
        (None, Mode::ByLink { .. }) => continues(theirs, ours) && !moves_for_owner(link, save),
        (None, _) if ours.moves.is_empty() => false,
        (None, _) => theirs == ours || (save.players() > Players::Two && continues(theirs, ours)),
    }
}

impl App {
    /// In a game by link, the address holds the link to send.
    pub fn fragment(&self) -> Option<String> {
        let current = self.current().filter(|current| current.playing.mode.is_by_link())?;
        Some(link_of(&current.present()).fragment())
    }

    /// A link with this fragment, if there is an address that somebody else could open.
    pub(super) fn link_to(&self, fragment: &str) -> Option<String> {
        let address = self.visit.public_address.as_ref()?;
        // A portal that passes on only parameters gets the fragment, with its `#` escaped, as the last one's value.
        Some(format!("{address}{}{fragment}", if address.ends_with("%23") { "" } else { "#" }))
    }

    /// A link to a day's puzzle or, where the portal's address takes no parameter of ours, none.
    pub(crate) fn daily_link(&self, day: Day) -> Option<String> {
        let address = self.visit.public_address.as_ref().filter(|address| !address.ends_with("%23"))?;
        let id = if day == self.profile.today() { "daily".to_owned() } else { PuzzleId::of_day(day).to_string() };
        Some(format!("{address}{}puzzle={id}", if address.contains('?') { '&' } else { '?' }))
    }

    pub(super) fn navigate(&mut self, fragment: &str) {
        match Link::read(fragment) {
            Some(Ok(link)) => self.open_link(link),
            Some(Err(fault)) => self.notify(Notice::Link(fault)),
            None if self.fragment().is_some() => self.leave(),
            None => {}
        }
    }

    /// Shows a game that has arrived, from the player's own side if they have one in it.
    pub(super) fn open_link(&mut self, link: Link) {
        let names = link.names.clone();
        self.sheet = None;
        self.profile.refresh();
        let saves = self.profile.unfinished_games().into_iter().chain(self.profile.finished_games());
        let known = saves.chain(self.current().map(Current::present)).filter(|save| is_of(&link, save));
        let is_in_line = |save: &Save| continues(&link.record, &save.game) || continues(&save.game, &link.record);
        match known.max_by_key(|save| (is_in_line(save), save.mode.is_by_link(), save.game.moves.len())) {
            Some(save) if save.mode.is_by_link() && continues(&save.game, &link.record) => self.open(save),
            Some(save) if save.mode.is_by_link() && continues(&link.record, &save.game) => {
                let mode = Mode::ByLink { tag: save.tag(), settled: link.record.moves.len() };
                self.open(Save { game: link.record, mode, ..save });
                self.keep_unplayed();
            }
            Some(save)
                if save.seating.camper().is_some()
                    && continues(&link.record, &save.game)
                    && moves_for_owner(&link, &save) =>
            {
                self.practise(link.record, save.seating);
                self.notify(Notice::FriendMovedForYou);
            }
            Some(save) => self.begin_by_link(link.record, save.seating.owner, Some(save.tag())),
            None => self.begin_by_link(link.record, link.seat, link.tag),
        }
        if let Some(Session { table, fresh_from, .. }) = self.current_mut().map(|current| &mut current.playing.session)
        {
            let named = table.seating.players.iter_mut().zip(names).filter(|(_, name)| !name.is_empty());
            named
                .filter(|(player, _)| player.controller == Controller::Remote)
                .for_each(|(player, name)| player.rename(&name));
            // The receiver has not seen the last round.
            let unseen = table.last_round().iter().rev().take_while(|turn| turn.seat != table.seating.owner).count();
            *fresh_from = table.history.turns().len() - unseen;
            table.history.show_again_from(*fresh_from);
        }
    }

    /// Stores a game that has just arrived or gone out, though nobody here may have moved in it.
    pub(super) fn keep_unplayed(&mut self) {
        let Screen::Game(current) = &mut self.screen else { return };
        current.save.saved_at = self.profile.host().now();
        let (is_new, save) = (self.profile.unfinished_game(&current.save.id).is_none(), &current.save);
        if !save.is_replayed() && (!is_new || current.playing.table().history.decided().outcome().is_none()) {
            self.profile.set_unfinished(&save.id, Some(save));
            is_new.then(|| self.note_added_game());
        }
    }

    /// Opens the sheet, and hands the game over by `effect`. It is a link wherever one would work.
    pub(super) fn share(&mut self, as_text: bool, effect: fn(String) -> Effect) {
        let save = match &mut self.screen {
            Screen::Game(current) if current.playing.session.board.has_open_chain() => {
                return current.playing.session.note = Some(Note::FinishMoveFirst);
            }
            Screen::Game(current) => current.present(),
            Screen::Review(reviewing) => reviewing.save.clone(),
            Screen::Home | Screen::Exercise(_) | Screen::HeadStart(_) => return,
        };
        let link = self.link_to(&link_of(&save).fragment()).filter(|_| !as_text);
        let text = link.clone().unwrap_or_else(|| save.game.to_string());
        self.effects.push(link.map_or_else(|| Effect::Copy(text.clone()), effect));
        (self.sheet, self.offered) = (Some(Sheet::Share(text, None)), Some(save.game));
    }

    /// The link in the Share sheet carries the name that has just been typed, and is yet to be handed over.
    pub(super) fn renew_shared_link(&mut self) {
        let link = self.fragment().and_then(|fragment| self.link_to(&fragment));
        if let (Some(Sheet::Share(text, handover)), Some(link)) = (&mut self.sheet, link)
            && text.contains(':')
            && *text != link
        {
            (*text, *handover) = (link, None);
        }
    }

    pub(super) fn note_handover(&mut self, how: Handover) {
        let game = self.current().map(|current| current.present().game);
        if let Some(Sheet::Share(_, handover) | Sheet::Export(_, handover) | Sheet::Boast(_, handover)) =
            &mut self.sheet
        {
            *handover = Some(how);
        }
        // The answer may come late, so it counts only for the very game that was offered.
        let is_sent = how != Handover::Cancelled && self.offered.take().is_some_and(|offered| Some(offered) == game);
        if let Screen::Game(current) = &mut self.screen
            && is_sent
        {
            current.playing.mark_sent();
            let is_by_link = current.playing.mode.is_by_link();
            self.store_game();
            is_by_link.then(|| self.keep_unplayed());
        }
    }
}
