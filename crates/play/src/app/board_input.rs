//! Pointers, keys and typed moves on the board, which work the same on every screen.

use super::event::Action;
use super::guard::Target;
use crate::board::Input;
use crate::board::focus::{Arrow, Way};
use crate::board::geometry::Point;
use crate::board::motion::Speed;
use crate::board::pointer::Pointer;
use crate::context::keys::{Focused, Key};
use crate::context::{Context, Effect, Place, Tool};
use crate::screens::AnyScreen;
use crate::session::{Note, Session};

pub fn action_for_key(key: &Key, session: &Session) -> Option<Action> {
    let input = match (&*key.name, &key.on) {
        ("Enter", Focused::MoveField(text)) => return Some(Action::Type(text.clone())),
        ("Escape", Focused::MoveField(_)) => Input::Focus(session.board.focus.hole()),
        (_, Focused::MoveField(_)) | ("ArrowUp" | "ArrowDown", Focused::List) => return None,
        ("Enter" | " ", &Focused::Hole(hole)) => Input::Tap(hole),
        ("ArrowLeft", _) => Input::Walk(Arrow::Left),
        ("ArrowRight", _) => Input::Walk(Arrow::Right),
        ("ArrowUp", _) => Input::Walk(Arrow::Up),
        ("ArrowDown", _) => Input::Walk(Arrow::Down),
        ("Escape" | "Backspace", _) => Input::PutBack,
        ("n", _) if key.has_shift => Input::Jump(Way::Previous),
        ("n", _) => Input::Jump(Way::Next),
        (name, _) => return Tool::with_key(name).map(Action::Tool),
    };
    Some(Action::Board(input))
}

/// What lies beneath a press at this place of the zoomed board.
pub fn target_at(at: Point, screen: &AnyScreen, context: &Context) -> Target<Action> {
    let Some(session) = screen.session() else { return Target::Other };
    let at = context.display.zoom.lens.on_board(at);
    let Some(hole) = session.board.orientation.hole_at(at) else { return Target::Other };
    let meaning = session.open_position().and_then(|game| session.board.meaning(hole, game));
    let has_reply = session.table().turns().last().is_some_and(|turn| !session.is_chosen_here(turn));
    Target::Hole { hole, at, meaning, is_new_turn: has_reply || context.speed() == Speed::Instant }
}

/// What is left of a tap that the guard has refused: a press on the board may still become a drag or a pinch.
pub fn without_tap(action: Action) -> Option<Action> {
    let Action::Board(Input::Pointer(id, Pointer::Down(at, slack))) = action else { return None };
    Some(Action::Board(Input::Pointer(id, Pointer::DownAgain(at, slack))))
}

/// Pointers go through the zoom, which keeps those that pinch or pan. `ms` is when the last one came down.
pub fn through_zoom(input: Input, ms: f64, screen: &AnyScreen, context: &mut Context) -> Vec<Input> {
    let Input::Pointer(id, pointer) = input else { return vec![input] };
    let grips = match pointer {
        Pointer::Down(at, _) | Pointer::DownAgain(at, _) => {
            matches!(target_at(at, screen, context), Target::Hole { meaning: Some(_), .. })
        }
        _ => false,
    };
    let passed_on = context.display.zoom.follow(id, pointer, ms, grips);
    passed_on.into_iter().map(|(id, pointer)| Input::Pointer(id, pointer)).collect()
}

pub fn handle(input: &Input, screen: &mut AnyScreen, context: &mut Context) {
    if screen.session().is_none() {
        return;
    }
    let is_walking = matches!(input, Input::Walk(_) | Input::Jump(_));
    if is_walking || matches!(input, Input::Focus(_) | Input::Pointer(_, Pointer::Down(..))) {
        context.focus(Place::Board);
    }
    // The focus must not walk out of sight.
    if is_walking {
        context.display.zoom = Default::default();
    }
    screen.handle(input);
}

/// Makes a typed move, or answers a typed question.
pub fn read_typed(text: &str, screen: &mut AnyScreen, context: &mut Context) {
    let Some(pace) = screen.session().map(Session::pace) else { return };
    // Whoever types has no need to watch marbles fly.
    screen.advance(f64::INFINITY, pace, context);
    let text = context.languages.spoken.vocabulary.in_english(text);

    let Some(session) = screen.session_mut() else { return };
    let last_answer = session.note.take();
    if let Some(typed_move) = session.read_typed(&text) {
        screen.handle(&typed_move);
    }

    let Some(session) = screen.session_mut() else { return };
    session.is_repeating = last_answer.is_some() && session.note == last_answer && !session.is_repeating;
    context.ask(Effect::Typed { was_used: matches!(session.note, None | Some(Note::Asked(_))) });
}
