//! The question before anything is lost for good.

mod resigning;

use tamarack_protocol::{Act, Command, KEPT_DAYS};

use super::sheet::{News, Sheet};
use crate::context::{Context, Interactive, Loss, Notice, Offer, Request, Route};
use crate::kinds::{self, Sequel};
use crate::profile::Save;
use crate::say;
use crate::views::listed_game::ListedGame;
use crate::views::online;
use crate::words::Message;

pub struct Confirm {
    loss: Loss,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Confirm,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub title: Message,
    pub question: Vec<Message>,
    /// The label of the button that confirms. There is none if the game has gone, or the player must wait.
    pub confirm: Option<Message>,
}

impl Confirm {
    pub fn new(loss: Loss) -> Self {
        Self { loss }
    }

    fn must_wait(&self) -> bool {
        matches!(&self.loss, Loss::Resign(_, resignation) if resignation.sequel == Sequel::MustWait)
    }

    /// `None` if there is nothing left to lose.
    fn question(&self, context: &Context) -> Option<Vec<Message>> {
        let profile = &context.profile;
        let with_stakes = |question, save| [vec![question], kinds::stakes(save, profile)].concat();
        Some(match &self.loss {
            Loss::Restart(save) => with_stakes(say!("restart-question"), save),
            Loss::Resign(save, resignation) => resigning::question(save, *resignation, profile),
            Loss::Study(id) => {
                vec![say!("remove-study-question", study = ListedGame::of_study(&profile.study(id)?).summary)]
            }
            Loss::Statistics => vec![say!("reset-question")],
            Loss::Seat(id) => {
                let table = context.online.table(*id)?.table();
                vec![say!("leave-question", resigns = table.turn.is_some() && !table.can_be_arranged())]
            }
            Loss::CallOff(..) => vec![say!("call-off-question")],
            Loss::AllOnServer => {
                let what_is_kept = say!("server-keeps", days = KEPT_DAYS);
                [what_is_kept, say!("forget-question")].into_iter().chain(online::trouble(context)).collect()
            }
            Loss::UnfinishedGame(id) => {
                let save = profile.games().unfinished_game(id)?;
                with_stakes(remove_question(save), save)
            }
            Loss::FinishedGames(ids) => {
                let question = match &ids[..] {
                    [id] => remove_question(profile.games().finished_game(id)?),
                    _ => say!("remove-games-question", games = ids.len()),
                };
                let mut sentences = vec![question, say!("results-stay")];
                let mut games = ids.iter().filter_map(|id| profile.games().finished_game(id));
                if games.any(|save| kinds::of(save).counts_for_table()) {
                    sentences.push(say!("table-score-falls"));
                }
                sentences
            }
        })
    }
}

fn remove_question(save: &Save) -> Message {
    let listed = ListedGame::of(save);
    say!("remove-question", rivals = listed.rivals, game = listed.summary)
}

impl Interactive for Confirm {
    type Action = Action;
    type View = View;

    fn offer(&self, Action::Confirm: &Action, context: &Context) -> Offer {
        Offer::shown_if(self.question(context).is_some() && !self.must_wait())
    }

    fn update(&mut self, Action::Confirm: Action, context: &mut Context) -> Option<Route> {
        let profile = &mut context.profile;
        match &self.loss {
            Loss::Restart(_) => return Some(Route::CloseAndAsk(Request::Restart)),
            Loss::Resign(_, resignation) => return Some(Route::CloseAndAsk(Request::Resign(*resignation))),
            Loss::Study(id) => profile.remove_study(id),
            Loss::Statistics => profile.reset_statistics(),
            Loss::Seat(id) => context.online.leave(*id, profile.host()),
            &Loss::CallOff(id, round) => context.online.act(id, Act::CallOff { round }),
            Loss::AllOnServer => {
                // It stays open until the server has done it.
                context.online.ask(Command::Forget);
                return None;
            }
            Loss::UnfinishedGame(id) => {
                let save = profile.games().unfinished_game(id)?.clone();
                kinds::give_up(&save, profile);
            }
            Loss::FinishedGames(ids) => {
                for id in ids {
                    profile.remove_finished(id);
                }
            }
        }
        Some(Route::CloseSheet)
    }

    fn view(&self, context: &Context) -> View {
        let (title, confirm) = match &self.loss {
            Loss::Restart(_) => (say!("restart-title"), say!("confirm-restart")),
            Loss::Resign(save, resignation) => (resigning::title(save, *resignation), say!("resign")),
            Loss::Study(_) => (say!("remove-study-title"), say!("remove")),
            Loss::Statistics => (say!("reset-title"), say!("confirm-reset")),
            Loss::Seat(_) => (say!("leave-title"), say!("leave-table")),
            Loss::CallOff(..) => (say!("call-off-title"), say!("call-off")),
            Loss::AllOnServer => (say!("forget-me"), say!("remove")),
            Loss::FinishedGames(ids) if ids.len() > 1 => (say!("remove-games-title"), say!("remove")),
            Loss::UnfinishedGame(_) | Loss::FinishedGames(_) => (say!("remove-title"), say!("remove")),
        };
        match self.question(context) {
            Some(question) => View { title, question, confirm: (!self.must_wait()).then_some(confirm) },
            None => View { title, question: vec![say!("game-is-gone")], confirm: None },
        }
    }
}

impl Sheet for Confirm {
    fn awaits(&self, command: &Command) -> bool {
        *command == Command::Forget && matches!(self.loss, Loss::AllOnServer)
    }

    fn hear(&mut self, news: News, context: &mut Context) -> Option<Route> {
        match (news, &self.loss) {
            // The player has not been asked about the new moves.
            (News::GameChanged, Loss::Restart(_) | Loss::Resign(..)) => Some(Route::CloseSheet),
            (News::Granted(Command::Forget, _), _) => {
                context.notices.add(Notice::Forgotten);
                Some(Route::CloseSheets)
            }
            _ => None,
        }
    }
}
