//! The online table as a [`Screen`]: its tools, and its part in each step of an update.

use tamarack_protocol::{Act, Table, TableId};
use tamarack_table::Event;

use super::state::{Online, PHRASE_MS, Part};
use super::{clocks, status};
use crate::board::Input;
use crate::context::{Behind, Context, GameOnBoard, Loss, Offer, Request, Route, ShareResult, SheetRoute, Tool};
use crate::kinds::{self, Kind, Resignation};
use crate::online::{Followed, OnlineLink};
use crate::say;
use crate::screens::screen::{Layer, Screen};
use crate::session::{Pace, Replay, Session};
use crate::views::joy::Remark;
use crate::views::moves::{self, ListedMove};
use crate::views::picture::Picture;
use crate::views::players::Face;
use crate::views::scene::Stage;
use crate::views::{online, race};

impl Online {
    fn can_ask_for_takeback(table: &Followed, context: &Context) -> bool {
        let is_free =
            table.table().takeback.is_none() && table.pending_path().is_none() && context.online.is_connected();
        is_free && table.table().turns_kept_by_takeback(&table.game, &table.snapshot.yours).is_some()
    }

    fn resignation(&self, table: &Followed) -> Option<Resignation> {
        kinds::online::Online
            .resignation(&table.game, &table.viewer, Table::STAND_IN.into())
            .filter(|_| self.part == Part::Game)
    }

    /// The last phrase, unless the player has muted the others.
    pub(super) fn remark(&self, context: &Context) -> Option<Remark> {
        let table = self.table(context)?;
        let (said, _) = self.phrase?;
        table.table().chair(said.seat)?;
        (context.profile.settings().phrases || table.is_own(said.seat)).then(|| Remark {
            turn: said.at as usize,
            face: Face::of(&table.people(), said.seat),
            speaker: say!("remark", name = online::name_of(said.seat, table)),
            words: say!("phrase", phrase = <&str>::from(said.phrase)),
        })
    }
}

impl Screen for Online {
    fn notice_press(&mut self) {
        self.replay = None;
        self.share_result = None;
    }

