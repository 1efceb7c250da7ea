//! The app's part in online play: it lets the screens and the server hear of each other, and goes where that leads.

use tamarack_protocol::{Act, Command, Subscription};

use super::stack::Stack;
use crate::board::sound::Sound;
use crate::context::{Context, Effect, Notice, PushObstacle, Route};
use crate::online::{ClientEvent, InView, SocketNews};
use crate::sheets::News;

pub fn hear(news: SocketNews, stack: &mut Stack, context: &mut Context) {
    let waiting = context.online.waiting();
    let mut is_called = false;
    match context.online.hear(news, context.profile.host()) {
        Some(ClientEvent::Granted(command, tables)) => {
            if matches!(
                command,
                Command::Invite { .. } | Command::JoinByCode { .. } | Command::Act { act: Act::Join { .. }, .. }
            ) {
                context.ask(Effect::KeepStorage);
            }
            stack.tell_sheet(News::Granted(command, tables), context);
        }
        Some(ClientEvent::Paired(table)) => {
            stack.go(Route::Table(table), context);
            is_called = true;
        }
        None => {}
    }
    is_called |= !context.display.is_visible && context.online.waiting() > waiting;
    if is_called && context.has_sound() && !context.host.is_paused {
        context.ask(Effect::Sound(Sound::Call));
    }
}

pub fn hear_of_subscription(answer: Result<Subscription, PushObstacle>, stack: &Stack, context: &mut Context) {
    context.push_obstacle = answer.as_ref().err().copied();
    if let (Ok(subscription), Some(table)) = (answer, stack.screen().online_table()) {
        context.online.act(table, Act::Notify { subscription: Some(subscription) });
    }
}

pub fn exchange(stack: &mut Stack, context: &mut Context) {
    if context.online.server().is_none() {
        return;
    }
    // A finished game is kept before a rematch can take its place.
    context.online.keep_finished_games(&mut context.profile);
    for screen in stack.screens_mut() {
        screen.exchange(context);
    }
    while stack.sheet().is_some_and(|sheet| !sheet.is_still_possible(context)) {
        stack.go(Route::CloseSheet, context);
    }
    withdraw_what_nobody_awaits(stack, context);
    let open_table = stack.screens().find_map(|screen| screen.online_table());
    // A pairing would take the player from people who wait for them.
    if open_table.is_some() && is_searching_in_background(context) {
        context.online.end_search();
    }
    show_background_search(context);

    let is_looking = context.display.is_visible;
    let in_view = open_table.map(|table| InView { table, is_looking });
    for order in context.online.advance(in_view, context.profile.host()) {
        context.ask(Effect::Socket(order));
    }
}

/// Nobody wants to be taken to a table, or to lose their seats, long after they have closed the sheet.
fn withdraw_what_nobody_awaits(stack: &Stack, context: &mut Context) {
    let is_awaited = |command: &Command| stack.sheets.iter().any(|sheet| sheet.awaits(command));
    context.online.withdraw(|command| {
        let is_of_sheet = matches!(
            command,
            Command::Invite { .. }
                | Command::JoinByCode { .. }
                | Command::MakePass { .. }
                | Command::UsePass { .. }
                | Command::Forget
        );
        is_of_sheet && !is_awaited(command)
    });
    if context.online.search().is_some_and(|search| !search.is_in_background) && !is_awaited(&Command::Seek) {
        context.online.end_search();
    }
}

fn is_searching_in_background(context: &Context) -> bool {
    context.online.search().is_some_and(|search| search.is_in_background)
}

fn show_background_search(context: &mut Context) {
    if is_searching_in_background(context) {
        context.notices.add(Notice::StillLooking);
    } else {
        context.notices.remove(&Notice::StillLooking);
    }
}
