//! What the set-up shows.

use tamarack_engine::Seat;
use tamarack_table::{Name, Player, Seating};

use super::action::Action;
use crate::context::Offers;
use crate::kinds::at_table;
use crate::profile::Profile;
use crate::profile::named_game::NamedGame;
use crate::profile::settings::{First, Rivals, Settings};
use crate::say;
use crate::session::{Company, Viewer};
use crate::views::house_rules::{self, Person};
use crate::views::players::Face;
use crate::words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub game: Option<NamedGame>,
    pub seats: Vec<SeatView>,
    /// The wins at this table.
    pub score: Option<Message>,
    pub shows_single_rules: bool,
    pub values: Settings,
    /// The rules that are not the usual ones.
    pub house_rules: Vec<Message>,
    /// Why some of the chosen rules do not suit the players.
    pub left_out: Vec<Message>,
    /// Those who could have the head start, if there is a choice.
    pub people: Vec<Person>,
    /// What Play by link would send, and to whom.
    pub link_note: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub seat: Seat,
    pub face: Face,
    pub name: Message,
    pub label: Message,
}

impl View {
    pub(super) fn of(settings: Settings, offers: Offers<Action>, shows_single_rules: bool, profile: &Profile) -> Self {
        let seating = settings.seating();
        let company = Company { seating: &seating, viewer: &Viewer::of_everybody(&seating) };
        let seat_view = |&Player { seat, .. }: &Player| SeatView {
            seat,
            face: Face::of(&seating, seat),
            name: company.name_of(seat),
            label: say!("seat").about(company, seat),
        };
        let can_play_by_link = offers.get(&Action::PlayByLink).is_shown;
        Self {
            offers,
            game: settings.named_game(),
            seats: seating.players().iter().map(seat_view).collect(),
            score: at_table::score(company, profile).filter(|_| settings.rivals != Rivals::Campers),
            shows_single_rules,
            house_rules: house_rules::of_next_game(&settings),
            left_out: house_rules::left_out(settings.variant(), settings.players),
            people: people(&settings),
            link_note: if can_play_by_link { link_note(&seating, &settings) } else { Vec::new() },
            values: settings,
        }
    }
}

pub(super) fn people(settings: &Settings) -> Vec<Person> {
    let seating = settings.seating();
    let company = Company { seating: &seating, viewer: &Viewer::of_everybody(&seating) };
    if settings.head_start == 0 || !company.has_friends_here() {
        return Vec::new();
    }
    house_rules::people(company, settings.favoured())
}

pub(super) fn own_name(seating: &Seating) -> Option<Name> {
    seating.player(Viewer::of_everybody(seating).side).name.clone()
}

fn link_note(seating: &Seating, settings: &Settings) -> Vec<Message> {
    let friends = seating.people().skip(1).filter_map(|seat| seating.player(seat).name.clone());
    let names: Vec<Name> = own_name(seating).or(Name::new(&settings.name)).into_iter().chain(friends).collect();
    let mut note = Vec::new();
    if seating.weakest_camper().is_some() {
        note.push(say!("link-seats-friends"));
    }
    let has_friends_head_start = settings.head_start > 0 && settings.favoured() != Viewer::of_everybody(seating).side;
    if has_friends_head_start || settings.first != First::You {
        note.push(say!("link-opens"));
    }
    if !names.is_empty() {
        note.push(say!("link-names", names = names.iter().map(Name::as_str).collect::<Vec<_>>()));
    }
    note
}
