//! The private link that carries the player's seats to another device.

use strum::IntoStaticStr;
use tamarack_protocol::{Command, PASS_MINUTES, PassId};

use super::sheet::{News, Sheet};
use crate::context::{Context, Effect, Interactive, Offer, Offers, Route, ShareResult};
use crate::online::Client;
use crate::say;
use crate::views::online::{self, Invitation};
use crate::words::Message;

pub struct MakePass {
    pass: PassId,
    /// Whether the server has it, so that its link would work.
    is_made: bool,
    result: Option<ShareResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    CopyLink,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub help: Message,
    pub invitation: Option<Invitation>,
    pub result: Option<Message>,
    pub warning: Option<Message>,
}

impl MakePass {
    pub fn open(context: &mut Context) -> Self {
        let pass = Client::new_pass(context.profile.host());
        context.online.ask(Command::MakePass { pass });
        Self { pass, is_made: false, result: None }
    }
}

impl Interactive for MakePass {
    type Action = Action;
    type View = View;

    fn offer(&self, Action::CopyLink: &Action, _context: &Context) -> Offer {
        Offer::OPEN.enabled_if(self.is_made)
    }

    fn update(&mut self, Action::CopyLink: Action, context: &mut Context) -> Option<Route> {
        context.ask(Effect::Copy(context.link_to_seats(self.pass)));
        None
    }

    fn view(&self, context: &Context) -> View {
        View {
            offers: self.offers([Action::CopyLink], context),
            help: say!("other-device-help", minutes = PASS_MINUTES),
            invitation: self.is_made.then(|| Invitation::by(context.link_to_seats(self.pass), context)),
            result: self.result.map(ShareResult::in_words),
            warning: online::trouble(context),
        }
    }
}

impl Sheet for MakePass {
    fn awaits(&self, command: &Command) -> bool {
        *command == Command::MakePass { pass: self.pass }
    }

    fn hear(&mut self, news: News, _context: &mut Context) -> Option<Route> {
        match news {
            News::Granted(command, _) => self.is_made |= self.awaits(&command),
            News::Shared(result) => self.result = Some(result),
            _ => {}
        }
        None
    }
}
