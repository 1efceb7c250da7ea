//! The game as a [`Screen`]: its tools, and its part in each step of an update.

use super::state::Game;
use super::{remarks, status};
use crate::advice::question::{Question, Reply};
use crate::board::Input;
use crate::context::{Behind, Context, GameOnBoard, Loss, Notice, Offer, Request, Route, SheetRoute, Tool};
use crate::kinds;
use crate::profile::bookmark::{Bookmark, TabGame};
use crate::say;
use crate::screens::screen::{CaughtUp, Layer, Screen};
use crate::session::{Note, Pace, Replay, Session};
use crate::views::moves::{self, ListedMove};
use crate::views::scene::Stage;
use crate::views::{house_rules, race};

impl Screen for Game {
    fn catch_up(&mut self, context: &mut Context) -> CaughtUp {
        let caught_up = self.keeper.catch_up(&mut self.playing, &mut context.profile);
        if caught_up == CaughtUp::Changed {
            self.ending = None;
        }
        caught_up
    }

    fn take_lead(&mut self) {
        self.keeper.take_lead();
    }

    fn offer_tool(&self, tool: Tool, context: &Context) -> Offer {
        let playing = &self.playing;
        let session = &playing.session;
        let has_begun = !playing.session.shows_head_start();
        let people_still_play = !self.is_over() && !playing.has_only_campers_left();
        match tool {
            Tool::Undo => {
                let can_undo = session.board.has_open_chain() || playing.undoable_turn().is_some();
                Offer::OPEN.enabled_if(can_undo && (has_begun || !session.is_paused()))
            }
            Tool::Redo => Offer::shown_if(has_begun).enabled_if(playing.can_redo()),
            Tool::Hint => Offer::shown_if(has_begun && people_still_play && playing.kind.gives_advice())
                .enabled_if(session.open_position().is_some()),
            Tool::EndTurn => Offer::shown_if(people_still_play).enabled_if(session.can_end_turn()),
            Tool::TypeMove => Offer::shown_if(!self.is_over()),
            Tool::Pause => Offer::shown_if(has_begun).enabled_if(!self.is_over()).pressed_if(session.is_paused()),
            Tool::Restart => Offer::shown_if(has_begun && playing.kind.can_restart()),
            Tool::Resign => Offer::shown_if(has_begun && self.resignation(context).is_some()),
            Tool::Review => {
                let has_moves = !playing.table().game_turns().is_empty();
                Offer::shown_if(has_moves && (self.is_over() || playing.kind.gives_advice()))
            }
            Tool::Share => Offer::shown_if(has_begun && context.can_share()),
            Tool::ShowLastMove => {
                let is_still = session.timeline.showing().is_none() && !session.is_paused();
                Offer::shown_if(has_begun).enabled_if(is_still && !session.timeline.shown_game_turns().is_empty())
            }
            Tool::ShowBestChain => {
                Offer::shown_if(self.is_over() && !context.host.is_paused && playing.best_chain().is_some())
            }
            Tool::GoToTurn(_) => Offer::shown_if(has_begun).enabled_if(!session.is_paused()),
            Tool::TurnBoard | Tool::MoveList => Offer::shown_if(has_begun),
            _ => Offer::HIDDEN,
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) -> Option<Route> {
        match tool {
            Tool::Undo => self.playing.undo(),
            Tool::Redo => self.playing.redo(),
            Tool::Hint => self.playing.ask_for_hint(),
            Tool::Pause => self.is_paused = true,
            Tool::Resume => self.is_paused = false,
            Tool::ShowLastMove => self.playing.replay = Some(Replay::of_last_round(&self.playing.session)),
            Tool::ShowBestChain => self.playing.replay_best_chain(),
            Tool::GoToTurn(turn) => self.playing.replay_listed(turn),
            Tool::Restart if self.has_moves_to_lose() => {
                return Some(Route::Sheet(SheetRoute::Confirm(Loss::Restart(self.save().into()))));
            }
            Tool::Restart => return Some(self.restart(context)),
            Tool::Resign => {
                let loss = Loss::Resign(self.save().into(), self.resignation(context)?);
                return Some(Route::Sheet(SheetRoute::Confirm(loss)));
            }
            Tool::Share if self.playing.session.board.has_open_chain() => {
                self.playing.session.note = Some(Note::FinishMoveFirst);
            }
            Tool::Share => return Some(Route::Sheet(SheetRoute::Share(self.save().into()))),
            Tool::Review => {
                self.finish_showing(context);
                if !self.is_over() && !self.playing.assisted {
                    self.playing.assisted = true;
                    if kinds::will_count(&self.save()) {
                        context.notices.add(Notice::ReviewIsHelp);
                    }
                }
                return Some(Route::Review(self.save().into()));
            }
            _ => {}
        }
        None
    }

    fn notice_press(&mut self) {
        self.playing.stop_celebration();
    }

    fn handle(&mut self, input: &Input) {
        let is_press = input.is_press();
        let shows_earlier_move = self.playing.replay.as_ref().and_then(Replay::picked).is_some();
        if is_press || (shows_earlier_move && matches!(input, Input::Path(_) | Input::EndTurn)) {
            self.playing.stop_celebration();
        }
        // The press was aimed at another position, so it only brings the game back.
        if is_press && shows_earlier_move {
            return;
        }
        self.playing.handle(input);
    }

    fn obey(&mut self, request: Request, context: &mut Context) -> Option<Route> {
        match request {
            Request::SeatCamper(camper) if self.playing.kind.takes_level() => self.playing.seat_camper(camper),
            Request::Restart if self.playing.kind.can_restart() => return Some(self.restart(context)),
            Request::Resign(resignation) => self.resign(resignation, context),
            Request::ShowTips => self.playing.tips_from = Some(self.playing.table().turns().len()),
            Request::SeatCamper(_) | Request::Restart | Request::Arrange(..) => {}
        }
        None
    }

    fn hear(&mut self, reply: Reply) {
        self.playing.hear(reply);
    }

    fn leave(&mut self, context: &mut Context) {
        self.finish_showing(context);
    }

    fn advance(&mut self, ms: f64, pace: Pace, context: &Context) {
        let settings = context.profile.settings();
        self.playing.follow_settings(settings);
        self.playing.advance(ms, if self.is_paused { Pace::Paused } else { pace });
        self.face_friend_on_turn(settings.turns_board);
    }

    fn keep(&mut self, context: &mut Context) {
        self.store(context);
    }

    fn mark(&self, bookmark: &mut Bookmark, address: &str) {
        bookmark.game = Some(TabGame { address: address.to_owned(), save: self.save() });
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.playing.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.playing.session)
    }

