//! The end of a game, played where nobody sees it.
//!
//! Browsers compile each function of a module when it is first called, for all the threads that run it. Left to the page,
//! that makes a player's first taps, and the first result, the slowest moments of a visit.

use std::hint::black_box;

use tamarack_engine::{Record, Rules};

use super::{App, Command, Visit};
use crate::host::Host;
use crate::json::{Json, object};
use crate::picture::Picture;
use crate::session::{Answer, Intent, Pointer, Sound};
use crate::setup::Setup;
use crate::store::Source;
use crate::synth::render;
use crate::text::holes::labels;
use crate::text::status::Status;

/// The camper moves, and the player wins by a step.
const ENDING: &str = "0/00/000/.000/....0......../............/.........../........../33333..../33333...../.........../............/............./..../.../../. 3 79";
const CAMPER_MOVE: &str = "J1-K1";
const TAPS: [&str; 2] = ["E5", "D1"];

impl<H: Host> App<H> {
    /// Runs the code that a game needs. The game is saved and counted, so `host` should have no storage.
    pub fn rehearsal(host: H) -> Option<Self> {
        let mut app = Self::new(host, Visit::default());
        let record = Record::parse(ENDING, Rules::default()).ok()?;
        app.begin(Setup { record, ..Setup::new(&app.settings, 0) }, Source::Menu);
        let question = app.question()?;
        let answer = Answer::read(&object(vec![("move", Json::Text(CAMPER_MOVE.to_owned()))]), question.task)?;
        app.rehearse(Intent::Answer(Box::new(question), Ok(answer)));
        for hole in TAPS {
            let at = app.session.view().centre(hole.parse().ok()?);
            app.rehearse(Intent::Pointer(Pointer::Down(at)));
            app.rehearse(Intent::Pointer(Pointer::Up(at)));
        }
        black_box(render(Sound::PickUp, 0.0));
        Some(app)
    }

    /// Applies an intent, and works out what the page would show until all is still.
    fn rehearse(&mut self, mut intent: Intent) {
        loop {
            self.handle(Command::Game(intent));
            black_box((Picture::of(&self.session), Status::of(&self.session), labels(&self.session)));
            if !self.session.is_animating() {
                return;
            }
            intent = Intent::Tick(100.0);
        }
    }
}
