//! A move played where nobody sees it.
//!
//! Browsers compile each function of a module when it is first called. Left to a player's first taps, that makes them the
//! slowest of the visit.

use std::hint::black_box;

use super::App;
use crate::focus::Order;
use crate::host::Host;
use crate::picture::Picture;
use crate::session::{Intent, Pointer, Session, Sound};
use crate::settings::{Choice, Settings};
use crate::setup::{First, Setup};
use crate::synth::render;
use crate::text::holes::labels;
use crate::text::status::Status;

impl<H: Host> App<H> {
    /// Runs the code that a move needs, and changes nothing. Returns the game that it was played in.
    pub fn rehearse(&self) -> Session {
        let settings = Settings::default().with(Choice::First(First::You));
        let mut session = Session::new(&Setup::new(&settings, 0), self.style());
        for _ in ["a marble", "a mark"] {
            session.handle(Intent::Jump(Order::Next));
            let at = session.view().centre(session.focus());
            session.handle(Intent::Pointer(Pointer::Down(at)));
            session.handle(Intent::Pointer(Pointer::Up(at)));
            black_box((Picture::of(&session), Status::of(&session), labels(&session)));
        }
        session.handle(Intent::Tick(1000.0));
        session.handle(Intent::EndTurn);
        black_box((Status::of(&session), session.history().record().to_string(), render(Sound::PickUp, 0.0)));
        session
    }
}
