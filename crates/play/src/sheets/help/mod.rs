//! The rules and the controls. Their text is all in the markup.

use strum::IntoStaticStr;

use super::sheet::Sheet;
use crate::context::{Context, Interactive, Offer, Offers, Request, Route, SheetRoute};
use crate::profile::settings::{Setting, Tips};

pub struct Help;

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Learn,
    ShowTips,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub explains_online: bool,
    pub explains_links: bool,
}

impl Interactive for Help {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, _context: &Context) -> Offer {
        match action {
            Action::Learn | Action::ShowTips => Offer::OPEN,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Learn => Some(Route::Sheet(SheetRoute::Learn)),
            Action::ShowTips => {
                context.choose(Setting::Tips(Tips::On));
                Some(Route::CloseAndAsk(Request::ShowTips))
            }
        }
    }

    fn view(&self, context: &Context) -> View {
        View {
            offers: self.offers([Action::Learn, Action::ShowTips], context),
            explains_online: context.can_invite(),
            explains_links: context.can_share(),
        }
    }
}

impl Sheet for Help {}
