//! The tools that do the same on every screen. The others go to the screen that has the board.

use super::stack::Stack;
use crate::board::Input;
use crate::board::zoom::Lens;
use crate::context::{Context, Effect, Offer, Place, Route, SheetRoute, Tool};
use crate::profile::settings::{Setting, Switch};
use crate::screens::AnyScreen;
use crate::session::Session;

pub fn offer(tool: Tool, screen: &AnyScreen, context: &Context) -> Offer {
    let display = &context.display;
    match tool {
        Tool::Menu | Tool::Help | Tool::Language => Offer::OPEN,
        Tool::Resume => Offer::shown_if(screen.session().is_some_and(Session::is_paused)),
        Tool::Notation => Offer::OPEN.pressed_if(display.shows_notation),
        Tool::WholeBoard => Offer::shown_if(display.zoom.lens != Lens::WHOLE),
        Tool::Sound => Offer::OPEN.enabled_if(!context.host.is_muted).pressed_if(context.has_sound()),
        Tool::Fullscreen => Offer::shown_if(display.can_be_fullscreen && !context.address.hides_fullscreen)
            .pressed_if(display.is_fullscreen),
        Tool::MoveList if display.layout.has_moves => screen.offer_tool(tool, context).pressed_if(display.shows_moves),
        _ => screen.offer_tool(tool, context),
    }
}

/// While a sheet is open, only the tools that it shows can be reached.
pub fn is_open(tool: Tool, stack: &Stack, context: &Context) -> bool {
    stack.sheet().is_none_or(|sheet| sheet.shows_tool(tool)) && offer(tool, stack.screen(), context).is_open()
}

pub fn use_tool(tool: Tool, screen: &mut AnyScreen, context: &mut Context) -> Option<Route> {
    let display = &mut context.display;
    match tool {
        Tool::Menu => return Some(Route::Sheet(SheetRoute::Menu)),
        Tool::Home => return Some(Route::Home),
        Tool::Back => return screen.go_back(context),
        Tool::More => return Some(Route::Sheet(SheetRoute::More)),
        Tool::Help => return Some(Route::Sheet(SheetRoute::Help)),
        Tool::Language => return Some(Route::Sheet(SheetRoute::Language)),
        Tool::MoveList if display.layout.has_moves => display.shows_moves = !display.shows_moves,
        Tool::MoveList => return Some(Route::Sheet(SheetRoute::Moves)),
        Tool::Notation => display.shows_notation = !display.shows_notation,
        Tool::WholeBoard => display.zoom = Default::default(),
        Tool::Fullscreen => context.ask(Effect::ToggleFullscreen),
        Tool::Sound => context.choose(Setting::Sound(if context.has_sound() { Switch::Off } else { Switch::On })),
        Tool::Hint => {
            display.zoom.look_again();
            return screen.use_tool(tool, context);
        }
        Tool::TypeMove => context.focus(Place::MoveField),
        Tool::EndTurn => screen.handle(&Input::EndTurn),
        Tool::TurnBoard => screen.session_mut()?.turn_board(),
        Tool::Pause | Tool::Resume => {
            let session = screen.session_mut()?;
            session.note = None;
            // The player may end a pause of the host's too.
            let toggle = if session.is_paused() { Tool::Resume } else { Tool::Pause };
            context.host.is_paused = false;
            return screen.use_tool(toggle, context);
        }
        _ => return screen.use_tool(tool, context),
    }
    None
}
