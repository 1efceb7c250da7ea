//! Downloading all that is stored. The text is shown too, for frames that block downloads.

use strum::IntoStaticStr;

use super::sheet::{News, Sheet};
use crate::context::{Context, Effect, Interactive, Offer, Offers, Route, ShareResult};
use crate::words::Message;

pub struct Export {
    text: String,
    result: Option<ShareResult>,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    CopyExport,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub text: String,
    pub result: Option<Message>,
}

impl Export {
    pub fn open(context: &mut Context) -> Self {
        let text = context.profile.export().text();
        context.ask(Effect::Download(text.clone()));
        Self { text, result: None }
    }
}

impl Interactive for Export {
    type Action = Action;
    type View = View;

    fn offer(&self, Action::CopyExport: &Action, _context: &Context) -> Offer {
        Offer::OPEN
    }

    fn update(&mut self, Action::CopyExport: Action, context: &mut Context) -> Option<Route> {
        *self = Self { text: context.profile.export().text(), result: None };
        context.ask(Effect::Copy(self.text.clone()));
        None
    }

    fn view(&self, context: &Context) -> View {
        View {
            offers: self.offers([Action::CopyExport], context),
            text: self.text.clone(),
            result: self.result.map(ShareResult::in_words),
        }
    }
}

impl Sheet for Export {
    fn hear(&mut self, news: News, _context: &mut Context) -> Option<Route> {
        if let News::Shared(result) = news {
            self.result = Some(result);
        }
        None
    }
}
