//! A game never loses a move, a player or a resignation, nor vanishes, without an action that says so. An export holds everything.

use std::collections::BTreeMap;

use tamarack_play::app::Event;
use tamarack_play::profile::export::Export;
use tamarack_play::profile::{Mode, Profile, Save, Seats};
use tamarack_play::sheets::SheetView;

use crate::support::{Control, Game, InConfirm, InImport, Tab, Tool};

/// What an action says may be lost. A game is named by its first id.
#[derive(Clone, Debug, PartialEq)]
pub enum Excuse {
    None,
    Undo(String),
    /// Without a question, so only if the player has no move in it.
    Restart(String),
    Removal(String),
    RemovalOfFinishedGames,
    ResetOfStatistics,
    Import,
    /// The tab is closed with changes that it has said it cannot store.
    TabIsLost,
}

impl Excuse {
    /// `asked_about` is the game whose Remove was last pressed.
    pub fn of(event: &Event, game: &Game, asked_about: &str) -> Self {
        let on_board = || game.app.stack().describe().game.map(|game| game.save.first_id).unwrap_or_default();
        match event {
            Event::Key(key) if key.name == "u" => Self::Undo(on_board()),
            Event::Act(action) if *action == Tool::Undo.action() => Self::Undo(on_board()),
            Event::Act(action) if *action == Tool::Restart.action() => Self::Restart(on_board()),
            Event::Act(action) if *action == InImport::ConfirmImport.action() => Self::Import,
            Event::Act(action) if *action == InConfirm::Confirm.action() => {
                let Some(SheetView::Confirm(question)) = game.sheet() else { return Self::None };
                match question.title.id {
                    "restart-title" => Self::Removal(on_board()),
                    "resign-title" => Self::None,
                    "remove-title" => Self::Removal(asked_about.to_owned()),
                    "remove-games-title" => Self::RemovalOfFinishedGames,
                    _ => Self::ResetOfStatistics,
                }
            }
            _ => Self::None,
        }
    }

    pub fn may_lose_results(&self) -> bool {
        matches!(self, Self::ResetOfStatistics | Self::Import)
    }

    /// Whether it explains that only these `versions` are left of a game.
    fn explains(&self, lost: &Save, versions: &[&Save]) -> bool {
        match self {
            Self::None | Self::ResetOfStatistics => false,
            Self::Undo(id) => *id == lost.first_id && !versions.is_empty(),
            Self::Restart(id) => *id == lost.first_id && !has_own_move(lost),
            Self::Removal(id) => *id == lost.first_id,
            Self::RemovalOfFinishedGames => lost.ending().is_some(),
            Self::Import | Self::TabIsLost => true,
        }
    }
}

fn has_own_move(save: &Save) -> bool {
    let table = save.table();
    let given = if let Mode::Practice { from, .. } = save.mode { from } else { 0 };
    let mut turns = table.turns().iter().skip(given.max(table.fixed_turns()).max(table.head_start_length()));
    turns.any(|turn| save.viewer.holds(turn.seat) && !turn.is_pass())
}

pub fn games_of(profile: &Profile) -> Vec<Save> {
    profile.games().unfinished().into_iter().chain(profile.games().finished()).cloned().collect()
}

/// A level can be chosen for campers that follow the settings, and friends elsewhere can give their names.
/// In a crowd by link, somebody who has only looked may turn out to have another seat.
fn has_same_players(one: &Save, other: &Save) -> bool {
    let is_by_link = matches!(one.mode, Mode::ByLink { .. });
    let mut players = one.seating.players().iter().zip(other.seating.players());
    let has_only_looked = |save: &Save| save.table().turns().iter().all(|turn| !save.viewer.holds(turn.seat));
    let may_change_seats = is_by_link && one.players().count() > 2 && (has_only_looked(one) || has_only_looked(other));
    (one.viewer == other.viewer || may_change_seats)
        && one.players() == other.players()
        && players.all(|(this, that)| match one.mode.seats() {
            Seats::FromTable => this == that,
            Seats::FromSettings => {
                this.holder.camper().is_some() == that.holder.camper().is_some()
                    && (is_by_link || this.name == that.name)
            }
        })
}

pub fn check_games(before: &[Save], after: &[Save], excuses: &[Excuse]) {
    for earlier in before {
        let is_version = |later: &&Save| later.first_id == earlier.first_id && has_same_players(later, earlier);
        let versions: Vec<&Save> = after.iter().filter(is_version).collect();
        assert!(
            versions.iter().any(|later| later.goes_on_from(earlier))
                || excuses.iter().any(|excuse| excuse.explains(earlier, &versions)),
            "lost: {}\nleft: {:#?}",
            outline(earlier),
            versions.into_iter().map(outline).collect::<Vec<_>>()
        );
    }
}

pub fn outline(save: &Save) -> String {
    let moves: Vec<String> = save.game.moves.iter().map(ToString::to_string).collect();
    let last = moves[moves.len().saturating_sub(4)..].join(" ");
    let Save { id, first_id, mode, has_ended_before, resignations, .. } = save;
    let places = save.game.rules.places;
    let course = format!("{} moves, up to {last}, {resignations:?}", moves.len());
    format!("{id}, first {first_id}, {mode:?}, ended {has_ended_before}, places {places}, {course}")
}

fn results(stored: &BTreeMap<String, String>) -> impl Iterator<Item = (&String, &String)> {
    stored.iter().filter(|(key, _)| key.starts_with("tamarack.result."))
}

pub fn check_results(before: &BTreeMap<String, String>, after: &BTreeMap<String, String>, excuse: &Excuse) {
    for (key, text) in results(before) {
        assert!(after.get(key) == Some(text) || excuse.may_lose_results(), "{key} has changed");
    }
}

fn imported(file: &str) -> Tab {
    let tab = Tab::default();
    tab.profile().import(&Export::read(file).unwrap()).unwrap();
    tab
}

pub fn check_export_has_games(file: &str, games: &[Save]) {
    check_games(games, &games_of(&imported(file).profile()), &[]);
}

pub fn check_export_has_results(file: &str, stored: &BTreeMap<String, String>, exporter: &Profile) {
    let tab = imported(file);
    check_results(stored, &tab.stored(), &Excuse::None);
    assert_eq!(tab.profile().statistics(), exporter.statistics());
    assert_eq!(tab.profile().settings(), exporter.settings());
}
