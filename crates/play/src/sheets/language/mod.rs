//! Choosing a language. The sheet stays until that has loaded.

use super::sheet::{News, Sheet};
use crate::context::{Context, Interactive, Notice, Offer, Route};

pub struct Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// With its code.
    Pick(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Each one's code and own name.
    pub languages: Vec<(String, String)>,
    /// The code of the one that is in use, or on its way.
    pub chosen: String,
}

impl Interactive for Language {
    type Action = Action;
    type View = View;

    fn offer(&self, Action::Pick(code): &Action, context: &Context) -> Offer {
        Offer::shown_if(context.languages.has(code))
    }

    fn update(&mut self, Action::Pick(code): Action, context: &mut Context) -> Option<Route> {
        context.languages.is_picked = true;
        context.load_language(code);
        None
    }

    fn view(&self, context: &Context) -> View {
        let languages = &context.languages;
        let chosen = if context.notices.has(&Notice::NoLanguage) { &languages.spoken.code } else { &languages.wanted };
        View { languages: languages.all.clone(), chosen: chosen.clone() }
    }
}

impl Sheet for Language {
    fn hear(&mut self, news: News, _context: &mut Context) -> Option<Route> {
        match news {
            News::LanguageLoaded => Some(Route::CloseSheet),
            // The notice lies behind them all.
            News::LanguageFailed => Some(Route::CloseSheets),
            _ => None,
        }
    }
}
