//! Handing a game or an analysis to the system's share sheet or the clipboard, as a link wherever one would work.

mod parcel;

pub use parcel::Parcel;
use strum::IntoStaticStr;
use tamarack_table::Colour;

use super::sheet::{News, Sheet};
use crate::board::geometry::Point;
use crate::context::{Context, Effect, Interactive, LinkTarget, Offer, Offers, Route, ShareResult};
use crate::kinds::Due;
use crate::profile::settings::Setting;
use crate::say;
use crate::words::Message;

pub struct Share {
    parcel: Parcel,
    form: Form,
    result: Option<ShareResult>,
    /// The portal's last answer, with the fragment that it was for.
    portal_link: Option<(String, Option<String>)>,
    /// What to do with the link once the portal has made it.
    awaited: Option<Method>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Link,
    Text,
}

#[derive(Clone, Copy)]
enum Method {
    ShareSheet,
    Clipboard,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// To the system's share sheet, where there is one.
    SendLink,
    CopyLink,
    CopyText,
    /// The player's own name in a game by link.
    Rename(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    /// For a small picture of the board.
    pub marbles: Vec<(Colour, Vec<Point>)>,
    /// What the receiver gets, and can do with it.
    pub contents: Message,
    /// It is empty while the portal makes the link.
    pub text: String,
    /// Whether the text is shown, because the browser would not copy it.
    pub is_copied_by_hand: bool,
    /// Whether the receiver needs telling how to open it.
    pub is_text: bool,
    pub result: Option<Message>,
    /// The names that the link carries, if any.
    pub names: Option<Message>,
    /// As it was typed, where the link carries one.
    pub own_name: Option<String>,
}

impl Share {
    /// Nothing leaves until the player has seen what it is, but for a move that they have pressed Share to send.
    pub fn open(parcel: Parcel, context: &mut Context) -> Self {
        let mut share = Self { parcel, form: Form::Link, result: None, portal_link: None, awaited: None };
        if share.parcel.due() == Some(Due::Sending) {
            share.send(Method::ShareSheet, context);
        } else if share.text(context).is_none() {
            // Browsers share and copy only just after a press, so the link should be ready by then.
            context.ask(Effect::MakeLink(share.parcel.fragment(context)));
        }
        share
    }

    fn can_make_link(&self, context: &Context) -> bool {
        let has_portal_failed = matches!(self.portal_link, Some((_, None)));
        context.link_target != LinkTarget::Nowhere && !has_portal_failed
    }

    fn is_link(&self, context: &Context) -> bool {
        self.form == Form::Link && self.can_make_link(context)
    }

    /// `None` until the portal has answered.
    fn text(&self, context: &Context) -> Option<String> {
        if !self.is_link(context) {
            return Some(self.parcel.text());
        }
        let fragment = self.parcel.fragment(context);
        match &self.portal_link {
            Some((asked, link)) if *asked == fragment => link.clone(),
            _ => context.link_target.with_fragment(&fragment),
        }
    }

    fn send(&mut self, method: Method, context: &mut Context) {
        self.result = None;
        let Some(text) = self.text(context) else {
            self.awaited = Some(method);
            return context.ask(Effect::MakeLink(self.parcel.fragment(context)));
        };
        context.being_shared = self.parcel.save().cloned();
        context.ask(match method {
            Method::ShareSheet if self.is_link(context) => Effect::Share(text),
            Method::ShareSheet | Method::Clipboard => Effect::Copy(text),
        });
    }

    fn carries_own_name(&self, context: &Context) -> bool {
        self.can_make_link(context) && self.parcel.due().is_some()
    }
}

impl Interactive for Share {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        Offer::shown_if(match action {
            Action::SendLink | Action::CopyLink => self.can_make_link(context),
            Action::CopyText => true,
            Action::Rename(_) => self.carries_own_name(context),
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        self.awaited = None;
        self.form = if action == Action::CopyText { Form::Text } else { Form::Link };
        match action {
            Action::SendLink => self.send(Method::ShareSheet, context),
            Action::CopyLink | Action::CopyText => self.send(Method::Clipboard, context),
            Action::Rename(name) => {
                // The link with the new name is yet to be copied.
                context.choose(Setting::Name(name));
                self.result = None;
            }
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        let names = self.parcel.names(context);
        View {
            offers: self.offers([Action::SendLink, Action::CopyLink, Action::CopyText], context),
            marbles: self.parcel.listed().marbles,
            contents: if self.can_make_link(context) { self.parcel.contents(context) } else { say!("share-as-text") },
            is_copied_by_hand: self.result == Some(ShareResult::ByHand),
            is_text: !self.is_link(context),
            text: self.text(context).unwrap_or_default(),
            result: self.result.map(ShareResult::in_words),
            names: (self.can_make_link(context) && !names.is_empty()).then(|| say!("link-names", names = names)),
            own_name: self.carries_own_name(context).then(|| context.profile.settings().name.clone()),
        }
    }
}

impl Sheet for Share {
    fn awaits_link(&self) -> bool {
        self.awaited.is_some()
    }

    fn hear(&mut self, news: News, context: &mut Context) -> Option<Route> {
        match news {
            News::Shared(result) => self.result = Some(result),
            News::LinkMade { fragment, link } if fragment == self.parcel.fragment(context) => {
                self.portal_link = Some((fragment, link));
                if let Some(method) = self.awaited.take() {
                    self.send(method, context);
                }
            }
            // It would send an old position.
            News::GameChanged => return Some(Route::CloseSheet),
            _ => {}
        }
        None
    }
}
