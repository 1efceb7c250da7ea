//! The set-up's state, what it offers, and what a press does.

use tamarack_engine::Players;
use tamarack_table::LONGEST_HEAD_START;

use super::action::Action;
use super::view::{self, View};
use crate::context::{Context, Interactive, Offer, Route, SheetRoute};
use crate::kinds::{self, by_link};
use crate::profile::settings::{Rivals, Setting, Settings};
use crate::profile::table_plan::TablePlan;
use crate::session::{Company, Viewer};
use crate::sheets::sheet::Sheet;

pub struct Setup {
    /// Whether the friends' table is only being looked at. The first change or game makes it the lineup.
    proposes_friends: bool,
    /// How many the player wants. A named game may need another number, but only while it is chosen.
    wanted_players: Players,
    shows_single_rules: bool,
}

impl Setup {
    pub fn open(context: &Context) -> Self {
        Self { proposes_friends: false, wanted_players: context.settings().players, shows_single_rules: false }
    }

    pub fn for_friends(context: &Context) -> Self {
        Self { proposes_friends: true, wanted_players: friends_table(context).size(), shows_single_rules: false }
    }

    /// The settings as the sheet shows them.
    fn settings(&self, context: &Context) -> Settings {
        let mut settings = context.settings();
        if self.proposes_friends {
            settings.set(Setting::Lineup(friends_table(context)));
        }
        settings
    }

    fn accept_proposal(&mut self, context: &mut Context) {
        if self.proposes_friends {
            self.proposes_friends = false;
            context.choose(Setting::Lineup(friends_table(context)));
        }
    }

    fn can_choose(&self, setting: &Setting, settings: &Settings) -> bool {
        match *setting {
            Setting::Game(_) => true,
            Setting::Players(players) => players != Players::Solo,
            _ if !self.shows_single_rules => false,
            Setting::HeadStart(moves) => moves <= LONGEST_HEAD_START,
            Setting::HeadStartFor(seat) => view::people(settings).iter().any(|person| person.seat == seat),
            Setting::TwoColoursEach(_) => settings.teams,
            Setting::Marbles(_)
            | Setting::Hops(_)
            | Setting::Home(_)
            | Setting::KeepOut(_)
            | Setting::Teams(_)
            | Setting::First(_)
            | Setting::ChainMarks(_)
            | Setting::TurnsBoard(_) => true,
            _ => false,
        }
    }
}

/// The table as it was last set, with at least one friend at it.
fn friends_table(context: &Context) -> TablePlan {
    let mut settings = context.settings();
    if settings.rivals != Rivals::Friends {
        settings.players = settings.table().size();
        settings.rivals = Rivals::Friends;
    }
    let seating = settings.seating();
    let viewer = Viewer::of_everybody(&seating);
    let company = Company { seating: &seating, viewer: &viewer };
    let mut table = settings.lineup();
    if !company.has_friends_here() {
        table.set_holder(table.size().after(viewer.side), None);
    }
    table
}

impl Interactive for Setup {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let settings = self.settings(context);
        match action {
            Action::Choose(setting) => Offer::shown_if(self.can_choose(setting, &settings)),
            Action::ChangeSeat(seat) => Offer::shown_if(settings.players.seats().contains(seat)),
            Action::MoreRules | Action::Play => Offer::OPEN,
            Action::PlayByLink => {
                let has_friends = settings.seating().people().count() > 1 && !settings.has_two_colours_each();
                Offer::shown_if(has_friends && context.can_share())
            }
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::MoreRules => self.shows_single_rules = !self.shows_single_rules,
            Action::Choose(setting) => {
                self.accept_proposal(context);
                match setting {
                    Setting::Players(players) => self.wanted_players = players,
                    Setting::Game(_) => context.choose(Setting::Players(self.wanted_players)),
                    _ => {}
                }
                context.choose(setting);
            }
            Action::ChangeSeat(seat) => {
                self.accept_proposal(context);
                return Some(Route::InnerSheet(SheetRoute::Seat(seat)));
            }
            Action::Play => {
                self.accept_proposal(context);
                return Some(Route::new_game(kinds::next_game(&context.settings(), context.profile.host())));
            }
            Action::PlayByLink => {
                let settings = self.settings(context);
                // A name that was just given at the table need not be typed again.
                if let Some(name) = view::own_name(&settings.seating()) {
                    context.choose(Setting::Name(name.as_str().to_owned()));
                }
                return Some(Route::new_game(by_link::begin(&settings, context.profile.host())));
            }
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let offers = self.offers([Action::MoreRules, Action::Play, Action::PlayByLink], context);
        View::of(self.settings(context), offers, self.shows_single_rules, &context.profile)
    }
}

impl Sheet for Setup {}