    fn offer_tool(&self, tool: Tool, context: &Context) -> Offer {
        let session = &self.session;
        let Some(table) = self.table(context) else { return Offer::shown_if(tool == Tool::Home) };
        let is_playing = self.part == Part::Game && !table.viewer.seats.is_empty();
        let has_game = matches!(self.part, Part::Game | Part::Result);
        let has_finished_game = self.part == Part::Result && table.has_finished_game();
        match tool {
            Tool::Home => Offer::OPEN,
            Tool::Table => Offer::shown_if(has_game || table.is_seated()),
            Tool::Undo => Offer::shown_if(is_playing)
                .enabled_if(session.board.has_open_chain() || Self::can_ask_for_takeback(table, context)),
            Tool::EndTurn => Offer::shown_if(is_playing).enabled_if(session.can_end_turn()),
            Tool::TypeMove => Offer::shown_if(self.part == Part::Game),
            Tool::Resign => Offer::shown_if(self.resignation(table).is_some()),
            Tool::CallOff => Offer::shown_if(is_playing && table.game.clone().apply(Event::CallOff).is_ok()),
            Tool::Review => Offer::shown_if(has_finished_game),
            Tool::Share => Offer::shown_if(has_finished_game && context.can_share()),
            Tool::ShowLastMove => {
                let is_still = session.timeline.showing().is_none() && !session.is_paused();
                Offer::shown_if(has_game).enabled_if(is_still && !session.timeline.shown_game_turns().is_empty())
            }
            Tool::GoToTurn(_) => Offer::shown_if(has_game).enabled_if(!session.is_paused()),
            Tool::TurnBoard | Tool::MoveList => Offer::shown_if(has_game),
            _ => Offer::HIDDEN,
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) -> Option<Route> {
        let table = self.table(context)?;
        let confirm = |loss| Some(Route::Sheet(SheetRoute::Confirm(loss)));
        match tool {
            Tool::Undo if self.session.board.has_open_chain() => self.session.take_back_chain(),
            Tool::Undo => {
                let step = table.table().step;
                context.online.act(self.id, Act::AskTakeback { step });
            }
            Tool::Table => return Some(Route::Sheet(SheetRoute::Table(self.id))),
            Tool::Resign => return confirm(Loss::Resign(table.save().into(), self.resignation(table)?)),
            Tool::CallOff => return confirm(Loss::CallOff(self.id, table.table().round)),
            Tool::Review => return Some(Route::Review(table.save().into())),
            Tool::Share => return Some(Route::Sheet(SheetRoute::Share(table.save().into()))),
            Tool::ShowLastMove => self.replay = Some(Replay::of_last_round(&self.session)),
            Tool::GoToTurn(turn) => {
                self.replay = Replay::of_picked(&self.session, table.game.head_start_length() + turn)
            }
            _ => {}
        }
        None
    }

    fn handle(&mut self, input: &Input) {
        let shows_earlier_move = self.replay.as_ref().and_then(Replay::picked).is_some();
        if input.is_press() || matches!(input, Input::Path(_) | Input::EndTurn) {
            self.replay = None;
        }
        // The press was aimed at another position, so it only brings the game back.
        if !(input.is_press() && shows_earlier_move) {
            self.session.handle(input);
        }
    }

    fn obey(&mut self, request: Request, context: &mut Context) -> Option<Route> {
        if let Request::Resign(Resignation { seat, .. }) = request {
            let round = self.table(context)?.table().round;
            context.online.act(self.id, Act::Resign { round, seat });
        }
        None
    }

    fn hear_of_sharing(&mut self, result: ShareResult) {
        self.share_result = Some(result);
    }

    fn go_back(&mut self, _context: &mut Context) -> Option<Route> {
        Some(Route::Home)
    }

    fn exchange(&mut self, context: &mut Context) {
        self.send_own_move(context);
        self.follow(context);
    }

    /// The others do not wait for a sheet to close, so the board goes on behind it.
    fn advance(&mut self, ms: f64, pace: Pace, context: &Context) {
        let goes_on = pace == Pace::Held && context.display.is_visible;
        self.session.set_pace(if goes_on { Pace::Running(context.speed()) } else { pace });
        self.session.board.hides_chains = !context.profile.settings().chain_marks;
        self.session.advance(ms);
        self.replay = self.replay.take().and_then(|replay| replay.advance(ms, &mut self.session));
    }

    fn keep(&mut self, context: &mut Context) {
        self.notice_changes(context);
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn stage(&self, context: &Context) -> Stage {
        let session = &self.session;
        let replay = self.replay.as_ref();
        let picture = if self.part == Part::Missing { Picture::default() } else { race::picture(session, replay, &[]) };
        let mut stage = Stage::new(session, status::of(self, context), picture);
        let Some(table) = self.table(context) else { return Stage { homes: Vec::new(), ..stage } };
        stage.is_animating |= session.is_running() && replay.is_some();
        stage.scene.house_rules = online::rule_names(table.table().rules);
        // Once the game has begun, the clocks speak for themselves.
        let clock = table.table().rules.clock.filter(|_| table.table().is_waiting());
        stage.scene.house_rules.extend(clock.map(|clock| online::clock_name(Some(clock))));
        if session.company().has_friends_here() && self.part == Part::Game {
            stage.scene.on_turn = session.viewer_on_turn().map(|seat| session.colour_of(seat));
        }
        if context.has_motion() {
            stage.scene.joy = race::joy(session, replay);
            stage.scene.joy.celebration.take_if(|_| self.part != Part::Result);
        }
        stage.scene.joy.remark = self.remark(context);
        stage
    }

    fn listed_moves(&self) -> Vec<ListedMove> {
        moves::of_game(&self.session)
    }

    fn online_table(&self) -> Option<TableId> {
        Some(self.id)
    }

    fn wake_at(&self, context: &Context) -> Option<u64> {
        let clock = self.table(context).and_then(|table| clocks::next_change(table, context));
        clock.into_iter().chain(self.phrase.map(|(_, since)| since + PHRASE_MS)).min()
    }

    fn layer(&self) -> Option<Layer> {
        Some(Layer::Game)
    }

    fn takes_board_keys(&self) -> bool {
        matches!(self.part, Part::Game | Part::Result)
    }

    fn is_under_way(&self) -> bool {
        self.part == Part::Game
    }

    fn depth(&self) -> u32 {
        1
    }

    fn fragment(&self) -> Option<String> {
        Some(OnlineLink::Table(self.id).fragment())
    }

    fn describe(&self, behind: &mut Behind) {
        behind.players = Some(self.session.table().players());
        behind.game = self.on_board.clone().map(|save| GameOnBoard {
            save,
            is_over: self.part == Part::Result,
            was_played: true,
        });
    }
}
