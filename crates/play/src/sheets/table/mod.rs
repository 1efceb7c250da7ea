//! An online table behind its game: who is there, its link, and being told of one's turn.

use strum::IntoStaticStr;
use tamarack_engine::Seat;
use tamarack_protocol::{Act, Clock, TableId};

use super::sheet::{News, Sheet};
use crate::context::{Context, Effect, Interactive, Loss, Offer, Offers, PushObstacle, Route, ShareResult, SheetRoute};
use crate::online::Followed;
use crate::say;
use crate::views::online::{self, Invitation, Sitter};
use crate::words::Message;

pub struct Table {
    id: TableId,
    result: Option<ShareResult>,
}

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    ChangeSeat(Seat),
    TellMeMyTurn,
    TableRules,
    SendLink,
    OtherDevice,
    LeaveTable,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub offers: Offers<Action>,
    pub sitters: Vec<Sitter>,
    /// Why the player cannot be told of their turn.
    pub push_note: Option<Message>,
    pub invitation: Option<Invitation>,
    pub invitation_help: Option<Message>,
    pub result: Option<Message>,
    pub warning: Option<Message>,
}

impl Table {
    pub fn new(id: TableId) -> Self {
        Self { id, result: None }
    }
}

fn is_slow_game(table: &Followed) -> bool {
    table.is_seated() && !table.is_over() && !table.table().rules.clock.is_some_and(Clock::is_quick)
}

impl Interactive for Table {
    type Action = Action;
    type View = View;

    fn offer(&self, action: &Action, context: &Context) -> Offer {
        let Some(table) = context.online.table(self.id) else { return Offer::HIDDEN };
        let is_among_friends = !table.table().among_strangers;
        match action {
            Action::ChangeSeat(seat) => {
                Offer::shown_if(table.table().chair(*seat).is_some_and(|chair| table.has_choices_for(chair)))
            }
            Action::TellMeMyTurn => {
                let is_on = table.snapshot.is_notified;
                let could_work = matches!(context.push_obstacle, None | Some(PushObstacle::Failed));
                Offer::shown_if(is_slow_game(table) && (is_on || could_work))
                    .enabled_if(context.online.is_connected())
                    .pressed_if(is_on)
            }
            Action::TableRules => Offer::shown_if(table.can_arrange()),
            Action::SendLink => Offer::shown_if(is_among_friends && context.can_share()),
            Action::OtherDevice => Offer::shown_if(table.is_live()),
            Action::LeaveTable => Offer::shown_if(table.is_seated()),
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        self.result = None;
        match action {
            Action::ChangeSeat(seat) => return Some(Route::InnerSheet(SheetRoute::Chair(self.id, seat))),
            Action::TableRules => return Some(Route::InnerSheet(SheetRoute::TableRules(self.id))),
            Action::OtherDevice => return Some(Route::InnerSheet(SheetRoute::MakePass)),
            Action::LeaveTable => return Some(Route::Sheet(SheetRoute::Confirm(Loss::Seat(self.id)))),
            Action::SendLink => context.ask(Effect::Share(context.link_to_table(self.id))),
            Action::TellMeMyTurn if context.online.table(self.id)?.snapshot.is_notified => {
                context.online.act(self.id, Act::Notify { subscription: None });
            }
            Action::TellMeMyTurn => {
                let key = context.online.push_key()?.to_owned();
                context.ask(Effect::Subscribe { key, text: say!("push-your-turn") });
            }
        }
        None
    }

    fn view(&self, context: &Context) -> View {
        use Action::{LeaveTable, OtherDevice, SendLink, TableRules, TellMeMyTurn};
        let Some(table) = context.online.table(self.id) else { return View::default() };
        let buttons = [TellMeMyTurn, TableRules, SendLink, OtherDevice, LeaveTable];
        let offers = self.offers(buttons.into_iter().chain(Seat::ALL.map(Action::ChangeSeat)), context);
        let can_invite = offers.get(&SendLink).is_shown;
        let obstacle = context.push_obstacle.filter(|_| is_slow_game(table));
        View {
            offers,
            sitters: Sitter::all(table),
            push_note: obstacle.map(|obstacle| say!("push-obstacle", obstacle = <&str>::from(obstacle))),
            invitation: can_invite.then(|| Invitation::to(table.table(), context)),
            invitation_help: can_invite.then(|| say!("table-link-help", joins = table.table().free_place().is_some())),
            result: self.result.map(ShareResult::in_words),
            warning: online::trouble(context),
        }
    }
}

impl Sheet for Table {
    fn is_still_possible(&self, context: &Context) -> bool {
        context.online.table(self.id).is_some()
    }

    fn hear(&mut self, news: News, _context: &mut Context) -> Option<Route> {
        if let News::Shared(result) = news {
            self.result = Some(result);
        }
        None
    }
}
