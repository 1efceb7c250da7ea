//! A loaded page, and the single things that a player or the browser does to it.

use std::rc::Rc;

use tamarack_engine::Move;
use tamarack_play::advice::question::Answer;
use tamarack_play::app::{Action, App, Event};
use tamarack_play::board::Input;
use tamarack_play::context::Effect;
use tamarack_play::session::Session;

use super::controls::{Control, Tool};
use super::device::Device;

pub const PUZZLES: &str = include_str!("../../../../../puzzles/puzzles.tsv");

pub fn puzzles_in(file: &str) -> String {
    std::fs::read_to_string(format!("{}/../../puzzles/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub struct Game {
    pub app: App,
    pub device: Rc<Device>,
    /// All that the browser has been asked to do.
    pub effects: Vec<Effect>,
}

impl Game {
    pub fn send(&mut self, event: Event) {
        for effect in self.app.update(event) {
            self.effects.push(effect.clone());
            if let Effect::LoadPuzzles(file) = effect {
                let text = (!self.device.is_offline.get()).then(|| puzzles_in(&file));
                self.send(Event::PuzzlesFetched { file, text });
            }
        }
    }

    pub fn offers(&self, control: impl Control) -> bool {
        self.app.is_offered(&control.action())
    }

    /// The test fails unless the control is on offer.
    #[track_caller]
    pub fn press(&mut self, control: impl Control) {
        let action = control.action();
        assert!(self.app.is_offered(&action), "{action:?} is not offered");
        self.send(Event::Act(action));
    }

    /// Presses a control whether or not it is on offer.
    pub fn try_press(&mut self, control: impl Control) {
        self.send(Event::Act(control.action()));
    }

    pub fn close_sheets(&mut self) {
        while self.offers(Action::Close) {
            self.press(Action::Close);
        }
    }

    pub fn wait(&mut self, ms: f64) {
        self.send(Event::Tick(ms));
    }

    pub fn input(&mut self, input: Input) {
        self.try_press(Action::Board(input));
    }

    pub fn tap(&mut self, holes: &str) {
        for name in holes.split(' ') {
            self.input(Input::Tap(name.parse().unwrap()));
        }
    }

    /// Types into the move field, and presses Enter.
    pub fn write(&mut self, text: &str) {
        self.try_press(Action::Type(text.to_owned()));
    }

    /// Follows a link in this tab.
    pub fn navigate(&mut self, link: &str) {
        self.send(Event::Navigate(link.to_owned()));
    }

    /// Answers for the camper that is being asked.
    #[track_caller]
    pub fn answer(&mut self, played: &str) {
        self.reply(played.parse::<Move>().unwrap().into());
    }

    /// Says what the move that is being asked about costs beside `best`, and what each seat needed before it.
    #[track_caller]
    pub fn appraise(&mut self, best: &str, cost: u32, needs: &[u32]) {
        self.reply(Answer { cost, needs: needs.to_vec(), ..best.parse::<Move>().unwrap().into() });
    }

    #[track_caller]
    pub fn reply(&mut self, answer: Answer) {
        let question = self.app.stack().screen().question().expect("a camper is being asked");
        self.send(Event::Answer(Box::new(question), Ok(answer)));
    }

    /// Makes any legal move for whoever is on turn, until it is a person's again.
    pub fn round(&mut self) {
        let first_move = |game: &Self| game.session().timeline.decided().moves()[0];
        let is_asking = |game: &Self| game.app.stack().screen().question().is_some();
        if let Move::Marble { from, to } = first_move(self)
            && !is_asking(self)
        {
            self.tap(&format!("{from} {to}"));
            self.try_press(Tool::EndTurn);
        }
        while is_asking(self) {
            self.answer(&first_move(self).to_string());
        }
    }

    pub fn rounds(&mut self, rounds: usize) {
        for _ in 0..rounds {
            self.round();
        }
    }

    #[track_caller]
    pub fn session(&self) -> &Session {
        self.app.stack().screen().session().expect("something is on the board")
    }
}
