//! Friends, where there is a server: invite somebody, join by a code, find an opponent, or go back to a table.

use strum::IntoStaticStr;
use tamarack_protocol::{Code, Command, HouseRules};

use super::sheet::{News, Sheet};
use crate::context::keys::{Focused, Key};
use crate::context::{Context, Interactive, Loss, Offer, Offers, Route, SheetRoute};
use crate::online::OnlineLink;
use crate::profile::Save;
use crate::profile::settings::Setting;
use crate::say;
use crate::views::listed_game::ListedGame;
use crate::views::{faults, online};
use crate::words::Message;

/// Enough for a whole link, with some words around it.
const LONGEST_CODE: usize = 2000;

pub struct Friends {
    /// As it was typed.
    code: String,
    /// Why that is no code.
    fault: Option<Message>,
    /// With it, pressing Invite twice makes one table.
    token: String,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Rename(String),
    Invite,
    WriteCode(String),
    Join,
    FindOpponent,
    AtThisDevice,
    /// Takes the id of a listed table.
    Continue(String),
    OtherDevice,
    ForgetMe,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub name: String,
    pub code: String,
    pub tables: Vec<ListedGame>,
    pub warning: Option<Message>,
}

fn is_for_seat(command: &Command) -> bool {
    matches!(command, Command::Invite { .. } | Command::JoinByCode { .. })
}

impl Friends {
    pub fn open(context: &mut Context) -> Self {
        // Only trying shows whether storage would keep a seat.
        context.online.make_key(context.profile.host());
        Self { code: String::new(), fault: None, token: Save::new_id(context.profile.host()) }
    }

    /// A whole link does as well as a code.
    fn join(&mut self, context: &mut Context) -> Option<Route> {
        match (OnlineLink::read(&self.code), Code::read(&self.code)) {
            (Some(Ok(link)), _) => return Some(Route::OnlineLink(link)),
            (Some(Err(fault)), _) => self.fault = Some(faults::link(&fault)),
            (None, Some(code)) => context.online.ask(Command::JoinByCode { code, who: context.introduction() }),
            (None, None) => self.fault = Some(say!("not-a-code", signs = Code::LENGTH)),
        }
        None
    }
}

impl Interactive for Friends {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let online = &context.online;
        match action {
            Action::Invite | Action::Join | Action::FindOpponent => {
                Offer::OPEN.enabled_if(!online.is_asking(is_for_seat))
            }
            Action::Continue(id) => Offer::shown_if(online.listed_table(id).is_some()),
            Action::OtherDevice => Offer::shown_if(!online.live_tables().is_empty()),
            Action::ForgetMe => Offer::shown_if(online.has_sat(context.profile.host())),
            Action::Rename(_) | Action::WriteCode(_) | Action::AtThisDevice => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        self.fault = None;
        match action {
            Action::Rename(name) => context.choose(Setting::Name(name)),
            Action::WriteCode(code) => self.code = code.chars().take(LONGEST_CODE).collect(),
            Action::Invite => {
                let who = context.introduction();
                context.online.ask(Command::Invite { token: self.token.clone(), rules: HouseRules::default(), who });
            }
            Action::Join => return self.join(context),
            Action::FindOpponent => return Some(Route::InnerSheet(SheetRoute::Search)),
            Action::AtThisDevice => return Some(Route::InnerSheet(SheetRoute::SetupForFriends)),
            Action::Continue(id) => return Some(Route::SavedGame(id)),
            Action::OtherDevice => return Some(Route::InnerSheet(SheetRoute::MakePass)),
            Action::ForgetMe => return Some(Route::InnerSheet(SheetRoute::Confirm(Loss::AllOnServer))),
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        use Action::{AtThisDevice, FindOpponent, ForgetMe, Invite, Join, OtherDevice};
        View {
            offers: self.offers([Invite, Join, FindOpponent, AtThisDevice, OtherDevice, ForgetMe], context),
            name: context.profile.settings().name.clone(),
            code: self.code.clone(),
            tables: online::listed_tables(context),
            warning: self
                .fault
                .clone()
                .or_else(|| online::trouble(context))
                .or_else(|| online::storage_warning(context)),
        }
    }

    fn action_for_key(&self, key: &Key) -> Option<Action> {
        (key.name == "Enter" && key.on == Focused::TextArea && !self.code.is_empty()).then_some(Action::Join)
    }
}

impl Sheet for Friends {
    fn awaits(&self, command: &Command) -> bool {
        is_for_seat(command)
    }

    fn hear(&mut self, news: News, _context: &mut Context) -> Option<Route> {
        match news {
            News::Granted(command, tables) if is_for_seat(&command) => Some(Route::Table(*tables.first()?)),
            _ => None,
        }
    }
}
