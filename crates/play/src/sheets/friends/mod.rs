//! Setting the family's table, and beginning a game there or by link.

use strum::IntoStaticStr;
use tamarack_engine::{Camper, Players, Seat};
use tamarack_table::{Colour, Holder, Name, Player};

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Route, SheetRoute};
use crate::kinds::{at_table, by_link};
use crate::profile::settings::Setting;
use crate::profile::table_plan::TablePlan;
use crate::say;
use crate::session::{Company, Viewer, animal_name};
use crate::views::house_rules;
use crate::views::players::{Face, strength};
use crate::words::Message;

pub struct Friends {
    /// The seat that is being changed.
    chosen: Seat,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Resize(Players),
    ChooseSeat(Seat),
    /// These three change the chosen seat. `None` seats a person.
    SetHolder(Option<Camper>),
    Rename(String),
    SetColour(Colour),
    TurnBoard(bool),
    HouseRules,
    PlayAtTable,
    PlayByLink,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub size: Players,
    pub seats: Vec<SeatView>,
    pub chosen: SeatView,
    /// As it was typed.
    pub name: String,
    /// Whether a person has the chosen seat, or which camper and how strong.
    pub holder: Message,
    pub can_seat_camper: bool,
    pub score: Option<Message>,
    pub house_rules: Vec<Message>,
    pub turns_board: bool,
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

impl Friends {
    pub fn open(context: &Context) -> Self {
        Self { chosen: Viewer::of_everybody(&context.profile.settings().table().seating()).side }
    }

    /// Another tab may have made the table smaller.
    fn chosen_at(&self, table: &TablePlan) -> Seat {
        if table.chair(self.chosen).is_some() { self.chosen } else { Seat::default() }
    }
}

impl Interactive for Friends {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let table = context.profile.settings().table();
        match *action {
            Action::Resize(players) => Offer::shown_if(players != Players::Solo),
            Action::ChooseSeat(seat) => Offer::shown_if(table.chair(seat).is_some()),
            Action::SetHolder(camper) => {
                Offer::OPEN.enabled_if(camper.is_none() || table.can_seat_camper(self.chosen_at(&table)))
            }
            Action::PlayByLink => Offer::shown_if(context.can_share()),
            Action::Rename(_)
            | Action::SetColour(_)
            | Action::TurnBoard(_)
            | Action::HouseRules
            | Action::PlayAtTable => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let settings = context.settings();
        let mut table = settings.table();
        let seat = self.chosen_at(&table);
        match action {
            Action::Resize(players) if players == table.size() => {}
            Action::Resize(players) => {
                table.resize(players, settings.camper);
                self.chosen = Seat::default();
            }
            Action::ChooseSeat(seat) => self.chosen = seat,
            Action::SetHolder(camper) => table.set_holder(seat, camper),
            Action::Rename(name) => table.rename(seat, &name),
            Action::SetColour(colour) => table.set_colour(seat, colour),
            Action::TurnBoard(is_on) => context.choose(Setting::TurnsBoard(is_on)),
            Action::HouseRules => return Some(Route::InnerSheet(SheetRoute::HouseRulesForTable)),
            Action::PlayAtTable => {
                // Its colours are fixed from now on, even if nobody has changed it.
                context.choose(Setting::Table(table));
                return Some(Route::new_game(at_table::begin(&settings, context.profile.host())));
            }
            Action::PlayByLink => {
                // A name that was just given at the table need not be typed again.
                if let Some(name) = own_name(&table) {
                    context.choose(Setting::Name(name.as_str().to_owned()));
                }
                return Some(Route::new_game(by_link::begin_at_table(&context.settings(), context.profile.host())));
            }
        }
        if table != settings.table() {
            context.choose(Setting::Table(table));
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let settings = context.settings();
        let table = settings.table();
        let seating = table.seating();
        let company = Company { seating: &seating, viewer: &Viewer::of_everybody(&seating) };
        let chosen = seating.player(self.chosen_at(&table));
        View {
            offers: self.offers([Action::HouseRules, Action::PlayAtTable, Action::PlayByLink], context),
            size: table.size(),
            seats: seating.players().iter().map(|player| SeatView::of(player, company)).collect(),
            chosen: SeatView::of(chosen, company),
            name: table.chair(chosen.seat).map(|chair| chair.name().to_owned()).unwrap_or_default(),
            holder: match chosen.holder.camper() {
                Some(camper) => say!("camper-at-table", name = animal_name(camper), strength = strength(camper)),
                None => say!("a-person"),
            },
            can_seat_camper: table.can_seat_camper(chosen.seat),
            score: at_table::score(company, &context.profile),
            house_rules: house_rules::of_next_game(&settings, table.size()),
            turns_board: settings.turns_board,
            link_note: if context.can_share() { link_note(&table, &settings.name) } else { Vec::new() },
        }
    }
}

impl Sheet for Friends {}

impl SeatView {
    fn of(player: &Player, company: Company) -> Self {
        // The ring shows the colour, so a camper's name needs none.
        let name = player.holder.camper().map_or_else(|| company.name_of(player.seat), animal_name);
        Self {
            seat: player.seat,
            face: Face::of(company.seating, player.seat),
            name,
            label: say!("seat").about(company, player.seat),
        }
    }
}

fn own_name(table: &TablePlan) -> Option<Name> {
    let seating = table.seating();
    seating.player(Viewer::of_everybody(&seating).side).name.clone()
}

fn link_note(table: &TablePlan, stored_name: &str) -> Vec<Message> {
    let seating = table.seating();
    let friends = seating.people().skip(1).filter_map(|seat| seating.player(seat).name.clone());
    let names: Vec<Name> = own_name(table).or(Name::new(stored_name)).into_iter().chain(friends).collect();
    let mut note = Vec::new();
    if seating.players().iter().any(|player| player.holder != Holder::Person) {
        note.push(say!("link-seats-friends"));
    }
    if !names.is_empty() {
        note.push(say!("link-names", names = names.iter().map(Name::as_str).collect::<Vec<_>>()));
    }
    note
}