    fn stage(&self, context: &Context) -> Stage {
        let playing = &self.playing;
        let session = &playing.session;
        let picture = race::picture(session, playing.replay.as_ref(), playing.hint_route());
        let mut stage = Stage::new(session, status::of(playing, self.due(), context), picture);
        stage.is_animating |= session.is_running() && playing.replay.is_some();
        stage.scene.house_rules = house_rules::of_game(&self.save());
        if session.board.hides_chains {
            stage.scene.house_rules.push(say!("rule-no-chain-marks"));
        }
        if session.viewer.is_shared() {
            stage.scene.on_turn = session.viewer_on_turn().map(|seat| session.colour_of(seat));
        }
        if context.has_motion() {
            stage.scene.joy = race::joy(session, playing.replay.as_ref());
        }
        if context.profile.settings().remarks {
            stage.scene.joy.remark = remarks::remark(session);
        }
        stage
    }

    fn listed_moves(&self) -> Vec<ListedMove> {
        moves::of_game(&self.playing.session)
    }

    fn question(&self) -> Option<Question> {
        self.playing.question().filter(|_| self.keeper.leads())
    }

    fn layer(&self) -> Option<Layer> {
        Some(Layer::Game)
    }

    fn is_under_way(&self) -> bool {
        !self.is_over() && !self.is_paused
    }

    fn fragment(&self) -> Option<String> {
        self.due().map(|_| self.playing.kind.link(&self.save()).fragment())
    }

    fn describe(&self, behind: &mut Behind) {
        behind.players = Some(self.playing.table().players());
        behind.game =
            Some(GameOnBoard { save: self.save(), is_over: self.is_over(), was_played: self.playing.was_played });
    }
}
